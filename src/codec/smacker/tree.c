#include "codec/smacker/tree.h"

enum { LINKED_BITS = 8, BYTE_VALUES = 1 << 8, WORD_VALUES = 1 << 16, CACHE_SLOTS = 3, NO_NODE = -1 };

/* Nodes lie in the order in which they are stored, so a branch's 0-child is the next node. */
typedef struct {
    uint32_t content; /* a leaf's entry without its length, or where a branch's 1-child is */
    uint32_t height;  /* 0 for a leaf */
} TreeNode;

typedef ARRAY(TreeNode) TreeNodes;

/* How a word tree spells its leaves. */
typedef struct {
    CodeTable low, high;
    uint32_t markers[CACHE_SLOTS];
} Spelling;

static uint32_t value_leaf(uint32_t value) {
    return value << CODE_VALUE_SHIFT | CODE_NO_SLOT << CODE_SLOT_SHIFT;
}

static ALWAYS_INLINE uint32_t read_leaf(CodeReader *reader, const Spelling *spelling) {
    if (!spelling) {
        uint32_t byte = (uint8_t)reader->window;
        code_skip(reader, 8);
        return value_leaf(byte);
    }
    uint32_t value = code_read(reader, spelling->low) >> CODE_VALUE_SHIFT;
    value |= code_read(reader, spelling->high) >> CODE_VALUE_SHIFT << 8;
    for (uint32_t slot = 0; slot < CACHE_SLOTS; slot++)
        if (value == spelling->markers[slot])
            return slot * 16 << CODE_SLOT_SHIFT;
    return value_leaf(value);
}

/* Branches that still wait for their 1-child are chained through `content`, so a tree of any depth needs no stack. */
static bool read_nodes(BitReader *bits, const Spelling *spelling, TreeNodes *nodes) {
    size_t most_nodes = (spelling ? WORD_VALUES : BYTE_VALUES) * 2 - 1;
    nodes->items = memory_resize(NULL, most_nodes, sizeof *nodes->items);
    CodeReader reader = {*bits, 0};
    uint32_t waiting = (uint32_t)NO_NODE;
    for (uint32_t count = 0; count < most_nodes;) {
        code_refill(&reader);
        bool is_branch = reader.window & 1;
        code_skip(&reader, 1);
        if (is_branch) {
            nodes->items[count] = (TreeNode){waiting, 1};
            waiting = count++;
            continue;
        }
        nodes->items[count++] = (TreeNode){read_leaf(&reader, spelling), 0};
        if (waiting == (uint32_t)NO_NODE) {
            nodes->count = count;
            break;
        }
        TreeNode *parent = &nodes->items[waiting];
        waiting = parent->content;
        parent->content = count;
    }
    bits->position = reader.bits.position + 1; /* the closing bit */
    return nodes->count > 0;
}

static void measure_heights(TreeNodes *nodes) {
    for (size_t i = nodes->count; i-- > 0;) {
        TreeNode *node = &nodes->items[i];
        if (node->height)
            node->height = 1 + MAX(node[1].height, nodes->items[node->content].height);
    }
}

typedef struct {
    uint32_t node, start;
    unsigned width;
} Table;

typedef struct {
    SmackerTree *tree;
    const TreeNode *nodes;
    ARRAY(Table) tables;
} Builder;

static uint32_t add_table(Builder *builder, uint32_t node, unsigned widest) {
    Table table = {node, (uint32_t)builder->tree->entries.count, MIN(builder->nodes[node].height, widest)};
    ARRAY_PUSH(&builder->tables, table);
    builder->tree->entries.count += (size_t)1 << table.width;
    return table.start << CODE_LINK_SHIFT | CODE_IS_LINK | table.width;
}

/* Visits the nodes down to the table's width. A short code fills every entry whose index ends in it. */
static void fill_table(Builder *builder, Table table) {
    struct Place {
        uint32_t node, code, depth;
    } stack[TREE_ROOT_BITS + 1] = {{table.node, 0, 0}};
    uint32_t *entries = builder->tree->entries.items + table.start;
    for (size_t waiting = 1; waiting > 0;) {
        struct Place at = stack[--waiting];
        for (; builder->nodes[at.node].height && at.depth < table.width; at.node++, at.depth++)
            stack[waiting++] = (struct Place){builder->nodes[at.node].content, at.code | 1U << at.depth, at.depth + 1};
        const TreeNode *node = &builder->nodes[at.node];
        uint32_t entry = node->height ? add_table(builder, at.node, LINKED_BITS) : node->content | at.depth;
        for (uint32_t i = at.code; i < 1U << table.width; i += 1U << at.depth)
            entries[i] = entry;
    }
}

static void build_tables(SmackerTree *tree, const TreeNode *nodes) {
    Builder builder = {tree, nodes, {0}};
    tree->entries.count = 0;
    tree->root_bits = add_table(&builder, 0, TREE_ROOT_BITS) & CODE_LENGTH;
    for (size_t i = 0; i < builder.tables.count; i++) {
        if (tree->entries.count > tree->entries.capacity) {
            tree->entries.capacity = tree->entries.count;
            tree->entries.items = memory_resize(tree->entries.items, tree->entries.count, sizeof(uint32_t));
        }
        fill_table(&builder, builder.tables.items[i]);
    }
    ARRAY_FREE(&builder.tables);
}

static bool read_shape(SmackerTree *tree, BitReader *bits, const Spelling *spelling) {
    TreeNodes nodes = {0};
    bool fits = read_nodes(bits, spelling, &nodes);
    if (fits) {
        measure_heights(&nodes);
        build_tables(tree, nodes.items);
    }
    ARRAY_FREE(&nodes);
    return fits;
}

static bool make_absent(SmackerTree *tree) {
    build_tables(tree, &(TreeNode){value_leaf(0), 0});
    return true;
}

bool smacker_read_byte_tree(SmackerTree *tree, BitReader *bits) {
    return bits_read(bits, 1) ? read_shape(tree, bits, NULL) : make_absent(tree);
}

bool smacker_read_word_tree(SmackerTree *tree, BitReader *bits) {
    if (!bits_read(bits, 1))
        return make_absent(tree);
    SmackerTree low = {0};
    SmackerTree high = {0};
    bool fits = smacker_read_byte_tree(&low, bits) && smacker_read_byte_tree(&high, bits);
    if (fits) {
        Spelling spelling = {code_table(&low), code_table(&high), {0}};
        for (int slot = 0; slot < CACHE_SLOTS; slot++)
            spelling.markers[slot] = bits_read(bits, 16);
        fits = read_shape(tree, bits, &spelling);
    }
    smacker_tree_free(&low);
    smacker_tree_free(&high);
    return fits;
}

void smacker_tree_free(SmackerTree *tree) {
    ARRAY_FREE(&tree->entries);
}
