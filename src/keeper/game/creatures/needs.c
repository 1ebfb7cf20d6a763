#include "keeper/game/creatures/needs.h"

#include "keeper/game/combat/action.h"
#include "keeper/game/combat/fight.h"
#include "keeper/game/creatures/activity.h"
#include "keeper/game/creatures/anger.h"
#include "keeper/game/creatures/mischief.h"
#include "keeper/game/creatures/roam.h"
#include "keeper/game/creatures/work.h"
#include "keeper/game/world.h"

enum { CRITICAL_PERCENT = 13, ATTEND_GAP = 32, SEARCH_GAP = 128 };

typedef struct {
    bool (*is_felt)(const World *world, const Creature *creature);
    bool (*attend)(World *world, Creature *creature);
    Activity activities[2]; /* those that already see to it */
} Need;

static bool can_recover(const World *world, const Creature *creature) {
    return creature_rules(world, creature)->recovery > 0;
}

static bool is_dying(const World *world, const Creature *creature) {
    return creature->health * 100 < creature_max_health(world, creature) * CRITICAL_PERCENT &&
           can_recover(world, creature);
}

static bool is_hurt(const World *world, const Creature *creature) {
    return creature->health * WHOLE <=
               creature_max_health(world, creature) * creature_rules(world, creature)->rest_below &&
           can_recover(world, creature);
}

static bool is_owed_wages(const World *world, const Creature *creature) {
    (void)world;
    return creature->wages_owed > 0;
}

static bool wants_food(const World *world, const Creature *creature) {
    return creature->meals_wanted > 0 || creature_is_hungry(world, creature);
}

static bool is_angry(const World *world, const Creature *creature) {
    return creature_mood(world, creature) != MOOD_CONTENT;
}

static bool lacks_bed(const World *world, const Creature *creature) {
    return !world_thing(world, creature->bed) && creature_rules(world, creature)->lair_size > 0;
}

/* Work is not left for the sake of a bed, and keeps the lack of one out of mind. */
static bool wants_bed(const World *world, const Creature *creature) {
    return creature_occupation(creature) == OCCUPATION_IDLE && lacks_bed(world, creature);
}

static bool wants_battle(const World *world, const Creature *creature) {
    return world->turn < world->players[creature->owner].battle.until && creature->job == JOB_NONE &&
           creature_rules(world, creature)->first_jobs & JOB_FIGHT;
}

static bool go_to_bed(World *world, Creature *creature) {
    return lacks_bed(world, creature) ? needs_make_bed(world, creature) : needs_sleep(world, creature);
}

static const Need needs[] = {
    {is_dying, go_to_bed, {ACTIVITY_SLEEP, ACTIVITY_MAKE_BED}},
    {roam_is_summoned, roam_rally, {ACTIVITY_RALLY, ACTIVITY_ASSAULT}},
    {is_owed_wages, needs_collect_pay, {ACTIVITY_COLLECT_PAY, ACTIVITY_COLLECT_PAY}},
    {wants_food, needs_eat, {ACTIVITY_EAT, ACTIVITY_EAT}},
    {wants_bed, needs_make_bed, {ACTIVITY_MAKE_BED, ACTIVITY_MAKE_BED}},
    {is_angry, mischief_brood, {ACTIVITY_SULK, ACTIVITY_PRAY}},
    {is_hurt, go_to_bed, {ACTIVITY_SLEEP, ACTIVITY_MAKE_BED}},
    {wants_battle, roam_join_battle, {ACTIVITY_SEEK, ACTIVITY_ASSAULT}},
};

/* Says whether it has begun something new. */
static bool attend(World *world, Creature *creature) {
    for (const Need *need = needs; need < needs + COUNT_OF(needs); need++) {
        if (!need->is_felt(world, creature))
            continue;
        if (creature->activity == need->activities[0] || creature->activity == need->activities[1])
            return false;
        if (need->attend(world, creature))
            return true;
    }
    return false;
}

void needs_review(World *world, Creature *creature, int turns) {
    const CreatureRules *rules = creature_rules(world, creature);
    bool was_called = creature->is_called;
    roam_hear_call(world, creature);
    if (activity_has(creature, YIELDS) &&
        (creature->is_called != was_called || creature_every(world, creature, ATTEND_GAP)))
        attend(world, creature);
    if (wants_bed(world, creature) && creature->activity != ACTIVITY_MAKE_BED)
        anger_add(world, creature, ANGER_NO_BED, rules->anger_no_bed * turns);
    if (creature_is_hungry(world, creature) && creature->activity != ACTIVITY_EAT)
        anger_add(world, creature, ANGER_HUNGRY, rules->anger_no_food * turns);
}

static bool take_second_job(World *world, Creature *creature) {
    return work_take_any(world, creature, creature_rules(world, creature)->second_jobs);
}

static bool pass_the_time(World *world, Creature *creature) {
    static bool (*const pastimes[])(World *, Creature *) = {take_second_job, needs_sleep, roam_stroll};
    size_t first = (size_t)world_random(world, COUNT_OF(pastimes));
    for (size_t i = 0; i < COUNT_OF(pastimes); i++)
        if (pastimes[(first + i) % COUNT_OF(pastimes)](world, creature))
            return true;
    return false;
}

static bool find_occupation(World *world, Creature *creature) {
    if (creature->job && work_take(world, creature, (Job)creature->job))
        return true;
    if (world->turn < creature->next_search)
        return false;
    if (work_take_any(world, creature, creature_rules(world, creature)->first_jobs))
        return true;
    creature->next_search = world->turn + SEARCH_GAP;
    return pass_the_time(world, creature);
}

void needs_choose(World *world, Creature *creature) {
    if (creature->is_berserk && mischief_murder(world, creature))
        return;
    if (!creature_has_needs(world, creature)) {
        roam_wander(world, creature);
        return;
    }
    if (!is_dying(world, creature) && fight_find_door(world, creature))
        return;
    if (!action_tend_self(world, creature) && !attend(world, creature) && !find_occupation(world, creature))
        roam_wander(world, creature);
}
