/* The demo's levels. Each is a list of strokes over solid rock, in slab coordinates, and a script beside this file. */
#pragma once
#include "common/package.h"
#include "keeper/blocks/surfaces.h"
#include "keeper/formats/level.h"
#include "keeper/formats/slab_set.h"

typedef enum {
    STROKE_END,
    STROKE_AREA,
    STROKE_HALL,
    STROKE_VEIN,
    STROKE_DOOR,
    STROKE_THING,
    STROKE_POINT,
} StrokeForm;

typedef struct {
    StrokeForm form;
    int kind;
    Owner owner;
    int x, y, last_x, last_y;
    int number;
    ThingClass thing_class;
} Stroke;

/* clang-format off */
#define STROKES(...) (const Stroke[]){__VA_ARGS__, {STROKE_END}}
/* A rectangle, by two corners. A hall also fortifies the earth round it. */
#define AREA(kind, ...) {STROKE_AREA, kind, OWNER_NEUTRAL, __VA_ARGS__}
#define HALL(kind, owner, ...) {STROKE_HALL, kind, owner, __VA_ARGS__}
/* A ragged band between two points, then its radius. */
#define VEIN(kind, ...) {STROKE_VEIN, kind, OWNER_NEUTRAL, __VA_ARGS__}
#define DOOR(kind, owner, x, y) {STROKE_DOOR, kind, owner, x, y}
#define CREATURE(kind, owner, x, y, level) {STROKE_THING, kind, owner, x, y, 0, 0, level, CLASS_CREATURE}
#define OBJECT(kind, x, y) {STROKE_THING, kind, OWNER_NEUTRAL, x, y, 0, 0, 0, CLASS_OBJECT}
#define TRAP(kind, owner, x, y) {STROKE_THING, kind, owner, x, y, 0, 0, 0, CLASS_TRAP}
#define GATE(number, x, y) {STROKE_THING, OBJECT_HERO_GATE, OWNER_HEROES, x, y, 0, 0, number, CLASS_OBJECT}
#define POINT(number, x, y, radius) {STROKE_POINT, number, OWNER_NEUTRAL, x, y, 0, 0, radius}
#define PORTAL(x, y) AREA(SLAB_ENTRANCE, (x) - 1, (y) - 1, (x) + 1, (y) + 1)
#define HEART(owner, x, y)                                                                                             \
    HALL(SLAB_CLAIMED, owner, (x) - 2, (y) - 2, (x) + 2, (y) + 2),                                                     \
    HALL(SLAB_DUNGEON_HEART, owner, (x) - 1, (y) - 1, (x) + 1, (y) + 1)
#define KEEPER(owner, x, y) HEART(owner, x, y),                                                                        \
    CREATURE(CREATURE_IMP, owner, (x) - 2, (y) - 2, 1), CREATURE(CREATURE_IMP, owner, (x) + 2, (y) - 2, 1),            \
    CREATURE(CREATURE_IMP, owner, (x) - 2, (y) + 2, 1), CREATURE(CREATURE_IMP, owner, (x) + 2, (y) + 2, 1)
/* clang-format on */

typedef struct {
    int number;
    const char *name, *script;
    Theme theme;
    int flag_x, flag_y;         /* in the land view; 0 for a skirmish map */
    const char *before, *after; /* what the narrator says of the land */
    const Stroke *strokes;
} Realm;

enum { CAMPAIGN_LENGTH = 5 };

/* The campaign in order, then the skirmish maps. Ends with a NULL name. */
extern const Realm ember_realms[];

/* Fills the level's slabs, owners and lists. */
void ember_draw_realm(Level *level, const Realm *realm, const SlabSet *slabs);
void ember_write_levels(const SlabSet *slabs, Package *package);
