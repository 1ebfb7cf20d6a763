/* Research, and the books in which a keeper's powers are kept. */
#pragma once
#include "keeper/game/dungeon/player.h"
#include "keeper/game/things/thing.h"

/* The first item that the script allows and the keeper lacks, or NULL. */
const ResearchItem *research_current(const World *world, Owner player);
/* Changes an item's cost, or appends it. */
void research_set_cost(World *world, Owner player, ResearchSort sort, int kind, int points);
/* In 256ths. */
void research_add_points(World *world, Owner player, int points);
void research_finish_current(World *world, Owner player);
void research_turn(World *world, Owner player);

/* A book comes to rest in that keeper's library, or leaves its owner. */
void research_shelve_book(World *world, Thing *book, Owner player);
void research_lose_book(World *world, Thing *book);
