/* Driving a possessed creature. The view turns with every move of the mouse, and the rules hear of it once a tick. */
#pragma once
#include "keeper/view/seat.h"

/* In pixels. */
void steering_look(Seat *seat, int dx, int dy);
void steering_turn(Seat *seat, float radians);
/* Returns whether the key or button is one of possession's. */
bool steering_press(Seat *seat, Key key);
/* Of the left button. */
void steering_release(Seat *seat);
/* Chooses the next or the previous ability. */
void steering_cycle(Seat *seat, int step);

/* Before a turn: orders whatever has changed. */
void steering_send(Seat *seat);
/* After it: enters and leaves the body, and turns with it when something else has steered it. */
void steering_follow(Seat *seat);
