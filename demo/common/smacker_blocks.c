#include "smacker_blocks.h"

#include <string.h>

enum { SIDE = 4, PIXELS = SIDE * SIDE, LONGEST_PLAIN_RUN = 59, SHORTEST_LONG_RUN = 128, LAST_RUN_CODE = 63 };

/* The first four are the low bits of a TYPE word. */
typedef enum { TWO_COLOUR, FULL, SKIP, SOLID, HALF, QUARTER } BlockKind;

typedef struct {
    BlockKind kind;
    uint8_t pixels[PIXELS];
} Block;

typedef struct {
    const SmackerPlan *plan;
    SmackerTokens *out;
    uint32_t caches[TREE_COUNT][SMACKER_CACHE_SLOTS];
} Coder;

static void put_word(Coder *coder, SmackerTreeName tree, uint32_t word) {
    uint32_t *cache = coder->caches[tree];
    uint32_t symbol = word;
    for (uint32_t slot = SMACKER_CACHE_SLOTS; slot-- > 0;)
        symbol = cache[slot] == word ? FIRST_SLOT_SYMBOL + slot : symbol;
    ARRAY_PUSH(coder->out, (SmackerToken){tree, symbol});
    if (word != cache[0]) {
        cache[2] = cache[1];
        cache[1] = cache[0];
        cache[0] = word;
    }
}

/* The first colour that is not the first pixel's, or that one. */
static uint8_t second_colour(const uint8_t *pixels) {
    for (int i = 1; i < PIXELS; i++)
        if (pixels[i] != pixels[0])
            return pixels[i];
    return pixels[0];
}

static BlockKind kind_of(const uint8_t *pixels, bool version_4) {
    uint8_t second = second_colour(pixels);
    bool has_two = true;
    bool rows_pair = version_4;
    bool columns_pair = true;
    for (int i = 0; i < PIXELS; i++) {
        has_two &= pixels[i] == pixels[0] || pixels[i] == second;
        rows_pair &= pixels[i] == pixels[i ^ SIDE];
        columns_pair &= pixels[i] == pixels[i ^ 1];
    }
    if (has_two)
        return second == pixels[0] ? SOLID : TWO_COLOUR;
    return !rows_pair ? FULL : columns_pair ? QUARTER : HALF;
}

static Block cut_block(const SmackerPlan *plan, const uint8_t *before, const uint8_t *after, size_t number) {
    size_t width = (size_t)plan->width;
    size_t at = number / (width / SIDE) * SIDE * width + number % (width / SIDE) * SIDE;
    Block block;
    bool is_unchanged = true;
    for (size_t y = 0; y < SIDE; y++, at += width) {
        memcpy(block.pixels + y * SIDE, after + at, SIDE);
        is_unchanged &= memcmp(before + at, after + at, SIDE) == 0;
    }
    block.kind = is_unchanged ? SKIP : kind_of(block.pixels, plan->version_4);
    return block;
}

static void put_two_colours(Coder *coder, const uint8_t *pixels) {
    uint32_t map = 0;
    for (int i = 0; i < PIXELS; i++)
        map |= (uint32_t)(pixels[i] != pixels[0]) << i;
    put_word(coder, TREE_COLOUR, (uint32_t)second_colour(pixels) << 8 | pixels[0]);
    put_word(coder, TREE_MAP, map);
}

static void put_block(Coder *coder, const Block *block) {
    if (block->kind == TWO_COLOUR)
        put_two_colours(coder, block->pixels);
    if (block->kind != FULL && block->kind != HALF && block->kind != QUARTER)
        return;
    for (size_t y = 0; y < SIDE; y += block->kind == FULL ? 1 : 2) {
        const uint8_t *row = block->pixels + y * SIDE;
        if (block->kind != QUARTER)
            put_word(coder, TREE_FULL, (uint32_t)row[3] << 8 | row[2]);
        put_word(coder, TREE_FULL, (uint32_t)row[block->kind == QUARTER ? 2 : 1] << 8 | row[0]);
    }
}

/* Returns how many of the blocks one run could take. */
static size_t put_run(Coder *coder, const Block *blocks, size_t count) {
    size_t length = MIN(count, LONGEST_PLAIN_RUN);
    uint32_t code = (uint32_t)length - 1;
    for (size_t longer = SHORTEST_LONG_RUN; longer <= count && code < LAST_RUN_CODE; longer *= 2, code++)
        length = longer;
    BlockKind kind = blocks->kind;
    uint32_t colour = kind == SOLID ? blocks->pixels[0] : 0;
    put_word(coder, TREE_TYPE, colour << 8 | code << 2 | (kind > SOLID ? FULL : kind));
    if (coder->plan->version_4 && (kind == FULL || kind > SOLID))
        ARRAY_PUSH(coder->out, (SmackerToken){BARE_BIT, kind == QUARTER});
    if (coder->plan->version_4 && (kind == FULL || kind == HALF))
        ARRAY_PUSH(coder->out, (SmackerToken){BARE_BIT, kind == HALF});
    for (size_t i = 0; i < length; i++)
        put_block(coder, &blocks[i]);
    return length;
}

static bool share_a_run(const Block *a, const Block *b) {
    return a->kind == b->kind && (a->kind != SOLID || a->pixels[0] == b->pixels[0]);
}

void smacker_code_blocks(const SmackerPlan *plan, const uint8_t *before, const uint8_t *after, SmackerTokens *out) {
    size_t count = (size_t)(plan->width / SIDE) * (size_t)(plan->height / SIDE);
    Block *blocks = NEW_ARRAY(Block, count);
    for (size_t i = 0; i < count; i++)
        blocks[i] = cut_block(plan, before, after, i);
    Coder coder = {plan, out, {{0}}};
    for (size_t first = 0, end = 0; first < count; first += put_run(&coder, blocks + first, end - first))
        while (end < count && share_a_run(&blocks[first], &blocks[end]))
            end++;
    free(blocks);
}
