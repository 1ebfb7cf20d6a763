/* The pointer, the keys and the queue in which input waits while a script runs. */
#pragma once
#include "base/event.h"
#include "dreamfactory/game/files.h"

enum { DF_QUEUE_SIZE = 32 };

/* Our saved games hold these numbers. */
typedef enum {
    DF_INPUT_CLICK,
    DF_INPUT_KEY,
    DF_INPUT_REPEAT,
    DF_INPUT_INTERRUPT, /* Esc or Ctrl+Q, which ends a movie or speech, and otherwise is a command */
    DF_INPUT_COMMAND,   /* a key with Ctrl, for the menu bar */
    DF_INPUT_KINDS
} DfInputKind;

typedef struct {
    DfInputKind kind;
    DfPoint point;
    char key[DF_NAME_SIZE]; /* as scripts spell it */
} DfInputEvent;

typedef struct {
    DfInputEvent queue[DF_QUEUE_SIZE];
    int count;
    DfPoint pointer, released_at;
    bool button, escape;
    unsigned modifiers;
    int held_key; /* the last pressed, while it is down */
    int held_ticks;
} DfInput;

/* Returns whether the game has any use for it. */
bool df_input_take(DfGame *game, const Event *event);
/* Once a tick: makes the repeats of a held key. */
void df_input_repeat(DfGame *game);
void df_input_flush(DfInput *input);
/* Removes the oldest event. False when there is none. */
bool df_input_next(DfInput *input, DfInputEvent *out);
/* Removes the oldest event of that kind and leaves the others. */
bool df_input_pick(DfInput *input, DfInputKind kind, DfInputEvent *out);
