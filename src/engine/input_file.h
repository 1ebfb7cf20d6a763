/* Input files: one event a line, `TICK VERB ARGUMENTS`, with # comments. Reading one gives events in order of tick;
 * writing an event gives a line that reads back as the same. */
#pragma once
#include "base/arena.h"
#include "base/array.h"
#include "base/buffer.h"
#include "base/event.h"
#include "base/fault.h"

typedef struct {
    int64_t tick;
    size_t order;           /* among those of its tick */
    Event event;            /* x and y are set only in a move, and modifiers never */
    const char *screenshot; /* a path to write the picture to, in place of an event */
} TimedEvent;

typedef struct {
    Arena arena;
    ARRAY(TimedEvent) events;
} InputFile;

/* check_command judges the verbs that are not common to all engines, and may be NULL. Free `out` either way. */
bool input_file_parse(Bytes file, const char *name, bool (*check_command)(const char *command, Fault *fault),
                      InputFile *out, Fault *fault);
void input_file_free(InputFile *input);

void input_file_write(Buffer *out, int64_t tick, const Event *event);
