/* Plays a game from its start to its end. */
#pragma once
#include "app/play/session.h"

/* In the desktop's window, or headless if that is NULL. */
bool player_run(const FoundGame *game, const Arguments *arguments, Desktop *desktop, Fault *fault);
