/* Possession: the keeper drives one creature or chicken through Player.possession, while the world runs on. */
#pragma once
#include "keeper/game/creatures/creature.h"
#include "keeper/game/things/thing.h"

void possession_begin(World *world, Owner player, Target body);
void possession_end(World *world, Owner player);
void possession_steer(World *world, Owner player, int forward, int sideways, int angle);

void possession_turn(World *world, Creature *creature);
void possession_swing(World *world, Creature *digger);
void possession_leave(World *world, Creature *creature);
/* Says whether somebody is driving it. */
bool possession_drive_chicken(World *world, Thing *chicken);
