/* The browser's left side: the filter and the rows. */
#pragma once
#include "app/browse/outline.h"
#include "ui/ui.h"

/* With `has_keys`, typing filters and the arrow keys move through the tree. */
void outline_draw(Outline *outline, UiScroll *scroll, Ui *ui, Rect area, bool has_keys);
