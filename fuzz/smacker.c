#include "asset/formats/formats.h"
#include "demo/common/smacker_writer.h"
#include "fuzz/harness/fuzz.h"

enum { SIDE = 16, FRAMES = 3 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_file((const Format *const[]){&smacker_format, NULL}, "a.smk", (Bytes){data, size});
    return 0;
}

void fuzz_seeds(Seeds *seeds) {
    int16_t wave[200];
    for (size_t i = 0; i < COUNT_OF(wave); i++)
        wave[i] = (int16_t)(i % 9 * 700);
    for (int sort = 0; sort < 4; sort++) {
        Samples sound = {1000, 1 + sort % 2, 100, wave};
        SmackerWriter *writer = smacker_writer_open(&(SmackerPlan){SIDE, SIDE, 40, sort % 2, false, &sound, sort / 2});
        for (int frame = 0; frame < FRAMES; frame++) {
            uint8_t pixels[SIDE * SIDE];
            for (int i = 0; i < SIDE * SIDE; i++)
                pixels[i] = (uint8_t)(i / 2 % (1 + i / 64 * (frame + 1)));
            smacker_writer_add(writer, pixels, &(Palette){{{(uint8_t)(frame * 60)}}});
        }
        Buffer file = {0};
        smacker_writer_finish(writer, &file);
        seeds_add(seeds, buffer_bytes(&file));
        buffer_free(&file);
    }
}
