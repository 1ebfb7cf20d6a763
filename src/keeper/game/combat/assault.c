/* Attacks on doors and hearts. */
#include "keeper/game/combat/action.h"
#include "keeper/game/combat/fight.h"
#include "keeper/game/combat/harm.h"
#include "keeper/game/creatures/activity.h"
#include "keeper/game/creatures/walk.h"
#include "keeper/game/world.h"

enum { STAND_OFF = HEART_RADIUS + BODY_RADIUS + MELEE_REACH / 2, SPREAD = 40, FILES = 9 };

/* A spot within reach of the target, on the creature's side of it, from which the last steps are straight. */
static bool find_stance(const World *world, const Creature *creature, const Thing *target, Point *out) {
    const Map *map = &world->map;
    int bearing = point_angle(target->at, creature->at);
    int square = (bearing + ANGLE_QUARTER / 2) / ANGLE_QUARTER * ANGLE_QUARTER;
    int offset = (creature->ref.id % FILES - FILES / 2) * SPREAD;
    for (int turn = 0; turn < SIDE_COUNT; turn++) {
        int angle = target->sort == THING_DOOR ? square + offset * 2 / 3 : bearing + offset;
        *out = map_clamp(map, point_step(target->at, angle + turn * ANGLE_QUARTER, STAND_OFF));
        if (router_connects(world->router, creature_peace_gait(world, creature), creature->slab,
                            map_slab_at(map, *out)))
            return true;
    }
    return false;
}

bool fight_can_get_at(const World *world, const Creature *creature, const Thing *target) {
    Point stance;
    return find_stance(world, creature, target, &stance);
}

void fight_assault(World *world, Creature *creature, Thing *target) {
    bool waits = creature->owner == OWNER_HEROES && target->sort == THING_DOOR && creature->activity != ACTIVITY_FOLLOW;
    activity_begin(world, creature, ACTIVITY_ASSAULT);
    creature->target = target_of_thing(target);
    creature->timer = waits && target->amount == world->rules.doors[target->kind].health
                          ? world_random(world, world->rules.general.door_wait)
                          : 0;
}

static bool bars_its_way(const World *world, const Creature *creature, int slab) {
    return world->map.bars[slab] & (unsigned)BARS_ENEMY << creature->owner;
}

bool fight_find_door(World *world, Creature *creature) {
    const Map *map = &world->map;
    for (int side = 0; side < SIDE_COUNT; side++) {
        int slab = creature->slab + map->steps[side];
        Thing *door = bars_its_way(world, creature, slab) ? thing_find_on(world, slab, THING_DOOR) : NULL;
        if (door && map->bars[slab] & BARS_SIGHT && fight_can_get_at(world, creature, door)) {
            fight_assault(world, creature, door);
            return true;
        }
    }
    return false;
}

bool fight_find_heart(World *world, Creature *creature) {
    int sight = creature_rules(world, creature)->sight * SUBTILE_UNITS;
    if (creature_is_imp(world, creature))
        return false;
    ARRAY_EACH (const Ref, ref, &world->hearts) {
        Thing *heart = world_thing(world, *ref);
        if (heart && point_within(creature->at, heart->at, sight) &&
            world_is_enemy(world, creature->owner, heart->owner) &&
            map_line_is_clear(&world->map, creature->at, heart->at, BARS_SIGHT) &&
            fight_can_get_at(world, creature, heart)) {
            fight_assault(world, creature, heart);
            return true;
        }
    }
    return false;
}

static bool is_still_a_target(const World *world, const Creature *creature, const Thing *target) {
    int slab = target->slab;
    if (target->sort != THING_DOOR)
        return world_is_enemy(world, creature->owner, target->owner);
    return bars_its_way(world, creature, slab) && (creature->timer == 0 || world->map.bars[slab] & BARS_SIGHT);
}

void fight_assault_turn(World *world, Creature *creature) {
    const Thing *target = target_thing(world, creature->target);
    Point at;
    int gap = 0;
    if (!target || !is_still_a_target(world, creature, target) ||
        !harm_measure(world, creature, creature->target, &at, &gap)) {
        activity_finish(world, creature);
        return;
    }
    if (gap > MELEE_REACH) {
        if (!creature->walk.is_active && find_stance(world, creature, target, &at))
            walk_set_goal(world, creature, at);
        if (walk_on(world, creature) != WALK_GOING)
            activity_give_up(world, creature);
        return;
    }
    walk_stop(creature);
    if (creature->timer > 0) {
        creature->timer--;
        return;
    }
    Ability attack = action_choose_attack(world, creature, NULL, gap, true);
    if (attack != ABILITY_NONE)
        action_begin(world, creature, attack, creature->target, at);
}
