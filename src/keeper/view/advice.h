/* Tells the player why nothing is happening, where the level itself does not. */
#pragma once
#include "keeper/view/seat.h"

/* After each turn. */
void advice_give(Seat *seat);
