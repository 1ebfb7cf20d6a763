#include "keeper/interface/interface.h"
#include "keeper/models/gear.h"
#include "keeper/models/props.h"

/* clang-format off */
const Part ember_bolt[] = MODEL(SHEET(TRIM, -14, 0, 50, 22, 0, -6, -4, 0, -6), SHEET(TRIM, 14, 0, -50, -22, 0, 8, 4, 0, 8),
                                ROD(WHITE | GLOW, -8, 2, 36, 8, 2, 0, 0, 3), ROD(WHITE | GLOW, -8, 2, 2, 8, 2, -34, 3, 0));
const Part ember_crossed_swords[] = MODEL(PAIR(PUT(PARTS(PUT(ember_sword, 0, 0, -34, 100, 0, 0, 90)), 0, 0, 0, 100, 0, 40)));
const Part ember_crown[] = MODEL(ROD(GOLD, 0, 0, 0, 0, 0, 14, 26, 27), BALL(BLOOD, 0, 0, 16, 22, 22, 14), ORB(FROST, 0, 26, 7, 5),
                                 RING(6, ROD(GOLD, 0, 22, 12, 0, 30, 40, 8, 0), ORB(GOLD, 0, 30, 40, 4)));

static const Part cell[] = MODEL(PUT(ember_skull, 0, -16, 0, 115), BOX(IRON, 0, 10, 32, 34, 3, 4), BOX(IRON, 0, 10, -32, 34, 3, 4),
                                 PAIR(ROD(STEEL, 10, 10, -32, 10, 10, 32, 3, 3), ROD(STEEL, 29, 10, -32, 29, 10, 32, 3, 3)));
static const Part bridge[] = MODEL(BALL(0x2878C8 | METAL, 0, 0, -10, 46, 40, 4), BOX(WOOD, 0, 0, 16, 20, 18, 4),
                                   PAIR(PUT(PARTS(BOX(WOOD, 0, 0, 0, 16, 18, 4)), 33, 0, 8, 100, 0, -30),
                                        ROD(DARK_WOOD, 20, 18, -8, 20, 18, 42, 4, 4), ROD(STRAW, 0, 18, 32, 20, 18, 38, 2, 2),
                                        ROD(STRAW, 20, 18, 38, 46, 18, 14, 2, 2)));
static const Part open_book[] = MODEL(PUT(PARTS(PAIR(BOX(0x6C2898, 19, -3, 0, 19, 2, 25), BOX(BONE, 17, 0, 0, 15, 3, 22),
                                                     BOX(0x6C2898, 17, 3, 12, 10, 1, 2), BOX(0x6C2898, 17, 3, 2, 10, 1, 2),
                                                     BOX(0x6C2898, 15, 3, -8, 8, 1, 2))), 0, 0, 0, 100, 20));
const Part ember_tower[] = MODEL(BOX(STONE, 0, 0, 0, 20, 20, 16), RING(4, BOX(STONE, 14, 14, 22, 6, 6, 7)), BOX(CLOTH, 0, 20, -4, 11, 1, 12));
const Part ember_imp_face[] = MODEL(BALL(SKIN, 0, 0, 0, 22, 20, 19), BALL(0x300808, 0, 15, -10, 11, 6, 4),
                                PAIR(LIMB(SKIN, 17, 0, 2, 36, -6, 22, 8, 0), ORB(SPARK, 9, 14, 4, 7), ORB(BLACK, 9, 20, 4, 2),
                                     ROD(BONE, 8, 2, 14, 12, 2, 32, 4, 0), ROD(WHITE, 6, 19, -7, 6, 20, -17, 3, 0)));
static const Part chevron[] = MODEL(LIMB(TRIM, 10, 0, 22, -10, 0, 0, 5, 5), LIMB(TRIM, 10, 0, -22, -10, 0, 0, 5, 5));
static const Part hood[] = MODEL(BALL(CLOTH, 0, -6, 3, 25, 22, 26), ROD(CLOTH, 0, -6, 16, 0, -12, 44, 18, 0), ORB(BLACK, 0, 3, 0, 19),
                                 ROD(CLOTH, 0, -6, -34, 0, -6, -10, 32, 18), PAIR(BALL(FROST, 8, 20, 2, 5, 3, 2)));
static const Part broken_wall[] = MODEL(BOX(STONE, -18, 0, -24, 16, 8, 9), BOX(STONE, 18, 0, -24, 16, 8, 9), BOX(STONE, 24, 0, -4, 11, 8, 9),
                                        PUT(PARTS(PUT(ember_hammer, 0, 0, -34, 110, 0, 0, 90)), -10, 10, 14, 100, 0, -50));
static const Part door[] = MODEL(BOX(CLOTH, 0, 0, -6, 22, 3, 26), ROD(CLOTH, 0, -3, 20, 0, 3, 20, 22, 22), BOX(TRIM, 0, 3, 16, 22, 2, 3),
                                 BOX(TRIM, 0, 3, -20, 22, 2, 3), ORB(GOLD, -12, 5, -2, 4));
static const Part pool[] = MODEL(ROD(WHITE, 0, 0, 0, 0, 0, 8, 40, 38), ROD(FROST, 0, 0, 8, 0, 0, 9, 30, 30), BOX(WHITE, 0, -20, 58, 38, 8, 5),
                                 PAIR(ROD(WHITE, 28, -20, 0, 28, -20, 56, 7, 6)), PUT(ember_flame, 0, 0, 10, 80));

const Emblem ember_emblems[] = {
    /* Rooms. */
    {29, 57, 25, ember_gold_pot},
    {31, 59, 26, PARTS(PUT(ember_chicken, 0, 0, 0, 100, 0, 0, 70))},
    {33, 61, 27, open_book},
    {35, 63, 28, ember_spikes},
    {37, 65, 29, cell},
    {39, 67, 30, ember_dummy},
    {41, 69, 31, PARTS(USE(ember_crossed_swords), PUT(ember_buckler, 0, 4, 0, 75))},
    {43, 71, 32, ember_gravestone},
    {45, 73, 33, pool},
    {47, 75, 34, ember_anvil},
    {49, 77, 35, PARTS(USE(ember_eye), LIMB(0xA03858, 0, -6, -10, 0, -6, -44, 8, 14))},
    {51, 79, 36, PARTS(PUT(ember_bedroll, 0, 0, 0, 100, -25)), {.cloth = 0xC03830}},
    {53, 81, 37, bridge},
    {55, 83, 38, PARTS(PUT(ember_shield, 0, 0, 0, 100), ROD(WOOD, 0, 0, -44, 0, 0, 44, 3, 3), ROD(STEEL, 0, 0, 40, 0, 0, 62, 7, 0)), {0, 0xC03028, STEEL}},

    /* Powers. */
    {85, 108, 0, ember_eye},
    {87, 110, 0, PARTS(PAIR(ORB(0xF02838 | METAL, 13, 0, 10, 17), ROD(0xF02838 | METAL, 12, 0, 6, 0, 0, -30, 17, 0)), BOX(WHITE | GLOW, 0, 18, 2, 3, 1, 11), BOX(WHITE | GLOW, 0, 18, 2, 11, 1, 3))},
    {89, 112, 0, ember_crown},
    {91, 114, 0, PARTS(USE(ember_skull), PAIR(ORB(ARCANE, 8, 18, 0, 5), LIMB(ARCANE, 14, -4, 12, 26, -4, 34, 7, 0)))},
    {93, 116, 0, PARTS(ROD(WOOD, 24, 0, -40, 24, 0, 36, 3, 3), ORB(GOLD, 24, 0, 38, 5), SHEET(0xE02C20, 22, 0, 34, -40, 0, 14, 22, 0, -8))},
    {95, 118, 0, ember_imp_face, {.skin = 0xD0683C}},
    {97, 120, 0, PARTS(PUT(ember_boulder, 0, 0, 0, 40), PUT(ember_boulder, 26, 0, 50, 22), PUT(ember_boulder, -24, 0, 58, 16))},
    {99, 122, 0, PARTS(PUT(chevron, 12, 0, 0, 100), PUT(chevron, -12, 0, 0, 100)), {.trim = SPARK}},
    {101, 124, 0, ember_bolt, {.trim = FROST}},
    {103, 126, 0, ember_shield, {0, 0x3060E0, GOLD}},
    {105, 128, 0, hood, {.cloth = 0x686090}},
    {306, 314, 0, PARTS(PUT(ember_chicken, 0, 0, 0, 100, 0, 0, -70), PUT(ember_sparkle, 22, 8, 28, 80))},
    {308, 317, 0, broken_wall},
    {310, 319, 0, PARTS(USE(ember_skull), PAIR(ORB(VENOM, 8, 18, 0, 4)), ORB(VENOM, 18, 6, 18, 8), ORB(VENOM, -20, 6, -10, 6), ORB(VENOM, -12, 6, 24, 5))},
    {312, 321, 0, PARTS(PAIR(PUT(ember_flame, 17, -30, -16, 95, 0, -20)), PUT(ember_flame, 0, -36, -10, 110), USE(ember_skull))},
    {394, 452, 0, PARTS(BALL(0xC85840, 0, 0, 0, 21, 12, 19), ROD(GOLD, 0, 0, -30, 0, 0, -16, 17, 15), LIMB(0xC85840, 14, 4, 10, 16, 4, 44, 7, 5), PAIR(ORB(0xC85840, 5, 9, 14, 8)), ORB(0xC85840, -16, 8, 11, 7), LIMB(0xC85840, 20, 8, -6, 2, 15, 0, 7, 5))},

    /* Traps and doors. */
    {130, 152, 5, ember_boulder},
    {132, 154, 9, ember_bell},
    {134, 156, 7, ember_gas_trap},
    {136, 158, 8, ember_lightning_trap},
    {138, 160, 6, PARTS(PUT(ember_rune_circle, 0, 0, 0, 100, -50)), {0, BLACK, EMBER}},
    {140, 162, 10, PARTS(USE(ember_coals), PUT(ember_flame, 0, 0, 0, 150))},
    {144, 166, 11, door, {0, WOOD, DARK_WOOD}},
    {146, 168, 12, door, {0, DARK_WOOD, STEEL}},
    {148, 170, 13, door, {0, STEEL, IRON}},
    {150, 172, 14, door, {0, 0x503088 | METAL, ARCANE}},

    /* Selling, and the pointers for digging and asking. */
    {0, 107, 3, PARTS(PUT(ember_coin, 9, 0, -6, 100), PUT(ember_coin, -7, -5, 8, 100))},
    {0, 0, 2, PARTS(PUT(PARTS(PUT(ember_pick, 0, 0, 0, 100, 0, 0, -90)), 0, 0, 0, 100, 0, -30))},
    {0, 0, 4, ember_eye},
    {0},
};
/* clang-format on */
