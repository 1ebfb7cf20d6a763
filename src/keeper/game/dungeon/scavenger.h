/* Scavenging: a worker calls to creatures of its own kind. */
#pragma once
#include "keeper/game/creatures/creature.h"

/* Whether any of its kind is left to call, on the map or in the pool. */
bool scavenger_has_quarry(const World *world, const Creature *worker);
/* A turn's work, in 256ths of a point. */
void scavenger_call(World *world, Creature *worker, int points);
