#include "quantic/scene/surfaces.h"

#include "base/memory.h"
#include "common/noise.h"

enum { SIDE = 512 };

typedef struct {
    Paint paint;
    double height;
} Sample;

typedef struct {
    double edge;  /* to the nearest joint, in rows */
    double value; /* the same all over a stone */
} Course;

/* Rows of stones, each row shifted along. */
static Course course_at(double u, double v, int columns, int rows, double shift) {
    int row = (int)floor(v * rows);
    double along = u * columns + row * shift;
    double across = 0.5 - fabs(fraction(v * rows) - 0.5);
    double lengthways = (0.5 - fabs(fraction(along) - 0.5)) * rows / columns;
    double rounded = 0.3 - length_2d(MAX(0.3 - across, 0), MAX(0.3 - lengthways, 0));
    return (Course){rounded, noise_at(((int)floor(along) + columns) % columns, (row + rows) % rows, 5)};
}

static double clouds(double u, double v, int period, int layers, int seed) {
    return noise_clouds(u * period, v * period, layers, period, seed);
}

static Sample brick(double u, double v) {
    Course stone = course_at(u, v, 10, 32, 0.5);
    double face = ramp(0.02, 0.12, stone.edge);
    double relief = 1.12 - 0.3 * fraction(v * 32);
    Paint clay = paint_shade(paint_mix(paint_of(0xC9B4A6), paint_of(0xEAD6BE), stone.value),
                             relief * (0.72 + 0.28 * fraction(stone.value * 7)));
    Paint paint = paint_mix(paint_of(0x77726E), clay, face);
    double grime = 0.62 + 0.45 * clouds(u, v, 3, 3, 1) + 0.2 * clouds(u, v, 64, 2, 2);
    return (Sample){paint_shade(paint, grime), face};
}

static Sample flooded(Sample dry, double water) {
    dry.paint = paint_shade(dry.paint, 1 - 0.35 * water);
    dry.paint.a = water;
    return dry;
}

static Sample setts(double u, double v) {
    double wander = (clouds(u, v, 16, 1, 3) - 0.5) * 0.012;
    Course stone = course_at(u + wander, v + wander, 20, 32, 0.5);
    double height = sqrt(ramp(0, 0.34, stone.edge)) * (0.8 + 0.2 * stone.value) + 0.15 * clouds(u, v, 96, 1, 4);
    Paint paint = paint_mix(paint_of(0x62666E), paint_of(0x8A8480), stone.value);
    double level = (clouds(u, v, 3, 3, 11) - 0.47) * 9;
    return flooded((Sample){paint_shade(paint, 0.35 + 0.7 * height), height}, ramp(-0.15, 0.15, level - height));
}

static Sample paving(double u, double v) {
    Course stone = course_at(u, v, 5, 8, 0.5);
    double along = fraction(u * 5 + floor(v * 8) * 0.5);
    double edge = MIN(0.5 - fabs(fraction(v * 8) - 0.5), (0.5 - fabs(along - 0.5)) * 1.6);
    double face = ramp(0.005, 0.035, edge);
    double grain = clouds(u, v, 48, 3, 6);
    Paint paint = paint_mix(paint_of(0x7C7C80), paint_of(0x948C82), stone.value);
    Sample dry = {paint_shade(paint, (0.4 + 0.6 * face) * (0.8 + 0.35 * grain)), 0.7 * face + 0.55 * grain};
    return flooded(dry, ramp(0.53, 0.58, clouds(u, v, 3, 4, 7) + 0.03 * stone.value));
}

static Sample planks(double u, double v) {
    Course board = course_at(v, u, 2, 16, 0.37);
    double grain = noise_clouds(u * 160, v * 5 + board.value * 40, 2, 0, 8);
    double face = ramp(0.01, 0.05, 0.5 - fabs(fraction(u * 16) - 0.5));
    Paint paint = paint_mix(paint_of(0x6E4529), paint_of(0x96653B), board.value);
    return (Sample){paint_shade(paint, (0.45 + 0.55 * face) * (0.75 + 0.5 * grain)), face};
}

static Sample wallpaper(double u, double v) {
    double x = fraction(u * 6) - 0.5;
    double y = fraction(v * 6 + floor(u * 6) * 0.5) - 0.5;
    double petals = length_2d(x * 1.5, y) / (0.2 + 0.07 * cos(4 * atan2(y, x)));
    double print = MAX(ramp(1.05, 0.9, petals) * ramp(0.3, 0.42, petals), ramp(0.455, 0.47, fabs(x)));
    Paint paint = paint_mix(paint_of(0x4A6B62), paint_of(0x849068), print * 0.7);
    return (Sample){paint_shade(paint, 0.85 + 0.25 * clouds(u, v, 4, 3, 9))};
}

static Image normals_of(const double *heights) {
    Image image = image_new(SIDE, SIDE);
    for (int i = 0; i < SIDE * SIDE; i++) {
        int x = i % SIDE;
        double rise = heights[i - x + (x + 1) % SIDE] - heights[i - x + (x + SIDE - 1) % SIDE];
        double fall = heights[(i + SIDE) % (SIDE * SIDE)] - heights[(i + SIDE * SIDE - SIDE) % (SIDE * SIDE)];
        Vec3 normal = vec3_unit(point_at(-rise, fall, 1.1));
        image.pixels[i] = (Paint){normal.x / 2 + 0.5, normal.y / 2 + 0.5, normal.z / 2 + 0.5, 1};
    }
    return image;
}

Image paint_tile(Tile tile, Image *normals) {
    static Sample (*const painters[TILE_COUNT])(double, double) = {brick, setts, paving, planks, wallpaper};
    Image image = image_new(SIDE, SIDE);
    double *heights = NEW_ARRAY(double, SIDE *SIDE);
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            Sample sample = painters[tile]((x + 0.5) / SIDE, (y + 0.5) / SIDE);
            *image_at(&image, x, y) = sample.paint;
            heights[y * SIDE + x] = sample.height;
        }
    }
    if (normals)
        *normals = normals_of(heights);
    free(heights);
    return image;
}

Image paint_window_light(void) {
    enum { SLIDE = 128 };
    Image image = image_new(SLIDE, SLIDE);
    for (int y = 0; y < SLIDE; y++) {
        for (int x = 0; x < SLIDE; x++) {
            double u = fabs((x + 0.5) / SLIDE - 0.5);
            double v = fabs((y + 0.5) / SLIDE - 0.5);
            double pane = ramp(0.01, 0.03, MIN(u, fabs(v - 0.11))) * ramp(0.3, 0.27, u) * ramp(0.36, 0.33, v);
            double runnels = 0.65 + 0.5 * noise_clouds(x / 3.0, y / 22.0, 2, 0, 10);
            *image_at(&image, x, y) = paint_shade(paint_of(0xFFFFFF), pane * runnels);
        }
    }
    return image;
}
