#include "base/hash.h"

#include "base/endian.h"

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    const uint8_t *data = bytes;
    size_t at = 0;
    for (; at + 8 <= size; at += 8)
        hash = hash_add(hash, load_u64le(data + at));
    uint64_t tail = 0;
    for (; at < size; at++)
        tail = tail << 8 | data[at];
    return hash_add(hash_add(hash, tail), size);
}
