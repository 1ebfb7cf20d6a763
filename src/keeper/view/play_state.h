/* What the files behind play.h share. */
#pragma once
#include "keeper/view/seat.h"

struct LevelPlay {
    Seat seat;
    LevelChoice choice;
    char name[sizeof((LevelInfo *)0)->name];
    int texture_set;
    uint64_t level_hash; /* tells whether the files at hand are those that a save was made from */
};
