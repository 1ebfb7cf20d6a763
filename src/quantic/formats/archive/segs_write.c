#include "quantic/formats/archive/segs.h"

#include "codec/deflate.h"
#include "quantic/formats/order.h"

#include <string.h>

enum { SEGMENT_ALIGNMENT = 16, READ_BLOCK_SIZE = 1 << 20, DEFLATE_LEVEL = 9 };

/* The games read a stream a mebibyte at a time, and no segment may lie across two reads. Returns where it went. */
static size_t place_segment(Buffer *data, size_t data_start, Bytes stored) {
    buffer_align(data, SEGMENT_ALIGNMENT);
    size_t room = READ_BLOCK_SIZE - (data_start + data->size) % READ_BLOCK_SIZE;
    if (stored.size > room)
        buffer_append(data, stored.data, room);
    size_t offset = data->size;
    buffer_append(data, stored.data, stored.size);
    return offset;
}

static void add_segment(Buffer *table, Buffer *data, size_t data_start, Bytes plain, bool big_endian) {
    Buffer packed = {0};
    deflate_pack(&packed, plain, big_endian ? DEFLATE_RAW : DEFLATE_ZLIB, DEFLATE_LEVEL);
    bool deflated = packed.size < plain.size;
    Bytes stored = deflated ? buffer_bytes(&packed) : plain;
    qd_put_u16(table, big_endian, (int64_t)stored.size);
    qd_put_u16(table, big_endian, (int64_t)plain.size);
    qd_put_u32(table, big_endian, (int64_t)(place_segment(data, data_start, stored) | deflated));
    buffer_free(&packed);
}

void qd_segs_pack(Buffer *out, Bytes plain, bool big_endian) {
    size_t count = (plain.size + QD_SEGMENT_SIZE - 1) / QD_SEGMENT_SIZE;
    Buffer table = {0};
    Buffer data = {0};
    for (size_t at = 0; at < plain.size; at += QD_SEGMENT_SIZE) {
        Bytes segment = {plain.data + at, MIN(plain.size - at, QD_SEGMENT_SIZE)};
        add_segment(&table, &data, qd_segs_data_start(count), segment, big_endian);
    }
    buffer_align(&table, SEGMENT_ALIGNMENT);

    buffer_text(out, "segs");
    qd_put_u16(out, big_endian, 1);
    qd_put_u16(out, big_endian, (int64_t)count);
    qd_put_u32(out, big_endian, (int64_t)plain.size);
    qd_put_u32(out, big_endian, (int64_t)data.size);
    buffer_append(out, table.data, table.size);
    buffer_append(out, data.data, data.size);
    buffer_free(&table);
    buffer_free(&data);
}
