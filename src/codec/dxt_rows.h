/* What the plain and the vector DXT decoders share. */
#pragma once
#include "codec/dxt.h"

enum { DXT_SIDE = 4, DXT_TEXEL_SIZE = 4 };
/* 65536 / n rounded up, which divides exactly all the sums that occur here. */
enum { DXT_THIRD = 21846, DXT_FIFTH = 13108, DXT_SEVENTH = 9363 };

/* Decodes up to `count` blocks that lie side by side, and returns how many: a vector path may leave an odd few. */
typedef size_t DxtRow(DxtFormat format, const uint8_t *blocks, size_t count, uint8_t *out, size_t stride);

/* On x86-64 only. */
DxtRow dxt_row_sse2, dxt_row_avx2;
