#include "demo/quantic/archive.h"

#include "base/unicode.h"
#include "quantic/formats/archive/index.h"
#include "quantic/formats/archive/segs.h"
#include "quantic/formats/order.h"

#include <string.h>

enum { REFERENCES_VERSION = 3, LOADCONT_VERSION = 2, LIST_VERSION = 2, FRAMES_VERSION = 7, ENGLISH = 1 };

typedef struct {
    const char *tag;
    uint32_t version;
    Buffer body;
} Chunk;

struct DemoObject {
    DemoArchive *archive;
    uint32_t container;
    QdRef ref;
    const char *name;
    ARRAY(QdRef) references;
    ARRAY(Chunk *) chunks;
    ARRAY(Bytes) parts;
};

struct DemoArchive {
    Arena arena;
    ARRAY(DemoObject *) objects;
    QdIndex index;
    Buffer volume;
};

DemoArchive *demo_archive_open(void) {
    return NEW(DemoArchive);
}

DemoObject *demo_object(DemoArchive *archive, uint32_t container, QdRef ref, const char *name) {
    DemoObject *object = ARENA_NEW(&archive->arena, DemoObject, 1);
    *object = (DemoObject){archive, container, ref, .name = arena_text(&archive->arena, name ? name : "")};
    ARRAY_PUSH(&archive->objects, object);
    return object;
}

void demo_reference(DemoObject *object, QdRef ref) {
    ARRAY_PUSH(&object->references, ref);
}

Buffer *demo_chunk(DemoObject *object, const char *tag, uint32_t version) {
    Chunk *chunk = ARENA_NEW(&object->archive->arena, Chunk, 1);
    *chunk = (Chunk){.tag = tag, .version = version};
    ARRAY_PUSH(&object->chunks, chunk);
    return &chunk->body;
}

void demo_part(DemoObject *object, Bytes bytes) {
    ARRAY_PUSH(&object->parts, (Bytes){arena_copy(&object->archive->arena, bytes.data, bytes.size), bytes.size});
}

void demo_put_ref(Buffer *body, QdRef ref) {
    buffer_u32be(body, ref.type);
    buffer_u32be(body, ref.id);
}

void demo_put_text(Buffer *body, const char *text) {
    qd_put_sized(body, true, utf8_bytes(text));
}

static void put_chunk(Buffer *out, const char *tag, uint32_t version, Bytes body, bool with_size) {
    buffer_text(out, tag);
    buffer_u32be(out, version);
    if (with_size)
        buffer_u32be(out, (int64_t)body.size);
    buffer_append(out, body.data, body.size);
}

static void put_references(Buffer *out, const DemoObject *object, bool with_size) {
    Buffer body = {0};
    buffer_u32be(&body, (int64_t)object->references.count);
    ARRAY_EACH (const QdRef, ref, &object->references) {
        demo_put_ref(&body, *ref);
        buffer_u8(&body, 1);
        buffer_u64be(&body, 0);
    }
    put_chunk(out, "COM_CONT", REFERENCES_VERSION, buffer_bytes(&body), with_size);
    put_chunk(out, "LOADCONT", LOADCONT_VERSION, (Bytes){0}, with_size);
    buffer_free(&body);
}

static void put_object(Buffer *out, const DemoObject *object) {
    bool stands_alone = object->container == 0;
    if (!stands_alone)
        buffer_u32be(out, (int64_t)object->chunks.count + (object->references.count ? 2 : 0));
    if (object->references.count)
        put_references(out, object, stands_alone);
    for (size_t i = 0; i < object->chunks.count; i++) {
        const Chunk *chunk = object->chunks.items[i];
        put_chunk(out, chunk->tag, chunk->version, buffer_bytes(&chunk->body), stands_alone);
    }
}

/* The parts are one group. A group of one has a spare byte. */
static void put_parts(Buffer *frames, Buffer *tail, const DemoObject *object) {
    buffer_u8(frames, 1);
    buffer_u32be(frames, (int64_t)object->parts.count);
    buffer_u32be(frames, 1);
    ARRAY_EACH (const Bytes, part, &object->parts)
        buffer_u32be(frames, (int64_t)part->size);
    buffer_u8(frames, 1);
    ARRAY_EACH (const Bytes, part, &object->parts) {
        size_t offset = tail->size;
        qd_segs_pack(tail, *part, true);
        buffer_u32be(frames, (int64_t)(tail->size - offset));
        buffer_u32be(frames, (int64_t)part->size);
        buffer_u32be(frames, (int64_t)offset);
    }
    if (object->parts.count == 1)
        buffer_u8(frames, 0);
}

static void put_frame(Buffer *frames, Buffer *tail, const DemoObject *object) {
    static const uint8_t no_parts[] = {0, 0, 0, 0, 1, 0};
    Buffer body = {0};
    put_object(&body, object);
    buffer_u32be(frames, (int64_t)body.size);
    if (object->parts.count)
        put_parts(frames, tail, object);
    else
        buffer_append(frames, no_parts, sizeof no_parts);
    buffer_append(frames, body.data, body.size);
    buffer_free(&body);
}

static size_t begin_entry(DemoArchive *archive) {
    buffer_align(&archive->volume, QD_ENTRY_ALIGNMENT);
    return archive->volume.size;
}

static void end_entry(DemoArchive *archive, QdRef ref, size_t offset, size_t tail) {
    QdIndexRow row = {ref, (uint32_t)offset, (uint32_t)(archive->volume.size - offset), .tail = (uint32_t)tail};
    ARRAY_PUSH(&archive->index.rows, row);
}

/* Streamed entries are not wrapped. */
static void add_entry(DemoArchive *archive, const DemoObject *object) {
    size_t offset = begin_entry(archive);
    if (object->chunks.count == 0 || strcmp(object->chunks.items[0]->tag, "PARTITIO") != 0)
        buffer_append(&archive->volume, "QZIP", QD_QZIP_PREFIX_SIZE);
    put_object(&archive->volume, object);
    end_entry(archive, object->ref, offset, 0);
}

static void put_container(Buffer *plain, Buffer *tail, const DemoArchive *archive, uint32_t id) {
    Buffer list = {0};
    Buffer frames = {0};
    uint32_t count = 0;
    buffer_u32be(&list, 0);
    for (size_t i = 0; i < archive->objects.count; i++) {
        const DemoObject *object = archive->objects.items[i];
        if (object->container != id)
            continue;
        store_u32be(list.data, ++count);
        demo_put_ref(&list, object->ref);
        if (object->ref.type == QD_TYPE_SPEECH)
            buffer_u8(&list, ENGLISH);
        put_frame(&frames, tail, object);
    }
    put_chunk(plain, "DC_INFO ", LIST_VERSION, buffer_bytes(&list), true);
    put_chunk(plain, "DC_DATA ", FRAMES_VERSION, (Bytes){0}, false);
    buffer_u32be(plain, (int64_t)(frames.size + tail->size));
    buffer_append(plain, frames.data, frames.size);
    buffer_free(&list);
    buffer_free(&frames);
}

static void add_container(DemoArchive *archive, uint32_t id) {
    QdRef ref = {QD_TYPE_DATA_CONTAINER, id};
    ARRAY_EACH (const QdIndexRow, row, &archive->index.rows)
        if (qd_ref_same(row->ref, ref))
            return;
    Buffer plain = {0};
    Buffer tail = {0};
    put_container(&plain, &tail, archive, id);
    size_t offset = begin_entry(archive);
    qd_segs_pack(&archive->volume, buffer_bytes(&plain), true);
    buffer_append(&archive->volume, tail.data, tail.size);
    end_entry(archive, ref, offset, tail.size);
    buffer_free(&plain);
    buffer_free(&tail);
}

static void put_names(Buffer *out, const DemoArchive *archive) {
    enum { AFTER_NAME = 24 };
    buffer_text(out, QD_IDX_MAGIC);
    buffer_u32be(out, QD_INDEX_HEAVY_RAIN);
    buffer_u32be(out, (int64_t)archive->objects.count);
    for (size_t i = 0; i < archive->objects.count; i++) {
        const DemoObject *object = archive->objects.items[i];
        buffer_u32be(out, object->ref.type);
        buffer_u32be(out, 1);
        buffer_u32be(out, object->ref.id);
        demo_put_text(out, object->name);
        buffer_extend(out, AFTER_NAME);
    }
}

static void add_file(Package *package, const char *stem, const char *extension, Buffer *bytes) {
    char *path = memory_format("%s.%s", stem, extension);
    package_add(package, path, buffer_bytes(bytes));
    free(path);
    buffer_free(bytes);
}

static void free_object(DemoObject *object) {
    for (size_t i = 0; i < object->chunks.count; i++)
        buffer_free(&object->chunks.items[i]->body);
    ARRAY_FREE(&object->references);
    ARRAY_FREE(&object->chunks);
    ARRAY_FREE(&object->parts);
}

void demo_archive_finish(DemoArchive *archive, DemoSet *out) {
    buffer_text(&archive->volume, QD_IDX_MAGIC);
    buffer_u32be(&archive->volume, QD_INDEX_HEAVY_RAIN);
    for (size_t i = 0; i < archive->objects.count; i++) {
        const DemoObject *object = archive->objects.items[i];
        if (object->container)
            add_container(archive, object->container);
        else
            add_entry(archive, object);
    }
    qd_index_sort(&archive->index);
    *out = (DemoSet){.volume = archive->volume};
    qd_index_write_idx(&archive->index, &out->idx);
    qd_index_write_idm(&archive->index, &out->idm);
    put_names(&out->names, archive);

    for (size_t i = 0; i < archive->objects.count; i++)
        free_object(archive->objects.items[i]);
    ARRAY_FREE(&archive->objects);
    ARRAY_FREE(&archive->index.rows);
    arena_free(&archive->arena);
    free(archive);
}

void demo_set_free(DemoSet *set) {
    buffer_free(&set->idx);
    buffer_free(&set->idm);
    buffer_free(&set->names);
    buffer_free(&set->volume);
}

void demo_archive_close(DemoArchive *archive, Package *package, const char *stem) {
    DemoSet set;
    demo_archive_finish(archive, &set);
    add_file(package, stem, "idx", &set.idx);
    add_file(package, stem, "idm", &set.idm);
    add_file(package, stem, "pdbg", &set.names);
    add_file(package, stem, "dat", &set.volume);
}
