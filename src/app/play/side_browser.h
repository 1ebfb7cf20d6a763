/* The browser over a game's own files: in the part of the picture that the game leaves for it, or on request in the
 * whole window. It starts zeroed, and opens when first shown. */
#pragma once
#include "app/browse/browser.h"
#include "app/play/session.h"

typedef struct {
    Browser *browser;
    bool has_failed;
} SideBrowser;

/* A click in its area gives it the keys; one outside, or Escape, gives them back. Returns whether the event is its
 * alone. */
bool side_browser_take(Session *session, const Event *event);
/* Under a dialog it is only drawn. */
void side_browser_draw(SideBrowser *side, Session *session, bool is_covered);
/* Once the frame has ended. */
void side_browser_act(SideBrowser *side);
/* Returns when the player goes back. */
void side_browser_enlarge(SideBrowser *side, Session *session);
void side_browser_close(SideBrowser *side);
