/* All that a player can do to a story, as the lines of an input file: `choose N`, `action 1` or `0`, `steer X Y`,
 * `skip`, `pause`, `scenes` and `scene NAME`. An order that does not fit the moment changes nothing. */
#pragma once
#include "quantic/game/story.h"

bool qd_order_check(const char *order, Fault *fault);
void qd_order_give(QdStory *story, const char *order);
