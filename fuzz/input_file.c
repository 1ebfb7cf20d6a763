/* Input files, with every engine's own verbs. */
#include "engine/input_file.h"
#include "app/engines.h"
#include "base/unicode.h"
#include "fuzz/harness/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    for (const Engine *const *engine = engines_all(); *engine; engine++) {
        InputFile input;
        input_file_parse((Bytes){data, size}, "input.txt", (*engine)->check_command, &input, &(Fault){0});
        input_file_free(&input);
    }
    return 0;
}

void fuzz_seeds(Seeds *seeds) {
    seeds_add(
        seeds,
        utf8_bytes("# all\n0 key up\n1 click 3 4 right\n2 wheel -1\n3 text hi\n4 stick left 5 6\n5 screenshot a\n"));
    seeds_add(seeds, utf8_bytes("0 dig 1 2 3 4\n1 build TREASURE 5 6\n2 cast POWER_IMP 7 8 1\n3 place LAVA 1 1\n"));
    seeds_add(seeds, utf8_bytes("9 choose 1\r\n"));
}
