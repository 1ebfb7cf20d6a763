/* Possession: the keeper drives one creature or chicken through Player.possession, while the world runs on. */
#pragma once
#include "keeper/game/creatures/creature.h"
#include "keeper/game/things/thing.h"

void possession_begin(World *world, Owner player, Target body);
void possession_end(World *world, Owner player);
void possession_steer(World *world, Owner player, int forward, int sideways, int angle);

void possession_turn(World *world, Creature *creature);
void possession_swing(World *world, Creature *digger);
void possession_leave(World *world, Creature *creature);
/* A turn of that keeper's chicken, if he is in one. The possession ends when it has gone. */
void possession_drive_chicken(World *world, Owner player);

static inline bool possession_holds(const Player *players, Ref body) {
    for (Owner keeper = 0; owner_is_keeper(keeper); keeper++)
        if (players[keeper].possession.body.ref.id == body.id)
            return true;
    return false;
}
