#include "dreamfactory/game/jump.h"
#include "base/text.h"
#include "dreamfactory/formats/audio.h"
#include "dreamfactory/game/screen/compose.h"
#include <stdio.h>
#include <string.h>

enum { SET, SCENE, VIEW, PARTS, LONGEST_WAIT = 120 * DF_TICKS_PER_SECOND };

typedef struct {
    char names[PARTS][DF_LONG_NAME_SIZE];
} Destination;

/* Runs what is under way until the main loop has nothing more to do. */
static bool settle(DfGame *game, Fault *fault) {
    int64_t limit = game->now + LONGEST_WAIT;
    while (df_game_tick(game) && game->machine.task_count > 1 && game->now < limit)
        continue;
    if (game->failure.failed)
        return fault_set(fault, "%s", game->failure.message);
    if (game->dialog.kind != DF_DIALOG_NONE)
        return fault_set(fault, "--scene cannot answer the game: %s", game->dialog.prompt);
    return (game->machine.task_count == 1 && game->phase == DF_PLAYING) ||
           fault_set(fault, "--scene needs the game to start up without waiting for the player");
}

static bool find_set_file(DfGame *game, const char *name, char *file_name, char *path) {
    snprintf(file_name, DF_LONG_NAME_SIZE, "%.27s%s", name, df_kind_of_name(name) == DF_KIND_SET ? "" : ".set");
    return df_files_locate(game, &game->tables, file_name, path);
}

/* Returns the set's file, or DF_NO_FILE with the fault set. */
static int read_destination(DfGame *game, const char *where, Destination *out, Fault *fault) {
    Destination given = {0};
    for (int part = SET; part < PARTS && *where; part++) {
        size_t length = part == VIEW ? strlen(where) : strcspn(where, "/");
        snprintf(given.names[part], DF_LONG_NAME_SIZE, "%.*s", (int)MIN(length, (size_t)DF_TEXT_SIZE), where);
        where += length + (where[length] == '/');
    }
    char path[DF_TEXT_SIZE];
    *out = given;
    if (find_set_file(game, given.names[SET], out->names[SET], path))
        return df_files_open(game, path, DF_KIND_SET, fault);
    if (!df_open_set(game) || *given.names[VIEW]) {
        fault_set(fault, "--scene: the game has no file %s", out->names[SET]);
        return DF_NO_FILE;
    }
    DF_COPY(out->names[SET], df_file_name(game, game->room.file));
    DF_COPY(out->names[SCENE], given.names[SET]);
    DF_COPY(out->names[VIEW], given.names[SCENE]);
    return game->room.file;
}

/* `opensetfile` takes the first scene for one that it lacks, which would hide a slip of the pen. */
static bool check_destination(const DfSet *set, const Destination *to, Fault *fault) {
    if (!*to->names[SCENE])
        return true;
    int index = DF_FIND(DfScene, set->scenes, set->scene_count, to->names[SCENE]);
    const DfScene *scene = index < 0 ? NULL : &set->scenes[index];
    if (scene && (!*to->names[VIEW] || DF_FIND(DfView, scene->views, scene->view_count, to->names[VIEW]) >= 0))
        return true;
    Buffer known = {0};
    for (int i = 0; i < (scene ? scene->view_count : set->scene_count); i++) {
        buffer_text(&known, i ? ", " : "");
        df_text_decode(&known, DF_ENCODING_GUESS, scene ? scene->views[i].name : set->scenes[i].name);
    }
    fault_set(fault, "--scene: %s has no %s \"%s\"; it has %s", to->names[scene ? SCENE : SET],
              scene ? "view" : "scene", to->names[scene ? VIEW : SCENE], buffer_string(&known));
    buffer_free(&known);
    return false;
}

static bool change_set(DfGame *game, const Destination *to, Fault *fault) {
    if (df_open_set(game))
        df_push_builtin(game, "closesetfile", NULL);
    if (!settle(game, fault))
        return false;
    df_push_builtin(game, "opensetfile", NULL);
    for (int part = SET; part < PARTS; part++)
        df_push_text(game, to->names[part]);
    if (!settle(game, fault) || !df_open_set(game))
        return fault_set(fault, "--scene: the game's scripts did not stay in %s", to->names[SET]);
    df_screen_set_palette(&game->screen, df_open_set(game)->palette);
    game->screen.room_stale = true;
    df_compose(game, true);
    return true;
}

bool df_jump_to(DfGame *game, const char *where, Fault *fault) {
    if (game->lone_movie)
        return fault_in(fault, game->lone_movie->path, "--scene needs a game, and this is a movie");
    game->is_jumping = true;
    Destination to;
    int file = settle(game, fault) ? read_destination(game, where, &to, fault) : DF_NO_FILE;
    bool arrived = file != DF_NO_FILE && check_destination(&df_document(game, file)->set, &to, fault) &&
                   change_set(game, &to, fault);
    game->is_jumping = false;
    return arrived;
}
