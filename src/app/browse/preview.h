/* The browser's right side: the chosen node's name, facts and panes. */
#pragma once
#include "app/browse/pane.h"
#include "media/speaker.h"

typedef struct {
    Subject subject;
    Fault trouble; /* why the node cannot be opened or described */
    ARRAY(const Pane *) offered;
    const Pane *pane;
    const Pane *favourite; /* the tab last picked, which stays while nodes offer it */
    void *state;
    UiScroll facts_scroll;
    Speaker *speaker;
    double ticked_at;
} Preview;

void preview_open(Preview *preview, Desktop *desktop);
void preview_close(Preview *preview);
/* Takes the node. With NULL it shows the fault. */
void preview_show(Preview *preview, Node *node, const Fault *fault);
void preview_draw(Preview *preview, Rect area);
