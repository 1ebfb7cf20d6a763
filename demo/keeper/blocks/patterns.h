/* Stone, wood and soil, as patterns that repeat every 32 pixels both ways. */
#pragma once
#include "common/image.h"

typedef enum {
    PATTERN_SOIL,
    PATTERN_GRAVEL,
    PATTERN_CRAG,
    PATTERN_COBBLES,
    PATTERN_BRICKS,
    PATTERN_BLOCKS,
    PATTERN_FLAGSTONE,
    PATTERN_TILES,
    PATTERN_DIAMONDS,
    PATTERN_PLANKS,
    PATTERN_STAVES,
    PATTERN_PLATE,
    PATTERN_GRATE,
    PATTERN_FLUTES,
    PATTERN_STRAW,
    PATTERN_WEAVE,
} Pattern;

typedef struct {
    Pattern pattern;
    uint32_t dark, light;
    int seed;
} Material;

/* Filled with the material in relief, lit from the top left. */
Image ember_swatch(Material material, int width, int height);
