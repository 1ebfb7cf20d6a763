/* The save container and its table of named fields. The checksum is put right, so that the fuzzer gets past it. */
#include "codec/deflate.h"
#include "engine/save.h"
#include "engine/visitor.h"
#include "fuzz/harness/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer file = {0};
    buffer_append(&file, data, size);
    buffer_u32le(&file, deflate_crc32(0, (Bytes){data, size}));
    Save save;
    if (save_decode(buffer_bytes(&file), "a.sav", true, &save, &(Fault){0}))
        visitor_close(visitor_open_load(buffer_bytes(&save.state), "a.sav", &(Fault){0}));
    save_free(&save);
    buffer_free(&file);
    return 0;
}

void fuzz_seeds(Seeds *seeds) {
    Save save = {.engine = "keeper", .label = "Level 1", .tick = 99};
    Visitor *v = visitor_open_save();
    VISIT(v, &save, tick);
    visitor_write(v, &save.state);
    visitor_close(v);
    Buffer file = {0};
    save_encode(&save, &file);
    seeds_add(seeds, (Bytes){file.data, file.size - 4});
    buffer_free(&file);
    save_free(&save);
}
