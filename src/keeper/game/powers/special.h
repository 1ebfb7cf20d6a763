/* The specials: boxes that a keeper uses once. */
#pragma once
#include "keeper/game/creatures/creature.h"
#include "keeper/game/things/thing.h"

/* A box on a slab of the keeper's own land: the one with that id, or for 0 the first. `object` narrows the search to
 * one kind; OBJECT_NONE finds any that needs no further choice. */
Thing *special_find(const World *world, Owner player, int slab, int id, ObjectKind object);
void special_use(World *world, Owner player, Thing *box);
void special_resurrect(World *world, Owner player, Thing *box, CreatureKind kind, int level);
void special_transfer(World *world, Owner player, Thing *box, Creature *creature);
