/* What each kind of event on a movie's timeline does, and the effects that last beyond their tick. */
#pragma once
#include "quantic/formats/sequence.h"

typedef struct QdStory QdStory;

/* Starts zeroed. Lengths are in ticks. */
typedef struct {
    struct {
        int32_t from, to; /* percent of black */
        uint32_t elapsed, length;
    } fade;

    struct {
        char *text; /* with its markup; NULL when nobody speaks */
        QdRef speaker, voice;
        uint32_t elapsed, length;
    } line;

    uint32_t insert_left;
} QdEffects;

void qd_timeline_fire(QdStory *story, const QdEvent *event);
void qd_effects_tick(QdStory *story);
void qd_effects_clear(QdEffects *effects);
/* Percent of black. */
int32_t qd_effects_darkness(const QdEffects *effects);
/* Appends the page of the line being spoken, if one is showing. */
void qd_effects_subtitle(const QdStory *story, Buffer *out);
