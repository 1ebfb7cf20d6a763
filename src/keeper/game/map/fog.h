/* The fog of war. Each keeper has a "seen" bit for each slab, and a frontier: the unseen slabs that touch seen open
 * ground. Looking casts rays at frontier slabs alone, so it costs almost nothing inside a known dungeon. */
#pragma once
#include "keeper/game/map/map.h"

typedef struct World World;

enum { FOG_SIGHT_SLABS = 7, FOG_POSSESSED_SIGHT_SLABS = 10, FOG_ROW_WORDS = 4 };

/* Derived from the seen bits. */
typedef struct {
    uint64_t (*frontier)[KEEPER_COUNT][FOG_ROW_WORDS]; /* by row; a bit for each slab */
} Fog;

void fog_open(World *world);
void fog_close(Fog *fog);
/* What a keeper knows when a level starts. */
void fog_reveal_start(World *world, Owner player);

/* Players who are no keepers have no fog, and these do nothing for them. */
void fog_reveal(World *world, Owner player, int slab);
void fog_conceal(World *world, Owner player, int slab);
void fog_reveal_all(World *world, Owner player);
/* The open area joined to a slab, with its bordering slabs. */
void fog_reveal_area(World *world, Owner player, int slab);
/* Reveals what can be seen from a point, out to so many slabs. */
void fog_look(World *world, Owner player, Point eye, int reach);
/* After a slab has opened or closed. */
void fog_slab_changed(World *world, int slab);

bool fog_is_frontier(const World *world, Owner player, int slab);
/* The first frontier slab at or after an index, or NO_SLAB. */
int fog_next_frontier(const World *world, Owner player, int slab);
/* Where a ray from `eye` at a frontier slab ends; it reveals the slab if it is clear. */
Point fog_ray_end(const Map *map, Point eye, int slab);
/* Seen, or under that player's Sight of Evil just now. */
bool fog_is_visible(const World *world, Owner player, int slab);
