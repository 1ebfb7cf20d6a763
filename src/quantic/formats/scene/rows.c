/* The chunks and the types of communicator that make up a scene. */
#include "quantic/formats/scene/clips.h"
#include "quantic/formats/scene/nodes.h"
#include "quantic/formats/scene/staging.h"

const QdLayout qd_scene_layouts[] = {
    {"NODE    ", 5, QD_LAYOUT_RETAIL, QD_GIVES_NODE, qd_read_node},
    {"NODE    ", QD_ANY_VERSION, QD_LAYOUT_PARTIAL, QD_GIVES_NODE, qd_read_node},
    {"OH_NODE_", 1, QD_LAYOUT_OURS, QD_GIVES_NODE, qd_read_own_node},
    {"OH_CLIP_", 1, QD_LAYOUT_OURS, QD_GIVES_CLIP, qd_read_delta_clip},
    {"OH_AREA_", 1, QD_LAYOUT_OURS, QD_GIVES_AREA, qd_read_area},
    {"OH_ACTOR", 1, QD_LAYOUT_OURS, QD_GIVES_CHARACTER, qd_read_character},
    {"OH_SHOT_", 1, QD_LAYOUT_OURS, QD_GIVES_SHOT, qd_read_shot},
    {0},
};

const QdTypeFormat qd_scene_type_formats[] = {
    {QD_TYPE_NODE, &qd_node_format, NULL},
    {0},
};
