/* The list of settings, for the overlay and the launcher. */
#pragma once
#include "app/desktop/desktop.h"

/* Shows the common options and then `more`, which may be NULL. Changes are stored at once. */
void settings_page_draw(Desktop *desktop, Rect area, const Option *more, UiScroll *scroll);
