/* The inside of a Visitor, shared by its writing and reading halves.
 *
 * Fields are stored as a table of names and then records. A record starts with a varint of its name's index times two,
 * plus one if a block follows: a 32-bit length and that many bytes. Otherwise a zigzag varint follows. A block holds
 * more records (a group), varints (numbers) or plain bytes. */
#pragma once
#include "base/reader.h"
#include "engine/visitor.h"

typedef enum { VISITOR_HASH, VISITOR_SAVE, VISITOR_LOAD } VisitorMode;

/* Offsets of a group's records, and of the one after the last that was found. */
typedef struct {
    size_t start, end, next;
} VisitorGroup;

typedef struct {
    Reader reader;
    ARRAY(VisitorGroup) groups;
    /* What a damaged save may cost is bounded by its size. */
    uint64_t items_left, steps_left;
} VisitorInput;

struct Visitor {
    VisitorMode mode;
    uint64_t hash;
    ARRAY(const char *) names;
    ARRAY(uint32_t) name_slots; /* a hash table of indices into names, plus one */
    Buffer records;
    ARRAY(size_t) open_blocks;
    VisitorInput input;
};

void visitor_put_varint(Buffer *out, uint64_t value);
void visitor_put_number(Visitor *v, const char *name, int64_t value);
void visitor_open_block(Visitor *v, const char *name);
void visitor_close_block(Visitor *v);

uint64_t visitor_take_varint(Reader *r);
/* Each is false when the current group has no such field. */
bool visitor_find_number(Visitor *v, const char *name, int64_t *out);
bool visitor_find_block(Visitor *v, const char *name, Reader *out);

static inline uint64_t zigzag(int64_t value) {
    return (uint64_t)value << 1 ^ (value < 0 ? UINT64_MAX : 0);
}
static inline int64_t unzigzag(uint64_t code) {
    return (int64_t)(code >> 1 ^ (code & 1 ? UINT64_MAX : 0));
}
