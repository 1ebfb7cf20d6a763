/* Prefix codes in Smacker's manner, where the tree's shape is stored and is itself the code. */
#pragma once
#include "base/array.h"
#include "base/bits.h"

typedef struct {
    uint64_t weight;
    uint32_t symbol;
    int children[2]; /* -1 in a leaf */
} HuffmanNode;

typedef struct {
    uint32_t count;
    uint32_t length;
    uint64_t bits; /* the first is lowest */
} HuffmanCode;

typedef struct {
    size_t symbol_count;
    HuffmanCode *codes;
    ARRAY(HuffmanNode) nodes; /* the root is last; none if nothing was counted */
} Huffman;

Huffman huffman_new(size_t symbol_count);
void huffman_free(Huffman *huffman);
/* Call it after counting, in codes[symbol].count, every symbol that will be written. */
void huffman_build(Huffman *huffman);

void huffman_write(const Huffman *huffman, BitWriter *bits, uint32_t symbol);
/* A 1 before each branch, and a 0 before each leaf, which write_leaf spells; then the closing bit. */
void huffman_write_shape(const Huffman *huffman, BitWriter *bits,
                         void (*write_leaf)(const void *context, BitWriter *bits, uint32_t symbol),
                         const void *context);
/* A whole byte tree, from its opening bit. */
void huffman_write_byte_tree(const Huffman *huffman, BitWriter *bits);
