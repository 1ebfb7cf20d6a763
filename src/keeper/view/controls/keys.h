/* The keyboard in a level. The classic set is the original's. The modern one takes W, A, S, D, Q and E for the camera,
 * and is otherwise the same. */
#pragma once
#include "keeper/view/seat.h"

/* For the Engine. */
extern const Control keeper_controls[];

void keys_press(Seat *seat, const Event *event);
