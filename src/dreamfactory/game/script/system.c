/* Builtins that ask about the computer, set a switch, or served the authoring tool and network play. */
#include "dreamfactory/game/script/builtins.h"

#include <string.h>

/* With under 6,144,000 bytes Titanic picks its shorter music. */
enum { PLENTY_OF_MEMORY = 64000000, PENTIUM = 586, MOST_MESSAGE_BYTES = 1 << 20, STEPS_A_MESSAGE = 50 };
enum { SET_HINTS, STAGE_HINTS };

static void add_message(DfGame *game, DfTask *task) {
    df_charge(game, STEPS_A_MESSAGE);
    if (game->messages.size > MOST_MESSAGE_BYTES)
        return;
    const DfValue *value = df_argument(task, 0);
    if (value->type == DF_TEXT)
        df_text_decode(&game->messages, game->encoding, value->text);
    else
        buffer_format(&game->messages, "%d", value->number);
    buffer_u8(&game->messages, 0);
}

static void get_result(DfGame *game, DfTask *task) {
    (void)task;
    df_give_text(game, game->switches.result);
}

static void set_result(DfGame *game, DfTask *task) {
    DF_COPY(game->switches.result, df_text(task, 0));
}

static void get_key_aborts(DfGame *game, DfTask *task) {
    (void)task;
    df_give_logic(game, game->switches.key_aborts);
}

static void set_key_aborts(DfGame *game, DfTask *task) {
    game->switches.key_aborts = df_number(task, 0);
}

/* The third can only be read: it is negative unless the camera is moving. */
static void get_hint(DfGame *game, DfTask *task) {
    enum { MOVE = 3 };
    int32_t which = df_number(task, 0);
    if (!df_check_range(game, which, 1, MOVE))
        return;
    if (which == MOVE)
        df_give_number(game, game->room.move == DF_AT_REST ? -1 : (int)game->room.move);
    else
        df_give_number(game, game->switches.hints[df_variant(task)][which - 1]);
}

static void set_hint(DfGame *game, DfTask *task) {
    if (df_check_range(game, df_number(task, 0), 1, 2))
        game->switches.hints[df_variant(task)][df_number(task, 0) - 1] = df_number(task, 1);
}

static void constant_number(DfGame *game, DfTask *task) {
    df_give_number(game, df_variant(task));
}

static void machine_type(DfGame *game, DfTask *task) {
    (void)task;
    df_give_text(game, "win");
}

static void answer_false(DfGame *game, DfTask *task) {
    (void)task;
    df_give_logic(game, false);
}

static void answer_empty(DfGame *game, DfTask *task) {
    (void)task;
    df_give_text(game, "");
}

static void open_editor(DfGame *game, DfTask *task) {
    (void)task;
    game->switches.result[0] = '\0';
}

static void raise_error(DfGame *game, DfTask *task) {
    (void)task;
    df_error(game, "the script called error ()");
}

/* The original's plug-ins are Windows libraries that lie beside it. Titanic has none, and we run none. */
static void call_plugin(DfGame *game, DfTask *task) {
    df_error(game, "no such plug-in: %s", df_text(task, 0));
}

const DfBuiltin df_system_builtins[] = {
    {"message", "a", add_message},
    {"error", "", raise_error},
    {"result", "=", get_result},
    {"result", "t", set_result},
    {"keyaborts", "=", get_key_aborts},
    {"keyaborts", "l", set_key_aborts},
    {"setparam", "=n", get_hint, SET_HINTS},
    {"setparam", "na", set_hint, SET_HINTS},
    {"stageparam", "=n", get_hint, STAGE_HINTS},
    {"stageparam", "na", set_hint, STAGE_HINTS},
    {"heapsize", "=", constant_number, PLENTY_OF_MEMORY},
    {"freemem", "=", constant_number, PLENTY_OF_MEMORY},
    {"sysmem", "=", constant_number, PLENTY_OF_MEMORY},
    {"machinespeed", "=", constant_number, PENTIUM},
    {"machinetype", "=", machine_type},
    {"plugin", "", call_plugin},
    {"pluginfx", "=", call_plugin},
    {"pluginexists", "=", answer_false},

    /* Authoring aids. */
    {"debugger", "", answer_empty},
    {"exportclut", "", answer_empty},
    {"actorscript", "", open_editor},
    {"bootscript", "", open_editor},
    {"buttonscript", "", open_editor},
    {"castscript", "", open_editor},
    {"flatscript", "", open_editor},
    {"paintingscript", "", open_editor},
    {"postscript", "", open_editor},
    {"propscript", "", open_editor},
    {"puppetscript", "", open_editor},
    {"scenescript", "", open_editor},
    {"serverscript", "", open_editor},
    {"setscript", "", open_editor},
    {"shopscript", "", open_editor},
    {"stagescript", "", open_editor},

    /* There is never a network. */
    {"networkon", "=", answer_false},
    {"netconnect", "", answer_empty},
    {"netdisconnect", "", answer_empty},
    {"netbroadcast", "", answer_empty},
    {"netjoingroup", "", answer_empty},
    {"netleavegroup", "", answer_empty},
    {"netcountmembers", "=", constant_number},
    {"netourid", "=", constant_number},
    {"netindextomember", "=", answer_empty},
    {"netmessagesender", "=", answer_empty},
    {"netmessagegroup", "=", answer_empty},
    {NULL},
};
