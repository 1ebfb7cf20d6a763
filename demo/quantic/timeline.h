/* Builds a sequence in the order that it is played: events go at the movie's end so far, and waiting lengthens it. */
#pragma once
#include "quantic/formats/sequence.h"

enum { DEMO_MOST_MOVIES = 32, DEMO_MOST_STEPS = 32 };

typedef struct {
    QdEvent events[DEMO_MOST_STEPS];
    QdLink links[DEMO_MOST_STEPS];
    const char *targets[DEMO_MOST_STEPS];
} DemoMovieParts;

/* Starts zeroed. It copies no text. */
typedef struct {
    QdMovie movies[DEMO_MOST_MOVIES];
    DemoMovieParts parts[DEMO_MOST_MOVIES];
    size_t count;
} DemoTimeline;

void demo_movie(DemoTimeline *timeline, const char *name);
void demo_event(DemoTimeline *timeline, QdEvent event);
void demo_wait(DemoTimeline *timeline, uint32_t ticks);
void demo_ask(DemoTimeline *timeline, QdAsk ask);
/* To the movie of that name, which may come later, or with NULL to the end. */
void demo_link(DemoTimeline *timeline, const char *target, QdLink link);
/* Appends the body of an OH_SEQNC chunk. */
void demo_timeline_write(DemoTimeline *timeline, const char *name, QdRef texts, Buffer *out);
