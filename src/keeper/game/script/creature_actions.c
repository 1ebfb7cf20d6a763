/* Commands that send in creatures, parties and tunnellers, or do something to one that is there. */
#include "base/limits.h"
#include "keeper/game/creatures/hero.h"
#include "keeper/game/dungeon/gold.h"
#include "keeper/game/script/actions.h"

enum { SPOT_TRIES = 8, LONGEST_COUNTDOWN = 1 << 28 };

typedef ARRAY(Creature *) Group;

/* Somewhere that is joined to the place's middle by a clear line, so that nobody appears behind a wall. */
static Point scatter(World *world, Point middle, int least, int most) {
    for (int attempt = 0; attempt < SPOT_TRIES; attempt++) {
        int angle = world_random(world, ANGLE_CIRCLE);
        Point spot = point_step(middle, angle, least + world_random(world, most - least));
        if (map_has_point(&world->map, spot) && map_is_open(&world->map, map_slab_at(&world->map, spot)) &&
            map_line_is_clear(&world->map, middle, spot, BARS_SOLID))
            return spot;
    }
    return middle;
}

static Creature *send_in(const ScriptCall *call, int place, const PartyMember *who) {
    World *world = call->world;
    Point at;
    if (!script_locate(world, place, &at))
        return NULL;
    Arrival arrival = argument_sort(place) == PLACE_GATE ? ARRIVAL_FROM_GATE : ARRIVAL_AT_ONCE;
    if (argument_sort(place) == PLACE_POINT) {
        const ScriptSetting *setting = &call->script->setting;
        at = scatter(world, at, 0, setting->points.items[script_find_point(setting, argument_which(place))].radius);
        arrival = call->owner == OWNER_HEROES ? ARRIVAL_FROM_CEILING : ARRIVAL_AT_ONCE;
    } else if (argument_sort(place) == PLACE_HEART) {
        at = scatter(world, at, SLAB_UNITS, SLAB_UNITS + HALF_SLAB);
    }
    Creature *creature = creature_spawn(world, who->kind, call->owner, who->level, at);
    if (!creature)
        return NULL;
    creature_give_gold(world, creature, CLAMP(who->gold, 0, GOLD_LIMIT));
    creature_arrive(world, creature, arrival);
    return creature;
}

static void add_creature_to_level(const ScriptCall *call) {
    const int *a = call->arguments;
    const PartyMember who = {.kind = (CreatureKind)a[1], .level = a[4], .gold = a[5]};
    for (int sent = 0; sent < a[3] && send_in(call, a[2], &who);)
        sent++;
}

static void add_to_party(const ScriptCall *call) {
    static const Objective objectives[GOAL_COUNT] = {
        [GOAL_ATTACK_ENEMIES] = OBJECTIVE_ATTACK_ENEMIES,   [GOAL_ATTACK_DUNGEON_HEART] = OBJECTIVE_ATTACK_HEART,
        [GOAL_STEAL_GOLD] = OBJECTIVE_STEAL_GOLD,           [GOAL_DEFEND_PARTY] = OBJECTIVE_DEFEND_PARTY,
        [GOAL_STEAL_SPELLS] = OBJECTIVE_STEAL_SPELLS,       [GOAL_ATTACK_ROOMS] = OBJECTIVE_ATTACK_ROOMS,
        [GOAL_DEFEND_LOCATION] = OBJECTIVE_DEFEND_LOCATION, [GOAL_DEFEND_ROOMS] = OBJECTIVE_DEFEND_ROOMS,
        [GOAL_DEFEND_HEART] = OBJECTIVE_DEFEND_HEART,       [GOAL_SNIPE_DUNGEON_HEART] = OBJECTIVE_SNIPE_HEART,
        [GOAL_SABOTAGE_ROOMS] = OBJECTIVE_SABOTAGE_ROOMS,
    };
    const int *a = call->arguments;
    if (call->script->members.count < LIMIT_THINGS)
        ARRAY_PUSH(&call->script->members, (PartyMember){a[0], (CreatureKind)a[1], a[2], a[3], objectives[a[4]], a[5]});
}

/* Sends in one copy of a party behind the tunneller, who may be NULL. Returns whether anybody came. */
static bool send_party(const ScriptCall *call, int party, int place, Creature *tunneller) {
    Group group = {0};
    if (tunneller)
        ARRAY_PUSH(&group, tunneller);
    ARRAY_EACH (const PartyMember, member, &call->script->members) {
        Creature *creature = member->party == party ? send_in(call, place, member) : NULL;
        if (creature) {
            hero_set_objective(call->world, creature, member->objective,
                               CLAMP(member->countdown, 0, LONGEST_COUNTDOWN));
            ARRAY_PUSH(&group, creature);
        }
    }
    bool anybody = group.count > 0;
    if (anybody)
        party_form(call->world, group.items, group.count);
    ARRAY_FREE(&group);
    return anybody;
}

static void add_party_to_level(const ScriptCall *call) {
    const int *a = call->arguments;
    for (int sent = 0; sent < a[3] && send_party(call, a[1], a[2], NULL);)
        sent++;
}

/* `a` points at the place, which the heading, target, level and gold follow. */
static Creature *send_tunneller(const ScriptCall *call, const int *a) {
    static const Heading headings[TOWARDS_COUNT] = {
        [TOWARDS_ACTION_POINT] = HEADING_POINT,
        [TOWARDS_DUNGEON] = HEADING_DUNGEON,
        [TOWARDS_DUNGEON_HEART] = HEADING_HEART,
        [TOWARDS_APPROPIATE_DUNGEON] = HEADING_BEST_DUNGEON,
        [TOWARDS_APPROPRIATE_DUNGEON] = HEADING_BEST_DUNGEON,
    };
    const PartyMember who = {.kind = (CreatureKind)call->world->rules.general.tunneller, .level = a[3], .gold = a[4]};
    Creature *tunneller = send_in(call, a[0], &who);
    Heading heading = headings[a[1]];
    Point goal = {0};
    if (heading == HEADING_POINT)
        script_locate(call->world, argument_pair(PLACE_POINT, a[2]), &goal);
    bool has_victim = heading == HEADING_DUNGEON || heading == HEADING_HEART;
    if (tunneller)
        hero_set_tunnel(tunneller, heading, goal, has_victim ? (Owner)a[2] : OWNER_NEUTRAL);
    return tunneller;
}

static void add_tunneller_to_level(const ScriptCall *call) {
    send_tunneller(call, &call->arguments[1]);
}

static void add_tunneller_party_to_level(const ScriptCall *call) {
    send_party(call, call->arguments[1], call->arguments[2], send_tunneller(call, &call->arguments[2]));
}

static Creature *pick(const ScriptCall *call) {
    return script_pick_creature(call->world, call->owner, (CreatureKind)call->arguments[1], call->arguments[2]);
}

static void kill_creature(const ScriptCall *call) {
    Creature *victim = NULL;
    for (int killed = 0; killed < call->arguments[3] && (victim = pick(call)); killed++)
        creature_kill(call->world, victim);
}

static void level_up_creature(const ScriptCall *call) {
    Creature *creature = pick(call);
    if (creature)
        creature_set_level(call->world, creature, creature->level + CLAMP(call->arguments[3], -MAX_LEVEL, MAX_LEVEL));
}

static void change_creature_owner(const ScriptCall *call) {
    Creature *creature = pick(call);
    if (creature)
        creature_set_owner(call->world, creature, (Owner)call->arguments[3]);
}

ScriptActions script_creature_actions = {
    [COMMAND_ADD_CREATURE_TO_LEVEL] = add_creature_to_level,
    [COMMAND_ADD_TO_PARTY] = add_to_party,
    [COMMAND_ADD_PARTY_TO_LEVEL] = add_party_to_level,
    [COMMAND_ADD_TUNNELLER_TO_LEVEL] = add_tunneller_to_level,
    [COMMAND_ADD_TUNNELLER_PARTY_TO_LEVEL] = add_tunneller_party_to_level,
    [COMMAND_KILL_CREATURE] = kill_creature,
    [COMMAND_LEVEL_UP_CREATURE] = level_up_creature,
    [COMMAND_CHANGE_CREATURE_OWNER] = change_creature_owner,
};
