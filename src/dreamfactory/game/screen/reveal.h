/* The ways in which a new picture replaces the one shown, for visualeffect and for movie frames. */
#pragma once
#include "dreamfactory/game/screen/screen.h"

typedef enum {
    DF_REVEAL_CUT,
    DF_REVEAL_NOTHING,
    DF_REVEAL_WIPE,  /* an edge travels */
    DF_REVEAL_SLIDE, /* the new picture moves in over the old */
    DF_REVEAL_PUSH,  /* and pushes the old one out */
    DF_REVEAL_OPEN,  /* from the middle, along the axes that are not 0 */
    DF_REVEAL_CLOSE, /* towards it */
    DF_REVEAL_BLINDS,
    DF_REVEAL_SCATTER, /* cells in no order: cut along the axes that are not 0 */
} DfRevealStyle;

typedef struct {
    DfRevealStyle style;
    int dx, dy; /* the direction of travel; for cells, their size */
} DfReveal;

/* Takes step 1, 2 and so on up to `steps`, which shows all of `rect`. */
void df_reveal(DfScreen *screen, DfRect rect, DfReveal reveal, int step, int steps);
