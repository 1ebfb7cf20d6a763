#include "keeper/models/gear.h"
#include "keeper/models/props.h"

/* A living coal in a cage of claws. */
const Part ember_heart[] = MODEL(
    ROD(DARK_STONE, 0, 0, 0, 0, 0, 10, 52, 44), ROD(GOLD, 0, 0, 10, 0, 0, 14, 40, 38),
    ROD(FIRE, 0, 0, 14, 0, 0, 15, 30, 30),
    PUT(PARTS(RING(4, LIMB(IRON, 0, 40, 8, 0, 64, 46, 10, 7), LIMB(IRON, 0, 64, 46, 0, 62, 84, 7, 5),
                   ROD(GOLD, 0, 62, 84, 0, 44, 122, 6, 0))),
        0, 0, 0, 100, 0, 0, 45),
    MOVING(MOTION_BEAT, 0, 0, 84, PAIR(BALL(0xE01820 | METAL, 17, 0, 14, 28, 27, 29)),
           LIMB(0xD01420 | METAL, 0, 0, 2, -4, 4, -44, 35, 8), LIMB(0x901030 | METAL, 6, -4, 34, 14, -6, 58, 11, 9),
           LIMB(0x901030 | METAL, -14, -4, 34, -24, -6, 52, 8, 7), ORB(FIRE, 14, -6, 62, 7), ORB(FIRE, -24, -6, 56, 5),
           LIMB(SPARK, 2, 27, 26, -2, 35, 4, 2, 4), LIMB(SPARK, -2, 35, 4, 6, 29, -16, 4, 2),
           LIMB(FIRE, -2, 35, 4, -22, 27, 8, 3, 2), LIMB(FIRE, 0, 32, 12, 26, 26, 18, 3, 2),
           LIMB(FIRE, 6, 29, -16, -4, 20, -34, 2, 2)));

const Part ember_coin[] = MODEL(ROD(GOLD, 0, -2, 0, 0, 2, 0, 14, 14), ROD(0xC88410 | METAL, 0, -3, 0, 0, 3, 0, 9, 9));

static const Part heap[] =
    MODEL(ROD(GOLD | ROUGH, 0, 0, 0, 0, 0, 22, 32, 6), BALL(GOLD | ROUGH, 0, 0, 12, 14, 14, 14),
          RING(5, PUT(ember_coin, 6, 31, 3, 45, 70), PUT(ember_coin, -9, 17, 14, 45, 40)), ORB(SPARK, 4, 10, 22, 3));
static const Part chest[] = MODEL(BOX(DARK_WOOD, 0, 0, 14, 26, 17, 14), BALL(GOLD | ROUGH, 0, 0, 28, 24, 16, 10),
                                  BOX(DARK_WOOD, 0, -20, 42, 26, 3, 15), PAIR(BOX(GOLD, 17, 0, 14, 3, 18, 15)));

const Part *const ember_hoards[] = {
    PARTS(PUT(heap, 0, 0, 0, 75)),
    PARTS(USE(heap), PUT(heap, 28, 16, 0, 60)),
    PARTS(PUT(heap, 0, -6, 0, 135), PUT(heap, -34, 18, 0, 75), ORB(EMBER, 10, 18, 18, 5)),
    PARTS(PUT(heap, 8, 0, 0, 160), PUT(chest, -36, -14, 0, 90, 0, 0, -20), PUT(heap, -24, 30, 0, 80),
          ORB(FROST, 14, 22, 24, 5)),
    PARTS(PUT(heap, 0, -6, 0, 205), PUT(chest, 40, 22, 0, 90, 0, 0, 25), PUT(heap, -38, 28, 0, 100),
          PUT(ember_sword, -14, -6, 108, 85, 0, 172, 90), ORB(EMBER, -4, 26, 30, 6), ORB(VENOM, -40, 38, 20, 5)),
};

const Part ember_gold_pot[] =
    MODEL(BALL(IRON, 0, 0, 20, 26, 26, 20), ROD(IRON, 0, 0, 32, 0, 0, 38, 21, 25), PUT(heap, 0, 0, 37, 66));

const Part ember_book[] =
    MODEL(ROD(DARK_WOOD, 0, 0, 0, 0, 0, 6, 18, 14), ROD(DARK_WOOD, 0, 0, 6, 0, 0, 40, 5, 4),
          MOVING(MOTION_BOB, 0, 0, 52,
                 PUT(PARTS(PAIR(PUT(PARTS(BOX(0x6C2898, 17, 0, -3, 17, 22, 2), BOX(BONE, 15, 0, 1, 14, 19, 3),
                                          BOX(ARCANE, 15, -8, 4, 9, 2, 1), BOX(ARCANE, 15, 2, 4, 9, 2, 1),
                                          BOX(ARCANE, 13, 11, 4, 7, 1, 1)),
                                    0, 0, 0, 100, 0, 12))),
                     0, 0, 0, 100, -35)));

const Part ember_special_box[] = MODEL(
    MOVING(MOTION_BOB, 0, 0, 38,
           PUT(PARTS(BOX(0x3828A0 | METAL, 0, 0, 0, 21, 21, 21), ORB(FROST, 0, 0, 18, 10),
                     RING(4, BOX(GOLD, 20, 20, 0, 4, 4, 24), BOX(GOLD, 0, 20, 20, 20, 3, 3), ORB(FROST, 0, 17, -2, 9))),
               0, 0, 0, 100, 0, 0, 35)));

const Part ember_key[] =
    MODEL(ROD(GOLD, 0, -3, 52, 0, 3, 52, 14, 14), ROD(BLACK, 0, -4, 52, 0, 4, 52, 7, 7),
          ROD(GOLD, 0, 0, 0, 0, 0, 40, 4, 4), BOX(GOLD, 9, 0, 5, 7, 3, 3), BOX(GOLD, 8, 0, 16, 6, 3, 3));

const Part ember_potion[] = MODEL(ORB(TRIM, 0, 0, 14, 14), ROD(0xB8D0D8 | METAL, 0, 0, 24, 0, 0, 40, 5, 5),
                                  ROD(WOOD, 0, 0, 40, 0, 0, 46, 4, 5));

const Part ember_sparkle[] = MODEL(MOVING(MOTION_BEAT, 0, 0, 20, BALL(SPARK, 0, 0, 0, 3, 3, 16),
                                          BALL(SPARK, 0, 0, 0, 14, 3, 3), ORB(WHITE | GLOW, 0, 0, 0, 5)));

const Part ember_eye[] = MODEL(ORB(WHITE | METAL, 0, 0, 0, 24), BALL(VENOM, 0, 17, 0, 14, 9, 14),
                               BALL(BLACK, 0, 24, 0, 4, 4, 10), BALL(0xA03858, 0, -5, 3, 27, 23, 25));

const Part ember_flame[] = MODEL(LIMB(EMBER, 0, -3, 13, 4, -3, 50, 14, 0), LIMB(FIRE, 0, 3, 11, -3, 3, 38, 11, 0),
                                 LIMB(SPARK, 0, 10, 9, 1, 10, 24, 6, 0));
