/* The chunks and the types of communicator that make up a scene. */
#include "quantic/formats/scene/assemble.h"
#include "quantic/formats/scene/clips.h"
#include "quantic/formats/scene/detroit_texture.h"
#include "quantic/formats/scene/looks.h"
#include "quantic/formats/scene/mesh_data.h"
#include "quantic/formats/scene/nodes.h"
#include "quantic/formats/scene/staging.h"
#include "quantic/formats/scene/texture.h"

const QdLayout qd_scene_layouts[] = {
    {"NODE    ", 5, QD_LAYOUT_RETAIL, QD_GIVES_NODE, qd_read_node},
    {"NODE    ", QD_ANY_VERSION, QD_LAYOUT_PARTIAL, QD_GIVES_NODE, qd_read_node},
    {"NODEAR  ", 4, QD_LAYOUT_RETAIL, QD_GIVES_BONES, qd_read_bones},
    {"ENTITY  ", 7, QD_LAYOUT_RETAIL, QD_GIVES_ENTITY, qd_read_entity},
    {"MESH____", 29, QD_LAYOUT_RETAIL, QD_GIVES_MESH_LINK, qd_read_mesh_link},
    {"ENTCATLG", 2, QD_LAYOUT_RETAIL, QD_GIVES_PLACED_CATALOG, qd_read_placed_catalog},
    {"SKELETON", 15, QD_LAYOUT_PARTIAL, QD_GIVES_SKELETON, qd_read_skeleton},
    {"MESHDATA", QD_MESH_HEAVY_RAIN, QD_LAYOUT_RETAIL, QD_GIVES_MESH_DATA, qd_read_heavy_rain_mesh},
    {"MESHDATA", QD_MESH_DETROIT, QD_LAYOUT_RETAIL, QD_GIVES_MESH_DATA, qd_read_detroit_mesh},
    {"FILETEXT", 24, QD_LAYOUT_PARTIAL, QD_GIVES_DETROIT_TEXTURE, qd_read_detroit_texture},
    {"ANIMDATA", 14, QD_LAYOUT_RETAIL, QD_GIVES_CLIP, qd_read_window_clip},
    {"OH_NODE_", 1, QD_LAYOUT_OURS, QD_GIVES_NODE, qd_read_own_node},
    {"OH_BAKED", 1, QD_LAYOUT_OURS, QD_GIVES_BAKED_LIGHT, qd_read_baked_light},
    {"OH_SHAPE", 1, QD_LAYOUT_OURS, QD_GIVES_SHAPES, qd_read_shapes},
    {"OH_TEXTR", 1, QD_LAYOUT_OURS, QD_GIVES_TEXTURE, qd_read_texture},
    {"OH_MATER", 1, QD_LAYOUT_OURS, QD_GIVES_MATERIAL, qd_read_material},
    {"OH_LIGHT", 1, QD_LAYOUT_OURS, QD_GIVES_LIGHT, qd_read_light},
    {"OH_CLIP_", 1, QD_LAYOUT_OURS, QD_GIVES_CLIP, qd_read_delta_clip},
    {"OH_AREA_", 1, QD_LAYOUT_OURS, QD_GIVES_AREA, qd_read_area},
    {"OH_ACTOR", 1, QD_LAYOUT_OURS, QD_GIVES_CHARACTER, qd_read_character},
    {"OH_SHOT_", 1, QD_LAYOUT_OURS, QD_GIVES_SHOT, qd_read_shot},
    {0},
};

/* A damaged mesh counts as a model, so that opening it tells of the damage. */
static const Format *model_if_mesh_is_known(const QdObject *object) {
    Fault damaged = {0};
    return qd_mesh_data_of(object, &damaged) || damaged.failed ? &qd_model_format : NULL;
}

static const Format *model_if_it_leads_anywhere(const QdObject *object) {
    return object->reference_count > 0 ? &qd_model_format : NULL;
}

const QdTypeFormat qd_scene_type_formats[] = {
    {QD_TYPE_NODE, &qd_node_format, QD_GIVES_NODE},
    {QD_TYPE_NODE_ARRAY, &qd_node_format, QD_GIVES_NODE},
    {QD_TYPE_ANIM_DATA, &qd_clip_format, QD_GIVES_CLIP},
    {QD_TYPE_MATERIAL, &qd_material_format, QD_GIVES_MATERIAL},
    {QD_TYPE_TEXTURE, &qd_texture_format, .choose = qd_texture_choose},
    {QD_TYPE_MESH_DATA, &qd_model_format, .choose = model_if_mesh_is_known},
    {QD_TYPE_MESH, &qd_model_format, QD_GIVES_MESH_LINK},
    {QD_TYPE_SKELETON, &qd_model_format, QD_GIVES_ENTITY},
    {QD_TYPE_ENTITY_CATALOG, &qd_model_format, QD_GIVES_PLACED_CATALOG},
    {QD_TYPE_CATALOG, &qd_model_format, .choose = model_if_it_leads_anywhere},
    {QD_TYPE_AREA_CATALOG, &qd_model_format, .choose = model_if_it_leads_anywhere},
    {QD_TYPE_AREA, &qd_model_format, .choose = model_if_it_leads_anywhere},
    {QD_TYPE_CHARACTER, &qd_model_format, .choose = model_if_it_leads_anywhere},
    {0},
};
