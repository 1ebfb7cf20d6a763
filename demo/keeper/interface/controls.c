/* The panel's buttons and small signs, under the retail ids. */
#include "common/brush.h"
#include "keeper/interface/interface.h"
#include "keeper/models/gear.h"
#include "keeper/models/props.h"

typedef enum {
    MOUNT_BARE,   /* one id */
    MOUNT_GREYED, /* and its grey twin */
    MOUNT_BUTTON, /* lit, then idle, on a plaque */
    MOUNT_ON,     /* the same, glowing */
} Mount;

/* clang-format off */
#define LEANING(model) PARTS(PUT(PARTS(PUT(model, 0, 0, 0, 100, 0, 0, 90)), 0, 0, 0, 100, 0, 35))
static const Part minus[] = MODEL(BOX(GOLD, 0, 0, 0, 20, 3, 5));
static const Part plus[] = MODEL(USE(minus), BOX(GOLD, 0, 0, 0, 5, 3, 20));
static const Part scroll[] = MODEL(BOX(BONE, 0, 0, 0, 18, 1, 16), PAIR(ROD(STRAW, 20, 0, -19, 20, 0, 19, 4, 4)), ORB(BLOOD, 0, 0, 0, 6));
static const Part arrow_up[] = MODEL(ROD(TRIM, 0, 0, 0, 0, 0, 24, 20, 0));
static const Part tick[] = MODEL(LIMB(VENOM, 18, 0, 0, 6, 0, -14, 4, 5), LIMB(VENOM, 6, 0, -14, -18, 0, 18, 5, 3));
static const Part exclamation[] = MODEL(LIMB(TRIM, 0, 0, 0, 0, 0, 30, 3, 7), ORB(TRIM, 0, 0, -14, 6));
static const Part letter_i[] = MODEL(LIMB(TRIM, 0, 0, 0, 0, 0, 22, 5, 5), ORB(TRIM, 0, 0, 38, 6));
static const Part moon[] = MODEL(LIMB(TRIM, -8, 0, 22, 10, 0, 12, 0, 7), LIMB(TRIM, 10, 0, 12, 10, 0, -8, 7, 8), LIMB(TRIM, 10, 0, -8, -16, 0, -18, 8, 0));
static const Part fist[] = MODEL(BALL(FLESH, 0, 0, 0, 21, 12, 18), ROD(LEATHER, 0, 0, -30, 0, 0, -14, 15, 14), PAIR(ORB(FLESH, 5, 8, 14, 8), ORB(FLESH, 16, 7, 11, 7)));
const Part ember_boot[] = MODEL(ROD(TRIM, 8, 0, 0, 10, 0, 36, 10, 13), LIMB(TRIM, 8, 0, 0, -20, 0, -2, 11, 8));
static const Part hourglass[] = MODEL(ROD(STRAW, 0, 0, 0, 0, 0, 22, 2, 14), ROD(STRAW, 0, 0, 0, 0, 0, -22, 2, 14), BOX(WOOD, 0, 0, 24, 17, 9, 3), BOX(WOOD, 0, 0, -24, 17, 9, 3));
static const Part clover[] = MODEL(PAIR(ORB(0x48B038, 10, 0, 10, 10), ORB(0x48B038, 10, 0, -10, 10)));
static const Part bars[] = MODEL(ROD(STEEL, 0, 0, -20, 0, 0, 20, 3, 3), PAIR(ROD(STEEL, 13, 0, -20, 13, 0, 20, 3, 3)), BOX(STEEL, 0, 0, 13, 20, 2, 2), BOX(STEEL, 0, 0, -13, 20, 2, 2));
static const Part comet[] = MODEL(LIMB(TRIM, -10, 0, -10, 26, 0, 26, 14, 0), ORB(WHITE | GLOW, -10, 10, -10, 7));
static const Part cloud[] = MODEL(ORB(TRIM, 0, 0, 8, 15), PAIR(ORB(TRIM, 16, 4, -2, 11)), ORB(TRIM, 0, 8, -6, 11));
static const Part star[] = MODEL(PUT(PARTS(RING(6, ROD(TRIM, 0, 0, 0, 0, 26, 0, 7, 0))), 0, 0, 0, 100, 90));
static const Part gusts[] = MODEL(LIMB(TRIM, 20, 0, 14, -12, 0, 14, 1, 4), LIMB(TRIM, 14, 0, 0, -20, 0, 0, 1, 4), LIMB(TRIM, 22, 0, -14, -8, 0, -14, 1, 4));
static const Part wings[] = MODEL(PAIR(SHEET(TRIM, 0, 0, -10, 30, 0, 20, 6, 0, 10), SHEET(TRIM, 0, 0, -10, 28, 0, 2, 10, 0, 4)));

static const struct {
    int id, width, height;
    Mount mount;
    const Part *model;
    uint32_t trim;
} signs[] = {
    {250, 24, 30, MOUNT_BUTTON, ember_tower}, {252, 24, 30, MOUNT_BUTTON, ember_bolt, ARCANE},
    {254, 24, 30, MOUNT_BUTTON, ember_cog, GOLD}, {256, 24, 30, MOUNT_BUTTON, ember_skull},
    {258, 24, 30, MOUNT_BUTTON, exclamation, FROST},
    {260, 24, 30, MOUNT_BUTTON, exclamation, EMBER}, {262, 24, 30, MOUNT_BUTTON, ember_crossed_swords},
    {266, 24, 30, MOUNT_BUTTON, letter_i, GOLD}, {268, 24, 30, MOUNT_BUTTON, letter_i, VENOM},
    {274, 28, 24, MOUNT_BUTTON, tick}, {276, 28, 24, MOUNT_BUTTON, ember_eye},
    {278, 22, 24, MOUNT_BUTTON, arrow_up, GOLD}, {280, 22, 24, MOUNT_BUTTON, PARTS(PUT(arrow_up, 0, 0, 0, 100, 0, 180)), GOLD},
    {282, 36, 24, MOUNT_BUTTON, LEANING(ember_hammer)}, {284, 36, 24, MOUNT_BUTTON, moon, 0xB0C8FF | GLOW},
    {286, 36, 24, MOUNT_BUTTON, ember_crossed_swords}, {475, 52, 20, MOUNT_BUTTON, ember_eye},
    {346, 32, 26, MOUNT_ON, ember_boot, SPARK}, {348, 32, 26, MOUNT_BUTTON, ember_boot, LEATHER},
    {350, 32, 26, MOUNT_ON, bars}, {352, 32, 26, MOUNT_BUTTON, bars},

    /* A creature's figures. */
    {332, 16, 16, MOUNT_BARE, fist}, {333, 16, 16, MOUNT_BARE, ember_gold_pot}, {334, 16, 16, MOUNT_BARE, ember_coin},
    {335, 16, 16, MOUNT_BARE, ember_shield, STEEL}, {336, 16, 16, MOUNT_BARE, hourglass},
    {337, 16, 16, MOUNT_BARE, LEANING(ember_sword)}, {338, 16, 16, MOUNT_BARE, ember_buckler}, {339, 16, 16, MOUNT_BARE, clover},

    /* Its abilities. */
    {400, 22, 24, MOUNT_GREYED, fist}, {402, 22, 24, MOUNT_GREYED, comet, FIRE}, {404, 22, 24, MOUNT_GREYED, comet, EMBER},
    {406, 22, 24, MOUNT_GREYED, star, FROST}, {408, 22, 24, MOUNT_GREYED, ember_shield, GOLD}, {410, 22, 24, MOUNT_GREYED, ember_bolt, FROST},
    {412, 22, 24, MOUNT_GREYED, ember_shield, ARCANE}, {414, 22, 24, MOUNT_GREYED, ember_potion, EMBER}, {416, 22, 24, MOUNT_GREYED, cloud, VENOM},
    {418, 22, 24, MOUNT_GREYED, moon, 0x8078B0}, {420, 22, 24, MOUNT_GREYED, star, ARCANE}, {422, 22, 24, MOUNT_GREYED, ember_boot, SPARK},
    {424, 22, 24, MOUNT_GREYED, hourglass}, {426, 22, 24, MOUNT_GREYED, comet, ARCANE}, {428, 22, 24, MOUNT_GREYED, comet, 0xFF60B0 | GLOW},
    {430, 22, 24, MOUNT_GREYED, ember_flame}, {432, 22, 24, MOUNT_GREYED, gusts, WHITE}, {436, 22, 24, MOUNT_GREYED, wings, WHITE},
    {438, 22, 24, MOUNT_GREYED, ember_eye}, {440, 22, 24, MOUNT_GREYED, PARTS(ORB(IRON, 0, 0, 0, 18), PUT(ember_flame, -8, 0, 16, 40))},
    {442, 22, 24, MOUNT_GREYED, cloud, FROST}, {444, 22, 24, MOUNT_GREYED, star, EMBER}, {446, 22, 24, MOUNT_GREYED, cloud, 0xA8A038},
    {448, 22, 24, MOUNT_GREYED, LEANING(ember_pick)}, {450, 22, 24, MOUNT_GREYED, LEANING(ember_sword)},
    {454, 22, 24, MOUNT_GREYED, LEANING(ember_bow)}, {513, 22, 24, MOUNT_GREYED, gusts, EMBER},
};

/* Round studs in the corners that the minimap leaves; x and y place the stud in its box. */
static const struct {
    int id, width, height, x, y;
    const Part *model;
    bool on;
} studs[] = {
    {237, 26, 66, 12, 22, plus}, {239, 26, 66, 12, 42, minus}, {304, 30, 31, 12, 12, scroll},
    {492, 20, 67, 10, 48, ember_crown}, {494, 20, 67, 10, 48, ember_crown, true}, {499, 68, 18, 44, 9, ember_cog},
};
/* clang-format on */

static Image button(int width, int height, bool lit, bool on) {
    Image image = ember_plaque(width, height, lit ? 1.6 : 1.05, 0.4);
    if (on)
        brush_glow(&image, width / 2.0, height / 2.0, width, paint_thin(paint_of(0xE05018), 0.8));
    ember_gild(&image, lit || on ? 1.1 : 0.55);
    return image;
}

static void paint_sign(Bank *bank, size_t row) {
    int margin = signs[row].mount >= MOUNT_BUTTON ? 5 : 0;
    Image icon = ember_icon(signs[row].model, (Colours){0, 0x3060E0, signs[row].trim}, signs[row].width - margin,
                            signs[row].height - margin);
    for (int idle = 0; margin && idle < 2; idle++)
        ember_bank_set(bank, signs[row].id + idle,
                       ember_mount(button(signs[row].width, signs[row].height, !idle, signs[row].mount == MOUNT_ON),
                                   image_crop(&icon, 0, 0, icon.width, icon.height)));
    if (signs[row].mount == MOUNT_GREYED)
        ember_bank_set(bank, signs[row].id + 1, ember_greyed(&icon));
    if (margin)
        image_free(&icon);
    else
        ember_bank_set(bank, signs[row].id, icon);
}

static Image stud(size_t row, bool lit) {
    Image image = image_new(studs[row].width, studs[row].height);
    brush_ellipse(&image, studs[row].x, studs[row].y, 9, 9, paint_of(lit ? 0xFFD878 : 0xA87830));
    brush_ellipse(&image, studs[row].x, studs[row].y, 7.6, 7.6, paint_of(studs[row].on ? 0xC03010 : 0x281C20));
    image_stamp(&image, ember_icon(studs[row].model, (Colours){.trim = GOLD}, 12, 12), studs[row].x - 6,
                studs[row].y - 6);
    return image;
}

void ember_paint_controls(Bank *bank) {
    enum { FIRST_COUNT_BOX = 288, MOODS = 15 };
    for (size_t row = 0; row < COUNT_OF(signs); row++)
        paint_sign(bank, row);
    for (size_t row = 0; row < COUNT_OF(studs); row++)
        for (int idle = 0; idle < 2; idle++)
            ember_bank_set(bank, studs[row].id + idle, stud(row, !idle));
    for (int mood = 0; mood < MOODS; mood++) {
        Image box = ember_plaque(32, 20, 0.9, -0.4);
        brush_rectangle(&box, 1, 19 - mood * 18 / (MOODS - 1), 30, mood * 18 / (MOODS - 1), paint_of(0x901810));
        ember_bank_set(bank, FIRST_COUNT_BOX + mood, box);
    }
}
