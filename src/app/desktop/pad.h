/* Makes a game pad a mouse and a few keys, for screens that know nothing of pads. */
#pragma once
#include "base/array.h"
#include "engine/engine.h"
#include "media/window.h"

typedef enum {
    PAD_IN_MENU, /* A clicks, B is Escape, the right stick scrolls */
    PAD_IN_GAME, /* A and B are the mouse's buttons, the right stick is the arrow keys */
    PAD_AS_IT_IS,
} PadMode;

typedef struct {
    PadMode mode;
    const Control *controls; /* a game's own uses of buttons, which come first; may be NULL */

    ARRAY(Event) pending;
    float x, y; /* the pointer */
    int sticks[2][2];
    float scrolled;
    double moved_at;
} Pad;

/* Whether the event was the pad's, and has been replaced by what pad_next_event gives. */
bool pad_take_event(Pad *pad, const Event *event);
bool pad_next_event(Pad *pad, Event *out);
/* Carries the pointer as far as the left stick has pushed it since the last call. */
void pad_move_pointer(Pad *pad, Window *window, double now);
bool pad_is_moving(const Pad *pad);
