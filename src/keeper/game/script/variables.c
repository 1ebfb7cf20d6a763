/* What a script can read, and the conditions that test it. */
#include "keeper/game/dungeon/gold.h"
#include "keeper/game/dungeon/portal.h"
#include "keeper/game/dungeon/victory.h"
#include "keeper/game/dungeon/workshop.h"
#include "keeper/game/script/actions.h"

/* KeeperFX's numbers for VIEW_TYPE. */
enum { VIEW_DUNGEON = 1, VIEW_CREATURE = 2 };

/* Counters that are one running total, or the sum of two. */
static const struct {
    int count;
    Statistic totals[2];
} totals[COUNTER_COUNT] = {
    [COUNTER_TOTAL_GOLD_MINED] = {1, {STAT_GOLD_MINED}},
    [COUNTER_TOTAL_CREATURES_LEFT] = {1, {STAT_CREATURES_LEFT}},
    [COUNTER_TOTAL_RESEARCH] = {1, {STAT_RESEARCH}},
    [COUNTER_BATTLES_WON] = {1, {STAT_BATTLES_WON}},
    [COUNTER_BATTLES_LOST] = {1, {STAT_BATTLES_LOST}},
    [COUNTER_ROOMS_DESTROYED] = {1, {STAT_ROOMS_DESTROYED}},
    [COUNTER_DOORS_DESTROYED] = {1, {STAT_DOORS_DESTROYED}},
    [COUNTER_TIMES_BROKEN_INTO] = {1, {STAT_TIMES_BROKEN_INTO}},
    [COUNTER_SPELLS_STOLEN] = {1, {STAT_SPELLS_STOLEN}},
    [COUNTER_GOLD_POTS_STOLEN] = {1, {STAT_GOLD_POTS_STOLEN}},
    [COUNTER_CREATURES_SCAVENGED_GAINED] = {1, {STAT_SCAVENGED_GAINED}},
    [COUNTER_CREATURES_SCAVENGED_LOST] = {1, {STAT_SCAVENGED_LOST}},
    [COUNTER_TIMES_LEVELUP_CREATURE] = {1, {STAT_LEVELS_TRAINED}},
    [COUNTER_CREATURES_TRANSFERRED] = {1, {STAT_TRANSFERRED}},
    [COUNTER_VAMPIRES_RAISED] = {1, {STAT_VAMPIRES_RAISED}},
    [COUNTER_GHOSTS_RAISED] = {1, {STAT_GHOSTS_RAISED}},
    [COUNTER_SKELETONS_RAISED] = {1, {STAT_SKELETONS_RAISED}},
    [COUNTER_CREATURES_CONVERTED] = {2, {STAT_GOOD_CONVERTED, STAT_EVIL_CONVERTED}},
    [COUNTER_GOOD_CREATURES_CONVERTED] = {1, {STAT_GOOD_CONVERTED}},
    [COUNTER_EVIL_CREATURES_CONVERTED] = {1, {STAT_EVIL_CONVERTED}},
    [COUNTER_TIMES_ANNOYED_CREATURE] = {1, {STAT_TIMES_ANNOYED}},
    [COUNTER_TIMES_TORTURED_CREATURE] = {1, {STAT_TIMES_TORTURED}},
    [COUNTER_TOTAL_MANUFACTURED] = {2, {STAT_DOORS_MADE, STAT_TRAPS_MADE}},
    [COUNTER_TOTAL_DOORS_MANUFACTURED] = {1, {STAT_DOORS_MADE}},
    [COUNTER_TOTAL_TRAPS_MANUFACTURED] = {1, {STAT_TRAPS_MADE}},
    [COUNTER_TOTAL_DOORS_USED] = {1, {STAT_DOORS_USED}},
    [COUNTER_TOTAL_TRAPS_USED] = {1, {STAT_TRAPS_USED}},
    [COUNTER_MANUFACTURED_SOLD] = {2, {STAT_DOORS_SOLD, STAT_TRAPS_SOLD}},
    [COUNTER_DOORS_SOLD] = {1, {STAT_DOORS_SOLD}},
    [COUNTER_TRAPS_SOLD] = {1, {STAT_TRAPS_SOLD}},
    [COUNTER_MANUFACTURE_GOLD] = {1, {STAT_SALES_GOLD}},
    [COUNTER_KEEPERS_DESTROYED] = {1, {STAT_KEEPERS_DESTROYED}},
    [COUNTER_CREATURES_SACRIFICED] = {1, {STAT_SACRIFICED}},
    [COUNTER_CREATURES_FROM_SACRIFICE] = {1, {STAT_FROM_SACRIFICE}},
    [COUNTER_TOTAL_SALARY] = {1, {STAT_WAGES_PAID}},
    [COUNTER_TOTAL_SLAPS] = {1, {STAT_SLAPS}},
};

int script_timer(const World *world, Owner player, int timer) {
    const Script *script = world->script;
    bool runs = script->running_timers[player] >> timer & 1;
    return runs ? script_saturate((int64_t)world->turn - script->timer_starts[player][timer]) : 0;
}

static int count_kind(const Census *census, int kind, Reading reading) {
    return census->kinds[kind] - (reading == READ_OWNED ? 0 : census->captive[kind]);
}

static int count_creatures(const World *world, const Census *census, ScriptCounter which, Reading reading) {
    int count = 0;
    for (int kind = CREATURE_NONE + 1; kind < CREATURE_KIND_COUNT; kind++) {
        ScriptCounter side = world->rules.creatures[kind].is_evil ? COUNTER_EVIL_CREATURES : COUNTER_GOOD_CREATURES;
        if (census->kinds[kind] && kind != world->rules.general.digger &&
            (which == COUNTER_TOTAL_CREATURES || which == side))
            count += count_kind(census, kind, reading);
    }
    return count;
}

static int count_placed(const Census *census, Ware first, Ware end) {
    int count = 0;
    for (Ware ware = first; ware < end; ware++)
        count += census->placed[ware];
    return count;
}

static int read_total(const Player *player, ScriptCounter counter) {
    int64_t sum = 0;
    for (int i = 0; i < totals[counter].count; i++)
        sum += player->stats[totals[counter].totals[i]];
    return script_saturate(sum);
}

static int read_counter(const World *world, Owner owner, ScriptCounter counter, Reading reading) {
    const Player *player = &world->players[owner];
    const Census *census = &player->census;
    int countdown_end = world->script->display.countdown_end;
    switch (counter) {
    case COUNTER_GAME_TURN: return world->turn;
    case COUNTER_MONEY: return gold_money(world, owner);
    case COUNTER_TOTAL_IMPS:
    case COUNTER_TOTAL_DIGGERS: return count_kind(census, world->rules.general.digger, reading);
    case COUNTER_TOTAL_CREATURES:
        return count_creatures(world, census, counter, world->script->program.version ? reading : READ_CONTROLLED);
    case COUNTER_GOOD_CREATURES:
    case COUNTER_EVIL_CREATURES: return count_creatures(world, census, counter, reading);
    case COUNTER_CREATURES_ANNOYED: return census->angry;
    case COUNTER_ACTIVE_BATTLES: return census->fighting > 0;
    case COUNTER_TOTAL_TRAPS: return count_placed(census, 0, WARE_FIRST_DOOR);
    case COUNTER_TOTAL_DOORS: return count_placed(census, WARE_FIRST_DOOR, WARE_COUNT);
    case COUNTER_TOTAL_AREA: return player->area;
    case COUNTER_DUNGEON_DESTROYED: return !heart_of(world, owner);
    case COUNTER_ALL_DUNGEONS_DESTROYED: return victory_stands_alone(world, owner);
    case COUNTER_HEART_HEALTH: return heart_of(world, owner) ? heart_of(world, owner)->amount : 0;
    case COUNTER_VIEW_TYPE: return player->possession.body.ref.id ? VIEW_CREATURE : VIEW_DUNGEON;
    case COUNTER_CONTROLLED_THING: return player->possession.body.ref.id;
    case COUNTER_CURRENT_SALARY: return player_payroll(world, owner);
    case COUNTER_TOTAL_SCORE:
    case COUNTER_SCORE:
    case COUNTER_PLAYER_SCORE:
    case COUNTER_MANAGE_SCORE: return player_score(world, owner);
    case COUNTER_BONUS_TIME: return countdown_end > world->turn ? countdown_end - world->turn : 0;
    default: return read_total(player, counter);
    }
}

static int read_ware(const World *world, Owner owner, Ware ware, Reading reading) {
    return reading == READ_AVAILABLE ? workshop_stock(world, owner, ware) : world->players[owner].census.placed[ware];
}

int script_read(const World *world, Owner player, int variable, Reading reading) {
    const Player *p = &world->players[player];
    int which = argument_which(variable);
    switch ((ScriptVariable)argument_sort(variable)) {
    case VARIABLE_COUNTER: return read_counter(world, player, (ScriptCounter)which, reading);
    case VARIABLE_CREATURE:
        return reading == READ_AVAILABLE ? portal_available(world, player, (CreatureKind)which)
                                         : count_kind(&p->census, which, reading);
    case VARIABLE_ROOM: return reading == READ_AVAILABLE ? p->has_room[which] : p->census.room_slabs[which];
    case VARIABLE_TIMER: return script_timer(world, player, which);
    case VARIABLE_FLAG: return world->script->flags[player][which];
    case VARIABLE_DOOR: return read_ware(world, player, ware_of_door((DoorKind)which), reading);
    case VARIABLE_TRAP: return read_ware(world, player, which, reading);
    case VARIABLE_CAMPAIGN_FLAG: return world->legacy.campaign_flags[player][which];
    case VARIABLE_POWER: return p->has_power[which];
    case VARIABLE_BOX: return p->boxes_used[which];
    case VARIABLE_SACRIFICED: return p->sacrificed[which];
    case VARIABLE_REWARDED: return p->rewarded[which];
    }
    return 0;
}

static Reading reading_of(ScriptCommand command) {
    if (command == COMMAND_IF_AVAILABLE)
        return READ_AVAILABLE;
    return command == COMMAND_IF_CONTROLS ? READ_CONTROLLED : READ_OWNED;
}

/* With ALL_PLAYERS it is enough that one player passes. */
static bool comparison_holds(const World *world, const Statement *condition) {
    const int *a = condition->arguments;
    Reading reading = reading_of(condition->command);
    int right = a[4] == NO_PLAYER ? a[3] : script_read(world, (Owner)a[4], a[3], reading);
    int last = a[0] == ALL_PLAYERS ? OWNER_HEROES : a[0];
    for (int owner = a[0] == ALL_PLAYERS ? OWNER_RED : a[0]; owner <= last; owner++) {
        int left = condition->command == COMMAND_IF_ALLIED ? (int)(world->players[owner].allies >> a[1] & 1)
                                                           : script_read(world, (Owner)owner, a[1], reading);
        if (script_compare(left, (ScriptComparison)a[2], right))
            return true;
    }
    return false;
}

static bool point_is_reached(const Script *script, int number, int players) {
    unsigned reached = script->reached.items[script_find_point(&script->setting, number)];
    return reached & (players == ALL_PLAYERS ? ~(1U << OWNER_NEUTRAL) : 1U << players);
}

static bool slab_condition_holds(const World *world, const Statement *condition) {
    const int *a = condition->arguments;
    int index = script_slab(world, a[0], a[1]);
    if (index == NO_SLAB)
        return false;
    const Slab *slab = &world->map.slabs[index];
    return condition->command == COMMAND_IF_SLAB_TYPE ? slab->kind == a[2] : script_means(a[2], slab->owner);
}

bool script_condition_holds(const World *world, const Statement *condition) {
    switch (condition->command) {
    case COMMAND_IF_ACTION_POINT:
        return point_is_reached(world->script, condition->arguments[0], condition->arguments[1]);
    case COMMAND_IF_SLAB_OWNER:
    case COMMAND_IF_SLAB_TYPE: return slab_condition_holds(world, condition);
    default: return comparison_holds(world, condition);
    }
}

void script_report(const World *world, Owner player, Json *json) {
    for (int sort = 0; sort < VARIABLE_LISTED_COUNT; sort++) {
        const WordList *list = script_variable_words((ScriptVariable)sort);
        for (size_t which = 0; which < list->count; which++)
            if (list->words[which])
                json_integer(json, list->words[which],
                             script_read(world, player, argument_pair(sort, (int)which), READ_OWNED));
    }
}
