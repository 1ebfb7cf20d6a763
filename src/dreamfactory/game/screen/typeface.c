#include "dreamfactory/game/screen/typeface.h"

#include "base/log.h"
#include "base/memory.h"
#include "base/unicode.h"
#include "codec/typeface.h"
#include "system/file.h"
#include "system/process.h"

#include <math.h>
#include <stb_truetype.h>
#include <string.h>

enum { EM = 1000, LARGEST_SIZE = 200, FIRST_WIDE = 0x2E80, FIRST_ACCENTED = 0xC0 };
/* DejaVu Sans has 2048 units to the em, and is about an eighth wider than Arial. */
enum { UNITS_AS_ARIAL = 2300, UNITS_OF_X_HEIGHT = 1120 };
static const float arial_x_height = 0.55F;

/* In thousandths of the em, from the space on. */
static const uint16_t ascii_widths[] = {278,  278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278,
                                        556,  556, 556, 556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556,
                                        1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667, 556, 833, 722, 778,
                                        667,  778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556,
                                        333,  556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556,
                                        556,  556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584};

/* For each letter from U+00C0 on, a plain one as wide. */
static const char as_wide_as[] = "AAAAAA@CEEEEIIIIDNOOOOO+OUUUUYPFaaaaaa%ceeeeIIIIonooooo+Fuuuuypy";

/* %s is Windows' own folder. */
static const char *const wide_fonts[] = {
    "%s/Fonts/msgothic.ttc",
    "%s/Fonts/YuGothR.ttc",
    "%s/Fonts/meiryo.ttc",
    "/usr/share/fonts/truetype/fonts-japanese-gothic.ttf",
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/google-noto-sans-cjk-fonts/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/truetype/vlgothic/VL-Gothic-Regular.ttf",
    "/usr/share/fonts/opentype/ipafont-gothic/ipag.ttf",
    "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc",
    "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf",
};

struct DfTypeface {
    stbtt_fontinfo own, wide;
    bool sought_wide, has_wide;
    Arena arena;
};

DfTypeface *df_typeface_open(void) {
    DfTypeface *typeface = NEW(DfTypeface);
    stbtt_InitFont(&typeface->own, typeface_file(FACE_SANS).data, 0);
    return typeface;
}

void df_typeface_close(DfTypeface *typeface) {
    arena_free(&typeface->arena);
    free(typeface);
}

static void seek_wide_font(DfTypeface *typeface) {
    char *windows = process_environment("WINDIR");
    for (size_t i = 0; i < COUNT_OF(wide_fonts) && !typeface->has_wide; i++) {
        bool in_windows = wide_fonts[i][0] == '%';
        const char *path = arena_format(&typeface->arena, "%s%s", in_windows && windows ? windows : "",
                                        wide_fonts[i] + (in_windows ? 2 : 0));
        Bytes file;
        if (file_load(path, &typeface->arena, &file, &(Fault){0}) && file.size > EM) {
            int start = stbtt_GetFontOffsetForIndex(file.data, 0);
            typeface->has_wide = start >= 0 && stbtt_InitFont(&typeface->wide, file.data, start);
        }
    }
    if (!typeface->has_wide)
        log_warning("no Japanese font was found; install one, such as Noto Sans CJK or VL Gothic");
    typeface->sought_wide = true;
    free(windows);
}

static int own_advance(const stbtt_fontinfo *font, uint32_t character) {
    int advance = 0;
    stbtt_GetCodepointHMetrics(font, (int)character, &advance, NULL);
    return advance;
}

static int advance_of(const DfTypeface *typeface, uint32_t character, int size) {
    if (character >= FIRST_ACCENTED && character - FIRST_ACCENTED < sizeof as_wide_as - 1)
        character = (uint8_t)as_wide_as[character - FIRST_ACCENTED];
    int width = character < ' '                            ? 0
                : character - ' ' < COUNT_OF(ascii_widths) ? ascii_widths[character - ' ']
                : character >= FIRST_WIDE                  ? EM
                                          : own_advance(&typeface->own, character) * EM / UNITS_AS_ARIAL;
    return (width * CLAMP(size, 1, LARGEST_SIZE) + EM / 2) / EM;
}

int df_text_width(const DfTypeface *typeface, const char *text, int size) {
    Bytes bytes = utf8_bytes(text);
    int width = 0;
    for (size_t at = 0; at < bytes.size;)
        width += advance_of(typeface, utf8_next(bytes, &at), size);
    return width;
}

size_t df_text_first_line(const DfTypeface *typeface, const char *text, int size, int width) {
    Bytes bytes = utf8_bytes(text);
    size_t after_space = 0;
    for (size_t at = 0; at < bytes.size;) {
        size_t start = at;
        uint32_t character = utf8_next(bytes, &at);
        if (character == '\n' || character == '\r')
            return at;
        width -= advance_of(typeface, character, size);
        if (character == ' ')
            after_space = at;
        else if (width <= 0)
            return after_space > 0 ? after_space : start > 0 ? start : at;
    }
    return bytes.size;
}

/* The height of small letters is made a whole number of pixels, which keeps them crisp. */
static void draw_glyph(DfTypeface *typeface, uint32_t character, int size, DfPoint pen, const DfInkwell *ink) {
    if (character >= FIRST_WIDE && character != UNICODE_REPLACEMENT && !typeface->sought_wide)
        seek_wide_font(typeface);
    bool is_wide = character >= FIRST_WIDE && typeface->has_wide;
    const stbtt_fontinfo *font = is_wide ? &typeface->wide : &typeface->own;
    float across = (float)advance_of(typeface, character, size) / (float)MAX(own_advance(font, character), 1);
    float down = is_wide ? stbtt_ScaleForMappingEmToPixels(font, (float)size)
                         : roundf(arial_x_height * (float)size) / UNITS_OF_X_HEIGHT;
    int width = 0;
    int height = 0;
    DfPoint corner = {0, 0};
    uint8_t *bitmap = across > 0 && across < 1 ? stbtt_GetCodepointBitmap(font, across, down, (int)character, &width,
                                                                          &height, &corner.x, &corner.y)
                                               : NULL;
    DfRect rect = df_rect_at((DfPoint){pen.x + corner.x, pen.y + corner.y}, width, height);
    DfRect clip = df_rect_overlap(rect, ink->clip);
    for (int y = clip.top; bitmap && y < clip.bottom; y++)
        for (int x = clip.left; x < clip.right; x++) {
            int opacity = bitmap[(y - rect.top) * width + x - rect.left] * 5 / 4;
            if (opacity > 0)
                ink->plot(ink->target, x, y, (uint8_t)MIN(opacity, UINT8_MAX));
        }
    stbtt_FreeBitmap(bitmap, NULL);
}

void df_text_draw(DfTypeface *typeface, const char *text, size_t length, int size, DfPoint pen, const DfInkwell *ink) {
    Bytes bytes = {(const uint8_t *)text, length};
    size = CLAMP(size, 1, LARGEST_SIZE);
    for (size_t at = 0; at < length && pen.x < ink->clip.right;) {
        uint32_t character = utf8_next(bytes, &at);
        draw_glyph(typeface, character, size, pen, ink);
        pen.x += advance_of(typeface, character, size);
    }
}
