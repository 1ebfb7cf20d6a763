/* The textures of one theme, their animations and the cubes that wear them. Numbers are the same in every theme. */
#pragma once
#include "keeper/blocks/surfaces.h"
#include "keeper/files/sprite_writer.h"
#include "keeper/formats/textures.h"

enum { TEXTURE_LAVA_BUBBLES = 547, TEXTURE_GOLD = 548, TEXTURE_VORTEX = 555, TEXTURE_POOL = 569, TEXTURE_GEMS = 582 };

typedef struct {
    Theme theme;
    Image sheet;
    int tile_count;
    int surface_tiles[SURFACE_COUNT];
    TextureAnimations animations;
    CubeSet cubes;
} Blocks;

Blocks *ember_blocks_paint(Theme theme);
/* Adds the theme's texture file, with the first theme also CUBE.DAT and TMAPANIM.DAT, and frees the blocks. */
void ember_blocks_write(Blocks *blocks, Inks *inks, Package *package);

/* The rest is for the painters. */
Image ember_blank_tile(const Blocks *blocks, Surface surface);
/* Takes the image and returns its texture id. */
int ember_add_tile(Blocks *blocks, Image tile);
void ember_set_cube(Blocks *blocks, int cube, int side, int top);

void ember_paint_animations(Blocks *blocks);
void ember_paint_cubes(Blocks *blocks);
void ember_paint_walls(Blocks *blocks);
