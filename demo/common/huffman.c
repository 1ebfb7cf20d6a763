#include "huffman.h"

Huffman huffman_new(size_t symbol_count) {
    return (Huffman){symbol_count, NEW_ARRAY(HuffmanCode, symbol_count), {0}};
}

void huffman_free(Huffman *huffman) {
    free(huffman->codes);
    ARRAY_FREE(&huffman->nodes);
}

static int compare_leaves(const void *left, const void *right) {
    const HuffmanNode *a = left;
    const HuffmanNode *b = right;
    if (a->weight != b->weight)
        return a->weight < b->weight ? -1 : 1;
    return a->symbol < b->symbol ? -1 : 1;
}

static void assign_codes(Huffman *huffman, const HuffmanNode *node, uint64_t bits, uint32_t length) {
    if (node->children[0] < 0) {
        huffman->codes[node->symbol].bits = bits;
        huffman->codes[node->symbol].length = length;
        return;
    }
    for (uint64_t side = 0; side < 2; side++)
        assign_codes(huffman, &huffman->nodes.items[node->children[side]], bits | side << length, length + 1);
}

/* The sorted leaves are one queue and the branches another, since each new branch is heavier than the last. */
void huffman_build(Huffman *huffman) {
    for (uint32_t symbol = 0; symbol < huffman->symbol_count; symbol++)
        if (huffman->codes[symbol].count)
            ARRAY_PUSH(&huffman->nodes, (HuffmanNode){huffman->codes[symbol].count, symbol, {-1, -1}});
    size_t leaves = huffman->nodes.count;
    if (leaves == 0)
        return;
    qsort(huffman->nodes.items, leaves, sizeof(HuffmanNode), compare_leaves);
    for (size_t leaf = 0, branch = leaves; huffman->nodes.count < 2 * leaves - 1;) {
        const HuffmanNode *nodes = huffman->nodes.items;
        HuffmanNode joined = {0};
        for (int side = 0; side < 2; side++) {
            bool takes_leaf =
                leaf < leaves && (branch == huffman->nodes.count || nodes[leaf].weight <= nodes[branch].weight);
            size_t lightest = takes_leaf ? leaf++ : branch++;
            joined.children[side] = (int)lightest;
            joined.weight += nodes[lightest].weight;
        }
        ARRAY_PUSH(&huffman->nodes, joined);
    }
    assign_codes(huffman, &huffman->nodes.items[huffman->nodes.count - 1], 0, 0);
}

void huffman_write(const Huffman *huffman, BitWriter *bits, uint32_t symbol) {
    const HuffmanCode *code = &huffman->codes[symbol];
    for (uint32_t done = 0; done < code->length; done += 32)
        bits_write(bits, (uint32_t)(code->bits >> done), MIN(code->length - done, 32));
}

void huffman_write_shape(const Huffman *huffman, BitWriter *bits,
                         void (*write_leaf)(const void *context, BitWriter *bits, uint32_t symbol),
                         const void *context) {
    ARRAY(int) waiting = {0};
    ARRAY_PUSH(&waiting, (int)huffman->nodes.count - 1);
    while (waiting.count > 0) {
        const HuffmanNode *node = &huffman->nodes.items[waiting.items[--waiting.count]];
        bits_write(bits, node->children[0] >= 0, 1);
        if (node->children[0] < 0) {
            write_leaf(context, bits, node->symbol);
            continue;
        }
        ARRAY_PUSH(&waiting, node->children[1]);
        ARRAY_PUSH(&waiting, node->children[0]);
    }
    bits_write(bits, 0, 1);
    ARRAY_FREE(&waiting);
}

static void write_byte(const void *context, BitWriter *bits, uint32_t symbol) {
    (void)context;
    bits_write(bits, symbol, 8);
}

void huffman_write_byte_tree(const Huffman *huffman, BitWriter *bits) {
    bits_write(bits, huffman->nodes.count > 0, 1);
    if (huffman->nodes.count > 0)
        huffman_write_shape(huffman, bits, write_byte, NULL);
}
