/* What a keeper has and may have: gold, creatures, rooms, powers, traps, doors, allies and heart. */
#include "keeper/game/dungeon/gold.h"
#include "keeper/game/dungeon/portal.h"
#include "keeper/game/dungeon/research.h"
#include "keeper/game/dungeon/victory.h"
#include "keeper/game/powers/power.h"
#include "keeper/game/script/actions.h"

enum { LARGEST_RESEARCH = 8000000, ALLY_BIT = 1, ALLY_LOCK_BIT = 2 };

static void set_generate_speed(const ScriptCall *call) {
    for (int owner = 0; owner < OWNER_COUNT; owner++)
        if (call->statement->count < 2 || script_means(call->arguments[1], owner))
            call->world->players[owner].portal_gap = MAX(script_as_count(call->arguments[0]), 1);
}

static void add_gold(const ScriptCall *call) {
    gold_grant(call->world, call->owner, CLAMP(call->arguments[1], -GOLD_LIMIT, GOLD_LIMIT));
}

static void max_creatures(const ScriptCall *call) {
    call->player->creature_limit = script_as_count(call->arguments[1]);
}

static void declare_alliance(World *world, Owner player, Owner other, int terms) {
    unsigned *locks = &world->players[player].locked_alliances;
    *locks &= ~(1U << other);
    player_set_alliance(world, player, other, terms & ALLY_BIT);
    *locks |= terms & ALLY_LOCK_BIT ? 1U << other : 0;
}

static void ally_players(const ScriptCall *call) {
    bool has_terms = call->statement->count > 2 && call->script->program.version > 0;
    int terms = has_terms ? call->arguments[2] : ALLY_BIT;
    for (Owner other = 0; other < OWNER_NEUTRAL; other++)
        if (other != call->owner && call->owner != OWNER_NEUTRAL && script_means(call->arguments[1], (int)other)) {
            declare_alliance(call->world, call->owner, other, terms);
            declare_alliance(call->world, other, call->owner, terms);
        }
}

static void add_creature_to_pool(const ScriptCall *call) {
    portal_add_to_pool(call->world, (CreatureKind)call->arguments[0],
                       CLAMP(call->arguments[1], -LARGEST_COUNT, LARGEST_COUNT));
}

static void creature_available(const ScriptCall *call) {
    const int *a = call->arguments;
    bool is_old = call->script->program.version == 0;
    call->player->may_attract[a[1]] = (is_old ? a[3] : a[2]) != 0;
    call->player->free_arrivals[a[1]] = is_old ? 0 : script_as_count(a[3]);
}

static void room_available(const ScriptCall *call) {
    const int *a = call->arguments;
    int gain = a[2] >= GAIN_NEVER && a[2] <= GAIN_RESEARCH_AFTER_CAPTURE ? a[2] : GAIN_RESEARCH;
    call->player->room_gains[a[1]] = gain;
    call->player->has_room[a[1]] = gain != GAIN_NEVER && (a[3] || call->player->has_room[a[1]]);
}

static void magic_available(const ScriptCall *call) {
    const int *a = call->arguments;
    call->player->may_research_power[a[1]] = a[2] != 0;
    call->player->has_power[a[1]] = a[3] != 0;
    call->player->power_needs_book[a[1]] = false;
}

static void ware_available(const ScriptCall *call) {
    const int *a = call->arguments;
    Ware ware = call->statement->command == COMMAND_DOOR_AVAILABLE ? ware_of_door((DoorKind)a[1]) : a[1];
    call->player->may_make[ware] = a[2] != 0;
    call->player->free_stock[ware] = script_as_count((int64_t)call->player->free_stock[ware] + a[3]);
}

static void research(const ScriptCall *call) {
    static const ResearchSort sorts[] = {
        [SUBJECT_MAGIC] = RESEARCH_POWER, [SUBJECT_ROOM] = RESEARCH_ROOM, [SUBJECT_CREATURE] = RESEARCH_CREATURE};
    const int *a = call->arguments;
    research_set_cost(call->world, call->owner, sorts[a[1]], a[2], CLAMP(a[3], 0, LARGEST_RESEARCH));
}

static void research_order(const ScriptCall *call) {
    if (!(call->script->reordered_research >> call->owner & 1))
        call->player->research = (ResearchList){0};
    call->script->reordered_research |= 1U << call->owner;
    research(call);
}

static void set_creature_max_level(const ScriptCall *call) {
    int level = call->arguments[2];
    for (int kind = CREATURE_NONE + 1; kind < CREATURE_KIND_COUNT; kind++)
        if (call->arguments[1] == ANY_CREATURE || call->arguments[1] == kind)
            call->player->level_limits[kind] = level < 0 || level > MAX_LEVEL ? 0 : MAX(level, 1);
}

static void set_creature_tendencies(const ScriptCall *call) {
    bool *tendency = call->arguments[1] == TENDENCY_FLEE ? &call->player->flees : &call->player->imprisons;
    *tendency = call->arguments[2] != 0;
}

static void change_heart_health(const ScriptCall *call) {
    const Thing *heart = heart_of(call->world, call->owner);
    if (!heart)
        return;
    int64_t health = call->arguments[1];
    if (call->statement->command == COMMAND_ADD_HEART_HEALTH)
        health += heart->amount;
    if (call->arguments[2] && health < heart->amount)
        alert_raise(call->world, call->owner, ALERT_HEART_ATTACKED, heart->at, 0);
    heart_set_health(call->world, call->owner, (int)CLAMP(health, 0, call->world->rules.general.heart_health));
}

static void use_power_at_pos(const ScriptCall *call) {
    const int *a = call->arguments;
    Cast cast = {
        .power = (PowerKind)a[3],
        .player = call->owner,
        .charge = CLAMP(a[4], 1, CHARGE_COUNT) - 1,
        .at = script_subtile(call->world, a[1], a[2]),
    };
    power_unleash(call->world, cast, a[5] != 0);
}

ScriptActions script_dungeon_actions = {
    [COMMAND_SET_GENERATE_SPEED] = set_generate_speed,
    [COMMAND_START_MONEY] = add_gold,
    [COMMAND_ADD_GOLD_TO_PLAYER] = add_gold,
    [COMMAND_MAX_CREATURES] = max_creatures,
    [COMMAND_ALLY_PLAYERS] = ally_players,
    [COMMAND_ADD_CREATURE_TO_POOL] = add_creature_to_pool,
    [COMMAND_CREATURE_AVAILABLE] = creature_available,
    [COMMAND_ROOM_AVAILABLE] = room_available,
    [COMMAND_MAGIC_AVAILABLE] = magic_available,
    [COMMAND_TRAP_AVAILABLE] = ware_available,
    [COMMAND_DOOR_AVAILABLE] = ware_available,
    [COMMAND_RESEARCH] = research,
    [COMMAND_RESEARCH_ORDER] = research_order,
    [COMMAND_SET_CREATURE_MAX_LEVEL] = set_creature_max_level,
    [COMMAND_SET_CREATURE_TENDENCIES] = set_creature_tendencies,
    [COMMAND_SET_HEART_HEALTH] = change_heart_health,
    [COMMAND_ADD_HEART_HEALTH] = change_heart_health,
    [COMMAND_USE_POWER_AT_POS] = use_power_at_pos,
};
