/* A creature's keep: food and pay. */
#include "keeper/game/combat/action.h"
#include "keeper/game/creatures/activity.h"
#include "keeper/game/creatures/anger.h"
#include "keeper/game/creatures/needs.h"
#include "keeper/game/creatures/walk.h"
#include "keeper/game/dungeon/gold.h"
#include "keeper/game/dungeon/hatchery.h"
#include "keeper/game/world.h"

#include <string.h>

static bool has_chicken(const World *world, const Room *hatchery, int least) {
    (void)world;
    return hatchery->stored >= least;
}

bool needs_eat(World *world, Creature *creature) {
    Gait gait = creature_peace_gait(world, creature);
    Room *hatchery = room_find_where(world, ROOM_GARDEN, creature->owner, gait, creature->at, has_chicken, 1);
    Thing *chicken = hatchery ? hatchery_find_chicken(world, hatchery, creature->at) : NULL;
    if (!chicken) {
        creature->meals_wanted = 0;
        if (creature_is_hungry(world, creature))
            room_complain(world, creature->owner, ROOM_GARDEN, creature->at);
        return false;
    }
    if (creature_is_hungry(world, creature))
        creature->meals_wanted = creature_rules(world, creature)->hunger_fill;
    activity_begin(world, creature, ACTIVITY_EAT);
    creature->target = target_of_thing(chicken);
    chicken->user = creature->ref;
    hatchery->stored--;
    return true;
}

void needs_feed(World *world, Creature *creature) {
    if (creature_is_hungry(world, creature)) {
        creature->anger[ANGER_HUNGRY] = 0;
        anger_add(world, creature, ANGER_OTHER, creature_rules(world, creature)->anger_eating);
    }
    creature->hunger = 0;
    creature->meals_wanted = MAX(creature->meals_wanted - 1, 0);
    creature_heal(world, creature, world->rules.general.food_heal);
    player_count(world, creature->owner, STAT_CHICKENS_EATEN, 1);
}

static Thing *reserved_chicken(const World *world, const Creature *creature) {
    Thing *chicken = target_thing(world, creature->target);
    return chicken && chicken->sort == THING_CHICKEN && chicken->user.id == creature->ref.id ? chicken : NULL;
}

void needs_swallow(World *world, Creature *creature) {
    Thing *chicken = reserved_chicken(world, creature);
    if (!chicken)
        return;
    hatchery_kill_chicken(world, chicken);
    needs_feed(world, creature);
}

void needs_eat_turn(World *world, Creature *creature) {
    const Thing *chicken = reserved_chicken(world, creature);
    if (!chicken)
        activity_finish(world, creature);
    else if (point_within(creature->at, chicken->at, 2 * BODY_RADIUS) || walk_reach(world, creature, chicken->at))
        action_work(world, creature, ABILITY_EAT, chicken->at);
}

/* The wage is forfeit, so that one pay day angers it once. */
static void go_unpaid(World *world, Creature *creature) {
    creature->wages_owed--;
    alert_raise(world, creature->owner, ALERT_UNPAID, creature->at, 0);
    anger_add(world, creature, ANGER_UNPAID, creature_rules(world, creature)->anger_unpaid);
}

bool needs_collect_pay(World *world, Creature *creature) {
    Gait gait = creature_peace_gait(world, creature);
    const Room *treasury = room_find(world, ROOM_TREASURE, creature->owner, gait, creature->at, 0);
    if (!treasury) {
        room_complain(world, creature->owner, ROOM_TREASURE, creature->at);
        go_unpaid(world, creature);
        return false;
    }
    bool is_there = room_at(world, creature->slab) == treasury;
    activity_begin_at(world, creature, ACTIVITY_COLLECT_PAY,
                      is_there ? creature->slab : treasury->slabs[world_random(world, treasury->slab_count)]);
    return true;
}

/* It makes do with what there is. */
static void take_wage(World *world, Creature *creature) {
    int wage = MIN(creature_pay(world, creature), gold_money(world, creature->owner));
    if (wage == 0) {
        go_unpaid(world, creature);
        return;
    }
    gold_spend(world, creature->owner, wage);
    creature->wages_owed--;
    player_count(world, creature->owner, STAT_WAGES_PAID, wage);
    anger_add(world, creature, ANGER_UNPAID, creature_rules(world, creature)->anger_paid);
    cue_effect(world, EFFECT_PRICE, creature->at, -wage);
    cue_sound(world, SFX_PAY, creature->at);
}

void needs_collect_pay_turn(World *world, Creature *creature) {
    if (creature->wages_owed <= 0 || !room_of_kind_at(world, creature->place, ROOM_TREASURE, creature->owner))
        activity_finish(world, creature);
    else if (walk_reach(world, creature, walk_spot_on(world, creature, creature->place)))
        take_wage(world, creature);
}

void needs_take_gift(World *world, Creature *creature, int gold) {
    gold_burn(world, gold);
    creature->wages_owed = MAX(creature->wages_owed - 1, 0);
    if (world_has_quirk(world, QUIRK_GIFT_CLEARS_ANGER))
        memset(creature->anger, 0, sizeof creature->anger);
    else
        anger_add(world, creature, ANGER_UNPAID, creature_rules(world, creature)->anger_paid);
    cue_voice(world, creature, VOICE_HAPPY);
}
