/* The grid of slabs. A slab is named by its index, y * width + x. The outermost ring keeps the kinds that the level
 * gave it but is solid to every rule, so each open slab has all eight neighbours. Change slabs through terrain.h. */
#pragma once
#include "keeper/formats/level.h"
#include "keeper/game/geometry.h"
#include "keeper/game/pool.h"

/* SIDE_NONE stands for the slab itself. */
typedef enum { SIDE_NORTH, SIDE_EAST, SIDE_SOUTH, SIDE_WEST, SIDE_NONE, SIDE_COUNT = SIDE_NONE } Side;

/* What a slab stops. A Gait is the set of these that stop one walker. */
enum {
    BARS_SOLID = 1,
    BARS_LAVA = 2,
    BARS_SIGHT = 4,    /* solid, or a shut door; stops shots too */
    BARS_DETOUR = 8,   /* the heart's pedestal: routes go round it */
    BARS_LOCKED = 16,  /* << owner: a locked door of that owner or an ally */
    BARS_ENEMY = 1024, /* << owner: a door that will not open for that owner */
    BARS_EDGE = 65536,
    BARS_HARD = 131072, /* << owner: solid, and no tunneller of that owner can dig it */
};
typedef unsigned Gait;

typedef struct {
    uint8_t kind, owner; /* SlabKind, Owner */
    uint8_t liquid;      /* the Liquid under a bridge */
    uint8_t seen, tags;  /* a bit for each player */
    uint8_t progress;    /* swings spent on fortifying or capturing it */
    uint16_t damage;
    int gold; /* the heap on a treasure slab */

    /* The rest is derived. */
    int room;                        /* index into World.rooms plus 1, or 0 */
    int first_thing, last_thing;     /* index plus 1, or 0: see thing_first_on */
    uint8_t workers[SIDE_COUNT + 1]; /* imps that have reserved each face, and the floor */
} Slab;

/* Sets of slabs that are kept as bits, so that the few in one can be visited without a look at all the rest. A keeper's
 * own number names the set of the slabs that he owns or has tagged. */
enum { SLABS_OF_ROOMS = KEEPER_COUNT, SLAB_SET_COUNT };

typedef struct {
    int width, height, count;
    Slab *slabs;
    uint32_t *bars; /* by slab */
    uint64_t *sets[SLAB_SET_COUNT];
    int steps[SIDE_COUNT]; /* what to add to an index to go that way */
    int changes;           /* rises whenever a kind or an owner changes; not saved */
} Map;

void map_open(Map *map, int width, int height);
void map_close(Map *map);

static inline bool map_has(const Map *map, int x, int y) {
    return x >= 0 && y >= 0 && x < map->width && y < map->height;
}
static inline bool map_is_inner(const Map *map, int x, int y) {
    return x > 0 && y > 0 && x < map->width - 1 && y < map->height - 1;
}
static inline bool map_has_point(const Map *map, Point at) {
    return at.x >= 0 && at.y >= 0 && at.x < map->width * SLAB_UNITS && at.y < map->height * SLAB_UNITS;
}
static inline int map_index(const Map *map, int x, int y) {
    return y * map->width + x;
}
static inline int map_x(const Map *map, int slab) {
    return slab % map->width;
}
static inline int map_y(const Map *map, int slab) {
    return slab / map->width;
}
static inline bool map_is_edge(const Map *map, int slab) {
    return !map_is_inner(map, map_x(map, slab), map_y(map, slab));
}
/* The point must be on the map. */
static inline int map_slab_at(const Map *map, Point at) {
    return map_index(map, (int)((unsigned)at.x / SLAB_UNITS), (int)((unsigned)at.y / SLAB_UNITS));
}
static inline Point map_centre(const Map *map, int slab) {
    return (Point){map_x(map, slab) * SLAB_UNITS + HALF_SLAB, map_y(map, slab) * SLAB_UNITS + HALF_SLAB};
}
static inline bool map_is_open(const Map *map, int slab) {
    return !(map->bars[slab] & BARS_SOLID);
}
/* Claimed floor, a room, a bridge or a door of that owner. */
static inline bool map_is_land_of(const Map *map, int slab, Owner owner) {
    const Slab *s = &map->slabs[slab];
    return s->owner == owner && map_is_open(map, slab) && s->kind != SLAB_PATH && !slab_is_liquid(s->kind);
}
static inline bool map_is_seen(const Map *map, int slab, Owner player) {
    return map->slabs[slab].seen >> player & 1;
}
static inline bool map_is_tagged(const Map *map, int slab, Owner player) {
    return map->slabs[slab].tags >> player & 1;
}

/* Enters a slab in the sets to which it now belongs, and takes it out of the others. */
void map_sort_into_sets(Map *map, int slab);
/* The first slab of a set at or after an index, or NO_SLAB. */
int map_next_in_set(const Map *map, int set, int slab);

/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define EACH_SLAB_IN(slab, map, set)                                                                                   \
    for (int slab = map_next_in_set(map, set, 0); slab != NO_SLAB; slab = map_next_in_set(map, set, slab + 1))
/* NOLINTEND(bugprone-macro-parentheses) */

/* A rectangle of slabs that includes both corners; empty when right < left or bottom < top. */
typedef struct {
    int left, top, right, bottom;
} SlabBox;

/* The inner slabs within `reach` slabs of a point, which may be off the map. */
SlabBox map_box_around(const Map *map, Point centre, int reach);
/* Whether a slab shares an edge with land of that owner. */
bool map_touches_land_of(const Map *map, int slab, Owner owner);
/* The nearest point on the map. */
Point map_clamp(const Map *map, Point at);
/* The nearest point that lies at least `margin` units inside a slab. */
Point map_keep_inside(const Map *map, int slab, Point at, int margin);
/* The point itself if its slab has none of those bars, else the middle of the nearest slab that has none. False if
 * there is no such slab. */
bool map_find_footing(const Map *map, Point at, Gait gait, Point *out);
/* Whether a straight line meets none of those bars. It cannot pass between slabs that touch at a corner. The slabs at
 * its two ends do not count. */
bool map_line_is_clear(const Map *map, Point from, Point to, unsigned bars);
/* The same for a move, whose end must be on the map and not barred either, unless it stays on one slab. */
bool map_step_is_clear(const Map *map, Point from, Point to, unsigned bars);
