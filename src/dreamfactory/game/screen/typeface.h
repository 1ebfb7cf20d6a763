/* The game asks the system for Arial, and lays its text out by that. So widths are Arial's, the same everywhere, and
 * the shapes are our own typeface's fitted into them. Japanese takes its shapes from a font of the system. Text is
 * UTF-8, and `size` is the em in pixels. */
#pragma once
#include "dreamfactory/formats/geometry.h"

typedef struct DfTypeface DfTypeface;

/* Is given each pixel that the text touches, within the clip. */
typedef struct {
    void (*plot)(void *target, int x, int y, uint8_t opacity);
    void *target;
    DfRect clip;
} DfInkwell;

DfTypeface *df_typeface_open(void);
void df_typeface_close(DfTypeface *typeface);

int df_text_width(const DfTypeface *typeface, const char *text, int size);
/* The bytes of the first line when the text is broken to less than that width: at a space if there is one. */
size_t df_text_first_line(const DfTypeface *typeface, const char *text, int size, int width);
/* Draws the first `length` bytes. The pen is on the baseline. */
void df_text_draw(DfTypeface *typeface, const char *text, size_t length, int size, DfPoint pen, const DfInkwell *ink);
