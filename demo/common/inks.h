/* Choosing 256 colours for a set of images, and reducing images to them. First show the Inks every image that matters,
 * then choose, then match. Colours have six bits a channel, as in a VGA palette, and entry 0 is black. Matching may be
 * done from several threads. */
#pragma once
#include "asset/picture.h"
#include "common/image.h"

typedef struct Inks Inks;

Inks *inks_open(void);
/* For only the first entries of the palette. */
Inks *inks_open_some(int count);
void inks_close(Inks *inks);
/* Counts each opaque pixel `weight` times. */
void inks_survey(Inks *inks, const Image *image, double weight);
void inks_choose(Inks *inks);
const Palette *inks_palette(const Inks *inks);
uint8_t inks_match(Inks *inks, Paint paint);
/* Appends a byte a pixel. `dither` is the size of an ordered pattern that hides banding: 0 for none, about 0.03. */
void inks_reduce(Inks *inks, const Image *image, double dither, Buffer *out);
