/* Steam's and Heroic's lists of what is installed. */
#include "app/launcher/stores.h"
#include "base/unicode.h"
#include "fuzz/harness/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Paths paths = {0};
    stores_read_list((Bytes){data, size}, "path", &arena, &paths);
    ARRAY_FREE(&paths);
    arena_free(&arena);
    return 0;
}

void fuzz_seeds(Seeds *seeds) {
    seeds_add(seeds, utf8_bytes("\"0\"\n{\n\t\"path\"\t\"D:\\\\Steam\"\n}\n"));
    seeds_add(seeds, utf8_bytes("{\"path\": \"/a/\\\"b\"}"));
}
