/* Which cursor the game asks for. Each is named as a resource of the original program; the view finds its picture. */
#pragma once

typedef struct DfGame DfGame;

#define DF_BUSY_CURSOR "CURS2002"
#define DF_HOVER_CURSOR "CURS131"

/* As on the Macintosh, this also shows a cursor that was hidden. */
void df_show_arrow(DfGame *game);
void df_show_busy_cursor(DfGame *game);
