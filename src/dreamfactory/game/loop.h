/* The main loop, the passes in which the world moves, and shutting down. */
#pragma once
#include "dreamfactory/game/script/machine.h"

void df_run_main_loop(DfGame *game, DfTask *task);
/* With `mark` set it leaves the whole picture composed and shows nothing. */
void df_run_pass(DfGame *game, DfTask *task);
/* Closes everything that is open, with its messages. */
void df_run_shut_down(DfGame *game, DfTask *task);

/* For a game that starts from a .ti file, whose globals are set already. */
void df_skip_boot(DfGame *game);
/* Whether the player is free to act: no movie, conversation, dialog or move is under way. */
bool df_is_at_rest(const DfGame *game);
