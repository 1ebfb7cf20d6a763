/* The stone and brass that panels and buttons are made of. */
#include "common/brush.h"
#include "common/noise.h"
#include "keeper/interface/interface.h"

Image ember_plaque(int width, int height, double brightness, double relief) {
    Image image = image_new(width, height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            Paint stone = paint_mix(paint_of(0x282024), paint_of(0x4C3E40), noise_clouds(x / 14.0, y / 9.0, 3, 0, 5));
            *image_at(&image, x, y) = paint_shade(stone, brightness * (0.9 + 0.2 * noise_at(x, y, 1)));
        }
    }
    brush_bevel(&image, 0, 0, width, height, relief);
    return image;
}

void ember_gild(Image *image, double brightness) {
    Paint light = paint_shade(paint_of(0xD8A850), brightness);
    Paint dark = paint_shade(light, 0.55);
    brush_rectangle(image, 0, image->height - 1, image->width, 1, dark);
    brush_rectangle(image, image->width - 1, 0, 1, image->height, dark);
    brush_rectangle(image, 0, 0, image->width, 1, light);
    brush_rectangle(image, 0, 0, 1, image->height, light);
}

Image ember_mount(Image ground, Image ornament) {
    image_stamp(&ground, ornament, (ground.width - ornament.width) / 2, (ground.height - ornament.height) / 2);
    return ground;
}

Image ember_greyed(const Image *image) {
    Image grey = image_crop(image, 0, 0, image->width, image->height);
    for (Paint *pixel = grey.pixels; pixel < grey.pixels + grey.width * grey.height; pixel++) {
        double tone = 0.06 + 0.55 * paint_brightness(*pixel);
        *pixel = (Paint){tone, tone * 0.94, tone * 0.94, pixel->a};
    }
    return grey;
}
