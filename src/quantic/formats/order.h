/* Writing in the byte order of the data being written: Heavy Rain's is big-endian and the later PC games' is not. */
#pragma once
#include "base/buffer.h"
#include "base/endian.h"

static inline void qd_put_u16(Buffer *out, bool big_endian, int64_t value) {
    (big_endian ? buffer_u16be : buffer_u16le)(out, value);
}
static inline void qd_put_u32(Buffer *out, bool big_endian, int64_t value) {
    (big_endian ? buffer_u32be : buffer_u32le)(out, value);
}
static inline void qd_put_sized(Buffer *out, bool big_endian, Bytes bytes) {
    qd_put_u32(out, big_endian, (int64_t)bytes.size);
    buffer_append(out, bytes.data, bytes.size);
}

static inline uint32_t qd_load_u32(const uint8_t *at, bool big_endian) {
    return big_endian ? load_u32be(at) : load_u32le(at);
}
static inline void qd_store_u32(uint8_t *at, bool big_endian, size_t value) {
    (big_endian ? store_u32be : store_u32le)(at, (uint32_t)value);
}
