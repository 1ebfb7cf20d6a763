#include "keeper/game/creatures/work.h"

#include "keeper/game/combat/fight.h"
#include "keeper/game/creatures/activity.h"
#include "keeper/game/creatures/anger.h"
#include "keeper/game/creatures/roam.h"
#include "keeper/game/creatures/walk.h"
#include "keeper/game/dungeon/gold.h"
#include "keeper/game/dungeon/research.h"
#include "keeper/game/dungeon/scavenger.h"
#include "keeper/game/dungeon/workshop.h"
#include "keeper/game/world.h"

enum {
    REVIEW_GAP = 16,
    PACE_GAP = 128,
    PATROL_GAP = 32,
    PASTIME_TURNS = 500,
    JOB_BITS = 15,
    LIBRARY_RANGE = 4 * SLAB_UNITS
};

typedef struct {
    Job job;
    Activity activity;
    bool (*is_worth_doing)(const World *world, const Creature *creature); /* NULL for always */
    void (*labour)(World *world, Creature *creature, const Room *room);   /* a turn of it; NULL for a patrol */
    bool is_pastime;                                                      /* unless ordered, it does not last */
} RoomJob;

static bool can_train(const World *world, const Creature *creature) {
    const CreatureRules *rules = creature_rules(world, creature);
    return rules->train_value > 0 && creature_points_to_rise(world, creature) > 0 &&
           gold_money(world, creature->owner) >= rules->train_cost;
}

static bool can_research(const World *world, const Creature *creature) {
    return creature_rules(world, creature)->research_value > 0 && research_current(world, creature->owner);
}

static bool can_manufacture(const World *world, const Creature *creature) {
    return creature_rules(world, creature)->workshop_value > 0 && workshop_choose(world, creature->owner);
}

static bool can_scavenge(const World *world, const Creature *creature) {
    const CreatureRules *rules = creature_rules(world, creature);
    return rules->scavenge_value > 0 && gold_money(world, creature->owner) >= rules->scavenge_cost &&
           scavenger_has_quarry(world, creature);
}

static int points_a_turn(const World *world, const Creature *creature, int value, const Room *room) {
    return creature_work_rate(world, creature, rules_scale(value * WHOLE, creature->level), room->efficiency);
}

static bool pay_instalment(World *world, Creature *creature, int cost, int gap) {
    if (creature->timer % gap != 0)
        return true;
    if (gold_spend(world, creature->owner, cost)) {
        cue_effect(world, EFFECT_PRICE, creature->at, -cost);
        return true;
    }
    alert_raise(world, creature->owner, ALERT_NO_GOLD, creature->at, 0);
    activity_finish(world, creature);
    return false;
}

static void train(World *world, Creature *creature, const Room *room) {
    const CreatureRules *rules = creature_rules(world, creature);
    int level = creature->level;
    if (!pay_instalment(world, creature, rules->train_cost, world->rules.general.train_cost_gap))
        return;
    creature_gain_experience(world, creature,
                             creature_work_rate(world, creature, rules->train_value * WHOLE, room->efficiency));
    player_count(world, creature->owner, STAT_LEVELS_TRAINED, creature->level > level);
}

static void research(World *world, Creature *creature, const Room *room) {
    research_add_points(world, creature->owner,
                        points_a_turn(world, creature, creature_rules(world, creature)->research_value, room));
}

static void manufacture(World *world, Creature *creature, const Room *room) {
    workshop_add_points(world, creature->owner,
                        points_a_turn(world, creature, creature_rules(world, creature)->workshop_value, room));
}

static void scavenge(World *world, Creature *creature, const Room *room) {
    const CreatureRules *rules = creature_rules(world, creature);
    if (pay_instalment(world, creature, rules->scavenge_cost, world->rules.general.scavenge_cost_gap))
        scavenger_call(world, creature, points_a_turn(world, creature, rules->scavenge_value, room));
}

static void pray(World *world, Creature *creature, const Room *room) {
    (void)room;
    anger_add(world, creature, ANGER_OTHER, creature_rules(world, creature)->anger_temple);
    creature->condition_ends[CONDITION_DISEASE] = creature->condition_ends[CONDITION_CHICKEN] = 0;
    creature_afflict(world, creature, CONDITION_BLESSED, world->rules.general.blessing_time);
}

static void enjoy_torture(World *world, Creature *creature, const Room *room) {
    (void)room;
    anger_add(world, creature, ANGER_OTHER, creature_rules(world, creature)->anger_tortured);
}

static const RoomJob room_jobs[] = {
    {JOB_TRAIN, ACTIVITY_TRAIN, can_train, train},
    {JOB_RESEARCH, ACTIVITY_RESEARCH, can_research, research},
    {JOB_MANUFACTURE, ACTIVITY_MANUFACTURE, can_manufacture, manufacture},
    {JOB_SCAVENGE, ACTIVITY_SCAVENGE, can_scavenge, scavenge},
    {JOB_PRAY, ACTIVITY_PRAY, NULL, pray, true},
    {JOB_GUARD, ACTIVITY_GUARD, NULL, NULL, true},
    {JOB_BARRACKS, ACTIVITY_BARRACKS, NULL, NULL, true},
    {JOB_BE_TORTURED, ACTIVITY_ENJOY_TORTURE, NULL, enjoy_torture, true},
};

static RoomKind room_of_job(const RoomJob *job) {
    return activities[job->activity].room;
}

static bool is_worth_doing(const World *world, const Creature *creature, const RoomJob *job) {
    return !job->is_worth_doing || job->is_worth_doing(world, creature);
}

static void enter(World *world, Creature *creature, const RoomJob *job, Room *room) {
    bool is_there = room_at(world, creature->slab) == room;
    activity_begin_at(world, creature, job->activity,
                      is_there ? creature->slab : room->slabs[world_random(world, room->slab_count)]);
    walk_set_goal(world, creature, walk_spot_on(world, creature, creature->place));
    room->used++;
}

static bool take_room_job(World *world, Creature *creature, const RoomJob *job) {
    RoomKind kind = room_of_job(job);
    if (!world->players[creature->owner].census.room_slabs[kind] || !is_worth_doing(world, creature, job))
        return false;
    Room *room =
        creature->job == (int)job->job ? room_of_kind_at(world, creature->job_place, kind, creature->owner) : NULL;
    if (!room || !room_has_space(room, 1) || !walk_can_reach(world, creature, creature->job_place))
        room = room_find(world, kind, creature->owner, creature_gait(world, creature), creature->at, 1);
    if (room)
        enter(world, creature, job, room);
    else if (!job->is_pastime)
        room_complain(world, creature->owner, kind, creature->at);
    return room != NULL;
}

bool work_take(World *world, Creature *creature, Job job) {
    for (size_t i = 0; i < COUNT_OF(room_jobs); i++)
        if (room_jobs[i].job == job)
            return take_room_job(world, creature, &room_jobs[i]);
    switch (job) {
    case JOB_EXPLORE: return roam_explore(world, creature);
    case JOB_SEEK: return roam_seek(world, creature);
    case JOB_FIGHT: return roam_join_battle(world, creature);
    case JOB_FREEZE: return roam_freeze_prisoners(world, creature);
    default: return false;
    }
}

bool work_take_any(World *world, Creature *creature, int jobs) {
    int first = jobs & (jobs - 1) ? world_random(world, JOB_BITS) : 0;
    for (int i = 0; jobs && i < JOB_BITS; i++) {
        int job = 1 << (first + i) % JOB_BITS;
        if (jobs & job && work_take(world, creature, (Job)job))
            return true;
    }
    return false;
}

static void resent_intruder(World *world, Creature *intruder, const Room *library) {
    const CreatureRules *rules = creature_rules(world, intruder);
    if ((rules->first_jobs | rules->second_jobs) & JOB_RESEARCH || creature_is_imp(world, intruder))
        return;
    Nearby search = nearby_search(world, intruder->at, LIBRARY_RANGE, 1U << intruder->owner);
    for (Creature *scholar; (scholar = nearby_next(&search));) {
        if (scholar->activity == ACTIVITY_RESEARCH && creature_rules(world, scholar)->guards_library &&
            room_at(world, scholar->slab) == library) {
            fight_rebuke(world, scholar, intruder);
            return;
        }
    }
}

static bool refuses(const World *world, const Creature *creature, Job job) {
    if (creature_is_imp(world, creature))
        return job != JOB_TRAIN;
    bool is_forced = world->players[creature->owner].must_obey && !world_has_quirk(world, QUIRK_OBEY_SPARES_REFUSALS);
    return creature_rules(world, creature)->refused_jobs & (int)job && !is_forced;
}

bool work_assign(World *world, Creature *creature, Room *room) {
    const RoomJob *job = room_jobs;
    while (job < room_jobs + COUNT_OF(room_jobs) && room_of_job(job) != room->kind)
        job++;
    if (job == room_jobs + COUNT_OF(room_jobs))
        return false;
    if (job->job == JOB_RESEARCH)
        resent_intruder(world, creature, room);
    if (refuses(world, creature, job->job)) {
        anger_add(world, creature, ANGER_OTHER, creature_rules(world, creature)->anger_refused);
        return false;
    }
    creature->job = (int)job->job;
    creature->job_place = creature->slab;
    if (!room_has_space(room, 1))
        room_complain(world, creature->owner, room->kind, creature->at);
    if (!room_has_space(room, 1) || !is_worth_doing(world, creature, job))
        return false;
    enter(world, creature, job, room);
    return true;
}

static bool has_had_enough(const World *world, const Creature *creature, const RoomJob *job) {
    if (!job->is_pastime)
        return !is_worth_doing(world, creature, job);
    bool is_ordered = creature->job == (int)job->job;
    return !is_ordered && creature->timer > PASTIME_TURNS &&
           (job->job != JOB_PRAY || creature_mood(world, creature) == MOOD_CONTENT);
}

void work_turn(World *world, Creature *creature) {
    const RoomJob *job = room_jobs;
    while (job->activity != creature->activity)
        job++;
    Room *room = room_of_kind_at(world, creature->place, room_of_job(job), creature->owner);
    if (!room || (creature_every(world, creature, REVIEW_GAP) &&
                  (room->used > room->capacity || has_had_enough(world, creature, job)))) {
        if (room)
            room->used--;
        activity_finish(world, creature);
        return;
    }
    if (room_at(world, creature->slab) != room) {
        walk_reach(world, creature, walk_spot_on(world, creature, creature->place));
        return;
    }
    if (++creature->timer % (job->labour ? PACE_GAP : PATROL_GAP) == 0)
        roam_pace_room(world, creature);
    if (creature->walk.is_active)
        walk_on(world, creature);
    if (job->labour)
        job->labour(world, creature, room);
}
