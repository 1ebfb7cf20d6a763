/* GUIHI and HPOINTER: what floats over creatures, their portraits, and the mouse pointers, under the retail ids. */
#include "common/brush.h"
#include "keeper/interface/interface.h"
#include "keeper/models/figure.h"
#include "keeper/models/gear.h"
#include "keeper/models/props.h"
#include "keeper/sprites/world.h"

enum {
    PETALS = 8,
    FLOWER_SIDE = 24,
    PORTRAIT_SIDE = 44,
    THOUGHT_BUBBLE = 70,
    FIRST_DIGIT = 71,
    FIRST_FLOWER = 81,
    FIRST_NUMERAL = 184
};
enum { POINTER_ARROW = 1, POINTER_FORBIDDEN = 15, POINTER_FIRST_CHARGE = 16, CHARGES = 9 };

static const uint8_t portraits[CREATURE_FLOATING_SPIRIT] = {0,   164, 165, 168, 172, 166, 162, 214, 167, 170, 169,
                                                            161, 163, 171, 145, 146, 147, 148, 149, 150, 151, 152,
                                                            153, 154, 155, 156, 157, 159, 160, 158, 173};

static Image flower(uint32_t colour, int petals) {
    Image image = image_new(FLOWER_SIDE, FLOWER_SIDE);
    double middle = FLOWER_SIDE / 2.0;
    for (int petal = 0; petal < PETALS; petal++) {
        double angle = FULL_TURN * petal / PETALS;
        brush_ellipse(&image, middle + 7.8 * sin(angle), middle - 7.8 * cos(angle), 3.1, 3.1,
                      petal < petals ? paint_of(colour) : paint_of(0x383034));
    }
    brush_ellipse(&image, middle, middle, 6.2, 6.2, paint_of(0x181014));
    image_outline(&image, paint_of(0x0C080A));
    return image;
}

static Image bubble(void) {
    Image image = image_new(24, 24);
    brush_ellipse(&image, 12, 12, 11, 10, paint_of(0xE8E0D0));
    brush_ellipse(&image, 3, 21, 1.8, 1.8, paint_of(0xE8E0D0));
    image_outline(&image, paint_of(0x0C080A));
    return image;
}

static void paint_button(Bank *bank, int first, double brightness) {
    Image button = ember_plaque(60, 28, brightness, 0);
    ember_gild(&button, 0.6 * brightness);
    ember_bank_set_thirds(bank, first, button, 10, 40);
}

/* Its corners and edges, row by row, without the middle. */
static void paint_frame(Bank *bank) {
    enum { FIRST = 12, PIECE = 8 };
    Image frame = image_new(3 * PIECE, 3 * PIECE);
    ember_gild(&frame, 0.9);
    for (int i = 0; i < 8; i++) {
        int place = i < 4 ? i : i + 1;
        ember_bank_set(bank, FIRST + i, image_crop(&frame, place % 3 * PIECE, place / 3 * PIECE, PIECE, PIECE));
    }
    image_free(&frame);
}

static void paint_thoughts(Bank *bank) {
    const struct {
        int id;
        const Part *model;
    } thoughts[] = {{52, ember_coin},
                    {55, ember_bolt},
                    {58, PARTS(PUT(ember_bedroll, 0, 0, 0, 100, -25))},
                    {59, PARTS(PUT(ember_chicken, 0, 0, 0, 100, 0, 0, 70))},
                    {63, ember_crossed_swords},
                    {50, ember_shield},
                    {53, ember_boot},
                    {56, ember_book},
                    {57, ember_dummy},
                    {62, ember_flag},
                    {65, ember_spikes},
                    {66, ember_key},
                    {67, ember_anvil},
                    {69, ember_eye}};
    for (size_t i = 0; i < COUNT_OF(thoughts); i++)
        ember_bank_set(bank, thoughts[i].id, ember_icon(thoughts[i].model, (Colours){0, 0xC03830, EMBER}, 16, 16));
    ember_bank_set(bank, 54, ember_paint_text((Typeface){"DejaVuSans-Bold.ttf", 12, 14, 0x4060D0, 0x203080}, "zZ"));
}

static void paint_numbers(Bank *bank) {
    static const char *const numbers[] = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"};
    for (int i = 0; i < 10; i++) {
        ember_bank_set(bank, FIRST_DIGIT + i,
                       ember_paint_text((Typeface){"DejaVuSerif-Bold.ttf", 16, 17, 0xFFF0A0, 0xF0A828}, numbers[i]));
        Image numeral = ember_paint_text((Typeface){"DejaVuSans-Bold.ttf", i < 9 ? 12 : 10, 12, 0xFFFFFF, 0xFFFFFF},
                                         numbers[i + 1]);
        ember_bank_set(bank, FIRST_NUMERAL + i, ember_mount(image_new(FLOWER_SIDE, FLOWER_SIDE), numeral));
    }
}

Bank ember_paint_dialogs(void) {
    Bank bank = {0};
    paint_button(&bank, 1, 1.1);
    paint_button(&bank, 7, 1.8);
    paint_frame(&bank);
    ember_bank_set(&bank, THOUGHT_BUBBLE, bubble());
    paint_thoughts(&bank);
    paint_numbers(&bank);
    for (int owner = 0; owner <= OWNER_HEROES; owner++)
        for (int step = 0; step < PETALS; step++)
            ember_bank_set(&bank, FIRST_FLOWER + owner * PETALS + step,
                           flower(ember_owner_colours[owner], PETALS - step));
    for (int kind = CREATURE_WIZARD; kind <= CREATURE_ORC; kind++) {
        Image ground = ember_plaque(PORTRAIT_SIDE, PORTRAIT_SIDE, 0.6, 0);
        brush_glow(&ground, 22, 25, 30, paint_thin(paint_of(kind < CREATURE_HORNY ? 0x4070C0 : 0xB04018), 0.6));
        ground = ember_mount(ground, ember_portrait(&ember_figures[kind], PORTRAIT_SIDE, PORTRAIT_SIDE));
        ember_gild(&ground, 0.8);
        ember_bank_set(&bank, portraits[kind], ground);
    }
    return bank;
}

/* Its tip is the retail hot spot. */
static Image arrow_at(double x, double y) {
    Image image = image_new((int)x + 36, (int)y + 36);
    brush_polygon(&image, (Spot[]){{x, y}, {x + 16, y + 9}, {x + 8, y + 10}, {x + 5, y + 18}}, 4, paint_of(0xC88828));
    brush_polygon(&image, (Spot[]){{x, y}, {x + 16, y + 9}, {x + 8, y + 10}}, 3, paint_of(0xFFE088));
    image_outline(&image, paint_of(0x0C080A));
    return image;
}

static Image tool_pointer(const Emblem *emblem) {
    enum { SELL = 3, FIRST_PLACED = 5 };
    Spot tip = emblem->pointer == SELL ? (Spot){17, 29} : (Spot){12, emblem->pointer < FIRST_PLACED ? 15 : 38};
    Image image = arrow_at(tip.x, tip.y);
    image_stamp(&image, ember_icon(emblem->model, emblem->colours, 26, 26), (int)tip.x + 9, (int)tip.y + 9);
    return image;
}

static Image charge_pointer(int charge) {
    Image image = image_new(40, 40);
    brush_ring(&image, 20, 20, 7 + charge * 1.2, 2 + charge * 0.2,
               paint_mix(paint_of(0xB060FF), paint_of(0xFFE8A0), charge / 8.0));
    brush_ellipse(&image, 20, 20, 2, 2, paint_of(0xFFFFFF));
    image_outline(&image, paint_of(0x0C080A));
    return image;
}

Bank ember_paint_pointers(void) {
    Bank bank = {0};
    ember_bank_set(&bank, POINTER_ARROW, arrow_at(12, 15));
    for (const Emblem *emblem = ember_emblems; emblem->model; emblem++)
        if (emblem->pointer)
            ember_bank_set(&bank, emblem->pointer, tool_pointer(emblem));
    for (int charge = 0; charge < CHARGES; charge++)
        ember_bank_set(&bank, POINTER_FIRST_CHARGE + charge, charge_pointer(charge));
    Image forbidden = image_new(24, 27);
    brush_ring(&forbidden, 12, 15, 8, 3, paint_of(0xE02820));
    brush_line(&forbidden, (Spot){7, 10}, (Spot){17, 20}, 3, paint_of(0xE02820));
    image_outline(&forbidden, paint_of(0x0C080A));
    ember_bank_set(&bank, POINTER_FORBIDDEN, forbidden);
    return bank;
}
