/* Smacker's prefix codes, turned into look-up tables. The next few bits of the stream pick an entry, which is either a
 * leaf or, for the rare long code, a link to a further table. */
#pragma once
#include "base/array.h"
#include "base/bits.h"

/* A leaf: bits 0-5 hold the code's length, 8-15 how far to shift the cache for the word it stands for (see picture.c),
 * and 16-31 the value. A link: bits 0-5 hold the width of the further table, and 8-31 where it starts. */
enum {
    CODE_LENGTH = 0x3F,
    CODE_IS_LINK = 0x80,
    CODE_LINK_SHIFT = 8,
    CODE_SLOT_SHIFT = 8,
    CODE_VALUE_SHIFT = 16,
    CODE_NO_SLOT = 48,
};

/* Four codes of this length can be read between two refills. */
enum { TREE_ROOT_BITS = 14 };

/* Starts zeroed, and may be read again and again. */
typedef struct {
    ARRAY(uint32_t) entries;
    unsigned root_bits;
} SmackerTree;

/* False if the tree has more leaves than there are values. The caller checks the stream for an overrun. */
bool smacker_read_byte_tree(SmackerTree *tree, BitReader *bits);
bool smacker_read_word_tree(SmackerTree *tree, BitReader *bits);
void smacker_tree_free(SmackerTree *tree);

/* A tree and a stream in forms that a loop can keep in registers. */
typedef struct {
    const uint32_t *entries;
    uint32_t mask;
} CodeTable;

typedef struct {
    BitReader bits;
    uint64_t window; /* the bits from bits.position on */
} CodeReader;

static inline CodeTable code_table(const SmackerTree *tree) {
    return (CodeTable){tree->entries.items, (1U << tree->root_bits) - 1};
}

static ALWAYS_INLINE void code_refill(CodeReader *reader) {
    reader->window = bits_window(&reader->bits);
}

static ALWAYS_INLINE void code_skip(CodeReader *reader, unsigned count) {
    reader->window >>= count;
    reader->bits.position += count;
}

/* Gives a leaf's entry. */
static ALWAYS_INLINE uint32_t code_read(CodeReader *reader, CodeTable table) {
    uint32_t entry = table.entries[reader->window & table.mask];
    if (__builtin_expect(entry & CODE_IS_LINK, 0)) {
        unsigned width = TREE_ROOT_BITS;
        do {
            reader->bits.position += width;
            code_refill(reader);
            width = entry & CODE_LENGTH;
            entry = table.entries[(entry >> CODE_LINK_SHIFT) + (reader->window & ((1U << width) - 1))];
        } while (entry & CODE_IS_LINK);
    }
    code_skip(reader, entry & CODE_LENGTH);
    return entry;
}
