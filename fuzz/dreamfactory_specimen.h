/* Plays the specimen game from memory, for the targets that need a running game. */
#pragma once
#include "dreamfactory/game/game.h"
#include "dreamfactory/writers/specimen.h"
#include "fuzz/harness/fuzz.h"

typedef struct {
    FuzzFile files[DF_SPECIMEN_FILES + 1];
    Buffer boot;
    Catalog catalog;
    DfGame *game;
} Specimen;

/* Writing a file takes longer than playing it. */
static inline Bytes specimen_file(int which) {
    static Buffer files[DF_SPECIMEN_FILES];
    if (!files[which].size)
        df_specimen_write(which, df_specimen_script, &files[which]);
    return buffer_bytes(&files[which]);
}

/* The files may be replaced until the game is started or loaded. */
static inline void specimen_open(Specimen *specimen, const char *boot_script) {
    *specimen = (Specimen){0};
    for (int i = 0; i < DF_SPECIMEN_FILES; i++)
        specimen->files[i] = (FuzzFile){df_specimen_names[i], specimen_file(i)};
    if (boot_script != df_specimen_script) {
        df_specimen_write(0, boot_script, &specimen->boot);
        specimen->files[0].bytes = buffer_bytes(&specimen->boot);
    }
    Node *home = fuzz_folder(&specimen->catalog, specimen->files);
    specimen->game = df_game_new((DfInstall){home, node_retain(home)}, NULL, 1);
    specimen->game->machine.step_limit = 250000;
}

static inline void specimen_play(Specimen *specimen, int ticks) {
    static const Key keys[] = {KEY_MOUSE_LEFT, KEY_UP, KEY_ENTER, '1', KEY_ESCAPE};
    for (int tick = 0; tick < ticks && df_game_tick(specimen->game); tick++)
        if (tick % 8 >= 6)
            df_input_take(specimen->game,
                          &(Event){tick % 2 ? EVENT_RELEASE : EVENT_PRESS, keys[tick / 8 % 5], .x = 2, .y = 2});
}

static inline void specimen_close(Specimen *specimen) {
    df_game_free(specimen->game);
    buffer_free(&specimen->boot);
}
