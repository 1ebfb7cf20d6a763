/* Text set in one of the DejaVu faces. A missing font file ends the maker with a message. */
#pragma once
#include "common/image.h"

typedef struct Lettering Lettering;

/* `file` is a name such as "DejaVuSerif-Bold.ttf"; `height` is that of a line, in pixels. */
Lettering *lettering_open(const char *file, double height);
void lettering_close(Lettering *lettering);
/* Pixels from the top of a line to its baseline. */
int lettering_ascent(const Lettering *lettering);

double lettering_advance(const Lettering *lettering, uint32_t character);
void lettering_glyph(const Lettering *lettering, Image *image, double x, int baseline, uint32_t character, Paint paint);

/* Text is ASCII. */
double lettering_measure(const Lettering *lettering, const char *text);
void lettering_paint(const Lettering *lettering, Image *image, double x, int baseline, const char *text, Paint paint);
void lettering_centre(const Lettering *lettering, Image *image, double x, int baseline, const char *text, Paint paint);
