#include "base/reader.h"
#include "base/bits.h"
#include "base/random.h"
#include "harness/check.h"

TEST(a_reader_keeps_its_first_fault_and_then_gives_zeros) {
    Fault fault = {0};
    Reader r = reader_over((Bytes){(const uint8_t[]){1, 2, 3}, 3}, "main.pal", &fault);
    CHECK_EQUAL(reader_u16be(&r), 0x102);
    CHECK_EQUAL(reader_u32le(&r), 0);
    CHECK_EQUAL(reader_u8(&r), 0);
    CHECK_FAULT(&fault, "main.pal: offset 0x2: ");
}

TEST(a_count_cannot_overflow) {
    Reader r = reader_over((Bytes){(const uint8_t[8]){0}, 8}, "x", &(Fault){0});
    CHECK(!reader_has(&r, UINT64_MAX / 2 + 2, 2));
}

TEST(bits_come_back_as_written) {
    Random random = {5};
    BitWriter writer = {0};
    for (unsigned i = 0; i < 999; i++)
        bits_write(&writer, (uint32_t)random_next(&random), i % 33);
    BitReader reader = {writer.bytes.data, writer.bytes.size};
    random = (Random){5};
    for (unsigned i = 0; i < 999; i++)
        CHECK_EQUAL(bits_read(&reader, i % 33), random_next(&random) & (((uint64_t)1 << i % 33) - 1));
    CHECK(!bits_overrun(&reader));
    CHECK(bits_read(&reader, 8) == 0 && bits_overrun(&reader));
    buffer_free(&writer.bytes);
}
