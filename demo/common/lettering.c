#include "common/lettering.h"

#include "base/memory.h"
#include "common/package.h"

#include <stb_truetype.h>

struct Lettering {
    Buffer file;
    stbtt_fontinfo font;
    float scale;
};

Lettering *lettering_open(const char *file, double height) {
    Lettering *lettering = NEW(Lettering);
    char *path = memory_format("%s/%s", OLDHAUNT_FONT_FOLDER, file);
    package_read_input(path, &lettering->file);
    if (!stbtt_InitFont(&lettering->font, lettering->file.data, 0))
        package_fail("%s: cannot read this font; install the DejaVu fonts", path);
    free(path);
    lettering->scale = stbtt_ScaleForPixelHeight(&lettering->font, (float)height);
    return lettering;
}

void lettering_close(Lettering *lettering) {
    buffer_free(&lettering->file);
    free(lettering);
}

int lettering_ascent(const Lettering *lettering) {
    int ascent = 0;
    stbtt_GetFontVMetrics(&lettering->font, &ascent, NULL, NULL);
    return (int)lround(ascent * (double)lettering->scale);
}

double lettering_advance(const Lettering *lettering, uint32_t character) {
    int advance = 0;
    stbtt_GetCodepointHMetrics(&lettering->font, (int)character, &advance, NULL);
    return advance * (double)lettering->scale;
}

void lettering_glyph(const Lettering *lettering, Image *image, double x, int baseline, uint32_t character,
                     Paint paint) {
    int width = 0;
    int height = 0;
    int left = 0;
    int top = 0;
    uint8_t *cover =
        stbtt_GetCodepointBitmapSubpixel(&lettering->font, lettering->scale, lettering->scale, (float)fraction(x), 0,
                                         (int)character, &width, &height, &left, &top);
    for (int i = 0; cover && i < width * height; i++)
        image_blend(image, (int)floor(x) + left + i % width, baseline + top + i / width,
                    paint_thin(paint, cover[i] / 255.0));
    stbtt_FreeBitmap(cover, NULL);
}

double lettering_measure(const Lettering *lettering, const char *text) {
    double width = 0;
    for (; *text; text++)
        width += lettering_advance(lettering, (uint8_t)*text);
    return width;
}

void lettering_paint(const Lettering *lettering, Image *image, double x, int baseline, const char *text, Paint paint) {
    for (; *text; text++) {
        lettering_glyph(lettering, image, x, baseline, (uint8_t)*text, paint);
        x += lettering_advance(lettering, (uint8_t)*text);
    }
}

void lettering_centre(const Lettering *lettering, Image *image, double x, int baseline, const char *text, Paint paint) {
    lettering_paint(lettering, image, x - lettering_measure(lettering, text) / 2, baseline, text, paint);
}
