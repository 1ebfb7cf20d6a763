/* The game's own commands to save and load. Each keeps a name or a message as one more value after its title. */
#include "base/log.h"
#include "base/text.h"
#include "dreamfactory/game/saves/original.h"
#include "dreamfactory/game/script/builtins.h"
#include "system/file.h"
#include "system/output.h"

#include <stdio.h>
#include <string.h>

enum { ASKING, CHECKING, CLOSED, APOLOGISING };
enum { TITLE, KEPT };
enum { LONGEST_NAME = 60 };

static void keep(DfGame *game, DfTask *task, const char *text, int then) {
    DfValue value = {.type = DF_TEXT};
    text_copy(value.text, sizeof value.text, text);
    game->machine.value_count = MIN(game->machine.value_count, task->base + KEPT);
    df_push_value(game, &value);
    task->step = then;
    df_again(game);
}

static void fail(DfGame *game, DfTask *task, const char *why) {
    log_warning("%s", why);
    keep(game, task, why, APOLOGISING);
}

static void apologise(DfGame *game, const DfTask *task) {
    df_ask(game, &(DfQuestion){DF_DIALOG_PLAIN, df_text(task, KEPT), "OK"});
}

/* Whatever is typed, the file is in the save folder and has a name that every system takes. The caller frees it. */
static char *path_for(const DfGame *game, const char *typed) {
    char name[LONGEST_NAME];
    text_copy(name, sizeof name, typed);
    if (text_ends_with(name, ".ti"))
        name[strlen(name) - strlen(".ti")] = '\0';
    for (char *at = name; *at; at++)
        if ((uint8_t)*at < ' ' || strchr("/\\:*?\"<>|.", *at))
            *at = '_';
    const char *trimmed = text_trim(name);
    return memory_format("%s/%s.ti", game->save_folder, *trimmed ? trimmed : "Game");
}

static bool is_taken(const DfGame *game, const char *name) {
    char *path = path_for(game, name);
    bool taken = file_status(path).type != FILE_ABSENT;
    free(path);
    return taken;
}

static void ask_for_name(DfGame *game, DfTask *task) {
    char offer[DF_NAME_SIZE] = "";
    for (int number = 1; game->dialog.kind == DF_DIALOG_NONE && (number == 1 || is_taken(game, offer)); number++)
        snprintf(offer, sizeof offer, "Game %d", number);
    if (df_ask(game, &(DfQuestion){DF_DIALOG_ENTRY, "Save the game as:", "Save", "Cancel", offer}) == DF_ACCEPTED)
        keep(game, task, game->dialog.entry, CHECKING);
}

static void write_save(DfGame *game, DfTask *task) {
    static const DfQuestion replace = {DF_DIALOG_PLAIN, "There is a saved game of that name. Replace it?", "Replace",
                                       "Cancel"};
    bool must_ask = game->dialog.kind != DF_DIALOG_NONE || is_taken(game, df_text(task, KEPT));
    if (must_ask && df_ask(game, &replace) != DF_ACCEPTED)
        return;
    char *path = path_for(game, df_text(task, KEPT));
    Buffer file = {0};
    Fault fault = {0};
    df_original_write(game, df_text(task, TITLE), &file);
    if (!folder_make_for(path, &fault) || !output_write_file(path, buffer_bytes(&file), OUTPUT_DURABLE, &fault))
        fail(game, task, fault.message);
    buffer_free(&file);
    free(path);
}

static void save_game(DfGame *game, DfTask *task) {
    if (df_open_puppet(game))
        df_error(game, "the game cannot be saved while a puppet is open");
    else if (!game->save_folder)
        df_complain(game, "nothing was saved: a run without a window saves only under OLDHAUNT_HOME");
    else if (task->step == ASKING)
        ask_for_name(game, task);
    else if (task->step == CHECKING)
        write_save(game, task);
    else
        apologise(game, task);
}

static bool read_save(DfGame *game, const DfTask *task, DfSaved *out, Fault *fault) {
    DfSaveList list = {0};
    Node *node = NULL;
    df_save_list_fill(game, &list);
    ARRAY_EACH (const DfSaveRow, row, &list.rows)
        if (!node && !strcmp(row->label, df_text(task, KEPT)))
            node = node_open(game->install.home->catalog, row->path, fault);
    Source *source = node ? node_source(node, fault) : NULL;
    if (!source)
        fault_in(fault, df_text(task, KEPT), "the saved game is gone");
    else if (df_saved_read(source, out, fault) && !text_same(out->title, df_text(task, TITLE)))
        fault_in(fault, node->entry.name, "is a save of another game or version");
    node_release(node);
    df_save_list_free(&list);
    return !fault->failed;
}

/* The save is tried in full before the game in play is closed, and read again after. */
static void load_save(DfGame *game, DfTask *task) {
    DfSaved *saved = NEW(DfSaved);
    Fault fault = {0};
    bool is_ready = read_save(game, task, saved, &fault) && df_await_disc(game, saved->tables.disc) &&
                    df_original_prepare(game, saved, &fault);
    if (fault.failed) {
        df_dialog_close(&game->dialog);
        fail(game, task, fault.message);
    } else if (is_ready && task->step == CLOSED) {
        df_original_restore(game, saved);
    } else if (is_ready) {
        task->step = CLOSED;
        df_screen_fill(&game->screen, df_screen_rect(&game->screen), DF_BLACK);
        df_push(game, DF_TASK_SHUT_DOWN, false);
    }
    df_saved_free(saved);
    free(saved);
}

static void open_game(DfGame *game, DfTask *task) {
    if (task->step >= APOLOGISING)
        apologise(game, task);
    else if (game->dialog.kind == DF_DIALOG_PLAIN && game->dialog.answer == DF_UNANSWERED)
        df_wait(game);
    else if (task->step != ASKING)
        load_save(game, task);
    else if (df_ask(game, &(DfQuestion){DF_DIALOG_SAVES, "Open a saved game:", "Open", "Cancel"}) == DF_ACCEPTED)
        keep(game, task, game->dialog.entry, CHECKING);
}

const DfBuiltin df_saving_builtins[] = {{"savegame", "t", save_game}, {"opengame", "t", open_game}, {NULL}};
