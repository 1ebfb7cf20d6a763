/* Turns one part of stored geometry into a model's mesh. Vertex data is little-endian in every edition. Of Heavy Rain's
 * elements only the position is proved, so any other that holds nonsense is dropped and is no fault. */
#include "base/endian.h"
#include "quantic/formats/scene/mesh_data.h"

#include <string.h>

enum { NUMBERS_A_BONE = 3, USES = QD_USE_TANGENT + 1 };
#define LARGEST_ATTRIBUTE 1e6F

static size_t element_size(const QdElement *element) {
    static const uint8_t sizes[] = {
        [QD_FLOAT3] = 12, [QD_FLOAT4] = 16, [QD_UNIT_BYTES] = 4, [QD_HALF2] = 4, [QD_HALF4] = 8, [QD_TEN_BITS] = 4};
    return element->format < COUNT_OF(sizes) ? sizes[element->format] : 0;
}

static float component_of(const QdElement *element, const uint8_t *at, size_t i) {
    if (element->format == QD_UNIT_BYTES)
        return (float)at[i] / 255;
    if (element->format == QD_TEN_BITS) {
        int field = (int)(load_u32le(at) >> 10 * i & 1023);
        return i == 3 ? (field ? -1.0F : 1.0F) : (float)((field ^ 512) - 512) / 511;
    }
    if (element->format >= QD_HALF2)
        return i * 2 < element_size(element) ? half_to_float(load_u16le(at + i * 2)) : 0;
    uint32_t bits = i * 4 < element_size(element) ? load_u32le(at + i * 4) : 0;
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static void set_element(ModelVertex *vertex, const QdElement *element, const uint8_t *at) {
    float v[4];
    for (size_t i = 0; i < 4; i++) {
        v[i] = component_of(element, at, i);
        if (element->use != QD_USE_POSITION && !(fabsf(v[i]) <= LARGEST_ATTRIBUTE))
            return;
    }
    size_t first = element->use == QD_USE_MORE_WEIGHTS || element->use == QD_USE_MORE_BONES ? 4 : 0;
    switch (element->use) {
    case QD_USE_POSITION: vertex->position = vec3(v[0], v[1], v[2]); break;
    case QD_USE_NORMAL: vertex->normal = vec3(v[0], v[1], v[2]); break;
    case QD_USE_TANGENT: vertex->tangent = (Vec4){v[0], v[1], v[2], v[3] < 0 ? -1 : 1}; break;
    case QD_USE_UV: memcpy(vertex->uv, v, sizeof vertex->uv); break;
    case QD_USE_WEIGHTS:
    case QD_USE_MORE_WEIGHTS: memcpy(vertex->weights + first, v, sizeof v); break;
    case QD_USE_COLOUR:
        for (size_t i = 0; i < 4; i++)
            vertex->colour[i] = (uint8_t)lrintf(float_saturate(v[i]) * 255);
        break;
    case QD_USE_BONES:
    case QD_USE_MORE_BONES:
        for (size_t i = 0; i < 4; i++)
            vertex->joints[first + i] = (uint16_t)lrintf(CLAMP(v[i] / NUMBERS_A_BONE, 0, UINT16_MAX));
        break;
    default: break;
    }
}

/* The first readable element of each use. */
static void find_elements(const QdVertexBuffer *buffer, const QdElement *found[USES]) {
    for (size_t i = buffer->element_count; i-- > 0;) {
        const QdElement *element = &buffer->elements[i];
        size_t size = element_size(element);
        if (element->use < USES && size > 0 && element->stream < QD_STREAMS &&
            element->offset + size <= buffer->strides[element->stream])
            found[element->use] = element;
    }
}

static bool decode_vertices(const QdVertexBuffer *buffer, const QdMeshPart *part, Arena *arena, ModelMesh *mesh) {
    const QdElement *elements[USES] = {0};
    find_elements(buffer, elements);
    if (!elements[QD_USE_POSITION])
        return false;
    mesh->vertex_count = part->vertex_count;
    mesh->vertices = ARENA_NEW(arena, ModelVertex, mesh->vertex_count);
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        mesh->vertices[i] = model_plain_vertex();
        for (size_t use = 0; use < USES; use++) {
            const QdElement *e = elements[use];
            if (e)
                set_element(&mesh->vertices[i], e,
                            buffer->streams[e->stream] + (part->first_vertex + i) * buffer->strides[e->stream] +
                                e->offset);
        }
    }
    return true;
}

/* Heavy Rain counts some parts' indices from the start of the buffer, and nothing says which. */
static void decode_indices(const QdMeshData *data, const QdMeshPart *part, Arena *arena, ModelMesh *mesh) {
    const uint8_t *stored = data->index_buffers[part->index_buffer].data;
    uint32_t lowest = UINT32_MAX;
    uint32_t highest = 0;
    mesh->index_count = part->index_count;
    mesh->indices = ARENA_NEW(arena, uint32_t, mesh->index_count);
    for (size_t i = 0; i < mesh->index_count; i++) {
        mesh->indices[i] = (data->is_detroit ? load_u16le : load_u16be)(stored + (part->first_index + i) * 2);
        lowest = MIN(lowest, mesh->indices[i]);
        highest = MAX(highest, mesh->indices[i]);
    }
    bool is_from_start = !data->is_detroit && highest >= part->vertex_count && lowest >= part->first_vertex;
    for (size_t i = 0; i < mesh->index_count && is_from_start; i++)
        mesh->indices[i] -= part->first_vertex;
}

static void add_baked_light(const QdBakedLight *baked, const QdMeshPart *part, ModelMesh *mesh) {
    mesh->is_baked = baked && (uint64_t)part->first_vertex + part->vertex_count <= baked->count;
    for (size_t i = 0; i < mesh->vertex_count && mesh->is_baked; i++)
        memcpy(mesh->vertices[i].baked, baked->texels + (part->first_vertex + i) * 4, 4);
}

static void add_shapes(const QdShapes *all, const QdMeshPart *part, Arena *arena, ModelMesh *mesh) {
    if (!all || all->first_vertex != part->first_vertex || all->vertex_count != part->vertex_count)
        return;
    mesh->shape_count = all->count;
    mesh->shapes = ARENA_NEW(arena, ModelShape, all->count);
    for (size_t i = 0; i < all->count; i++) {
        const ModelShape *shape = &all->shapes[i];
        mesh->shapes[i] = (ModelShape){arena_text(arena, shape->name), shape->key,
                                       arena_copy(arena, shape->positions, all->vertex_count * sizeof(Vec3)),
                                       arena_copy(arena, shape->normals, all->vertex_count * sizeof(Vec3))};
    }
}

static bool lies_in_buffers(const QdMeshData *data, const QdMeshPart *part) {
    return part->vertex_buffer < data->vertex_buffer_count && part->index_buffer < data->index_buffer_count &&
           (uint64_t)part->first_vertex + part->vertex_count <= data->vertex_buffers[part->vertex_buffer].count &&
           (uint64_t)part->first_index + part->index_count <= data->index_buffers[part->index_buffer].count;
}

bool qd_mesh_decode(const QdObject *object, const QdMeshData *data, const QdMeshPart *part, Arena *arena,
                    ModelMesh *out, Fault *fault) {
    *out = (ModelMesh){.material = MODEL_NONE, .palette_count = part->palette_count};
    if (!lies_in_buffers(data, part))
        return fault_in(fault, object->node->path, "part %d of the mesh lies outside its buffers",
                        (int)(part - data->parts));
    if (!decode_vertices(&data->vertex_buffers[part->vertex_buffer], part, arena, out))
        return fault_in(fault, object->node->path, "vertex buffer %u has no positions", part->vertex_buffer);
    decode_indices(data, part, arena, out);
    out->palette = arena_copy(arena, part->palette, part->palette_count * sizeof(uint32_t));
    if (part->vertex_buffer == 0) {
        add_baked_light(qd_object_data(object, QD_GIVES_BAKED_LIGHT), part, out);
        add_shapes(qd_object_data(object, QD_GIVES_SHAPES), part, arena, out);
    }
    return true;
}
