/* The first byte says whether the rest is the fields of one of our saves or a .ti file. It is loaded and played. */
#include "dreamfactory/formats/rows.h"
#include "dreamfactory/game/saves/original.h"
#include "dreamfactory/game/saves/state.h"
#include "fuzz/dreamfactory_specimen.h"

enum { OURS, ORIGINAL };

static bool load(DfGame *game, int sort, Bytes file) {
    Fault fault = {0};
    if (sort == OURS) {
        Visitor *v = visitor_open_load(file, "input", &fault);
        df_game_visit(game, v, &fault);
        visitor_close(v);
    } else if (df_game_start(game, &fault)) {
        Source *source = source_of_bytes(file, "input");
        fuzz_file(df_formats, "input.ti", file);
        df_original_start(game, source, &fault);
        source_release(source);
    }
    return !fault.failed;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0)
        return 0;
    Specimen specimen;
    specimen_open(&specimen, df_specimen_script);
    if (load(specimen.game, data[0] % 2, (Bytes){data + 1, size - 1}))
        specimen_play(&specimen, 16);
    specimen_close(&specimen);
    return 0;
}

void fuzz_seeds(Seeds *seeds) {
    Specimen specimen;
    specimen_open(&specimen, df_specimen_script);
    df_game_start(specimen.game, &(Fault){0});
    for (int moment = 0; moment < 8; moment++) {
        Buffer input = {0};
        specimen_play(&specimen, 2);
        buffer_u8(&input, moment == 0 ? ORIGINAL : OURS);
        if (moment == 0) {
            df_original_write(specimen.game, "title", &input);
        } else {
            Visitor *v = visitor_open_save();
            df_game_visit(specimen.game, v, &(Fault){0});
            visitor_write(v, &input);
            visitor_close(v);
        }
        seeds_add(seeds, buffer_bytes(&input));
        buffer_free(&input);
    }
    specimen_close(&specimen);
}
