/* Gold. A keeper's money is the purse plus the heaps on treasure slabs; loose and carried gold do not count. Gold
 * enters the game through gold_mint and leaves through gold_burn, so that a checker can account for every coin. */
#pragma once
#include "keeper/game/dungeon/room.h"

enum { GOLD_LIMIT = 500000000 }; /* of one purse, heap or load */

void gold_mint(World *world, int amount);
void gold_burn(World *world, int amount);

int gold_money(const World *world, Owner player);
/* New gold for the purse. A negative amount takes what there is. */
void gold_grant(World *world, Owner player, int amount);
/* The whole sum or nothing: from the purse, then from the heaps. */
bool gold_spend(World *world, Owner player, int amount);

/* What one slab of a treasure room holds. */
int gold_heap_limit(const World *world, const Room *room);
/* Each returns how much it moved. Banking fills that slab first, then the rest of its room. */
int gold_bank(World *world, int slab, int amount);
int gold_take_from_heap(World *world, int slab, int amount);
/* Whether or not it fits. */
void gold_add_to_heap(World *world, int slab, int amount);
/* Leaves gold on an open slab: banked if it can be, else as loose piles. */
void gold_drop(World *world, Point at, int amount);
/* A slab with space in the nearest treasure room that a walker can reach, or NO_SLAB. */
int gold_find_space(const World *world, Owner player, Gait gait, Point from);
/* The loose gold on a slab. */
int gold_loose_on(const World *world, int slab);
