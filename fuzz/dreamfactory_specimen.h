/* Plays the specimen game from memory, for the targets that need a running game. */
#pragma once
#include "dreamfactory/game/game.h"
#include "dreamfactory/writers/specimen.h"
#include "fuzz/harness/fuzz.h"

typedef struct {
    Buffer files[DF_SPECIMEN_FILES];
    Catalog catalog;
    DfGame *game;
} Specimen;

static inline bool specimen_list(Node *node, Fault *fault) {
    for (uint32_t i = 0; i < DF_SPECIMEN_FILES; i++)
        node_add_entry(node, (Entry){.name = df_specimen_names[i], .id = i});
    return !fault->failed;
}

static inline bool specimen_open_child(Node *node, Node *child, Fault *fault) {
    const Specimen *specimen = node->state;
    child->stored = source_of_bytes(buffer_bytes(&specimen->files[child->entry.id]), child->path);
    return !fault->failed;
}

/* The files may be replaced until the game is started or loaded. */
static inline void specimen_open(Specimen *specimen, const char *boot_script) {
    static const Format folder = {"specimen", "Specimen", KIND_ARCHIVE, .list = specimen_list,
                                  .open_child = specimen_open_child};
    *specimen = (Specimen){0};
    for (int i = 0; i < DF_SPECIMEN_FILES; i++)
        df_specimen_write(i, boot_script, &specimen->files[i]);
    Source *nothing = source_of_bytes((Bytes){(const uint8_t *)"", 0}, "specimen");
    Node *home = node_of_source(&specimen->catalog, nothing);
    source_release(nothing);
    home->format = &folder;
    home->state = specimen;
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
    for (int i = 0; i < DF_SPECIMEN_FILES; i++)
        buffer_free(&specimen->files[i]);
}
