/* Lines and patches that lie in the dungeon but are drawn on the canvas, over everything. Only from above. */
#pragma once
#include "keeper/view/hud/widgets.h"

/* Heights count cubes. */
void trace_line(const Hud *hud, Vec3 from, Vec3 to, float thickness, Colour colour);
void trace_fill(const Hud *hud, SlabBox box, float height, Colour colour);
void trace_outline(const Hud *hud, SlabBox box, float height, float thickness, Colour colour);
/* The height of a slab's top as the player sees it: a wall's or the floor's. */
float trace_height(const Hud *hud, int slab);
