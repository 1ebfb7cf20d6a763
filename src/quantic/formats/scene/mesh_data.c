#include "quantic/formats/scene/mesh_data.h"

#include "base/endian.h"

#include <string.h>

enum { BOUNDS_SIZE = 76, MODE_WITHOUT_BUFFERS = 1, LEAST_PART_SIZE = 80, BULK_ALIGNMENT = 16 };

static const uint8_t *take_records(Reader *r, size_t count, size_t size) {
    return reader_has(r, count, MAX(size, 1)) || size == 0 ? reader_take(r, count * size) : NULL;
}

static void read_name(Reader *r, QdObject *object, QdMeshData *mesh) {
    const char *name = qd_read_text(r, object);
    mesh->name = arena_copy(object->arena, name, strcspn(name, "#"));
}

static void read_index_counts(Reader *r, QdObject *object, QdMeshData *mesh) {
    mesh->index_buffer_count = qd_read_count(r, 4);
    mesh->index_buffers = ARENA_NEW(object->arena, QdIndexBuffer, mesh->index_buffer_count);
    for (size_t i = 0; i < mesh->index_buffer_count; i++)
        mesh->index_buffers[i].count = reader_u32(r);
}

static void read_runs(Reader *r, QdMeshPart *part) {
    part->vertex_buffer = reader_u32(r);
    part->first_vertex = reader_u32(r);
    part->vertex_count = reader_u32(r);
    part->index_buffer = reader_u32(r);
    part->first_index = reader_u32(r);
    part->index_count = reader_u32(r);
}

static void read_heavy_rain_buffers(Reader *r, QdObject *object, QdMeshData *mesh) {
    mesh->vertex_buffer_count = qd_read_count(r, 13);
    mesh->vertex_buffers = ARENA_NEW(object->arena, QdVertexBuffer, mesh->vertex_buffer_count);
    for (size_t i = 0; i < mesh->vertex_buffer_count; i++) {
        QdVertexBuffer *buffer = &mesh->vertex_buffers[i];
        bool has_second = reader_u8(r);
        buffer->element_count = reader_u32(r);
        buffer->count = reader_u32(r);
        buffer->strides[0] = reader_u32(r);
        buffer->strides[1] = has_second ? reader_u32(r) : 0;
    }
    read_index_counts(r, object, mesh);
    for (size_t i = 0; i < mesh->index_buffer_count; i++)
        mesh->index_buffers[i].data = take_records(r, mesh->index_buffers[i].count, sizeof(uint16_t));
}

static void read_heavy_rain_part(Reader *r, QdObject *object, QdMeshPart *part) {
    part->primitive = reader_u32(r);
    reader_skip(r, 2);
    read_runs(r, part);
    part->palette = qd_read_numbers(r, object, &part->palette_count);
    part->material = qd_read_ref(r);
    reader_skip(r, 9);
}

/* The sizes of these records are known, and their contents are not. */
static size_t skip_morph_targets(Reader *r) {
    size_t targets = qd_read_count(r, 5);
    for (size_t i = 0; i < targets; i++) {
        size_t count = reader_u32(r);
        take_records(r, count, reader_u8(r) == 1 ? 18 + 20 : 18);
    }
    return targets;
}

static size_t skip_named_records(Reader *r, size_t size) {
    size_t count = qd_read_count(r, 4 + size);
    for (size_t i = 0; i < count; i++) {
        qd_read_sized(r);
        reader_skip(r, size);
    }
    return count;
}

static void skip_extras(Reader *r, size_t buffer_count) {
    if (skip_named_records(r, 4) == 0)
        return;
    for (size_t i = 0; i < buffer_count; i++) {
        size_t groups = qd_read_count(r, 4);
        reader_skip(r, 4);
        for (; groups > 0; groups--)
            qd_skip_records(r, 26);
    }
}

const void *qd_read_heavy_rain_mesh(Reader *r, QdObject *object, uint32_t version) {
    (void)version;
    QdMeshData *mesh = ARENA_NEW(object->arena, QdMeshData, 1);
    bool has_buffers = reader_u32(r) != MODE_WITHOUT_BUFFERS;
    if (has_buffers)
        read_heavy_rain_buffers(r, object, mesh);
    size_t part_count = qd_read_count(r, LEAST_PART_SIZE);
    mesh->parts = ARENA_NEW(object->arena, QdMeshPart, part_count);
    for (size_t i = 0; i < part_count; i++) {
        if (has_buffers)
            read_heavy_rain_part(r, object, &mesh->parts[mesh->part_count++]);
        reader_skip(r, 4 + BOUNDS_SIZE);
    }
    if (has_buffers)
        mesh->morph_target_count = skip_morph_targets(r);
    skip_named_records(r, 15);
    qd_skip_records(r, 8);
    reader_skip(r, BOUNDS_SIZE + 4);
    skip_extras(r, mesh->vertex_buffer_count);
    for (size_t i = 0; i < mesh->vertex_buffer_count; i++) {
        QdVertexBuffer *buffer = &mesh->vertex_buffers[i];
        buffer->elements = (const QdElement *)take_records(r, buffer->element_count, sizeof(QdElement));
        for (size_t stream = 0; stream < 2; stream++)
            buffer->streams[stream] =
                buffer->strides[stream] ? take_records(r, buffer->count, buffer->strides[stream]) : NULL;
    }
    read_name(r, object, mesh);
    return mesh;
}

static void read_detroit_part(Reader *r, QdObject *object, QdMeshPart *part) {
    part->primitive = QD_TRIANGLE_LIST;
    reader_skip(r, 6);
    read_runs(r, part);
    reader_skip(r, 4); /* bones a vertex, which the elements also tell */
    part->palette = qd_read_numbers(r, object, &part->palette_count);
    part->material = qd_read_ref(r);
    qd_skip_records(r, 48);
    reader_skip(r, 4 + BOUNDS_SIZE);
}

static void read_detroit_groups(Reader *r, QdObject *object, QdMeshData *mesh) {
    ARRAY(QdMeshPart) parts = {0};
    size_t groups = qd_read_count(r, LEAST_PART_SIZE);
    for (uint32_t group = 0; group < groups; group++) {
        size_t count = qd_read_count(r, LEAST_PART_SIZE);
        reader_skip(r, 8);
        for (; count > 0 && reader_ok(r); count--) {
            QdMeshPart *part = ARRAY_ADD(&parts);
            part->group = group;
            read_detroit_part(r, object, part);
        }
        reader_skip(r, 2 + BOUNDS_SIZE);
    }
    mesh->parts = arena_copy(object->arena, parts.items, parts.count * sizeof(QdMeshPart));
    mesh->part_count = parts.count;
    ARRAY_FREE(&parts);
}

const void *qd_read_detroit_mesh(Reader *r, QdObject *object, uint32_t version) {
    (void)version;
    QdMeshData *mesh = ARENA_NEW(object->arena, QdMeshData, 1);
    size_t count = mesh->vertex_buffer_count = qd_read_count(r, 9);
    bool *is_inline = ARENA_NEW(object->arena, bool, count);
    mesh->is_detroit = true;
    mesh->vertex_buffers = ARENA_NEW(object->arena, QdVertexBuffer, count);
    for (size_t i = 0; i < count; i++) {
        mesh->vertex_buffers[i].element_count = reader_u32(r);
        mesh->vertex_buffers[i].count = reader_u32(r);
        is_inline[i] = reader_u8(r) == 1;
    }
    read_index_counts(r, object, mesh);
    read_detroit_groups(r, object, mesh);
    uint32_t links = reader_u32(r);
    reader_skip(r, (links & 255) * sizeof(QdRef) + (links & 256 ? 4 : 0) + 4);
    for (size_t i = 0; i < count; i++) {
        QdVertexBuffer *buffer = &mesh->vertex_buffers[i];
        buffer->elements = (const QdElement *)take_records(r, buffer->element_count, sizeof(QdElement));
        for (size_t stream = 0; stream < QD_STREAMS; stream++) {
            buffer->strides[stream] = reader_u32(r);
            if (stream == 1 && is_inline[i] && buffer->strides[stream])
                buffer->streams[stream] = take_records(r, buffer->count, buffer->strides[stream]);
        }
    }
    read_name(r, object, mesh);
    reader_skip(r, 4 + sizeof(QdRef) + 6);
    return mesh;
}

const void *qd_read_baked_light(Reader *r, QdObject *object, uint32_t version) {
    (void)version;
    QdBakedLight *baked = ARENA_NEW(object->arena, QdBakedLight, 1);
    baked->count = qd_read_count(r, 4);
    baked->texels = reader_take(r, baked->count * 4);
    return baked;
}

static Vec3 *read_moves(Reader *r, QdObject *object, size_t count) {
    Vec3 *moves = ARENA_NEW(object->arena, Vec3, reader_has(r, count, 6) ? count : 0);
    for (size_t i = 0; i < count && reader_ok(r); i++) {
        moves[i].x = half_to_float(reader_u16(r));
        moves[i].y = half_to_float(reader_u16(r));
        moves[i].z = half_to_float(reader_u16(r));
    }
    return moves;
}

const void *qd_read_shapes(Reader *r, QdObject *object, uint32_t version) {
    (void)version;
    QdShapes *all = ARENA_NEW(object->arena, QdShapes, 1);
    all->first_vertex = reader_u32(r);
    all->vertex_count = reader_u32(r);
    all->count = reader_u8(r);
    all->shapes = ARENA_NEW(object->arena, ModelShape, all->count);
    for (ModelShape *shape = all->shapes; shape < all->shapes + all->count; shape++) {
        shape->name = qd_read_text(r, object);
        shape->key = model_key(shape->name);
        shape->positions = read_moves(r, object, all->vertex_count);
        shape->normals = read_moves(r, object, all->vertex_count);
    }
    return all;
}

const QdMeshData *qd_mesh_data_of(const QdObject *object, Fault *fault) {
    static const char header[] = "MESHDATA\0\0\0\x1C";
    const QdMeshData *known = qd_object_data(object, QD_GIVES_MESH_DATA);
    Bytes bytes;
    if (known || !object->is_member || !object->big_endian || !node_bytes(object->node, &bytes, fault))
        return known;
    for (size_t at = 0; at + sizeof header <= bytes.size; at++) {
        if (bytes.data[at] != 'M' || memcmp(bytes.data + at, header, sizeof header - 1) != 0)
            continue;
        Reader r = reader_over(bytes, object->node->path, fault);
        QdObject copy = *object;
        r.big_endian = true;
        reader_seek(&r, at + sizeof header - 1);
        known = qd_read_heavy_rain_mesh(&r, &copy, QD_MESH_HEAVY_RAIN);
        break;
    }
    return fault->failed ? NULL : known;
}

static void skip_padding(Reader *r) {
    reader_skip(r, MIN(-r->pos % BULK_ALIGNMENT, reader_left(r)));
}

static void place_buffers(Reader *r, QdMeshData *mesh) {
    for (size_t i = 0; i < mesh->index_buffer_count; i++) {
        mesh->index_buffers[i].data = take_records(r, mesh->index_buffers[i].count, sizeof(uint16_t));
        skip_padding(r);
    }
    for (size_t i = 0; i < mesh->vertex_buffer_count * QD_STREAMS; i++) {
        QdVertexBuffer *buffer = &mesh->vertex_buffers[i / QD_STREAMS];
        size_t stream = i % QD_STREAMS;
        if (!buffer->streams[stream] && buffer->strides[stream])
            buffer->streams[stream] = take_records(r, buffer->count, buffer->strides[stream]);
        if (stream == QD_STREAMS - 1)
            skip_padding(r);
    }
}

bool qd_mesh_data_load(const QdObject *object, const QdMeshData *data, Arena *arena, QdMeshData *out, Fault *fault) {
    *out = *data;
    if (!data->is_detroit || data->part_count == 0)
        return true;
    out->vertex_buffers = arena_copy(arena, data->vertex_buffers, data->vertex_buffer_count * sizeof(QdVertexBuffer));
    out->index_buffers = arena_copy(arena, data->index_buffers, data->index_buffer_count * sizeof(QdIndexBuffer));
    Source *bulk = qd_object_part(object, 0, fault);
    Bytes bytes;
    if (bulk && source_load(bulk, 0, bulk->size, arena, &bytes, fault)) {
        Reader r = reader_over(bytes, bulk->name, fault);
        place_buffers(&r, out);
    }
    source_release(bulk);
    return !fault->failed;
}
