/* Starting in a room of the player's choice. Only the boot script knows what a game needs, so it runs first. */
#pragma once
#include "dreamfactory/game/game.h"

/* `where` is SET, SET/SCENE or SET/SCENE/VIEW. The set may be left out if it is the one that the game starts in. */
bool df_jump_to(DfGame *game, const char *where, Fault *fault);
