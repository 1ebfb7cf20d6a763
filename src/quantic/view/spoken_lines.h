/* Every spoken line of a game in the player's language. A retail game has them in thousands of containers, so they are
 * gathered a little at a time. It starts zeroed. */
#pragma once
#include "quantic/game/story.h"

typedef struct {
    const char *text, *key;
    QdRef voice;
} QdSpokenLine;

typedef struct {
    ARRAY(QdSpokenLine) list;
    QdPlaces places;
    size_t next_place;
    bool has_places;
    ARRAY(uint32_t) seen; /* the ids of the text containers read, sorted */
    Node *container;      /* the last one opened */
    const QdIndexRow *container_row;
    Arena arena;
} QdSpokenLines;

/* Reads one more container. False when none is left. */
bool qd_spoken_lines_gather(QdSpokenLines *lines, QdStory *story);
void qd_spoken_lines_free(QdSpokenLines *lines);
