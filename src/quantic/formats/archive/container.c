#include "quantic/formats/archive/container.h"

#include "quantic/formats/order.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { FRAMES_HEAVY_RAIN = 7, FRAMES_BEYOND = 20, FRAMES_DETROIT = 23 };
enum { LIST_WITH_LANGUAGES = 2, LIST_DETROIT = 3, REF_SIZE = 8, PART_ROW_SIZE = 12 };
/* No frame's header comes near this, even for the six faces of a cube map with every level a part. */
enum { LONGEST_FRAME_HEADER = 4096 };

static bool read_list_rows(Reader *r, QdContainer *container) {
    reader_skip(r, container->list_version == LIST_DETROIT ? 4 : 0);
    uint32_t count = reader_u32(r);
    reader_has(r, count, REF_SIZE);
    for (uint32_t i = 0; i < count && reader_ok(r); i++) {
        QdRef ref = qd_read_ref(r);
        reader_skip(r, container->list_version == LIST_WITH_LANGUAGES && ref.type == QD_TYPE_SPEECH);
        ARRAY_ADD(&container->members)->ref = ref;
    }
    return reader_ok(r);
}

static bool expect_chunk(Source *source, uint64_t offset, const char *tag, QdChunkHeader *header, Fault *fault) {
    uint8_t bytes[QD_CHUNK_HEADER_SIZE];
    if (!source_read(source, offset, bytes, sizeof bytes, fault))
        return false;
    if (!qd_chunk_header_parse(bytes, offset == 0, header) || strcmp(header->tag, tag) != 0)
        return fault_at(fault, source->name, offset, "a container must have a %.7s chunk here", tag);
    return true;
}

static void stop_at_unknown(QdContainer *container, size_t readable, const char *what, uint32_t version) {
    snprintf(container->unknown, sizeof container->unknown, "%s version %" PRIu32, what, version);
    container->members.count = readable;
}

bool qd_container_read_list(Source *source, QdContainer *out, Fault *fault) {
    QdChunkHeader header = {0};
    if (!expect_chunk(source, 0, "DC_INFO ", &header, fault))
        return false;
    out->big_endian = header.big_endian;
    out->list_version = header.version;
    out->frames_at = QD_CHUNK_HEADER_SIZE + (uint64_t)header.size;
    if (header.version < 1 || header.version > LIST_DETROIT) {
        stop_at_unknown(out, 0, "DC_INFO", header.version);
        return true;
    }
    Arena arena = {0};
    Bytes body;
    if (source_load(source, QD_CHUNK_HEADER_SIZE, header.size, &arena, &body, fault)) {
        Reader r = reader_over(body, source->name, fault);
        r.origin = QD_CHUNK_HEADER_SIZE;
        r.big_endian = out->big_endian;
        read_list_rows(&r, out);
    }
    arena_free(&arena);
    return !fault->failed;
}

static void read_part_row(Reader *r, QdContainer *container) {
    QdPart *part = ARRAY_ADD(&container->parts);
    part->stored_size = reader_u32(r);
    part->size = reader_u32(r);
    part->offset = reader_u32(r);
}

/* A frame with one part to a group has one more byte, before its rows or after them. A row repeats the size that the
 * frame has already given, and that shows which. */
static bool spare_byte_comes_first(const Reader *r, const uint8_t *first_size) {
    return !first_size || reader_left(r) < PART_ROW_SIZE || memcmp(r->data + r->pos + 4, first_size, 4) != 0;
}

static void read_heavy_rain_frame(Reader *r, QdContainer *container) {
    bool has_parts = reader_u8(r) == 1;
    uint32_t per_group = reader_u32(r);
    uint64_t count = has_parts ? (uint64_t)reader_u32(r) * MAX(per_group, 1) : 0;
    if (!reader_has(r, count, 4))
        return;
    const uint8_t *sizes = count ? reader_take(r, (size_t)count * 4) : NULL;
    if (reader_u8(r) != 1)
        return;
    bool spare_first = per_group < 2 && spare_byte_comes_first(r, sizes);
    reader_skip(r, spare_first);
    for (uint64_t i = 0; i < count && reader_ok(r); i++)
        read_part_row(r, container);
    reader_skip(r, per_group < 2 && !spare_first);
}

static void read_detroit_frame(Reader *r, QdContainer *container) {
    enum { BEFORE_PART = 18, AFTER_PART = 4, GROUP_SIZE = 24 };
    bool has_bulk = reader_u8(r) == 1;
    uint32_t groups = reader_u32(r);
    reader_skip(r, 4);
    if (!has_bulk)
        return;
    reader_skip(r, 4);
    if (reader_u8(r) == 1) {
        reader_skip(r, 4 + PART_ROW_SIZE * (size_t)MAX(groups, 1));
    } else if (groups > 1) {
        reader_skip(r, GROUP_SIZE * (size_t)groups);
    } else {
        reader_skip(r, BEFORE_PART);
        read_part_row(r, container);
        reader_skip(r, AFTER_PART);
    }
}

/* Only Beyond's plain frames are known, so this says whether an object does start where one should. */
static bool read_beyond_frame(Reader *r, QdRef ref) {
    enum { PLAIN_SIZE = 10, MOST_CHUNKS = 64 };
    reader_skip(r, ref.type == QD_TYPE_SPEECH || ref.type == QD_TYPE_SPEECH_OFFSETS ? PLAIN_SIZE + 1 : PLAIN_SIZE);
    Reader object = *r;
    uint32_t chunks = reader_u32(&object);
    if (chunks == 0)
        return qd_load_u32(r->data, r->big_endian) == sizeof chunks;
    const uint8_t *tag = reader_take(&object, QD_TAG_SIZE);
    return tag && chunks <= MOST_CHUNKS && qd_is_tag(tag);
}

/* False where the frame's layout is not known, or on a fault. */
static bool read_frame(Source *source, QdContainer *container, QdMember *member, Fault *fault) {
    uint8_t header[LONGEST_FRAME_HEADER];
    size_t size = (size_t)MIN(sizeof header, source->size - member->frame_at);
    if (!source_read(source, member->frame_at, header, size, fault))
        return false;
    Reader r = reader_over((Bytes){header, size}, source->name, fault);
    r.origin = member->frame_at;
    r.big_endian = container->big_endian;
    member->size = reader_u32(&r);
    member->first_part = container->parts.count;
    if (container->frame_version == FRAMES_HEAVY_RAIN)
        read_heavy_rain_frame(&r, container);
    else if (container->frame_version == FRAMES_DETROIT)
        read_detroit_frame(&r, container);
    else if (!read_beyond_frame(&r, member->ref))
        return false;
    member->part_count = container->parts.count - member->first_part;
    member->object_at = member->frame_at + r.pos;
    if (member->object_at + member->size > source->size)
        return reader_fail(&r, "member %s runs past the end of its container", qd_ref_name(member->ref).text);
    return reader_ok(&r);
}

static bool read_frames(Source *source, QdContainer *container, Fault *fault) {
    QdChunkHeader header = {.big_endian = container->big_endian};
    if (!expect_chunk(source, container->frames_at, "DC_DATA ", &header, fault))
        return false;
    uint32_t version = container->frame_version = header.version;
    if (version != FRAMES_HEAVY_RAIN && version != FRAMES_BEYOND && version != FRAMES_DETROIT)
        stop_at_unknown(container, 0, "DC_DATA", version);
    uint64_t at = container->frames_at + QD_CHUNK_HEADER_SIZE;
    for (size_t i = 0; i < container->members.count; i++) {
        QdMember *member = &container->members.items[i];
        member->frame_at = at;
        if (!read_frame(source, container, member, fault))
            stop_at_unknown(container, i, "bulk frame of DC_DATA", version);
        at = member->object_at + member->size;
    }
    return !fault->failed;
}

bool qd_container_read(Source *source, QdContainer *out, Fault *fault) {
    if (!qd_container_read_list(source, out, fault) || (!out->unknown[0] && !read_frames(source, out, fault)))
        return false;
    for (uint32_t i = 0; i < out->members.count; i++)
        ARRAY_PUSH(&out->by_ref.rows, (QdIndexRow){.ref = out->members.items[i].ref, .offset = i});
    qd_index_sort(&out->by_ref);
    return true;
}

void qd_container_free(QdContainer *container) {
    source_release(container->tail);
    ARRAY_FREE(&container->members);
    ARRAY_FREE(&container->parts);
    ARRAY_FREE(&container->by_ref.rows);
}
