/* Makes a game pad a mouse and a keyboard, for screens that know nothing of pads. Its pointer is our own, as not every
 * system lets a program move the real one. */
#pragma once
#include "app/desktop/pad_keyboard.h"
#include "base/array.h"
#include "engine/engine.h"

typedef enum {
    PAD_IN_MENU, /* A clicks, B is Escape, the right stick scrolls */
    PAD_IN_GAME, /* A and B are the mouse's buttons, the right stick is the arrow keys */
    PAD_AS_IT_IS,
} PadMode;

/* What the screen in front wants of the pad. */
typedef struct {
    PadMode mode;
    const Control *controls; /* a game's own uses of buttons, which come first; may be NULL */
    bool wants_text;         /* X brings up the keyboard */
    bool looks;              /* the stick turns a view, and the pointer stays where it is */
} PadUse;

typedef struct {
    PadUse use;
    bool is_in_hand;  /* it was used more lately than the mouse and the keys */
    bool has_changed; /* in a way that shows, but makes no event */
    bool has_pointer;
    int x, y;
    PadKeyboard keyboard;

    ARRAY(Event) pending;
    Key pressed_as[KEY_COUNT]; /* by button, so that a release matches its press whatever has changed since */
    Key repeating;
    int sticks[2][2];
    float unmoved[2], unscrolled; /* parts of a pixel and of a notch */
    double now, repeats_at;
} Pad;

/* Whether the event was the pad's, and has been replaced by what pad_next_event gives. */
bool pad_take_event(Pad *pad, const Event *event);
bool pad_next_event(Pad *pad, Event *out);
void pad_place_pointer(Pad *pad, int x, int y);
/* Does what held sticks and buttons have done since the last call, in a window of that size. */
void pad_pass_time(Pad *pad, double now, int width, int height);
/* Whether pad_pass_time has work to do. */
bool pad_is_busy(const Pad *pad);
/* The button that stands for that key in a game, as it is printed on pads; or "". */
const char *pad_button_label(const Control *controls, Key key);
