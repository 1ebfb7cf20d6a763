/* What follows from a change to a slab. */
#include "keeper/game/map/terrain.h"

#include "keeper/game/dungeon/gold.h"
#include "keeper/game/things/door.h"
#include "keeper/game/world.h"

static unsigned door_bars(const World *world, int slab) {
    const Thing *door = thing_find_on(world, slab, THING_DOOR);
    unsigned bars = door && door->openness > DOOR_FULLY_OPEN / 2 ? 0 : BARS_SIGHT;
    Owner owner = world->map.slabs[slab].owner;
    for (Owner walker = 0; walker < OWNER_COUNT; walker++) {
        bool is_locked = door && door->is_locked;
        bool is_own = player_is_friend(world, owner, walker) || (owner == OWNER_NEUTRAL && !is_locked);
        if (!is_own)
            bars |= (unsigned)BARS_ENEMY << walker;
        else if (is_locked)
            bars |= (unsigned)BARS_LOCKED << walker;
    }
    return bars;
}

/* Map makers keep tunnelling parties in cells of the heroes' own walls, and count on them to dig out. */
static unsigned hard_bars(int kind, Owner owner) {
    unsigned stopped = slab_is_wall(kind) ? ALL_OWNERS & ~(1U << owner) : ALL_OWNERS;
    return slab_is_earth(kind) ? 0 : stopped * BARS_HARD;
}

unsigned terrain_bars(const World *world, int slab) {
    int kind = world->map.slabs[slab].kind;
    if (map_is_edge(&world->map, slab))
        return BARS_SOLID | BARS_SIGHT | BARS_EDGE | hard_bars(SLAB_ROCK, OWNER_NEUTRAL);
    if (slab_is_solid(kind))
        return BARS_SOLID | BARS_SIGHT | hard_bars(kind, world->map.slabs[slab].owner);
    if (slab_is_door(kind))
        return door_bars(world, slab);
    return (kind == SLAB_LAVA ? BARS_LAVA : 0U) | (thing_find_on(world, slab, THING_HEART) ? BARS_DETOUR : 0U);
}

void terrain_update_bars(World *world, int slab) {
    unsigned old_bars = world->map.bars[slab];
    world->map.bars[slab] = terrain_bars(world, slab);
    if (world->router)
        router_slab_changed(world->router, slab, old_bars);
}

static void count_area(World *world, int slab, int change) {
    Owner owner = world->map.slabs[slab].owner;
    if (map_is_land_of(&world->map, slab, owner))
        world->players[owner].area += change;
}

void terrain_open(World *world) {
    Map *map = &world->map;
    for (int slab = 0; slab < map->count; slab++) {
        map->bars[slab] = terrain_bars(world, slab);
        map_sort_into_sets(map, slab);
        count_area(world, slab, 1);
        for (Owner player = 0; map->slabs[slab].tags && owner_is_keeper(player); player++)
            world->players[player].tag_count += map_is_tagged(map, slab, player);
    }
    world->router = router_open(map);
    world->rooms.is_stale = true;
    fog_open(world);
    nearby_open(&world->grid, map);
}

static void notify_rooms(World *world, int slab, int new_kind) {
    const Map *map = &world->map;
    int old_kind = map->slabs[slab].kind;
    world->rooms.is_stale |= room_of_slab(old_kind) != ROOM_NONE || room_of_slab(new_kind) != ROOM_NONE;
    for (int side = 0; side < SIDE_COUNT; side++) {
        Room *beside = room_at(world, slab + map->steps[side]);
        if (beside)
            beside->has_new_walls = true;
    }
}

static void notify_keepers(World *world, int slab) {
    for (Owner player = 0; owner_is_keeper(player); player++) {
        if (!map_is_seen(&world->map, slab, player))
            continue;
        world->players[player].tasks.is_stale = true;
        if (!terrain_can_dig(world, slab, player))
            terrain_tag(world, slab, player, false);
    }
}

static void move_out_creatures(World *world, int slab) {
    EACH_CREATURE (creature, world) {
        if (creature->slab == slab)
            creature_teleport(world, creature, creature->at);
    }
}

static void write_slab(World *world, int slab, SlabKind kind, Owner owner) {
    Slab *s = &world->map.slabs[slab];
    notify_rooms(world, slab, (int)kind);
    count_area(world, slab, -1);
    if (slab_is_liquid((int)kind))
        s->liquid = kind == SLAB_LAVA ? LIQUID_LAVA : LIQUID_WATER;
    s->kind = (uint8_t)kind;
    s->owner = (uint8_t)owner;
    s->damage = 0;
    s->progress = 0;
    s->room = 0;
    terrain_update_bars(world, slab);
    map_sort_into_sets(&world->map, slab);
    count_area(world, slab, 1);
    world->map.changes++;
}

void terrain_set(World *world, int slab, SlabKind kind, Owner owner) {
    Map *map = &world->map;
    const Slab old = map->slabs[slab];
    if (map->bars[slab] & BARS_EDGE || (old.kind == kind && old.owner == owner))
        return;
    bool was_open = map_is_open(map, slab);
    int heap = gold_take_from_heap(world, slab, old.gold);
    write_slab(world, slab, kind, owner);
    things_slab_changed(world, slab, old.owner);
    if (slab_is_door((int)kind))
        door_fit(world, slab);
    if (was_open != map_is_open(map, slab))
        fog_slab_changed(world, slab);
    if (was_open && !map_is_open(map, slab))
        move_out_creatures(world, slab);
    if (!was_open && map_is_open(map, slab))
        doors_lose_support(world, slab);
    notify_keepers(world, slab);
    if (kind == SLAB_TREASURE)
        gold_add_to_heap(world, slab, heap);
    else
        gold_drop(world, map_centre(map, slab), heap);
}

static void announce_capture(World *world, const Room *room, Owner taker) {
    Point at = map_centre(&world->map, room->centre);
    bool is_portal = room->kind == ROOM_ENTRANCE;
    alert_raise(world, taker, is_portal ? ALERT_PORTAL_TAKEN : ALERT_ROOM_TAKEN, at, (int)room->kind);
    alert_raise(world, room->owner, is_portal ? ALERT_PORTAL_LOST : ALERT_ROOM_LOST, at, (int)room->kind);
    player_count(world, taker, STAT_ROOMS_CAPTURED, 1);
    player_count(world, room->owner, STAT_ROOMS_LOST, 1);
    cue_sound(world, SFX_ROOM_CLAIMED, at);
}

static void learn_from_capture(Player *player, RoomKind kind) {
    int *gain = &player->room_gains[kind];
    if (*gain == GAIN_RESEARCH_OR_CAPTURE || *gain == GAIN_CAPTURE)
        player->has_room[kind] = true;
    else if (*gain == GAIN_RESEARCH_AFTER_CAPTURE)
        *gain = GAIN_RESEARCH;
}

void terrain_set_owner(World *world, int slab, Owner owner) {
    if (world->rooms.is_stale && !room_at(world, slab) && room_of_slab(world->map.slabs[slab].kind) != ROOM_NONE)
        rooms_rebuild(world);
    const Room *room = room_at(world, slab);
    if (!room) {
        terrain_set(world, slab, world->map.slabs[slab].kind, owner);
        return;
    }
    if (room->owner == owner)
        return;
    announce_capture(world, room, owner);
    learn_from_capture(&world->players[owner], room->kind);
    for (int i = 0; i < room->slab_count; i++) {
        if (room_at(world, room->slabs[i]) != room)
            continue;
        fog_reveal(world, owner, room->slabs[i]);
        terrain_set(world, room->slabs[i], slab_of_room(room->kind), owner);
        cue_effect(world, EFFECT_CLAIM, map_centre(&world->map, room->slabs[i]), (int)owner);
    }
}

void terrain_raze(World *world, int slab) {
    const Slab *s = &world->map.slabs[slab];
    SlabKind liquid = s->liquid == LIQUID_LAVA ? SLAB_LAVA : SLAB_WATER;
    terrain_set(world, slab, s->kind == SLAB_BRIDGE ? liquid : SLAB_PATH, OWNER_NEUTRAL);
}
