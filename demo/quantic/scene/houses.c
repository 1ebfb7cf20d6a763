#include "quantic/scene/houses.h"

#include "common/noise.h"
#include "quantic/cast.h"
#include "quantic/scene/fittings.h"

enum { STONE = 0x9A948A, SLATE = 0x3A4250 };
#define GROUND_FLOOR 3.6
#define UPPER_FLOOR 2.7
#define DEPTH 6.0

static void spill_light(Set *set, Pen pen, Vec3 at, double strength, double range) {
    set_light(set,
              (SetLight){"window", LIGHT_POINT, LAMP_BAKED, place_point(&pen.place, at), {0}, FLAME, strength, range});
}

static void add_window(Set *set, Pen pen, double chance) {
    Pen stone = pen_with(pen, STUFF_PAINT, STONE);
    stone.grain = 2;
    clay_box(stone, -0.6, -0.14, -0.1, 0.6, 0, 0);
    clay_box(stone, -0.6, -0.07, 1.6, 0.6, 0, 1.8);
    if (chance > 0.36) {
        clay_card(pen_with(pen, STUFF_PRINT, 0xFFFFFF), PRINT_DARK_WINDOW, -0.48, 0, 0.48, 1.6, -0.02);
        return;
    }
    Print print = PRINT_LIT_WINDOW + (unsigned)(chance * 100) % LIT_WINDOWS;
    clay_card(pen_with(pen, STUFF_LIT_PRINT, chance < 0.2 ? 0xFFFFFF : 0xB0A8A0), print, -0.48, 0, 0.48, 1.6, -0.02);
    spill_light(set, pen, point_at(0, -0.6, 0.8), 0.22, 2.2);
}

static void add_door(Pen pen, uint32_t rgb, Print glazing) {
    Pen wood = pen_with(pen, STUFF_PAINT, rgb);
    clay_box(wood, -0.5, -0.04, 0, 0.5, 0, 2.3);
    for (int side = -1; side <= 1; side += 2)
        clay_box(wood, side * 0.21 - 0.15, -0.06, 0.25, side * 0.21 + 0.15, 0, 0.85);
    clay_card(pen_with(pen, glazing == PRINT_DARK_WINDOW ? STUFF_PRINT : STUFF_LIT_PRINT, 0xC8C0B8), glazing, -0.36,
              1.05, 0.36, 2.15, -0.05);
    clay_ball(pen_with(pen, STUFF_PAINT, BRASS), point_at(0.42, -0.08, 1), point_at(0.035, 0.035, 0.035), 6);
}

static void add_home_front(Set *set, Pen pen, const House *house, int seed) {
    double width = house->to - house->from;
    Pen stone = pen_with(pen, STUFF_PAINT, STONE);
    clay_wall(pen_with(pen, STUFF_BRICK, house->brick), 0, 0, width, GROUND_FLOOR, 0);
    clay_box(pen_with(pen, STUFF_PAINT, 0x55555A), 1.9, -0.06, 0, width, 0, 0.55);
    add_door(pen_at(pen, 1.2, 0, 0), house->woodwork, PRINT_DARK_WINDOW);
    clay_box(stone, 0.5, -0.12, 0, 0.7, 0, 2.3);
    clay_box(stone, 1.7, -0.12, 0, 1.9, 0, 2.3);
    clay_box(stone, 0.4, -0.25, 2.3, 2, 0, 2.55);
    for (int i = 0; 3.2 + 1.9 * i < width - 0.7; i++)
        add_window(set, pen_at(pen, 3.2 + 1.9 * i, 0, 1.05), noise_at(seed, i, 30));
}

static void add_awning(Pen pen, double left, double right, uint32_t rgb) {
    int stripes = (int)((right - left) / 0.3);
    pen.grain = 2;
    for (int i = 0; i < stripes; i++) {
        Pen cloth = pen_with(pen, STUFF_PAINT, i % 2 ? 0xD8CCB4 : rgb);
        Vec3 across = point_at((right - left) / stripes, 0, 0);
        double x = left + across.x * (double)i;
        clay_sheet(cloth, point_at(x, -1.2, 2.55), across, point_at(0, 1.1, 0.55));
        clay_sheet(cloth, point_at(x, -0.1, 3.1), across, point_at(0, -1.1, -0.55));
        clay_wall(cloth, x, 2.37, x + across.x, 2.55, -1.2);
    }
}

static void add_store_front(Set *set, Pen pen, const House *house) {
    double width = house->to - house->from;
    Pen wood = pen_with(pen, STUFF_PAINT, house->woodwork);
    clay_wall(wood, 0, 0, width, GROUND_FLOOR, 0);
    clay_box(wood, 0.1, -0.15, 2.9, width - 0.1, 0, 3.45);
    clay_box(wood, 0.4, -0.1, 0, width - 1.9, 0, 0.7);
    clay_card(pen_with(pen, STUFF_LIT_PRINT, 0xE0E0E0), PRINT_SHOP_WINDOW, 0.5, 0.7, width - 2, 2.6, -0.02);
    add_door(pen_at(pen, width - 1.05, 0, 0), house->woodwork, PRINT_LIT_WINDOW + 1);
    add_awning(pen, 0.3, width - 1.8, house->woodwork);
    spill_light(set, pen, point_at(width / 2 - 0.8, -0.9, 1.6), 1.8, 6);
}

/* Three shelves of clocks behind glass. */
static void add_display(Set *set, Pen pen, double width) {
    pen.prop = set_prop(set, "window display").prop;
    Pen lining = pen_with(pen, STUFF_PAINT, 0xB88A58);
    Pen back = pen_at(pen, 0, 0.55, 0);
    lining.grain = 0.3;
    clay_wall(lining, 0, 0.7, width, 2.7, 0.55);
    for (int shelf = 0; shelf < 3; shelf++) {
        double z = 0.78 + 0.6 * shelf;
        clay_box(pen_with(back, STUFF_PAINT, WALNUT), 0, shelf ? -0.26 : -0.5, z - 0.04, width, 0, z);
        for (int i = 0; i < 7 - shelf % 2; i++)
            fit_shelf_clock(pen_at(back, 0.3 + 0.46 * i + 0.23 * (shelf % 2), -0.08, z), shelf * 8 + i);
        for (int i = 0; i < 3; i++)
            spill_light(set, pen, point_at(width * (i + 0.5) / 3, 0.02, z + 0.4), 0.55, 1.6);
    }
    Pen glass = pen_with(pen, STUFF_GLASS, 0x8098B0);
    glass.grain = 4;
    clay_wall(glass, 0, 0.7, width, 2.7, 0);
}

/* The door is 5.2 metres along. */
static void add_clockmaker_front(Set *set, Pen pen, const House *house) {
    static const double piers[][2] = {{0, 0.8}, {4.15, 4.62}, {5.78, 6.8}};
    Pen wood = pen_with(pen, STUFF_PAINT, house->woodwork);
    wood.grain = 0.35;
    for (size_t i = 0; i < COUNT_OF(piers); i++) {
        clay_box(wood, piers[i][0], -0.06, 0, piers[i][1], 0.6, 2.7);
        clay_box(wood, piers[i][0] + 0.1, -0.11, 0.5, piers[i][1] - 0.1, 0, 2.45);
        clay_box(wood, piers[i][0] - 0.02, -0.14, 0, piers[i][1] + 0.02, 0, 0.35);
    }
    clay_box(wood, 0.8, -0.08, 0, 4.15, 0.6, 0.72);
    clay_box(wood, 0, -0.14, 2.7, 6.8, 0.6, 3.45);
    clay_box(wood, -0.05, -0.3, 3.45, 6.85, 0, GROUND_FLOOR);
    for (int i = 1; i < 3; i++)
        clay_box(wood, 0.78 + 1.117 * i, -0.05, 0.72, 0.82 + 1.117 * i, 0, 2.7);
    clay_card(pen_with(pen, STUFF_PRINT, 0xFFFFFF), PRINT_FASCIA, 0.3, 2.8, 5.4, 3.36, -0.15);
    clay_card(pen_with(pen, STUFF_PRINT, 0xFFFFFF), PRINT_NUMBER, 6.02, 1.65, 6.3, 1.93, -0.12);
    add_display(set, pen_at(pen, 0.8, 0, 0), 3.35);
    clay_box(pen_with(pen, STUFF_PAINT, STONE), 4.62, -0.2, 0, 5.78, 0.6, 0.06);
    clay_wall(wood, 4.62, 0, 5.78, 2.7, 0.56);
    add_door(pen_at(pen, 5.2, 0.55, 0.06), MAHOGANY, PRINT_LIT_WINDOW);
    spill_light(set, pen, point_at(5.2, 0.15, 1.8), 0.3, 2.5);
    /* The outer door stands in Elias's place until he opens it. It must leave no shadow behind. */
    pen.prop = set_prop(set, "outer door").prop;
    pen.prop->entity = ENTITY_STREET_DOOR;
    pen.place = place_stretch(place_move(pen.place, 5.2, -0.02, 0.06), 1.16, 1, 1.15);
    add_door(pen, MAHOGANY, PRINT_LIT_WINDOW);
    pen.prop->blocks.count = 0;
}

static double height_of(int floors) {
    return GROUND_FLOOR + UPPER_FLOOR * floors + 0.3;
}

static void add_roof(Pen pen, const House *house, double hidden, int seed) {
    double top = height_of(house->floors);
    double width = house->to - house->from;
    Pen brick = pen_with(pen, STUFF_BRICK, house->brick);
    Pen stone = pen_with(pen, STUFF_PAINT, STONE);
    brick.grain = stone.grain = 3;
    clay_box(stone, 0, -0.3, top - 0.25, width, 0, top);
    clay_sheet(pen_with(brick, STUFF_PAINT, SLATE), point_at(0, 0, top), point_at(width, 0, 0), point_at(0, 1.6, 1.7));
    for (int side = 0; side < 2; side++)
        clay_box(brick, side * (width - 0.3), 0.7, hidden, side * (width - 0.3) + 0.3, DEPTH, top + 1.75);
    if (top > hidden)
        clay_sheet(brick, point_at(0, 0.7, hidden), point_at(0, -0.7, 0), point_at(0, 0, top - hidden));
    double x = width * (0.2 + 0.5 * noise_at(seed, 0, 31));
    clay_box(brick, x, 0.5, top, x + 0.6, 1.5, top + 2.6);
    for (int i = 0; i < 2; i++)
        clay_rod(stone, point_at(x + 0.3, 0.75 + 0.5 * i, top + 2.6), point_at(x + 0.3, 0.75 + 0.5 * i, top + 3.1),
                 0.12, 5);
}

void build_house(Set *set, Pen pen, const House *house, int hidden_floors, int seed) {
    double width = house->to - house->from;
    double top = height_of(house->floors);
    int bays = (int)(width / 2);
    if (house->front == FRONT_HOME)
        add_home_front(set, pen, house, seed);
    else if (house->front == FRONT_STORE)
        add_store_front(set, pen, house);
    else
        add_clockmaker_front(set, pen, house);
    pen.grain *= 1.5;
    clay_wall(pen_with(pen, STUFF_BRICK, house->brick), 0, GROUND_FLOOR, width, top, 0);
    for (int floor = 0; floor < house->floors; floor++)
        for (int bay = 0; bay < bays; bay++)
            add_window(set, pen_at(pen, width * (bay + 0.5) / bays, 0, GROUND_FLOOR + 0.6 + UPPER_FLOOR * floor),
                       noise_at(seed, floor * 8 + bay, 32));
    clay_rod(pen_with(pen, STUFF_PAINT, IRON), point_at(0.05, -0.2, 0), point_at(0.05, -0.2, top), 0.05, 5);
    add_roof(pen, house, height_of(hidden_floors), seed);
}
