#include "keeper/view/art/lettering.h"

#include "keeper/formats/strings.h"

#include <math.h>
#include <string.h>

static const Colour SHADOW_COLOUR = 0x000000C0;
static const float SHADOW_OFFSET = 1.0F / 16; /* of a line's height */

static int glyph_of(char byte) {
    return (uint8_t)byte - FONT_FIRST_CODE;
}

/* At the font's own size. */
static float lettering_line_height(const Lettering *font) {
    return sheet_size(font->glyphs, glyph_of(' ')).h;
}

static size_t count_character(const char *text, char character) {
    size_t count = 0;
    for (; *text; text++)
        count += *text == character;
    return count;
}

/* Turns text into the font's bytes. False if the font cannot show all of it. */
static bool encode(const Lettering *font, const char *text, Buffer *bytes) {
    keeper_text_from_utf8(bytes, text);
    const char *encoded = buffer_string(bytes);
    if (lettering_line_height(font) == 0 || count_character(encoded, '?') != count_character(text, '?'))
        return false;
    for (; *encoded; encoded++)
        if ((uint8_t)*encoded > ' ' && sheet_size(font->glyphs, glyph_of(*encoded)).w == 0)
            return false;
    return true;
}

static float run_width(const Lettering *font, const TextStyle *style, const char *run, size_t length) {
    float width = 0;
    for (size_t i = 0; i < length; i++)
        width += sheet_size(font->glyphs, glyph_of(run[i])).w;
    return width * style->size / lettering_line_height(font);
}

static float aligned_share(const TextStyle *style) {
    static const float shares[] = {[ALIGN_LEFT] = 0, [ALIGN_CENTRE] = 0.5F, [ALIGN_RIGHT] = 1};
    return shares[style->align];
}

static void draw_glyphs(const Lettering *font, Canvas *canvas, Rect line, const char *run, size_t length, Colour tint) {
    float scale = line.h / lettering_line_height(font);
    for (size_t i = 0; i < length; i++)
        line.x += sheet_draw_at(font->glyphs, canvas, glyph_of(run[i]), line.x, line.y, scale, tint).w;
}

static void draw_run(const Lettering *font, Canvas *canvas, const TextStyle *style, float x, float y, const char *run,
                     size_t length) {
    float width = run_width(font, style, run, length);
    Rect line = {roundf(x - width * aligned_share(style)), roundf(y), width, style->size};
    if (style->shadow) {
        float offset = ceilf(style->size * SHADOW_OFFSET);
        Colour shadow = colour_fade(SHADOW_COLOUR, (float)(style->colour & UINT8_MAX) / UINT8_MAX);
        draw_glyphs(font, canvas, (Rect){line.x + offset, line.y + offset, line.w, line.h}, run, length, shadow);
    }
    draw_glyphs(font, canvas, line, run, length, style->colour);
}

float lettering_width(const Lettering *font, const TextStyle *style, const char *text) {
    Buffer bytes = {0};
    float width = encode(font, text, &bytes) ? run_width(font, style, buffer_string(&bytes), bytes.size)
                                             : font_width(font->fallback, style, text);
    buffer_free(&bytes);
    return width;
}

void lettering_draw(const Lettering *font, Canvas *canvas, const TextStyle *style, float x, float y, const char *text) {
    Buffer bytes = {0};
    if (encode(font, text, &bytes))
        draw_run(font, canvas, style, x, y, buffer_string(&bytes), bytes.size);
    else
        font_draw(font->fallback, canvas, style, x, y, text);
    buffer_free(&bytes);
}

void lettering_draw_in(const Lettering *font, Canvas *canvas, const TextStyle *style, Rect box, const char *text) {
    TextStyle fitted = *style;
    float width = lettering_width(font, style, text);
    if (width > box.w)
        fitted.size *= box.w / width;
    lettering_draw(font, canvas, &fitted, box.x + box.w * aligned_share(style), box.y + (box.h - fitted.size) / 2,
                   text);
}

/* The bytes of the next line: whole words where possible, and at least one letter. */
static size_t line_length(const Lettering *font, const TextStyle *style, const char *run, float room) {
    size_t last_space = 0;
    size_t length = 0;
    for (; run[length] && run[length] != '\n'; length++) {
        if (run[length] == ' ')
            last_space = length;
        room -= run_width(font, style, run + length, 1);
        if (room < 0 && length > 0)
            return last_space ? last_space : length;
    }
    return length;
}

static float draw_lines(const Lettering *font, Canvas *canvas, const TextStyle *style, Rect box, const char *run) {
    float height = 0;
    while (*run) {
        size_t length = line_length(font, style, run, box.w);
        if (canvas)
            draw_run(font, canvas, style, box.x + box.w * aligned_share(style), box.y + height, run, length);
        height += style->size;
        run += length;
        run += strspn(run, " ");
        run += *run == '\n';
    }
    return height;
}

float lettering_draw_wrapped(const Lettering *font, Canvas *canvas, const TextStyle *style, Rect box,
                             const char *text) {
    Buffer bytes = {0};
    float height = encode(font, text, &bytes) ? draw_lines(font, canvas, style, box, buffer_string(&bytes))
                                              : font_draw_wrapped(font->fallback, canvas, style, box, text);
    buffer_free(&bytes);
    return height;
}
