/* Everything that a level is drawn with, read from one install. Loading needs no Gpu; close it while the Gpu is open.
 */
#pragma once
#include "keeper/formats/assets.h"
#include "keeper/view/art/sheet.h"

typedef struct {
    Arena arena;
    Palette palette;
    TextureSheet textures;
    TextureAnimations texture_animations;
    CubeSet cubes;
    SlabSet slab_set;
    WorldSprites sprites;
    StringTable strings;
    Sheet panel, dialogs, pointers, font;
    Picture parchment, dialog_tile; /* empty where the copy has none */
    GpuTexture *parchment_texture, *dialog_tile_texture;
} LevelArt;

LevelArt *level_art_open(Install *install, int texture_set, Fault *fault);
/* Accepts NULL. */
void level_art_close(LevelArt *art);
