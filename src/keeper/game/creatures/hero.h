/* Heroes' objectives, parties and tunnellers. The script spawns the creatures and then gives them these. */
#pragma once
#include "keeper/game/creatures/creature.h"

/* It idles for `countdown` turns first. */
void hero_set_objective(World *world, Creature *hero, Objective objective, int countdown);
/* `point` serves HEADING_POINT, and `victim` HEADING_DUNGEON and HEADING_HEART. */
void hero_set_tunnel(Creature *tunneller, Heading heading, Point point, Owner victim);

void hero_choose(World *world, Creature *hero);
void hero_tunnel_turn(World *world, Creature *tunneller);
void hero_tunnel_swing(World *world, Creature *tunneller);

/* Makes a party of creatures of one owner. A tunneller with a heading leads, else the best of them. */
void party_form(World *world, Creature *const *members, size_t count);
/* If it led, the best of the rest takes over. */
void party_leave(World *world, Creature *member);
void party_choose_leader(World *world, int party);
/* Whether it has a leader to follow just now. */
bool party_has_leader(const World *world, const Creature *member);
void party_follow_turn(World *world, Creature *member);
