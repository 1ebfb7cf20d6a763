/* The packed checksum would stop nearly every input, so it is made to fit. */
#include "codec/rnc.h"
#include "base/endian.h"
#include "base/unicode.h"
#include "common/rnc_writer.h"
#include "fuzz/harness/fuzz.h"

enum { LARGEST_OUTPUT = 1 << 20 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    uint8_t *file = memory_copy(data, size);
    if (size >= RNC_HEADER_SIZE) {
        store_u32be(file + 4, load_u32be(file + 4) % LARGEST_OUTPUT);
        store_u32be(file + 8, (uint32_t)(size - RNC_HEADER_SIZE));
        store_u16be(file + 14, rnc_checksum((Bytes){file + RNC_HEADER_SIZE, size - RNC_HEADER_SIZE}));
    }
    Buffer out = {0};
    rnc_unpack((Bytes){file, size}, "input", &out, &(Fault){0});
    buffer_free(&out);
    free(file);
    return 0;
}

void fuzz_seeds(Seeds *seeds) {
    for (int method = 1; method <= 2; method++) {
        Buffer file = {0};
        rnc_pack(utf8_bytes("Dig, dig, dig: the imps dig and the imps claim, aaaaaaaaaaaaaaaaaaaaaaah."), method,
                 &file);
        seeds_add(seeds, buffer_bytes(&file));
        buffer_free(&file);
    }
}
