/* Moving the view by held keys, the pointer at the window's edge and the middle button. */
#pragma once
#include "keeper/view/seat.h"

/* What the held keys ask for, each from -1 to 1. */
typedef struct {
    float right, ahead, turn, zoom;
} Lean;

Lean camera_keys_lean(const Seat *seat);
/* Returns whether anything steers it. */
bool camera_keys_steer(Seat *seat, float seconds);
/* The front view turns a quarter for each press, however brief. */
void camera_keys_press(Seat *seat, Key key);
/* A move with the middle button down. */
void camera_keys_drag(Seat *seat, const Event *event);
