/* Sends the camera to something of the player's. Asking again goes on to the next of its kind. */
#pragma once
#include "keeper/view/seat.h"

enum { ANY_OCCUPATION = -1 };

typedef struct {
    CreatureKind kind; /* CREATURE_NONE for any */
    int occupation;
    bool is_angry;
} CreatureFilter;

/* Own creatures that are not in the hand, nor an enemy's captives. */
bool tour_matches(const Seat *seat, const Creature *creature, CreatureFilter filter);

void tour_creatures(Seat *seat, CreatureFilter filter);
void tour_rooms(Seat *seat, RoomKind kind);
void tour_wares(Seat *seat, Ware ware);
