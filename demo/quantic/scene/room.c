/* The clockmaker's workshop. */
#include "common/noise.h"
#include "quantic/scene/clip_writer.h"
#include "quantic/scene/fittings.h"
#include "quantic/scene/set.h"
#include "quantic/scene/surfaces.h"
#include "quantic/scene/texture_writer.h"

#define HALF 2.6F
#define CEILING 2.9
enum { PENDULUMS = 3, SWING_TICKS = 36 };

static const struct {
    const char *name;
    Vec3 pivot;
} pendulums[PENDULUMS] = {
    {"left pendulum", {-0.62F, HALF - 0.12F, 1.85F}},
    {"middle pendulum", {0.95F, HALF - 0.12F, 2.05F}},
    {"right pendulum", {2.15F, HALF - 0.12F, 1.9F}},
};

/* A pen with that wall at y = 0: the back one, then round to the left. */
static Pen wall_pen(Set *set, const char *name, int wall) {
    Pen pen = pen_at(pen_turned(set_prop(set, name), 90 * wall), 0, HALF, 0);
    pen.grain = 0.3;
    return pen_with(pen, STUFF_PAINT, WALNUT);
}

static void add_shell(Set *set) {
    for (int wall = 0; wall < 4; wall++) {
        Pen pen = wall_pen(set, "wall", wall);
        clay_wall(pen_with(pen, STUFF_WALLPAPER, 0xFFFFFF), -HALF, 0.95, HALF, CEILING, 0);
        clay_wall(pen_with(pen, STUFF_PLANKS, 0xB0A098), -HALF, 0, HALF, 0.95, 0);
        pen.grain = 0.6;
        clay_box(pen, -HALF, -0.04, 0.92, HALF, 0, 0.99);
        clay_box(pen, -HALF, -0.03, 0, HALF, 0, 0.16);
        clay_box(pen, -HALF, -0.08, CEILING - 0.14, HALF, 0, CEILING);
    }
    Pen pen = set_prop(set, "floor");
    pen.grain = 0.26;
    clay_sheet(pen_with(pen, STUFF_PLANKS, 0xFFFFFF), point_at(-HALF, -HALF, 0), point_at(2 * HALF, 0, 0),
               point_at(0, 2 * HALF, 0));
    pen.place = place_pitch(place_at(0, 0.2, 0.01), -90);
    clay_card(pen_with(pen, STUFF_PRINT, 0xFFFFFF), PRINT_RUG, -1.4, -0.95, 1.4, 0.95, 0);
    pen = set_prop(set, "ceiling");
    clay_sheet(pen_with(pen, STUFF_PAINT, 0xB8A888), point_at(-HALF, HALF, CEILING), point_at(2 * HALF, 0, 0),
               point_at(0, -2 * HALF, 0));
    for (int i = -1; i <= 1; i++)
        clay_box(pen_with(pen, STUFF_PAINT, WALNUT), -HALF, 1.4 * i - 0.4, CEILING - 0.16, HALF, 1.4 * i - 0.24,
                 CEILING);
}

static void add_long_case_clock(Set *set) {
    Pen pen = pen_at(pen_with(wall_pen(set, "long-case clock", 0), STUFF_PAINT, MAHOGANY), -1.55, -0.1, 0);
    Pen brass = pen_with(pen, STUFF_PAINT, BRASS);
    clay_box(pen, -0.3, -0.38, 0, 0.3, 0, 0.5);
    clay_box(pen, -0.33, -0.41, 0.5, 0.33, 0, 0.55);
    clay_box(pen, -0.22, -0.32, 0.55, 0.22, 0, 1.55);
    clay_box(pen, -0.33, -0.41, 1.55, 0.33, 0, 1.6);
    clay_box(pen, -0.28, -0.36, 1.6, 0.28, 0, 2.16);
    clay_box(pen, -0.34, -0.42, 2.16, 0.34, 0, 2.22);
    clay_rings(pen_at(pen, 0, -0.2, 2.22), RINGS({0, 0.42, 0.28}, {0.14, 0.2, 0.15}, {0.2, 0}), 4);
    clay_wall(pen_with(pen, STUFF_PAINT, 0x1A100C), -0.14, 0.66, 0.14, 1.46, -0.325);
    clay_rod(brass, point_at(0, -0.335, 0.85), point_at(0, -0.335, 1.46), 0.008, 4);
    clay_ball(brass, point_at(0, -0.335, 0.82), point_at(0.085, 0.02, 0.085), 12);
    for (int side = -1; side <= 1; side++) {
        clay_ball(brass, point_at(side * 0.29, -0.3, side ? 2.27 : 2.42), point_at(0.035, 0.035, 0.055), 8);
        if (side)
            clay_rod(brass, point_at(side * 0.27, -0.38, 1.6), point_at(side * 0.27, -0.38, 2.16), 0.018, 6);
    }
    fit_dial(pen_at(brass, 0, -0.37, 1.88), STUFF_PRINT, 0.205, 4.33);
}

static void add_wall_clocks(Set *set) {
    static const struct {
        int wall;
        double x, z, radius;
    } dials[] = {{0, -2.25, 2.1, 0.15}, {0, -2.2, 1.55, 0.11}, {0, 0.15, 2.25, 0.24}, {0, -0.12, 1.68, 0.1},
                 {0, 0.42, 1.66, 0.13}, {0, 1.55, 2.35, 0.13}, {0, 1.55, 1.85, 0.17}, {1, 1.75, 2.15, 0.2},
                 {1, 2.2, 1.65, 0.12},  {1, 1.55, 1.55, 0.13}, {1, -1.3, 1.9, 0.18},  {3, -1.9, 2.25, 0.2}};
    static const uint32_t rims[] = {BRASS, WALNUT, 0x22201E, MAHOGANY};
    Pen pen = set_prop(set, "pendulum clocks");
    Pen wall = pen;
    for (int i = 0; i < (int)COUNT_OF(dials); i++) {
        wall = i > 0 && dials[i].wall == dials[i - 1].wall ? wall : set_prop(set, "wall clocks");
        Pen at = pen_at(pen_turned(pen_with(wall, STUFF_PAINT, rims[i % 4]), 90 * dials[i].wall), dials[i].x,
                        HALF - dials[i].radius / 4, dials[i].z);
        fit_dial(at, STUFF_PRINT, dials[i].radius, 10.85 + noise_at(i, 0, 50) / 8);
    }
    for (size_t i = 0; i < PENDULUMS; i++) {
        Vec3 pivot = pendulums[i].pivot;
        Pen clock = pen_at(pen_with(pen, STUFF_PAINT, rims[1 + i]), pivot.x, HALF, pivot.z);
        clay_box(clock, -0.16, -0.06, -0.55, 0.16, 0, 0);
        clay_box(clock, -0.18, -0.16, -0.04, 0.18, 0, 0.33);
        clay_box(clock, -0.21, -0.19, 0.33, 0.21, 0, 0.37);
        fit_dial(pen_at(pen_with(clock, STUFF_PAINT, BRASS), 0, -0.17, 0.145), STUFF_PRINT, 0.135, 10.87);
        Pen bob = pen_with(set_prop(set, pendulums[i].name), STUFF_PAINT, BRASS);
        bob.prop->pivot = pivot;
        clay_rod(bob, pivot, vec3_add(pivot, point_at(0, 0, -0.4)), 0.007, 4);
        clay_ball(bob, vec3_add(pivot, point_at(0, 0, -0.42)), point_at(0.055, 0.015, 0.055), 10);
    }
}

static QdRef write_swinging(Workshop *shop) {
    uint32_t keys[PENDULUMS];
    Transform tracks[(SWING_TICKS + 1) * PENDULUMS];
    for (size_t i = 0; i < COUNT_OF(tracks); i++) {
        size_t pendulum = i % PENDULUMS;
        size_t tick = i / PENDULUMS;
        double angle = 0.17 * sin((double)tick * FULL_TURN / SWING_TICKS + 2 * (double)pendulum);
        keys[pendulum] = model_key(pendulums[pendulum].name);
        tracks[i] =
            (Transform){quat_about(vec3(0, 0, 1), (float)angle), engine_vector(pendulums[pendulum].pivot), {1, 1, 1}};
    }
    Clip shape = {.name = "swinging", .frame_seconds = 1.0F / 30, .track_count = PENDULUMS, .keys = keys};
    shape.frames = shape.frames_per_block = SWING_TICKS + 1;
    QdRef ref;
    demo_write_clip(workshop_object(shop, QD_TYPE_ANIM_DATA, shape.name, &ref), &shape, (ClipFrames){tracks, NULL});
    return ref;
}

static void add_bench(Set *set) {
    Pen pen = pen_at(wall_pen(set, "workbench", 0), 1.1, -0.05, 0);
    Pen brass = pen_with(pen, STUFF_PAINT, BRASS);
    clay_box(pen_with(pen, STUFF_PAINT, 0x96683C), -1.25, -0.72, 0.86, 1.25, 0, 0.92);
    for (int side = -1; side <= 1; side += 2) {
        clay_box(pen, side * 0.9 - 0.28, -0.66, 0, side * 0.9 + 0.28, 0, 0.86);
        for (int drawer = 0; drawer < 3; drawer++) {
            double z = 0.12 + 0.24 * drawer;
            clay_box(pen_with(pen, STUFF_PAINT, 0x6E4528), side * 0.9 - 0.24, -0.68, z, side * 0.9 + 0.24, -0.66,
                     z + 0.2);
            clay_ball(brass, point_at(side * 0.9, -0.69, z + 0.1), point_at(0.018, 0.018, 0.018), 4);
        }
    }
    for (int i = 0; i < 4; i++)
        fit_shelf_clock(pen_at(pen, -1.02 + (i > 1 ? 0.85 : 0) + 0.39 * i, -0.12, 0.92), 30 + i);
    for (int i = 0; i < 7; i++)
        clay_hoop(pen_at(brass, -0.7 + 1.3 * noise_at(i, 0, 51), -0.65 + 0.25 * noise_at(i, 1, 51), 0.927),
                  0.025 + 0.035 * noise_at(i, 2, 51), 0.007, 8);
    Pen lamp = pen_at(brass, 0.05, -0.28, 0.92);
    clay_rings(lamp, RINGS({0, 0.09}, {0.025, 0.07}, {0.04, 0.014}, {0.33, 0.012}), 8);
    clay_rings(pen_with(lamp, STUFF_BULB, 0x2C7840), RINGS({0.33, 0.16}, {0.41, 0.125}, {0.46, 0.05}, {0.465, 0}), 12);
    clay_ball(pen_with(lamp, STUFF_BULB, FLAME), point_at(0, 0, 0.32), point_at(0.045, 0.045, 0.04), 6);
    clay_rings(pen_at(pen, 0.1, -1, 0),
               RINGS({0, 0.2}, {0.04, 0.04}, {0.52, 0.035}, {0.54, 0.19}, {0.6, 0.18}, {0.61, 0}), 10);
}

static void add_books(Pen pen, double left, double right, int seed) {
    static const uint32_t cloths[] = {0x7A2A26, 0x2C4660, 0x3C5A38, 0xA8844C, 0x4A3028, 0xB8A888};
    double x = left;
    for (int i = 0; x < right; i++) {
        double width = 0.035 + 0.04 * noise_at(seed, i, 52);
        Pen book = pen_with(pen, STUFF_PAINT, cloths[(int)(noise_at(seed, i, 53) * 6)]);
        clay_box(book, x, -0.2 - 0.03 * noise_at(seed, i, 54), 0, x + width - 0.004, 0,
                 0.2 + 0.1 * noise_at(seed, i, 55));
        x += width;
    }
}

static void add_shelves(Set *set) {
    Pen pen = pen_at(wall_pen(set, "shelves", 3), -0.55, -0.02, 0);
    pen.grain = 0.45;
    for (int side = -1; side <= 1; side += 2)
        clay_box(pen, side * 0.85 - 0.025, -0.32, 0, side * 0.85 + 0.025, 0, 2.4);
    for (int shelf = 0; shelf < 6; shelf++) {
        Pen on = pen_at(pen, 0, -0.03, 0.15 + 0.45 * shelf);
        double sense = shelf % 2 ? 1 : -1;
        clay_box(on, -0.85, -0.28, -0.035, 0.85, 0, 0);
        if (shelf == 5)
            break;
        add_books(on, shelf % 2 ? -0.8 : 0, shelf % 2 ? 0 : 0.75, shelf);
        for (int i = 0; i < 2 && shelf > 1; i++)
            fit_shelf_clock(pen_at(on, sense * (0.26 + 0.37 * i), -0.08, 0), 41 + shelf * 3 + i);
    }
}

static void add_stove(Set *set) {
    Pen pen = pen_at(pen_with(wall_pen(set, "stove", 3), STUFF_PAINT, IRON), 1.2, -0.45, 0);
    clay_rings(pen,
               RINGS({0, 0.28}, {0.12, 0.2}, {0.3, 0.29}, {0.65, 0.29}, {0.85, 0.2}, {0.9, 0.27}, {0.92, 0.07},
                     {CEILING, 0.07}),
               12);
    for (int i = -2; i <= 2; i++)
        clay_wall(pen_with(pen, STUFF_BULB, 0xF06820), i * 0.045 - 0.014, 0.36, i * 0.045 + 0.014, 0.56, -0.292);
}

static void add_window_and_door(Set *set) {
    Pen pen = pen_at(wall_pen(set, "window", 1), 0.35, 0, 0);
    clay_card(pen_with(pen, STUFF_LIT_PRINT, 0xFFFFFF), PRINT_NIGHT_WINDOW, -0.55, 1, 0.55, 2.5, -0.05);
    clay_box(pen, -0.7, -0.16, 0.94, 0.7, 0, 1);
    clay_rod(pen_with(pen, STUFF_PAINT, BRASS), point_at(-0.95, -0.14, 2.6), point_at(0.95, -0.14, 2.6), 0.015, 5);
    for (int fold = 0; fold < 8; fold++) {
        double side = fold % 2 ? 1 : -1;
        double x = 0.52 + 0.05 * (fold - fold % 2);
        clay_limb(pen_with(pen, STUFF_PAINT, 0x7C2828),
                  RINGS({0.6, 0.055, 0, side * x, -0.13}, {1.3, 0.035, 0, side * (0.38 + x / 2), -0.13},
                        {2.6, 0.06, 0, side * x, -0.13}),
                  6);
    }
    pen = pen_at(wall_pen(set, "door", 2), 1.1, 0, 0);
    clay_box(pen, -0.6, -0.06, 0, 0.6, 0, 2.3);
    clay_box(pen_with(pen, STUFF_PAINT, MAHOGANY), -0.48, -0.09, 0, 0.48, 0, 2.18);
    clay_card(pen_with(pen, STUFF_LIT_PRINT, 0xC0C0C0), PRINT_NIGHT_WINDOW, -0.34, 1.05, 0.34, 2.05, -0.1);
}

static void add_hanging_lamp(Set *set) {
    Pen pen = pen_at(pen_with(set_prop(set, "hanging lamp"), STUFF_PAINT, BRASS), 0, 0.3, 2.22);
    clay_rod(pen, point_at(0, 0, 0.18), point_at(0, 0, CEILING - 2.22), 0.008, 4);
    clay_rings(pen_with(pen, STUFF_BULB, 0x9A6428), RINGS({0, 0.25}, {0.1, 0.19}, {0.17, 0.08}, {0.19, 0}), 16);
    clay_rings(pen_with(pen, STUFF_BULB, FLAME), RINGS({0.02, 0}, {0, 0.25}), 16);
    clay_hoop(pen, 0.25, 0.008, 16);
}

QdRef build_room(Workshop *shop, const QdRef *materials) {
    const SetLight lights[] = {
        {"hanging lamp", LIGHT_SPOT, LAMP_LIVE, {0, 0.3F, 2.19F}, {0, 0.31F, 0}, 0xFFDCB0, 1.7, 3.1, 52},
        {"its glow", LIGHT_POINT, LAMP_BAKED, {0, 0.3F, 2.1F}, {0}, 0xFFD8A8, 2.1, 7},
        {"on the faces", LIGHT_POINT, LAMP_ACTORS, {0, -0.35F, 1.85F}, {0}, 0xFFE0C0, 0.3, 4.5},
        {"bench lamp", LIGHT_POINT, LAMP_BOTH, {1.15F, 2.1F, 1.25F}, {0}, FLAME, 0.7, 4},
        {"by the clock", LIGHT_POINT, LAMP_BOTH, {-0.8F, 1.5F, 2.1F}, {0}, FLAME, 0.55, 2.6},
        {"stove", LIGHT_POINT, LAMP_BAKED, {1.6F, -1.2F, 0.5F}, {0}, 0xFF7028, 0.8, 4},
        {"night", LIGHT_POINT, LAMP_BAKED, {-2.1F, 0.35F, 1.8F}, {0}, 0x6098FF, 0.7, 5},
        {"window",
         LIGHT_PROJECTOR,
         LAMP_ACTORS,
         {-2.4F, 0.35F, 2.2F},
         {0, 0.3F, 1.1F},
         0x6CA4FF,
         6,
         6,
         38,
         workshop_texture(shop, "window light", paint_window_light(), DXT1)},
    };
    Set set = set_begin(shop, materials, "workshop");
    add_shell(&set);
    add_long_case_clock(&set);
    add_wall_clocks(&set);
    add_bench(&set);
    add_shelves(&set);
    add_stove(&set);
    add_window_and_door(&set);
    add_hanging_lamp(&set);
    for (size_t i = 0; i < COUNT_OF(lights); i++)
        set_light(&set, lights[i]);
    ARRAY_PUSH(&set.contents, write_swinging(shop));
    return set_finish(&set);
}
