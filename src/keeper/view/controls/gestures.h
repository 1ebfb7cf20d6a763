/* What the pointer does in the dungeon. One function works out what a button would order just now, and both the
 * pointer's picture and the click go by it. */
#pragma once
#include "keeper/view/controls/aim.h"

typedef struct {
    bool exists;
    bool is_allowed;
    Order order;
} Plan;

/* For the left button: what a press would begin, or what the release of one under way would do. */
Plan gesture_plan(const Seat *seat);
/* What a plan to build or cast would cost; 0 for any other. */
int gesture_price(const Seat *seat, const Order *order);
/* The slabs that an order covers. */
SlabBox gesture_box(const Order *order);

void gesture_press(Seat *seat, Key button);
void gesture_release(Seat *seat);
/* Picks it up from wherever it is. */
void gesture_grab(Seat *seat, const Creature *creature);
