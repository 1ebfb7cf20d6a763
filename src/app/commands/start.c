/* What happens with no command: the game beside the program, the launcher, or whatever suits a path. */
#include "app/commands/play.h"
#include "app/find.h"
#include "app/launcher/launcher.h"
#include "base/text.h"
#include "system/file.h"
#include "system/process.h"

static void find_in_folder(const Catalog *catalog, const char *folder, FoundGames *games) {
    Node *node = games->count == 0 && folder ? node_open(catalog, folder, &(Fault){0}) : NULL;
    if (node)
        find_games(node, 0, games);
    node_release(node);
}

static void find_games_nearby(const Catalog *catalog, FoundGames *games) {
    char *program = process_executable_path();
    if (program)
        program[path_name(program) - program] = '\0';
    find_in_folder(catalog, program, games);
    find_in_folder(catalog, ".", games);
    free(program);
}

static Status open_launcher(const Arguments *arguments, const Catalog *catalog, Fault *fault) {
    if (arguments->headless) {
        fault_set(fault, "there is no game beside the program or in this folder; name one, such as demo:keeper");
        return STATUS_FAILED;
    }
    Desktop *desktop = desktop_open(catalog, arguments->size.width, arguments->size.height, fault);
    if (desktop)
        launcher_run(desktop, arguments);
    desktop_close(desktop);
    return fault->failed ? STATUS_FAILED : STATUS_DONE;
}

static Status run_start(const Arguments *arguments, const Catalog *catalog, Fault *fault) {
    FoundGames games = {0};
    Status status = STATUS_FAILED;
    if (arguments->operands.count == 0)
        find_games_nearby(catalog, &games);
    else
        find_games_at(catalog, arguments->operands.items[0], &games, &(Fault){0});
    if (games.count > 0)
        status = play_first_found(&games, arguments, catalog, fault);
    else if (arguments->operands.count == 0)
        status = open_launcher(arguments, catalog, fault);
    else
        status = command_find(arguments->headless ? "play" : "browse")->run(arguments, catalog, fault);
    found_games_free(&games);
    return status;
}

const Command start_command = {.name = "oldhaunt", .flags = PLAY_FLAGS, .most_operands = SIZE_MAX, .run = run_start};
