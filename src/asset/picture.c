#include "asset/picture.h"

#include "base/limits.h"
#include "base/memory.h"
#include "codec/png.h"

#include <string.h>

bool picture_create(Picture *picture, int64_t width, int64_t height, unsigned planes, const char *file, Fault *fault) {
    *picture = (Picture){0};
    if (width < 0 || height < 0)
        return fault_in(fault, file, "a picture cannot have a negative size");
    if (!limit_picture((uint64_t)width, (uint64_t)height, file, fault))
        return false;
    picture->width = (int)width;
    picture->height = (int)height;
    size_t pixels = picture_pixels(picture);
    picture->indexed = planes & PLANE_INDEXED ? memory_alloc(pixels, 1) : NULL;
    picture->mask = planes & PLANE_MASK ? memory_alloc(pixels, 1) : NULL;
    picture->depth = planes & PLANE_DEPTH ? memory_alloc(pixels, 1) : NULL;
    picture->rgba = planes & PLANE_RGBA ? memory_alloc(pixels, 4) : NULL;
    for (int i = 0; i < 256; i++)
        memset(picture->palette.rgb[i], i, 3);
    return true;
}

void picture_free(Picture *picture) {
    free(picture->indexed);
    free(picture->mask);
    free(picture->depth);
    free(picture->rgba);
    *picture = (Picture){0};
}

void picture_to_rgba(const Picture *picture, uint8_t *out) {
    size_t pixels = picture_pixels(picture);
    if (picture->rgba) {
        memcpy(out, picture->rgba, pixels * 4);
        return;
    }
    uint8_t colours[256][4];
    for (int i = 0; i < 256; i++) {
        memcpy(colours[i], picture->palette.rgb[i], 3);
        colours[i][3] = 255;
    }
    for (size_t i = 0; i < pixels; i++)
        memcpy(out + i * 4, colours[picture->indexed[i]], 4);
    for (size_t i = 0; picture->mask && i < pixels; i++)
        if (!picture->mask[i])
            memset(out + i * 4, 0, 4);
}

typedef struct {
    size_t first, past;
} Span;

static Span covered_span(int index, int size, int source_size) {
    size_t first = (size_t)index * (size_t)source_size / (size_t)size;
    size_t past = (size_t)(index + 1) * (size_t)source_size / (size_t)size;
    return (Span){first, MAX(past, first + 1)};
}

static void average(const uint8_t *rgba, size_t width, Span across, Span down, uint8_t *out) {
    uint64_t sums[4] = {0};
    for (size_t y = down.first; y < down.past; y++)
        for (size_t i = across.first * 4; i < across.past * 4; i++)
            sums[i % 4] += rgba[y * width * 4 + i];
    for (int channel = 0; channel < 4; channel++)
        out[channel] = (uint8_t)(sums[channel] / ((across.past - across.first) * (down.past - down.first)));
}

void picture_resize(const Picture *picture, int width, int height, Picture *out) {
    *out = (Picture){.width = width, .height = height, .rgba = memory_alloc((size_t)width * (size_t)height, 4)};
    if (picture_pixels(picture) == 0)
        return;
    uint8_t *rgba = memory_alloc(picture_pixels(picture), 4);
    picture_to_rgba(picture, rgba);
    uint8_t *pixel = out->rgba;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++, pixel += 4)
            average(rgba, (size_t)picture->width, covered_span(x, width, picture->width),
                    covered_span(y, height, picture->height), pixel);
    free(rgba);
}

bool picture_to_png(const Picture *picture, Buffer *out, Fault *fault) {
    /* PNG has no empty picture, so one transparent pixel stands in. */
    if (picture_pixels(picture) == 0)
        return png_encode(out, (const uint8_t[4]){0}, 1, 1, fault);
    uint8_t *rgba = memory_alloc(picture_pixels(picture), 4);
    picture_to_rgba(picture, rgba);
    bool ok = png_encode(out, rgba, picture->width, picture->height, fault);
    free(rgba);
    return ok;
}

bool picture_from_png(Bytes png, const char *file, Picture *out, Fault *fault) {
    int width = 0;
    int height = 0;
    uint8_t *rgba = png_decode(png, file, &width, &height, fault);
    *out = rgba ? (Picture){.width = width, .height = height, .rgba = rgba} : (Picture){0};
    return rgba != NULL;
}
