/* Doors. A door is a slab of a door's kind with a thing on it; terrain_set makes and removes both. */
#pragma once
#include "keeper/game/things/thing.h"

/* 0 with walls east and west, 1 with walls north and south, -1 where no door fits. */
int door_direction(const Map *map, int slab);
bool door_can_place(const World *world, int slab, Owner player);
/* Gives a slab of a door's kind its thing, if it has none. */
Thing *door_fit(World *world, int slab);
void door_lock(World *world, Thing *door, bool locked);
void door_damage(World *world, Thing *door, int damage, bool is_magic);
/* A slab has been dug out: doors that hung from it fall. */
void doors_lose_support(World *world, int slab);
/* Someone for whom it opens is about to pass. */
void door_hold_open(World *world, Thing *door);
void door_turn(World *world, Thing *door);
