/* What an imp does about the task that it has reserved, and between tasks. */
#pragma once
#include "keeper/game/creatures/creature.h"

void imp_choose(World *world, Creature *imp);
/* It has been dropped from the hand. */
void imp_choose_at_hand(World *world, Creature *imp);
/* One swing at a slab, with the gold that it yields. */
void imp_dig(World *world, Creature *digger, int slab);
/* Puts what it carries into the treasure room that it stands in. */
void imp_unload(World *world, Creature *imp);

void imp_task_turn(World *world, Creature *imp);
void imp_swing(World *world, Creature *imp);
void imp_haul_turn(World *world, Creature *imp);
void imp_bank_turn(World *world, Creature *imp);
void imp_smoke_turn(World *world, Creature *imp);
