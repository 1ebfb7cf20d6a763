/* The stack of cubes at each place of each kind of slab. Heights are those that retail levels store. */
#include "keeper/blocks/blocks.h"
#include "keeper/blocks/ids.h"
#include "keeper/blocks/slabs.h"
#include "keeper/blocks/walls.h"

enum { CUBE_DRAIN = 231, CUBE_FURNACE = 264, CUBE_POOL = 294, CUBE_BUNK = 404, BOOKS = 331 };

/* `kerb` is the first of eight edge cubes. */
static const struct {
    uint16_t floor, kerb, pillar, capital;
    FacadeKind facade;
} rooms[ROOM_KIND_COUNT] = {
    [ROOM_ENTRANCE] = {312, 0, 13, CUBE_BEACON, FACADE_PORTAL},
    [ROOM_TREASURE] = {CUBE_ROYAL_FLOOR, 0, 57, 65, FACADE_TREASURY},
    [ROOM_RESEARCH] = {174, 0, 184, 182, FACADE_LIBRARY},
    [ROOM_PRISON] = {200, 201, 0, 0, FACADE_PRISON},
    [ROOM_TORTURE] = {200, 201, 0, 0, FACADE_TORTURE},
    [ROOM_TRAINING] = {252, 0, 249, 241, FACADE_TRAINING},
    [ROOM_DUNGEON_HEART] = {CUBE_ROYAL_FLOOR, 0, CUBE_HEART_CAPITAL, CUBE_BEACON, FACADE_GARGOYLE},
    [ROOM_WORKSHOP] = {263, 0, 269, 267, FACADE_WORKSHOP},
    [ROOM_SCAVENGER] = {281, 0, 279, 277, FACADE_SCAVENGER},
    [ROOM_TEMPLE] = {291, 0, 288, 285, FACADE_TEMPLE},
    [ROOM_GRAVEYARD] = {322, 323, 0, 0, FACADE_OSSUARY},
    [ROOM_BARRACKS] = {385, 0, 399, 388, FACADE_BARRACKS},
    [ROOM_GARDEN] = {346, 0, 344, 345, FACADE_HATCHERY},
    [ROOM_LAIR] = {433, 30, 0, 0, FACADE_LAIR},
};

#define STACK(...) ((Column){0, {__VA_ARGS__}})

/* One of `count` look-alike cubes. The same for a subtile whatever the piece, so that a rebuild changes nothing. */
static uint16_t any(int first, int count, const Site *site, int height) {
    return (uint16_t)(first + (site->subtile + site->subtile / 3 + height * (1 + site->subtile % 2)) % count);
}

static uint16_t path(const Site *site) {
    return any(CUBE_PATH, 5, site, 0);
}

static Column seam(const Site *site, int cube, int count) {
    return STACK(path(site), CUBE_EARTH_FOOT, any(cube, count, site, 2), any(cube, count, site, 1),
                 any(cube, count, site, 0));
}

static Column earth(const Site *site) {
    Column column = seam(site, CUBE_EARTH, 3);
    column.cubes[4] = any(CUBE_EARTH_TOP, 3, site, 0);
    return column;
}

/* 0, 1 or 2 along the side that the subtile faces. */
static int along_side(const Site *site) {
    return site->facing & (SIDE_NORTH | SIDE_SOUTH) ? site->subtile % 3 : site->subtile / 3;
}

static Column masonry(const Site *site, FacadeKind facade, int along, bool pennant) {
    Column column = STACK(path(site), CUBE_WALL_FOOT, any(CUBE_BRICK, 3, site, 0), any(CUBE_BRICK, 3, site, 1),
                          (uint16_t)(pennant ? CUBE_PENNANT + along : CUBE_WALL_TOP));
    for (int row = 0; row < FACADE_ROWS; row++)
        if (ember_facades[facade].rows[row])
            column.cubes[FACADE_ROWS - row] = (uint16_t)(ember_facades[facade].rows[row] + along);
    return column;
}

static Column wall(const Site *site) {
    static const FacadeKind reliefs[] = {FACADE_GARGOYLE, FACADE_ARMS, FACADE_OSSUARY};
    if (site->subtile == MIDDLE_SUBTILE)
        return STACK(path(site), CUBE_EARTH_FOOT, CUBE_EARTH, CUBE_EARTH, CUBE_WALL_CORE);
    if (!site->facing)
        return masonry(site, FACADE_BANNER, 0, false);
    int along = along_side(site);
    if (site->kind >= SLAB_ENTRANCE)
        return masonry(site, site->style ? rooms[room_of_slab(site->kind - 1)].facade : FACADE_BANNER, along,
                       site->style && along == 1);
    if (site->kind >= SLAB_WALL_TWINS && site->kind <= SLAB_WALL_PAIR)
        return masonry(site, reliefs[site->kind - SLAB_WALL_TWINS], along, false);
    return masonry(site, FACADE_BANNER, along, site->kind == SLAB_WALL_BANNER);
}

static uint16_t kerbed(const Site *site, int kerb, int plain) {
    int row = site->facing & SIDE_NORTH ? 0 : site->facing & SIDE_SOUTH ? 2 : 1;
    int place = 3 * row + (site->facing & SIDE_WEST ? 0 : site->facing & SIDE_EAST ? 2 : 1);
    if (!kerb || place == MIDDLE_SUBTILE)
        return (uint16_t)plain;
    return (uint16_t)(kerb + place - (place > MIDDLE_SUBTILE));
}

static Column claimed(const Site *site) {
    return STACK(site->subtile == MIDDLE_SUBTILE ? CUBE_CREST
                                                 : kerbed(site, CUBE_CLAIMED_EDGE, any(CUBE_CLAIMED, 3, site, 0)));
}

/* Steps rise to the heart, with a hearth for a flame at each corner. */
static Column heart_dais(const Site *site) {
    bool at_corner = (site->open_sides & (site->open_sides - 1)) != 0;
    if (at_corner && site->subtile == MIDDLE_SUBTILE)
        return STACK(CUBE_CLAIMED, CUBE_HEART_HEARTH);
    if (site->depth == 0)
        return STACK(CUBE_ROYAL_FLOOR);
    return site->depth == 1 ? STACK(path(site), CUBE_ROYAL_FLOOR) : STACK(path(site), CUBE_WALL_FOOT, CUBE_ROYAL_FLOOR);
}

/* What the middle of a large enough room has in place of plain floor. */
static Column room_middle(const Site *site, RoomKind room) {
    uint16_t floor = rooms[room].floor;
    bool middle = site->subtile == MIDDLE_SUBTILE;
    switch (room) {
    case ROOM_ENTRANCE: return STACK((uint16_t)(middle ? CUBE_VORTEX_EYE : CUBE_VORTEX + site->subtile));
    case ROOM_RESEARCH: return site->subtile / 3 == 1 ? STACK(floor, BOOKS + 1, BOOKS) : STACK(floor);
    case ROOM_WORKSHOP: return STACK(site->subtile == 7 ? CUBE_FURNACE : floor);
    case ROOM_TEMPLE: return STACK(CUBE_POOL);
    case ROOM_BARRACKS: return STACK(floor, CUBE_BUNK);
    default: return STACK(floor);
    }
}

static Column room_floor(const Site *site) {
    RoomKind room = room_of_slab(site->kind);
    uint16_t floor = rooms[room].floor;
    if (room == ROOM_DUNGEON_HEART)
        return heart_dais(site);
    if (site->corner && rooms[room].pillar)
        return STACK(floor, rooms[room].pillar, rooms[room].pillar, rooms[room].capital);
    if (room == ROOM_TORTURE && site->subtile == MIDDLE_SUBTILE)
        return STACK(CUBE_DRAIN);
    return site->open_sides ? STACK(kerbed(site, rooms[room].kerb, floor)) : room_middle(site, room);
}

/* A door opens by rising into its lintel. */
static Column door(const Site *site) {
    bool north_to_south = site->kind % 2 == 0;
    int along = north_to_south ? site->subtile / 3 : site->subtile % 3;
    int across = north_to_south ? site->subtile % 3 : site->subtile / 3;
    Column column = STACK(site->subtile == MIDDLE_SUBTILE ? CUBE_CREST : CUBE_THRESHOLD);
    if (across != 1)
        return column;
    const Facade *facade = &ember_facades[FACADE_DOOR_WOOD + door_of_slab(site->kind) - DOOR_WOOD];
    for (int row = 1; row + site->style < FACADE_ROWS; row++)
        column.cubes[FACADE_ROWS - row] = (uint16_t)(facade->rows[row + site->style] + along);
    column.cubes[FACADE_ROWS] = (uint16_t)(CUBE_PENNANT + along);
    return column;
}

static Column guard_post(const Site *site) {
    bool corner = site->subtile % 2 == 0 && site->subtile != MIDDLE_SUBTILE;
    return STACK(CUBE_CLAIMED, corner ? CUBE_GUARD_DECK : CUBE_GUARD_DECK + 2);
}

Column ember_column_at(const Site *site) {
    if (slab_is_wall(site->kind))
        return wall(site);
    if (slab_is_room_floor(site->kind))
        return room_floor(site);
    if (slab_is_door(site->kind))
        return door(site);
    switch (site->kind) {
    case SLAB_GOLD: return seam(site, CUBE_GOLD, 3);
    case SLAB_GEMS: return seam(site, CUBE_GEMS, 4);
    case SLAB_EARTH:
    case SLAB_EARTH_TORCH: return earth(site);
    case SLAB_PATH: return STACK(path(site));
    case SLAB_CLAIMED: return claimed(site);
    case SLAB_LAVA: return (Column){site->subtile == 5 && site->open_sides ? TEXTURE_LAVA_BUBBLES : TEXTURE_LAVA, {0}};
    case SLAB_WATER: return (Column){TEXTURE_WATER, {0}};
    case SLAB_BRIDGE: return STACK(CUBE_BRIDGE);
    case SLAB_GUARD_POST: return guard_post(site);
    default: return STACK(CUBE_ROCK_TOP + 2, CUBE_ROCK_TOP + 2, CUBE_ROCK_TOP + 1, CUBE_ROCK_TOP + 1, CUBE_ROCK_TOP);
    }
}
