#include "asset/model.h"

#include "base/unicode.h"
#include "codec/deflate.h"

Model *node_model(Node *node, Fault *fault) {
    const Format *format = node_format(node, fault);
    if (format && !format->model)
        fault_in(fault, node->path, "is not a model (%s)", format->title);
    return format && format->model ? format->model(node, fault) : NULL;
}

Model *model_new(void) {
    return NEW(Model);
}

void model_free(Model *model) {
    if (!model)
        return;
    for (size_t i = 0; i < model->clips.count; i++)
        clip_close(model->clips.items[i]);
    ARRAY_FREE(&model->nodes);
    ARRAY_FREE(&model->meshes);
    ARRAY_FREE(&model->skins);
    ARRAY_FREE(&model->materials);
    ARRAY_FREE(&model->textures);
    ARRAY_FREE(&model->lights);
    ARRAY_FREE(&model->clips);
    arena_free(&model->arena);
    free(model);
}

void model_add_facts(const Model *model, Facts *facts) {
    size_t vertices = 0;
    size_t indices = 0;
    size_t bones = 0;
    ARRAY_EACH (const ModelMesh, mesh, &model->meshes) {
        vertices += mesh->vertex_count;
        indices += mesh->index_count;
    }
    ARRAY_EACH (const ModelNode, node, &model->nodes)
        bones += node->is_bone;
    facts_number(facts, "nodes", (double)model->nodes.count);
    facts_number(facts, "vertices", (double)vertices);
    facts_number(facts, "triangles", (double)indices / 3);
    facts_number(facts, "materials", (double)model->materials.count);
    facts_number(facts, "bones", (double)bones);
    facts_number(facts, "lights", (double)model->lights.count);
    facts_number(facts, "clips", (double)model->clips.count);
}

uint32_t model_key(const char *name) {
    return deflate_crc32(0, utf8_bytes(name));
}

int model_add_node(Model *model, const char *name, int parent) {
    ARRAY_PUSH(&model->nodes, (ModelNode){.name = arena_text(&model->arena, name),
                                          .key = model_key(name),
                                          .parent = parent,
                                          .rest = TRANSFORM_IDENTITY,
                                          .skin = MODEL_NONE,
                                          .light = MODEL_NONE});
    return (int)model->nodes.count - 1;
}

int model_find_node(const Model *model, uint32_t key) {
    for (size_t i = 0; i < model->nodes.count; i++)
        if (model->nodes.items[i].key == key)
            return (int)i;
    return MODEL_NONE;
}

ModelVertex model_plain_vertex(void) {
    return (ModelVertex){.colour = {255, 255, 255, 255}, .baked = {0, 0, 0, 255}};
}

ModelMaterial model_plain_material(void) {
    return (ModelMaterial){.name = "plain",
                           .colour = {0.6F, 0.6F, 0.6F, 1},
                           .roughness = 0.6F,
                           .specular = 0.04F,
                           .colour_texture = MODEL_NONE,
                           .normal_texture = MODEL_NONE,
                           .two_sided = true};
}

float linear_of_srgb(uint8_t byte) {
    float value = (float)byte / 255;
    return float_saturate(value <= 0.04045F ? value / 12.92F : powf((value + 0.055F) / 1.055F, 2.4F));
}

Vec3 model_light_at(const ModelLight *light, const Mat4 *world, Vec3 point) {
    if (light->kind == LIGHT_DIRECTIONAL || light->kind == LIGHT_HEMISPHERE)
        return light->colour;
    Vec3 way = vec3_subtract(mat4_column(world, 3), point);
    float square = vec3_dot(way, way);
    float reach = square / (light->range * light->range);
    float fade = float_saturate(1 - reach * reach);
    float strength = fade * fade / fmaxf(square, MODEL_LIGHT_CORE * MODEL_LIGHT_CORE);
    if (light->kind != LIGHT_POINT)
        strength *= float_ease(cosf(light->outer_angle), cosf(light->inner_angle),
                               vec3_dot(vec3_unit(way), vec3_unit(mat4_column(world, 2))));
    return vec3_scale(light->colour, strength);
}

bool model_texture_picture(const ModelTexture *texture, Picture *out, Fault *fault) {
    if (!picture_create(out, texture->width, texture->height, PLANE_RGBA, texture->name, fault))
        return false;
    dxt_decode(texture->format, texture->levels[0], texture->width, texture->height, out->rgba, cpu_level());
    return true;
}
