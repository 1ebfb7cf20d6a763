#include "codec/dxt.h"
#include "base/memory.h"
#include "base/random.h"
#include "harness/check.h"

#include <string.h>

static void check_first_row(DxtFormat format, const uint8_t *block, const uint8_t expected[16]) {
    uint8_t rgba[64];
    dxt_decode(format, block, 4, 4, rgba, CPU_PLAIN);
    for (size_t i = 0; i < 16; i++)
        CHECK_EQUAL(rgba[i], expected[i]);
}

TEST(dxt_blocks_follow_the_format) {
    /* Red and blue, then indices 0, 1, 2, 3. */
    check_first_row(DXT1, (const uint8_t[8]){0x00, 0xF8, 0x1F, 0x00, 0xE4},
                    (const uint8_t[]){255, 0, 0, 255, 0, 0, 255, 255, 170, 0, 85, 255, 85, 0, 170, 255});
    check_first_row(DXT1, (const uint8_t[8]){0x1F, 0x00, 0x00, 0xF8, 0xE4},
                    (const uint8_t[]){0, 0, 255, 255, 255, 0, 0, 255, 127, 0, 127, 255, 0, 0, 0, 0});
    check_first_row(DXT3, (const uint8_t[16]){0x10, 0xF8, [8] = 0x1F, 0x00, 0x00, 0xF8, 0xE4},
                    (const uint8_t[]){0, 0, 255, 0, 255, 0, 0, 17, 85, 0, 170, 136, 170, 0, 85, 255});
    /* Alpha indices 1, 2, 6, 7. */
    check_first_row(DXT5, (const uint8_t[16]){210, 70, 0x91, 0x0F},
                    (const uint8_t[]){0, 0, 0, 70, 0, 0, 0, 190, 0, 0, 0, 110, 0, 0, 0, 90});
    check_first_row(DXT5, (const uint8_t[16]){70, 210, 0x91, 0x0F},
                    (const uint8_t[]){0, 0, 0, 210, 0, 0, 0, 98, 0, 0, 0, 0, 0, 0, 0, 255});
}

TEST(dxt_is_the_same_at_every_cpu_level) {
    Random random = {8};
    for (int round = 0; round < 300; round++) {
        DxtFormat format = (DxtFormat)(round % DXT_FORMAT_COUNT);
        int width = 1 + random_below(&random, 70);
        int height = 1 + random_below(&random, 18);
        size_t size = (size_t)width * height * 4;
        uint8_t *blocks = memory_alloc(dxt_size(format, width, height), 1);
        uint8_t *plain = memory_alloc(size, 1);
        uint8_t *vector = memory_alloc(size, 1);
        /* Few bits in some rounds, so that the two ends of a block are often equal. */
        for (size_t i = 0; i < dxt_size(format, width, height); i++)
            blocks[i] = (uint8_t)(random_next(&random) & (round % 4 ? 0xFF : 0x81));
        dxt_decode(format, blocks, width, height, plain, CPU_PLAIN);
        for (CpuLevel level = CPU_SSE2; level <= cpu_level(); level++) {
            dxt_decode(format, blocks, width, height, vector, level);
            CHECK(memcmp(plain, vector, size) == 0);
        }
        free(blocks);
        free(plain);
        free(vector);
    }
}
