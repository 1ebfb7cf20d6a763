#include "codec/inflate_source.h"
#include "base/random.h"
#include "codec/deflate.h"
#include "harness/check.h"

#include <string.h>

enum { SIZE = 6 << 20, PIECE = 5000 };

TEST(a_deflated_stream_reads_the_same_at_any_offset_in_any_order) {
    Random random = {9};
    Buffer plain = {0};
    Buffer packed = {0};
    while (plain.size < SIZE)
        buffer_u32le(&plain, random_below(&random, 300));
    deflate_pack(&packed, buffer_bytes(&plain), DEFLATE_RAW, 1);
    Fault fault = {0};
    Source *stored = source_of_buffer(&packed, "packed");
    Source *source = inflate_source_open(stored, SIZE, "plain", &fault);
    for (int round = 0; source && round < 40; round++) {
        uint8_t piece[PIECE];
        int offset = random_below(&random, SIZE - PIECE);
        CHECK(source_read(source, (uint64_t)offset, piece, PIECE, &fault) &&
              memcmp(piece, plain.data + offset, PIECE) == 0);
    }
    CHECK_NO_FAULT(&fault);
    source_release(source);
    source_release(stored);
    buffer_free(&plain);
}
