#include "asset/gltf_document.h"

static const ModelMesh *mesh_of(const Model *model, const ModelNode *node, size_t index) {
    return &model->meshes.items[node->first_mesh + index];
}

bool gltf_node_draws(const Model *model, const ModelNode *node) {
    for (size_t i = 0; i < node->mesh_count; i++)
        if (mesh_of(model, node, i)->index_count > 0)
            return true;
    return false;
}

bool gltf_node_is_skinned(const Model *model, const ModelNode *node) {
    return node->skin != MODEL_NONE && gltf_node_draws(model, node);
}

static const ModelShape *find_shape(const ModelMesh *mesh, uint32_t key) {
    for (size_t i = 0; i < mesh->shape_count; i++)
        if (mesh->shapes[i].key == key)
            return &mesh->shapes[i];
    return NULL;
}

const ModelShape **gltf_node_shapes(const Model *model, const ModelNode *node, size_t *count) {
    ARRAY(const ModelShape *) shapes = {0};
    for (size_t i = 0; i < node->mesh_count; i++) {
        const ModelMesh *mesh = mesh_of(model, node, i);
        for (size_t shape = 0; shape < mesh->shape_count; shape++) {
            size_t seen = 0;
            while (seen < shapes.count && shapes.items[seen]->key != mesh->shapes[shape].key)
                seen++;
            if (seen == shapes.count)
                ARRAY_PUSH(&shapes, &mesh->shapes[shape]);
        }
    }
    *count = shapes.count;
    return shapes.items;
}

static void write_floats(Gltf *gltf, const char *key, size_t width, const void *first, size_t count, size_t stride) {
    GltfLayout layout = {GLTF_FLOAT, width, GLTF_VERTICES, .needs_range = width == 3};
    json_integer(&gltf->json, key, gltf_accessor(gltf, layout, first, count, stride));
}

static void write_colours(Gltf *gltf, const ModelMesh *mesh) {
    Vec4 *colours = NEW_ARRAY(Vec4, mesh->vertex_count);
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        const uint8_t *bytes = mesh->vertices[i].colour;
        colours[i] =
            (Vec4){linear_of_srgb(bytes[0]), linear_of_srgb(bytes[1]), linear_of_srgb(bytes[2]), (float)bytes[3] / 255};
    }
    write_floats(gltf, "COLOR_0", 4, colours, mesh->vertex_count, sizeof(Vec4));
    free(colours);
}

/* glTF has no palettes, so joints are numbered as in the skin. A rigid mesh among skinned ones follows the first. */
static ModelVertex without_palette(const ModelMesh *mesh, const ModelVertex *vertex) {
    ModelVertex plain = {.weights = {mesh->influences == 0 ? 1 : 0}};
    size_t used = 0;
    for (int i = 0; i < mesh->influences && vertex->weights[i] > 0; i++) {
        uint16_t joint = (uint16_t)mesh->palette[vertex->joints[i]];
        size_t slot = 0;
        while (slot < used && plain.joints[slot] != joint)
            slot++;
        plain.joints[slot] = joint;
        plain.weights[slot] += vertex->weights[i];
        used = MAX(used, slot + 1);
    }
    return plain;
}

static void write_weights(Gltf *gltf, const ModelMesh *mesh) {
    static const char *const names[][2] = {{"JOINTS_0", "WEIGHTS_0"}, {"JOINTS_1", "WEIGHTS_1"}};
    size_t count = mesh->vertex_count;
    ModelVertex *plain = NEW_ARRAY(ModelVertex, count);
    for (size_t i = 0; i < count; i++)
        plain[i] = without_palette(mesh, &mesh->vertices[i]);
    GltfLayout joints = {.component = GLTF_U16, .width = 4, .target = GLTF_VERTICES};
    for (size_t set = 0; set < (mesh->influences > 4 ? 2U : 1U); set++) {
        json_integer(&gltf->json, names[set][0],
                     gltf_accessor(gltf, joints, plain->joints + set * 4, count, sizeof *plain));
        write_floats(gltf, names[set][1], 4, plain->weights + set * 4, count, sizeof *plain);
    }
    free(plain);
}

static void write_attributes(Gltf *gltf, const ModelMesh *mesh, bool is_skinned) {
    const ModelVertex *first = mesh->vertices;
    size_t count = mesh->vertex_count;
    json_open_object(&gltf->json, "attributes");
    write_floats(gltf, "POSITION", 3, &first->position, count, sizeof *first);
    write_floats(gltf, "NORMAL", 3, &first->normal, count, sizeof *first);
    write_floats(gltf, "TEXCOORD_0", 2, first->uv, count, sizeof *first);
    if (gltf->model->materials.items[mesh->material].normal_texture != MODEL_NONE)
        write_floats(gltf, "TANGENT", 4, &first->tangent, count, sizeof *first);
    write_colours(gltf, mesh);
    if (is_skinned)
        write_weights(gltf, mesh);
    json_close_object(&gltf->json);
}

static void write_targets(Gltf *gltf, const ModelMesh *mesh, const ModelShape **shapes, size_t shape_count) {
    static const Vec3 unmoved = {0, 0, 0};
    for (size_t count = 0; count < shape_count;) {
        const ModelShape *shape = find_shape(mesh, shapes[count]->key);
        size_t stride = shape ? sizeof(Vec3) : 0;
        gltf_open_item(gltf, "targets", &count);
        write_floats(gltf, "POSITION", 3, shape ? shape->positions : &unmoved, mesh->vertex_count, stride);
        write_floats(gltf, "NORMAL", 3, shape ? shape->normals : &unmoved, mesh->vertex_count, stride);
        json_close_object(&gltf->json);
    }
    gltf_close_items(gltf, shape_count);
}

static void write_target_names(Json *json, const ModelShape **shapes, size_t count) {
    json_open_object(json, "extras");
    json_open_array(json, "targetNames");
    for (size_t i = 0; i < count; i++)
        json_text(json, NULL, shapes[i]->name);
    json_close_array(json);
    json_close_object(json);
}

static void write_mesh(Gltf *gltf, const ModelNode *node) {
    Json *json = &gltf->json;
    GltfLayout indices = {.component = GLTF_U32, .width = 1, .target = GLTF_INDICES};
    size_t shape_count = 0;
    const ModelShape **shapes = gltf_node_shapes(gltf->model, node, &shape_count);
    size_t count = 0;
    json_text(json, "name", node->name);
    for (size_t i = 0; i < node->mesh_count; i++) {
        const ModelMesh *mesh = mesh_of(gltf->model, node, i);
        if (mesh->index_count == 0)
            continue;
        gltf_open_item(gltf, "primitives", &count);
        write_attributes(gltf, mesh, node->skin != MODEL_NONE);
        json_integer(json, "indices", gltf_accessor(gltf, indices, mesh->indices, mesh->index_count, sizeof(uint32_t)));
        json_integer(json, "material", mesh->material);
        write_targets(gltf, mesh, shapes, shape_count);
        json_close_object(json);
    }
    gltf_close_items(gltf, count);
    if (shape_count > 0)
        write_target_names(json, shapes, shape_count);
    free(shapes);
}

void gltf_write_meshes(Gltf *gltf) {
    size_t count = 0;
    ARRAY_EACH (const ModelNode, node, &gltf->model->nodes) {
        if (!gltf_node_draws(gltf->model, node))
            continue;
        gltf_open_item(gltf, "meshes", &count);
        write_mesh(gltf, node);
        json_close_object(&gltf->json);
    }
    gltf_close_items(gltf, count);
}
