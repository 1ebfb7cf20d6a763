#include "quantic/scene/prints.h"

#include "common/brush.h"
#include "common/lettering.h"
#include "common/noise.h"

#include <stdlib.h>

const PrintPlace print_places[PRINT_COUNT] = {
    {0, 0, 256, 256},     {256, 0, 384, 256},   {0, 256, 896, 96},    {640, 0, 96, 96},
    {912, 0, 112, 448},   {0, 368, 320, 112},   {336, 368, 384, 192}, {0, 576, 128, 208},
    {144, 576, 128, 208}, {288, 576, 128, 208}, {432, 576, 128, 208}, {576, 576, 128, 208},
};

static void fill(Image *image, Paint paint) {
    brush_rectangle(image, 0, 0, image->width, image->height, paint);
}

static void write_centred(Image *image, const char *font, double size, Spot middle, const char *text, Paint paint) {
    Lettering *lettering = lettering_open(font, size);
    lettering_centre(lettering, image, middle.x, (int)(middle.y + size * 0.31), text, paint);
    lettering_close(lettering);
}

static void dial(Image *image) {
    static const char *const hours[] = {"XII", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI"};
    Paint ink = paint_of(0x1E1812);
    fill(image, paint_of(0xE6D8B4));
    brush_glow(image, 128, 128, 128, paint_thin(paint_of(0xFFFFFF), 0.12));
    brush_ring(image, 128, 128, 122, 3, ink);
    brush_ring(image, 128, 128, 110, 1.5, ink);
    brush_ring(image, 128, 128, 62, 1, paint_thin(ink, 0.5));
    for (int minute = 0; minute < 60; minute++) {
        Spot way = {sin(minute * FULL_TURN / 60), -cos(minute * FULL_TURN / 60)};
        brush_line(image, (Spot){128 + way.x * 111, 128 + way.y * 111}, (Spot){128 + way.x * 121, 128 + way.y * 121},
                   minute % 5 ? 1.2 : 4, ink);
        if (minute % 5 == 0)
            write_centred(image, "DejaVuSerif-Bold.ttf", 25, (Spot){128 + way.x * 87, 128 + way.y * 90},
                          hours[minute / 5], ink);
    }
}

static void rug(Image *image) {
    static const uint32_t wools[] = {0x7C2424, 0x25304E, 0xB8955A, 0x7C2424, 0x5E1C20, 0x25304E};
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            int edge = MIN(MIN(x, image->width - 1 - x), MIN(y, image->height - 1 - y));
            int knot = (abs(x % 24 - 12) + abs(y % 24 - 12)) / 4;
            int medallion = (abs(x - image->width / 2) * 2 / 3 + abs(y - image->height / 2)) / 9;
            int wool = edge < 6 ? 1 : edge < 10 || (edge >= 34 && edge < 38) ? 2 : edge < 34 ? knot : medallion;
            wool = edge >= 38 && medallion > 8 ? (knot ? 0 : 2) : wool;
            *image_at(image, x, y) = paint_shade(paint_of(wools[wool % 6]), 0.85 + 0.25 * noise_at(x, y, 1));
        }
    }
}

static void plaque(Image *image, uint32_t ground, uint32_t ink, double size, const char *text) {
    fill(image, paint_of(ground));
    brush_rectangle(image, 6, 6, image->width - 12, image->height - 12, paint_of(ink));
    brush_rectangle(image, 9, 9, image->width - 18, image->height - 18, paint_of(ground));
    write_centred(image, "DejaVuSerif-Bold.ttf", size, (Spot){image->width / 2.0, image->height / 2.0}, text,
                  paint_of(ink));
}

static void neon_frame(Image *image, Paint paint) {
    double right = image->width - 8;
    double bottom = image->height - 8;
    Spot corners[] = {{8, 8}, {right, 8}, {right, bottom}, {8, bottom}, {8, 8}};
    fill(image, paint_shade(paint, 0.12));
    for (size_t i = 0; i < 4; i++)
        brush_line(image, corners[i], corners[i + 1], 3.5, paint);
}

static void hotel(Image *image) {
    neon_frame(image, paint_of(0xFF4060));
    for (int i = 0; i < 5; i++)
        write_centred(image, "DejaVuSans-Bold.ttf", 88, (Spot){56, 62 + 81 * i}, (char[]){"HOTEL"[i], '\0'},
                      paint_of(0xFF4C58));
}

static void cafe(Image *image) {
    neon_frame(image, paint_of(0x20B0FF));
    write_centred(image, "DejaVuSans-Bold.ttf", 92, (Spot){160, 56}, "CAFE", paint_of(0x30F0D8));
}

static void glazing_bars(Image *image, int columns, int rows, Paint paint) {
    for (int i = 0; i <= columns; i++)
        brush_rectangle(image, i * image->width / columns - (i % columns ? 2 : 8), 0, i % columns ? 4 : 16,
                        image->height, paint);
    for (int i = 0; i <= rows; i++)
        brush_rectangle(image, 0, i * image->height / rows - (i % rows ? 2 : 8), image->width, i % rows ? 4 : 16,
                        paint);
}

/* A room behind curtains, which are drawn that far across. */
static void window_view(Image *image, uint32_t light, uint32_t cloth, double drawn) {
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            double u = (double)x / image->width;
            double v = (double)y / image->height;
            double hem = drawn * (1 - 0.55 * ramp(0.1, 0.7, v));
            double folds = 0.8 + 0.2 * sin(MIN(u, 1 - u) / MAX(hem, 0.01) * 22);
            Paint paint = MIN(u, 1 - u) < hem ? paint_shade(paint_of(cloth), folds) : paint_of(light);
            *image_at(image, x, y) = paint_shade(paint, 1.05 - 0.5 * length_2d(u - 0.45, v - 0.4));
        }
    }
}

static void shop_window(Image *image) {
    window_view(image, 0xFFD8A0, 0xB07048, 0.08);
    for (int i = 0; i < 36; i++) {
        int height = 12 + (int)(noise_at(i, 0, 2) * 16);
        brush_rectangle(image, 36 + i % 18 * 18, 70 + i / 18 * 42 - height, 8, height,
                        paint_thin(paint_of(0x50301C), 0.6));
    }
    brush_rectangle(image, 0, 70, image->width, 3, paint_of(0x50301C));
    brush_rectangle(image, 0, 112, image->width, 3, paint_of(0x50301C));
    brush_rectangle(image, 0, 140, image->width, 52, paint_thin(paint_of(0x402414), 0.7));
    glazing_bars(image, 3, 1, paint_of(0x140E0C));
}

static void sash_window(Image *image, Print print) {
    static const struct {
        uint32_t light, cloth, bars;
        double drawn;
    } looks[] = {{0x18222E, 0x2C323C, 0x9A9890, 0.2},
                 {0x4C78B0, 0x34558A, 0x0C0C10, 0},
                 {0xFFD08A, 0xC87838, 0x22160E, 0.34},
                 {0xFFE0B0, 0xB89460, 0x22160E, 0.5},
                 {0xFFBA70, 0xA04434, 0x22160E, 0.22}};
    size_t look = print - PRINT_DARK_WINDOW;
    window_view(image, looks[look].light, looks[look].cloth, looks[look].drawn);
    for (int i = 0; i < 90 && print == PRINT_NIGHT_WINDOW; i++) {
        Spot drop = {noise_at(i, 0, 3) * image->width, noise_at(i, 1, 3) * image->height};
        brush_line(image, drop, (Spot){drop.x + 1, drop.y + 22 * noise_at(i, 2, 3)}, 1,
                   paint_thin(paint_of(0xA8C8F0), 0.4));
    }
    glazing_bars(image, 2, 3, paint_of(looks[look].bars));
}

static void paint_print(Image *image, Print print) {
    switch (print) {
    case PRINT_DIAL: dial(image); break;
    case PRINT_RUG: rug(image); break;
    case PRINT_FASCIA: plaque(image, 0x10302E, 0xF0C870, 62, "CLOCKS  &  WATCHES"); break;
    case PRINT_NUMBER: plaque(image, 0x1C3C78, 0xF4F0E4, 78, "9"); break;
    case PRINT_HOTEL: hotel(image); break;
    case PRINT_CAFE: cafe(image); break;
    case PRINT_SHOP_WINDOW: shop_window(image); break;
    default: sash_window(image, print); break;
    }
}

Image paint_prints(void) {
    Image all = image_new(PRINTS_SIDE, PRINTS_SIDE);
    fill(&all, paint_of(0x14100E));
    for (Print print = 0; print < PRINT_COUNT; print++) {
        PrintPlace place = print_places[print];
        Image image = image_new(place.width, place.height);
        paint_print(&image, print);
        image_stamp(&all, image, place.x, place.y);
    }
    return all;
}
