/* Everything that a level is drawn with, read from one install. Loading needs no Gpu; close it while the Gpu is open.
 */
#pragma once
#include "keeper/formats/assets.h"
#include "keeper/view/art/looks.h"
#include "keeper/view/art/sheet.h"

/* Sheet 0 is the level's own textures, and sheet n is set n - 1, which a script may give to one owner's slabs. */
enum { TEXTURE_SHEETS = 1 + TEXTURE_SET_COUNT, SWIPE_FRAMES = 5 };

typedef struct {
    Install *install;
    Arena arena;
    Palette palettes[HUE_COUNT];            /* the usual one stands in for those that the copy lacks */
    TextureSheet *textures[TEXTURE_SHEETS]; /* NULL until needed */
    TextureAnimations texture_animations;
    CubeSet cubes;
    SlabSet slab_set;
    WorldSprites sprites;
    StringTable strings;
    Sheet panel, dialogs, pointers, font; /* the last three may be empty */
    Sheet swipes[SWIPE_FRAMES];
    int swipe_weapon;
    Picture parchment, dialog_tile; /* empty where the copy has none */
    GpuTexture *parchment_texture, *dialog_tile_texture;
} LevelArt;

LevelArt *level_art_open(Install *install, int texture_set, Fault *fault);
/* Loads it unless it is there. One that cannot be read is a warning, and the level's own stands in. */
void level_art_need_textures(LevelArt *art, int sheet);
/* Makes `swipes` that weapon's. They are empty where the copy has none. */
void level_art_need_swipes(LevelArt *art, int weapon);
/* Accepts NULL. */
void level_art_close(LevelArt *art);
