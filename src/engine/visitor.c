/* Each sort of field, in each of the three modes. */
#include "engine/visitor_state.h"

#include "base/hash.h"

#include <string.h>

Visitor *visitor_open_hash(void) {
    return NEW(Visitor);
}

Visitor *visitor_open_save(void) {
    Visitor *v = NEW(Visitor);
    v->mode = VISITOR_SAVE;
    return v;
}

uint64_t visitor_hash(const Visitor *v) {
    return v->hash;
}

void visitor_close(Visitor *v) {
    if (!v)
        return;
    ARRAY_FREE(&v->names);
    ARRAY_FREE(&v->name_slots);
    ARRAY_FREE(&v->open_blocks);
    ARRAY_FREE(&v->input.groups);
    buffer_free(&v->records);
    free(v);
}

bool visit_is_loading(const Visitor *v) {
    return v->mode == VISITOR_LOAD;
}

bool visit_is_hashing(const Visitor *v) {
    return v->mode == VISITOR_HASH;
}

bool visit_ok(const Visitor *v) {
    return v->mode != VISITOR_LOAD || reader_ok(&v->input.reader);
}

bool visit_require(Visitor *v, bool condition, const char *what) {
    if (!condition && v->mode == VISITOR_LOAD)
        fault_in(v->input.reader.fault, v->input.reader.file, "damaged save: %s", what);
    return visit_ok(v);
}

static bool refuse_field(Visitor *v, const char *name) {
    return fault_in(v->input.reader.fault, v->input.reader.file, "damaged save: the field \"%s\" is out of range",
                    name);
}

bool visit_enter(Visitor *v, const char *name) {
    if (v->mode == VISITOR_SAVE)
        visitor_open_block(v, name);
    if (v->mode != VISITOR_LOAD)
        return true;
    Reader block = {0};
    bool found = visitor_find_block(v, name, &block);
    size_t start = (size_t)block.origin;
    ARRAY_PUSH(&v->input.groups, (VisitorGroup){start, start + block.size, start});
    return found;
}

void visit_leave(Visitor *v) {
    if (v->mode == VISITOR_SAVE)
        visitor_close_block(v);
    else if (v->mode == VISITOR_LOAD)
        v->input.groups.count--;
}

typedef union {
    uint8_t u8;
    uint16_t u16;
    uint32_t u32;
    int64_t i64;
} AnyNumber;

static int64_t read_number(const void *number, size_t size, NumberSort sort) {
    AnyNumber any = {0};
    bool is_signed = sort == NUMBER_SIGNED;
    switch (size) {
    case 1: memcpy(&any, number, 1); return is_signed ? (int8_t)any.u8 : any.u8;
    case 2: memcpy(&any, number, 2); return is_signed ? (int16_t)any.u16 : any.u16;
    case 4: memcpy(&any, number, 4); return is_signed ? (int32_t)any.u32 : (int64_t)any.u32;
    default: memcpy(&any, number, 8); return any.i64;
    }
}

/* False, with nothing written, if the value does not fit. */
static bool write_number(void *number, size_t size, NumberSort sort, int64_t value) {
    AnyNumber any = {0};
    switch (size) {
    case 1: any.u8 = (uint8_t)value; break;
    case 2: any.u16 = (uint16_t)value; break;
    case 4: any.u32 = (uint32_t)value; break;
    default: any.i64 = value;
    }
    if (read_number(&any, size, sort) != value || (sort == NUMBER_BOOL && value > 1))
        return false;
    memcpy(number, &any, size);
    return true;
}

void visit_number(Visitor *v, const char *name, void *number, size_t size, NumberSort sort) {
    int64_t value = 0;
    if (v->mode == VISITOR_HASH)
        v->hash = hash_add(v->hash, (uint64_t)read_number(number, size, sort));
    else if (v->mode == VISITOR_SAVE)
        visitor_put_number(v, name, read_number(number, size, sort));
    else if (visitor_find_number(v, name, &value) && !write_number(number, size, sort, value))
        refuse_field(v, name);
}

static void load_numbers(Visitor *v, const char *name, uint8_t *numbers, size_t count, size_t size, NumberSort sort) {
    Reader block = {0};
    if (!visitor_find_block(v, name, &block))
        return;
    for (size_t i = 0; reader_left(&block) > 0 && reader_ok(&block); i++)
        if (i == count || !write_number(numbers + i * size, size, sort, unzigzag(visitor_take_varint(&block))))
            refuse_field(v, name);
}

void visit_numbers(Visitor *v, const char *name, void *numbers, size_t count, size_t size, NumberSort sort) {
    if (v->mode == VISITOR_LOAD) {
        load_numbers(v, name, numbers, count, size, sort);
        return;
    }
    visit_enter(v, name);
    for (size_t i = 0; i < count; i++) {
        int64_t value = read_number((const uint8_t *)numbers + i * size, size, sort);
        if (v->mode == VISITOR_HASH)
            v->hash = hash_add(v->hash, (uint64_t)value);
        else
            visitor_put_varint(&v->records, zigzag(value));
    }
    visit_leave(v);
}

size_t visit_count(Visitor *v, const char *name, size_t count, size_t limit) {
    uint64_t value = count;
    VISIT_VALUE(v, name, value);
    if (v->mode != VISITOR_LOAD)
        return count;
    if (value > limit || value > v->input.items_left)
        refuse_field(v, name);
    if (!visit_ok(v))
        return 0;
    v->input.items_left -= value;
    return (size_t)value;
}

/* Hashes or saves `bytes`. When loading it points them into the save, and returns whether the save has them. */
static bool visit_bytes(Visitor *v, const char *name, Bytes *bytes) {
    Reader block = {0};
    if (v->mode == VISITOR_HASH) {
        v->hash = hash_bytes(v->hash, bytes->data, bytes->size);
    } else if (v->mode == VISITOR_SAVE) {
        visitor_open_block(v, name);
        buffer_append(&v->records, bytes->data, bytes->size);
        visitor_close_block(v);
    } else if (visitor_find_block(v, name, &block)) {
        *bytes = (Bytes){block.data, block.size};
        return true;
    }
    return false;
}

void visit_text(Visitor *v, const char *name, char *text, size_t capacity) {
    Bytes bytes = {(const uint8_t *)text, visit_is_loading(v) ? 0 : strlen(text)};
    if (!visit_bytes(v, name, &bytes) || (bytes.size >= capacity && !refuse_field(v, name)))
        return;
    memcpy(text, bytes.data, bytes.size);
    text[bytes.size] = '\0';
}

/* The closing zero is stored, which tells an empty string from none. */
void visit_string(Visitor *v, const char *name, char **text) {
    Bytes bytes = {(const uint8_t *)*text, *text ? strlen(*text) + 1 : 0};
    if (!visit_bytes(v, name, &bytes) || (bytes.size > 0 && bytes.data[bytes.size - 1] != 0 && !refuse_field(v, name)))
        return;
    free(*text);
    *text = bytes.size ? memory_copy(bytes.data, bytes.size) : NULL;
}

void visit_buffer(Visitor *v, const char *name, Buffer *buffer) {
    Bytes bytes = buffer_bytes(buffer);
    if (!visit_bytes(v, name, &bytes))
        return;
    buffer_truncate(buffer, 0);
    buffer_append(buffer, bytes.data, bytes.size);
}
