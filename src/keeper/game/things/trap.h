/* Traps: placed empty, armed with a crate, fired by enemies. */
#pragma once
#include "keeper/game/things/thing.h"

bool trap_can_place(const World *world, int slab, Owner player);
Thing *trap_add(World *world, TrapKind kind, Owner owner, int slab);
void trap_arm(World *world, Thing *trap);
bool trap_is_visible_to(const World *world, const Thing *trap, Owner player);
/* A boulder sets off that way; other traps ignore the angle. */
void trap_fire(World *world, Thing *trap, int angle);
void trap_turn(World *world, Thing *trap);
