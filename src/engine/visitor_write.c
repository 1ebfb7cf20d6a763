#include "engine/visitor_state.h"

#include "base/endian.h"
#include "base/hash.h"

#include <string.h>

void visitor_put_varint(Buffer *out, uint64_t value) {
    for (; value >= 0x80; value >>= 7)
        buffer_u8(out, (uint8_t)value | 0x80);
    buffer_u8(out, (uint8_t)value);
}

static uint32_t *name_slot(Visitor *v, const char *name) {
    size_t mask = v->name_slots.count - 1;
    size_t at = (size_t)hash_bytes(0, name, strlen(name)) & mask;
    while (v->name_slots.items[at] && strcmp(v->names.items[v->name_slots.items[at] - 1], name) != 0)
        at = (at + 1) & mask;
    return &v->name_slots.items[at];
}

static void grow_name_slots(Visitor *v) {
    size_t count = MAX(v->name_slots.count * 2, 256);
    v->name_slots.count = 0;
    ARRAY_RESIZE(&v->name_slots, count);
    for (size_t i = 0; i < v->names.count; i++)
        *name_slot(v, v->names.items[i]) = (uint32_t)i + 1;
}

static void put_name(Visitor *v, const char *name, bool block) {
    if (v->names.count * 2 >= v->name_slots.count)
        grow_name_slots(v);
    uint32_t *slot = name_slot(v, name);
    if (!*slot) {
        ARRAY_PUSH(&v->names, name);
        *slot = (uint32_t)v->names.count;
    }
    visitor_put_varint(&v->records, (uint64_t)(*slot - 1) * 2 + block);
}

void visitor_put_number(Visitor *v, const char *name, int64_t value) {
    put_name(v, name, false);
    visitor_put_varint(&v->records, zigzag(value));
}

void visitor_open_block(Visitor *v, const char *name) {
    put_name(v, name, true);
    buffer_u32le(&v->records, 0);
    ARRAY_PUSH(&v->open_blocks, v->records.size);
}

void visitor_close_block(Visitor *v) {
    size_t start = v->open_blocks.items[--v->open_blocks.count];
    store_u32le(v->records.data + start - 4, (uint32_t)(v->records.size - start));
}

void visitor_write(const Visitor *v, Buffer *out) {
    visitor_put_varint(out, v->names.count);
    for (size_t i = 0; i < v->names.count; i++)
        buffer_append(out, v->names.items[i], strlen(v->names.items[i]) + 1);
    buffer_append(out, v->records.data, v->records.size);
}
