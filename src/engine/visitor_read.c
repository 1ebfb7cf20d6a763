#include "engine/visitor_state.h"

#include <string.h>

/* Allowances for each byte of the save, and beyond them. */
enum { ITEMS_A_BYTE = 2, STEPS_A_BYTE = 256, SPARE = 1 << 17 };

typedef struct {
    const char *name;
    bool is_block;
    int64_t number;
    Reader block;
} Record;

uint64_t visitor_take_varint(Reader *r) {
    uint64_t value = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        uint8_t byte = reader_u8(r);
        value |= (uint64_t)(byte & 0x7F) << shift;
        if (byte < 0x80)
            return value;
    }
    reader_fail(r, "a number does not end");
    return 0;
}

static void read_names(Visitor *v, Reader *r) {
    uint64_t count = visitor_take_varint(r);
    for (uint64_t i = 0; i < count && reader_has(r, count - i, 1); i++) {
        const uint8_t *name = r->data + r->pos;
        const uint8_t *end = memchr(name, 0, reader_left(r));
        if (reader_take(r, end ? (size_t)(end - name) + 1 : reader_left(r) + 1))
            ARRAY_PUSH(&v->names, (const char *)name);
    }
}

Visitor *visitor_open_load(Bytes fields, const char *file, Fault *fault) {
    Visitor *v = NEW(Visitor);
    VisitorInput *input = &v->input;
    v->mode = VISITOR_LOAD;
    input->reader = reader_over(fields, file, fault);
    input->items_left = (uint64_t)fields.size * ITEMS_A_BYTE + SPARE;
    input->steps_left = (uint64_t)fields.size * STEPS_A_BYTE + SPARE;
    read_names(v, &input->reader);
    ARRAY_PUSH(&input->groups, (VisitorGroup){input->reader.pos, fields.size, input->reader.pos});
    return v;
}

static bool read_record(Visitor *v, Reader *r, Record *out) {
    uint64_t key = visitor_take_varint(r);
    if (key / 2 >= v->names.count)
        return reader_fail(r, "a field has no name");
    if (v->input.steps_left-- == 0)
        return reader_fail(r, "the fields are out of order");
    out->name = v->names.items[key / 2];
    out->is_block = key & 1;
    if (out->is_block)
        out->block = reader_part(r, reader_u32le(r));
    else
        out->number = unzigzag(visitor_take_varint(r));
    return reader_ok(r);
}

static bool find_between(Visitor *v, size_t from, size_t to, const char *name, Record *out) {
    Reader r = v->input.reader;
    r.pos = from;
    r.size = to;
    while (reader_left(&r) > 0 && read_record(v, &r, out))
        if (strcmp(out->name, name) == 0) {
            v->input.groups.items[v->input.groups.count - 1].next = r.pos;
            return true;
        }
    return false;
}

/* Fields are nearly always asked for in the order they were saved, so the search starts after the last one found. */
static bool find(Visitor *v, const char *name, bool block, Record *out) {
    VisitorGroup group = v->input.groups.items[v->input.groups.count - 1];
    if (!visit_ok(v) ||
        !(find_between(v, group.next, group.end, name, out) || find_between(v, group.start, group.next, name, out)))
        return false;
    return out->is_block == block || fault_in(v->input.reader.fault, v->input.reader.file,
                                              "damaged save: the field \"%s\" is of the wrong sort", name);
}

bool visitor_find_number(Visitor *v, const char *name, int64_t *out) {
    Record record = {0};
    if (!find(v, name, false, &record))
        return false;
    *out = record.number;
    return true;
}

bool visitor_find_block(Visitor *v, const char *name, Reader *out) {
    Record record = {0};
    if (!find(v, name, true, &record))
        return false;
    *out = record.block;
    return true;
}
