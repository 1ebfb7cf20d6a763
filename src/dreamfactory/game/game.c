#include "dreamfactory/game/game.h"

#include <string.h>

enum { USUAL_FRAME_RATE = 3 };

DfGame *df_game_new(DfInstall install, Node *lone_movie, uint64_t seed) {
    DfGame *game = NEW(DfGame);
    game->install = install;
    game->lone_movie = lone_movie ? node_retain(lone_movie) : NULL;
    game->random.state = seed;
    game->boot_file = game->movie.file = DF_NO_FILE;
    game->typeface = df_typeface_open();
    df_machine_open(&game->machine);
    df_screen_resize(&game->screen, DF_SCREEN_WIDTH, DF_SCREEN_HEIGHT);
    df_game_reset(game);
    return game;
}

void df_game_clear(DfGame *game) {
    df_tables_free(&game->tables);
    game->room.file = game->stage.file = game->talk.file = DF_NO_FILE;
    game->room.move = DF_AT_REST;
    for (int i = 0; i < DF_CHANNELS; i++)
        df_channel_stop(&game->channels[i]);
    df_input_flush(&game->input);
    df_screen_fill(&game->screen, df_screen_rect(&game->screen), DF_BLACK);
    game->screen.all_stale = true;
}

void df_game_reset(DfGame *game) {
    static const int parameters[DF_PUPPET_PARAMETERS] = {0, 128, 250, 251, 888, 12, 0, 0, 2, 8};
    df_game_clear(game);
    for (int i = 0; i < DF_PATH_SLOTS; i++)
        DF_COPY(game->tables.paths[i], DF_HOME_VOLUME);
    game->tables.frame_rate = USUAL_FRAME_RATE;
    memcpy(game->tables.puppet_parameters, parameters, sizeof parameters);
    game->switches = (DfSwitches){.open_menu = DF_NO_MENU, .wave_volume = DF_LOUDEST_WAVE, .hints = {{1, 1}, {1, 1}}};
    df_screen_set_palette(&game->screen, df_system_palette(&(Palette){0}));
    game->phase = DF_PLAYING;
}

static bool start_movie(DfGame *game, Fault *fault) {
    game->boot_file = df_files_open(game, DF_LONE_PATH, DF_KIND_MOVIE, fault);
    if (game->boot_file == DF_NO_FILE)
        return false;
    const DfMovie *movie = &df_document(game, game->boot_file)->movie;
    DfRect all = df_screen_rect(&game->screen);
    for (const DfSegment *segment = movie->segments; segment < movie->segments + movie->segment_count; segment++)
        all = df_rect_union(all, df_rect_at((DfPoint){0, 0}, segment->width, segment->height));
    df_screen_resize(&game->screen, all.right, all.bottom);
    return true;
}

bool df_game_start(DfGame *game, Fault *fault) {
    if (game->lone_movie)
        return start_movie(game, fault);
    game->boot_file = df_files_open(game, DF_HOME_VOLUME "bootfile", DF_KIND_BOOT, fault);
    if (game->boot_file == DF_NO_FILE)
        return false;
    const DfBoot *boot = &df_document(game, game->boot_file)->boot;
    if (boot->width > 0 && boot->height > 0)
        df_screen_resize(&game->screen, boot->width, boot->height);
    return true;
}

void df_game_free(DfGame *game) {
    if (!game)
        return;
    df_machine_close(&game->machine);
    df_tables_free(&game->tables);
    df_files_free(&game->files);
    df_typeface_close(game->typeface);
    df_screen_free(&game->screen);
    df_frame_free(&game->room.buffer);
    df_frame_free(&game->stage.buffer);
    df_frame_free(&game->movie.buffer);
    df_dialog_close(&game->dialog);
    df_install_close(&game->install);
    node_release(game->lone_movie);
    buffer_free(&game->messages);
    free(game);
}

bool df_game_tick(DfGame *game) {
    df_channels_expire(game);
    df_input_repeat(game);
    df_machine_run(game);
    game->now++;
    return !game->failure.failed;
}

int df_random(DfGame *game, int n) {
    return n > 0 ? 1 + random_below(&game->random, n) : 0;
}
