/* A quick 64-bit hash that is the same on every platform. Not for secrets. */
#pragma once
#include "base/common.h"

static inline uint64_t hash_add(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * 0x9E3779B97F4A7C15U + 0x632BE59BD9B4E019U;
    return hash ^ hash >> 29;
}

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);
