/* True-colour pictures being painted. An Image owns its pixels and starts transparent. Everything is clipped to it.
 * Functions that return an Image make a new one, which the caller frees. */
#pragma once
#include "base/buffer.h"
#include "common/placement.h"

/* Channels run from 0 to 1 and may pass 1 until the picture is stored. Colour is not multiplied by `a`. */
typedef struct {
    double r, g, b, a;
} Paint;

typedef struct {
    int width, height;
    Paint *pixels; /* top row first */
} Image;

/* From 0xRRGGBB. */
static inline Paint paint_of(uint32_t rgb) {
    return (Paint){(rgb >> 16 & 255) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0, 1};
}

static inline Paint paint_thin(Paint paint, double opacity) {
    paint.a *= opacity;
    return paint;
}

static inline Paint paint_shade(Paint paint, double brightness) {
    return (Paint){paint.r * brightness, paint.g * brightness, paint.b * brightness, paint.a};
}

static inline Paint paint_mix(Paint from, Paint to, double share) {
    return (Paint){between(from.r, to.r, share), between(from.g, to.g, share), between(from.b, to.b, share),
                   between(from.a, to.a, share)};
}

static inline Paint paint_add(Paint paint, Paint light, double strength) {
    return (Paint){paint.r + light.r * strength, paint.g + light.g * strength, paint.b + light.b * strength, paint.a};
}

static inline Paint paint_filter(Paint paint, Paint filter) {
    return (Paint){paint.r * filter.r, paint.g * filter.g, paint.b * filter.b, paint.a};
}

static inline double paint_brightness(Paint paint) {
    return 0.3 * paint.r + 0.55 * paint.g + 0.15 * paint.b;
}

static inline bool image_holds(const Image *image, int x, int y) {
    return x >= 0 && y >= 0 && x < image->width && y < image->height;
}

/* The point must lie inside. */
static inline Paint *image_at(const Image *image, int x, int y) {
    return &image->pixels[(ptrdiff_t)y * image->width + x];
}

Image image_new(int width, int height);
void image_free(Image *image);
/* Transparent outside the image. */
Paint image_get(const Image *image, int x, int y);
/* Lays paint over what is there. */
void image_blend(Image *image, int x, int y, Paint paint);
/* Lays `source` over the image with its top left corner at x, y. */
void image_draw(Image *image, const Image *source, int x, int y);
/* The same, and frees the source. */
void image_stamp(Image *image, Image source, int x, int y);
Image image_crop(const Image *image, int x, int y, int width, int height);
/* Turns the transparent pixels beside half-opaque ones into paint. */
void image_outline(Image *image, Paint paint);
