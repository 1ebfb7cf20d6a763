/* Jobs. Those in rooms are rows of one table; the others lead to roam.h. */
#pragma once
#include "keeper/game/creatures/creature.h"
#include "keeper/game/dungeon/room.h"

/* Each begins the activity if the job can be done, and says whether it did. */
bool work_take(World *world, Creature *creature, Job job);
/* One of a set of Job flags, at random. */
bool work_take_any(World *world, Creature *creature, int jobs);
/* The keeper has dropped it in a room: it remembers that room's job, unless it refuses it. */
bool work_assign(World *world, Creature *creature, Room *room);
void work_turn(World *world, Creature *creature);
