/* The go-to and find fields of the text and byte views. A search reads a little each frame, so any size will do. */
#pragma once
#include "app/browse/pane.h"

typedef struct {
    char place[32], wanted[128];
    bool edits_place;
    Buffer pattern;
    bool ignores_case;
    uint64_t next, left; /* where the search goes on, and how many bytes it has still to try */
    uint64_t mark, mark_size;
} Finder;

typedef enum { FINDER_IDLE, FINDER_GO /* to the number in `mark` */, FINDER_FOUND /* at `mark` */ } FinderNews;

/* A search starts after the last find, and wraps round. */
FinderNews finder_draw(Finder *finder, Subject *subject, Rect bar, const char *place_hint, Source *source);
bool finder_marks(const Finder *finder, uint64_t offset);
/* Scrolls by the keys while the pane has them. */
void finder_scroll_by_keys(Subject *subject, UiScroll *scroll, uint64_t rows);
void finder_free(Finder *finder);
