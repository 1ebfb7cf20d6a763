#include "bench/rnc/peer.h"

#include <algorithm>
#include <ancient/ancient.hpp>

bool peer_unpack(const uint8_t *file, size_t size, const uint8_t *expected, size_t expected_size) {
    try {
        std::vector<uint8_t> plain = ancient::Decompressor(file, size, true, true).decompress(true);
        return !expected || std::equal(plain.begin(), plain.end(), expected, expected + expected_size);
    } catch (const ancient::Error &) {
        return false;
    }
}
