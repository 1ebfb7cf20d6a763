/* The asset browser: a lazy tree, and the chosen node's facts, preview and bytes. */
#pragma once
#include "app/desktop/desktop.h"

/* Runs until the window is closed, or with `can_go_back` until the player goes back. */
bool browser_run(Desktop *desktop, const char *path, bool can_go_back, Fault *fault);
