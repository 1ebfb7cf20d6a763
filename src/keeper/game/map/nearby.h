/* Finds creatures by place. The grid is filled once a turn, by owner, so that a search for enemies never looks at
 * friends. It holds those who are on the ground: not the ones in a hand, nor any born since it was filled. */
#pragma once
#include "keeper/game/map/map.h"

typedef struct World World;
typedef struct Creature Creature;

enum { ALL_OWNERS = (1 << OWNER_COUNT) - 1, GRID_CELL_UNITS = 2 * SLAB_UNITS, GRID_UNPLACED = -1 };

/* The position lets a search pass over the distant without touching the creatures themselves. */
typedef struct {
    Point at;
    int creature, list; /* indices */
} GridEntry;

/* One owner's creatures in one cell: a run of CreatureGrid.sorted. */
typedef struct {
    int first, count;
} GridList;

typedef struct {
    int width, height; /* in cells */
    uint8_t *owners;   /* by cell: a bit for each owner that has a list there */
    GridList *lists;   /* by cell, then owner */
    ARRAY(GridEntry) added, sorted;
    int count;
} CreatureGrid;

typedef struct {
    const World *world;
    Point centre;
    int radius;
    unsigned owners, owners_left;
    SlabBox cells;
    int x, y;
    const GridEntry *next, *end;
} Nearby;

void nearby_open(CreatureGrid *grid, const Map *map);
void nearby_close(CreatureGrid *grid);
/* To fill the grid: clear it, add each creature, then sort. */
void nearby_clear(World *world);
void nearby_sort(World *world);

static inline void nearby_add(CreatureGrid *grid, int creature, Owner owner, Point at) {
    unsigned cell = (unsigned)at.y / GRID_CELL_UNITS * (unsigned)grid->width + (unsigned)at.x / GRID_CELL_UNITS;
    unsigned bit = 1U << owner;
    int list = (int)(cell * OWNER_COUNT + owner);
    grid->lists[list] = (GridList){GRID_UNPLACED, grid->owners[cell] & bit ? grid->lists[list].count + 1 : 1};
    grid->owners[cell] |= (uint8_t)bit;
    grid->added.items[grid->count++] = (GridEntry){at, creature, list};
}

/* `owners` has a bit for each owner wanted. Then: for (Creature *c; (c = nearby_next(&search));) */
Nearby nearby_search(const World *world, Point centre, int radius, unsigned owners);
Creature *nearby_next(Nearby *search);
