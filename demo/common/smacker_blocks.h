/* Turns a picture into the symbols of Smacker's four trees. They become bits later, when every frame has been seen. */
#pragma once
#include "smacker_writer.h"

#include "base/array.h"

typedef enum { TREE_MAP, TREE_COLOUR, TREE_FULL, TREE_TYPE, TREE_COUNT, BARE_BIT = TREE_COUNT } SmackerTreeName;

/* A symbol is a word, or this plus the cache slot that holds it. */
enum { FIRST_SLOT_SYMBOL = 1 << 16, SMACKER_CACHE_SLOTS = 3 };

typedef struct {
    SmackerTreeName tree;
    uint32_t symbol;
} SmackerToken;

typedef ARRAY(SmackerToken) SmackerTokens;

void smacker_code_blocks(const SmackerPlan *plan, const uint8_t *before, const uint8_t *after, SmackerTokens *out);
