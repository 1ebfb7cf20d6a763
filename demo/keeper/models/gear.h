/* Things that are carried, upright with the grip at the origin and the edge forward. Walls and icons show them too. */
#pragma once
#include "keeper/models/part.h"

extern const Part ember_sword[], ember_dagger[], ember_sabre[], ember_axe[], ember_pick[], ember_hammer[];
extern const Part ember_club[], ember_staff[], ember_wand[], ember_scythe[], ember_bow[], ember_whip[];
extern const Part ember_shield[], ember_buckler[];
/* Of radius 20, like a head. */
extern const Part ember_skull[];
