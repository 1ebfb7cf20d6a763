/* A sprite bank with its palette, ready to be drawn on the canvas at any size. Loading and measuring need no Gpu. An id
 * that the bank lacks draws nothing, and so does a damaged sprite, after one warning. A Sheet starts zeroed; free it
 * also after a failure, and while the Gpu is open. */
#pragma once
#include "keeper/formats/install.h"
#include "keeper/formats/sprites.h"
#include "keeper/view/art/atlas.h"

typedef struct {
    Arena arena;
    SpriteBank bank;
    Palette palette;
    Atlas atlas;
    bool warned;
} Sheet;

/* `stem` is a name such as "DATA/GUIHI". */
bool sheet_load(Sheet *sheet, Install *install, const char *stem, const Palette *palette, Fault *fault);
/* Leaves it empty where the copy lacks the bank, and also, after a warning, where that is damaged. */
void sheet_load_optional(Sheet *sheet, Install *install, const char *stem, const Palette *palette);
void sheet_free(Sheet *sheet);

/* At the origin; empty for an id that the bank lacks. */
Rect sheet_size(const Sheet *sheet, int id);
/* Stretched over `to`. */
void sheet_draw(Sheet *sheet, Canvas *canvas, int id, Rect to, Colour tint);
/* With its top left corner at x, y. Returns where it went. */
Rect sheet_draw_at(Sheet *sheet, Canvas *canvas, int id, float x, float y, float scale, Colour tint);
/* Centred in `within` at `scale`, or smaller if it would not fit. */
void sheet_draw_in(Sheet *sheet, Canvas *canvas, int id, Rect within, float scale, Colour tint);
