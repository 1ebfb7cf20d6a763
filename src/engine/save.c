#include "engine/save.h"

#include "base/limits.h"
#include "base/reader.h"
#include "codec/deflate.h"
#include "engine/visitor.h"

static const char magic[] = "OLDHAUNT SAVE\r\n\x1A";
enum { MAGIC_SIZE = sizeof magic - 1, VERSION = 1, PACKING_LEVEL = 6, CRC_SIZE = 4 };

static void visit_header(Visitor *v, Save *save) {
    visit_text(v, "engine", save->engine, sizeof save->engine);
    visit_text(v, "label", save->label, sizeof save->label);
    VISIT(v, save, tick);
    visit_require(v, save->tick >= 0 && save->tick < INT64_MAX / 2, "its tick is out of range");
    visit_buffer(v, "thumbnail", &save->thumbnail);
}

bool save_recognise(Bytes file) {
    return bytes_start_with(file, magic);
}

void save_encode(Save *save, Buffer *out) {
    Buffer header = {0};
    Visitor *v = visitor_open_save();
    visit_header(v, save);
    visitor_write(v, &header);
    visitor_close(v);

    buffer_text(out, magic);
    buffer_u32le(out, VERSION);
    buffer_u32le(out, (int64_t)header.size);
    buffer_append(out, header.data, header.size);
    buffer_u32le(out, (int64_t)save->state.size);
    deflate_pack(out, buffer_bytes(&save->state), DEFLATE_RAW, PACKING_LEVEL);
    buffer_u32le(out, deflate_crc32(0, buffer_bytes(out)));
    buffer_free(&header);
}

static bool check_whole(Reader *r) {
    reader_skip(r, MAGIC_SIZE);
    uint32_t version = reader_u32le(r);
    if (!reader_has(r, 1, CRC_SIZE))
        return false;
    Reader end = *r;
    r->size -= CRC_SIZE;
    end.pos = r->size;
    if (deflate_crc32(0, (Bytes){r->data, r->size}) != reader_u32le(&end))
        return fault_at(r->fault, r->file, r->size, "damaged save: the checksum does not match");
    return version <= VERSION ||
           fault_in(r->fault, r->file, "was saved by a newer oldhaunt (format %u; this one reads up to %d)",
                    (unsigned)version, VERSION);
}

static bool read_state(Reader *r, Buffer *out) {
    uint32_t size = reader_u32le(r);
    Bytes packed = {r->data + r->pos, reader_left(r)};
    if (!reader_ok(r) || !limit_in_memory(size, r->file, r->fault) ||
        !limit_unpacked(size, packed.size, DEFLATE_BEST_RATIO, r->file, r->fault))
        return false;
    return deflate_unpack(packed, DEFLATE_RAW, buffer_extend(out, size), size) ||
           reader_fail(r, "damaged save: the state does not unpack");
}

bool save_decode(Bytes file, const char *name, bool with_state, Save *out, Fault *fault) {
    *out = (Save){0};
    if (!save_recognise(file))
        return fault_at(fault, name, 0, "is not a game saved by oldhaunt");
    Reader r = reader_over(file, name, fault);
    if (!check_whole(&r))
        return false;
    Reader header = reader_part(&r, reader_u32le(&r));
    Visitor *v = visitor_open_load((Bytes){header.data, header.size}, name, fault);
    visit_header(v, out);
    visitor_close(v);
    return reader_ok(&r) && (!with_state || read_state(&r, &out->state));
}

void save_free(Save *save) {
    buffer_free(&save->thumbnail);
    buffer_free(&save->state);
}
