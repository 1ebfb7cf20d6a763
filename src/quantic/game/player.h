/* Plays one sequence at a time: each movie's timeline, then its prompt, then the first of its links that fits. */
#pragma once
#include "quantic/formats/sequence.h"

typedef struct QdStory QdStory;

typedef struct {
    bool is_taken;
    Node *holder; /* keeps the sequence alive should its zone be unloaded */
    const QdSequence *sequence;
    const QdMovie *movie; /* NULL when none plays */
    uint32_t time;
    size_t next_event;
    bool is_asking;
    QdRef walker; /* whom the timeline waits for */
} QdPlayer;

/* A sequence that is absent, or whose layout is not known, is a warning and is over at once. */
void qd_player_start(QdStory *story, QdRef sequence);
/* Returns whether it plays on. */
bool qd_player_tick(QdStory *story);
void qd_player_stop(QdStory *story);
