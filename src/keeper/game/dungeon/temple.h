/* Sacrifices in a temple's pool. */
#pragma once
#include "keeper/game/creatures/creature.h"

/* The victim is gone; a recipe that it completes pays at once. */
void temple_sacrifice(World *world, Creature *victim, Owner keeper);
