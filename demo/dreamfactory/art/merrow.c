/* A painting of a sailing ship in a heavy sea. */
#include "common/brush.h"
#include "common/noise.h"
#include "dreamfactory/art/places.h"

static void paint_weather(Image *image, bool only_foreground) {
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++) {
            double u = (double)x / image->width;
            double v = (double)y / image->height;
            double wave = noise_clouds(u * 9 + v * 5, v * 22, 3, 0, 11);
            Paint sky = paint_mix(paint_mix(paint_of(0x4E6478), paint_of(0xEBC27E), ramp(0, 0.7, v)),
                                  paint_of(0x5B5560), 0.8 * ramp(0.45, 0.75, noise_clouds(u * 4, v * 6, 4, 0, 12)));
            Paint sea =
                paint_mix(paint_shade(paint_of(0x27585E), 0.5 + wave), paint_of(0xDCE6DC), ramp(0.62, 0.78, wave));
            if (v > (only_foreground ? 0.79 + 0.03 * sin(u * 19) : 0.66 + 0.012 * sin(u * 31)))
                *image_at(image, x, y) = sea;
            else if (!only_foreground)
                *image_at(image, x, y) = sky;
        }
}

/* Points are shares of the picture, and the ship heels over. */
static Spot heeled(const Image *image, double u, double v) {
    return (Spot){(u + (0.8 - v) * 0.07) * image->width, (v + (u - 0.5) * 0.14) * image->height};
}

static void paint_mast(Image *image, double u, double top) {
    brush_line(image, heeled(image, u, 0.74), heeled(image, u, top - 0.04), image->width / 190.0, paint_of(0x2A1C12));
    for (int sail = 0; sail < 3; sail++) {
        double from = between(top, 0.68, sail / 3.0);
        double to = between(top, 0.68, (sail + 0.9) / 3);
        double half = 0.03 + 0.014 * sail;
        Spot corners[] = {heeled(image, u - half, from),
                          heeled(image, u + half, from),
                          heeled(image, u + half + 0.022, (from + to) / 2),
                          heeled(image, u + half + 0.014, to),
                          heeled(image, u - half - 0.006, to),
                          heeled(image, u - half + 0.008, (from + to) / 2)};
        brush_polygon(image, corners, (int)COUNT_OF(corners), paint_shade(paint_of(0xF4E8CC), 1 - 0.08 * sail));
    }
}

Image paint_merrow(int width, int height) {
    Image image = image_new(width, height);
    paint_weather(&image, false);
    Spot hull[] = {heeled(&image, 0.25, 0.69), heeled(&image, 0.5, 0.72), heeled(&image, 0.75, 0.68),
                   heeled(&image, 0.69, 0.86), heeled(&image, 0.28, 0.86)};
    Spot jib[] = {heeled(&image, 0.66, 0.26), heeled(&image, 0.84, 0.62), heeled(&image, 0.71, 0.64)};
    brush_polygon(&image, jib, (int)COUNT_OF(jib), paint_of(0xE2D4B4));
    paint_mast(&image, 0.35, 0.24);
    paint_mast(&image, 0.49, 0.12);
    paint_mast(&image, 0.63, 0.2);
    brush_polygon(&image, hull, (int)COUNT_OF(hull), paint_of(0x33201A));
    brush_line(&image, heeled(&image, 0.27, 0.745), heeled(&image, 0.72, 0.745), width / 200.0, paint_of(0xC9A04A));
    brush_line(&image, hull[2], heeled(&image, 0.85, 0.62), width / 200.0, paint_of(0x2A1C12));
    paint_weather(&image, true);
    return image;
}
