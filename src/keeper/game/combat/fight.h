/* Noticing enemies, choosing among them, fighting and fleeing; and assaults on doors and hearts. */
#pragma once
#include "keeper/game/creatures/creature.h"
#include "keeper/game/things/thing.h"

enum { ATTACKERS_A_TARGET = 4 }; /* in melee, and as many again at range */

/* Starts a fight, a flight or an assault if there is cause in sight. */
void fight_look_round(World *world, Creature *creature);
/* With one of its own side, it is a brawl. */
void fight_begin(World *world, Creature *creature, Creature *enemy);
/* It has been attacked. */
void fight_provoke(World *world, Creature *victim, Creature *attacker);
/* It attacks a friend until it has hurt him once, which is no cause for a fight. */
void fight_rebuke(World *world, Creature *creature, const Creature *offender);
/* The best enemy that it perceives and can get at, or NULL. */
Creature *fight_find_enemy(World *world, const Creature *creature);
/* Enters a loaded creature in its target's count of attackers. */
void fight_restore(World *world, const Creature *creature);

void fight_assault(World *world, Creature *creature, Thing *target);
bool fight_can_get_at(const World *world, const Creature *creature, const Thing *target);
/* Each begins an assault if there is such a target at hand, and says whether it did. */
bool fight_find_door(World *world, Creature *creature);
bool fight_find_heart(World *world, Creature *creature);

void fight_turn(World *world, Creature *creature);
void fight_end(World *world, Creature *creature);
void fight_rebuke_turn(World *world, Creature *creature);
void fight_flee_turn(World *world, Creature *creature);
void fight_assault_turn(World *world, Creature *creature);
