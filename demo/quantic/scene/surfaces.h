/* The textures that repeat. In a wet floor's, alpha marks the puddles. */
#pragma once
#include "common/image.h"

typedef enum { TILE_BRICK, TILE_SETTS, TILE_PAVING, TILE_PLANKS, TILE_WALLPAPER, TILE_COUNT } Tile;

/* Also gives its normal map, unless `normals` is NULL. */
Image paint_tile(Tile tile, Image *normals);
/* The slide of a projector that stands for light through a wet window. */
Image paint_window_light(void);
