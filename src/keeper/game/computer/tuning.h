/* What a level script can change in a computer keeper that COMPUTER_PLAYER has set up. Any numbers may be passed. */
#pragma once
#include "keeper/formats/script/words.h"
#include "keeper/game/hooks.h"

enum { PROCESS_VALUES = 4, ROUTINE_VALUES = 3 };

typedef struct {
    bool is_awake;
    int click_gap; /* turns between orders */
    int rooms_at_once;
    int first_turn;
} ComputerPace;

void computers_set_pace(World *world, Owner player, ComputerPace pace);
void computers_set_process(World *world, Owner player, ComputerProcess process, int priority,
                           const int values[PROCESS_VALUES]);
/* It next runs `gap` turns after `last_turn`. */
void computers_set_routine(World *world, Owner player, ComputerRoutine routine, int gap,
                           const int values[ROUTINE_VALUES], int last_turn);
/* For an attack on its dungeon, the value is the percentage of its creatures that it sends; for an enemy door, the
 * least creatures that it must have; 0 switches any off. It is first heeded `gap` turns after `last_turn`. */
void computers_set_reaction(World *world, Owner player, ComputerReaction reaction, int value, int gap, int last_turn);
void computers_order_tunnel(World *world, Owner player, Point from, Point to);
