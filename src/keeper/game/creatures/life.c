#include "keeper/game/creatures/life.h"

#include "keeper/game/combat/action.h"
#include "keeper/game/combat/fight.h"
#include "keeper/game/combat/harm.h"
#include "keeper/game/creatures/activity.h"
#include "keeper/game/creatures/anger.h"
#include "keeper/game/creatures/hero.h"
#include "keeper/game/creatures/imp.h"
#include "keeper/game/creatures/mischief.h"
#include "keeper/game/creatures/needs.h"
#include "keeper/game/creatures/roam.h"
#include "keeper/game/creatures/walk.h"
#include "keeper/game/powers/hand.h"
#include "keeper/game/world.h"

enum {
    WATCH_GAP = 8,
    THINK_GAP = 16,
    HUNGER_LIMIT = 2000000,
    TOUCH = 3 * BODY_RADIUS,
    CEILING_HEIGHT = 5 * SUBTILE_UNITS,
    LEAP_SPEED = 48,
    MOST_KEEPERS_SEEN = 16,
};

/* A fall from that height, or from a gate a leap up to it. */
static const struct {
    int turns, height;
} entrances[] = {
    [ARRIVAL_FROM_CEILING] = {24, CEILING_HEIGHT},
    [ARRIVAL_FROM_GATE] = {12, CEILING_HEIGHT / 2},
    [ARRIVAL_FROM_HAND] = {4, CEILING_HEIGHT / 2},
};

void life_choose(World *world, Creature *creature) {
    if (creature->owner == OWNER_NEUTRAL || creature_is_under(world, creature, CONDITION_CHICKEN))
        roam_wander(world, creature);
    else if (party_has_leader(world, creature))
        activity_begin(world, creature, ACTIVITY_FOLLOW);
    else if (creature->owner == OWNER_HEROES || creature->quest.heading != HEADING_NONE)
        hero_choose(world, creature);
    else if (creature_is_imp(world, creature))
        imp_choose(world, creature);
    else
        needs_choose(world, creature);
}

void life_arrive_turn(World *world, Creature *creature) {
    Arrival arrival = (Arrival)MIN(creature->step, ARRIVAL_FROM_HAND);
    int length = entrances[arrival].turns;
    int top = entrances[arrival].height;
    int left = length - ++creature->timer;
    if (left <= 0 && arrival == ARRIVAL_FROM_HAND) {
        hand_land(world, creature);
    } else if (left <= 0) {
        activity_finish(world, creature);
    } else if (arrival == ARRIVAL_FROM_GATE) {
        creature->height = 4 * top * creature->timer * left / (length * length);
        walk_shift(world, creature, point_step(creature->at, creature->angle, LEAP_SPEED), BARS_SIGHT | BARS_LAVA);
    } else {
        creature->height = top - top * creature->timer * creature->timer / (length * length);
    }
}

static void starve(World *world, Creature *creature) {
    const GeneralRules *rules = &world->rules.general;
    if (creature->hunger < HUNGER_LIMIT)
        creature->hunger++;
    if (creature_is_hungry(world, creature) && creature_every(world, creature, rules->hunger_loss_gap))
        harm_wither(world, creature, rules->hunger_loss);
}

static void spread_disease(World *world, const Creature *carrier) {
    unsigned sides = ALL_OWNERS & ~(1U << carrier->infected_by);
    Nearby search = nearby_search(world, carrier->at, TOUCH, sides);
    for (Creature *other; (other = nearby_next(&search));) {
        if (creature_is_under(world, other, CONDITION_DISEASE) || creature_is_imp(world, other))
            continue;
        other->infected_by = carrier->infected_by;
        creature_afflict(world, other, CONDITION_DISEASE, carrier->condition_ends[CONDITION_DISEASE] - world->turn);
    }
}

static void sicken(World *world, Creature *creature) {
    const GeneralRules *rules = &world->rules.general;
    if (world_chance(world, rules->disease_chance))
        spread_disease(world, creature);
    if (creature_every(world, creature, rules->disease_gap))
        harm_wither(world, creature, creature_max_health(world, creature) * rules->disease_loss / 100);
}

static void burn(World *world, Creature *creature) {
    Point shore;
    if (creature->action.ability == ABILITY_NONE && activity_has(creature, WATCHES))
        action_cast_on_self(world, creature, ABILITY_FLIGHT);
    bool is_getting_out = creature->activity == ACTIVITY_WANDER && creature->walk.is_active;
    if (!is_getting_out && creature->action.ability != ABILITY_FLIGHT && activity_has(creature, WATCHES) &&
        map_find_footing(&world->map, creature->at, BARS_SOLID | BARS_LAVA, &shore)) {
        activity_give_up(world, creature);
        walk_set_goal(world, creature, shore);
    }
    harm_wither(world, creature, creature_rules(world, creature)->lava_damage);
}

/* Says whether it is still there. */
static bool endure(World *world, Creature *creature) {
    int id = creature->ref.id;
    if (creature->activity == ACTIVITY_HELD)
        return true;
    if (creature_has_needs(world, creature) || creature->activity == ACTIVITY_JAILED)
        starve(world, creature);
    if (creature->ref.id == id && creature_is_under(world, creature, CONDITION_DISEASE))
        sicken(world, creature);
    if (creature->ref.id == id && world->map.bars[creature->slab] & BARS_LAVA && creature->height == 0 &&
        creature_burns_in_lava(world, creature))
        burn(world, creature);
    return creature->ref.id == id;
}

static void tread_on_corpses(World *world, Creature *creature) {
    const CreatureRules *rules = creature_rules(world, creature);
    EACH_THING_ON (corpse, world, creature->slab) {
        if (corpse->sort != THING_CORPSE || !point_within(corpse->at, creature->at, 2 * BODY_RADIUS))
            continue;
        if (rules->fouls_corpses && corpse->timer > 0)
            corpse->timer += THINK_GAP;
        anger_add(world, creature, ANGER_OTHER,
                  THINK_GAP * (corpse->owner == creature->owner ? rules->anger_dead_friend : rules->anger_dead_enemy));
        return;
    }
}

static void look_for_a_keeper(World *world, Creature *neutral) {
    Nearby search = nearby_search(world, neutral->at, FOG_SIGHT_SLABS * SLAB_UNITS, (1U << KEEPER_COUNT) - 1);
    const Creature *other = NULL;
    for (int seen = 0; seen < MOST_KEEPERS_SEEN && (other = nearby_next(&search)); seen++) {
        if (harm_can_reach(other) && map_line_is_clear(&world->map, neutral->at, other->at, BARS_SIGHT)) {
            creature_set_owner(world, neutral, other->owner);
            alert_raise(world, other->owner, ALERT_JOINED, neutral->at, (int)neutral->kind);
            cue_effect(world, EFFECT_TELEPORT, neutral->at, (int)other->owner);
            return;
        }
    }
}

/* A beaten keeper's creatures leave if they can, and die if they cannot. */
static void desert(World *world, Creature *creature) {
    if (creature->activity != ACTIVITY_LEAVE && (creature_is_imp(world, creature) || !mischief_leave(world, creature)))
        creature_kill(world, creature);
}

static void think(World *world, Creature *creature) {
    if (activity_has(creature, HELPLESS) || creature_is_captive(world, creature))
        return;
    if (creature->owner == OWNER_NEUTRAL) {
        look_for_a_keeper(world, creature);
    } else if (world->players[creature->owner].outcome == OUTCOME_LOST) {
        desert(world, creature);
    } else if (creature_has_needs(world, creature)) {
        tread_on_corpses(world, creature);
        needs_review(world, creature, THINK_GAP);
    }
}

static void creature_turn(World *world, Creature *creature) {
    int id = creature->ref.id;
    if (!endure(world, creature))
        return;
    if (creature_is_under(world, creature, CONDITION_FROZEN) && !activity_has(creature, HELPLESS | CONFINED)) {
        creature->walk.moved_turn = world->turn;
        return;
    }
    if (creature_every(world, creature, WATCH_GAP) && !creature_is_under(world, creature, CONDITION_CHICKEN)) {
        if (creature_every(world, creature, THINK_GAP))
            think(world, creature);
        if (creature->ref.id != id)
            return;
        if (activity_has(creature, WATCHES))
            fight_look_round(world, creature);
    }
    if (creature->action.ability == ABILITY_NONE || activity_has(creature, NIMBLE))
        activities[creature->activity].turn(world, creature);
    if (creature->ref.id == id && creature->action.ability != ABILITY_NONE)
        action_turn(world, creature);
}

void creatures_turn(World *world) {
    EACH_CREATURE (creature, world) {
        pool_prefetch(&world->creatures, creature->ref.index, offsetof(Creature, since));
        if (creature->activity != ACTIVITY_DRAGGED)
            creature->was = creature->at;
        creature_turn(world, creature);
    }
}
