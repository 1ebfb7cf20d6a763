#include "codec/rnc.h"

#include "base/endian.h"
#include "base/limits.h"
#include "base/memory.h"
#include "codec/rnc_stream.h"

enum {
    CRC_POLYNOMIAL = 0xA001,
    FOLD_WORDS = 16,
    FOLD_BYTES = FOLD_WORDS * 8,
    /* The longest match of each method over the fewest bytes that can code it. */
    METHOD_1_BEST_RATIO = 16384,
    METHOD_2_BEST_RATIO = 128,
};

enum { AT_METHOD = 3, AT_UNPACKED_SIZE = 4, AT_PACKED_SIZE = 8, AT_UNPACKED_CRC = 12, AT_PACKED_CRC = 14 };

static uint16_t crc_add_byte(uint16_t crc, uint8_t byte) {
    crc ^= byte;
    for (int bit = 0; bit < 8; bit++)
        crc = (uint16_t)(crc >> 1 ^ (crc & 1 ? CRC_POLYNOMIAL : 0));
    return crc;
}

/* Over GF(2), P(x^64) is P(x)^64 and so a multiple of P = x^16 + x^15 + x^2 + 1. A 64-bit word may therefore be taken
 * out of the message if it is added to the words 1, 14 and 16 places later. That needs no table and no multiplying. */
static void fold_block(uint64_t carry[FOLD_WORDS], const uint8_t *block) {
#pragma GCC unroll 16
    for (size_t i = 0; i < FOLD_WORDS; i++) {
        carry[i] ^= load_u64le(block + 8 * i);
        carry[(i + 1) % FOLD_WORDS] ^= carry[i];
        carry[(i + 14) % FOLD_WORDS] ^= carry[i];
    }
}

uint16_t rnc_checksum(Bytes bytes) {
    uint64_t carry[FOLD_WORDS] = {0};
    size_t folded = 0;
    for (; bytes.size - folded >= (size_t)2 * FOLD_BYTES; folded += FOLD_BYTES)
        fold_block(carry, bytes.data + folded);
    uint16_t crc = 0;
    for (size_t i = 0; i < bytes.size - folded; i++) {
        uint8_t carried = (uint8_t)(i < FOLD_BYTES ? carry[i / 8] >> i % 8 * 8 : 0);
        crc = crc_add_byte(crc, bytes.data[folded + i] ^ carried);
    }
    return crc;
}

bool rnc_is_packed(Bytes file) {
    return file.size > AT_METHOD && memcmp(file.data, "RNC", AT_METHOD) == 0 &&
           (file.data[AT_METHOD] == 1 || file.data[AT_METHOD] == 2);
}

static bool find_packed_bytes(Bytes file, const char *name, Bytes *packed, Fault *fault) {
    if (!rnc_is_packed(file))
        return fault_at(fault, name, 0, "not RNC-packed");
    if (file.size < RNC_HEADER_SIZE)
        return fault_at(fault, name, file.size, "the RNC header is cut short");
    *packed = (Bytes){file.data + RNC_HEADER_SIZE, load_u32be(file.data + AT_PACKED_SIZE)};
    size_t left = file.size - RNC_HEADER_SIZE;
    if (packed->size > left)
        return fault_at(fault, name, file.size, "RNC data is cut short: needs %zu bytes, %zu left", packed->size, left);
    return true;
}

static bool verify(Bytes bytes, Bytes file, size_t at, const char *name, Fault *fault) {
    uint16_t expected = load_u16be(file.data + at);
    uint16_t actual = rnc_checksum(bytes);
    if (actual == expected)
        return true;
    return fault_at(fault, name, at, "RNC data is damaged: the %s bytes have checksum %04x, not %04x",
                    at == AT_PACKED_CRC ? "packed" : "unpacked", actual, expected);
}

static bool decode(int method, Bytes packed, uint8_t *out, size_t size, const char *name, Fault *fault) {
    uint8_t *padded = memory_alloc(packed.size + RNC_SLACK, 1);
    memcpy(padded, packed.data, packed.size);
    RncStream stream = {padded, padded + packed.size, out, out, out + size};
    const char *problem = method == 1 ? rnc_decode_huffman(&stream) : rnc_decode_bytewise(&stream);
    size_t reached = MIN((size_t)(stream.in - padded), packed.size);
    if (problem)
        fault_at(fault, name, RNC_HEADER_SIZE + reached, "RNC data is damaged: %s", problem);
    free(padded);
    return !problem;
}

bool rnc_unpack(Bytes file, const char *name, Buffer *out, Fault *fault) {
    Bytes packed = {0};
    if (!find_packed_bytes(file, name, &packed, fault))
        return false;
    int method = file.data[AT_METHOD];
    size_t size = load_u32be(file.data + AT_UNPACKED_SIZE);
    if (!limit_in_memory(size, name, fault) ||
        !limit_unpacked(size, packed.size, method == 1 ? METHOD_1_BEST_RATIO : METHOD_2_BEST_RATIO, name, fault) ||
        !verify(packed, file, AT_PACKED_CRC, name, fault))
        return false;
    size_t start = out->size;
    uint8_t *plain = buffer_extend(out, size + RNC_SLACK);
    bool ok = decode(method, packed, plain, size, name, fault) &&
              verify((Bytes){plain, size}, file, AT_UNPACKED_CRC, name, fault);
    buffer_truncate(out, start + size);
    return ok;
}
