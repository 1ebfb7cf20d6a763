/* Our own typeface at any size, for everything that is not drawn in a game's font. Text is UTF-8, and `size` is the
 * height of a line in pixels. Measuring needs no Gpu. */
#pragma once
#include "codec/typeface.h"
#include "media/canvas.h"

typedef struct Font Font;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    float size;
    Colour colour;
    Face face;
    Align align;
    bool shadow; /* for text over a picture */
} TextStyle;

Font *font_open(void);
void font_close(Font *font);

float font_width(Font *font, const TextStyle *style, const char *text);
/* One line with its top at y; x is its left end, middle or right end. Returns its width. */
float font_draw(Font *font, Canvas *canvas, const TextStyle *style, float x, float y, const char *text);
/* One line, centred from top to bottom, and cut with an ellipsis if it is too wide. */
void font_draw_in(Font *font, Canvas *canvas, const TextStyle *style, Rect box, const char *text);
/* Wraps at the box's width, from its top. Returns the height; with a NULL canvas it only measures. */
float font_draw_wrapped(Font *font, Canvas *canvas, const TextStyle *style, Rect box, const char *text);
