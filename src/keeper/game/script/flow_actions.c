/* Flags, timers, action points, winning and losing. */
#include "keeper/game/dungeon/victory.h"
#include "keeper/game/script/actions.h"

/* In a skirmish the last heart wins, whatever the script says. */
static void win_game(const ScriptCall *call) {
    if (!call->world->is_skirmish)
        victory_win(call->world, OWNER_RED);
}

static void lose_game(const ScriptCall *call) {
    if (!call->world->is_skirmish)
        victory_lose(call->world, OWNER_RED);
}

static void run_after_victory(const ScriptCall *call) {
    call->script->runs_after_victory = call->arguments[0] != 0;
}

static int *flag_of(const ScriptCall *call) {
    int which = argument_which(call->arguments[1]);
    switch (argument_sort(call->arguments[1])) {
    case VARIABLE_CAMPAIGN_FLAG: return &call->world->legacy.campaign_flags[call->owner][which];
    case VARIABLE_BOX: return &call->player->boxes_used[which];
    case VARIABLE_SACRIFICED: return &call->player->sacrificed[which];
    case VARIABLE_REWARDED: return &call->player->rewarded[which];
    default: return &call->script->flags[call->owner][which];
    }
}

/* A count of boxes used or of sacrifices is never negative. */
static void store(const ScriptCall *call, int64_t value) {
    bool is_count = argument_sort(call->arguments[1]) >= VARIABLE_LISTED_COUNT;
    *flag_of(call) = is_count ? script_as_count(value) : script_saturate(value);
}

static void set_flag(const ScriptCall *call) {
    store(call, call->arguments[2]);
}

static void add_to_flag(const ScriptCall *call) {
    store(call, (int64_t)*flag_of(call) + call->arguments[2]);
}

/* From 1 up to the number, or with 0 up to the flag's own value. */
static void randomise_flag(const ScriptCall *call) {
    store(call, 1 + world_random(call->world, call->arguments[2] ? call->arguments[2] : *flag_of(call)));
}

static int64_t sum_over_players(const World *world, int players, int variable, bool alternative) {
    int sort = argument_sort(variable);
    Reading other = sort == VARIABLE_CREATURE || sort == VARIABLE_COUNTER ? READ_CONTROLLED : READ_AVAILABLE;
    int64_t sum = 0;
    for (int owner = 0; owner < OWNER_COUNT; owner++)
        if (script_means(players, owner))
            sum += script_read(world, (Owner)owner, variable, alternative ? other : READ_OWNED);
    return script_saturate(sum);
}

static void compute_flag(const ScriptCall *call) {
    const int *a = call->arguments;
    int64_t old = *flag_of(call);
    int64_t value = sum_over_players(call->world, a[3], a[4], a[5] != 0);
    const int64_t results[] = {
        [OPERATION_SET] = value,
        [OPERATION_INCREASE] = old + value,
        [OPERATION_DECREASE] = old - value,
        [OPERATION_MULTIPLY] = old * value,
    };
    store(call, results[a[2]]);
}

static void export_variable(const ScriptCall *call) {
    call->world->legacy.campaign_flags[call->owner][call->arguments[2]] =
        script_read(call->world, call->owner, call->arguments[1], READ_OWNED);
}

static void set_timer(const ScriptCall *call) {
    call->script->running_timers[call->owner] |= 1U << call->arguments[1];
    call->script->timer_starts[call->owner][call->arguments[1]] = call->world->turn;
}

static void add_to_timer(const ScriptCall *call) {
    int *start = &call->script->timer_starts[call->owner][call->arguments[1]];
    *start = script_saturate((int64_t)*start - call->arguments[2]);
}

static void reset_action_point(const ScriptCall *call) {
    unsigned *reached = &call->script->reached.items[script_find_point(&call->script->setting, call->arguments[0])];
    bool for_all = call->statement->count < 2 || call->arguments[1] == ALL_PLAYERS;
    *reached &= for_all ? 0 : ~(1U << call->arguments[1]);
}

ScriptActions script_flow_actions = {
    [COMMAND_WIN_GAME] = win_game,
    [COMMAND_LOSE_GAME] = lose_game,
    [COMMAND_RUN_AFTER_VICTORY] = run_after_victory,
    [COMMAND_SET_FLAG] = set_flag,
    [COMMAND_ADD_TO_FLAG] = add_to_flag,
    [COMMAND_RANDOMISE_FLAG] = randomise_flag,
    [COMMAND_RANDOMIZE_FLAG] = randomise_flag,
    [COMMAND_COMPUTE_FLAG] = compute_flag,
    [COMMAND_EXPORT_VARIABLE] = export_variable,
    [COMMAND_SET_TIMER] = set_timer,
    [COMMAND_ADD_TO_TIMER] = add_to_timer,
    [COMMAND_RESET_ACTION_POINT] = reset_action_point,
};
