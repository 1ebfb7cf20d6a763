#include "keeper/models/gear.h"
#include "keeper/models/props.h"

const Part ember_torch[] = MODEL(ROD(DARK_WOOD, 0, 0, -26, 0, 0, 14, 3, 5), ROD(IRON, 0, 0, 10, 0, 0, 24, 5, 11),
                                 ORB(IRON, 0, 0, -10, 6), BALL(EMBER, 0, 0, 24, 8, 8, 4));
const Part ember_candlestick[] =
    MODEL(ROD(IRON, 0, 0, 0, 0, 0, 10, 20, 5), ROD(IRON, 0, 0, 8, 0, 0, 84, 3, 3), ORB(GOLD, 0, 0, 44, 6),
          ROD(GOLD, 0, 0, 80, 0, 0, 86, 4, 15), ROD(BONE, 0, 0, 86, 0, 0, 106, 6, 5), BALL(SPARK, 0, 0, 112, 4, 4, 7));
const Part ember_barrel[] = MODEL(ROD(WOOD, 0, 0, 0, 0, 0, 32, 22, 28), ROD(WOOD, 0, 0, 32, 0, 0, 64, 28, 22),
                                  ROD(IRON, 0, 0, 12, 0, 0, 17, 26, 27), ROD(IRON, 0, 0, 47, 0, 0, 52, 27, 26),
                                  ROD(DARK_WOOD, 0, 0, 60, 0, 0, 65, 18, 18));
const Part ember_crate[] =
    MODEL(PUT(PARTS(BOX(WOOD, 0, 0, 22, 22, 22, 22),
                    RING(4, BOX(DARK_WOOD, 21, 21, 23, 4, 4, 23), BOX(DARK_WOOD, 0, 21, 43, 20, 3, 3),
                         ROD(DARK_WOOD, -19, 22, 3, 19, 22, 41, 3, 3))),
              0, 0, 0, 100, 0, 0, 35));
const Part ember_anvil[] =
    MODEL(ROD(DARK_WOOD, 0, 0, 0, 0, 0, 22, 28, 24), BOX(IRON, 0, 0, 26, 18, 12, 4), BOX(IRON, 0, 0, 36, 9, 7, 8),
          BOX(STEEL, 4, 0, 50, 24, 11, 7), ROD(STEEL, -20, 0, 50, -50, 0, 55, 8, 0), BOX(FIRE, 6, 0, 59, 13, 3, 2));
const Part ember_cog[] = MODEL(PUT(PARTS(ROD(TRIM, 0, 0, -4, 0, 0, 4, 24, 24), RING(8, BOX(TRIM, 0, 27, 0, 5, 6, 4)),
                                         ROD(BLACK, 0, 0, -5, 0, 0, 5, 8, 8)),
                                   0, 0, 0, 100, 90));
const Part ember_machine[] =
    MODEL(BOX(DARK_STONE, 0, 0, 26, 42, 26, 26), BALL(FIRE, 14, 24, 18, 17, 5, 15), BALL(SPARK, 14, 27, 14, 9, 4, 8),
          ROD(IRON, 18, -6, 52, 18, -6, 76, 22, 10), ROD(IRON, 18, -6, 76, 18, -6, 116, 9, 11),
          MOVING(MOTION_WHEEL, -30, 30, 60, USE(ember_cog)));
const Part ember_prison_bar[] = MODEL(ROD(IRON, 0, 0, 0, 0, 0, 230, 5, 5), ROD(STEEL, 0, 0, 230, 0, 0, 262, 9, 0),
                                      ORB(IRON, 0, 0, 190, 9), ROD(IRON, 0, 0, 0, 0, 0, 14, 12, 6));
const Part ember_gravestone[] =
    MODEL(PUT(PARTS(BOX(STONE, 0, 0, 26, 22, 6, 26), ROD(STONE, 0, -6, 52, 0, 6, 52, 22, 22),
                    BOX(BLACK, 0, 6, 44, 2, 1, 16), BOX(BLACK, 0, 6, 50, 10, 1, 2)),
              0, -12, 0, 100, 4, 5),
          BALL(0x4C5830 | ROUGH, 0, 12, 0, 24, 30, 9));
const Part ember_dummy[] =
    MODEL(ROD(DARK_STONE, 0, 0, 0, 0, 0, 10, 26, 20), ROD(WOOD, 0, 0, 10, 0, 0, 90, 5, 5),
          MOVING(MOTION_WAG, 0, 0, 80, BALL(STRAW, 0, 0, -8, 18, 14, 26), ORB(STRAW, 0, 0, 30, 13),
                 BALL(STEEL, 0, 0, 37, 15, 15, 10), BALL(WHITE, 0, 11, -6, 12, 5, 12), BALL(BLOOD, 0, 14, -6, 7, 4, 7),
                 ROD(WOOD, -42, 0, 8, 42, 0, 8, 4, 4), PUT(ember_buckler, -40, 0, 4, 70),
                 PUT(ember_sword, 42, 0, 10, 65, 0, 0, 90)));
const Part ember_spikes[] = MODEL(ROD(IRON, 0, 0, 0, 0, 0, 6, 22, 20), RING(5, ROD(STEEL, 0, 13, 4, 0, 17, 36, 5, 0)),
                                  ROD(STEEL, 0, 0, 4, 0, 0, 52, 6, 0), BALL(BLOOD, 4, 4, 6, 14, 12, 2));
const Part ember_rack[] =
    MODEL(PAIR(BOX(DARK_WOOD, 50, 0, 76, 6, 6, 76), BOX(DARK_WOOD, 50, 0, 4, 8, 26, 4),
               ROD(DARK_WOOD, 50, 0, 112, 22, 0, 150, 4, 4),
               MOVING(MOTION_FLAP, 20, 0, 148, ROD(STEEL, 0, 0, 0, 0, 0, -36, 2, 2), ORB(IRON, 0, 0, -40, 7))),
          BOX(WOOD, 0, 0, 154, 62, 7, 6), PUT(ember_skull, 0, 4, 170, 60), USE(ember_spikes));
const Part ember_flagpole[] = MODEL(ROD(DARK_STONE, 0, 0, 0, 0, 0, 8, 14, 9), ROD(WOOD, 0, 0, 0, 0, 0, 150, 3, 3),
                                    ROD(GOLD, 0, 0, 150, 0, 0, 168, 6, 0));
const Part ember_flag[] =
    MODEL(USE(ember_flagpole), MOVING(MOTION_WAG, 0, 0, 124, BOX(CLOTH, -16, 0, 0, 16, 1, 22), ORB(GOLD, -18, 0, 0, 8),
                                      MOVING(MOTION_WAG, -32, 0, 0,
                                             MOVING(MOTION_FLAP, 0, 0, 0, SHEET(CLOTH, 4, 0, 22, -38, 8, 16, 4, 0, -6),
                                                    SHEET(CLOTH, 4, 0, -22, -38, 8, -16, 4, 0, 6)))));
const Part ember_war_banner[] =
    MODEL(PUT(ember_flagpole, 0, 0, 0, 150), PUT(ember_skull, 0, 4, 236, 85), ROD(GOLD, -44, 6, 204, 44, 6, 204, 4, 4),
          MOVING(MOTION_WAG, 0, 8, 204, BOX(CLOTH, 0, 0, -38, 36, 1, 36),
                 PAIR(SHEET(CLOTH, 0, 1, -72, 36, 1, -72, 36, 1, -118)),
                 PAIR(PUT(PARTS(PUT(ember_sword, 0, 0, -30, 85, 0, 0, 90)), 0, 4, -40, 100, 0, 40))));
const Part ember_plinth[] = MODEL(BOX(DARK_STONE, 0, 0, 5, 32, 32, 5), BOX(STONE, 0, 0, 16, 26, 26, 8));
const Part ember_brazier[] =
    MODEL(USE(ember_plinth), ROD(STONE, 0, 0, 24, 0, 0, 86, 13, 10), PUT(ember_skull, 0, 10, 58, 65),
          ROD(GOLD, 0, 0, 86, 0, 0, 104, 10, 26), BALL(EMBER, 0, 0, 104, 20, 20, 5));
const Part ember_splat[] = MODEL(BALL(BLOOD | METAL, 0, 0, 0, 26, 22, 2),
                                 RING(3, BALL(BLOOD, 8, 28, 0, 9, 12, 2), BALL(BLOOD, -16, 38, 0, 4, 4, 2)));

static const Part chicken_leg[] = MODEL(ROD(0xF0A020, 0, 0, 0, 0, 0, -16, 2, 2), BALL(0xF0A020, 0, 3, -16, 4, 6, 2));
const Part ember_chicken[] = MODEL(
    BALL(WHITE, 0, 0, 26, 14, 18, 14), ROD(0xD8C8A8, 0, -10, 28, 0, -26, 46, 11, 2),
    PAIR(BALL(0xD8C8A8, 12, -2, 27, 4, 12, 8)), MOVING(MOTION_NOD, 6, 0, 17, USE(chicken_leg)),
    PUT(PARTS(MOVING(MOTION_NOD, 6, 0, 17, USE(chicken_leg))), 0, 0, 0, 100, 0, 0, 180),
    MOVING(MOTION_NOD, 0, 10, 30, LIMB(WHITE, 0, 0, 0, 0, 6, 17, 8, 7), ROD(0xF0A020, 0, 11, 17, 0, 22, 15, 4, 0),
           BALL(0xE02020, 0, 5, 26, 2, 7, 5), BALL(0xE02020, 0, 12, 10, 2, 3, 4), PAIR(ORB(BLACK, 5, 10, 19, 2))));
const Part ember_egg[] =
    MODEL(BALL(STRAW, 0, 0, 0, 17, 17, 4), MOVING(MOTION_FLAP, 0, 0, 2, BALL(WHITE, 0, 0, 12, 10, 10, 14)));
const Part ember_hatching_egg[] = MODEL(
    USE(ember_egg), MOVING(MOTION_BOB, 0, 0, 28, ORB(0xF8D840, 0, 0, 0, 8), ROD(0xF08020, 0, 6, 0, 0, 14, 0, 3, 0)));

const Part ember_bedroll[] = MODEL(PUT(PARTS(BOX(DARK_WOOD, 0, 0, 5, 50, 27, 5), BALL(CLOTH, -10, 0, 11, 42, 27, 8),
                                             BALL(WHITE, 34, 0, 14, 13, 20, 7), BOX(DARK_WOOD, 51, 0, 16, 3, 27, 16)),
                                       0, 0, 0, 100, 0, 0, -25));
const Part ember_nest[] = MODEL(BALL(CLOTH, 0, 0, 0, 42, 42, 6), RING(9, LIMB(STRAW, -16, 44, 5, 18, 40, 10, 8, 6),
                                                                      ROD(WOOD, -10, 36, 16, 22, 54, 8, 2, 2)));
const Part ember_coffin[] = MODEL(
    PUT(PARTS(BOX(0x403040 | METAL, 0, 0, 10, 54, 21, 10), BOX(0x403040 | METAL, 20, 0, 10, 18, 27, 10),
              BOX(CLOTH, 0, 0, 18, 49, 16, 3), BALL(WHITE, 36, 0, 22, 9, 13, 4), BOX(0x403040, 0, -26, 34, 54, 2, 20),
              BOX(GOLD, 0, -23, 38, 20, 1, 2), BOX(GOLD, 8, -23, 38, 2, 1, 9)),
        0, 0, 0, 100, 0, 0, -20));
const Part ember_web[] = MODEL(RING(8, ROD(WHITE, 0, 0, 2, 0, 60, 8, 2, 1), ROD(WHITE, 0, 46, 6, 33, 33, 6, 2, 2),
                                    ROD(WHITE, 0, 25, 4, 18, 18, 4, 2, 2)),
                               BALL(BONE, 20, -24, 10, 10, 14, 10));
const Part ember_mire[] = MODEL(BALL(CLOTH, 0, 0, 0, 48, 46, 4), RING(7, BALL(DARK_STONE, 0, 48, 3, 17, 9, 9)),
                                MOVING(MOTION_BEAT, 0, 0, 0, ORB(TRIM, 14, 8, 3, 7), ORB(TRIM, -18, -10, 3, 5)));
const Part ember_coals[] = MODEL(BALL(FIRE, 0, 0, 0, 44, 44, 4), RING(8, ROD(DARK_STONE, 0, 46, 0, 0, 54, 26, 14, 1)),
                                 RING(5, ORB(BLACK, 4, 24, 2, 10)), ORB(EMBER, 0, 0, 2, 10));
const Part ember_bone_heap[] =
    MODEL(BALL(CLOTH, 0, 0, 0, 46, 44, 5), PUT(ember_skull, 14, -22, 16, 65, 10, 0, 15),
          RING(5, ROD(BONE, -20, 36, 6, 16, 26, 10, 3, 3), ORB(BONE, -20, 36, 6, 5), ORB(BONE, 16, 26, 10, 5)));
const Part ember_rune_circle[] = MODEL(ROD(TRIM, 0, 0, 0, 0, 0, 2, 50, 50), ROD(CLOTH, 0, 0, 0, 0, 0, 3, 45, 45),
                                       RING(5, ROD(TRIM, 0, 44, 3, 26, -36, 3, 2, 2),
                                            ROD(BONE, 0, 50, 0, 0, 50, 18, 4, 4), BALL(SPARK, 0, 50, 23, 3, 3, 5)));

static const Part trap_plate[] = MODEL(ROD(IRON, 0, 0, 0, 0, 0, 8, 48, 42), RING(8, ORB(GOLD, 0, 38, 8, 4)));
const Part ember_boulder[] = MODEL(
    MOVING(MOTION_TUMBLE, 0, 0, 66, ORB(STONE, 0, 0, 0, 64),
           PUT(PARTS(RING(5, ORB(DARK_STONE, 0, 46, 14, 19), ORB(STONE, 24, 32, -30, 18))), 0, 0, 0, 100, 20, 70)));
const Part ember_bell[] =
    MODEL(USE(trap_plate), PAIR(ROD(DARK_WOOD, 32, 0, 6, 28, 0, 84, 5, 4)), ROD(DARK_WOOD, -34, 0, 84, 34, 0, 84, 5, 5),
          MOVING(MOTION_FLAP, 0, 0, 80, ORB(GOLD, 0, 0, -14, 13), ROD(GOLD, 0, 0, -44, 0, 0, -14, 22, 13),
                 ORB(IRON, 0, 0, -46, 6)));
const Part ember_gas_trap[] = MODEL(USE(trap_plate), ORB(0x487830 | METAL, 0, 0, 32, 27),
                                    PUT(ember_skull, 0, 20, 34, 55), ROD(IRON, 0, 0, 54, 0, 0, 68, 7, 11),
                                    MOVING(MOTION_BOB, 0, 0, 80, ORB(VENOM, 0, 0, 0, 10), ORB(VENOM, 11, 0, 11, 6)));
const Part ember_lightning_trap[] =
    MODEL(USE(trap_plate), ROD(IRON, 0, 0, 8, 0, 0, 70, 9, 5), BALL(0xC87038 | METAL, 0, 0, 26, 24, 24, 5),
          BALL(0xC87038 | METAL, 0, 0, 44, 18, 18, 4), MOVING(MOTION_BEAT, 0, 0, 76, ORB(FROST, 0, 0, 0, 16)));
