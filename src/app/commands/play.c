#include "app/browse/browser.h"
#include "app/command.h"
#include "app/play/player.h"
#include "base/log.h"

static bool play_first(const FoundGames *games, const Arguments *arguments, const Catalog *catalog, Fault *fault) {
    const FoundGame *game = &games->items[0];
    if (games->count > 1 && arguments->operands.count <= 1)
        log_note("%zu games found; playing %s", games->count, game->node->path);
    Desktop *desktop =
        arguments->headless ? NULL : desktop_open(catalog, arguments->size.width, arguments->size.height, fault);
    bool ok = !fault->failed && player_run(game, arguments, desktop, fault);
    desktop_close(desktop);
    return ok;
}

static Status run_play(const Arguments *arguments, const Catalog *catalog, Fault *fault) {
    const char *path = arguments->operands.items[0];
    FoundGames games = {0};
    if (find_games_at(catalog, path, &games, fault) && games.count == 0)
        fault_in(fault, path, "no game, level or movie found here or up to %d folders down", FIND_DEPTH);
    bool ok = !fault->failed && play_first(&games, arguments, catalog, fault);
    found_games_free(&games);
    return ok ? STATUS_DONE : STATUS_FAILED;
}

#define PLAY_FLAGS                                                                                                     \
    "level scene load data language autoplay dev trace headless ticks seed input record size screenshot audio-out "    \
    "channels save state"

const Command play_command = {
    "play",
    "PATH...",
    "Play a game, level, movie or script; several paths are the discs of one game",
    PLAY_FLAGS,
    1,
    SIZE_MAX,
    run_play,
    "In the window: F1 menu, F5 quick save, F9 quick load, F8 rewind, F12 screenshot, Alt+Enter full screen.",
};
