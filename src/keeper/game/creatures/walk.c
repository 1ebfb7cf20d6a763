#include "keeper/game/creatures/walk.h"

#include "keeper/game/combat/action.h"
#include "keeper/game/combat/fight.h"
#include "keeper/game/creatures/activity.h"
#include "keeper/game/things/door.h"
#include "keeper/game/world.h"

enum { TRAIL_GAP = 200, DRIFT_SHARE = 4 };

static Point lane_of(const Creature *creature) {
    uint32_t mixed = (uint32_t)creature->ref.id * 2654435761U;
    return (Point){(int)(mixed >> 24) - 128, (int)(mixed >> 16 & 255) - 128};
}

Point walk_spot_on(const World *world, const Creature *creature, int slab) {
    Point lane = lane_of(creature);
    return point_add(map_centre(&world->map, slab), point_add(lane, lane));
}

bool walk_can_reach(const World *world, const Creature *creature, int slab) {
    return router_connects(world->router, creature_gait(world, creature), creature->slab, slab);
}

static bool opens_for(const World *world, int slab, const Creature *creature) {
    return !(world->map.bars[slab] & ((unsigned)BARS_ENEMY | BARS_LOCKED) << creature->owner);
}

void walk_call_at_doors(World *world, const Creature *creature) {
    const Map *map = &world->map;
    for (int side = 0; side <= SIDE_COUNT; side++) {
        int slab = creature->slab + (side == SIDE_NONE ? 0 : map->steps[side]);
        Thing *door = slab_is_door(map->slabs[slab].kind) ? thing_find_on(world, slab, THING_DOOR) : NULL;
        if (door && opens_for(world, slab, creature))
            door_hold_open(world, door);
    }
}

void walk_place(World *world, Creature *creature, Point at) {
    int slab = map_slab_at(&world->map, at);
    creature->at = at;
    if (slab == creature->slab)
        return;
    creature->slab = slab;
    if (creature->captor != creature->owner)
        return;
    walk_call_at_doors(world, creature);
    fog_look(world, creature->owner, at,
             creature->activity == ACTIVITY_POSSESSED ? FOG_POSSESSED_SIGHT_SLABS : FOG_SIGHT_SLABS);
}

bool walk_shift(World *world, Creature *creature, Point to, unsigned bars) {
    if (!map_step_is_clear(&world->map, creature->at, to, bars | BARS_SOLID))
        return false;
    walk_place(world, creature, to);
    creature->walk.is_planned = false;
    return true;
}

Point walk_trailing_point(const World *world, const Creature *bearer) {
    Point behind = point_step(bearer->at, bearer->angle + ANGLE_HALF, TRAIL_GAP);
    return map_step_is_clear(&world->map, bearer->at, behind, BARS_SIGHT | BARS_LAVA) ? behind : bearer->at;
}

void walk_trail(World *world, Creature *body, const Creature *bearer) {
    body->was = body->at;
    walk_place(world, body, walk_trailing_point(world, bearer));
    body->angle = bearer->angle;
}

void walk_set_goal(World *world, Creature *creature, Point goal) {
    Walk *walk = &creature->walk;
    walk->moved_turn = world->turn;
    walk->is_active = true;
    walk->is_planned = false;
    walk->goal = map_clamp(&world->map, goal);
}

void walk_stop(Creature *creature) {
    creature->walk.is_active = creature->walk.is_planned = false;
}

static bool teleports(World *world, Creature *creature) {
    Point goal = creature->walk.goal;
    if (point_within(creature->at, goal, world->rules.general.teleport_distance * SUBTILE_UNITS) ||
        creature->cargo.ref.id || !action_is_ready(world, creature, ABILITY_TELEPORT))
        return false;
    /* It does not pass doors that it would have to break. */
    if (!router_connects(world->router, creature_peace_gait(world, creature), creature->slab,
                         map_slab_at(&world->map, goal)))
        return false;
    action_begin(world, creature, ABILITY_TELEPORT, (Target){0}, goal);
    return true;
}

static void measure_leg(const World *world, Creature *creature) {
    Walk *walk = &creature->walk;
    bool is_last = walk->leg >= walk->route.count;
    walk->leg_end =
        is_last ? walk->goal : point_add(map_centre(&world->map, walk->route.turns[walk->leg]), lane_of(creature));
    walk->leg_left = point_distance(creature->at, walk->leg_end);
    if (walk->leg_left > 0)
        creature->angle = point_angle(creature->at, walk->leg_end);
}

/* A shut door opens after a moment, or has to be broken. */
static bool is_let_through(World *world, Creature *creature, int slab) {
    Thing *door = world->map.bars[slab] & BARS_SIGHT ? thing_find_on(world, slab, THING_DOOR) : NULL;
    if (!door || creature_rules(world, creature)->passes_locked_doors)
        return true;
    if (opens_for(world, slab, creature))
        door_hold_open(world, door);
    else
        fight_assault(world, creature, door);
    return false;
}

static bool may_step(World *world, Creature *creature, Point next) {
    int slab = map_slab_at(&world->map, next);
    if (slab == creature->slab)
        return true;
    if (map_step_is_clear(&world->map, creature->at, next, creature_gait(world, creature)))
        return is_let_through(world, creature, slab);
    /* The map has changed under the route. The next one starts clear of the walls. */
    creature->at = map_keep_inside(&world->map, creature->slab, creature->at, BODY_RADIUS);
    creature->walk.is_planned = false;
    return false;
}

static void step(World *world, Creature *creature) {
    Walk *walk = &creature->walk;
    int speed = creature_speed(world, creature);
    if (walk->leg_left <= 0)
        measure_leg(world, creature);
    Point next = walk->leg_end;
    if (speed < walk->leg_left) {
        next.x = creature->at.x + (next.x - creature->at.x) * speed / walk->leg_left;
        next.y = creature->at.y + (next.y - creature->at.y) * speed / walk->leg_left;
    }
    if (!may_step(world, creature, next))
        return;
    walk_place(world, creature, next);
    walk->moved_turn = world->turn;
    walk->leg_left = MAX(walk->leg_left - speed, 0);
    if (walk->leg_left == 0 && walk->leg < walk->route.count && ++walk->leg == walk->route.count &&
        walk->route.is_partial)
        walk->is_planned = false;
}

WalkResult walk_on(World *world, Creature *creature) {
    Walk *walk = &creature->walk;
    if (!walk->is_active || point_same(creature->at, walk->goal)) {
        walk_stop(creature);
        return WALK_ARRIVED;
    }
    if (!walk->is_planned) {
        if (teleports(world, creature))
            return WALK_GOING;
        RouteResult result = router_plan(world->router, creature_gait(world, creature), creature->at, walk->goal,
                                         lane_of(creature), &walk->route);
        if (result == ROUTE_NONE)
            walk_stop(creature);
        if (result != ROUTE_FOUND)
            return result == ROUTE_NONE ? WALK_BLOCKED : WALK_GOING;
        walk->is_planned = true;
        walk->leg = walk->leg_left = 0;
    }
    step(world, creature);
    return WALK_GOING;
}

WalkResult walk_after(World *world, Creature *creature, Point goal) {
    Walk *walk = &creature->walk;
    /* From afar, the old goal is as good as the new. */
    if (!walk->is_active || point_distance_squared(walk->goal, goal) * DRIFT_SHARE * DRIFT_SHARE >
                                point_distance_squared(creature->at, goal))
        walk_set_goal(world, creature, goal);
    return walk_on(world, creature);
}

bool walk_reach(World *world, Creature *creature, Point goal) {
    if (!creature->walk.is_active || !point_same(creature->walk.goal, goal))
        walk_set_goal(world, creature, goal);
    WalkResult result = walk_on(world, creature);
    if (result == WALK_BLOCKED)
        activity_give_up(world, creature);
    return result == WALK_ARRIVED;
}
