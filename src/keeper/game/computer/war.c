/* When to go to war, and what to go for. */
#include "keeper/game/computer/assault.h"
#include "keeper/game/dungeon/research.h"
#include "keeper/game/powers/power.h"

enum {
    GROWTH_PATIENCE = 3000, /* an army that has not grown for this long is as large as it will get */
    TRAINED_LEVEL = 5,
    LATEST_START = 16000,
    COST_OF_A_DOOR = 60, /* against going for creatures */
    WORTH_OF_A_HEART = 100,
};

static const Process *attack_process(const Mind *mind) {
    return &mind->processes[mind->processes[PROCESS_SAFE_ATTACK].is_on ? PROCESS_SAFE_ATTACK : PROCESS_ATTACK];
}

static int attack_share(const Mind *mind) {
    return attack_process(mind)->values[VALUE_ATTACK_SHARE];
}

static bool has_stopped_growing(const Think *t) {
    return t->world->turn - t->mind->grown_turn > GROWTH_PATIENCE;
}

static bool rival_is_ready(const Think *t, const Army *army) {
    const int *values = attack_process(t->mind)->values;
    bool is_full = army->count * (int64_t)100 >= (int64_t)t->player->creature_limit * values[VALUE_ATTACK_OF_LIMIT];
    if (!think_is_rival(t, t->mind->victim) || army->count < values[VALUE_ATTACK_LEAST] ||
        !(is_full || has_stopped_growing(t)))
        return false;
    return !t->mind->processes[PROCESS_SAFE_ATTACK].is_on ||
           army->might > assault_muster(t, (Owner)t->mind->victim).might;
}

/* Ready once waiting would bring little more. */
static bool explorer_is_ready(const Think *t, const Army *army) {
    bool is_full = army->count >= t->player->creature_limit || has_stopped_growing(t);
    bool can_train = t->player->has_room[ROOM_TRAINING] || t->player->census.room_slabs[ROOM_TRAINING];
    bool is_trained = army->levels >= army->count * TRAINED_LEVEL || !can_train || think_spare_money(t) < 0;
    bool is_studying = army->count > 0 && !can_train && t->player->census.room_slabs[ROOM_RESEARCH] &&
                       research_current(t->world, t->me);
    return t->mind->is_at_war || (is_full && is_trained && !is_studying) || t->world->turn > LATEST_START;
}

typedef struct {
    int slab, cost;
} Quarry;

static void consider(const Think *t, Quarry *best, int slab, int handicap) {
    if (survey_reaches(t->survey, slab, 0) && t->survey->costs[slab] + handicap < best->cost)
        *best = (Quarry){slab, t->survey->costs[slab] + handicap};
}

/* The nearest enemy, heart or door that the keeper has seen, or NO_SLAB. */
static int known_quarry(const Think *t) {
    Quarry best = {NO_SLAB, COST_UNREACHABLE};
    EACH_CREATURE (creature, t->world)
        if (think_sees_foe(t, creature) && !creature_is_imp(t->world, creature))
            consider(t, &best, creature->slab, 0);
    EACH_THING (thing, t->world) {
        if (thing->sort != THING_HEART && thing->sort != THING_DOOR)
            continue;
        int slab = map_slab_at(t->map, thing->at);
        if (!map_is_seen(t->map, slab, t->me))
            continue;
        if (thing->sort == THING_HEART && world_is_enemy(t->world, t->me, thing->owner))
            consider(t, &best, slab, -WORTH_OF_A_HEART);
        else if (t->map->bars[slab] & (unsigned)BARS_ENEMY << t->me)
            consider(t, &best, slab, COST_OF_A_DOOR);
    }
    return best.slab;
}

/* Its victim's, or while there is no way to that, the nearest other rival's. */
static int victims_heart(Think *t) {
    enum { COST_OF_ANOTHER = 1 << 24 };
    Quarry best = {NO_SLAB, COST_UNREACHABLE};
    if (!think_is_rival(t, t->mind->victim))
        return NO_SLAB;
    survey_of(t);
    for (int owner = 0; owner < KEEPER_COUNT; owner++)
        if (think_is_rival(t, owner))
            consider(t, &best, map_slab_at(t->map, t->world->players[owner].home),
                     owner == t->mind->victim ? 0 : COST_OF_ANOTHER);
    return best.slab;
}

/* Imps will not look round a corner of open water, or at ground that they dare not claim. */
static int unwatched_opening(const Think *t) {
    enum { STALLED_TURNS = 500 };
    ARRAY_EACH (const Tunnel, tunnel, &t->mind->tunnels)
        if (tunnel->purpose == TUNNEL_EXPLORE && t->world->turn - tunnel->since > STALLED_TURNS &&
            !map_is_seen(t->map, tunnel->face, t->me) && survey_reaches(t->survey, tunnel->face, 0))
            return t->survey->from[tunnel->face];
    return NO_SLAB;
}

/* An enemy's door beside its own land, if it has the creatures for that; else NO_SLAB. */
static int border_door(const Think *t) {
    int least = think_reaction(t, REACTION_ENEMY_DOOR);
    if (least == 0 || t->player->census.creatures < least)
        return NO_SLAB;
    EACH_THING (door, t->world) {
        int slab = map_slab_at(t->map, door->at);
        if (door->sort == THING_DOOR && world_is_enemy(t->world, t->me, door->owner) &&
            map_touches_land_of(t->map, slab, t->me) && survey_reaches(t->survey, slab, 0))
            return slab;
    }
    return NO_SLAB;
}

void war_break_doors(Think *t) {
    int door = border_door(t);
    Way way = door == NO_SLAB ? (Way){0} : survey_way(t, door);
    if (way.is_open)
        assault_pursue(t, door, way, attack_share(t->mind));
    else
        assault_end(t, 0);
}

static void judge_readiness(Think *t) {
    Mind *mind = t->mind;
    Army army = assault_muster(t, t->me);
    if (army.count > mind->most_creatures) {
        mind->most_creatures = army.count;
        mind->grown_turn = t->world->turn;
    }
    mind->is_at_war = mind->skills & SKILL_EXPLORE ? explorer_is_ready(t, &army) : rival_is_ready(t, &army);
}

void war_plan(Think *t) {
    Mind *mind = t->mind;
    bool explores = mind->skills & SKILL_EXPLORE;
    judge_readiness(t);
    int goal = NO_SLAB;
    if (mind->is_at_war || mind->assault_end)
        goal = mind->skills & SKILL_KNOW_MAP ? victims_heart(t) : known_quarry(t);
    Way way = goal == NO_SLAB ? (Way){0} : survey_follow(t, goal);
    if (explores && mind->is_at_war && (!way.is_open || !t->player->has_power[POWER_CALL_TO_ARMS]))
        exploring_plan(t);
    if (!way.is_open && (goal = unwatched_opening(t)) != NO_SLAB)
        way = survey_way(t, goal);
    if (way.is_open && (!explores || battle_odds(t, map_centre(t->map, goal)) >= FAIR_ODDS))
        assault_pursue(t, goal, way, attack_share(mind));
    else
        war_break_doors(t);
}

/* Does not wait for a full army if the way to its victim is already open. */
void war_raid(Think *t) {
    Mind *mind = t->mind;
    if (mind->assault_end || t->world->turn < mind->next_assault || !(mind->skills & SKILL_KNOW_MAP) ||
        t->player->census.creatures < t->values[VALUE_RAID_LEAST])
        return;
    int goal = victims_heart(t);
    Way way = goal == NO_SLAB ? (Way){0} : survey_way(t, goal);
    if (!way.is_open)
        return;
    mind->assault_end = t->world->turn + MAX(t->values[VALUE_RAID_TURNS], 1);
    assault_press(t, goal, way, t->values[VALUE_RAID_SHARE]);
}
