/* Finds creatures by place. The grid is filled once a turn, by owner, so that a search for enemies never looks at
 * friends. It holds those who are on the ground: not the ones in a hand, nor any born since it was filled. */
#pragma once
#include "keeper/game/map/map.h"

typedef struct World World;
typedef struct Creature Creature;

enum { ALL_OWNERS = (1 << OWNER_COUNT) - 1 };

/* The position lets a search pass over the distant without touching the creatures themselves. */
typedef struct {
    Point at;
    int next; /* the next index in its list, or -1 */
} GridEntry;

typedef struct {
    int width, height;         /* in cells */
    uint8_t *owners;           /* by cell: a bit for each owner that has a list there */
    int (*first)[OWNER_COUNT]; /* by cell: a creature's index */
    ARRAY(GridEntry) entries; /* by creature */
} CreatureGrid;

typedef struct {
    const World *world;
    Point centre;
    int radius;
    unsigned owners, owners_left;
    SlabBox cells;
    int x, y, next;
} Nearby;

void nearby_open(CreatureGrid *grid, const Map *map);
void nearby_close(CreatureGrid *grid);
void nearby_clear(World *world);
void nearby_add(World *world, const Creature *creature);

/* `owners` has a bit for each owner wanted. Then: for (Creature *c; (c = nearby_next(&search));) */
Nearby nearby_search(const World *world, Point centre, int radius, unsigned owners);
Creature *nearby_next(Nearby *search);
