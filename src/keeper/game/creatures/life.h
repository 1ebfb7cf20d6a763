/* A creature's turn: what time does to it, what it notices, and a step of its activity. */
#pragma once
#include "keeper/game/creatures/creature.h"

void creatures_turn(World *world);
/* Finds an idle creature something to do. */
void life_choose(World *world, Creature *creature);
void life_arrive_turn(World *world, Creature *creature);
