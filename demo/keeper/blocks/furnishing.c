/* The things and lights that come with a slab. */
#include "keeper/blocks/slabs.h"

#include <stdlib.h>

enum { CENTRE = SUBTILE_UNITS / 2, FLOOR = SUBTILE_UNITS, TORCH_HEIGHT = 736, TORCH_REACH = 168 };

/* What stands in the middle of a room, and how high. */
static const struct {
    ObjectKind object;
    int16_t height;
} centrepieces[ROOM_KIND_COUNT] = {
    [ROOM_TORTURE] = {OBJECT_TORTURER, FLOOR},        [ROOM_TRAINING] = {OBJECT_TRAINING_POST, FLOOR},
    [ROOM_DUNGEON_HEART] = {OBJECT_HEART, 3 * FLOOR}, [ROOM_WORKSHOP] = {OBJECT_WORKSHOP_MACHINE, FLOOR},
    [ROOM_SCAVENGER] = {OBJECT_SCAVENGER_EYE, FLOOR}, [ROOM_GRAVEYARD] = {OBJECT_GRAVESTONE, FLOOR},
    [ROOM_TEMPLE] = {OBJECT_TEMPLE_SPARKLE, FLOOR},
};

static void attach(SlabSet *set, const Site *site, SlabAttachment item) {
    if (set->attachment_count == SLAB_ATTACHMENT_SLOTS)
        abort();
    item.piece = (uint16_t)site->piece;
    item.subtile = (uint8_t)site->subtile;
    item.x = (int16_t)(item.x + CENTRE);
    item.y = (int16_t)(item.y + CENTRE);
    set->attachments[set->attachment_count++] = item;
}

/* x and y are from the middle of the subtile. */
static void add_object(SlabSet *set, const Site *site, ObjectKind object, int x, int y, int z) {
    attach(
        set, site,
        (SlabAttachment){
            .x = (int16_t)x, .y = (int16_t)y, .z = (int16_t)z, .thing_class = CLASS_OBJECT, .model = (uint8_t)object});
}

static void add_light(SlabSet *set, const Site *site, int x, int y, int radius, int intensity) {
    attach(set, site,
           (SlabAttachment){.is_light = true,
                            .x = (int16_t)x,
                            .y = (int16_t)y,
                            .z = 4 * FLOOR,
                            .model = (uint8_t)intensity,
                            .radius = (uint8_t)radius});
}

static int east_of(int sides) {
    return (sides & SIDE_EAST ? 1 : 0) - (sides & SIDE_WEST ? 1 : 0);
}

static int south_of(int sides) {
    return (sides & SIDE_SOUTH ? 1 : 0) - (sides & SIDE_NORTH ? 1 : 0);
}

static void hang_torch(SlabSet *set, const Site *site, int sides) {
    add_object(set, site, OBJECT_TORCH, east_of(sides) * TORCH_REACH, south_of(sides) * TORCH_REACH, TORCH_HEIGHT);
    add_light(set, site, east_of(sides) * SUBTILE_UNITS, south_of(sides) * SUBTILE_UNITS, 8, 34);
}

static void furnish_corner(SlabSet *set, const Site *site, RoomKind room) {
    if (room == ROOM_DUNGEON_HEART) {
        add_object(set, site, OBJECT_HEART_FLAME_RED, east_of(site->open_sides) * SUBTILE_UNITS,
                   south_of(site->open_sides) * SUBTILE_UNITS, 2 * FLOOR);
    } else if (ember_column_at(site).cubes[1]) {
        hang_torch(set, site, site->open_sides);
    } else {
        int x = east_of(site->open_sides) * 2 * SUBTILE_UNITS;
        int y = south_of(site->open_sides) * 2 * SUBTILE_UNITS;
        add_object(set, site, OBJECT_CANDLESTICK, x, y, FLOOR);
        add_light(set, site, x, y, 8, 30);
    }
}

static void furnish_middle(SlabSet *set, const Site *site, RoomKind room) {
    if (centrepieces[room].object)
        add_object(set, site, centrepieces[room].object, 0, 0, centrepieces[room].height);
    if (room == ROOM_ENTRANCE)
        attach(set, site,
               (SlabAttachment){
                   .z = FLOOR, .thing_class = CLASS_EFFECT_GENERATOR, .model = GENERATOR_PORTAL_MIST, .radius = 1});
    if (room == ROOM_DUNGEON_HEART)
        add_light(set, site, 0, 0, 14, 44);
    else
        add_light(set, site, 0, site->kind == SLAB_RESEARCH ? SUBTILE_UNITS : 0, 5, 16);
}

static void furnish_room(SlabSet *set, const Site *site) {
    RoomKind room = room_of_slab(site->kind);
    if (site->corner)
        furnish_corner(set, site, room);
    else if (!site->open_sides && site->subtile == MIDDLE_SUBTILE)
        furnish_middle(set, site, room);
    else if (room == ROOM_PRISON && site->facing && site->subtile % 2 == 0 && !site->style)
        add_object(set, site, OBJECT_PRISON_BAR, east_of(site->facing) * 96, south_of(site->facing) * 96, FLOOR);
}

void ember_furnish(SlabSet *set, const Site *site) {
    bool middle_of_side = site->facing && site->subtile % 2 == 1;
    if (slab_is_room_floor(site->kind))
        furnish_room(set, site);
    else if ((site->kind == SLAB_EARTH_TORCH || site->kind == SLAB_WALL_TORCH) && middle_of_side && !site->style)
        hang_torch(set, site, site->facing);
    else if (site->kind == SLAB_GUARD_POST && site->subtile == MIDDLE_SUBTILE && !site->style)
        add_object(set, site, OBJECT_GUARD_FLAG, 0, 0, 2 * FLOOR);
}
