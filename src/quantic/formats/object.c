#include "quantic/formats/object.h"

#include "quantic/formats/archive/segs.h"
#include "quantic/formats/layouts.h"

#include <inttypes.h>
#include <string.h>

typedef ARRAY(QdChunk) Chunks;

const char *qd_read_text(Reader *r, QdObject *object) {
    Bytes text = qd_read_sized(r);
    return arena_copy(object->arena, text.data, text.size);
}

/* The chunk is listed before its reader runs, so that a reader sees the chunks before it. */
static QdChunk *add_chunk(QdObject *object, Chunks *chunks, const void *tag, uint32_t version, uint64_t offset) {
    QdChunk *chunk = ARRAY_ADD(chunks);
    memcpy(chunk->tag, tag, QD_TAG_SIZE);
    chunk->version = version;
    chunk->offset = offset;
    chunk->layout = qd_layout_find(chunk->tag, version);
    object->chunks = chunks->items;
    object->chunk_count = chunks->count;
    return chunk;
}

static void read_body(QdObject *object, QdChunk *chunk, Reader *r) {
    r->big_endian = object->big_endian;
    chunk->data = chunk->layout->read ? chunk->layout->read(r, object, chunk->version) : chunk->layout;
}

/* Bodies that no reader wants, such as a partition's, are never loaded. */
static void read_sized_body(QdObject *object, QdChunk *chunk, Source *source, Fault *fault) {
    Bytes body = {0};
    if (chunk->layout->read && !source_load(source, chunk->offset, chunk->size, object->arena, &body, fault))
        return;
    Reader r = reader_over(body, object->node->path, fault);
    r.origin = chunk->offset;
    read_body(object, chunk, &r);
}

static void read_entry(QdObject *object, Chunks *chunks, Fault *fault) {
    Source *source = node_source(object->node, fault);
    QdChunkHeader header = {0};
    for (uint64_t at = 0; source && !fault->failed && qd_chunk_header_peek(source, at, at == 0, &header);) {
        object->big_endian = header.big_endian;
        QdChunk *chunk = add_chunk(object, chunks, header.tag, header.version, at + QD_CHUNK_HEADER_SIZE);
        chunk->size = header.size;
        at = chunk->offset + chunk->size;
        if (at > source->size)
            fault_at(fault, object->node->path, chunk->offset, "chunk %s runs past the end of its entry", chunk->tag);
        else if (chunk->layout)
            read_sized_body(object, chunk, source, fault);
    }
}

static void read_member(QdObject *object, Chunks *chunks, Fault *fault) {
    Bytes bytes;
    if (!node_bytes(object->node, &bytes, fault))
        return;
    Reader r = reader_over(bytes, object->node->path, fault);
    r.big_endian = object->big_endian;
    for (uint32_t left = reader_u32(&r); left > 0 && reader_ok(&r); left--) {
        const uint8_t *tag = reader_take(&r, QD_TAG_SIZE);
        uint32_t version = reader_u32(&r);
        if (!reader_ok(&r) || !qd_is_tag(tag)) {
            reader_fail(&r, "a chunk's tag is damaged");
            return;
        }
        QdChunk *chunk = add_chunk(object, chunks, tag, version, r.pos);
        if (chunk->layout)
            read_body(object, chunk, &r);
        bool is_last = !chunk->layout || chunk->layout->origin == QD_LAYOUT_PARTIAL;
        chunk->size = (is_last ? r.size : r.pos) - chunk->offset;
        if (is_last)
            return;
    }
}

bool qd_object_open(Node *node, Fault *fault) {
    QdObject *object = node->state;
    if (object->is_parsed)
        return true;
    Chunks chunks = {0};
    (object->is_member ? read_member : read_entry)(object, &chunks, fault);
    object->chunks = arena_copy(object->arena, chunks.items, chunks.count * sizeof(QdChunk));
    ARRAY_FREE(&chunks);
    object->is_parsed = !fault->failed;
    if (!object->is_parsed)
        object->chunk_count = 0;
    return object->is_parsed;
}

const QdObject *qd_object_of(Node *node, Fault *fault) {
    const Format *format = node_format(node, fault);
    if (format && format->open == qd_object_open)
        return node->state;
    fault_in(fault, node->path, "is not a communicator");
    return NULL;
}

const void *qd_object_data(const QdObject *object, const char *gives) {
    for (size_t i = 0; object && i < object->chunk_count; i++) {
        const QdChunk *chunk = &object->chunks[i];
        if (chunk->data && chunk->layout->gives && strcmp(chunk->layout->gives, gives) == 0)
            return chunk->data;
    }
    return NULL;
}

const void *qd_object_require(const QdObject *object, const char *gives, Fault *fault) {
    const void *data = qd_object_data(object, gives);
    if (data)
        return data;
    for (const QdChunk *chunk = object->chunks; chunk < object->chunks + object->chunk_count; chunk++)
        if (!chunk->layout)
            fault_in(fault, object->node->path, "its %s cannot be read: %s version %" PRIu32 ": layout not known",
                     gives, chunk->tag, chunk->version);
    fault_in(fault, object->node->path, "has no %s", gives);
    return NULL;
}

const QdChunk *qd_object_chunk(const QdObject *object, const char *tag) {
    for (size_t i = 0; i < object->chunk_count; i++)
        if (strcmp(object->chunks[i].tag, tag) == 0)
            return &object->chunks[i];
    return NULL;
}

Source *qd_object_stored_part(const QdObject *object, size_t index, const char *name, Fault *fault) {
    const QdPart *part = index < object->part_count ? &object->parts[index] : NULL;
    if (!part)
        fault_in(fault, object->node->path, "has no part %zu", index);
    else if ((uint64_t)part->offset + part->stored_size > object->tail->size)
        fault_in(fault, object->node->path, "part %zu lies outside its container's tail", index);
    else
        return source_slice(object->tail, part->offset, part->stored_size, name, fault);
    return NULL;
}

Source *qd_object_part(const QdObject *object, size_t index, Fault *fault) {
    Source *stored = qd_object_stored_part(object, index, object->node->path, fault);
    uint8_t head[QD_SEGS_HEADER_SIZE];
    Bytes bytes = {head, stored ? (size_t)MIN(stored->size, sizeof head) : 0};
    Source *part = NULL;
    if (stored && source_read(stored, 0, head, bytes.size, fault))
        part =
            qd_wrapper_of(bytes) == QD_WRAPPER_SEGS ? qd_segs_open(stored, QD_ALL_CORES, fault) : source_retain(stored);
    source_release(stored);
    return part;
}
