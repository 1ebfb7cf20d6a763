/* Everything that is drawn over the dungeon. The same code lays it out for drawing and for clicks, and only drawing
 * needs a Gpu. */
#pragma once
#include "keeper/view/seat.h"

void hud_draw(Seat *seat, Canvas *canvas);
/* Each returns whether the pointer is on the display and not on the dungeon. */
bool hud_covers_pointer(Seat *seat);
bool hud_click(Seat *seat, Key button);
bool hud_wheel(Seat *seat, int notches);
/* Up and down move the pointer from button to button of the open dialog, and Enter or Space clicks. */
void hud_dialog_key(Seat *seat, Key key);
