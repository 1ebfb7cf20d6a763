/* What the plain and the vector DXT decoders share. */
#pragma once
#include "codec/dxt.h"

enum { DXT_SIDE = 4, DXT_TEXEL_SIZE = 4 };

/* Decodes up to `count` blocks that lie side by side, and returns how many: a vector path leaves an odd few. */
typedef size_t DxtRow(DxtFormat format, const uint8_t *blocks, size_t count, uint8_t *out, size_t stride);

/* NULL where that level has none. */
DxtRow *dxt_vector_row(CpuLevel level);
