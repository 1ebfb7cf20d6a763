/* The hand of evil: picking up, dropping and slapping. */
#pragma once
#include "keeper/game/combat/shot.h"

/* What a keeper would pick up on a slab: that id if it is not 0, else a creature, a captive, a chicken or loose gold.
 * No ref if there is nothing. */
Target hand_find(const World *world, Owner player, int slab, int id);
bool hand_has_room(const World *world, Owner player);
void hand_grab(World *world, Owner player, Target target);
/* A heap, or else loose gold. */
bool hand_can_grab_gold(const World *world, Owner player, int slab);
void hand_grab_gold(World *world, Owner player, int slab);

bool hand_can_drop(const World *world, Owner player, int slab);
/* `id` names a creature to feed or pay, or is 0 for whoever is at that point; unless `is_aimed`, on its slab. */
void hand_drop(World *world, Owner player, Point at, bool is_aimed, int id);
void hand_put_back(World *world, Owner player);
/* Something that is held has gone. */
void hand_forget(World *world, Target target);

bool hand_can_slap(const World *world, Owner player, int slab, int id);
/* `angle` is where a boulder is sent. */
void hand_slap(World *world, Owner player, int slab, int id, int angle);

/* A creature that was dropped meets the floor, and learns what the keeper meant. */
void hand_land(World *world, Creature *creature);
void hand_held_turn(World *world, Creature *creature);
void hand_held_end(World *world, Creature *creature);
