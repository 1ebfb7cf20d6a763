#include "asset/mixer/kernels.h"

#include <math.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

static const double pi = 3.14159265358979323846;

static double windowed_sinc(double distance, double cutoff) {
    double angle = pi * distance * cutoff;
    double turn = cos(2 * pi * distance / FILTER_TAPS);
    double blackman = 0.34 + 0.5 * turn + 0.16 * turn * turn;
    return (angle == 0 ? 1 : sin(angle) / angle) * blackman;
}

static void design_phase(int16_t *taps, double fraction, double cutoff) {
    double weights[FILTER_TAPS];
    double total = 0;
    for (int tap = 0; tap < FILTER_TAPS; tap++) {
        weights[tap] = windowed_sinc(tap - FILTER_DELAY - fraction, cutoff);
        total += weights[tap];
    }
    int left = FILTER_UNIT;
    for (int tap = 0; tap < FILTER_TAPS; tap++) {
        taps[tap] = (int16_t)lround(weights[tap] / total * FILTER_UNIT);
        left -= taps[tap];
    }
    taps[FILTER_DELAY] = (int16_t)(taps[FILTER_DELAY] + left);
}

void filter_design(Filter *filter, double cutoff) {
    for (int phase = 0; phase < FILTER_PHASES; phase++)
        design_phase(filter->taps[phase], (double)phase / FILTER_PHASES, cutoff);
}

static inline const int16_t *taps_at(const Filter *filter, uint64_t position) {
    return filter->taps[(uint32_t)position >> (32 - FILTER_PHASE_BITS)];
}

static void resample_plain(const Filter *filter, const int16_t *source, uint64_t position, uint64_t step, float *out,
                           size_t count) {
    for (size_t i = 0; i < count; i++, position += step) {
        const int16_t *taps = taps_at(filter, position);
        const int16_t *samples = source + (position >> 32);
        int32_t sum = 0;
        for (int tap = 0; tap < FILTER_TAPS; tap++)
            sum += samples[tap] * taps[tap];
        out[i] = (float)sum;
    }
}

static void add_from(size_t first, float *sum, const float *in, float gain, float slope, size_t count) {
    for (size_t i = first; i < count; i++) {
        float rise = (float)i * slope;
        float share = in[i] * (gain + rise);
        sum[i] += share;
    }
}

static void add_plain(float *sum, const float *in, float gain, float slope, size_t count) {
    add_from(0, sum, in, gain, slope, count);
}

#ifdef __SSE2__
/* Four partial sums of one output sample. */
static inline __m128i filter_sse2(const Filter *filter, const int16_t *source, uint64_t position) {
    const __m128i *taps = (const __m128i *)taps_at(filter, position);
    const __m128i *samples = (const __m128i *)(source + (position >> 32));
    return _mm_add_epi32(_mm_madd_epi16(_mm_loadu_si128(samples), taps[0]),
                         _mm_madd_epi16(_mm_loadu_si128(samples + 1), taps[1]));
}

static void resample_sse2(const Filter *filter, const int16_t *source, uint64_t position, uint64_t step, float *out,
                          size_t count) {
    size_t i = 0;
    for (; i + 4 <= count; i += 4, position += 4 * step) {
        __m128i a = filter_sse2(filter, source, position);
        __m128i b = filter_sse2(filter, source, position + step);
        __m128i c = filter_sse2(filter, source, position + 2 * step);
        __m128i d = filter_sse2(filter, source, position + 3 * step);
        __m128i ab = _mm_add_epi32(_mm_unpacklo_epi32(a, b), _mm_unpackhi_epi32(a, b));
        __m128i cd = _mm_add_epi32(_mm_unpacklo_epi32(c, d), _mm_unpackhi_epi32(c, d));
        __m128i sums = _mm_add_epi32(_mm_unpacklo_epi64(ab, cd), _mm_unpackhi_epi64(ab, cd));
        _mm_storeu_ps(out + i, _mm_cvtepi32_ps(sums));
    }
    resample_plain(filter, source, position, step, out + i, count - i);
}

static inline void add_four_sse2(float *sum, const float *in, __m128 gains) {
    _mm_storeu_ps(sum, _mm_add_ps(_mm_loadu_ps(sum), _mm_mul_ps(_mm_loadu_ps(in), gains)));
}

static void add_sse2(float *sum, const float *in, float gain, float slope, size_t count) {
    size_t i = 0;
    for (; slope == 0 && i + 8 <= count; i += 8) {
        add_four_sse2(sum + i, in + i, _mm_set1_ps(gain));
        add_four_sse2(sum + i + 4, in + i + 4, _mm_set1_ps(gain));
    }
    __m128 places = _mm_add_ps(_mm_set1_ps((float)i), _mm_setr_ps(0, 1, 2, 3));
    for (; i + 4 <= count; i += 4, places = _mm_add_ps(places, _mm_set1_ps(4)))
        add_four_sse2(sum + i, in + i, _mm_add_ps(_mm_set1_ps(gain), _mm_mul_ps(places, _mm_set1_ps(slope))));
    add_from(i, sum, in, gain, slope, count);
}
#endif

MixKernels mix_kernels(CpuLevel level) {
#ifdef __SSE2__
    if (level >= CPU_SSE2)
        return (MixKernels){resample_sse2, add_sse2};
#endif
    (void)level;
    return (MixKernels){resample_plain, add_plain};
}
