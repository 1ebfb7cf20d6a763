/* Flames and other lights. Their pixels are not colours but rows of the game's table of added light. */
#include "common/noise.h"
#include "keeper/sprites/world.h"

enum { GLOW_PICTURES = 8, RAMP_ROWS = 8 };

typedef enum { RAMP_GREY, RAMP_ORANGE, RAMP_RED, RAMP_BLUE, RAMP_GREEN } Ramp;

/* The brightness, 0..1, at x from -1 to 1 and y from 0 at the bottom to 1. */
typedef double GlowShape(double x, double y, double phase);

static double flame(double x, double y, double phase) {
    double lick = noise_clouds(x * 1.5 + 8, (y - 2 * phase) * 2 + 8, 2, 4, 3) - 0.5;
    double width = sqrt(y + 0.02) * (1 - y) * 2.3 + 0.01;
    return clamp_unit(1.45 * (1 - fabs(x + lick * y * 1.4) / width) + lick * 1.2 * y - 0.35 * y);
}

static double puff(double x, double y, double phase) {
    double reach = length_2d(x, 2 * y - 1) / (0.4 + 0.6 * phase);
    return clamp_unit((1 - reach) * (1 + 2 * noise_clouds(x * 3 + 8, y * 6, 2, 0, 5)) * (1 - 0.8 * phase));
}

static double gate(double x, double y, double phase) {
    double reach = length_2d(x, 2 * y - 1);
    double swirl = sin(3 * atan2(2 * y - 1, x) + 9 * reach + phase * FULL_TURN);
    return clamp_unit(ramp(1, 0.88, reach) * (0.45 + 0.25 * swirl + 0.6 * ramp(0.7, 0.9, reach) + ramp(0.4, 0, reach)));
}

static const struct {
    GlowShape *shape;
    int first_id, last_id;
    Ramp ramp;
    int width, height;
} glows[] = {
    {flame, 112, 113, RAMP_ORANGE, 16, 26}, {gate, 776, 776, RAMP_BLUE, 66, 88},
    {flame, 798, 798, RAMP_RED, 24, 44},    {flame, 799, 799, RAMP_BLUE, 24, 44},
    {flame, 800, 800, RAMP_GREEN, 24, 44},  {flame, 801, 801, RAMP_ORANGE, 24, 44},
    {puff, 116, 119, RAMP_GREY, 20, 20},    {puff, 802, 802, RAMP_ORANGE, 32, 32},
    {puff, 823, 824, RAMP_GREEN, 32, 32},   {puff, 850, 855, RAMP_ORANGE, 20, 20},
    {puff, 856, 860, RAMP_BLUE, 20, 20},    {puff, 863, 866, RAMP_RED, 20, 20},
    {puff, 917, 918, RAMP_GREY, 32, 32},    {puff, 964, 964, RAMP_BLUE, 32, 32},
    {puff, 966, 969, RAMP_GREY, 20, 20},
};

static void film_glow(Reel *reel, size_t glow) {
    *reel = (Reel){.views = 1, .hold = 1};
    Image image = image_new(glows[glow].width, glows[glow].height);
    for (int picture = 0; picture < GLOW_PICTURES; picture++) {
        for (int y = 0; y < image.height; y++) {
            for (int x = 0; x < image.width; x++) {
                double brightness = glows[glow].shape((2.0 * x + 1) / image.width - 1, 1 - (y + 0.5) / image.height,
                                                      (double)picture / GLOW_PICTURES);
                int row = (int)lround(brightness * RAMP_ROWS);
                *image_at(&image, x, y) = (Paint){.r = (int)glows[glow].ramp * RAMP_ROWS + row, .a = row > 0};
            }
        }
        ember_reel_add(reel, &image, image.width / 2, image.height, NULL);
    }
    image_free(&image);
}

void ember_film_glows(Reel *reels) {
    for (size_t glow = 0; glow < COUNT_OF(glows); glow++)
        for (int id = glows[glow].first_id; id <= glows[glow].last_id; id++)
            film_glow(&reels[id], glow);
}
