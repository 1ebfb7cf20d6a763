/* Glyphs rendered on demand into one texture. Only the font includes this. */
#pragma once
#include "ui/font.h"

typedef struct {
    uint64_t key; /* face, size and character; 0 for a free slot */
    float advance;
    int index;                         /* in its face */
    const struct stbtt_fontinfo *face; /* the one that has it */
    bool rendered;
    Rect from;       /* in the texture */
    float left, top; /* from the pen, at the top of the line */
} Glyph;

/* Valid until the next call. */
const Glyph *glyph_measure(Font *font, const TextStyle *style, uint32_t character);
void glyph_draw(Font *font, Canvas *canvas, const TextStyle *style, uint32_t character, float x, float y);
