/* One block at a time. SSE2 has no byte shuffle, so colours are picked by masks and alphas are worked out afresh for
 * each texel. */
#include "codec/dxt_rows.h"

#if defined(__x86_64__)
#include "base/endian.h"

#include <emmintrin.h>

#define INLINE __attribute__((always_inline)) inline

/* The sixteen alphas of a block, each in the high byte of a word. */
typedef struct {
    __m128i halves[2];
} Alphas;

/* The four RGBA colours. Alpha is zero unless the format is DXT1. */
static INLINE __m128i colour_table(DxtFormat format, const uint8_t *block) {
    __m128i packed = _mm_cvtsi32_si128((int)load_u32le(block));
    packed = _mm_shuffle_epi32(_mm_unpacklo_epi16(packed, packed), 0x50);
    __m128i at_top = _mm_and_si128(_mm_mullo_epi16(packed, _mm_setr_epi16(1, 32, 2048, 0, 1, 32, 2048, 0)),
                                   _mm_setr_epi16(-2048, -1024, -2048, 0, -2048, -1024, -2048, 0));
    __m128i ends = _mm_mulhi_epu16(at_top, _mm_setr_epi16(264, 260, 264, 0, 264, 260, 264, 0));
    if (format == DXT1)
        ends = _mm_or_si128(ends, _mm_setr_epi16(0, 0, 0, 255, 0, 0, 0, 255));
    __m128i sum = _mm_add_epi16(ends, _mm_shuffle_epi32(ends, 0x4E));
    if (format == DXT1 && load_u16le(block) <= load_u16le(block + 2))
        return _mm_packus_epi16(ends, _mm_move_epi64(_mm_srli_epi16(sum, 1)));
    return _mm_packus_epi16(ends, _mm_mulhi_epu16(_mm_add_epi16(sum, ends), _mm_set1_epi16(DXT_THIRD)));
}

static INLINE Alphas explicit_alphas(const uint8_t *block) {
    __m128i packed = _mm_loadl_epi64((const __m128i *)block);
    __m128i nibbles = _mm_and_si128(_mm_unpacklo_epi8(packed, _mm_srli_epi16(packed, 4)), _mm_set1_epi8(15));
    __m128i bytes = _mm_or_si128(nibbles, _mm_slli_epi16(nibbles, 4));
    return (Alphas){{_mm_unpacklo_epi8(_mm_setzero_si128(), bytes), _mm_unpackhi_epi8(_mm_setzero_si128(), bytes)}};
}

/* From the low 24 bits. Multiplying moves each three-bit field to the top of a word that holds its row. */
static INLINE __m128i eight_indices(uint32_t bits) {
    __m128i rows = _mm_cvtsi32_si128((int)((bits & 0xFFF) | bits >> 12 << 16));
    rows = _mm_shuffle_epi32(_mm_unpacklo_epi16(rows, rows), 0x50);
    return _mm_srli_epi16(_mm_mullo_epi16(rows, _mm_setr_epi16(8192, 1024, 128, 16, 8192, 1024, 128, 16)), 13);
}

/* Index 0 is no steps of the way from the first alpha to the second, 1 is all of them, and 2 is one. Those past the
 * last step are 0 and 255. */
static INLINE __m128i eight_alphas(const uint8_t *block, __m128i indices) {
    bool has_eight = block[0] > block[1];
    short step_count = has_eight ? 7 : 5;
    __m128i steps = _mm_set1_epi16(step_count);
    __m128i one = _mm_set1_epi16(1);
    __m128i way = _mm_or_si128(_mm_subs_epu16(indices, one), _mm_and_si128(_mm_cmpeq_epi16(indices, one), steps));
    __m128i sum = _mm_add_epi16(_mm_set1_epi16((short)(block[0] * step_count)),
                                _mm_mullo_epi16(way, _mm_set1_epi16((short)(block[1] - block[0]))));
    __m128i alphas = _mm_mulhi_epu16(sum, _mm_set1_epi16(has_eight ? DXT_SEVENTH : DXT_FIFTH));
    if (!has_eight)
        alphas = _mm_or_si128(_mm_andnot_si128(_mm_cmpgt_epi16(indices, steps), alphas),
                              _mm_cmpeq_epi16(indices, _mm_set1_epi16(7)));
    return _mm_slli_epi16(alphas, 8);
}

static INLINE Alphas mixed_alphas(const uint8_t *block) {
    uint64_t bits = load_u64le(block) >> 16;
    return (Alphas){{eight_alphas(block, eight_indices((uint32_t)bits)),
                     eight_alphas(block, eight_indices((uint32_t)(bits >> 24)))}};
}

static INLINE __m128i has_bits(__m128i value, __m128i bits) {
    return _mm_cmpeq_epi32(_mm_and_si128(value, bits), bits);
}

static INLINE void decode_block(DxtFormat format, const uint8_t *block, uint8_t *out, size_t stride) {
    const uint8_t *colour_half = format == DXT1 ? block : block + 8;
    __m128i colours = colour_table(format, colour_half);
    __m128i changes = _mm_xor_si128(colours, _mm_srli_epi64(colours, 32));
    __m128i first = _mm_shuffle_epi32(colours, 0x00);
    __m128i third = _mm_shuffle_epi32(colours, 0xAA);
    __m128i to_second = _mm_shuffle_epi32(changes, 0x00);
    __m128i to_fourth = _mm_shuffle_epi32(changes, 0xAA);
    __m128i indices = _mm_set1_epi32((int)load_u32le(colour_half + 4));
    Alphas alphas = format == DXT5 ? mixed_alphas(block) : explicit_alphas(block);
#pragma GCC unroll 4
    for (size_t y = 0; y < DXT_SIDE; y++, indices = _mm_srli_epi32(indices, 8)) {
        __m128i is_odd = has_bits(indices, _mm_setr_epi32(1, 4, 16, 64));
        __m128i is_mixed = has_bits(indices, _mm_setr_epi32(2, 8, 32, 128));
        __m128i ends = _mm_xor_si128(first, _mm_and_si128(is_odd, to_second));
        __m128i mixes = _mm_xor_si128(third, _mm_and_si128(is_odd, to_fourth));
        __m128i texels = _mm_or_si128(_mm_and_si128(is_mixed, mixes), _mm_andnot_si128(is_mixed, ends));
        if (format != DXT1)
            texels = _mm_or_si128(texels, y % 2 ? _mm_unpackhi_epi16(_mm_setzero_si128(), alphas.halves[y / 2])
                                                : _mm_unpacklo_epi16(_mm_setzero_si128(), alphas.halves[y / 2]));
        _mm_storeu_si128((__m128i *)(out + y * stride), texels);
    }
}

static INLINE size_t decode_blocks(DxtFormat format, const uint8_t *blocks, size_t count, uint8_t *out, size_t stride) {
    size_t block_size = dxt_block_size(format);
    for (size_t i = 0; i < count; i++)
        decode_block(format, blocks + i * block_size, out + i * DXT_SIDE * DXT_TEXEL_SIZE, stride);
    return count;
}

/* Naming each format gives it a loop of its own. */
size_t dxt_row_sse2(DxtFormat format, const uint8_t *blocks, size_t count, uint8_t *out, size_t stride) {
    if (format == DXT1)
        return decode_blocks(DXT1, blocks, count, out, stride);
    if (format == DXT3)
        return decode_blocks(DXT3, blocks, count, out, stride);
    return decode_blocks(DXT5, blocks, count, out, stride);
}
#endif
