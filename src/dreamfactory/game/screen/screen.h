/* The 8-bit screen. Pictures are put together in `next`, and only what changed is copied to `shown`: scripts rely on a
 * movie's last frame or a line of text staying until something redraws it. Everything is clipped to the screen. */
#pragma once
#include "dreamfactory/formats/frame.h"
#include "dreamfactory/formats/palette.h"
#include "dreamfactory/game/files.h"

/* A sprite as it lies on the screen. */
typedef struct {
    int file, sprite;
    DfRect rect;
    int level;    /* it is drawn where the room's depth is at least this; 0 outside the room */
    int distance; /* the greater is drawn first */
    bool in_room; /* and so clipped to it */
} DfPlaced;

typedef ARRAY(DfPlaced) DfPlacedList;

typedef struct {
    int width, height;
    uint8_t *shown, *next;
    /* Text lies over `shown` as a palette index and its opacity, so that its edges can be smooth in any palette. */
    uint8_t *ink, *opacity;
    Palette palette;
    Palette fading; /* what a fade starts from or leads to */

    bool all_stale, room_stale; /* what the next pass must redraw besides sprites */
    DfPlacedList sprites;       /* of the last pass */
    bool changed;               /* for the view, which clears it */
} DfScreen;

void df_screen_resize(DfScreen *screen, int width, int height);
void df_screen_free(DfScreen *screen);
DfRect df_screen_rect(const DfScreen *screen);
void df_screen_set_palette(DfScreen *screen, const Palette *palette);
/* Installs a palette dimmed towards black by part / whole. */
void df_screen_dim(DfScreen *screen, const Palette *palette, int64_t part, int64_t whole);
/* The original's is in its program; ours is a colour cube. Returns `out`. */
const Palette *df_system_palette(Palette *out);

/* These change `shown`. */
void df_screen_fill(DfScreen *screen, DfRect rect, uint8_t colour);
void df_screen_show(DfScreen *screen, DfRect rect);
/* Fills `rect` with the part of `next` that lies `offset` away from it. */
void df_screen_show_from(DfScreen *screen, DfRect rect, DfPoint offset);
/* Moves what is shown within a rectangle. */
void df_screen_scroll(DfScreen *screen, DfRect rect, DfPoint by);

/* These change `next`. */
void df_next_fill(DfScreen *screen, DfRect rect, uint8_t colour);
void df_next_picture(DfScreen *screen, const DfFrameBuffer *picture, DfPoint corner, DfRect clip);

/* A damaged picture is logged and left as far as it got. */
void df_decode_picture(DfGame *game, DfFrameBuffer *buffer, int file, int container);
