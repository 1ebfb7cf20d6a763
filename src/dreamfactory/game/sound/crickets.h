/* Crickets: sounds with a place in a set, whose volume and pan follow the player. */
#pragma once
#include "dreamfactory/game/files.h"

/* One pass of them all. */
void df_crickets_step(DfGame *game);
