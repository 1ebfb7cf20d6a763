/* The menu over a paused game, the same in every engine: save, load, settings, keys and quit. */
#pragma once
#include "app/play/save_list.h"
#include "app/play/session.h"

typedef enum { PAGE_CLOSED, PAGE_SAVES, PAGE_SETTINGS, PAGE_KEYS } OverlayPage;

typedef struct {
    OverlayPage page;
    UiScroll scroll;
    SaveList saves;
    const Control *rebinding; /* waits for its new key */

    /* What the player chose, to be done between frames. */
    bool wants_save, wants_quit;
    const char *wants_load;
    Key wants_key;
} Overlay;

void overlay_show(Overlay *overlay, Session *session, OverlayPage page);
void overlay_draw(Overlay *overlay, Session *session);
/* Does what the last frame asked for. */
void overlay_act(Overlay *overlay, Session *session);
