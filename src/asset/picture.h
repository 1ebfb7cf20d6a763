/* A decoded picture: palette indices or RGBA, top row first, no padding. A Picture owns its planes; any that is NULL is
 * absent. */
#pragma once
#include "base/buffer.h"
#include "base/fault.h"

typedef struct {
    uint8_t rgb[256][3];
} Palette;

typedef struct {
    int width, height;
    uint8_t *indexed; /* with `palette`; 0 where transparent */
    uint8_t *mask;    /* for indexed pictures: 1 opaque, 0 transparent */
    uint8_t *depth;
    uint8_t *rgba; /* instead of `indexed` */
    Palette palette;
} Picture;

enum { PLANE_INDEXED = 1, PLANE_MASK = 2, PLANE_DEPTH = 4, PLANE_RGBA = 8 };

/* Zeroed planes and a grey palette, after checking the picture limits. A side may be 0. */
bool picture_create(Picture *picture, int64_t width, int64_t height, unsigned planes, const char *file, Fault *fault);
void picture_free(Picture *picture);

static inline size_t picture_pixels(const Picture *picture) {
    return (size_t)picture->width * (size_t)picture->height;
}

/* Writes four bytes a pixel; transparent pixels are all zero. */
void picture_to_rgba(const Picture *picture, uint8_t *out);
/* An RGBA copy of another size, each pixel the mean of those it covers. */
void picture_resize(const Picture *picture, int width, int height, Picture *out);
bool picture_to_png(const Picture *picture, Buffer *out, Fault *fault);
bool picture_from_png(Bytes png, const char *file, Picture *out, Fault *fault);
