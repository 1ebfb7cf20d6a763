/* The keyboard in a level. The classic set is the original's. The modern one takes W, A, S, D, Q and E for the camera,
 * and is otherwise the same. */
#pragma once
#include "keeper/view/seat.h"

/* For the Engine. */
extern const Control keeper_controls[];

/* What the held keys ask for, each from -1 to 1. */
typedef struct {
    float right, ahead, turn, zoom;
} Lean;

Lean keys_lean(const Seat *seat);
void keys_press(Seat *seat, const Event *event);
/* By held keys and the pointer at the window's edge. Returns whether anything steers it. */
bool keys_steer_camera(Seat *seat, float seconds);
/* A move with the middle button down. */
void keys_drag_camera(Seat *seat, const Event *event);
