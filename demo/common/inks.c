#include "common/inks.h"

#include "base/array.h"

#include <stdatomic.h>

enum { LEVELS = 64, CELLS = LEVELS * LEVELS * LEVELS, INKS = 256, REFINING_ROUNDS = 4 };

typedef struct {
    Vec3 colour;
    double weight;
    double distance; /* to the nearest ink so far */
} Shade;

typedef ARRAY(Shade) Shades;

struct Inks {
    int count;
    double counts[CELLS];
    _Atomic uint16_t matches[CELLS]; /* the ink plus one, or 0 until it is first asked for */
    Vec3 colours[INKS];
    Palette palette;
};

Inks *inks_open(void) {
    return inks_open_some(INKS);
}

Inks *inks_open_some(int count) {
    Inks *inks = NEW(Inks);
    inks->count = count;
    return inks;
}

void inks_close(Inks *inks) {
    free(inks);
}

static int level_of(double channel) {
    return (int)(clamp_unit(channel) * (LEVELS - 1) + 0.49);
}

static int cell_of(Paint paint) {
    return level_of(paint.r) << 12 | level_of(paint.g) << 6 | level_of(paint.b);
}

static Vec3 colour_of(int cell) {
    return point_at(cell >> 12, cell >> 6 & 63, cell & 63);
}

/* A wrong hue shows more than a wrong brightness. */
static double difference(Vec3 a, Vec3 b) {
    Vec3 d = vec3_subtract(a, b);
    return vec3_dot(d, d) + (d.x - d.y) * (d.x - d.y) + 0.5 * (d.z - d.y) * (d.z - d.y);
}

static int nearest_ink(const Inks *inks, Vec3 colour) {
    int best = 0;
    double least = INFINITY;
    for (int ink = 0; ink < inks->count; ink++) {
        double distance = difference(colour, inks->colours[ink]);
        if (distance < least) {
            least = distance;
            best = ink;
        }
    }
    return best;
}

void inks_survey(Inks *inks, const Image *image, double weight) {
    for (int i = 0; i < image->width * image->height; i++)
        if (image->pixels[i].a >= 0.5)
            inks->counts[cell_of(image->pixels[i])] += weight;
}

/* Each new ink goes to the shade that is served worst by those before it. */
static void seed_inks(Inks *inks, Shades *shades) {
    for (int ink = 1; ink < inks->count; ink++) {
        double worst = 0;
        ARRAY_EACH (Shade, shade, shades) {
            double distance = difference(shade->colour, inks->colours[ink - 1]);
            shade->distance = MIN(shade->distance, distance);
            if (shade->distance * shade->weight > worst) {
                worst = shade->distance * shade->weight;
                inks->colours[ink] = shade->colour;
            }
        }
    }
}

static void move_inks_to_means(Inks *inks, const Shades *shades) {
    Shade sums[INKS] = {0};
    ARRAY_EACH (Shade, shade, shades) {
        Shade *sum = &sums[nearest_ink(inks, shade->colour)];
        sum->colour = vec3_along(sum->colour, shade->colour, (float)shade->weight);
        sum->weight += shade->weight;
    }
    for (int ink = 1; ink < inks->count; ink++) {
        if (sums[ink].weight > 0) {
            Vec3 mean = vec3_scale(sums[ink].colour, (float)(1 / sums[ink].weight));
            inks->colours[ink] = point_at(roundf(mean.x), roundf(mean.y), roundf(mean.z));
        }
    }
}

static uint8_t widen(double level) {
    return (uint8_t)((int)level << 2 | (int)level >> 4);
}

void inks_choose(Inks *inks) {
    Shades shades = {0};
    /* The square root keeps large plain areas from taking every ink. */
    for (int cell = 0; cell < CELLS; cell++)
        if (inks->counts[cell] > 0)
            ARRAY_PUSH(&shades, (Shade){colour_of(cell), sqrt(inks->counts[cell]), INFINITY});
    seed_inks(inks, &shades);
    for (int pass = 0; pass < REFINING_ROUNDS; pass++)
        move_inks_to_means(inks, &shades);
    for (int ink = 0; ink < inks->count; ink++) {
        inks->palette.rgb[ink][0] = widen(inks->colours[ink].x);
        inks->palette.rgb[ink][1] = widen(inks->colours[ink].y);
        inks->palette.rgb[ink][2] = widen(inks->colours[ink].z);
    }
    ARRAY_FREE(&shades);
}

const Palette *inks_palette(const Inks *inks) {
    return &inks->palette;
}

uint8_t inks_match(Inks *inks, Paint paint) {
    int cell = cell_of(paint);
    uint16_t match = atomic_load_explicit(&inks->matches[cell], memory_order_relaxed);
    if (!match) {
        match = (uint16_t)(nearest_ink(inks, colour_of(cell)) + 1);
        atomic_store_explicit(&inks->matches[cell], match, memory_order_relaxed);
    }
    return (uint8_t)(match - 1);
}

void inks_reduce(Inks *inks, const Image *image, double dither, Buffer *out) {
    static const double pattern[2][2] = {{-0.375, 0.125}, {0.375, -0.125}};
    uint8_t *indices = buffer_extend(out, (size_t)image->width * (size_t)image->height);
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            *indices++ = inks_match(
                inks, paint_add(*image_at(image, x, y), (Paint){1, 1, 1, 1}, pattern[y % 2][x % 2] * dither));
}
