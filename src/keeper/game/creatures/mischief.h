/* What angry creatures and raiding heroes do to a dungeon. Those that return a bool begin the activity if it can be
 * done, and say whether they did. */
#pragma once
#include "keeper/game/creatures/creature.h"

/* An angry creature prays or sulks. */
bool mischief_brood(World *world, Creature *creature);
bool mischief_leave(World *world, Creature *creature);
bool mischief_murder(World *world, Creature *creature);
bool mischief_wreck(World *world, Creature *creature, Owner victim);
bool mischief_steal_gold(World *world, Creature *thief, Owner victim);
bool mischief_steal_book(World *world, Creature *thief, Owner victim);
/* To the nearest hero gate, keeping any cargo. */
bool mischief_escape(World *world, Creature *thief);

void mischief_sulk_turn(World *world, Creature *creature);
void mischief_leave_turn(World *world, Creature *creature);
void mischief_stalk_turn(World *world, Creature *creature);
void mischief_defect_turn(World *world, Creature *creature);
void mischief_vandal_turn(World *world, Creature *vandal);
void mischief_vandal_swing(World *world, Creature *vandal);
void mischief_steal_gold_turn(World *world, Creature *thief);
void mischief_steal_book_turn(World *world, Creature *thief);
void mischief_escape_turn(World *world, Creature *thief);
