/* Seeded random numbers (SplitMix64): `Random random = {seed};`. The state is the one member, so it saves easily. */
#pragma once
#include "base/common.h"

typedef struct {
    uint64_t state;
} Random;

static inline uint32_t random_next(Random *random) {
    uint64_t z = random->state += 0x9E3779B97F4A7C15U;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9U;
    z = (z ^ z >> 27) * 0x94D049BB133111EBU;
    return (uint32_t)((z ^ z >> 31) >> 32);
}

/* 0 up to bound - 1; 0 when bound is not positive. */
static inline int random_below(Random *random, int bound) {
    return bound > 0 ? (int)((uint64_t)random_next(random) * (uint64_t)bound >> 32) : 0;
}

/* 0 up to 1, for looks and sound only: rules use integers. */
static inline float random_unit(Random *random) {
    return (float)(random_next(random) >> 8) / 16777216.0F;
}
