/* The mixer's inner loops, in plain C and in SSE2. Both give the very same numbers. */
#pragma once
#include "base/common.h"
#include "base/cpu.h"

#include <stdalign.h>

enum {
    FILTER_TAPS = 16,
    FILTER_PHASE_BITS = 9,
    FILTER_PHASES = 1 << FILTER_PHASE_BITS,
    FILTER_UNIT = 1 << 14,
    FILTER_DELAY = FILTER_TAPS / 2 - 1, /* the tap that lies on the sample at phase 0 */
};

/* A windowed sinc for each place between two samples. Every phase sums to FILTER_UNIT. */
typedef struct {
    alignas(16) int16_t taps[FILTER_PHASES][FILTER_TAPS];
} Filter;

/* `cutoff` is a share of the source's highest frequency. At 1, phase 0 passes samples through unchanged. */
void filter_design(Filter *filter, double cutoff);

typedef struct {
    /* Positions are in source samples with 32 bits of fraction. The results are FILTER_UNIT times too large. */
    void (*resample)(const Filter *filter, const int16_t *source, uint64_t position, uint64_t step, float *out,
                     size_t count);
    /* sum[i] += in[i] * (gain + i * slope) */
    void (*add)(float *sum, const float *in, float gain, float slope, size_t count);
} MixKernels;

MixKernels mix_kernels(CpuLevel level);
