/* The map maker's keys, under --dev. */
#pragma once
#include "keeper/view/seat.h"

/* One line for each, for the screen. Ends with NULL. */
extern const char *const dev_keys_help[];

void dev_keys_press(Seat *seat, const Event *event);
