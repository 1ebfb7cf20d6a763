/* Each loads one asset of an install by its installed name, and fails with a message that names the file. What is
 * borrowed lives in the arena. */
#pragma once
#include "keeper/formats/creature_txt.h"
#include "keeper/formats/install.h"
#include "keeper/formats/screen.h"
#include "keeper/formats/slab_set.h"
#include "keeper/formats/sprites.h"
#include "keeper/formats/strings.h"
#include "keeper/formats/textures.h"

/* "DATA/PALETTE.DAT" is the game's. */
bool install_load_palette(Install *install, const char *path, Palette *out, Fault *fault);
/* A screen or a land view window, told apart by name, with its right palette. */
bool keeper_picture_load(Node *file, Picture *out, Fault *fault);
/* The same for "LDATA/FRONT.RAW" or "LDATA/DKWIND03.DAT". */
bool install_load_picture(Install *install, const char *path, Picture *out, Fault *fault);
/* "DATA/GUI2-0-1", with no extension. */
bool install_load_bank(Install *install, const char *stem, Arena *arena, SpriteBank *out, Fault *fault);
bool install_load_world_sprites(Install *install, Arena *arena, WorldSprites *out, Fault *fault);
/* A set that the copy lacks gives set 0. */
bool install_load_textures(Install *install, int set, TextureSheet *out, Fault *fault);
bool install_load_texture_animations(Install *install, TextureAnimations *out, Fault *fault);
bool install_load_cubes(Install *install, CubeSet *out, Fault *fault);
bool install_load_slab_set(Install *install, SlabSet *out, Fault *fault);
bool install_load_strings(Install *install, Arena *arena, StringTable *out, Fault *fault);
bool install_load_rule_sheet(Install *install, RuleSheet *out, Fault *fault);
