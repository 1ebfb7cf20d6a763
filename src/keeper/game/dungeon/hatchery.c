#include "keeper/game/dungeon/hatchery.h"

#include "keeper/game/powers/possession.h"
#include "keeper/game/world.h"

enum { CHICKEN_SPEED = 16, STEPS_AHEAD = 5, STROLL_TURNS = 16, STROLL_CYCLE = 48 };

void hatcheries_turn(World *world) {
    EACH_ROOM (room, world) {
        if (room->kind != ROOM_GARDEN || !room_has_space(room, 1) ||
            world->turn % (world->rules.general.egg_time / room->capacity + 1))
            continue;
        Point at = room_pick_spot(world, room);
        if (room_at(world, map_slab_at(&world->map, at)) == room)
            thing_add(world, THING_EGG, OBJECT_EGG, room->owner, at);
    }
}

void hatchery_egg_turn(World *world, Thing *egg) {
    (void)world;
    if (++egg->timer < EGG_HATCH_TURNS)
        return;
    egg->sort = THING_CHICKEN;
    egg->kind = OBJECT_CHICKEN;
    egg->timer = 0;
}

void hatchery_kill_chicken(World *world, Thing *chicken) {
    cue_effect(world, EFFECT_FEATHERS, chicken->at, 0);
    cue_sound(world, SFX_CHICKEN, chicken->at);
    thing_remove(world, chicken);
}

/* It keeps to the kind of floor that it is on. */
static void stroll(World *world, Thing *chicken) {
    const Map *map = &world->map;
    int phase = (world->turn + chicken->ref.index * 7) % STROLL_CYCLE;
    if (phase >= STROLL_TURNS || possession_holds(world->players, chicken->ref))
        return;
    if (phase == 0)
        chicken->angle = world_random(world, ANGLE_CIRCLE);
    Point next = point_step(chicken->at, chicken->angle, CHICKEN_SPEED);
    Point ahead = {next.x + (next.x - chicken->at.x) * STEPS_AHEAD, next.y + (next.y - chicken->at.y) * STEPS_AHEAD};
    if (map_step_is_clear(map, chicken->at, ahead, BARS_SIGHT) &&
        map->slabs[map_slab_at(map, ahead)].kind == map->slabs[chicken->slab].kind &&
        map_step_is_clear(map, chicken->at, next, BARS_SIGHT))
        thing_move(world, chicken, next);
}

void hatchery_chicken_turn(World *world, Thing *chicken) {
    chicken->timer = world->map.slabs[chicken->slab].kind == SLAB_GARDEN ? 0 : chicken->timer + 1;
    if (chicken->timer > world->rules.general.chicken_life)
        hatchery_kill_chicken(world, chicken);
    else if (!chicken->user.id)
        stroll(world, chicken);
}

Thing *hatchery_find_chicken(const World *world, const Room *room, Point from) {
    Thing *nearest = NULL;
    for (int i = 0; i < room->slab_count; i++)
        EACH_THING_ON (thing, world, room->slabs[i])
            if (thing->sort == THING_CHICKEN && !thing->user.id &&
                (!nearest || point_distance_squared(from, thing->at) < point_distance_squared(from, nearest->at)))
                nearest = thing;
    return nearest;
}
