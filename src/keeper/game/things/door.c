#include "keeper/game/things/door.h"

#include "keeper/game/map/terrain.h"
#include "keeper/game/world.h"

enum { OPEN_TURNS = 10, OPENING_RANGE = 5 * SUBTILE_UNITS };

int door_direction(const Map *map, int slab) {
    bool north = map_is_open(map, slab - map->width);
    bool west = map_is_open(map, slab - 1);
    if (north != map_is_open(map, slab + map->width) || west != map_is_open(map, slab + 1) || north == west)
        return -1;
    return north ? 0 : 1;
}

bool door_can_place(const World *world, int slab, Owner player) {
    const Map *map = &world->map;
    return map->slabs[slab].kind == SLAB_CLAIMED && map_is_land_of(map, slab, player) &&
           map_is_seen(map, slab, player) && !thing_find_on(world, slab, THING_TRAP) && door_direction(map, slab) >= 0;
}

Thing *door_fit(World *world, int slab) {
    const Slab *s = &world->map.slabs[slab];
    Thing *door = thing_find_on(world, slab, THING_DOOR);
    if (door)
        return door;
    door = thing_add(world, THING_DOOR, (int)door_of_slab(s->kind), s->owner, map_centre(&world->map, slab));
    if (door)
        door->amount = world->rules.doors[door->kind].health;
    terrain_update_bars(world, slab);
    return door;
}

void door_lock(World *world, Thing *door, bool locked) {
    door->is_locked = locked;
    door->timer = 0;
    terrain_update_bars(world, door->slab);
}

static void break_door(World *world, int slab) {
    cue_effect(world, EFFECT_SPLINTERS, map_centre(&world->map, slab), 0);
    cue_sound(world, SFX_ROCK_FALL, map_centre(&world->map, slab));
    terrain_set(world, slab, SLAB_CLAIMED, world->map.slabs[slab].owner);
}

void door_damage(World *world, Thing *door, int damage, bool is_magic) {
    door->amount -= MAX(is_magic ? damage : damage / world->rules.doors[door->kind].resistance, 1);
    if (door->amount >= 0)
        return;
    player_count(world, door->owner, STAT_DOORS_DESTROYED, 1);
    break_door(world, door->slab);
}

void doors_lose_support(World *world, int slab) {
    const Map *map = &world->map;
    for (int side = 0; side < SIDE_COUNT; side++) {
        int beside = slab + map->steps[side];
        DoorKind door = door_of_slab(map->slabs[beside].kind);
        int direction = side == SIDE_NORTH || side == SIDE_SOUTH;
        if (door != DOOR_NONE && map->slabs[beside].kind == slab_of_door(door, direction))
            break_door(world, beside);
    }
}

void door_hold_open(World *world, Thing *door) {
    if (door->is_locked)
        return;
    if (door->timer == 0 && door->openness == 0)
        cue_sound(world, SFX_DOOR_UP, door->at);
    door->timer = OPEN_TURNS;
}

static bool has_caller(const World *world, const Thing *door) {
    unsigned friends = 0;
    for (Owner owner = 0; owner < OWNER_COUNT; owner++)
        friends |= (unsigned)player_is_friend(world, door->owner, owner) << owner;
    Nearby search = nearby_search(world, door->at, OPENING_RANGE, friends);
    return nearby_next(&search) != NULL;
}

/* Walkers open a door, so that the many shut ones cost nothing; only an open one looks for reasons to stay so. */
void door_turn(World *world, Thing *door) {
    if (door->timer == 0 && door->openness == 0)
        return;
    if (door->timer > 0 && --door->timer == 0) {
        if (has_caller(world, door))
            door->timer = OPEN_TURNS;
        else
            cue_sound(world, SFX_DOOR_DOWN, door->at);
    }
    int openness = door->timer > 0 ? MIN(door->openness + 1, DOOR_FULLY_OPEN) : MAX(door->openness - 1, 0);
    if (openness == door->openness)
        return;
    door->openness = openness;
    terrain_update_bars(world, door->slab);
}
