/* The keeper's parlour: 7 metres across and 10.4 long, with the stair door at its north end. */
#include "common/noise.h"
#include "dreamfactory/art/places.h"

enum { HALF_WIDTH = 350, HALF_LENGTH = 520, HEIGHT = 300 };

static const Material stone = {0x8C8478, PATTERN_STONE};
static const Material cream = {0xE6DCC0};

void build_door(Scenery *s) {
    scenery_box(s, point_at(-52, 0, 0), point_at(52, 9, 212), (Material){0x8A5630, PATTERN_PANELS, 0.1});
    scenery_box(s, point_at(-68, 0, 212), point_at(68, 16, 228), DARK_OAK);
    for (int side = -1; side <= 1; side += 2) {
        scenery_box(s, point_at(side * 52, 0, 0), point_at(side * 65, 14, 212), DARK_OAK);
        scenery_box(s, point_at(-14, 9, 102 + side * 66), point_at(52, 11, 109 + side * 66), IRON);
    }
    scenery_box(s, point_at(-44, 9, 84), point_at(-30, 11, 116), BRASS);
    scenery_ball(s, point_at(-37, 15, 107), point_at(5, 5, 5), BRASS);
    scenery_ball(s, point_at(-37, 11, 93), point_at(2, 1, 4), (Material){0x100C08});
}

void build_table(Scenery *s, double half_width, double depth) {
    scenery_box(s, point_at(-half_width, 0, 74), point_at(half_width, depth, 80), OAK);
    scenery_box(s, point_at(6 - half_width, 5, 62), point_at(half_width - 6, depth - 5, 74), DARK_OAK);
    for (int leg = 0; leg < 4; leg++)
        scenery_post(s, point_at((half_width - 10) * (leg % 2 * 2 - 1), leg < 2 ? 9 : depth - 9, 0), 62, 2.5, 4.5,
                     DARK_OAK);
}

void build_oil_lamp(Scenery *s, Vec3 foot) {
    Material lit_brass = {0xB58C3C, PATTERN_PLAIN, 0.6, 0.5};
    scenery_post(s, foot, 14, 8, 2, lit_brass);
    scenery_ball(s, point_at(foot.x, foot.y, foot.z + 17), point_at(8, 8, 5), lit_brass);
    scenery_ball(s, point_at(foot.x, foot.y, foot.z + 31), point_at(8, 8, 10), FLAME);
    scenery_post(s, point_at(foot.x, foot.y, foot.z + 38), 10, 3.5, 3, FLAME);
}

void build_barrel(Scenery *s) {
    Material staves = {0x7D5632, PATTERN_WOOD};
    scenery_post(s, point_at(0, 0, 0), 42, 27, 33, staves);
    scenery_post(s, point_at(0, 0, 42), 42, 33, 27, staves);
    scenery_post(s, point_at(0, 0, 14), 5, 30, 30.7, IRON);
    scenery_post(s, point_at(0, 0, 65), 5, 30.7, 30, IRON);
}

static void build_wall(Scenery *s, double half) {
    scenery_box(s, point_at(-half, -20, 0), point_at(half, 0, HEIGHT), (Material){0x5F7A66, PATTERN_WALLPAPER});
    scenery_box(s, point_at(-half, 0, 0), point_at(half, 3, 96), (Material){0x66401F, PATTERN_PANELS, 0.1});
    scenery_box(s, point_at(-half, 0, 96), point_at(half, 6, 102), OAK);
    scenery_box(s, point_at(-half, 0, 0), point_at(half, 6, 14), DARK_OAK);
}

static void build_shell(Scenery *s) {
    for (int side = -1; side <= 1; side += 2) {
        scenery_at(s, 0, side * HALF_LENGTH, side > 0 ? 180 : 0);
        build_wall(s, HALF_WIDTH);
        build_door(s);
        scenery_at(s, side * HALF_WIDTH, 0, side * 90);
        build_wall(s, HALF_LENGTH);
        scenery_at(s, side * 165, 60, 0);
        scenery_box(s, point_at(-9, -9, 0), point_at(9, 9, HEIGHT), OAK);
        scenery_rod(s, point_at(0, 0, 225), point_at(-side * 55, 0, 285), 5, 5, OAK);
    }
    scenery_at(s, 0, 0, 0);
    scenery_box(s, point_at(-HALF_WIDTH, -HALF_LENGTH, -10), point_at(HALF_WIDTH, HALF_LENGTH, 0),
                (Material){0x93653A, PATTERN_BOARDS, 0.2});
    scenery_box(s, point_at(-HALF_WIDTH, -HALF_LENGTH, HEIGHT), point_at(HALF_WIDTH, HALF_LENGTH, HEIGHT + 10),
                (Material){0xB0A184, PATTERN_BOARDS});
    scenery_box(s, point_at(-120, -330, 0), point_at(120, 400, 1), (Material){0x8A2C26, PATTERN_RUG});
    for (int y = -420; y < HALF_LENGTH; y += 160)
        scenery_box(s, point_at(-HALF_WIDTH, y - 9, HEIGHT - 18), point_at(HALF_WIDTH, y + 9, HEIGHT), DARK_OAK);
}

static void build_window(Scenery *s) {
    scenery_box(s, point_at(-56, 0, 112), point_at(56, 2, 240), (Material){0, PATTERN_NIGHT});
    for (int bar = 0; bar < 3; bar++) {
        scenery_box(s, point_at(bar * 56 - 59, 0, 112), point_at(bar * 56 - 53, 6, 240), cream);
        scenery_box(s, point_at(-60, 0, 108 + bar * 65), point_at(60, bar ? 6 : 16, 113 + bar * 65), cream);
    }
    for (int fold = 0; fold < 8; fold++)
        scenery_post(s, point_at((fold % 2 * 2 - 1) * (58 + (fold & 6) * 4.5), 13, 98), 154, 5, 6.5,
                     (Material){0x8E2F2A});
    scenery_rod(s, point_at(-98, 13, 254), point_at(98, 13, 254), 2, 2, BRASS);
}

static void build_fireplace(Scenery *s) {
    scenery_box(s, point_at(-100, 0, 92), point_at(100, 34, HEIGHT), stone);
    scenery_box(s, point_at(-52, 0, 0), point_at(52, 8, 92), (Material){0x2A211C, PATTERN_STONE});
    scenery_box(s, point_at(-104, 0, 0), point_at(104, 70, 5), stone);
    scenery_box(s, point_at(-110, 0, 112), point_at(110, 48, 122), OAK);
    for (int side = -1; side <= 1; side += 2) {
        scenery_box(s, point_at(side * 52, 0, 0), point_at(side * 100, 34, 92), stone);
        scenery_rod(s, point_at(side * 36, 36, 10), point_at(-side * 26, 22, 20), 6, 6, DARK_OAK);
        scenery_post(s, point_at(side * 94, 41, 122), 12, 5, 1.5, BRASS);
        scenery_post(s, point_at(side * 94, 41, 134), 16, 1.8, 1.8, cream);
    }
    for (int i = 0; i < 9; i++)
        scenery_post(s, point_at(i * 6.5 - 26, 20 + i % 2 * 8, 14),
                     (i % 2 ? 16 : 30) + 22 * noise_at(i, 0, 1) - abs(i - 4) * 3, i % 2 ? 6 : 9, 0.3,
                     (Material){i % 2 ? 0xFFD668 : 0xF57A22, PATTERN_PLAIN, 0, 1});
    scenery_box(s, point_at(-80, 34, 140), point_at(80, 39, 236), BRASS);
    scenery_box(s, point_at(-73, 39, 147), point_at(73, 40, 229), (Material){0, PATTERN_PICTURE, 0, 0.35});
}

static void build_bookcase(Scenery *s) {
    static const uint32_t bindings[] = {0x7E2A24, 0x2C4B3A, 0x2F3F63, 0xA5803F, 0x5A3722};
    for (int side = -1; side <= 1; side += 2)
        scenery_box(s, point_at(side * 56, 0, 0), point_at(side * 61, 32, 215), OAK);
    scenery_box(s, point_at(-56, 0, 0), point_at(56, 7, 215), DARK_OAK);
    for (int shelf = 0; shelf < 6; shelf++) {
        scenery_box(s, point_at(-58, 0, 6 + shelf * 41), point_at(58, 33, 11 + shelf * 41), OAK);
        for (int book = 0; shelf < 5 && book < 11 - shelf * 7 % 4; book++)
            scenery_box(s, point_at(book * 10 - 55, 7, 11 + shelf * 41),
                        point_at(book * 10 - 46, 28, 34 + shelf * 41 + 11 * noise_at(book, shelf, 2)),
                        (Material){bindings[(int)(noise_at(book, shelf, 3) * 5)]});
    }
}

static void build_chest(Scenery *s) {
    scenery_box(s, point_at(-58, 8, 0), point_at(58, 62, 52), (Material){0x2F5568, PATTERN_PANELS, 0.1});
    scenery_rod(s, point_at(-58, 35, 52), point_at(58, 35, 52), 27, 27, (Material){0x2F5568, PATTERN_WOOD, 0.2});
    for (int side = -1; side <= 1; side += 2) {
        scenery_box(s, point_at(side * 38, 7, 0), point_at(side * 46, 63.5, 52), BRASS);
        scenery_rod(s, point_at(side * 38, 35, 52), point_at(side * 46, 35, 52), 28.5, 28.5, BRASS);
    }
    scenery_box(s, point_at(-17, 62, 34), point_at(17, 64, 50), BRASS);
    scenery_rod(s, point_at(0, 0, 180), point_at(0, 7, 180), 26, 24, BRASS);
    scenery_rod(s, point_at(0, 0, 180), point_at(0, 8, 180), 20, 20, cream);
    scenery_rod(s, point_at(-3, 9, 177), point_at(13, 9, 191), 1.5, 0.6, IRON);
}

static void build_desk(Scenery *s) {
    build_table(s, 85, 72);
    scenery_box(s, point_at(48, 6, 14), point_at(82, 68, 62), OAK);
    scenery_ball(s, point_at(65, 69, 44), point_at(3, 3, 3), BRASS);
    build_oil_lamp(s, point_at(-62, 34, 80));
    scenery_post(s, point_at(52, 44, 80), 8, 5, 3, IRON);
    scenery_rod(s, point_at(52, 44, 86), point_at(62, 40, 112), 0.6, 2.4, cream);
    scenery_box(s, point_at(-20, 24, 80), point_at(20, 34, 100), DARK_OAK);
    s->place = place_pitch(place_move(s->place, 0, 62, 82), -48);
    scenery_box(s, point_at(-31, -40, 0), point_at(31, 0, 2), (Material){0x6E2420});
    for (int side = -1; side <= 1; side += 2)
        scenery_box(s, point_at(side * 0.8, -38, 2), point_at(side * 28, -2, 4),
                    (Material){0xEFE4C4, PATTERN_PLAIN, 0, 0.35});
}

static void build_chair(Scenery *s) {
    scenery_box(s, point_at(-21, -21, 42), point_at(21, 21, 47), OAK);
    for (int leg = 0; leg < 4; leg++)
        scenery_post(s, point_at(leg % 2 * 36 - 18, leg < 2 ? -18 : 18, 0), leg < 2 ? 100 : 42, 2.4, 2.4, DARK_OAK);
    for (int slat = 0; slat < 2; slat++)
        scenery_box(s, point_at(-18, -19, 66 + slat * 21), point_at(18, -17, 75 + slat * 21), OAK);
}

static void build_supper(Scenery *s) {
    build_table(s, 62, 78);
    scenery_post(s, point_at(-22, 40, 80), 22, 5, 5, (Material){0x24512F, PATTERN_PLAIN, 1});
    scenery_post(s, point_at(-22, 40, 102), 14, 4.5, 1.4, (Material){0x24512F, PATTERN_PLAIN, 1});
    scenery_post(s, point_at(-2, 54, 80), 11, 4.5, 4.5, (Material){0x9AA0A6, PATTERN_PLAIN, 0.8});
    scenery_post(s, point_at(30, 46, 80), 11, 4.5, 4.5, (Material){0x9AA0A6, PATTERN_PLAIN, 0.8});
}

static void build_coats(Scenery *s) {
    scenery_box(s, point_at(-50, 0, 180), point_at(50, 5, 190), OAK);
    scenery_ball(s, point_at(-24, 8, 128), point_at(22, 12, 58), (Material){0xC49A2C, PATTERN_WOOD, 0.5});
    scenery_ball(s, point_at(26, 8, 172), point_at(17, 6, 17), (Material){0xC49A2C, PATTERN_PLAIN, 0.5});
    scenery_ball(s, point_at(26, 10, 172), point_at(10, 12, 10), (Material){0xB08826, PATTERN_PLAIN, 0.5});
}

static void build_lifebuoy(Scenery *s) {
    for (int i = 0; i < 16; i++) {
        double from = i * FULL_TURN / 16;
        double to = (i + 1.15) * FULL_TURN / 16;
        scenery_rod(s, point_at(28 * cos(from), 8, 175 + 28 * sin(from)), point_at(28 * cos(to), 8, 175 + 28 * sin(to)),
                    8, 8, i % 4 < 2 ? cream : (Material){0xB93A2A});
    }
}

static void build_sconce(Scenery *s) {
    scenery_box(s, point_at(-9, 0, 166), point_at(9, 40, 170), (Material){0x4E301B, PATTERN_PLAIN, 0, 0.3});
    build_oil_lamp(s, point_at(0, 30, 170));
}

void build_parlour(Scenery *s) {
    static const struct {
        void (*build)(Scenery *scenery);
        double x, y, turn;
    } furniture[] = {
        {build_fireplace, -HALF_WIDTH, -170, -90},
        {build_chest, -HALF_WIDTH, 190, -90},
        {build_bookcase, -HALF_WIDTH, 370, -90},
        {build_bookcase, -230, HALF_LENGTH, 180},
        {build_window, HALF_WIDTH, 170, 90},
        {build_desk, HALF_WIDTH - 20, 170, 90},
        {build_window, HALF_WIDTH, -170, 90},
        {build_supper, HALF_WIDTH - 20, -170, 90},
        {build_chair, 285, -275, 10},
        {build_chair, 280, -70, 165},
        {build_chair, -215, -330, 35},
        {build_barrel, 295, 465, 0},
        {build_barrel, -290, -465, 0},
        {build_coats, 170, -HALF_LENGTH, 0},
        {build_lifebuoy, 235, HALF_LENGTH, 180},
        {build_sconce, 118, HALF_LENGTH, 180},
        {build_window, -190, -HALF_LENGTH, 0},
    };
    build_shell(s);
    for (size_t i = 0; i < COUNT_OF(furniture); i++) {
        scenery_at(s, furniture[i].x, furniture[i].y, furniture[i].turn);
        furniture[i].build(s);
    }
    scenery_at(s, 60, -230, 0);
    build_oil_lamp(s, point_at(0, 0, 222));
    scenery_post(s, point_at(0, 0, 268), 32, 1, 1, (Material){0x33363C, PATTERN_PLAIN, 0, 0.2});
    s->picture = paint_merrow(146, 82);
    s->ambient = (Paint){0.2, 0.21, 0.28, 1};
    s->lamps[0] = (Lamp){{-300, -170, 42}, {1.9, 1.0, 0.42, 1}, 170};
    s->lamps[1] = (Lamp){{296, 108, 113}, {1.5, 1.2, 0.75, 1}, 230};
    s->lamps[2] = (Lamp){{118, 480, 202}, {1.4, 1.15, 0.75, 1}, 260};
    s->lamps[3] = (Lamp){{60, -230, 250}, {1.0, 0.85, 0.6, 1}, 330};
}
