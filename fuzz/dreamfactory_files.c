/* The first byte says which file of a game the rest is. It is taken apart as an asset, and then played. */
#include "base/endian.h"
#include "dreamfactory/formats/cursor.h"
#include "dreamfactory/formats/rows.h"
#include "fuzz/dreamfactory_specimen.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0)
        return 0;
    Bytes file = {data + 1, size - 1};
    int which = data[0] % (DF_SPECIMEN_FILES + 1);
    if (which == DF_SPECIMEN_FILES) {
        df_cursor_read(file, "input", "A", &(DfCursor){0}, &(Fault){0});
        return 0;
    }
    fuzz_file(df_formats, df_specimen_names[which], file);
    if (!fuzz_is_thorough(file))
        return 0;
    Specimen specimen;
    specimen_open(&specimen, df_specimen_script);
    specimen.files[which].bytes = file;
    if (df_game_start(specimen.game, &(Fault){0}))
        specimen_play(&specimen, 24);
    specimen_close(&specimen);
    return 0;
}

/* Just enough of a Windows program to lead to an empty tree of resources. */
static void add_program(Buffer *out) {
    uint8_t *program = buffer_extend(out, 0x200);
    program[0x3C] = 0x40;
    program[0x40] = 'P';
    program[0x41] = 'E';
    program[0x46] = 1;
    program[0x58 + 17] = program[0x58 + 21] = 1;
}

static void add_as_version_1(Seeds *seeds, Buffer *input) {
    uint8_t *file = input->data + 1;
    store_u32le(file + load_u32le(file + DF_FILE_TABLE) + DF_CONTAINER_HEADER, DF_VERSION_DUST << 16);
    seeds_add(seeds, buffer_bytes(input));
}

void fuzz_seeds(Seeds *seeds) {
    for (int which = 0; which <= DF_SPECIMEN_FILES; which++) {
        Buffer input = {0};
        buffer_u8(&input, which);
        if (which < DF_SPECIMEN_FILES)
            df_specimen_write(which, df_specimen_script, &input);
        else
            add_program(&input);
        seeds_add(seeds, buffer_bytes(&input));
        if (which < DF_SPECIMEN_FILES)
            add_as_version_1(seeds, &input);
        buffer_free(&input);
    }
}
