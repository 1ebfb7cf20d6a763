/* Hearts, winning and losing. Outside a skirmish only the script wins a level. */
#pragma once
#include "keeper/game/things/thing.h"

/* NULL for a player who has none. */
Thing *heart_of(const World *world, Owner player);
/* At 0 or less the heart falls. */
void heart_set_health(World *world, Owner player, int health);
/* `attacker` may be OWNER_NEUTRAL. */
void heart_damage(World *world, Thing *heart, int damage, Owner attacker);
void heart_turn(World *world, Thing *heart);

/* Each does nothing for a player whose game is already decided. */
void victory_win(World *world, Owner player);
void victory_lose(World *world, Owner player);
/* Whether every other player, heroes included, is heartless or a mutual ally. */
bool victory_stands_alone(const World *world, Owner player);
/* Ruins fallen dungeons, and decides a skirmish. */
void victory_turn(World *world);
