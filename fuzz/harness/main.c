/* Seeds, and the entry point of a target that is built without libFuzzer. */
#include "fuzz/harness/fuzz.h"

#include "base/hash.h"
#include "base/log.h"
#include "system/file.h"
#include "system/output.h"

#include <stdio.h>

struct Seeds {
    const char *folder; /* where to write them; NULL to run them */
    int count;
};

/* A copy of the exact size lets the sanitizer see a read past the end. */
static void run_input(Bytes input) {
    uint8_t *copy = memory_copy(input.data, input.size);
    LLVMFuzzerTestOneInput(copy, input.size);
    free(copy);
}

void seeds_add(Seeds *seeds, Bytes input) {
    seeds->count++;
    if (!seeds->folder) {
        run_input(input);
        return;
    }
    Fault fault = {0};
    char *path = memory_format("%s/seed-%d", seeds->folder, seeds->count);
    if (!output_write_file(path, input, OUTPUT_QUICK, &fault))
        log_error("%s", fault.message);
    free(path);
}

#ifdef WITH_LIBFUZZER
bool fuzz_is_thorough(Bytes input) {
    return hash_bytes(0, input.data, input.size) % 8 == 0;
}

/* With OLDHAUNT_FUZZ_SEEDS naming the corpus folder, a run starts from the target's own seeds. */
int LLVMFuzzerInitialize(int *argc, char ***argv) { /* NOLINT(readability-non-const-parameter) */
    (void)argc;
    (void)argv;
    Seeds seeds = {.folder = getenv("OLDHAUNT_FUZZ_SEEDS")};
    if (seeds.folder)
        fuzz_seeds(&seeds);
    return 0;
}
#else
bool fuzz_is_thorough(Bytes input) {
    (void)input;
    return true;
}

int main(int argc, char **argv) {
    Seeds seeds = {0};
    fuzz_seeds(&seeds);
    Fault fault = {0};
    for (int i = 1; i < argc; i++) {
        Arena arena = {0};
        Bytes input = {0};
        if (file_load(argv[i], &arena, &input, &fault))
            run_input(input);
        arena_free(&arena);
    }
    if (fault.failed)
        log_error("%s", fault.message);
    printf("%d seeds and %d kept inputs ran\n", seeds.count, argc - 1);
    return fault.failed || seeds.count == 0;
}
#endif
