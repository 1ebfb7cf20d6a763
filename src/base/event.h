/* What a player does, as plain data. The window and input files both produce these; widgets and games consume them. */
#pragma once
#include "base/common.h"

/* A key with a printable ASCII label is that character in lower case: 'a', '1', '-'. Saves hold these numbers. */
typedef enum {
    KEY_NONE = 0,
    KEY_SPACE = ' ',
    KEY_UP = 128,
    KEY_DOWN,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_ENTER,
    KEY_ESCAPE,
    KEY_TAB,
    KEY_BACKSPACE,
    KEY_DELETE,
    KEY_INSERT,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_SHIFT,
    KEY_CTRL,
    KEY_ALT,
    KEY_KEYPAD_0,
    KEY_F1,
    KEY_F2,
    KEY_F3,
    KEY_F4,
    KEY_F5,
    KEY_F6,
    KEY_F7,
    KEY_F8,
    KEY_F9,
    KEY_F10,
    KEY_F11,
    KEY_F12,
    KEY_MOUSE_LEFT,
    KEY_MOUSE_RIGHT,
    KEY_MOUSE_MIDDLE,
    KEY_PAD_A,
    KEY_PAD_B,
    KEY_PAD_X,
    KEY_PAD_Y,
    KEY_PAD_L1,
    KEY_PAD_R1,
    KEY_PAD_L2,
    KEY_PAD_R2,
    KEY_PAD_BACK,
    KEY_PAD_START,
    KEY_PAD_UP,
    KEY_PAD_DOWN,
    KEY_PAD_LEFT,
    KEY_PAD_RIGHT,
    KEY_PAD_L3, /* a stick pressed in */
    KEY_PAD_R3,
    KEY_COUNT
} Key;

typedef enum {
    EVENT_PRESS,   /* key; x and y are where the pointer is */
    EVENT_RELEASE, /* likewise */
    EVENT_MOVE,    /* x, y, and dx, dy since the last move; at -1, -1 the pointer has left the window */
    EVENT_WHEEL,   /* amount: notches away from the player */
    EVENT_TEXT,    /* text: what was typed */
    EVENT_STICK,   /* amount: 0 left stick, 1 right; dx, dy: -100 to 100, y down */
    EVENT_COMMAND, /* text: a line of an input file with an engine's own verb, as "dig 3 4" */
    EVENT_DROP,    /* text: the path of a file dropped on the window */
} EventType;

enum { MODIFIER_SHIFT = 1, MODIFIER_CTRL = 2, MODIFIER_ALT = 4 };

typedef struct {
    EventType type;
    Key key;
    bool repeat;   /* a press made by holding the key down; widgets get these and games do not */
    bool from_pad; /* a key or move that a pad stood in for */
    unsigned modifiers;
    int x, y, dx, dy, amount;
    const char *text; /* valid only while the event is being handled */
} Event;

/* Names as input files and settings spell them: "a", "space", "page-up", "mouse-left", "pad-a". */
const char *key_name(Key key);
/* KEY_NONE when there is no such key. */
Key key_from_name(const char *name);
