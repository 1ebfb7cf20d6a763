/* The asset browser: a lazy tree, and the chosen node's facts, preview and bytes. */
#pragma once
#include "app/desktop/desktop.h"

typedef struct Browser Browser;

Browser *browser_open(Desktop *desktop, const char *path, Fault *fault);
/* Accepts NULL. */
void browser_close(Browser *browser);

/* Opens the tree down to a path below its top, and shows that node. */
void browser_reveal(Browser *browser, const char *below);
/* One frame in a part of the window, with the desktop's widgets. */
void browser_draw(Browser *browser, Rect area, bool has_keys);
/* Does what that frame asked for, such as an export, once it has ended. */
void browser_act(Browser *browser);

/* Runs until the window is closed, or with `can_go_back` until the player goes back. */
void browser_fill_window(Browser *browser, bool can_go_back);
/* Opens, fills the window and closes. */
bool browser_run(Desktop *desktop, const char *path, bool can_go_back, Fault *fault);
