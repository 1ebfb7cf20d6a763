/* The column of a node's facts and references. */
#pragma once
#include "app/browse/pane.h"

void facts_draw(Subject *subject, UiScroll *scroll, Rect area);
