/* The island, seen from a tower. */
#include "common/brush.h"
#include "common/noise.h"
#include "keeper/formats/screen.h"
#include "keeper/front/front.h"
#include "keeper/levels/levels.h"
#include "keeper/models/props.h"

enum { WIDTH = LAND_MAP_WIDTH, HEIGHT = LAND_MAP_HEIGHT, RELIEF = 150, TREES = 9000 };

static const double SHORE = 0.36;
static const double TREE_LINE = 0.62;

static double distance_to_town(double x, double y) {
    double nearest = INFINITY;
    for (int i = 0; i < CAMPAIGN_LENGTH; i++)
        nearest = MIN(nearest, length_2d(x - ember_realms[i].flag_x, 1.4 * (y - ember_realms[i].flag_y)));
    return nearest;
}

/* Mountains stand in the north, and each town on a plain. */
static double height_at(double x, double y) {
    double hills = noise_clouds(x / 210, y / 150, 5, 0, 11);
    double island = ramp(1.2, 0.62, length_2d((x - 640) / 560, (y - 500) / 400));
    double range = ramp(190, 20, length_2d((x - 600) / 2.2, y - 300)) + 0.7 * ramp(110, 0, length_2d(x - 960, y - 640));
    double ridges = range > 0 ? 1 - fabs(2 * noise_clouds(x / 90, y / 70, 4, 0, 12) - 1) : 0;
    double height = 0.5 * hills + 0.25 * island - 0.12 * (1 - island) + 0.42 * range * ridges * ridges;
    return between(height, SHORE + 0.05, ramp(130, 45, distance_to_town(x, y)));
}

static double rise_of(double height) {
    return MAX(height - SHORE - 0.05, 0) * RELIEF;
}

static Paint ground_at(int x, int y, double height) {
    if (height < SHORE) {
        Paint sea = paint_mix(paint_of(0x143C68), paint_of(0x3898B0), ramp(SHORE - 0.14, SHORE, height));
        return paint_mix(sea, paint_of(0xD8F0F0), 0.7 * ramp(SHORE - 0.008, SHORE, height));
    }
    Paint ground = paint_mix(paint_of(0x78B040), paint_of(0x38782C), ramp(SHORE, TREE_LINE, height));
    double town = distance_to_town(x, y);
    if (town < 150) {
        NoiseCell field = noise_cell(x / 30.0, y / 18.0, 0, 4);
        Paint crop =
            field.edge < 0.08 ? paint_of(0x386828) : paint_mix(paint_of(0x68A838), paint_of(0xE0C858), field.value);
        ground = paint_mix(ground, crop, ramp(150, 90, town));
    }
    ground = paint_mix(paint_of(0xE0D098), ground, ramp(SHORE + 0.004, SHORE + 0.016, height));
    ground = paint_mix(ground, paint_of(0x887C78), ramp(TREE_LINE - 0.04, TREE_LINE + 0.03, height));
    return paint_mix(ground, paint_of(0xF0F4FF), ramp(0.76, 0.8, height));
}

/* Rows go from far to near, each lifted by its height, so that hills hide what lies behind them. */
static void paint_row(Image *land, int y, const double *behind, const double *heights) {
    for (int x = 0; x < WIDTH; x++) {
        double slope = 2 * heights[x] - heights[MAX(x - 1, 0)] * 1.6 - behind[x] * 0.4;
        Paint paint =
            paint_shade(ground_at(x, y, heights[x]), heights[x] < SHORE ? 1 : 1 + CLAMP(slope * 42, -0.5, 0.3));
        for (int row = MAX(y - (int)rise_of(heights[x]), 0); row <= y; row++)
            *image_at(land, x, row) = paint;
    }
}

static void plant_woods(Image *land) {
    Image trees[] = {
        ember_icon(PARTS(ROD(WOOD, 0, 0, 0, 0, 0, 12, 3, 3), ORB(0x408830, 0, 0, 22, 14), ORB(0x509838, 6, 4, 30, 9)),
                   (Colours){0}, 12, 14),
        ember_icon(PARTS(ROD(0x286838, 0, 0, 0, 0, 0, 26, 13, 2), ROD(0x307840, 0, 0, 16, 0, 0, 44, 10, 0)),
                   (Colours){0}, 10, 16)};
    for (int i = 0; i < TREES; i++) {
        int x = (int)(noise_at(i, 0, 8) * WIDTH);
        int y = i * HEIGHT / TREES;
        double height = height_at(x, y);
        const Image *tree = &trees[height > 0.5];
        if (height > SHORE + 0.03 && height < TREE_LINE - 0.05 && distance_to_town(x, y) > 95 &&
            noise_smooth(x / 80.0, y / 60.0, 0, 9) > 0.55)
            image_draw(land, tree, x - tree->width / 2, y - (int)rise_of(height) - tree->height);
    }
    for (size_t i = 0; i < COUNT_OF(trees); i++)
        image_free(&trees[i]);
}

static void lay_road(Image *land, const Realm *from, const Realm *to) {
    int steps = (int)length_2d(to->flag_x - from->flag_x, to->flag_y - from->flag_y) / 9;
    for (int step = 0; step < steps; step++) {
        double share = (double)step / steps;
        double bend = 22 * sin(share * FULL_TURN);
        brush_ellipse(land, between(from->flag_x, to->flag_x, share) + bend,
                      between(from->flag_y, to->flag_y, share) + bend, 2.6, 1.9, paint_of(0xF0E0B0));
    }
}

Image ember_paint_country(void) {
    Image land = image_new(WIDTH, HEIGHT);
    double rows[2][WIDTH] = {0};
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++)
            rows[y % 2][x] = height_at(x, y);
        paint_row(&land, y, rows[(y + 1) % 2], rows[y % 2]);
    }
    plant_woods(&land);
    for (int i = 1; i < CAMPAIGN_LENGTH; i++)
        lay_road(&land, &ember_realms[i - 1], &ember_realms[i]);
    return land;
}

void ember_scorch(Image *land, int x, int y, int radius) {
    for (int row = MAX(y - radius, 0); row < MIN(y + radius, HEIGHT); row++) {
        for (int column = MAX(x - radius, 0); column < MIN(x + radius, WIDTH); column++) {
            double reach = length_2d(column - x, 1.3 * (row - y)) / radius +
                           0.4 * noise_clouds(column / 40.0, row / 30.0, 2, 0, 6);
            Paint *pixel = image_at(land, column, row);
            if (reach >= 1 || (pixel->b > pixel->r * 1.3 && pixel->b > pixel->g))
                continue;
            Paint ash = paint_shade(paint_of(0x8C6C68), 0.1 + 0.75 * paint_brightness(*pixel));
            double crack = ramp(0.07, 0, noise_cell(column / 44.0, row / 28.0, 0, 2).edge) * ramp(0.85, 0.4, reach);
            *pixel = paint_mix(*pixel, paint_mix(ash, paint_of(0xFF7018), crack), ramp(1, 0.85, reach));
        }
    }
}

/* clang-format off */
static const Part house[] = MODEL(BOX(SKIN, 0, 0, 9, 14, 10, 9), PUT(PARTS(BOX(CLOTH, 0, 0, 0, 15, 8, 8)), 0, 0, 18, 100, 45), BOX(TRIM, 3, 10, 6, 3, 1, 5));
static const Part tower[] = MODEL(ROD(SKIN, 0, 0, 0, 0, 0, 52, 11, 10), ROD(CLOTH, 0, 0, 52, 0, 0, 80, 14, 0), BOX(TRIM, 0, 10, 38, 2, 1, 5));
static const Part village[] = MODEL(PUT(house, -52, 10, 0, 100, 0, 0, 25), PUT(house, 50, 16, 0, 100, 0, 0, -30), PUT(house, -20, -34, 0, 115, 0, 0, -15),
                                    PUT(house, 28, -38, 0, 100, 0, 0, 35));
static const Part town[] = MODEL(USE(village), PUT(tower, 62, -26, 0, 90), PUT(house, -76, -24, 0, 110, 0, 0, -40), PUT(house, 84, 4, 0, 90, 0, 0, 20));
static const Part keep[] = MODEL(PAIR(PUT(tower, 48, -20, 0, 100), PUT(house, 78, 14, 0, 100, 0, 0, -30)), BOX(SKIN, 0, -20, 16, 48, 5, 16), PUT(tower, 0, -56, 0, 130));
static const Part palace[] = MODEL(USE(keep), PAIR(PUT(tower, 30, -74, 0, 150), PUT(tower, 92, -40, 0, 80), BOX(SKIN, 70, -32, 12, 24, 4, 12)), ORB(GOLD, 0, -90, 96, 24),
                                   ROD(SKIN, 0, -90, 0, 0, -90, 90, 24, 24));
/* clang-format on */

void ember_paint_town(Image *land, int x, int y, int grandeur, bool ruined) {
    static const Part *const towns[CAMPAIGN_LENGTH] = {village, town, town, keep, palace};
    static const uint32_t roofs[CAMPAIGN_LENGTH] = {STRAW, 0xC04830, 0x88B8E8, 0xA02820, 0x3060D0};
    enum { SIDE = 160 };
    Puppet puppet = {.colours =
                         ruined ? (Colours){DARK_STONE, BLACK, FIRE} : (Colours){0xFFF4E0, roofs[grandeur], LEATHER}};
    Placement place = place_yaw(place_at(0, 0, 0), 180);
    ember_add_model(&puppet, towns[grandeur], place);
    if (ruined)
        ember_add_model(&puppet,
                        PARTS(PUT(ember_flame, -52, 12, 16, 60), PUT(ember_flame, 30, -30, 20, 80),
                              PUT(ember_flame, 66, 14, 12, 50)),
                        place);
    Studio studio = ember_studio(32, 0.62);
    studio.width = studio.height = SIDE;
    studio.target_x = SIDE / 2.0;
    studio.target_y = SIDE * 0.8;
    Image buildings = studio_render(&studio, &puppet.solids);
    image_outline(&buildings, paint_of(0x282018));
    image_stamp(land, buildings, x - (int)studio.target_x, y - (int)studio.target_y);
    ARRAY_FREE(&puppet.solids);
}
