/* Hiring imps, putting creatures to work, and prisoners. */
#include "keeper/game/computer/mind.h"
#include "keeper/game/dungeon/portal.h"
#include "keeper/game/dungeon/research.h"
#include "keeper/game/map/terrain.h"
#include "keeper/game/powers/power.h"

enum {
    IMP_RESERVE = 5, /* times the price, for an imp beyond the least */
    SPEED_RESERVE = 15000,
    TRAINING_RESERVE = 1000,
    FIT_TO_WORK = 75,
    WORTH_CARRYING = 8 * SLAB_UNITS,
    GOOD_RESEARCH = 3,
};

void staff_hire_imps(Think *t) {
    int imps = t->player->census.imps;
    int64_t price = power_price(t->world, t->me, POWER_IMP, 0);
    bool is_needed = imps < t->values[VALUE_IMPS_LEAST] && (imps < 3 || t->money >= 2 * price);
    bool is_welcome = imps < t->values[VALUE_IMPS_WANTED] && think_spare_money(t) >= IMP_RESERVE * price;
    int landing = is_needed || is_welcome ? battle_refuge(t, think_landing_near(t, t->home)) : NO_SLAB;
    if (landing != NO_SLAB)
        think_cast(t, POWER_IMP, 0, landing, NULL);
}

static bool is_own_imp(const Think *t, const Creature *creature) {
    return creature->owner == t->me && creature_is_imp(t->world, creature) && creature_is_afoot(creature) &&
           creature->activity != ACTIVITY_POSSESSED;
}

void staff_slap_imp(Think *t) {
    int slaps = t->mind->skills & SKILL_EXPLORE ? HAND_LIMIT : 2;
    EACH_CREATURE (imp, t->world)
        if (slaps > 0 && is_own_imp(t, imp) && imp->activity == ACTIVITY_TASK && imp->task.kind != TASK_FORTIFY &&
            think_health_percent(t, imp) > 50 && !creature_is_under(t->world, imp, CONDITION_SLAPPED)) {
            Order slap = think_order_at(t, ORDER_SLAP, imp->slab);
            slap.id = imp->ref.id;
            slaps -= think_try(t, slap);
        }
}

void staff_speed_up(Think *t) {
    int casts = t->mind->skills & SKILL_EXPLORE ? HAND_LIMIT : 1;
    EACH_CREATURE (creature, t->world)
        if (casts > 0 && think_commands(t, creature) &&
            (creature->activity == ACTIVITY_TRAIN || creature->activity == ACTIVITY_RESEARCH) &&
            !creature_is_under(t->world, creature, CONDITION_SPEED) && think_spare_money(t) > SPEED_RESERVE)
            casts -= think_cast(t, POWER_SPEED, 0, creature->slab, creature);
}

static bool has_imp_near(const Think *t, Point at) {
    Nearby search = nearby_search(t->world, at, WORTH_CARRYING / 2, 1U << t->me);
    for (const Creature *creature = nearby_next(&search); creature; creature = nearby_next(&search))
        if (creature_is_imp(t->world, creature))
            return true;
    return false;
}

static bool can_be_spared(const Creature *imp) {
    return imp->activity == ACTIVITY_IDLE || imp->activity == ACTIVITY_WANDER || imp->activity == ACTIVITY_SMOKE ||
           (imp->activity == ACTIVITY_TASK && (imp->task.kind == TASK_FORTIFY || imp->task.kind == TASK_MINE_GEMS));
}

static void fetch_stray_imp(Think *t) {
    int landing = think_landing_near(t, t->home);
    EACH_CREATURE (imp, t->world)
        if (landing != NO_SLAB && is_own_imp(t, imp) && can_be_spared(imp) && imp->activity != ACTIVITY_TASK &&
            !router_connects(t->world->router, creature_gait(t->world, imp), imp->slab, landing) &&
            think_carry(t, imp, landing))
            return;
}

/* Carries an imp with little to do to a tunnel where none is at work. */
void staff_move_imps(Think *t) {
    fetch_stray_imp(t);
    if (t->mind->tunnels.count == 0)
        return;
    int face = t->mind->tunnels.items[random_below(&t->mind->random, (int)t->mind->tunnels.count)].face;
    Point at = map_centre(t->map, face);
    int landing = has_imp_near(t, at) ? NO_SLAB : think_landing_near(t, face);
    EACH_CREATURE (imp, t->world)
        if (landing != NO_SLAB && is_own_imp(t, imp) && can_be_spared(imp) && think_carry(t, imp, landing))
            return;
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

static void set_imprison_switch(Think *t) {
    const Room *prison = think_roomiest(t, ROOM_PRISON);
    bool is_wanted = prison && room_has_space(prison, 1) && prison->capacity >= t->values[VALUE_LEAST_CELLS] &&
                     t->player->census.creatures < t->values[VALUE_FULL_HOUSE];
    int allowed = t->mind->skills & SKILL_SHARE_MAP ? SWITCH_NEVER : t->values[VALUE_PRISON_SWITCH];
    if (is_wanted != t->player->imprisons &&
        (allowed == SWITCH_BOTH_WAYS || allowed == (is_wanted ? SWITCH_ON : SWITCH_OFF)))
        think_order(t, (Order){.verb = ORDER_IMPRISON, .amount = is_wanted});
}

void staff_keep_prisoners(Think *t) {
    set_imprison_switch(t);
    const Room *torture = think_roomiest(t, ROOM_TORTURE);
    bool tortures = torture && room_has_space(torture, 1) && think_reaction(t, REACTION_PRISONER);
    EACH_CREATURE (captive, t->world) {
        if (!creature_is_captive(t->world, captive) || t->map->slabs[captive->slab].owner != t->me)
            continue;
        if (captive->activity == ACTIVITY_JAILED && tortures)
            tortures = !think_carry(t, captive, torture->centre);
        else if (captive->activity == ACTIVITY_TORTURED && think_reaction(t, REACTION_TORTURED) &&
                 think_health_percent(t, captive) < 50 && think_spare_money(t) > TRAINING_RESERVE)
            think_cast(t, POWER_HEAL_CREATURE, 1, captive->slab, captive);
    }
}
