/* DXT1, DXT3 and DXT5 blocks to RGBA. Five- and six-bit channels are widened by repeating their top bits, and mixes are
 * rounded down, so every CPU level gives the same bytes. Nothing is allocated and nothing can fail. */
#pragma once
#include "base/common.h"
#include "base/cpu.h"

typedef enum { DXT1, DXT3, DXT5, DXT_FORMAT_COUNT } DxtFormat;

const char *dxt_name(DxtFormat format);
size_t dxt_block_size(DxtFormat format);
/* The bytes of one mip level. */
size_t dxt_size(DxtFormat format, int width, int height);

static inline int dxt_level_side(int side, int level) {
    return MAX(side >> level, 1);
}

/* Reads dxt_size bytes and writes width * height * 4, top row first. */
void dxt_decode(DxtFormat format, const uint8_t *blocks, int width, int height, uint8_t *rgba, CpuLevel level);
