#include "quantic/scene/fittings.h"

#include "common/noise.h"

static void fit_hand(Pen pen, double turns, double length, double width) {
    pen.place = place_roll(pen.place, -360 * turns);
    clay_grid(pen_with(pen, STUFF_PAINT, 0x100C0A),
              (const Vec3[]){point_at(-width, 0, -length / 5), point_at(width, 0, -length / 5),
                             point_at(-width / 3, 0, length), point_at(width / 3, 0, length)},
              2, 2);
}

void fit_dial(Pen pen, Stuff stuff, double radius, double hour) {
    clay_disc(pen_with(pen, stuff, 0xFFFFFF), PRINT_DIAL, radius);
    clay_rings(pen_facing(pen), RINGS({-radius / 4, radius * 1.16}, {radius / 10, radius * 1.1}, {0, radius * 0.98}),
               16);
    fit_hand(pen_at(pen, 0, -radius / 30, 0), hour / 12, radius * 0.52, radius / 16);
    fit_hand(pen_at(pen, 0, -radius / 20, 0), fraction(hour), radius * 0.8, radius / 24);
}

void fit_shelf_clock(Pen pen, int seed) {
    static const uint32_t cases[] = {WALNUT, MAHOGANY, 0x22201E, 0x8A5A2C, 0x2C5048};
    double size = 0.075 + 0.04 * noise_at(seed, 0, 20);
    double hour = 12 * noise_at(seed, 1, 20);
    Pen wood = pen_with(pen, STUFF_PAINT, cases[seed % 5]);
    Pen brass = pen_with(pen, STUFF_PAINT, BRASS);
    double height = size * (seed % 3 == 0 ? 2.6 : 1.5);
    clay_box(wood, -size * 1.5, -0.15, 0, size * 1.5, 0, 0.03);
    if (seed % 3 == 2) {
        for (int side = -1; side <= 1; side += 2)
            clay_ball(brass, point_at(side * size * 0.7, -0.1, height + size * 1.1),
                      point_at(size / 2, size / 2, size / 3), 6);
        clay_rings(pen_facing(pen_at(wood, 0, -0.03, height)), RINGS({0, size * 1.15}, {0.09, size * 1.15}), 12);
    } else {
        clay_box(wood, -size * 1.25, -0.125, 0.03, size * 1.25, 0, height + size * 1.25);
        clay_rings(pen_at(wood, 0, -0.065, height + size * 1.25),
                   RINGS({0, size * 2, 0.1}, {size * 0.6, size * 0.5, 0.03}, {size * 1.1, 0}), 4);
    }
    fit_dial(pen_at(brass, 0, -0.135, height), STUFF_PRINT, size, hour);
}

static void fade_beam(ModelVertex *vertex, Vec3 point) {
    vertex->colour[3] = (uint8_t)(255 * pow(1 + point.z, 2.2));
}

void fit_beam(Pen pen, uint32_t rgb, double length, double radius) {
    enum { STEPS = 5 };
    Ring rings[STEPS + 1];
    for (int i = 0; i <= STEPS; i++)
        rings[i] = (Ring){-1 + (double)i / STEPS, between(radius, 0.14, (double)i / STEPS) / length};
    pen.place = place_scale(pen.place, length);
    clay_rings(pen_finishing(pen_with(pen, STUFF_HAZE, rgb), fade_beam), rings, STEPS + 1, 16);
}
