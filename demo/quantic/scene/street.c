/* The street, on a wet night. Its pavements are at height 0, where the renderer's reflections lie. */
#include "common/noise.h"
#include "quantic/scene/fittings.h"
#include "quantic/scene/houses.h"

#define WIDTH 9.0
#define PAVEMENT 2.7
#define ROAD (-0.09)
#define BEGINS (-19.0)
#define ENDS 29.0
#define LANTERN_HEIGHT 3.5

static const House left_houses[] = {
    {"number 5", BEGINS, -12.4, 2, 0xB8A090, 0x30384A},
    {"number 7", -12.4, -5.2, 2, 0xC08068, 0x5A2224},
    {"number 9", -5.2, 1.6, 2, 0xB86C54, 0x245C58, FRONT_CLOCKMAKER},
    {"number 11", 1.6, 8.2, 3, 0xA89C94, 0x283850},
    {"number 13", 8.2, 14.6, 2, 0xC89070, 0x7A2A28, FRONT_STORE},
    {"number 15", 14.6, 21.6, 2, 0xA87868, 0x2C4434},
    {"number 17", 21.6, ENDS, 1, 0xB8A090, 0x30384A},
};

static const House right_houses[] = {
    {"number 4", BEGINS, -11, 2, 0xA87868, 0x2C4434},
    {"number 6", -11, -4, 2, 0xB8A090, 0x283850},
    {"cafe", -4, 3, 2, 0xC08068, 0x1E4A5C, FRONT_STORE},
    {"hotel", 3, 11.5, 3, 0xB0A098, 0x5A2224},
    {"number 12", 11.5, 19.5, 2, 0xB87460, 0x3C5430, FRONT_STORE},
    {"number 14", 19.5, ENDS, 1, 0xA89C94, 0x30384A},
};

static void add_terrace(Set *set, const House *houses, int count, bool is_left, int seed) {
    for (int i = 0; i < count; i++) {
        const House *house = &houses[i];
        int beside = MIN(houses[MAX(i - 1, 0)].floors, houses[MIN(i + 1, count - 1)].floors);
        Pen pen = set_prop(set, house->name);
        pen.grain = house->from > 8 ? 1.2 : is_left ? 0.6 : 0.9;
        pen = is_left ? pen_turned(pen_at(pen, 0, house->from, 0), 90)
                      : pen_turned(pen_at(pen, WIDTH, house->to, 0), -90);
        build_house(set, pen, house, MIN(house->floors, beside), seed + i);
    }
}

static void add_houses(Set *set) {
    add_terrace(set, left_houses, COUNT_OF(left_houses), true, 3);
    add_terrace(set, right_houses, COUNT_OF(right_houses), false, 3 + COUNT_OF(left_houses));
    static const House end = {"corner house", 0, WIDTH, 2, 0xA89080, 0x30384A};
    Pen pen = set_prop(set, end.name);
    pen.grain = 1.5;
    build_house(set, pen_turned(pen_at(pen, WIDTH, BEGINS, 0), 180), &end, end.floors, 40);
}

/* In lengths, so that a light's pass need not cover all of it. */
static void add_ground(Set *set) {
    static const double cuts[] = {BEGINS, -11, -3.5, 5, 14, ENDS + 9};
    for (size_t i = 0; i + 1 < COUNT_OF(cuts); i++) {
        Pen pen = pen_with(set_prop(set, "ground"), STUFF_PAVING, 0xFFFFFF);
        Vec3 along = point_at(0, cuts[i + 1] - cuts[i], 0);
        pen.grain = cuts[i] > 4 ? 1.1 : 0.55;
        clay_sheet(pen, point_at(-0.6, cuts[i], 0), point_at(PAVEMENT + 0.6, 0, 0), along);
        clay_sheet(pen, point_at(WIDTH - PAVEMENT, cuts[i], 0), point_at(PAVEMENT, 0, 0), along);
        clay_sheet(pen, point_at(PAVEMENT, cuts[i], 0), point_at(0.03, 0, ROAD), along);
        clay_sheet(pen, point_at(WIDTH - PAVEMENT - 0.03, cuts[i], ROAD), point_at(0.03, 0, -ROAD), along);
        clay_sheet(pen_with(pen, STUFF_SETTS, 0xFFFFFF), point_at(PAVEMENT, cuts[i], ROAD),
                   point_at(WIDTH - 2 * PAVEMENT, 0, 0), along);
    }
}

static void add_lantern(Pen pen, double beam) {
    Pen iron = pen_with(pen, STUFF_PAINT, IRON);
    clay_rings(pen_with(pen, STUFF_BULB, FLAME), RINGS({-0.17, 0}, {-0.17, 0.1}, {0.15, 0.19}), 4);
    clay_rings(iron, RINGS({0.15, 0}, {0.15, 0.27}, {0.15, 0.27}, {0.33, 0.07}, {0.45, 0}), 4);
    for (int corner = 0; corner < 4; corner++)
        clay_rod(pen_turned(iron, 45 + 90 * corner), point_at(0.1, 0, -0.19), point_at(0.195, 0, 0.15), 0.014, 3);
    fit_beam(pen_at(pen, 0, 0, 0.1), 0x8A6E48, beam, beam / 2);
}

static QdRef build_lamp_post(const Set *street) {
    Set set = set_begin(street->shop, street->materials, "lamp post");
    Pen pen = set_prop(&set, "post and lantern");
    clay_rings(pen_with(pen, STUFF_PAINT, IRON),
               RINGS({0, 0.14}, {0.15, 0.13}, {0.2, 0.09}, {0.85, 0.08}, {0.9, 0.105}, {1, 0.052}, {3.05, 0.034},
                     {3.12, 0.07}, {3.2, 0.025}, {LANTERN_HEIGHT - 0.17, 0.06}),
               7);
    clay_rod(pen_with(pen, STUFF_PAINT, IRON), point_at(-0.3, 0, 3), point_at(0.3, 0, 3), 0.016, 4);
    add_lantern(pen_at(pen, 0, 0, LANTERN_HEIGHT), 2.4);
    set_light(&set, (SetLight){"gaslight", LIGHT_POINT, LAMP_ACTORS, {0, 0, LANTERN_HEIGHT}, {0}, FLAME, 9, 7});
    set_light(&set, (SetLight){"gaslight", LIGHT_POINT, LAMP_BAKED, {-0.6F, -0.6F, 2.6F}, {0}, FLAME, 2, 7});
    return set_finish(&set);
}

static void add_lamp_posts(Set *set) {
    static const Vec3 places[] = {{2.4F, -7.2F}, {2.4F, 6.5F}, {2.4F, 19}, {6.6F, -1.5F}, {6.6F, 12}, {6.6F, 25}};
    QdRef catalog = build_lamp_post(set);
    for (const Vec3 *at = places; at < places + COUNT_OF(places); at++) {
        set_place(set, "street lamp", place_at(at->x, at->y, 0), catalog);
        set_light(set,
                  (SetLight){"gaslight", LIGHT_POINT, LAMP_BAKED, {at->x, at->y, LANTERN_HEIGHT}, {0}, FLAME, 8, 9});
    }
}

static void add_shop_lamp_and_clock(Set *set) {
    Vec3 lamp = point_at(0.8, 0.75, 2.85);
    Pen pen = pen_with(set_prop(set, "the lamp at number 9"), STUFF_PAINT, IRON);
    add_lantern(pen_at(pen, lamp.x, lamp.y, lamp.z), 1.1);
    clay_rod(pen, point_at(0, lamp.y, 3.36), point_at(1, lamp.y, 3.36), 0.018, 4);
    clay_rod(pen, point_at(0, lamp.y, 2.85), point_at(0.6, lamp.y, 3.36), 0.014, 4);
    set_light(
        set,
        (SetLight){"the lamp", LIGHT_SPOT, LAMP_LIVE, {lamp.x, lamp.y, 2.66F}, {0.95F, 0.3F, 0}, FLAME, 6.5, 4.6, 56});
    set_light(set, (SetLight){"its glow", LIGHT_POINT, LAMP_BAKED, lamp, {0}, FLAME, 2.2, 7});

    pen = pen_with(set_prop(set, "shop clock"), STUFF_PAINT, IRON);
    clay_rod(pen, point_at(0, -4.8, 4.35), point_at(1.3, -4.8, 4.35), 0.022, 4);
    clay_rod(pen, point_at(0.85, -4.8, 4.35), point_at(0.85, -4.8, 4.1), 0.02, 4);
    for (int side = 0; side < 2; side++)
        fit_dial(pen_at(pen_turned(pen_at(pen, 0.85, -4.8, 3.75), 180 * side), 0, -0.08, 0), STUFF_LIT_PRINT, 0.34,
                 10.85);
}

static void add_neon(Set *set, Print print, Vec3 corner, Vec3 size, uint32_t glow) {
    Pen pen = pen_at(set_prop(set, "neon sign"), corner.x + size.x / 2, corner.y, corner.z);
    clay_box(pen_with(pen, STUFF_PAINT, IRON), -size.x / 2 - 0.04, -0.07, -0.04, size.x / 2 + 0.04, 0.07,
             size.z + 0.04);
    for (int side = 0; side < 2; side++) {
        Vec3 light = point_at(corner.x + size.x / 2, corner.y + (side ? 0.9 : -0.9), corner.z + size.z / 2);
        clay_card(pen_with(pen_turned(pen, 180 * side), STUFF_NEON, 0xFFFFFF), print, -size.x / 2, 0, size.x / 2,
                  size.z, -0.08);
        set_light(set, (SetLight){"neon", LIGHT_POINT, LAMP_BAKED, light, {0}, glow, 3.2, 9});
    }
}

static void add_string_lights(Set *set) {
    enum { BULBS = 15 };
    static const double ends[][2] = {{3.2, 7}, {10, 7}, {10, 15.5}, {20, 15.5}};
    Pen pen = pen_with(set_prop(set, "string lights"), STUFF_PAINT, IRON);
    for (size_t line = 0; line < COUNT_OF(ends); line++) {
        Vec3 last = point_at(0, ends[line][0], 5.9);
        for (int i = 1; i <= BULBS; i++) {
            double t = (double)i / BULBS;
            Vec3 at = point_at(WIDTH * t, between(ends[line][0], ends[line][1], t), 5.9 - 3.6 * t * (1 - t));
            clay_rod(pen, last, at, 0.01, 3);
            clay_ball(pen_with(pen, STUFF_BULB, i % 3 ? FLAME : 0xFF9860), point_at(at.x, at.y, at.z - 0.07),
                      point_at(0.05, 0.05, 0.055), 4);
            last = at;
        }
    }
}

static void add_tower(Set *set) {
    Pen pen = pen_at(pen_with(set_prop(set, "clock tower"), STUFF_BRICK, 0x989098), 4.5, ENDS + 9, 0);
    pen.grain = 3;
    clay_box(pen, -14, 1, 0, 14, 4, 6.5);
    clay_box(pen, -2.1, 0, 0, 2.1, 4.2, 14);
    clay_box(pen_with(pen, STUFF_PAINT, 0x9A948A), -2.4, -0.3, 13.6, 2.4, 4.5, 14.1);
    clay_rings(pen_at(pen_with(pen, STUFF_PAINT, 0x304840), 0, 2.1, 14.1), RINGS({0, 3.2}, {2, 1.2}, {6.5, 0}), 4);
    fit_dial(pen_at(pen_with(pen, STUFF_PAINT, IRON), 0, -0.3, 11.2), STUFF_NEON, 1.35, 10.85);
    for (int i = -2; i <= 2; i++)
        clay_card(pen_with(pen, STUFF_LIT_PRINT, 0xFFFFFF), PRINT_LIT_WINDOW + (unsigned)(i + 3) % LIT_WINDOWS,
                  i * 2.9 - 0.6, 1.2, i * 2.9 + 0.6, 3.8, i ? 0.95 : -0.05);
}

static void add_furniture(Set *set) {
    static const double bollards[] = {-10.5, -4.6, -2.2, 2.4, 4.2};
    Pen pen = pen_with(set_prop(set, "street furniture"), STUFF_PAINT, IRON);
    for (size_t i = 0; i < COUNT_OF(bollards); i++)
        clay_rings(pen_at(pen, 2.5, bollards[i], 0),
                   RINGS({0, 0.085}, {0.6, 0.06}, {0.63, 0.085}, {0.67, 0.05}, {0.74, 0.07}, {0.81, 0}), 7);
    clay_rings(pen_at(pen_with(pen, STUFF_PAINT, 0xA02020), 6.9, -4.6, 0),
               RINGS({0, 0.27}, {0.2, 0.27}, {0.22, 0.23}, {1.2, 0.23}, {1.24, 0.3}, {1.36, 0.24}, {1.46, 0}), 10);
    Pen bench = pen_turned(pen_at(pen_with(pen, STUFF_PAINT, WALNUT), 0.12, 5.2, 0), 90);
    clay_box(bench, -0.8, -0.45, 0.42, 0.8, 0, 0.47);
    clay_box(bench, -0.8, -0.05, 0.6, 0.8, 0, 0.9);
    for (int side = -1; side <= 1; side += 2)
        clay_box(pen_with(bench, STUFF_PAINT, IRON), side * 0.7 - 0.03, -0.42, 0, side * 0.7 + 0.03, 0, 0.42);
}

/* Fog hides most of its colour, so it is bright to begin with. */
static void cloud_over(ModelVertex *vertex, Vec3 point) {
    double clouds = noise_clouds(point.x / 14, point.y / 22 + point.z / 9, 3, 0, 40);
    vertex_tint(vertex, 0x080C18, ramp(8, 34, point.z) * 0.9 + (0.5 - clouds) * 1.2);
}

static void add_sky(Set *set) {
    Pen pen = pen_finishing(pen_with(set_prop(set, "sky"), STUFF_SKY, 0x4C7CA8), cloud_over);
    pen.grain = 6;
    clay_sheet(pen, point_at(-40, 48, 0), point_at(90, 0, 0), point_at(0, 0, 24));
    clay_sheet(pen, point_at(-40, 48, 24), point_at(90, 0, 0), point_at(0, -90, 6));
}

/* stuff.c has the program that makes it fall. */
static void add_rain(Set *set) {
    enum { DROPS = 1600 };
    Lump *lump = &set_prop(set, "rain").prop->lumps[STUFF_RAIN];
    for (int i = 0; i < DROPS * 3; i++) {
        int drop = i / 3;
        bool is_close = drop % 3 > 0;
        ModelVertex vertex = model_plain_vertex();
        vertex.position =
            engine_vector(point_at(between(0.4, is_close ? 5.5 : WIDTH, noise_at(drop, 0, 41)),
                                   between(-12, is_close ? 3 : 12, noise_at(drop, 1, 41)), noise_at(drop, 2, 41)));
        vertex.normal = vec3(0, 1, 0);
        vertex.colour[0] = (uint8_t)(90 + 165 * noise_at(drop, 3, 41));
        vertex.uv[0] = (float)(i % 3 - 1);
        vertex.uv[1] = (float)(i % 3 == 1);
        ARRAY_PUSH(&lump->vertices, vertex);
        ARRAY_PUSH(&lump->indices, (uint32_t)i);
    }
}

QdRef build_street(Workshop *shop, const QdRef *materials) {
    static const SetLight lights[] = {
        {"moon", LIGHT_DIRECTIONAL, LAMP_BOTH, {9, 14, 12}, {2, 0, 0}, 0x78AAFF, 0.3, 12},
        {"shop window", LIGHT_POINT, LAMP_BOTH, {0.3F, -2.7F, 1.7F}, {0}, FLAME, 0.5, 5.5},
        {"on the pavement", LIGHT_SPOT, LAMP_BAKED, {0.3F, -2.7F, 2.2F}, {2.2F, -2.7F, 0}, FLAME, 7, 8, 65},
        {"from behind", LIGHT_POINT, LAMP_ACTORS, {2.4F, -10.4F, 2.2F}, {0}, 0xB0C8FF, 2, 5.5},
        {"at the door", LIGHT_POINT, LAMP_ACTORS, {0.3F, -0.75F, 1.95F}, {0}, 0xFFD8A8, 0.36, 2.4},
    };
    Set set = set_begin(shop, materials, "street");
    add_houses(&set);
    add_ground(&set);
    add_lamp_posts(&set);
    add_shop_lamp_and_clock(&set);
    add_neon(&set, PRINT_HOTEL, point_at(7.95, 4.4, 3.4), point_at(0.95, 0, 3.8), 0xFF3050);
    add_neon(&set, PRINT_CAFE, point_at(0.1, 8.6, 3.7), point_at(1.9, 0, 0.68), 0x20E0E0);
    add_string_lights(&set);
    add_tower(&set);
    add_furniture(&set);
    add_sky(&set);
    add_rain(&set);
    for (size_t i = 0; i < COUNT_OF(lights); i++)
        set_light(&set, lights[i]);
    return set_finish(&set);
}
