/* The splash video: a lit window in the rain. Only the rain moves and the palette fades, so it packs small. */
#include "common/inks.h"
#include "common/lettering.h"
#include "common/noise.h"
#include "common/smacker_writer.h"
#include "quantic/story.h"

#include <math.h>

enum { WIDTH = 640, HEIGHT = 360, FRAME_MS = 66, FRAMES = 48, FADE_FRAMES = 10, DROPS = 45, DROP_LENGTH = 16 };
enum { WINDOW_X = WIDTH / 2, WINDOW_Y = 128, HALF_WIDTH = 34, HALF_HEIGHT = 50 };

/* Negative inside the arched window. */
static double from_window(double dx, double dy) {
    double above = -dy - (HALF_HEIGHT - HALF_WIDTH);
    if (above > 0)
        return hypot(dx, above) - HALF_WIDTH;
    double side = fabs(dx) - HALF_WIDTH;
    double below = dy - HALF_HEIGHT;
    return side > 0 && below > 0 ? hypot(side, below) : fmax(side, below);
}

static Paint night_at(int x, int y) {
    double dx = x + 0.5 - WINDOW_X;
    double dy = y + 0.5 - WINDOW_Y;
    double distance = from_window(dx, dy);
    Paint night = paint_mix(paint_of(0x070A12), paint_of(0x111A2A), (double)y / HEIGHT);
    Paint wall = paint_add(night, paint_of(0xFF9A40), 0.42 * exp(-fmax(distance, 0) / 42));
    Paint glass = paint_mix(paint_of(0xFFF0C0), paint_of(0xF09838), fmin(hypot(dx, dy - 18) / 62, 1));
    bool is_bar = fabs(dx) < 1.5 || fabs(dy + 16) < 1.5 || fabs(dy - 17) < 1.5;
    Paint frame = paint_of(0x1C120C);
    Paint inside = paint_mix(is_bar ? frame : glass, frame, CLAMP(distance + 4, 0.0, 1.0));
    return paint_mix(inside, wall, CLAMP(distance, 0.0, 1.0));
}

static void write_words(Image *image, const char *face, double size, int baseline, const char *words, uint32_t colour) {
    Lettering *lettering = lettering_open(face, size);
    lettering_centre(lettering, image, WIDTH / 2.0, baseline, words, paint_of(colour));
    lettering_close(lettering);
}

static Image paint_card(void) {
    Image card = image_new(WIDTH, HEIGHT);
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            *image_at(&card, x, y) = night_at(x, y);
    write_words(&card, "DejaVuSerif.ttf", 36, 256, "The Lamp at Number Nine", 0xF4F1EA);
    write_words(&card, "DejaVuSans.ttf", 17, 288, "an oldhaunt story", 0xFFC877);
    return card;
}

static Image rain_on(const Image *card, int frame) {
    Image image = image_crop(card, 0, 0, WIDTH, HEIGHT);
    for (int drop = 0; drop < DROPS; drop++) {
        int top = (int)(noise_at(drop, 1, 0) * HEIGHT + frame * (24 + 14 * noise_at(drop, 2, 0))) % HEIGHT;
        for (int y = top; y < top + DROP_LENGTH; y++)
            image_blend(&image, (int)(noise_at(drop, 0, 0) * (WIDTH + 60)) - y / 6, y,
                        paint_thin(paint_of(0xB8C8E0), 0.22 * (y - top) / DROP_LENGTH));
    }
    return image;
}

static Palette faded(Palette palette, int frame) {
    int light = MIN(MIN(frame + 1, FRAMES - frame), FADE_FRAMES);
    for (size_t i = 0; i < COUNT_OF(palette.rgb); i++)
        for (size_t channel = 0; channel < 3; channel++)
            palette.rgb[i][channel] = (uint8_t)(palette.rgb[i][channel] * light / FADE_FRAMES);
    return palette;
}

static void add_cover(Package *package, Inks *inks, const Image *image) {
    Buffer indices = {0};
    Buffer png = {0};
    inks_reduce(inks, image, 0, &indices);
    picture_to_png(&(Picture){WIDTH, HEIGHT, indices.data, .palette = *inks_palette(inks)}, &png, &(Fault){0});
    package_add(package, "cover.png", buffer_bytes(&png));
    buffer_free(&indices);
    buffer_free(&png);
}

void demo_add_splash(Package *package) {
    Image card = paint_card();
    Image first = rain_on(&card, 0);
    Inks *inks = inks_open();
    inks_survey(inks, &first, 1);
    inks_choose(inks);
    add_cover(package, inks, &first);
    SmackerWriter *writer = smacker_writer_open(&(SmackerPlan){WIDTH, HEIGHT, .frame_ms = FRAME_MS});
    Buffer bytes = {0};
    for (int frame = 0; frame < FRAMES; frame++) {
        Image image = rain_on(&card, frame);
        Palette palette = faded(*inks_palette(inks), frame);
        inks_reduce(inks, &image, 0, &bytes);
        smacker_writer_add(writer, bytes.data, &palette);
        buffer_truncate(&bytes, 0);
        image_free(&image);
    }
    smacker_writer_finish(writer, &bytes);
    package_add(package, "Videos/SPLASH.SMK", buffer_bytes(&bytes));
    buffer_free(&bytes);
    inks_close(inks);
    image_free(&first);
    image_free(&card);
}
