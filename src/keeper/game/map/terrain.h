/* Changes to slabs. Each keeps routes, rooms, fog, tags, imps' tasks and whatever stands there in step. Slabs of the
 * map's edge never change. */
#pragma once
#include "keeper/game/map/map.h"

typedef struct World World;

/* Derives bars, regions, fog frontier and areas, once the slabs and things of a new or loaded world are there. */
void terrain_open(World *world);
/* What Map.bars should say of a slab. */
unsigned terrain_bars(const World *world, int slab);

/* Any change. A door's kind brings a door with it; whoever is walled in is moved to the nearest open slab. */
void terrain_set(World *world, int slab, SlabKind kind, Owner owner);
/* Gives a slab to another owner; on a room, the whole room with what is kept in it. */
void terrain_set_owner(World *world, int slab, Owner owner);
/* Works out Map.bars for a slab again, after its door was locked, opened or allied. */
void terrain_update_bars(World *world, int slab);

/* Earth, gold, gems, or a wall of that owner. */
bool terrain_can_dig(const World *world, int slab, Owner digger);
/* Unrevealed, or diggable. */
bool terrain_can_tag(const World *world, int slab, Owner player);
/* Revealed path, or an enemy's floor or room, beside own land. */
bool terrain_can_claim(const World *world, int slab, Owner player);
/* Revealed, untagged earth beside own land. */
bool terrain_can_fortify(const World *world, int slab, Owner player);
void terrain_tag(World *world, int slab, Owner player, bool tagged);

/* One swing each. Digging returns the gold that it brings into the game. */
int terrain_dig(World *world, int slab, Owner digger);
void terrain_claim(World *world, int slab, Owner player);
void terrain_fortify(World *world, int slab, Owner player);
/* At a room slab or a fortified wall. */
void terrain_vandalise(World *world, int slab);

/* Makes earth that player's wall at once. */
void terrain_raise_wall(World *world, int slab, Owner player);
/* Leaves what lay under a room, floor or door: neutral path, or a bridge's liquid. */
void terrain_raze(World *world, int slab);
