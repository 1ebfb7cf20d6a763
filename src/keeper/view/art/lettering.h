/* UTF-8 text in one of the game's bitmap fonts. A style's size is the height of a line, its colour tints the letters,
 * and its face is ignored. Text with a character that the font lacks is set in the program's own typeface instead.
 * Measuring needs no Gpu. */
#pragma once
#include "keeper/view/art/sheet.h"
#include "ui/font.h"

typedef struct {
    Sheet *glyphs;
    Font *fallback;
} Lettering;

float lettering_width(const Lettering *font, const TextStyle *style, const char *text);
/* One line with its top at y; x is its left end, middle or right end. */
void lettering_draw(const Lettering *font, Canvas *canvas, const TextStyle *style, float x, float y, const char *text);
/* One line, centred from top to bottom, and smaller if it is too wide. */
void lettering_draw_in(const Lettering *font, Canvas *canvas, const TextStyle *style, Rect box, const char *text);
/* Wraps at the box's width, from its top. Returns the height; with a NULL canvas it only measures. */
float lettering_draw_wrapped(const Lettering *font, Canvas *canvas, const TextStyle *style, Rect box, const char *text);
