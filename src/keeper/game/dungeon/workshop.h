/* The workshop, and a keeper's stock of traps and doors. */
#pragma once
#include "keeper/game/dungeon/player.h"

const WareRules *ware_rules(const World *world, Ware ware);
/* Its script name; NULL for 0. */
const char *ware_name(Ware ware);

/* What it would start on now, or 0. */
Ware workshop_choose(const World *world, Owner player);
/* How many can be placed. */
int workshop_stock(const World *world, Owner player, Ware ware);
/* In 256ths. */
void workshop_add_points(World *world, Owner player, int points);
void workshop_finish_current(World *world, Owner player);
void workshop_turn(World *world, Owner player);

bool workshop_can_place(const World *world, int slab, Ware ware, Owner player);
void workshop_place(World *world, int slab, Ware ware, Owner player);
