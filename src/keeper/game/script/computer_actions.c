/* Commands that give a keeper a computer mind, and tune it. */
#include "keeper/game/computer/tuning.h"
#include "keeper/game/script/actions.h"

/* Red is the person who plays, and a script does not take that away. */
static bool is_rival(const ScriptCall *call) {
    return owner_is_keeper(call->owner) && call->owner != OWNER_RED;
}

static void computer_player(const ScriptCall *call) {
    if (is_rival(call))
        computers_assign(call->world, call->owner, call->arguments[1] < 0 ? COMPUTER_OFF : call->arguments[1]);
}

static void set_computer_globals(const ScriptCall *call) {
    const int *a = call->arguments;
    if (is_rival(call))
        computers_set_pace(
            call->world, call->owner,
            (ComputerPace){.is_awake = a[2] != 0, .click_gap = a[3], .rooms_at_once = a[4], .first_turn = a[5]});
}

static void set_computer_process(const ScriptCall *call) {
    const int *a = call->arguments;
    if (is_rival(call))
        computers_set_process(call->world, call->owner, (ComputerProcess)a[1], a[2], &a[3]);
}

static void set_computer_checks(const ScriptCall *call) {
    const int *a = call->arguments;
    if (is_rival(call))
        computers_set_routine(call->world, call->owner, (ComputerRoutine)a[1], a[2], &a[3], a[6]);
}

/* Version 1 puts an interval before the values, and the turn of the last test after them. */
static void set_computer_event(const ScriptCall *call) {
    const int *a = call->arguments;
    bool is_old = call->script->program.version == 0;
    if (is_rival(call))
        computers_set_reaction(call->world, call->owner, (ComputerReaction)a[1], is_old ? a[2] : a[3],
                               is_old ? 0 : a[2], is_old ? 0 : a[6]);
}

static void computer_dig_to_location(const ScriptCall *call) {
    Point from;
    Point to;
    if (is_rival(call) && script_locate(call->world, call->arguments[1], &from) &&
        script_locate(call->world, call->arguments[2], &to))
        computers_order_tunnel(call->world, call->owner, from, to);
}

ScriptActions script_computer_actions = {
    [COMMAND_COMPUTER_PLAYER] = computer_player,
    [COMMAND_SET_COMPUTER_GLOBALS] = set_computer_globals,
    [COMMAND_SET_COMPUTER_PROCESS] = set_computer_process,
    [COMMAND_SET_COMPUTER_CHECKS] = set_computer_checks,
    [COMMAND_SET_COMPUTER_EVENT] = set_computer_event,
    [COMMAND_COMPUTER_DIG_TO_LOCATION] = computer_dig_to_location,
};
