/* The cursor's picture: from the player's copy of the original program where there is one, else our own drawing. A
 * DfCursors starts zeroed. */
#pragma once
#include "dreamfactory/formats/cursor.h"
#include "dreamfactory/game/game.h"

typedef struct {
    Node *program;
    bool sought_program;
    char name[DF_LONG_NAME_SIZE]; /* of `cursor` */
    DfCursor cursor;
} DfCursors;

/* The resource that the game wants shown: "" for the system's arrow, and NULL for none. */
const char *df_cursor_wanted(const DfGame *game);
/* Valid until the next call. */
const DfCursor *df_cursors_get(DfCursors *cursors, const DfInstall *install, const char *name);
void df_cursors_free(DfCursors *cursors);
