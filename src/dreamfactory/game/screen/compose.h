/* Putting the picture together: the flat, the room, and then actors and props from back to front. */
#pragma once
#include "dreamfactory/game/screen/screen.h"

/* With `show`, redraws what has changed. Without, leaves the whole picture in `next`. */
void df_compose(DfGame *game, bool show);
/* The flat and, if wanted, the room, without sprites. */
void df_compose_backdrop(DfGame *game, DfRect clip, bool with_room);
/* The room's palette if it is wanted and open, else the stage's, else NULL. */
const Palette *df_backdrop_palette(const DfGame *game, bool with_room);
/* Into `next` at its own size. The sprite may be absent. */
void df_draw_sprite(DfGame *game, int file, int container, DfPoint position, DfRect clip);

/* Whether an opaque pixel of it lies there; with `masked`, one that the room does not hide. */
bool df_placed_covers(DfGame *game, const DfPlaced *placed, DfPoint point, bool masked);

typedef struct {
    DfPlaced placed;
    DfMemberKind kind;
    const DfMember *member;
} DfInSight;

typedef ARRAY(DfInSight) DfSights;

/* All that would be drawn now, in drawing order. The caller frees the array. */
DfSights df_members_in_sight(DfGame *game);
