/* Palettes. The engine mixes and fades the stored values, and brightens them as the last step before the screen. */
#pragma once
#include "asset/picture.h"
#include "base/reader.h"

enum { DF_COLOURS = 256, DF_BLACK = 0, DF_WHITE = 255 };

#define DF_GAMMA 0.65

/* Files hold white first and black last; Windows showed the opposite, and so does this. */
void df_palette_read(Reader r, size_t offset, Palette *out);
/* With an exponent for each of red, green and blue. */
void df_palette_brighten(const Palette *stored, const double gamma[3], Palette *out);
/* With DF_GAMMA. */
void df_palette_as_shown(const Palette *stored, Palette *out);
/* a + (b - a) * amount / whole, for the entries first to last. */
void df_palette_mix(Palette *a, const Palette *b, int first, int last, int amount, int whole);
