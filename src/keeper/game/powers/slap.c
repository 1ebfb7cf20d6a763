/* The slap: for creatures, chickens and boulders. */
#include "keeper/game/combat/harm.h"
#include "keeper/game/creatures/activity.h"
#include "keeper/game/creatures/anger.h"
#include "keeper/game/creatures/roam.h"
#include "keeper/game/dungeon/hatchery.h"
#include "keeper/game/powers/hand.h"
#include "keeper/game/things/trap.h"
#include "keeper/game/world.h"

enum { COWER_TURNS = 18 };

static Shot *rolling_boulder(const World *world, Owner player, int slab, int id) {
    EACH_SHOT (shot, world)
        if (shot->kind == SHOT_BOULDER && shot->owner == player &&
            (id ? shot->ref.id == id : map_slab_at(&world->map, shot->at) == slab))
            return shot;
    return NULL;
}

static Thing *resting_boulder(const World *world, Owner player, int slab, int id) {
    Thing *trap = id ? pool_find_id(&world->things, id) : thing_find_on(world, slab, THING_TRAP);
    return trap && trap->sort == THING_TRAP && trap->kind == TRAP_BOULDER && trap->owner == player && trap->amount > 0
               ? trap
               : NULL;
}

bool hand_can_slap(const World *world, Owner player, int slab, int id) {
    Target target = hand_find(world, player, slab, id);
    const Thing *thing = target_thing(world, target);
    return world->players[player].has_power[POWER_SLAP] &&
           ((thing ? thing->sort == THING_CHICKEN : target.ref.id != 0) || rolling_boulder(world, player, slab, id) ||
            resting_boulder(world, player, slab, id));
}

static void slap_creature(World *world, Creature *creature, Owner player) {
    const CreatureRules *rules = creature_rules(world, creature);
    if (creature->activity == ACTIVITY_SLEEP && !creature->walk.is_active)
        anger_add(world, creature, ANGER_OTHER, rules->anger_woken);
    anger_add(world, creature, ANGER_OTHER, rules->anger_slap);
    if (!activity_has(creature, CONFINED))
        roam_pause(world, creature, ACTIVITY_COWER, COWER_TURNS);
    creature_afflict(world, creature, CONDITION_SLAPPED, world->rules.powers[POWER_SLAP].time);
    cue_voice(world, creature, VOICE_SLAPPED);
    if (rules->slaps_to_kill > 0)
        harm_creature(world, creature,
                      (Harm){creature_max_health(world, creature) / rules->slaps_to_kill, player, NO_REF, true});
}

void hand_slap(World *world, Owner player, int slab, int id, int angle) {
    Target target = hand_find(world, player, slab, id);
    Creature *creature = target_creature(world, target);
    Thing *chicken = target_thing(world, target);
    Thing *trap = resting_boulder(world, player, slab, id);
    player_count(world, player, STAT_SLAPS, 1);
    cue_sound(world, SFX_SLAP, creature ? creature->at : map_centre(&world->map, slab));
    if (creature)
        slap_creature(world, creature, player);
    else if (chicken && chicken->sort == THING_CHICKEN)
        hatchery_kill_chicken(world, chicken);
    else if (trap)
        trap_fire(world, trap, (angle + ANGLE_QUARTER / 2) / ANGLE_QUARTER * ANGLE_QUARTER);
    else
        shot_slap_boulder(world, rolling_boulder(world, player, slab, id), angle);
}
