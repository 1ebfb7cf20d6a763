/* The four counters of anger. */
#pragma once
#include "keeper/game/creatures/creature.h"

/* A negative amount soothes. Those who have no needs feel nothing. */
void anger_add(World *world, Creature *creature, Anger cause, int amount);
/* Makes it angry at once. */
void anger_provoke(World *world, Creature *creature);
