#include "keeper/game/powers/possession.h"

#include "keeper/game/combat/action.h"
#include "keeper/game/combat/harm.h"
#include "keeper/game/creatures/activity.h"
#include "keeper/game/creatures/imp.h"
#include "keeper/game/creatures/walk.h"
#include "keeper/game/dungeon/gold.h"
#include "keeper/game/map/terrain.h"
#include "keeper/game/world.h"

enum {
    GROUP_LIMIT = 8,
    CHICKEN_SPEED = 32,
    ARM_LENGTH = 480,
    AIM_RANGE = 20 * SUBTILE_UNITS,
    AIM_CONE = 80,
    CLOSE_CONE = 320,
    LOOK_GAP = 8,
};

static void gather_barracks(World *world, const Creature *leader) {
    const Room *barracks = room_of_kind_at(world, leader->slab, ROOM_BARRACKS, leader->owner);
    int size = 1;
    EACH_CREATURE (other, world) {
        if (barracks && size < GROUP_LIMIT && other->activity == ACTIVITY_BARRACKS &&
            room_at(world, other->slab) == barracks) {
            other->leader = leader->ref;
            activity_begin(world, other, ACTIVITY_FOLLOW);
            size++;
        }
    }
}

void possession_begin(World *world, Owner player, Target body) {
    possession_end(world, player);
    Creature *creature = target_creature(world, body);
    if (creature) {
        activity_begin(world, creature, ACTIVITY_POSSESSED);
        gather_barracks(world, creature);
    }
    world->players[player].possession = (Possession){.body = body};
}

void possession_end(World *world, Owner player) {
    Creature *creature = target_creature(world, world->players[player].possession.body);
    if (creature)
        activity_finish(world, creature);
    world->players[player].possession = (Possession){0};
}

void possession_leave(World *world, Creature *creature) {
    world->players[creature->owner].possession = (Possession){0};
    EACH_CREATURE (follower, world)
        if (follower->party == 0 && follower->leader.id == creature->ref.id)
            follower->leader = NO_REF;
}

void possession_steer(World *world, Owner player, int forward, int sideways, int angle) {
    Possession *possession = &world->players[player].possession;
    Creature *creature = target_creature(world, possession->body);
    Thing *chicken = target_thing(world, possession->body);
    possession->forward = forward;
    possession->sideways = sideways;
    if (creature)
        creature->angle = angle;
    if (chicken)
        chicken->angle = angle;
}

static bool body_fits(const Map *map, Point from, Point to, unsigned bars) {
    Point edge = {to.x + ((to.x > from.x) - (to.x < from.x)) * BODY_RADIUS,
                  to.y + ((to.y > from.y) - (to.y < from.y)) * BODY_RADIUS};
    return map_step_is_clear(map, from, to, bars) && map_step_is_clear(map, from, edge, bars);
}

/* Where a body ends up: it moves one axis at a time, and so slides along walls. */
static Point glide(const Map *map, const Possession *possession, Point at, int angle, int speed) {
    int effort = MAX(point_distance((Point){0, 0}, (Point){possession->forward, possession->sideways}), 100);
    Point goal = point_step(point_step(at, angle, speed * possession->forward / effort), angle + ANGLE_QUARTER,
                            speed * possession->sideways / effort);
    if (body_fits(map, at, (Point){goal.x, at.y}, BARS_SIGHT | BARS_DETOUR))
        at.x = goal.x;
    if (body_fits(map, at, (Point){at.x, goal.y}, BARS_SIGHT | BARS_DETOUR))
        at.y = goal.y;
    return at;
}

void possession_drive_chicken(World *world, Owner player) {
    Possession *possession = &world->players[player].possession;
    Thing *chicken = target_thing(world, possession->body);
    if (chicken) {
        chicken->timer = 0;
        thing_move(world, chicken, glide(&world->map, possession, chicken->at, chicken->angle, CHICKEN_SPEED));
    } else if (possession->body.is_thing) {
        *possession = (Possession){0};
    }
}

static int slab_ahead(const World *world, const Creature *creature) {
    const Map *map = &world->map;
    int slab = map_slab_at(map, map_clamp(map, point_step(creature->at, creature->angle, ARM_LENGTH)));
    bool is_diagonal = map_x(map, slab) != map_x(map, creature->slab) && map_y(map, slab) != map_y(map, creature->slab);
    return is_diagonal ? creature->slab + map->steps[(creature->angle + ANGLE_QUARTER / 2) / ANGLE_QUARTER % SIDE_COUNT]
                       : slab;
}

/* The nearest enemy in front of it, else a door or a heart at arm's length. */
static Target target_ahead(const World *world, const Creature *creature, int range) {
    const Creature *nearest = NULL;
    Nearby search = nearby_search(world, creature->at, range, world->players[creature->owner].enemies);
    for (const Creature *other; (other = nearby_next(&search));) {
        int cone = point_within(creature->at, other->at, SLAB_UNITS) ? CLOSE_CONE : AIM_CONE;
        if (harm_can_reach(other) &&
            abs(angle_between(creature->angle, point_angle(creature->at, other->at))) <= cone &&
            (!nearest ||
             point_distance_squared(creature->at, other->at) < point_distance_squared(creature->at, nearest->at)) &&
            map_line_is_clear(&world->map, creature->at, other->at, BARS_SIGHT))
            nearest = other;
    }
    if (nearest)
        return target_of_creature(nearest);
    EACH_THING_ON (thing, world, slab_ahead(world, creature))
        if ((thing->sort == THING_DOOR || thing->sort == THING_HEART) &&
            !player_is_friend(world, creature->owner, thing->owner))
            return target_of_thing(thing);
    return (Target){0};
}

static Point aim_ahead(const World *world, const Creature *creature, int range) {
    Point aim = creature->at;
    for (int gone = BODY_RADIUS; gone <= range; gone += BODY_RADIUS) {
        Point next = point_step(creature->at, creature->angle, gone);
        if (!map_step_is_clear(&world->map, aim, next, BARS_SIGHT))
            break;
        aim = next;
    }
    return aim;
}

static void use_ability(World *world, Creature *creature, int slot) {
    Ability ability = creature_ability(world, creature, slot);
    const AbilityInfo *info = ability_info(ability);
    if (info->use == USE_NONE || world->turn < creature->ready_turns[slot])
        return;
    int range = info->furthest == MELEE_REACH ? MELEE_REACH + 4 * BODY_RADIUS : AIM_RANGE;
    const Thing *bed = world_thing(world, creature->bed);
    Point home = bed ? bed->at : world->players[creature->owner].home;
    action_begin(world, creature, ability, target_ahead(world, creature, range),
                 info->use == USE_TELEPORT ? home : aim_ahead(world, creature, range));
}

/* Others walk through one another, but a player who charges at an enemy must end up facing him. */
static bool runs_into_enemy(const World *world, const Creature *creature, Point next) {
    Nearby search = nearby_search(world, next, 2 * BODY_RADIUS, world->players[creature->owner].enemies);
    for (const Creature *other; (other = nearby_next(&search));)
        if (harm_can_reach(other) &&
            point_distance_squared(next, other->at) < point_distance_squared(creature->at, other->at))
            return true;
    return false;
}

void possession_turn(World *world, Creature *creature) {
    const Possession *possession = &world->players[creature->owner].possession;
    Point next = glide(&world->map, possession, creature->at, creature->angle, creature_speed(world, creature));
    if (!runs_into_enemy(world, creature, next))
        walk_place(world, creature, next);
    if (creature_every(world, creature, LOOK_GAP)) {
        fog_look(world, creature->owner, creature->at, FOG_POSSESSED_SIGHT_SLABS);
        walk_call_at_doors(world, creature);
    }
    if (creature_is_imp(world, creature))
        imp_unload(world, creature);
    if (possession->is_attacking && creature->action.ability == ABILITY_NONE)
        use_ability(world, creature, possession->slot);
}

static bool can_break(const World *world, int slab, Owner digger) {
    const Slab *s = &world->map.slabs[slab];
    return terrain_can_dig(world, slab, digger) ||
           (slab_is_wall(s->kind) && s->owner == OWNER_NEUTRAL && !(world->map.bars[slab] & BARS_EDGE) &&
            world_has_quirk(world, QUIRK_DIG_NEUTRAL_WALLS));
}

void possession_swing(World *world, Creature *digger) {
    int ahead = slab_ahead(world, digger);
    int hold = creature_rules(world, digger)->gold_hold;
    bool is_imp = creature_is_imp(world, digger);
    if (world->players[digger->owner].possession.is_fortifying) {
        if (is_imp && terrain_can_fortify(world, ahead, digger->owner))
            terrain_fortify(world, ahead, digger->owner);
    } else if (can_break(world, ahead, digger->owner)) {
        imp_dig(world, digger, ahead);
        gold_drop(world, digger->at, MAX(digger->gold - hold, 0));
        digger->gold = MIN(digger->gold, hold);
    } else if (is_imp && terrain_can_claim(world, digger->slab, digger->owner)) {
        terrain_claim(world, digger->slab, digger->owner);
    }
}
