#include "common/image.h"

#include "base/memory.h"

Image image_new(int width, int height) {
    return (Image){width, height, NEW_ARRAY(Paint, (size_t)width * (size_t)height)};
}

void image_free(Image *image) {
    free(image->pixels);
    *image = (Image){0};
}

Paint image_get(const Image *image, int x, int y) {
    return image_holds(image, x, y) ? *image_at(image, x, y) : (Paint){0};
}

void image_blend(Image *image, int x, int y, Paint paint) {
    if (paint.a <= 0 || !image_holds(image, x, y))
        return;
    Paint *pixel = image_at(image, x, y);
    double opacity = paint.a + pixel->a * (1 - paint.a);
    *pixel = paint_mix(*pixel, paint, paint.a / opacity);
    pixel->a = opacity;
}

void image_draw(Image *image, const Image *source, int x, int y) {
    for (int row = 0; row < source->height; row++)
        for (int column = 0; column < source->width; column++)
            image_blend(image, x + column, y + row, *image_at(source, column, row));
}

void image_stamp(Image *image, Image source, int x, int y) {
    image_draw(image, &source, x, y);
    image_free(&source);
}

Image image_crop(const Image *image, int x, int y, int width, int height) {
    Image part = image_new(width, height);
    for (int row = 0; row < height; row++)
        for (int column = 0; column < width; column++)
            *image_at(&part, column, row) = image_get(image, x + column, y + row);
    return part;
}

static bool solid_at(const Image *image, int x, int y) {
    return image_holds(image, x, y) && image_at(image, x, y)->a >= 0.5;
}

void image_outline(Image *image, Paint paint) {
    /* A negative opacity marks the outline, so that it does not grow on itself. */
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            if (!solid_at(image, x, y) && (solid_at(image, x - 1, y) || solid_at(image, x + 1, y) ||
                                           solid_at(image, x, y - 1) || solid_at(image, x, y + 1)))
                image_at(image, x, y)->a = -1;
    for (int i = 0; i < image->width * image->height; i++)
        if (image->pixels[i].a < 0)
            image->pixels[i] = paint;
}
