/* Interleaved 16-bit samples, as the sound decoders append them. */
#pragma once
#include "base/array.h"

#include <math.h>

typedef ARRAY(int16_t) Pcm;

/* Appends room for `count` samples and returns the first. */
static inline int16_t *pcm_extend(Pcm *pcm, size_t count) {
    size_t before = pcm->count;
    ARRAY_GROW(pcm, before + count + 1); /* one spare, so that even no samples have an address */
    pcm->count = before + count;
    return pcm->items + before;
}

static inline int16_t pcm_from_u8(uint8_t sample) {
    return (int16_t)((sample - 128) * 256);
}

/* Full scale is 1. What is louder is clipped, and what is no number is silence. */
static inline int16_t pcm_from_float(float sample) {
    float scaled = isnan(sample) ? 0 : sample * 32768;
    return (int16_t)lrintf(CLAMP(scaled, (float)INT16_MIN, (float)INT16_MAX));
}
