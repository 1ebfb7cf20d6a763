/* Two blocks at a time, one in each 128-bit lane. Looking a texel up is a byte shuffle. */
#include "codec/dxt_rows.h"

#if defined(__x86_64__)
#include <immintrin.h>

#define AVX2 __attribute__((target("avx2")))
#define AVX2_INLINE __attribute__((target("avx2"), always_inline)) inline
#define BYTES(...) _mm256_setr_epi8(__VA_ARGS__, __VA_ARGS__)
#define WORDS(...) _mm256_setr_epi16(__VA_ARGS__, __VA_ARGS__)
#define DWORDS(...) _mm256_setr_epi32(__VA_ARGS__, __VA_ARGS__)

/* A shuffle index that gives zero. */
enum { ZERO = -128 };

/* Each lane has a block's alpha half and then its colour half. */
static AVX2_INLINE __m256i load_pair(DxtFormat format, const uint8_t *blocks) {
    if (format != DXT1)
        return _mm256_loadu_si256((const __m256i *)blocks);
    return _mm256_permute4x64_epi64(_mm256_castsi128_si256(_mm_loadu_si128((const __m128i *)blocks)), 0x50);
}

/* The four RGBA colours of each block. Alpha is zero unless the format is DXT1. */
static AVX2_INLINE __m256i colour_table(DxtFormat format, __m256i pair) {
    __m256i packed = _mm256_shuffle_epi8(pair, BYTES(8, 9, 8, 9, 8, 9, 8, 9, 10, 11, 10, 11, 10, 11, 10, 11));
    __m256i at_top = _mm256_and_si256(_mm256_mullo_epi16(packed, WORDS(1, 32, 2048, 0, 1, 32, 2048, 0)),
                                      WORDS(-2048, -1024, -2048, 0, -2048, -1024, -2048, 0));
    __m256i ends = _mm256_mulhi_epu16(at_top, WORDS(264, 260, 264, 0, 264, 260, 264, 0));
    if (format == DXT1)
        ends = _mm256_or_si256(ends, WORDS(0, 0, 0, 255, 0, 0, 0, 255));
    __m256i sum = _mm256_add_epi16(ends, _mm256_shuffle_epi32(ends, 0x4E));
    __m256i mixes = _mm256_mulhi_epu16(_mm256_add_epi16(sum, ends), _mm256_set1_epi16(DXT_THIRD));
    if (format == DXT1) {
        __m256i excess = _mm256_subs_epu16(_mm256_shuffle_epi32(packed, 0x44), _mm256_shuffle_epi32(packed, 0xEE));
        __m256i has_clear = _mm256_cmpeq_epi16(excess, _mm256_setzero_si256());
        mixes = _mm256_blendv_epi8(mixes, _mm256_srli_si256(_mm256_srli_epi16(sum, 1), 8), has_clear);
    }
    return _mm256_packus_epi16(ends, mixes);
}

/* The sixteen alphas of each block, a byte each. */
static AVX2_INLINE __m256i explicit_alphas(__m256i pair) {
    __m256i nibbles = _mm256_and_si256(_mm256_unpacklo_epi8(pair, _mm256_srli_epi16(pair, 4)), _mm256_set1_epi8(15));
    return _mm256_or_si256(nibbles, _mm256_slli_epi16(nibbles, 4));
}

static AVX2_INLINE __m256i alpha_table(__m256i pair) {
    __m256i ends = _mm256_shuffle_epi8(pair, _mm256_set1_epi16(0x0100));
    __m256i of_seven = _mm256_maddubs_epi16(ends, BYTES(7, 0, 0, 7, 6, 1, 5, 2, 4, 3, 3, 4, 2, 5, 1, 6));
    __m256i of_five = _mm256_maddubs_epi16(ends, BYTES(5, 0, 0, 5, 4, 1, 3, 2, 2, 3, 1, 4, 0, 0, 0, 0));
    __m256i eight = _mm256_mulhi_epu16(of_seven, _mm256_set1_epi16(DXT_SEVENTH));
    __m256i six =
        _mm256_or_si256(_mm256_mulhi_epu16(of_five, _mm256_set1_epi16(DXT_FIFTH)), WORDS(0, 0, 0, 0, 0, 0, 0, 255));
    __m256i falling = _mm256_cmpgt_epi16(_mm256_and_si256(ends, _mm256_set1_epi16(255)), _mm256_srli_epi16(ends, 8));
    __m256i table = _mm256_blendv_epi8(six, eight, falling);
    return _mm256_packus_epi16(table, table);
}

/* Multiplying moves each three-bit field to the top of a word that holds it. */
static AVX2_INLINE __m256i eight_indices(__m256i pair, __m256i words) {
    __m256i to_top = WORDS(1 << 13, 1 << 10, 1 << 7, 1 << 12, 1 << 9, 1 << 6, 1 << 11, 1 << 8);
    return _mm256_srli_epi16(_mm256_mullo_epi16(_mm256_shuffle_epi8(pair, words), to_top), 13);
}

static AVX2_INLINE __m256i mixed_alphas(__m256i pair) {
    __m256i upper = eight_indices(pair, BYTES(2, 3, 2, 3, 2, 3, 3, 4, 3, 4, 3, 4, 4, 5, 4, 5));
    __m256i lower = eight_indices(pair, BYTES(5, 6, 5, 6, 5, 6, 6, 7, 6, 7, 6, 7, 7, 8, 7, 8));
    return _mm256_shuffle_epi8(alpha_table(pair), _mm256_packus_epi16(upper, lower));
}

static AVX2_INLINE void decode_pair(DxtFormat format, const uint8_t *blocks, uint8_t *out, size_t stride) {
    __m256i pair = load_pair(format, blocks);
    __m256i colours = colour_table(format, pair);
    __m256i alphas = format == DXT5 ? mixed_alphas(pair) : explicit_alphas(pair);
    __m256i indices = _mm256_srlv_epi32(_mm256_shuffle_epi32(pair, 0xFF), DWORDS(0, 2, 4, 6));
    __m256i offsets = _mm256_slli_epi32(_mm256_and_si256(indices, _mm256_set1_epi8(3)), 2);
    __m256i of_row = BYTES(0, 0, 0, 0, 4, 4, 4, 4, 8, 8, 8, 8, 12, 12, 12, 12);
    __m256i alphas_of_row = BYTES(ZERO, ZERO, ZERO, 0, ZERO, ZERO, ZERO, 1, ZERO, ZERO, ZERO, 2, ZERO, ZERO, ZERO, 3);
#pragma GCC unroll 4
    for (size_t y = 0; y < DXT_SIDE; y++) {
        __m256i bytes = _mm256_or_si256(_mm256_shuffle_epi8(offsets, of_row), _mm256_set1_epi32(0x03020100));
        __m256i texels = _mm256_shuffle_epi8(colours, bytes);
        if (format != DXT1)
            texels = _mm256_or_si256(texels, _mm256_shuffle_epi8(alphas, alphas_of_row));
        _mm256_storeu_si256((__m256i *)(out + y * stride), texels);
        of_row = _mm256_add_epi8(of_row, _mm256_set1_epi8(1));
        alphas_of_row = _mm256_add_epi8(alphas_of_row, _mm256_set1_epi8(DXT_SIDE));
    }
}

static AVX2_INLINE size_t decode_pairs(DxtFormat format, const uint8_t *blocks, size_t count, uint8_t *out,
                                       size_t stride) {
    size_t block_size = dxt_block_size(format);
    size_t done = 0;
    for (; done + 2 <= count; done += 2)
        decode_pair(format, blocks + done * block_size, out + done * DXT_SIDE * DXT_TEXEL_SIZE, stride);
    return done;
}

/* Naming each format gives it a loop of its own. */
AVX2 size_t dxt_row_avx2(DxtFormat format, const uint8_t *blocks, size_t count, uint8_t *out, size_t stride) {
    if (format == DXT1)
        return decode_pairs(DXT1, blocks, count, out, stride);
    if (format == DXT3)
        return decode_pairs(DXT3, blocks, count, out, stride);
    return decode_pairs(DXT5, blocks, count, out, stride);
}
#endif
