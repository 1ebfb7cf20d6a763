#include "asset/formats/zip_index.h"

#include "base/endian.h"
#include "base/reader.h"
#include "base/unicode.h"

#include <string.h>

enum {
    SIGNATURE_MEMBER = 0x02014B50,
    SIGNATURE_END = 0x06054B50,
    SIGNATURE_END_64 = 0x06064B50,
    SIGNATURE_LOCATOR_64 = 0x07064B50,
    END_SIZE = 22,
    END_64_SIZE = 56,
    LOCATOR_64_SIZE = 20,
    LONGEST_COMMENT = 0xFFFF,
    EXTRA_ZIP64 = 1,
};

typedef struct {
    uint64_t offset, size;
} Span;

static bool read_end_64(Source *zip, uint64_t at, Span *directory, Fault *fault) {
    uint8_t end[END_64_SIZE];
    if (!source_read(zip, at, end, sizeof end, fault))
        return false;
    if (load_u32le(end) != SIGNATURE_END_64)
        return fault_at(fault, zip->name, at, "the zip64 end record is not where its locator says");
    *directory = (Span){load_u64le(end + 48), load_u64le(end + 40)};
    return true;
}

/* The end record is followed only by a comment, so it is searched for backwards. */
static bool find_directory(Source *zip, Arena *scratch, Span *directory, Fault *fault) {
    uint64_t tail_size = MIN(zip->size, LOCATOR_64_SIZE + END_SIZE + LONGEST_COMMENT);
    Bytes tail;
    if (!source_load(zip, zip->size - tail_size, tail_size, scratch, &tail, fault))
        return false;
    for (size_t after = tail.size; after >= END_SIZE; after--) {
        const uint8_t *end = tail.data + after - END_SIZE;
        if (load_u32le(end) != SIGNATURE_END || load_u16le(end + 20) > tail.size - after)
            continue;
        if (after >= END_SIZE + LOCATOR_64_SIZE && load_u32le(end - LOCATOR_64_SIZE) == SIGNATURE_LOCATOR_64)
            return read_end_64(zip, load_u64le(end - LOCATOR_64_SIZE + 8), directory, fault);
        if (load_u16le(end + 4) != 0)
            return fault_in(fault, zip->name, "this is one part of a split zip archive; join the parts first");
        *directory = (Span){load_u32le(end + 16), load_u32le(end + 12)};
        return true;
    }
    return fault_at(fault, zip->name, zip->size, "the zip archive ends without its directory; it may be cut short");
}

/* A number that does not fit in 32 bits has them all set, and its value in the zip64 field. */
static void read_extra_fields(Reader *extra, ZipMember *member) {
    while (reader_left(extra) >= 4) {
        uint16_t tag = reader_u16le(extra);
        size_t size = reader_u16le(extra);
        Reader field = reader_part(extra, MIN(size, reader_left(extra)));
        uint64_t *numbers[] = {&member->size, &member->stored_size, &member->header_at};
        for (size_t i = 0; tag == EXTRA_ZIP64 && i < COUNT_OF(numbers); i++)
            if (*numbers[i] == UINT32_MAX)
                *numbers[i] = reader_u64le(&field);
        if (!reader_ok(extra))
            return;
    }
}

static void append_step(Buffer *path, Bytes step) {
    if (step.size == 2 && memcmp(step.data, "..", 2) == 0) {
        buffer_text(path, "__");
        return;
    }
    size_t start = path->size;
    if (utf8_valid(step))
        buffer_append(path, step.data, step.size);
    else
        unicode_from_code_page(path, step, CODE_PAGE_850);
    for (size_t i = start; i < path->size; i++)
        path->data[i] = path->data[i] ? path->data[i] : '_';
}

static void tidy_path(Bytes name, Buffer *path) {
    buffer_truncate(path, 0);
    for (size_t start = 0, end = 0; start < name.size; start = ++end) {
        while (end < name.size && name.data[end] != '/' && name.data[end] != '\\')
            end++;
        Bytes step = {name.data + start, end - start};
        if (step.size == 0 || (step.size == 1 && step.data[0] == '.'))
            continue;
        append_step(path, step);
        if (end < name.size)
            buffer_u8(path, '/');
    }
}

static bool read_member(Reader *r, ZipMember *member, Bytes *name) {
    if (reader_u32le(r) != SIGNATURE_MEMBER)
        return reader_fail(r, "the zip directory is damaged");
    reader_skip(r, 4); /* versions */
    member->flags = reader_u16le(r);
    member->method = reader_u16le(r);
    reader_skip(r, 4); /* time and date */
    member->crc = reader_u32le(r);
    member->stored_size = reader_u32le(r);
    member->size = reader_u32le(r);
    name->size = reader_u16le(r);
    size_t extra_size = reader_u16le(r);
    size_t comment_size = reader_u16le(r);
    reader_skip(r, 8); /* disk and attributes */
    member->header_at = reader_u32le(r);
    name->data = reader_take(r, name->size);
    Reader extra = reader_part(r, extra_size);
    read_extra_fields(&extra, member);
    reader_skip(r, comment_size);
    return reader_ok(r);
}

static bool read_members(Reader *r, Arena *arena, ZipIndex *out) {
    Buffer path = {0};
    ZipMember member = {0};
    Bytes name = {0};
    while (reader_left(r) > 0 && read_member(r, &member, &name)) {
        tidy_path(name, &path);
        member.path = arena_text(arena, buffer_string(&path));
        if (path.size > 0)
            ARRAY_PUSH(out, member);
    }
    buffer_free(&path);
    return reader_ok(r);
}

static int compare_members(const void *left, const void *right) {
    const ZipMember *a = left;
    const ZipMember *b = right;
    int order = strcmp(a->path, b->path);
    return order ? order : (a->header_at > b->header_at) - (a->header_at < b->header_at);
}

bool zip_read_index(Source *zip, Arena *arena, ZipIndex *out, Fault *fault) {
    Arena scratch = {0};
    Span span = {0};
    Bytes directory;
    if (find_directory(zip, &scratch, &span, fault) &&
        source_load(zip, span.offset, span.size, &scratch, &directory, fault)) {
        Reader r = reader_over(directory, zip->name, fault);
        r.origin = span.offset;
        if (read_members(&r, arena, out) && out->count > 1)
            qsort(out->items, out->count, sizeof *out->items, compare_members);
    }
    arena_free(&scratch);
    return !fault->failed;
}
