/* Integers at an address that the caller has already checked. */
#pragma once
#include "base/common.h"

static inline uint16_t load_u16le(const uint8_t *p) {
    return (uint16_t)(p[0] | p[1] << 8);
}
static inline uint16_t load_u16be(const uint8_t *p) {
    return (uint16_t)(p[0] << 8 | p[1]);
}
static inline uint32_t load_u32le(const uint8_t *p) {
    return load_u16le(p) | (uint32_t)load_u16le(p + 2) << 16;
}
static inline uint32_t load_u32be(const uint8_t *p) {
    return (uint32_t)load_u16be(p) << 16 | load_u16be(p + 2);
}
static inline uint64_t load_u64le(const uint8_t *p) {
    return load_u32le(p) | (uint64_t)load_u32le(p + 4) << 32;
}
static inline uint64_t load_u64be(const uint8_t *p) {
    return (uint64_t)load_u32be(p) << 32 | load_u32be(p + 4);
}

static inline void store_u16le(uint8_t *p, uint16_t value) {
    p[0] = (uint8_t)value;
    p[1] = (uint8_t)(value >> 8);
}
static inline void store_u16be(uint8_t *p, uint16_t value) {
    p[0] = (uint8_t)(value >> 8);
    p[1] = (uint8_t)value;
}
static inline void store_u32le(uint8_t *p, uint32_t value) {
    store_u16le(p, (uint16_t)value);
    store_u16le(p + 2, (uint16_t)(value >> 16));
}
static inline void store_u32be(uint8_t *p, uint32_t value) {
    store_u16be(p, (uint16_t)(value >> 16));
    store_u16be(p + 2, (uint16_t)value);
}
