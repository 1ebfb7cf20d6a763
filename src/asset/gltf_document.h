/* What the parts of the glTF writer share: the document being written and its one binary buffer. */
#pragma once
#include "asset/model.h"
#include "codec/json.h"

/* glTF's own numbers. */
typedef enum { GLTF_U16 = 5123, GLTF_U32 = 5125, GLTF_FLOAT = 5126 } GltfComponent;
typedef enum { GLTF_OTHER = 0, GLTF_VERTICES = 34962, GLTF_INDICES = 34963 } GltfTarget;

typedef struct {
    GltfComponent component;
    size_t width; /* components an element: 1 to 4, or 16 */
    GltfTarget target;
    bool needs_range; /* of floats, at most three wide */
} GltfLayout;

/* Bytes of the buffer. View n belongs to accessor n; those of images come after them all. */
typedef struct {
    size_t offset, size, count;
    GltfLayout layout;
    float low[3], high[3];
} GltfView;

typedef struct {
    const Model *model;
    Json json;
    Buffer binary;
    ARRAY(GltfView) views;
    size_t accessor_count;
    Fault *fault;
} Gltf;

/* Copies `count` elements that lie `stride` bytes apart, and gives their accessor's number. */
int64_t gltf_accessor(Gltf *gltf, GltfLayout layout, const void *first, size_t count, size_t stride);
/* glTF forbids empty arrays, so one is opened by its first item. *count starts at 0. */
void gltf_open_item(Gltf *gltf, const char *array, size_t *count);
void gltf_close_items(Gltf *gltf, size_t count);

/* Whether a node draws anything, and whether it does so through its skin. */
bool gltf_node_draws(const Model *model, const ModelNode *node);
bool gltf_node_is_skinned(const Model *model, const ModelNode *node);
/* The shapes of all a node's meshes, each key once, as glTF wants the same targets in each. The caller frees them. */
const ModelShape **gltf_node_shapes(const Model *model, const ModelNode *node, size_t *count);

/* One glTF mesh for each node that draws, in order. */
void gltf_write_meshes(Gltf *gltf);
void gltf_write_animations(Gltf *gltf);
