/* Activities that are little more than a walk or a wait. Those that return a bool begin the activity if it can be done,
 * and say whether they did. */
#pragma once
#include "keeper/game/creatures/creature.h"
#include "keeper/game/dungeon/room.h"

/* An activity that ends by itself after so many turns. */
void roam_pause(World *world, Creature *creature, Activity activity, int turns);
/* A few steps and a pause, which needs no route. */
void roam_wander(World *world, Creature *creature);
/* To some room of its own dungeon. */
bool roam_stroll(World *world, Creature *creature);
/* Sets out for a spot nearby in the room that it is in. */
void roam_pace_room(World *world, Creature *creature);
bool roam_explore(World *world, Creature *creature);
bool roam_seek(World *world, Creature *creature);
bool roam_join_battle(World *world, Creature *creature);
bool roam_freeze_prisoners(World *world, Creature *creature);
/* One at random, of those owners, that is at large and can be reached; NULL if a few tries find none. */
Creature *roam_pick_creature(World *world, const Creature *seeker, unsigned owners, Gait gait, bool spares_imps);
/* Likewise a room; ROOM_NONE stands for any kind. */
const Room *roam_pick_room(World *world, const Creature *seeker, Owner owner, RoomKind kind, Gait gait);

/* Call to Arms and alarms. */
void roam_hear_call(World *world, Creature *creature);
bool roam_is_summoned(const World *world, const Creature *creature);
bool roam_rally(World *world, Creature *creature);

void roam_pause_turn(World *world, Creature *creature);
void roam_wander_turn(World *world, Creature *creature);
void roam_visit_turn(World *world, Creature *creature);
void roam_freeze_turn(World *world, Creature *creature);
void roam_rally_turn(World *world, Creature *creature);
