#include "codec/rnc.h"
#include "base/endian.h"
#include "base/random.h"
#include "base/unicode.h"
#include "common/rnc_writer.h"
#include "harness/check.h"

#include <string.h>

/* Noise mixed with repeats from near and far. */
static Buffer make_plain(Random *random, size_t size) {
    Buffer plain = {0};
    buffer_u8(&plain, 0);
    while (plain.size < size) {
        size_t distance = 1 + (size_t)random_below(random, (int)plain.size) % (1U << random_below(random, 15));
        bool repeats = random_below(random, 2);
        for (int left = 1 + random_below(random, 1 << random_below(random, 10)); left > 0; left--)
            buffer_u8(&plain, repeats ? plain.data[plain.size - distance] : random_next(random));
    }
    return plain;
}

TEST(rnc_checksum_is_crc16_arc_at_every_length) {
    CHECK_EQUAL(rnc_checksum(utf8_bytes("123456789")), 0xBB3D);
    Buffer plain = make_plain(&(Random){1}, 900);
    unsigned crc = 0;
    for (size_t size = 0; size < plain.size; size++) {
        CHECK_EQUAL(rnc_checksum((Bytes){plain.data, size}), crc);
        crc ^= plain.data[size];
        for (int bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ (crc & 1 ? 0xA001 : 0);
    }
    buffer_free(&plain);
}

TEST(rnc_round_trips) {
    Random random = {2};
    for (int round = 0; round < 76; round++) {
        Buffer plain = make_plain(&random, (size_t)1 << round / 4);
        Buffer packed = {0};
        Buffer unpacked = {0};
        Fault fault = {0};
        rnc_pack(buffer_bytes(&plain), 1 + round % 2, &packed);
        rnc_unpack(buffer_bytes(&packed), "packed", &unpacked, &fault);
        CHECK_NO_FAULT(&fault);
        CHECK(unpacked.size == plain.size && memcmp(unpacked.data, plain.data, plain.size) == 0);
        buffer_free(&plain);
        buffer_free(&packed);
        buffer_free(&unpacked);
    }
}

static void check_refused(Bytes file, const char *cause) {
    Buffer out = {0};
    Fault fault = {0};
    CHECK(!rnc_unpack(file, "bad.dat", &out, &fault));
    CHECK_FAULT(&fault, "bad.dat");
    CHECK_FAULT(&fault, cause);
    buffer_free(&out);
}

TEST(rnc_damage_is_named) {
    Buffer plain = make_plain(&(Random){3}, 500);
    for (int method = 1; method <= 2; method++) {
        Buffer file = {0};
        rnc_pack(buffer_bytes(&plain), method, &file);
        for (size_t size = 4; size < file.size; size++)
            check_refused((Bytes){file.data, size}, "cut short");
        file.data[file.size / 2] ^= 1;
        check_refused(buffer_bytes(&file), "offset 0xe: RNC data is damaged: the packed bytes");
        file.data[file.size / 2] ^= 1;
        file.data[12] ^= 1;
        check_refused(buffer_bytes(&file), "offset 0xc: RNC data is damaged: the unpacked bytes");
        store_u32be(file.data + 4, (uint32_t)plain.size + 1000);
        check_refused(buffer_bytes(&file), "RNC data is damaged");
        store_u32be(file.data + 4, UINT32_MAX);
        check_refused(buffer_bytes(&file), "limit");
        buffer_free(&file);
    }
    buffer_free(&plain);
}
