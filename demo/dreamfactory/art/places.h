/* The rooms of the lighthouse, and the rock that it stands on. */
#pragma once
#include "dreamfactory/art/scenery.h"

#define OAK ((Material){0x7A4E2A, PATTERN_WOOD, 0.15})
#define DARK_OAK ((Material){0x4E301B, PATTERN_WOOD, 0.1})
#define BRASS ((Material){0xC9A04A, PATTERN_PLAIN, 0.9})
#define IRON ((Material){0x33363C, PATTERN_PLAIN, 0.3})
#define FLAME ((Material){0xFFE7A8, PATTERN_PLAIN, 0, 1})

void build_parlour(Scenery *scenery);
void build_lantern(Scenery *scenery);
void build_rock(Scenery *scenery);

/* Where the light is on the rock. */
#define ROCK_LIGHT (point_at(-1500, 5200, 2330))

/* Furniture stands at the scenery's place, with its back to the south. */
void build_door(Scenery *scenery);
void build_table(Scenery *scenery, double half_width, double depth);
void build_oil_lamp(Scenery *scenery, Vec3 foot);
void build_barrel(Scenery *scenery);

/* The painting over the fireplace. */
Image paint_merrow(int width, int height);
