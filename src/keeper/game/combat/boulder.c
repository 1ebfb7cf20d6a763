/* A boulder rolls along rows and columns of slabs until it is worn away. */
#include "keeper/game/combat/harm.h"
#include "keeper/game/map/terrain.h"
#include "keeper/game/world.h"

enum { BOULDER_RADIUS = HALF_SLAB - 1, CRUSH_RADIUS = 400 };

void shot_slap_boulder(World *world, Shot *boulder, int angle) {
    boulder->angle = angle_wrap((angle + ANGLE_QUARTER / 2) / ANGLE_QUARTER * ANGLE_QUARTER);
    boulder->life -= world->rules.general.boulder_slap_wear;
}

static Harm harm_of(const Shot *boulder) {
    return (Harm){boulder->damage, boulder->owner, NO_REF, true};
}

static bool is_clear(const World *world, const Shot *boulder, int angle) {
    return map_step_is_clear(&world->map, boulder->at, point_step(boulder->at, angle, BOULDER_RADIUS + boulder->speed),
                             BARS_SIGHT | BARS_DETOUR);
}

static void hit_wall(World *world, Shot *boulder) {
    Point ahead = map_clamp(&world->map, point_step(boulder->at, boulder->angle, BOULDER_RADIUS + boulder->speed));
    Thing *door = thing_find_on(world, map_slab_at(&world->map, ahead), THING_DOOR);
    boulder->life -= world->rules.general.boulder_wall_wear;
    cue_sound(world, SFX_ROCK_FALL, boulder->at);
    if (door) {
        harm_thing(world, door, harm_of(boulder));
        return;
    }
    int turn = world_random(world, 2) ? ANGLE_QUARTER : -ANGLE_QUARTER;
    if (!is_clear(world, boulder, boulder->angle + turn))
        turn = is_clear(world, boulder, boulder->angle - turn) ? -turn : ANGLE_HALF;
    boulder->angle = angle_wrap(boulder->angle + turn);
}

static void enter_slab(World *world, Shot *boulder, int slab) {
    if (world->map.slabs[slab].kind == SLAB_GUARD_POST)
        terrain_raze(world, slab);
    else if (room_is_inner(world, slab))
        boulder->life -= world->rules.general.boulder_room_wear;
}

static bool breaks_boulders(const World *world, const Creature *creature) {
    return creature_rules(world, creature)->boulder_proof ||
           (creature->activity == ACTIVITY_UNCONSCIOUS && world_has_quirk(world, QUIRK_FAINTED_BREAK_BOULDERS));
}

static void crush(World *world, Shot *boulder) {
    Nearby search = nearby_search(world, boulder->at, CRUSH_RADIUS, ALL_OWNERS);
    for (Creature *victim; boulder->life > 0 && (victim = nearby_next(&search));) {
        if (breaks_boulders(world, victim)) {
            boulder->life = 0;
            return;
        }
        boulder->life -= creature_rules(world, victim)->boulder_damage;
        harm_creature(world, victim, harm_of(boulder));
    }
}

void shot_roll_boulder(World *world, Shot *boulder) {
    int from = map_slab_at(&world->map, boulder->at);
    Point next = point_step(boulder->at, boulder->angle, boulder->speed);
    if (boulder->speed > 0 && is_clear(world, boulder, boulder->angle) &&
        map_step_is_clear(&world->map, boulder->at, next, BARS_SOLID))
        boulder->at = next;
    else
        hit_wall(world, boulder);
    if (map_slab_at(&world->map, boulder->at) != from)
        enter_slab(world, boulder, map_slab_at(&world->map, boulder->at));
    crush(world, boulder);
    if (boulder->life <= 0)
        cue_effect(world, EFFECT_RUBBLE, boulder->at, 0);
}
