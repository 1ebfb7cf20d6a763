/* What a keeper's creature wants, in order of urgency, and how it gets bed, food and pay. */
#pragma once
#include "keeper/game/creatures/creature.h"
#include "keeper/game/dungeon/room.h"

/* For one that is idle. */
void needs_choose(World *world, Creature *creature);
/* Every so many turns: unmet needs anger it, and may call it from what it is doing. */
void needs_review(World *world, Creature *creature, int turns);

/* Each begins the activity if it can be done, and says whether it did. */
bool needs_make_bed(World *world, Creature *creature);
bool needs_make_bed_in(World *world, Creature *creature, Room *lair);
bool needs_sleep(World *world, Creature *creature);
bool needs_eat(World *world, Creature *creature);
bool needs_collect_pay(World *world, Creature *creature);

void needs_give_up_bed(World *world, Creature *creature);
/* A chicken's worth of food. */
void needs_feed(World *world, Creature *creature);
/* Gold from the hand, which is used up. */
void needs_take_gift(World *world, Creature *creature, int gold);

void needs_make_bed_turn(World *world, Creature *creature);
void needs_sleep_turn(World *world, Creature *creature);
void needs_eat_turn(World *world, Creature *creature);
void needs_swallow(World *world, Creature *creature);
void needs_collect_pay_turn(World *world, Creature *creature);
