#include "keeper/game/combat/fight.h"

#include "keeper/game/combat/action.h"
#include "keeper/game/combat/harm.h"
#include "keeper/game/creatures/activity.h"
#include "keeper/game/creatures/roam.h"
#include "keeper/game/creatures/walk.h"
#include "keeper/game/world.h"

enum {
    RETHINK_GAP = 16,
    PATIENCE = 160, /* turns without an attack, after which it gives up */
    CELEBRATION_TURNS = 20,
    BATTLE_ECHO = 100,
    LAST_STAND = 6 * SUBTILE_UNITS,
    COMFORT_GAP = 3 * SUBTILE_UNITS,
    CLOSING_GAP = MELEE_REACH / 2,
    ALWAYS_AFRAID = 255,
    FLANKS = 5,
    COURSE_GAP = 4,
};
enum { STEP_WAITING, STEP_ENGAGED };

static int *attackers_of(const World *world, const Creature *creature) {
    Creature *enemy = target_creature(world, creature->target);
    if (!enemy || creature->step != STEP_ENGAGED)
        return NULL;
    return creature->is_ranged_attacker ? &enemy->ranged_attackers : &enemy->melee_attackers;
}

void fight_restore(World *world, const Creature *creature) {
    int *attackers = creature->activity == ACTIVITY_FIGHT ? attackers_of(world, creature) : NULL;
    if (attackers)
        ++*attackers;
}

void fight_end(World *world, Creature *creature) {
    int *attackers = attackers_of(world, creature);
    if (attackers)
        --*attackers;
    creature->step = STEP_WAITING;
}

/* Takes a free place among the enemy's attackers, of the sort that suits it best. */
static void engage(World *world, Creature *creature, const Creature *enemy) {
    bool is_close = point_within(creature->at, enemy->at, MELEE_REACH + 2 * BODY_RADIUS);
    bool can_shoot = enemy->ranged_attackers < ATTACKERS_A_TARGET && action_range(world, creature) > 0;
    bool can_close =
        enemy->melee_attackers < ATTACKERS_A_TARGET && (is_close || walk_can_reach(world, creature, enemy->slab));
    bool likes_range = creature_rules(world, creature)->attack_preference == PREFERS_RANGE && !is_close;
    creature->target = target_of_creature(enemy);
    creature->is_ranged_attacker = can_shoot && (likes_range || !can_close);
    creature->step = can_shoot || can_close ? STEP_ENGAGED : STEP_WAITING;
    fight_restore(world, creature);
}

static Point refuge_of(const World *world, const Creature *creature) {
    const Thing *bed = world_thing(world, creature->bed);
    const Player *player = &world->players[creature->owner];
    if (bed)
        return bed->at;
    return player->heart.id && owner_is_keeper(creature->owner) ? player->home : creature->quest.post;
}

static bool is_afraid(const World *world, const Creature *creature, const Creature *enemy) {
    const CreatureRules *rules = creature_rules(world, creature);
    if (rules->fear >= ALWAYS_AFRAID)
        return !creature_is_imp(world, enemy) || creature->melee_attackers > 1;
    if (!world->players[creature->owner].flees || creature->is_berserk)
        return false;
    return creature->health * WHOLE < creature_max_health(world, creature) * rules->fear ||
           (rules->fear_stronger && (int64_t)creature_might(world, enemy) * 100 >
                                        (int64_t)creature_might(world, creature) * rules->fear_stronger);
}

static bool flees_from(World *world, Creature *creature, const Creature *enemy) {
    if (!is_afraid(world, creature, enemy))
        return false;
    Point refuge = refuge_of(world, creature);
    if (point_within(creature->at, refuge, LAST_STAND) ||
        !walk_can_reach(world, creature, map_slab_at(&world->map, refuge)))
        return false;
    roam_pause(world, creature, ACTIVITY_FLEE, world->rules.general.flee_time);
    walk_set_goal(world, creature, refuge);
    return true;
}

void fight_flee_turn(World *world, Creature *creature) {
    if (point_within(creature->at, creature->walk.goal, LAST_STAND / 2) || walk_on(world, creature) != WALK_GOING)
        activity_give_up(world, creature);
    else
        roam_pause_turn(world, creature);
}

void fight_begin(World *world, Creature *creature, Creature *enemy) {
    if (flees_from(world, creature, enemy))
        return;
    activity_begin(world, creature, ACTIVITY_FIGHT);
    creature->next_search = world->turn;
    creature->is_brawling = !world_is_enemy(world, creature->owner, enemy->owner);
    engage(world, creature, enemy);
    cue_voice(world, creature, VOICE_FIGHT);
    if (!creature_is_imp(world, creature))
        alert_raise(world, creature->owner, ALERT_FIGHT, creature->at, 0);
}

static bool ignores_fights(const Creature *creature) {
    Objective objective = creature->quest.objective;
    return creature->owner == OWNER_NEUTRAL || objective == OBJECTIVE_SNIPE_HEART ||
           objective == OBJECTIVE_SABOTAGE_ROOMS;
}

void fight_look_round(World *world, Creature *creature) {
    Creature *enemy = ignores_fights(creature) ? NULL : fight_find_enemy(world, creature);
    /* Imps are no reason to leave a heart alone, nor for a thief to turn back. */
    bool has_better_to_do = creature->activity == ACTIVITY_ASSAULT || creature->activity == ACTIVITY_ESCAPE;
    if (enemy && !(has_better_to_do && creature_is_imp(world, enemy)))
        fight_begin(world, creature, enemy);
    else if (creature->activity != ACTIVITY_ASSAULT && creature->activity != ACTIVITY_ESCAPE)
        fight_find_heart(world, creature);
}

void fight_provoke(World *world, Creature *victim, Creature *attacker) {
    const Creature *foe = victim->activity == ACTIVITY_FIGHT ? target_creature(world, victim->target) : NULL;
    bool is_friend = !world_is_enemy(world, victim->owner, attacker->owner);
    if (!is_friend)
        world->players[victim->owner].battle = (Beacon){victim->at, 0, world->turn, world->turn + BATTLE_ECHO};
    if (foe == attacker)
        victim->timer = 0;
    if (!activity_has(victim, WATCHES) || !harm_can_reach(attacker) || ignores_fights(victim) ||
        (is_friend && attacker->activity != ACTIVITY_FIGHT) || creature_is_under(world, victim, CONDITION_CHICKEN))
        return;
    if (walk_can_reach(world, victim, attacker->slab) ||
        point_within(victim->at, attacker->at, MAX(action_range(world, victim), MELEE_REACH + 2 * BODY_RADIUS)))
        fight_begin(world, victim, attacker);
}

void fight_rebuke(World *world, Creature *creature, const Creature *offender) {
    roam_pause(world, creature, ACTIVITY_REBUKE, PATIENCE);
    creature->target = target_of_creature(offender);
}

static int gap_between(const Creature *a, const Creature *b) {
    return MAX(point_distance(a->at, b->at) - 2 * BODY_RADIUS, 0);
}

void fight_rebuke_turn(World *world, Creature *creature) {
    const Creature *offender = target_creature(world, creature->target);
    if (!offender || !harm_can_reach(offender) || offender->hurt_turn > creature->since || --creature->timer <= 0) {
        activity_finish(world, creature);
        return;
    }
    int gap = gap_between(creature, offender);
    Ability attack = map_line_is_clear(&world->map, creature->at, offender->at, BARS_SIGHT)
                         ? action_choose_attack(world, creature, NULL, gap, true)
                         : ABILITY_NONE;
    if (attack != ABILITY_NONE)
        action_begin(world, creature, attack, creature->target, offender->at);
    else if (gap > CLOSING_GAP)
        walk_after(world, creature, offender->at);
}

static bool is_still_a_foe(const World *world, const Creature *creature, const Creature *enemy) {
    return enemy && harm_can_reach(enemy) &&
           (creature->is_brawling || world_is_enemy(world, creature->owner, enemy->owner));
}

/* Returns the enemy that it now fights, or NULL when the fight is over. */
static Creature *rethink(World *world, Creature *creature, Creature *enemy) {
    bool has_foe = is_still_a_foe(world, creature, enemy);
    bool is_at_grips =
        has_foe && (creature->is_brawling || (creature->step == STEP_ENGAGED && !creature_is_imp(world, enemy) &&
                                              point_within(creature->at, enemy->at, MELEE_REACH + 2 * BODY_RADIUS)));
    fight_end(world, creature);
    Creature *other = is_at_grips ? NULL : fight_find_enemy(world, creature);
    if (other)
        creature->is_brawling = !world_is_enemy(world, creature->owner, other->owner);
    if (other || (has_foe && creature->timer < PATIENCE && (is_at_grips || !creature_is_concealed(world, enemy)))) {
        engage(world, creature, other ? other : enemy);
        return other ? other : enemy;
    }
    bool has_won = !enemy || enemy->activity == ACTIVITY_UNCONSCIOUS;
    roam_pause(world, creature, has_won ? ACTIVITY_CELEBRATE : ACTIVITY_WANDER, has_won ? CELEBRATION_TURNS : 1);
    return NULL;
}

static void back_away(World *world, Creature *creature, const Creature *enemy) {
    int away = point_angle(enemy->at, creature->at);
    Gait bars = creature_gait(world, creature) | BARS_SIGHT;
    if (map_step_is_clear(&world->map, creature->at, point_step(creature->at, away, TOP_SPEED), bars))
        walk_shift(world, creature, point_step(creature->at, away, creature_speed(world, creature) / 2), bars);
}

/* Each comes at an enemy a little from one side, so that attackers fan out instead of standing in one another. */
static Point flank_of(const World *world, const Creature *creature, const Creature *enemy) {
    int offset = (creature->ref.id % FLANKS - FLANKS / 2) * ANGLE_QUARTER / 3;
    Point flank =
        point_step(enemy->at, point_angle(enemy->at, creature->at) + offset, 2 * BODY_RADIUS + CLOSING_GAP / 2);
    if (!map_step_is_clear(&world->map, enemy->at, flank, BARS_SIGHT | BARS_LAVA))
        return enemy->at;
    return flank;
}

static void take_position(World *world, Creature *creature, const Creature *enemy, int gap, bool is_in_sight) {
    int wanted = creature->step == STEP_WAITING ? COMFORT_GAP
                 : creature->is_ranged_attacker ? action_range(world, creature) * 3 / 4
                                                : CLOSING_GAP;
    if (gap > wanted || !is_in_sight) {
        /* The goal is looked at again only now and then, which in a crowd saves most of the cost of a chase. */
        bool keeps_course = creature->walk.is_active && !creature_every(world, creature, COURSE_GAP);
        if ((keeps_course ? walk_on(world, creature) : walk_after(world, creature, flank_of(world, creature, enemy))) ==
            WALK_BLOCKED)
            creature->timer += RETHINK_GAP;
        return;
    }
    walk_stop(creature);
    creature->angle = point_angle(creature->at, enemy->at);
    if (creature->is_ranged_attacker && gap < COMFORT_GAP)
        back_away(world, creature, enemy);
}

void fight_turn(World *world, Creature *creature) {
    Creature *enemy = target_creature(world, creature->target);
    /* Not creature_every: a fighter may be in mid-swing on each of those turns. */
    bool is_due = world->turn >= creature->next_search;
    if (is_due || !is_still_a_foe(world, creature, enemy)) {
        /* Those who go on waiting for a place, as most of a great host do, think less often. */
        creature->next_search = world->turn + (creature->step == STEP_WAITING ? 2 : 1) * RETHINK_GAP;
        enemy = rethink(world, creature, enemy);
        if (!enemy || flees_from(world, creature, enemy) || action_arm_self(world, creature))
            return;
    }
    if (creature->step == STEP_WAITING && !is_due) {
        creature->timer = MIN(creature->timer + 1, PATIENCE);
        if (creature->walk.is_active && !point_within(creature->at, enemy->at, COMFORT_GAP))
            walk_on(world, creature);
        else
            walk_stop(creature);
        return;
    }
    int gap = gap_between(creature, enemy);
    bool is_in_sight = map_line_is_clear(&world->map, creature->at, enemy->at, BARS_SIGHT);
    bool may_attack = is_in_sight && creature->step == STEP_ENGAGED;
    Ability attack =
        may_attack ? action_choose_attack(world, creature, enemy, gap, !creature->is_ranged_attacker) : ABILITY_NONE;
    if (attack == ABILITY_NONE) {
        creature->timer = MIN(creature->timer + 1, PATIENCE);
        take_position(world, creature, enemy, gap, is_in_sight);
        return;
    }
    creature->timer = 0;
    walk_stop(creature);
    action_begin(world, creature, attack, creature->target, enemy->at);
}
