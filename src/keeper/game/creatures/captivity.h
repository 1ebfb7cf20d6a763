/* The unconscious, and those in a prison, a torture chamber or a temple's pool. */
#pragma once
#include "keeper/game/creatures/creature.h"
#include "keeper/game/dungeon/room.h"

void captivity_knock_out(World *world, Creature *creature);
/* Confines it in the prison or torture chamber in which it stands. */
void captivity_begin(World *world, Creature *creature, Room *room);
/* Lets one who has died in confinement rise as a skeleton or a ghost. Says whether it did. */
bool captivity_raise_dead(World *world, Creature *creature);

void captivity_dragged_turn(World *world, Creature *creature);
void captivity_jail_turn(World *world, Creature *prisoner);
void captivity_torture_turn(World *world, Creature *victim);
void captivity_sacrifice_turn(World *world, Creature *victim);
