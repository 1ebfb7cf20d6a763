/* A level that computer keepers have played for a while, kept at a given number of creatures. The dead are replaced,
 * heroes drop into the dungeons, and hearts and purses are kept full, so that the work and the fighting never end. */
#pragma once
#include "keeper/game/world.h"

typedef struct {
    World *world;
    int size;
    Random random;
} Crowd;

Crowd crowd_open(int size);
void crowd_top_up(Crowd *crowd);
/* Says on standard error what the creatures are doing. */
void crowd_describe(const Crowd *crowd);
