/* Actors turning and walking. The engine never changes a pose: a cast's `endturn` and `endwalk` handlers do. */
#pragma once
#include "dreamfactory/game/script/machine.h"

/* One pass of a walk. Returns whether it sent a message. */
bool df_walk_step(DfGame *game, int slot);
/* Starts the walks that were waiting for the set that has just opened. */
void df_walks_begin_deferred(DfGame *game);
