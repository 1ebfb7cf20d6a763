/* Laying glyphs out in lines. */
#include "ui/font.h"

#include "base/unicode.h"
#include "ui/glyphs.h"

#include <math.h>

static const float line_spacing = 1.15F;
static const char ellipsis[] = "\xE2\x80\xA6";

static uint32_t next_character(Bytes text, size_t *at) {
    uint32_t character = utf8_next(text, at);
    return character < ' ' ? ' ' : character;
}

/* How many bytes fit in `room`, and their width. */
static size_t fit(Font *font, const TextStyle *style, Bytes text, float room, float *width) {
    *width = 0;
    for (size_t at = 0; at < text.size;) {
        size_t start = at;
        float advance = glyph_measure(font, style, next_character(text, &at))->advance;
        if (*width + advance > room)
            return start;
        *width += advance;
    }
    return text.size;
}

static float measure(Font *font, const TextStyle *style, Bytes text) {
    float width = 0;
    fit(font, style, text, INFINITY, &width);
    return width;
}

static void draw_run(Font *font, Canvas *canvas, const TextStyle *style, float x, float y, Bytes text) {
    for (size_t at = 0; at < text.size;) {
        uint32_t character = next_character(text, &at);
        glyph_draw(font, canvas, style, character, x, y);
        x += glyph_measure(font, style, character)->advance;
    }
}

static float draw_line(Font *font, Canvas *canvas, const TextStyle *style, float x, float y, Bytes text) {
    float width = measure(font, style, text);
    float left = roundf(x - width * (float)style->align / 2);
    if (style->shadow) {
        TextStyle shadow = *style;
        float drop = MAX(1.0F, roundf(style->size / 20));
        shadow.colour = colour_fade(style->colour & 0xFF, 0.85F);
        draw_run(font, canvas, &shadow, left + drop, roundf(y) + drop, text);
    }
    draw_run(font, canvas, style, left, roundf(y), text);
    return width;
}

static float anchor(const TextStyle *style, Rect box) {
    return box.x + box.w * (float)style->align / 2;
}

float font_width(Font *font, const TextStyle *style, const char *text) {
    return measure(font, style, utf8_bytes(text));
}

float font_draw(Font *font, Canvas *canvas, const TextStyle *style, float x, float y, const char *text) {
    return draw_line(font, canvas, style, x, y, utf8_bytes(text));
}

void font_draw_in(Font *font, Canvas *canvas, const TextStyle *style, Rect box, const char *text) {
    Bytes line = utf8_bytes(text);
    Buffer cut = {0};
    float width = 0;
    if (fit(font, style, line, box.w, &width) < line.size) {
        buffer_append(&cut, text, fit(font, style, line, box.w - font_width(font, style, ellipsis), &width));
        buffer_text(&cut, ellipsis);
        line = buffer_bytes(&cut);
    }
    draw_line(font, canvas, style, anchor(style, box), box.y + (box.h - style->size) / 2, line);
    buffer_free(&cut);
}

/* The length of the first line: up to a line end, else the last space that fits, else one character at least. */
static size_t first_line(Font *font, const TextStyle *style, Bytes text, float room) {
    float width = 0;
    size_t fitting = fit(font, style, text, room, &width);
    size_t last_space = 0;
    for (size_t at = 0; at <= fitting && at < text.size; at++) {
        if (text.data[at] == '\n')
            return at;
        if (text.data[at] == ' ')
            last_space = at;
    }
    if (fitting == 0)
        utf8_next(text, &fitting);
    return fitting < text.size && last_space ? last_space : fitting;
}

float font_draw_wrapped(Font *font, Canvas *canvas, const TextStyle *style, Rect box, const char *text) {
    float height = 0;
    for (Bytes rest = utf8_bytes(text); rest.size > 0;) {
        size_t length = first_line(font, style, rest, box.w);
        if (canvas)
            draw_line(font, canvas, style, anchor(style, box), box.y + height, (Bytes){rest.data, length});
        height += roundf(style->size * line_spacing);
        length += length < rest.size && (rest.data[length] == '\n' || rest.data[length] == ' ');
        rest = (Bytes){rest.data + length, rest.size - length};
    }
    return height;
}
