/* Finding, buying and selling rooms. */
#include "keeper/game/dungeon/room.h"

#include "keeper/game/dungeon/gold.h"
#include "keeper/game/dungeon/workshop.h"
#include "keeper/game/map/terrain.h"
#include "keeper/game/world.h"

enum { SPOT_SPREAD = 2 * (HALF_SLAB - 2 * BODY_RADIUS) };

Room *room_of_kind_at(const World *world, int slab, RoomKind kind, Owner owner) {
    Room *room = room_at(world, slab);
    return room && room->kind == kind && room->owner == owner ? room : NULL;
}

Room *room_find_where(const World *world, RoomKind kind, Owner owner, Gait gait, Point from, RoomTest *test,
                      int detail) {
    Room *nearest = NULL;
    int64_t least = INT64_MAX;
    if (!world->players[owner].census.room_slabs[kind])
        return NULL;
    EACH_ROOM (room, world) {
        if (room->kind != kind || room->owner != owner)
            continue;
        int64_t distance = point_distance_squared(from, map_centre(&world->map, room->centre));
        if (distance < least && room_at(world, room->centre) == room && test(world, room, detail) &&
            router_connects(world->router, gait, map_slab_at(&world->map, from), room->centre)) {
            least = distance;
            nearest = room;
        }
    }
    return nearest;
}

static bool has_places(const World *world, const Room *room, int places) {
    (void)world;
    return places == 0 || room_has_space(room, places);
}

Room *room_find(const World *world, RoomKind kind, Owner owner, Gait gait, Point from, int places) {
    return room_find_where(world, kind, owner, gait, from, has_places, places);
}

bool room_can_store(const World *world, const Room *room, int count) {
    (void)world;
    return room->stored + count <= room->capacity;
}

int room_take_shelf(World *world, RoomKind kind, Owner owner) {
    EACH_ROOM (room, world) {
        if (room->kind != kind || room->owner != owner || !room_can_store(world, room, 1))
            continue;
        int slab = room_pick_bare_slab(world, room, kind == ROOM_WORKSHOP ? THING_CRATE : THING_BOOK);
        if (room_at(world, slab) != room)
            continue;
        room->stored++;
        room->used++;
        return slab;
    }
    return NO_SLAB;
}

int room_health(const World *world, const Room *room) {
    int swings = world->rules.general.capture_swings;
    int whole = room->slab_count * swings;
    int left = whole;
    for (int i = 0; i < room->slab_count; i++)
        left -= MIN(world->map.slabs[room->slabs[i]].progress, swings);
    return (int)(((int64_t)left * WHOLE + whole - 1) / whole);
}

Point room_pick_spot(World *world, const Room *room) {
    Point spot = map_centre(&world->map, room->slabs[world_random(world, room->slab_count)]);
    spot.x += world_random(world, SPOT_SPREAD) - SPOT_SPREAD / 2;
    spot.y += world_random(world, SPOT_SPREAD) - SPOT_SPREAD / 2;
    return spot;
}

int room_pick_bare_slab(World *world, const Room *room, ThingSort sort) {
    int first = world_random(world, room->slab_count);
    for (int i = 0; i < room->slab_count; i++) {
        int slab = room->slabs[(first + i) % room->slab_count];
        if (!thing_find_on(world, slab, sort))
            return slab;
    }
    return room->slabs[first];
}

void room_complain(World *world, Owner player, RoomKind kind, Point at) {
    /* ALERT_FIGHT is 0, and stands for silence here. */
    static const struct {
        Alert full, lacking, cut_off;
    } complaints[ROOM_KIND_COUNT] = {
        [ROOM_TREASURE] = {ALERT_TREASURY_FULL, ALERT_NEED_TREASURY, ALERT_TREASURY_CUT_OFF},
        [ROOM_LAIR] = {ALERT_LAIR_FULL, ALERT_NEED_LAIR, ALERT_LAIR_CUT_OFF},
        [ROOM_GARDEN] = {ALERT_HATCHERY_SMALL, ALERT_NEED_HATCHERY, ALERT_HATCHERY_CUT_OFF},
        [ROOM_RESEARCH] = {ALERT_LIBRARY_FULL},
        [ROOM_PRISON] = {ALERT_PRISON_FULL},
        [ROOM_TORTURE] = {ALERT_TORTURE_FULL},
        [ROOM_TRAINING] = {ALERT_TRAINING_FULL},
        [ROOM_WORKSHOP] = {ALERT_WORKSHOP_FULL},
        [ROOM_SCAVENGER] = {ALERT_SCAVENGER_FULL},
        [ROOM_TEMPLE] = {ALERT_TEMPLE_FULL},
        [ROOM_GRAVEYARD] = {ALERT_GRAVEYARD_FULL},
        [ROOM_BARRACKS] = {ALERT_BARRACKS_FULL},
    };
    Alert alert = complaints[kind].full;
    if (!world->players[player].census.room_slabs[kind])
        alert = complaints[kind].lacking;
    else if (complaints[kind].cut_off && !room_find(world, kind, player, gait_of(player, false, false), at, 0))
        alert = complaints[kind].cut_off;
    if (alert != ALERT_FIGHT)
        alert_raise(world, player, alert, at, (int)kind);
}

bool room_can_build(const World *world, int slab, RoomKind kind, Owner player) {
    const Map *map = &world->map;
    if (!world->players[player].has_room[kind] || kind == ROOM_ENTRANCE || kind == ROOM_DUNGEON_HEART ||
        !map_is_open(map, slab) || !map_is_seen(map, slab, player))
        return false;
    if (kind == ROOM_BRIDGE)
        return slab_is_liquid(map->slabs[slab].kind) && map_touches_land_of(map, slab, player);
    return map->slabs[slab].kind == SLAB_CLAIMED && map->slabs[slab].owner == player &&
           !thing_find_on(world, slab, THING_TRAP);
}

bool room_can_sell(const World *world, int slab, Owner player) {
    RoomKind kind = room_of_slab(world->map.slabs[slab].kind);
    const Thing *trap = thing_find_on(world, slab, THING_TRAP);
    if (trap && trap->owner == player)
        return true;
    if (!map_is_land_of(&world->map, slab, player))
        return false;
    return kind == ROOM_NONE ? slab_is_door(world->map.slabs[slab].kind) : !world->rules.rooms[kind].unsellable;
}

void room_build(World *world, int slab, RoomKind kind, Owner player) {
    int cost = world->rules.rooms[kind].cost;
    if (!gold_spend(world, player, cost))
        return;
    terrain_set(world, slab, slab_of_room(kind), player);
    cue_effect(world, EFFECT_BUILD, map_centre(&world->map, slab), (int)player);
    cue_effect(world, EFFECT_PRICE, map_centre(&world->map, slab), -cost);
}

static int sell_ware(World *world, Ware ware, Owner player) {
    int price =
        ware_rules(world, ware)->price * (ware < WARE_FIRST_DOOR ? world->rules.general.trap_sale_percent : 100) / 100;
    player_count(world, player, ware >= WARE_FIRST_DOOR ? STAT_DOORS_SOLD : STAT_TRAPS_SOLD, 1);
    player_count(world, player, STAT_SALES_GOLD, price);
    return price;
}

void room_sell(World *world, int slab, Owner player) {
    int kind = world->map.slabs[slab].kind;
    Thing *trap = thing_find_on(world, slab, THING_TRAP);
    int refund = 0;
    if (trap && trap->owner == player) {
        /* An empty trap has not had its crate, which is still in stock. */
        refund = trap->amount > 0 ? sell_ware(world, trap->kind, player) : 0;
        thing_remove(world, trap);
    } else {
        refund = slab_is_door(kind)
                     ? sell_ware(world, ware_of_door(door_of_slab(kind)), player)
                     : world->rules.rooms[room_of_slab(kind)].cost * world->rules.general.sale_percent / 100;
        if (kind == SLAB_BRIDGE)
            terrain_raze(world, slab);
        else
            terrain_set(world, slab, SLAB_CLAIMED, player);
    }
    gold_grant(world, player, refund);
    cue_effect(world, EFFECT_BUILD, map_centre(&world->map, slab), (int)player);
    cue_effect(world, EFFECT_PRICE, map_centre(&world->map, slab), refund);
}
