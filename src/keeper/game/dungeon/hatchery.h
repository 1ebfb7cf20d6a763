/* Eggs and chickens. */
#pragma once
#include "keeper/game/dungeon/room.h"

/* Lays the eggs that are due. */
void hatcheries_turn(World *world);
void hatchery_egg_turn(World *world, Thing *egg);
void hatchery_chicken_turn(World *world, Thing *chicken);
void hatchery_kill_chicken(World *world, Thing *chicken);
/* The nearest in a room that nobody has come for, or NULL. */
Thing *hatchery_find_chicken(const World *world, const Room *room, Point from);
