/* The portal and the pool of creatures that all keepers share. */
#pragma once
#include "keeper/game/dungeon/room.h"

/* Whether the script allows the kind, the pool has one and the dungeon meets its demands. */
bool portal_attracts(const World *world, Owner player, CreatureKind kind);
/* How many of a kind the portal could still deliver. */
int portal_available(const World *world, Owner player, CreatureKind kind);
/* A negative count takes creatures out. */
void portal_add_to_pool(World *world, CreatureKind kind, int count);
void portal_turn(World *world, Owner player);
