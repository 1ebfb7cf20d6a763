/* Bit streams, lowest bit of each byte first. Reading past the end yields zeros and is seen afterwards with
 * bits_overrun, so an inner loop needs no check of its own. */
#pragma once
#include "base/buffer.h"
#include "base/endian.h"

typedef struct {
    const uint8_t *data;
    size_t size;
    uint64_t position; /* in bits */
} BitReader;

/* At least the next 57 bits. */
static inline uint64_t bits_window(const BitReader *bits) {
    size_t at = (size_t)(bits->position >> 3);
    uint64_t window = 0;
    if (at + 8 <= bits->size)
        window = load_u64le(bits->data + at);
    else
        for (size_t i = at; i < bits->size; i++)
            window |= (uint64_t)bits->data[i] << (i - at) * 8;
    return window >> (bits->position & 7);
}

/* count is 0 to 32. */
static inline uint32_t bits_read(BitReader *bits, unsigned count) {
    uint64_t value = bits_window(bits) & (((uint64_t)1 << count) - 1);
    bits->position += count;
    return (uint32_t)value;
}

static inline bool bits_overrun(const BitReader *bits) {
    return bits->position > (uint64_t)bits->size * 8;
}

typedef struct {
    Buffer bytes;
    unsigned spare; /* unused bits of the last byte */
} BitWriter;

static inline void bits_write(BitWriter *bits, uint32_t value, unsigned count) {
    for (unsigned i = 0; i < count; i++, bits->spare--) {
        if (bits->spare == 0) {
            buffer_u8(&bits->bytes, 0);
            bits->spare = 8;
        }
        bits->bytes.data[bits->bytes.size - 1] |= (uint8_t)((value >> i & 1) << (8 - bits->spare));
    }
}
