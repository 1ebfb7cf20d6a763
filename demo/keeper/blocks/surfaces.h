/* The faces that cubes share. */
#pragma once
#include "keeper/blocks/patterns.h"
#include "keeper/models/part.h"

/* Variants follow the surface that they vary. */
typedef enum {
    SURFACE_VOID,
    SURFACE_EARTH,
    SURFACE_EARTH_TOP = SURFACE_EARTH + 3,
    SURFACE_PATH = SURFACE_EARTH_TOP + 3,
    SURFACE_ROCK = SURFACE_PATH + 5,
    SURFACE_ROCK_TOP,
    SURFACE_BRICK,
    SURFACE_PLINTH = SURFACE_BRICK + 3,
    SURFACE_COPING,
    SURFACE_CLAIMED,
    SURFACE_THRESHOLD = SURFACE_CLAIMED + 3,
    SURFACE_ROYAL,
    SURFACE_LAIR,
    SURFACE_STRAW,
    SURFACE_LIBRARY,
    SURFACE_TRAINING = SURFACE_LIBRARY + 2,
    SURFACE_PRISON,
    SURFACE_DRAIN,
    SURFACE_WORKSHOP,
    SURFACE_FURNACE,
    SURFACE_SCAVENGER,
    SURFACE_TEMPLE,
    SURFACE_GRAVEYARD,
    SURFACE_BARRACKS,
    SURFACE_PORTAL,
    SURFACE_DECK,
    SURFACE_TIMBER,
    SURFACE_IRON,
    SURFACE_GILT_PILLAR,
    SURFACE_STONE_PILLAR,
    SURFACE_MARBLE_PILLAR,
    SURFACE_DARK_PILLAR,
    SURFACE_MAGIC,
    SURFACE_COUNT
} Surface;

/* The look of a land's earth and stone: one for each texture file. */
typedef enum { THEME_EMBER, THEME_MOSS, THEME_FROST, THEME_COUNT } Theme;

/* Two centimetres make a pixel. */
Image ember_paint_surface(Surface surface, Theme theme, int width, int height);
/* Lays a model, seen from its front, on the middle of an image, with its shadow. Accepts NULL. */
void ember_emboss(Image *image, const Part *model, Colours colours);
