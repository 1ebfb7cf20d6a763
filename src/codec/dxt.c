#include "codec/dxt.h"

#include "base/endian.h"
#include "codec/dxt_rows.h"

#include <string.h>

enum { BLOCK_STRIDE = DXT_SIDE * DXT_TEXEL_SIZE, ALPHA = 3 };

const char *dxt_name(DxtFormat format) {
    static const char *const names[] = {"DXT1", "DXT3", "DXT5"};
    return names[format];
}

size_t dxt_block_size(DxtFormat format) {
    return format == DXT1 ? 8 : 16;
}

static size_t blocks_along(int side) {
    return ((size_t)side + DXT_SIDE - 1) / DXT_SIDE;
}

size_t dxt_size(DxtFormat format, int width, int height) {
    return blocks_along(width) * blocks_along(height) * dxt_block_size(format);
}

static void widen_565(unsigned packed, uint8_t rgba[4]) {
    unsigned red = packed >> 11;
    unsigned green = packed >> 5 & 63;
    unsigned blue = packed & 31;
    rgba[0] = (uint8_t)(red << 3 | red >> 2);
    rgba[1] = (uint8_t)(green << 2 | green >> 4);
    rgba[2] = (uint8_t)(blue << 3 | blue >> 2);
    rgba[ALPHA] = 255;
}

static void decode_colours(const uint8_t *block, bool may_be_clear, uint8_t *out, size_t stride) {
    uint8_t colours[4][DXT_TEXEL_SIZE];
    widen_565(load_u16le(block), colours[0]);
    widen_565(load_u16le(block + 2), colours[1]);
    bool has_clear = may_be_clear && load_u16le(block) <= load_u16le(block + 2);
    for (size_t channel = 0; channel < DXT_TEXEL_SIZE; channel++) {
        unsigned first = colours[0][channel];
        unsigned second = colours[1][channel];
        colours[2][channel] = (uint8_t)(has_clear ? (first + second) / 2 : (2 * first + second) / 3);
        colours[3][channel] = (uint8_t)(has_clear ? 0 : (first + 2 * second) / 3);
    }
    uint32_t indices = load_u32le(block + 4);
    for (size_t y = 0; y < DXT_SIDE; y++, out += stride)
        for (size_t x = 0; x < DXT_SIDE; x++, indices >>= 2)
            memcpy(out + x * DXT_TEXEL_SIZE, colours[indices & 3], DXT_TEXEL_SIZE);
}

static void decode_explicit_alpha(const uint8_t *block, uint8_t *out, size_t stride) {
    uint64_t values = load_u64le(block);
    for (size_t y = 0; y < DXT_SIDE; y++, out += stride)
        for (size_t x = 0; x < DXT_SIDE; x++, values >>= 4)
            out[x * DXT_TEXEL_SIZE + ALPHA] = (uint8_t)((values & 15) * 17);
}

static void decode_mixed_alpha(const uint8_t *block, uint8_t *out, size_t stride) {
    uint8_t alphas[8] = {block[0], block[1], [7] = 255};
    if (block[0] > block[1])
        for (int i = 2; i < 8; i++)
            alphas[i] = (uint8_t)(((8 - i) * block[0] + (i - 1) * block[1]) / 7);
    else
        for (int i = 2; i < 6; i++)
            alphas[i] = (uint8_t)(((6 - i) * block[0] + (i - 1) * block[1]) / 5);
    uint64_t indices = load_u64le(block) >> 16;
    for (size_t y = 0; y < DXT_SIDE; y++, out += stride)
        for (size_t x = 0; x < DXT_SIDE; x++, indices >>= 3)
            out[x * DXT_TEXEL_SIZE + ALPHA] = alphas[indices & 7];
}

static void decode_block(DxtFormat format, const uint8_t *block, uint8_t *out, size_t stride) {
    decode_colours(format == DXT1 ? block : block + 8, format == DXT1, out, stride);
    if (format == DXT3)
        decode_explicit_alpha(block, out, stride);
    else if (format == DXT5)
        decode_mixed_alpha(block, out, stride);
}

/* For a block that hangs over the right or bottom edge. */
static void decode_part(DxtFormat format, const uint8_t *block, size_t columns, size_t rows, uint8_t *out,
                        size_t stride) {
    uint8_t whole[DXT_SIDE * BLOCK_STRIDE];
    decode_block(format, block, whole, BLOCK_STRIDE);
    for (size_t y = 0; y < rows; y++)
        memcpy(out + y * stride, whole + y * BLOCK_STRIDE, columns * DXT_TEXEL_SIZE);
}

/* NULL where that level has none. */
static DxtRow *choose_row(CpuLevel level) {
#if defined(__x86_64__)
    if (level >= CPU_SSE2)
        return level >= CPU_AVX2 ? dxt_row_avx2 : dxt_row_sse2;
#endif
    (void)level;
    return NULL;
}

void dxt_decode(DxtFormat format, const uint8_t *blocks, int width, int height, uint8_t *rgba, CpuLevel level) {
    DxtRow *vector_row = choose_row(level);
    size_t block_size = dxt_block_size(format);
    size_t stride = (size_t)width * DXT_TEXEL_SIZE;
    for (size_t y = 0; y < (size_t)height; y += DXT_SIDE, blocks += blocks_along(width) * block_size) {
        uint8_t *out = rgba + y * stride;
        size_t rows = MIN(DXT_SIDE, (size_t)height - y);
        size_t whole = rows == DXT_SIDE ? (size_t)width / DXT_SIDE : 0;
        size_t x = vector_row ? vector_row(format, blocks, whole, out, stride) : 0;
        for (; x < whole; x++)
            decode_block(format, blocks + x * block_size, out + x * BLOCK_STRIDE, stride);
        for (; x < blocks_along(width); x++)
            decode_part(format, blocks + x * block_size, MIN(DXT_SIDE, (size_t)width - x * DXT_SIDE), rows,
                        out + x * BLOCK_STRIDE, stride);
    }
}
