/* Putting creatures to work. */
#include "keeper/game/computer/mind.h"
#include "keeper/game/dungeon/portal.h"
#include "keeper/game/dungeon/research.h"

enum {
    SPEED_RESERVE = 15000,
    TRAINING_RESERVE = 1000,
    FIT_TO_WORK = 75,
    GOOD_RESEARCH = 3,
};

void staff_speed_up(Think *t) {
    int casts = t->mind->skills & SKILL_EXPLORE ? HAND_LIMIT : 1;
    EACH_CREATURE (creature, t->world)
        if (casts > 0 && think_commands(t, creature) &&
            (creature->activity == ACTIVITY_TRAIN || creature->activity == ACTIVITY_RESEARCH) &&
            !creature_is_under(t->world, creature, CONDITION_SPEED) && think_spare_money(t) > SPEED_RESERVE)
            casts -= think_cast(t, POWER_SPEED, 0, creature->slab, creature);
}

static Job job_in(RoomKind kind) {
    static const Job jobs[ROOM_KIND_COUNT] = {
        [ROOM_RESEARCH] = JOB_RESEARCH,  [ROOM_TRAINING] = JOB_TRAIN, [ROOM_WORKSHOP] = JOB_MANUFACTURE,
        [ROOM_SCAVENGER] = JOB_SCAVENGE, [ROOM_TEMPLE] = JOB_PRAY,    [ROOM_BARRACKS] = JOB_BARRACKS,
        [ROOM_GUARD_POST] = JOB_GUARD,
    };
    return jobs[kind];
}

static bool is_at_leisure(const Creature *creature) {
    return creature_occupation(creature) == OCCUPATION_IDLE &&
           (creature->activity == ACTIVITY_IDLE || creature->activity == ACTIVITY_WANDER);
}

/* Not while it sees to its own needs, or is at war. */
static bool can_be_moved(const Think *t, const Creature *creature) {
    bool is_unhurried = is_at_leisure(creature) || creature_occupation(creature) == OCCUPATION_WORKING ||
                        creature->activity == ACTIVITY_EXPLORE || creature->activity == ACTIVITY_SEEK;
    return think_commands(t, creature) && is_unhurried && !creature->is_called && !t->mind->assault_end &&
           creature->wages_owed == 0 && !creature_is_hungry(t->world, creature) &&
           think_health_percent(t, creature) >= FIT_TO_WORK && creature_mood(t->world, creature) == MOOD_CONTENT;
}

/* The edge of a temple is for prayer, and its middle for sacrifice. */
static bool put_to_work(Think *t, const Creature *creature, RoomKind kind, int moved[ROOM_KIND_COUNT]) {
    const Room *room = think_roomiest(t, kind);
    if (!room || !room_has_space(room, moved[kind] + 1) ||
        creature_rules(t->world, creature)->refused_jobs & (int)job_in(kind))
        return false;
    int slab = room->slabs[kind == ROOM_TEMPLE ? 0 : creature->ref.id % room->slab_count];
    bool is_moved = !(kind == ROOM_TEMPLE && room_is_inner(t->world, slab)) && think_carry(t, creature, slab);
    moved[kind] += is_moved;
    return is_moved;
}

static int handful(const Think *t) {
    return (int)MIN(((int64_t)t->player->census.creatures * t->values[VALUE_SHARE] + 99) / 100, HAND_LIMIT);
}

static bool can_train(const Think *t, const Creature *creature) {
    int limit = t->player->level_limits[creature->kind];
    return creature->level < (limit ? limit : MAX_LEVEL) && think_spare_money(t) > TRAINING_RESERVE;
}

void staff_fill_room(Think *t) {
    RoomKind kind = t->values[VALUE_ROOM] < ROOM_KIND_COUNT ? (RoomKind)t->values[VALUE_ROOM] : ROOM_NONE;
    int moved[ROOM_KIND_COUNT] = {0};
    EACH_CREATURE (creature, t->world)
        if (job_in(kind) && moved[kind] < handful(t) && is_at_leisure(creature) && can_be_moved(t, creature) &&
            (kind != ROOM_TRAINING || can_train(t, creature)))
            put_to_work(t, creature, kind, moved);
}

/* `researchers` counts those chosen so far: a third of the creatures at most, and at least one. */
static RoomKind best_room_for(const Think *t, const Creature *creature, int *researchers) {
    const CreatureRules *rules = creature_rules(t->world, creature);
    const Census *census = &t->player->census;
    bool can_research = census->room_slabs[ROOM_RESEARCH] && rules->research_value > 0 &&
                        !(rules->refused_jobs & JOB_RESEARCH) && research_current(t->world, t->me);
    bool trains = census->room_slabs[ROOM_TRAINING] && can_train(t, creature);
    if (can_research &&
        (!trains || (rules->research_value >= GOOD_RESEARCH && *researchers <= census->creatures / 6))) {
        ++*researchers;
        return ROOM_RESEARCH;
    }
    if (trains)
        return ROOM_TRAINING;
    return rules->workshop_value > 0 ? ROOM_WORKSHOP : ROOM_NONE;
}

static int kind_might(const World *world, int kind) {
    const CreatureRules *rules = &world->rules.creatures[kind];
    return (int)MIN((int64_t)rules->health * (rules->strength + 20) / 16, LARGEST_SETTING);
}

/* A full dungeon sends its feeblest beginner back through the portal when far better could come. */
static void make_way(Think *t) {
    const Room *portal = think_roomiest(t, ROOM_ENTRANCE);
    if (!portal || t->player->census.creatures < t->player->creature_limit || t->mind->is_at_war)
        return;
    int best = 0;
    for (int kind = CREATURE_NONE + 1; kind < CREATURE_KIND_COUNT; kind++)
        if (portal_attracts(t->world, t->me, (CreatureKind)kind))
            best = MAX(best, kind_might(t->world, kind));
    EACH_CREATURE (creature, t->world)
        if (think_commands(t, creature) && kind_might(t->world, (int)creature->kind) * 3 < best &&
            creature_rules(t->world, creature)->research_value < GOOD_RESEARCH && creature->level < 4 &&
            think_carry(t, creature, portal->centre))
            return;
}

void staff_assign_work(Think *t) {
    int moved[ROOM_KIND_COUNT] = {0};
    int researchers = 0;
    int left = handful(t);
    EACH_CREATURE (creature, t->world) {
        RoomKind kind = think_commands(t, creature) ? best_room_for(t, creature, &researchers) : ROOM_NONE;
        bool is_there = creature->job == (int)job_in(kind) && !is_at_leisure(creature);
        if (left > 0 && kind != ROOM_NONE && !is_there && can_be_moved(t, creature))
            left -= put_to_work(t, creature, kind, moved);
    }
    if (t->mind->skills & SKILL_EXPLORE)
        make_way(t);
}
