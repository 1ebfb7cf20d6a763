/* Finds the slab and the creature or thing that the pointer is on. */
#pragma once
#include "keeper/view/seat.h"

/* Whether an order covers a rectangle that is dragged out. */
static inline bool verb_is_dragged(OrderVerb verb) {
    return verb == ORDER_DIG || verb == ORDER_UNDIG || verb == ORDER_BUILD || verb == ORDER_SELL;
}

/* Sets the seat's `aim`. */
void aim_update(Seat *seat);
