/* The lantern room at the top of the tower, and the tower seen from the sea. */
#include "common/noise.h"
#include "dreamfactory/art/places.h"

enum { SIDES = 12, RADIUS = 340, HALF_SIDE = 92, SILL = 92, EAVES = 275 };

static const Material white_iron = {0x9CA39E, PATTERN_PLATES, 0.1};

static void build_side(Scenery *s, bool has_door) {
    scenery_box(s, point_at(-HALF_SIDE, -12, 0), point_at(HALF_SIDE, 0, has_door ? EAVES : SILL), white_iron);
    scenery_box(s, point_at(-HALF_SIDE, -12, EAVES - 14), point_at(HALF_SIDE, 6, EAVES), (Material){0x7E2A24});
    scenery_post(s, point_at(HALF_SIDE, 0, 0), EAVES, 5, 5, IRON);
    if (has_door) {
        build_door(s);
        return;
    }
    scenery_box(s, point_at(-HALF_SIDE, -12, SILL), point_at(HALF_SIDE, 10, SILL + 5), BRASS);
    scenery_rod(s, point_at(-HALF_SIDE, 0, 196), point_at(HALF_SIDE, 0, 196), 2, 2, IRON);
    scenery_post(s, point_at(0, 0, SILL), EAVES - SILL, 2, 2, IRON);
    scenery_box(s, point_at(-6, 0, 140), point_at(6, 5, 146), BRASS);
}

static void build_great_lamp(Scenery *s) {
    Material glass = {0x86BDB8, PATTERN_RIBBED, 1, 0.2};
    scenery_post(s, point_at(0, 0, 0), 16, 62, 54, IRON);
    scenery_post(s, point_at(0, 0, 16), 62, 38, 28, (Material){0x2C5A44, PATTERN_PLAIN, 0.5});
    scenery_post(s, point_at(0, 0, 78), 9, 56, 60, BRASS);
    scenery_post(s, point_at(0, 0, 87), 36, 46, 60, glass);
    scenery_post(s, point_at(0, 0, 172), 46, 60, 34, glass);
    scenery_post(s, point_at(0, 0, 218), 16, 37, 9, BRASS);
    scenery_post(s, point_at(0, 0, 234), 44, 7, 7, BRASS);
    for (int ring = 0; ring < 2; ring++)
        scenery_post(s, point_at(0, 0, 122 + ring * 47), 4, 62, 62, BRASS);
    scenery_post(s, point_at(0, 0, 126), 9, 13, 10, IRON);
    for (int i = 0; i < 6; i++)
        scenery_post(s, point_at(60 * cos(i * FULL_TURN / 6), 60 * sin(i * FULL_TURN / 6), 87), 84, 2.2, 2.2, BRASS);
}

void build_lantern(Scenery *s) {
    for (int side = 0; side < SIDES; side++) {
        double angle = side * FULL_TURN / SIDES;
        scenery_at(s, RADIUS * sin(angle), -RADIUS * cos(angle), side * 360.0 / SIDES);
        build_side(s, side == 0);
    }
    scenery_at(s, 0, 0, 0);
    scenery_post(s, point_at(0, 0, -10), 10, RADIUS + 20, RADIUS + 20, (Material){0x6C5A50, PATTERN_PLATES, 0.3});
    scenery_post(s, point_at(0, 0, EAVES), 10, RADIUS + 20, RADIUS + 20, white_iron);
    scenery_at(s, 0, 170, 0);
    build_great_lamp(s);
    scenery_at(s, 290, -40, 90);
    build_table(s, 70, 64);
    build_oil_lamp(s, point_at(46, 30, 80));
    scenery_at(s, -275, -10, 0);
    build_barrel(s);
    scenery_at(s, -262, -85, 0);
    build_barrel(s);
    scenery_rod(s, point_at(10, 0, 84), point_at(10, 0, 104), 9, 7, BRASS);
    scenery_rod(s, point_at(10, 4, 94), point_at(10, 26, 112), 2, 1, BRASS);
    s->ambient = (Paint){0.17, 0.21, 0.32, 1};
    s->lamps[0] = (Lamp){{260, 6, 113}, {1.7, 1.3, 0.8, 1}, 250};
    s->lamps[1] = (Lamp){{5600, 7700, 3050}, {0.4, 0.5, 0.75, 1}, 30000};
}

void build_rock(Scenery *s) {
    Vec3 light = ROCK_LIGHT;
    scenery_at(s, light.x, light.y, 20);
    for (int i = 0; i < 40; i++) {
        double x = (noise_at(i, 0, 1) - 0.4) * 4200;
        double size = (260 + 420 * noise_at(i, 1, 1)) * (1.15 - fabs(x) / 3200);
        s->place =
            place_roll(place_yaw(place_move(s->place, x, (noise_at(i, 2, 1) - 0.6) * 1200, -size / 3 + 120), i * 47),
                       20 + i * 13 % 40);
        scenery_box(s, point_at(-size, -size, -size * 0.6), point_at(size, size, size * 0.6), (Material){0x4A4C54});
        scenery_at(s, light.x, light.y, 20);
    }
    for (int band = 0; band < 5; band++)
        scenery_post(s, point_at(0, 0, 200 + band * 390), 390, 340 - band * 28, 312 - band * 28,
                     (Material){band % 2 ? 0xA83A30 : 0xE4E0D6});
    scenery_post(s, point_at(0, 0, 2150), 60, 230, 290, IRON);
    scenery_post(s, point_at(0, 0, 2210), 240, 160, 160, (Material){0x3C5068, PATTERN_PLAIN, 1});
    scenery_post(s, point_at(0, 0, 2450), 190, 215, 10, IRON);
    scenery_box(s, point_at(200, -330, 100), point_at(1150, 200, 800), (Material){0xD0CABC});
    for (int window = 0; window < 2; window++)
        scenery_box(s, point_at(480 + window * 340, -336, 560), point_at(600 + window * 340, -320, 710),
                    (Material){0xFFC868, PATTERN_PLAIN, 0, 1});
    s->place = place_pitch(place_move(s->place, 675, -65, 790), 45);
    scenery_box(s, point_at(-510, -215, -215), point_at(510, 215, 215), (Material){0x4A4650});
    s->ambient = (Paint){0.16, 0.2, 0.32, 1};
    s->lamps[0] = (Lamp){{90000, -10000, 40000}, {0.42, 0.48, 0.62, 1}, 900000};
}
