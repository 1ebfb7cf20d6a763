#include "app/commands/play.h"

#include "app/play/player.h"
#include "base/log.h"

Status play_first_found(const FoundGames *games, const Arguments *arguments, const Catalog *catalog, Fault *fault) {
    const FoundGame *game = &games->items[0];
    if (games->count > 1 && arguments->operands.count <= 1)
        log_note("%zu games found; playing %s", games->count, game->node->path);
    Desktop *desktop =
        arguments->headless ? NULL : desktop_open(catalog, arguments->size.width, arguments->size.height, fault);
    bool ok = !fault->failed && player_run(game, arguments, desktop, fault);
    desktop_close(desktop);
    return ok ? STATUS_DONE : STATUS_FAILED;
}

static Status run_play(const Arguments *arguments, const Catalog *catalog, Fault *fault) {
    const char *path = arguments->operands.items[0];
    FoundGames games = {0};
    if (find_games_at(catalog, path, &games, fault) && games.count == 0)
        fault_in(fault, path, "no game, level or movie found here or up to %d folders down", FIND_DEPTH);
    Status status = fault->failed ? STATUS_FAILED : play_first_found(&games, arguments, catalog, fault);
    found_games_free(&games);
    return status;
}

const Command play_command = {
    .name = "play",
    .operands = "PATH...",
    .summary = "Play a game, level, movie or script; several paths are the discs of one game",
    .flags = PLAY_FLAGS,
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .run = run_play,
    .details =
        "In the window: F1 menu, F5 quick save, F9 quick load, F8 rewind, F12 screenshot, Alt+Enter full screen.",
};
