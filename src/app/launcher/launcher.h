/* The first screen when no game is at hand: the demos and the player's games as cards. */
#pragma once
#include "app/command.h"
#include "app/desktop/desktop.h"

/* Runs until the window is closed. Games are started with these options. */
void launcher_run(Desktop *desktop, const Arguments *arguments);
