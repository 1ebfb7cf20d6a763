/* Between a running game and the original's .ti file, which holds the tables but no running script. */
#pragma once
#include "dreamfactory/formats/saved.h"
#include "dreamfactory/game/files.h"

/* Appends a .ti file. */
void df_original_write(DfGame *game, const char *title, Buffer *out);
/* Opens the files that a save needs and makes it refer to the game's own slots. It changes nothing else in the game. */
bool df_original_prepare(DfGame *game, DfSaved *saved, Fault *fault);
/* Replaces the game's state with a prepared save's, sending no message. Takes its tables. */
void df_original_restore(DfGame *game, DfSaved *saved);
/* Starts a new game from a .ti file instead of from `boot`. */
bool df_original_start(DfGame *game, Source *source, Fault *fault);
