#include "asset/gltf.h"

#include "asset/gltf_document.h"

#include <string.h>

#define LIGHTS_EXTENSION "KHR_lights_punctual"

static GltfView *add_view(Gltf *gltf, size_t size) {
    buffer_align(&gltf->binary, 4);
    ARRAY_PUSH(&gltf->views, (GltfView){.offset = gltf->binary.size, .size = size});
    buffer_extend(&gltf->binary, size);
    return &gltf->views.items[gltf->views.count - 1];
}

static void widen_range(GltfView *view, const void *element, bool is_first) {
    float values[3];
    memcpy(values, element, view->layout.width * sizeof(float));
    for (size_t i = 0; i < view->layout.width; i++) {
        view->low[i] = is_first ? values[i] : MIN(view->low[i], values[i]);
        view->high[i] = is_first ? values[i] : MAX(view->high[i], values[i]);
    }
}

int64_t gltf_accessor(Gltf *gltf, GltfLayout layout, const void *first, size_t count, size_t stride) {
    size_t element_size = layout.width * (layout.component == GLTF_U16 ? 2 : 4);
    GltfView *view = add_view(gltf, count * element_size);
    view->count = count;
    view->layout = layout;
    for (size_t i = 0; i < count; i++) {
        const uint8_t *element = (const uint8_t *)first + i * stride;
        memcpy(gltf->binary.data + view->offset + i * element_size, element, element_size);
        if (layout.needs_range)
            widen_range(view, element, i == 0);
    }
    return (int64_t)gltf->accessor_count++;
}

static void gltf_numbers(Gltf *gltf, const char *key, const void *floats, size_t count) {
    float values[4];
    memcpy(values, floats, count * sizeof(float));
    json_open_array(&gltf->json, key);
    for (size_t i = 0; i < count; i++)
        json_number(&gltf->json, NULL, values[i]);
    json_close_array(&gltf->json);
}

void gltf_open_item(Gltf *gltf, const char *array, size_t *count) {
    if ((*count)++ == 0)
        json_open_array(&gltf->json, array);
    json_open_object(&gltf->json, NULL);
}

void gltf_close_items(Gltf *gltf, size_t count) {
    if (count > 0)
        json_close_array(&gltf->json);
}

static void write_children(Gltf *gltf, int parent) {
    const Model *model = gltf->model;
    size_t count = 0;
    for (int i = parent + 1; i < (int)model->nodes.count && model->nodes.items[i].parent >= parent; i++) {
        if (model->nodes.items[i].parent != parent)
            continue;
        if (count++ == 0)
            json_open_array(&gltf->json, "children");
        json_integer(&gltf->json, NULL, i);
    }
    gltf_close_items(gltf, count);
}

static bool has_light(const Model *model, const ModelNode *node) {
    return node->light != MODEL_NONE && model->lights.items[node->light].kind != LIGHT_HEMISPHERE;
}

static void write_light_link(Json *json, int64_t light) {
    json_open_object(json, "extensions");
    json_open_object(json, LIGHTS_EXTENSION);
    json_integer(json, "light", light);
    json_close_object(json);
    json_close_object(json);
}

/* The joints of a skin need a common root, so one more node holds all of the model's own. */
static void write_nodes(Gltf *gltf) {
    Json *json = &gltf->json;
    int64_t meshes = 0;
    int64_t lights = 0;
    json_open_array(json, "nodes");
    ARRAY_EACH (const ModelNode, node, &gltf->model->nodes) {
        json_open_object(json, NULL);
        json_text(json, "name", node->name);
        gltf_numbers(gltf, "translation", &node->rest.translation, 3);
        gltf_numbers(gltf, "rotation", &node->rest.rotation, 4);
        gltf_numbers(gltf, "scale", &node->rest.scale, 3);
        write_children(gltf, (int)(node - gltf->model->nodes.items));
        if (gltf_node_draws(gltf->model, node))
            json_integer(json, "mesh", meshes++);
        if (gltf_node_is_skinned(gltf->model, node))
            json_integer(json, "skin", node->skin);
        if (has_light(gltf->model, node))
            write_light_link(json, lights++);
        json_close_object(json);
    }
    json_open_object(json, NULL);
    json_text(json, "name", "model");
    write_children(gltf, MODEL_NONE);
    json_close_object(json);
    json_close_array(json);
}

static void write_scene(Gltf *gltf) {
    Json *json = &gltf->json;
    json_open_object(json, "asset");
    json_text(json, "version", "2.0");
    json_text(json, "generator", "oldhaunt");
    json_close_object(json);
    json_integer(json, "scene", 0);
    json_open_array(json, "scenes");
    json_open_object(json, NULL);
    json_open_array(json, "nodes");
    json_integer(json, NULL, (int64_t)gltf->model->nodes.count);
    json_close_array(json);
    json_close_object(json);
    json_close_array(json);
}

static void write_light(Gltf *gltf, const ModelLight *light) {
    Json *json = &gltf->json;
    float intensity = fmaxf(fmaxf(light->colour.x, light->colour.y), fmaxf(light->colour.z, 1));
    Vec3 colour = {light->colour.x / intensity, light->colour.y / intensity, light->colour.z / intensity};
    bool has_cone = light->kind == LIGHT_SPOT || light->kind == LIGHT_PROJECTOR;
    json_text(json, "type", has_cone ? "spot" : light->kind == LIGHT_POINT ? "point" : "directional");
    gltf_numbers(gltf, "color", &colour, 3);
    json_number(json, "intensity", intensity * HALF_TURN);
    if (light->kind != LIGHT_DIRECTIONAL)
        json_number(json, "range", light->range);
    if (has_cone) {
        json_open_object(json, "spot");
        json_number(json, "innerConeAngle", MIN(light->inner_angle, light->outer_angle * 0.99F));
        json_number(json, "outerConeAngle", light->outer_angle);
        json_close_object(json);
    }
}

static void write_lights(Gltf *gltf) {
    Json *json = &gltf->json;
    size_t count = 0;
    ARRAY_EACH (const ModelNode, node, &gltf->model->nodes) {
        if (!has_light(gltf->model, node))
            continue;
        if (count == 0) {
            json_open_array(json, "extensionsUsed");
            json_text(json, NULL, LIGHTS_EXTENSION);
            json_close_array(json);
            json_open_object(json, "extensions");
            json_open_object(json, LIGHTS_EXTENSION);
        }
        gltf_open_item(gltf, "lights", &count);
        write_light(gltf, &gltf->model->lights.items[node->light]);
        json_close_object(json);
    }
    if (count > 0) {
        json_close_array(json);
        json_close_object(json);
        json_close_object(json);
    }
}

static void write_skin(Gltf *gltf, const ModelSkin *skin) {
    Mat4 *matrices = NEW_ARRAY(Mat4, skin->joint_count);
    json_open_array(&gltf->json, "joints");
    for (size_t i = 0; i < skin->joint_count; i++) {
        json_integer(&gltf->json, NULL, skin->joints[i].node);
        matrices[i] = skin->joints[i].inverse_bind;
        for (size_t column = 0; column < 4; column++)
            matrices[i].m[column * 4 + 3] = column == 3 ? 1 : 0;
    }
    json_close_array(&gltf->json);
    GltfLayout layout = {.component = GLTF_FLOAT, .width = 16};
    json_integer(&gltf->json, "inverseBindMatrices",
                 gltf_accessor(gltf, layout, matrices, skin->joint_count, sizeof(Mat4)));
    free(matrices);
}

static void write_skins(Gltf *gltf) {
    size_t count = 0;
    ARRAY_EACH (const ModelSkin, skin, &gltf->model->skins) {
        gltf_open_item(gltf, "skins", &count);
        write_skin(gltf, skin);
        json_close_object(&gltf->json);
    }
    gltf_close_items(gltf, count);
}

static void write_texture_link(Json *json, const char *key, int texture) {
    if (texture == MODEL_NONE)
        return;
    json_open_object(json, key);
    json_integer(json, "index", texture);
    json_close_object(json);
}

static Vec4 saturated(Vec3 colour, float alpha) {
    return (Vec4){float_saturate(colour.x), float_saturate(colour.y), float_saturate(colour.z), float_saturate(alpha)};
}

static void write_material(Gltf *gltf, const ModelMaterial *material) {
    static const char *const alpha_modes[SURFACE_COUNT] = {"OPAQUE", "MASK", "BLEND", "BLEND"};
    Json *json = &gltf->json;
    Vec4 colour = saturated(vec4_xyz(material->colour), material->colour.w);
    Vec4 emitted = saturated(vec3_scale(vec4_xyz(material->colour), material->emission), 1);
    json_text(json, "name", material->name);
    json_open_object(json, "pbrMetallicRoughness");
    gltf_numbers(gltf, "baseColorFactor", &colour, 4);
    write_texture_link(json, "baseColorTexture", material->colour_texture);
    json_number(json, "metallicFactor", 0);
    json_number(json, "roughnessFactor", float_saturate(material->roughness));
    json_close_object(json);
    write_texture_link(json, "normalTexture", material->normal_texture);
    if (material->emission > 0) {
        gltf_numbers(gltf, "emissiveFactor", &emitted, 3);
        write_texture_link(json, "emissiveTexture", material->colour_texture);
    }
    json_text(json, "alphaMode", alpha_modes[material->surface]);
    json_bool(json, "doubleSided", material->two_sided);
}

static void write_materials(Gltf *gltf) {
    size_t count = 0;
    ARRAY_EACH (const ModelMaterial, material, &gltf->model->materials) {
        gltf_open_item(gltf, "materials", &count);
        write_material(gltf, material);
        json_close_object(&gltf->json);
    }
    gltf_close_items(gltf, count);
}

static void write_image(Gltf *gltf, const ModelTexture *texture) {
    Picture picture = {0};
    Buffer png = {0};
    if (model_texture_picture(texture, &picture, gltf->fault) && picture_to_png(&picture, &png, gltf->fault)) {
        json_text(&gltf->json, "name", texture->name);
        json_text(&gltf->json, "mimeType", "image/png");
        json_integer(&gltf->json, "bufferView", (int64_t)gltf->views.count);
        size_t offset = add_view(gltf, png.size)->offset;
        memcpy(gltf->binary.data + offset, png.data, png.size);
    }
    buffer_free(&png);
    picture_free(&picture);
}

static void write_textures(Gltf *gltf) {
    size_t images = 0;
    ARRAY_EACH (const ModelTexture, texture, &gltf->model->textures) {
        gltf_open_item(gltf, "images", &images);
        write_image(gltf, texture);
        json_close_object(&gltf->json);
    }
    gltf_close_items(gltf, images);
    for (size_t count = 0; count < images;) {
        gltf_open_item(gltf, "textures", &count);
        json_integer(&gltf->json, "source", (int64_t)count - 1);
        json_close_object(&gltf->json);
    }
    gltf_close_items(gltf, images);
}

static void write_accessors(Gltf *gltf) {
    static const char *const types[] = {[1] = "SCALAR", "VEC2", "VEC3", "VEC4", [16] = "MAT4"};
    Json *json = &gltf->json;
    for (size_t count = 0; count < gltf->accessor_count;) {
        const GltfView *view = &gltf->views.items[count];
        gltf_open_item(gltf, "accessors", &count);
        json_integer(json, "bufferView", (int64_t)count - 1);
        json_integer(json, "componentType", view->layout.component);
        json_integer(json, "count", (int64_t)view->count);
        json_text(json, "type", types[view->layout.width]);
        if (view->layout.needs_range) {
            gltf_numbers(gltf, "min", view->low, view->layout.width);
            gltf_numbers(gltf, "max", view->high, view->layout.width);
        }
        json_close_object(json);
    }
    gltf_close_items(gltf, gltf->accessor_count);
}

static void write_views(Gltf *gltf) {
    Json *json = &gltf->json;
    size_t count = 0;
    ARRAY_EACH (const GltfView, view, &gltf->views) {
        gltf_open_item(gltf, "bufferViews", &count);
        json_integer(json, "buffer", 0);
        json_integer(json, "byteOffset", (int64_t)view->offset);
        json_integer(json, "byteLength", (int64_t)view->size);
        if (view->layout.target != GLTF_OTHER)
            json_integer(json, "target", view->layout.target);
        json_close_object(json);
    }
    gltf_close_items(gltf, count);
}

static void append_base64(Buffer *out, Bytes bytes) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t *text = buffer_extend(out, (bytes.size + 2) / 3 * 4);
    for (size_t at = 0; at < bytes.size; at += 3) {
        size_t taken = MIN(3, bytes.size - at);
        uint32_t group = 0;
        for (size_t i = 0; i < taken; i++)
            group |= (uint32_t)bytes.data[at + i] << (16 - 8 * i);
        for (size_t i = 0; i < 4; i++)
            *text++ = (uint8_t)(i <= taken ? digits[group >> (18 - 6 * i) & 63] : '=');
    }
}

static void write_buffer(Gltf *gltf) {
    if (gltf->binary.size == 0)
        return;
    Buffer uri = {0};
    buffer_text(&uri, "data:application/octet-stream;base64,");
    append_base64(&uri, buffer_bytes(&gltf->binary));
    json_open_array(&gltf->json, "buffers");
    json_open_object(&gltf->json, NULL);
    json_integer(&gltf->json, "byteLength", (int64_t)gltf->binary.size);
    json_text(&gltf->json, "uri", buffer_string(&uri));
    json_close_object(&gltf->json);
    json_close_array(&gltf->json);
    buffer_free(&uri);
}

bool gltf_write(const Model *model, Sink *out, Fault *fault) {
    Buffer text = {0};
    Gltf gltf = {.model = model, .json = {.out = &text}, .fault = fault};
    json_open_object(&gltf.json, NULL);
    write_scene(&gltf);
    write_nodes(&gltf);
    write_lights(&gltf);
    write_materials(&gltf);
    write_skins(&gltf);
    gltf_write_meshes(&gltf);
    gltf_write_animations(&gltf);
    write_textures(&gltf);
    write_accessors(&gltf);
    write_views(&gltf);
    write_buffer(&gltf);
    json_close_object(&gltf.json);
    buffer_text(&text, "\n");
    bool written = !fault->failed && sink_write(out, text.data, text.size, fault);
    buffer_free(&text);
    buffer_free(&gltf.binary);
    ARRAY_FREE(&gltf.views);
    return written;
}
