#include "keeper/models/figure.h"
#include "keeper/models/gear.h"

/* Heads. */
static const Part face[] =
    MODEL(ORB(SKIN, 0, 0, 0, 20), BALL(SKIN, 0, 20, -3, 4, 5, 5), PAIR(BALL(BLACK, 8, 17, 2, 3, 3, 4)));
static const Part glare[] = MODEL(PAIR(BALL(TRIM, 9, 16, 2, 6, 4, 4), ROD(SKIN, 2, 19, 6, 16, 13, 11, 4, 3)));
static const Part maw[] = MODEL(BALL(0x300808, 0, 15, -10, 11, 6, 4), PAIR(ROD(WHITE, 6, 19, -7, 6, 20, -17, 3, 0)));
static const Part tusks[] = MODEL(BALL(SKIN, 0, 10, -13, 17, 14, 9), BALL(0x300808, 0, 18, -7, 11, 5, 3),
                                  PAIR(ROD(BONE, 11, 20, -11, 15, 25, 6, 4, 0)));
static const Part long_ears[] = MODEL(PAIR(LIMB(SKIN, 17, 0, 2, 46, -6, 16, 8, 0)));
static const Part horns[] = MODEL(PAIR(LIMB(BONE, 13, 2, 12, 31, 2, 22, 7, 5), ROD(BONE, 31, 2, 22, 30, 6, 50, 5, 0)));
static const Part beard[] =
    MODEL(LIMB(TRIM, 0, 11, -17, 0, 22, -42, 13, 3), PAIR(LIMB(TRIM, 2, 20, -9, 15, 17, -13, 4, 2)));
static const Part hood[] = MODEL(BALL(CLOTH, 0, -6, 3, 24, 22, 23), ROD(CLOTH, 0, -12, 12, 0, -38, 26, 16, 0));
static const Part long_hair[] = MODEL(BALL(TRIM, 0, -5, 5, 22, 21, 20), BALL(TRIM, 0, -14, -18, 21, 12, 30));
static const Part helm[] = MODEL(ROD(SKIN, 0, 0, -18, 0, 0, 10, 21, 20), BALL(SKIN, 0, 0, 10, 20, 20, 13),
                                 BOX(BLACK, 0, 16, 2, 13, 4, 3), BOX(TRIM, 0, 20, -3, 2, 2, 14));
static const Part hound_head[] = MODEL(
    BALL(SKIN, 0, 0, 0, 17, 19, 16), LIMB(SKIN, 0, 10, -2, 0, 32, -4, 11, 7), ORB(BLACK, 0, 38, -1, 4),
    LIMB(BLOOD, 0, 10, -10, 0, 28, -17, 7, 4),
    PAIR(ORB(TRIM, 9, 13, 7, 4), ROD(SKIN, 10, -4, 8, 16, -10, 36, 8, 0), ROD(WHITE, 5, 30, -8, 5, 31, -18, 3, 0)));
static const Part lizard_head[] = MODEL(
    BALL(SKIN, 0, 0, 0, 18, 20, 16), LIMB(SKIN, 0, 10, -2, 0, 34, -4, 13, 9), LIMB(CLOTH, 0, 6, -11, 0, 30, -16, 9, 5),
    PAIR(ORB(TRIM, 12, 11, 7, 5), ORB(BLACK, 4, 39, 1, 2), ROD(WHITE, 7, 30, -8, 7, 31, -18, 3, 0),
         ROD(BONE, 9, -6, 10, 20, -34, 32, 6, 0)));

/* Clothes, wings and tails. */
static const Part robe[] = MODEL(ROD(CLOTH, 0, 0, -58, 0, 0, 14, 33, 18), ROD(GOLD, 0, 0, -60, 0, 0, -54, 35, 33),
                                 ROD(LEATHER, 0, 0, 8, 0, 0, 14, 21, 21));
static const Part belt[] = MODEL(BALL(LEATHER, 0, 1, 6, 22, 20, 6), BOX(GOLD, 0, 20, 6, 4, 2, 4));
static const Part kilt[] = MODEL(ROD(CLOTH, 0, 0, -22, 0, 0, 6, 28, 20), USE(belt));
static const Part cape[] = MODEL(
    MOVING(MOTION_WAG, 0, -12, 2,
           PAIR(SHEET(CLOTH, 0, 0, 0, 22, 4, -2, 36, -20, -96), SHEET(CLOTH, 0, 0, 0, 36, -20, -96, 0, -34, -98))));
static const Part pauldrons[] = MODEL(PAIR(BALL(SKIN, 28, 0, 0, 15, 15, 11), BALL(TRIM, 29, 0, -4, 16, 16, 4)));
static const Part bat_wings[] = MODEL(
    PAIR(MOVING(MOTION_FLAP, 8, -8, 0, LIMB(SKIN, 0, 0, 0, 30, -8, 44, 5, 4), ROD(SKIN, 30, -8, 44, 84, -22, 30, 4, 1),
                ROD(SKIN, 30, -8, 44, 56, -34, -4, 3, 1), SHEET(CLOTH, 30, -8, 44, 84, -22, 30, 52, -30, 8),
                SHEET(CLOTH, 0, 0, 0, 30, -8, 44, 56, -34, -4), SHEET(CLOTH, 0, 0, 0, 40, -26, 0, 0, -30, -14))));
static const Part gauze_wings[] = MODEL(PAIR(
    MOVING(MOTION_FLAP, 4, -10, 0, PUT(PARTS(BALL(0xB8E0F0 | METAL, 32, 0, 0, 32, 3, 14)), 0, 0, 0, 100, 35, 35, -20),
           PUT(PARTS(BALL(0x88B0E0 | METAL, 22, 0, 0, 22, 3, 10)), 0, 0, -6, 100, 35, -15, -25))));
static const Part tail[] = MODEL(MOVING(
    MOTION_WAG, 0, -6, 0, LIMB(SKIN, 0, 0, 0, 0, -30, -12, 11, 7),
    MOVING(MOTION_WAG, 0, -30, -12, LIMB(SKIN, 0, 0, 0, 0, -26, 4, 7, 3), ROD(BONE, 0, -24, 3, 0, -42, 14, 7, 0))));
static const Part spines[] = MODEL(ROD(BONE, 0, -10, 8, 0, -18, 30, 6, 0), ROD(BONE, 0, -26, 4, 0, -38, 24, 6, 0),
                                   ROD(BONE, 0, -40, -4, 0, -54, 14, 5, 0));

/* Insects. */
static const Part insect_leg[] = MODEL(LIMB(CLOTH, 0, 0, 0, 26, 0, 18, 4, 4), ROD(CLOTH, 26, 0, 18, 48, 0, -28, 4, 1));
static const Part six_legs[] = MODEL(PAIR(MOVING(MOTION_STRIDE, 12, 14, 0, PUT(insect_leg, 0, 0, 0, 85, 0, 0, 38)),
                                          MOVING(MOTION_COUNTER, 16, 0, 0, PUT(insect_leg, 0, 0, 0, 85)),
                                          MOVING(MOTION_STRIDE, 14, -14, 0, PUT(insect_leg, 0, 0, 0, 85, 0, 0, -38))));
static const Part eight_legs[] =
    MODEL(PAIR(MOVING(MOTION_STRIDE, 8, 12, 0, PUT(insect_leg, 0, 0, 0, 145, 0, 0, 58)),
               MOVING(MOTION_COUNTER, 12, 6, 0, PUT(insect_leg, 0, 0, 0, 145, 0, 0, 20)),
               MOVING(MOTION_STRIDE, 12, 0, 0, PUT(insect_leg, 0, 0, 0, 145, 0, 0, -16)),
               MOVING(MOTION_COUNTER, 8, -6, 0, PUT(insect_leg, 0, 0, 0, 145, 0, 0, -50))));
static const Part feeler[] =
    MODEL(MOVING(MOTION_NOD, 0, 0, 0, LIMB(SKIN, 0, 0, 0, 22, 6, 36, 14, 11), ORB(CLOTH, 14, 15, 22, 5),
                 MOVING(MOTION_FLAP, 22, 6, 36, LIMB(SKIN, 0, 0, 0, -2, 6, 40, 11, 7), ORB(CLOTH, 0, 12, 16, 4),
                        MOVING(MOTION_NOD, -2, 6, 40, LIMB(SKIN, 0, 0, 0, 4, 22, 22, 7, 4),
                               LIMB(CLOTH, 4, 22, 22, 6, 38, 14, 4, 1)))));

/* clang-format off */
const Figure ember_figures[CREATURE_FLOATING_SPIRIT] = {
    /* gait, leg, trunk, arm, chest, belly, limb, head, stoop;  skin, cloth, trim;  trunk, arms, legs, feet */
    [CREATURE_WIZARD] = {{GAIT_UPRIGHT, 64, 48, 50, 20, 19, 7, 18, 4}, {FLESH, 0x3050C8, 0xE8E8F0}, {CLOTH, CLOTH, CLOTH, LEATHER},
        .head = PARTS(USE(face), USE(beard), BALL(CLOTH, 0, -3, 14, 33, 31, 4), ROD(CLOTH, 0, -3, 14, 0, -10, 50, 19, 8),
                      LIMB(CLOTH, 0, -10, 48, 8, -26, 66, 8, 1), ORB(SPARK, 0, 11, 26, 4)),
        .hips = robe, .weapon = PARTS(USE(ember_staff), ORB(FROST, 0, 0, 78, 10))},
    [CREATURE_BARBARIAN] = {{GAIT_UPRIGHT, 70, 58, 60, 30, 21, 10, 17, 6}, {0xE09868, 0x7A5030 | ROUGH, 0xE8C050}, {SKIN, SKIN, SKIN, CLOTH},
        .head = PARTS(USE(face), USE(long_hair), BALL(STEEL, 0, 0, 12, 22, 22, 14), USE(horns)),
        .back = PARTS(BALL(CLOTH, 0, -8, 0, 34, 18, 12), ROD(LEATHER, 20, 18, -4, -16, 19, -48, 4, 4)),
        .hips = kilt, .weapon = PARTS(PUT(ember_axe, 0, 0, 0, 120))},
    [CREATURE_ARCHER] = {{GAIT_UPRIGHT, 70, 46, 52, 19, 16, 6, 17, 0}, {FLESH, 0x3C9038, 0xC03020}, {CLOTH, CLOTH, 0xB09860, LEATHER},
        .head = PARTS(USE(face), BALL(CLOTH, 0, 0, 13, 21, 29, 8), ROD(CLOTH, 0, 0, 14, 0, -14, 36, 18, 2),
                      LIMB(TRIM, 14, 0, 18, 26, -22, 46, 3, 5)),
        .back = PARTS(ROD(LEATHER, -10, -18, -40, 14, -20, 8, 7, 8), ROD(WHITE, 14, -20, 8, 22, -21, 24, 5, 8)),
        .hips = PARTS(PUT(kilt, 0, 0, 0, 85)), .guard = ember_bow},
    [CREATURE_MONK] = {{GAIT_UPRIGHT, 58, 48, 48, 23, 28, 8, 19, 4}, {FLESH, 0xA86C34, 0x58381C}, {CLOTH, CLOTH, CLOTH, SKIN},
        .head = PARTS(USE(face), BALL(TRIM, 0, -3, 8, 22, 21, 6)),
        .back = PARTS(BALL(CLOTH, 0, -14, 4, 20, 14, 12), BOX(GOLD, 0, 22, -24, 2, 3, 10), BOX(GOLD, 0, 22, -21, 7, 3, 2)),
        .hips = PARTS(ROD(CLOTH, 0, 0, -52, 0, 0, 4, 32, 27), BALL(BONE, 0, 1, 6, 30, 28, 4)),
        .weapon = PARTS(ROD(WOOD, 0, 0, -66, 0, 0, 56, 3, 4))},
    [CREATURE_DWARFA] = {{GAIT_UPRIGHT, 34, 42, 40, 26, 25, 9, 19, 0}, {FLESH, 0x3C68A8, 0xE06820}, {CLOTH, STEEL, LEATHER, IRON},
        .head = PARTS(USE(face), PUT(beard, 0, 0, 2, 120), BALL(STEEL, 0, -1, 11, 22, 22, 14), ROD(GOLD, 0, 0, 22, 0, 0, 42, 6, 0)),
        .hips = PARTS(PUT(belt, 0, 0, 0, 120)), .weapon = PARTS(PUT(ember_axe, 0, 0, 0, 85)), .guard = ember_buckler},
    [CREATURE_KNIGHT] = {{GAIT_UPRIGHT, 72, 54, 56, 25, 19, 9, 18, 0}, {STEEL, 0x2C4CC0, GOLD}, {SKIN, SKIN, SKIN, IRON},
        .head = PARTS(USE(helm), LIMB(0xE03028, 0, 0, 26, 0, -18, 36, 5, 9), LIMB(0xE03028, 0, -18, 36, 0, -36, 12, 9, 3)),
        .back = pauldrons, .hips = kilt, .weapon = ember_sword, .guard = ember_shield},
    [CREATURE_AVATAR] = {{GAIT_UPRIGHT, 82, 62, 62, 29, 21, 10, 19, 0}, {GOLD, WHITE, 0xE8F0FF | METAL}, {SKIN, SKIN, SKIN, SKIN},
        .head = PARTS(USE(helm), RING(7, ROD(SPARK, 0, 16, 16, 0, 24, 42, 5, 0)), PAIR(SHEET(WHITE, 20, 0, -4, 46, -14, 38, 20, -16, 8))),
        .back = PARTS(PUT(pauldrons, 0, 0, 0, 120), PUT(cape, 0, -2, 0, 130)), .hips = kilt,
        .weapon = PARTS(PUT(ember_sword, 0, 0, 0, 135), BALL(FROST, 0, 0, 60, 6, 4, 46)), .guard = ember_shield},
    [CREATURE_TUNNELLER] = {{GAIT_UPRIGHT, 36, 42, 42, 24, 24, 8, 19, 10}, {FLESH, 0x687838, 0xB0B0B0}, {CLOTH, SKIN, LEATHER, BLACK},
        .head = PARTS(USE(face), USE(beard), BALL(0xD8A020, 0, 0, 12, 21, 21, 14), BALL(0xD8A020, 0, 0, 10, 28, 28, 3),
                      ROD(WHITE, 0, 6, 24, 0, 6, 38, 4, 4), BALL(SPARK, 0, 6, 45, 5, 5, 8)),
        .back = PARTS(BALL(LEATHER, 0, -26, -14, 20, 14, 22)), .weapon = PARTS(PUT(ember_pick, 0, 0, 0, 125))},
    [CREATURE_WITCH] = {{GAIT_UPRIGHT, 66, 44, 50, 16, 14, 5, 17, 0}, {0xF0C0A0, 0xF0E8F0, 0x904820}, {CLOTH, SKIN, CLOTH, GOLD},
        .head = PARTS(USE(face), USE(long_hair), BALL(GOLD, 0, -16, 18, 30, 2, 30), ORB(FROST, 0, 17, 14, 4)),
        .back = PARTS(PAIR(ROD(0x28A0A0, 9, 10, 2, 9, 28, -90, 4, 5))),
        .hips = robe, .weapon = PARTS(ROD(GOLD, 0, 0, -70, 0, 0, 60, 2, 2), BALL(SPARK, 0, 0, 68, 10, 10, 10))},
    [CREATURE_GIANT] = {{GAIT_UPRIGHT, 84, 78, 86, 40, 38, 14, 19, 14}, {0xD8A078, 0x8C7850 | ROUGH, 0x50301C}, {SKIN, SKIN, SKIN, LEATHER},
        .head = PARTS(USE(face), BALL(TRIM, 0, 8, -14, 18, 14, 11), BOX(TRIM, 0, 17, 8, 13, 3, 2), PAIR(ORB(SKIN, 20, 0, 0, 6))),
        .back = PARTS(ROD(CLOTH, 24, 10, 4, -20, 24, -62, 10, 12)),
        .hips = PARTS(PUT(kilt, 0, 0, -6, 175)), .weapon = PARTS(PUT(ember_club, 0, 0, 0, 140))},
    [CREATURE_FAIRY] = {{GAIT_HOVERING, 48, 32, 38, 11, 9, 4, 15, 6}, {0xF8C8B0, 0xF070B0, 0xF8E070}, {CLOTH, SKIN, SKIN, CLOTH},
        .head = PARTS(USE(face), USE(long_hair), ORB(TRIM, 0, -8, 28, 10)),
        .back = PARTS(PUT(gauze_wings, 0, 0, -6, 115)), .hips = PARTS(ROD(CLOTH, 0, 0, -14, 0, 0, 8, 24, 8)), .weapon = ember_wand},
    [CREATURE_THIEF] = {{GAIT_UPRIGHT, 64, 46, 52, 18, 15, 6, 17, 22}, {FLESH, 0x4C5468, 0xA82828}, {CLOTH, CLOTH, 0x38343C, LEATHER},
        .head = PARTS(USE(face), USE(hood), BALL(TRIM, 0, 8, -11, 18, 16, 9)),
        .back = PARTS(ORB(0xB89C68 | ROUGH, -8, -30, -6, 22), ORB(GOLD, -8, -24, 16, 8)), .hips = PARTS(PUT(belt, 0, 0, 0, 80)),
        .weapon = ember_dagger},
    [CREATURE_SAMURAI] = {{GAIT_UPRIGHT, 66, 52, 54, 23, 19, 8, 17, 0}, {0xE8B880, 0xC02820 | METAL, BLACK}, {CLOTH, TRIM, TRIM, WHITE},
        .head = PARTS(USE(face), ROD(TRIM, 0, -6, 4, 0, -2, 26, 34, 12), PAIR(ROD(GOLD, 2, 18, 16, 22, 20, 50, 5, 1))),
        .back = PARTS(PAIR(PUT(PARTS(BOX(CLOTH, 0, 0, 0, 16, 13, 3)), 32, 0, -4, 100, 0, -40)), ROD(WOOD, 0, -18, -30, 0, -20, 84, 2, 2),
                      BOX(WHITE, 0, -33, 60, 1, 13, 22), BALL(BLOOD, 0, -33, 62, 3, 8, 8)),
        .hips = PARTS(PUT(kilt, 0, 0, -4, 115)), .weapon = ember_sabre},
    [CREATURE_HORNY] = {{GAIT_UPRIGHT, 84, 64, 68, 34, 19, 11, 19, 10}, {0x484050 | METAL, 0x8C1414, FIRE}, {SKIN, SKIN, SKIN, BLACK},
        .head = PARTS(USE(ember_skull), PAIR(ORB(TRIM, 8, 17, 0, 4)), PUT(horns, 0, -2, -4, 165), BALL(TRIM, 0, -12, 14, 12, 14, 22)),
        .back = PARTS(BALL(TRIM, 0, 22, -24, 9, 7, 11), PAIR(ROD(BONE, 34, 0, 0, 54, -4, 24, 8, 0), ROD(EMBER, 4, 25, -22, 24, 18, -8, 2, 2))),
        .hips = PARTS(PUT(kilt, 0, 0, 0, 110), USE(tail)), .weapon = ember_scythe},
    [CREATURE_SKELETON] = {{GAIT_UPRIGHT, 72, 50, 56, 0, 16, 4, 17, 6}, {BONE, BONE, EMBER}, {SKIN, SKIN, SKIN, SKIN},
        .head = PARTS(USE(ember_skull), PAIR(ORB(TRIM, 8, 18, 0, 3))),
        .back = PARTS(ROD(SKIN, 0, -6, 0, 0, -8, -52, 3, 3), BALL(BLACK, 0, 0, -17, 12, 8, 14), BALL(SKIN, 0, 0, -6, 19, 11, 3),
                      BALL(SKIN, 0, 0, -16, 17, 13, 2), BALL(SKIN, 0, 0, -26, 14, 11, 2)),
        .hips = PARTS(BALL(SKIN, 0, 0, 2, 15, 8, 7)), .weapon = PARTS(PUT(ember_sabre, 0, 0, 0, 80)), .guard = PARTS(PUT(ember_buckler, 0, 0, 0, 80))},
    [CREATURE_TROLL] = {{GAIT_UPRIGHT, 50, 54, 72, 26, 25, 8, 21, 32}, {0x68A040, 0x6E4426, SPARK}, {SKIN, SKIN, SKIN, SKIN},
        .head = PARTS(ORB(SKIN, 0, 0, 0, 20), USE(glare), USE(tusks), LIMB(SKIN, 0, 18, 0, 0, 36, -8, 5, 8),
                      PAIR(LIMB(SKIN, 18, 0, 2, 38, -2, -12, 8, 2)), ROD(0xC05020, 0, -2, 16, 0, -8, 36, 4, 9)),
        .hips = PARTS(PUT(kilt, 0, 0, 0, 108), BALL(CLOTH, 0, 24, 14, 18, 9, 28)), .weapon = ember_hammer},
    [CREATURE_DRAGON] = {{GAIT_BEAST, 50, 78, 56, 34, 32, 12, 26, 80, 42}, {0xC02C20, 0xF09838, SPARK}, {SKIN, SKIN, SKIN, CLOTH},
        .head = PARTS(LIMB(SKIN, 0, -22, -10, 0, 0, 24, 18, 12), LIMB(CLOTH, 0, -13, -16, 0, 5, 18, 14, 9), PUT(lizard_head, 0, 8, 34, 95, -14)),
        .back = PARTS(PUT(bat_wings, 0, -8, 22, 125), PUT(spines, 0, -16, 22, 130)), .hips = PARTS(PUT(tail, 0, -6, 4, 165))},
    [CREATURE_DEMONSPAWN] = {{GAIT_UPRIGHT, 40, 42, 34, 19, 22, 7, 20, 42}, {0xE87820, 0xF8D070, VENOM}, {SKIN, SKIN, SKIN, CLOTH},
        .head = lizard_head, .back = PARTS(PUT(spines, 0, 2, 2, 90)), .hips = PARTS(PUT(tail, 0, -4, 0, 110), BALL(CLOTH, 0, 15, 8, 15, 14, 17))},
    [CREATURE_FLY] = {{GAIT_HOVERING, 40, 16, 0, 0, 16, 0, 17, 80}, {0x38886C | METAL, 0x302C38, 0xE83020 | METAL}, {0},
        .head = PARTS(ORB(CLOTH, 0, 0, -8, 16), PAIR(BALL(TRIM, 12, 7, -2, 12, 13, 14)), ROD(CLOTH, 0, 12, -14, 0, 28, -40, 4, 2)),
        .hips = PARTS(BALL(SKIN, 0, 4, 0, 17, 21, 17), LIMB(SKIN, 0, -22, -6, 0, -46, -22, 16, 7), BALL(0xE8C030, 0, -28, -10, 16, 5, 16),
                      PUT(gauze_wings, 0, 12, 14, 105), PUT(six_legs, 0, 4, -20, 55))},
    [CREATURE_DARK_MISTRESS] = {{GAIT_UPRIGHT, 80, 46, 54, 16, 13, 6, 16, 0}, {0xE8D0D8, 0x482858 | METAL, 0xD01838}, {CLOTH, SKIN, CLOTH, TRIM},
        .head = PARTS(USE(face), BALL(TRIM, 0, -5, 6, 22, 21, 19), BALL(BLACK, 0, 12, 3, 17, 8, 4), LIMB(TRIM, 0, -8, 24, 0, -24, 40, 6, 10),
                      MOVING(MOTION_FLAP, 0, -24, 40, LIMB(TRIM, 0, 0, 0, 0, -18, -62, 10, 2))),
        .back = PARTS(PAIR(ROD(STEEL, 16, 0, -2, 34, 0, 16, 7, 0))), .hips = PARTS(BALL(CLOTH, 0, 0, -2, 19, 14, 13), BALL(STEEL, 0, 0, 6, 17, 15, 3)),
        .weapon = ember_whip},
    [CREATURE_SORCEROR] = {{GAIT_UPRIGHT, 64, 50, 52, 21, 18, 7, 18, 12}, {0xB8B0A0, 0x7030A0, VENOM}, {CLOTH, CLOTH, CLOTH, BLACK},
        .head = PARTS(ORB(BLACK, 0, 2, 0, 19), BALL(CLOTH, 0, -6, 3, 24, 22, 24), ROD(CLOTH, 0, -6, 16, 0, -12, 52, 18, 0),
                      PAIR(BALL(TRIM, 8, 19, 1, 5, 3, 3)), ROD(SKIN, 0, 16, -12, 0, 26, -42, 8, 0)),
        .back = PARTS(PAIR(ROD(GOLD, 14, 0, -2, 44, -2, 14, 12, 0))), .hips = robe,
        .weapon = PARTS(ROD(DARK_WOOD, 0, 0, -75, 0, 0, 62, 3, 3), PUT(ember_skull, 0, 0, 68, 55), BALL(TRIM, 0, 0, 86, 7, 7, 12))},
    [CREATURE_BILE_DEMON] = {{GAIT_UPRIGHT, 34, 74, 62, 42, 56, 13, 25, 4}, {0xA8983C, 0xD8C880, EMBER}, {SKIN, SKIN, SKIN, 0x584820},
        .head = PARTS(BALL(SKIN, 0, 4, -2, 24, 20, 17), PUT(glare, 0, 4, 0, 100), PUT(tusks, 0, 2, 0, 125),
                      PAIR(LIMB(BONE, 16, 0, 8, 42, 0, 14, 6, 4), ROD(BONE, 42, 0, 14, 50, 4, 30, 4, 0))),
        .back = PARTS(PAIR(ORB(0x78A028, 24, -24, -6, 10), ORB(0x78A028, 12, -34, -26, 8))),
        .hips = PARTS(BALL(CLOTH, 0, 22, 18, 42, 35, 38), ORB(0x584820, 0, 55, 14, 4))},
    [CREATURE_IMP] = {{GAIT_UPRIGHT, 34, 30, 38, 14, 15, 5, 19, 20}, {0xD0683C, 0x58402C, SPARK}, {SKIN, SKIN, SKIN, SKIN},
        .head = PARTS(BALL(SKIN, 0, 0, 0, 22, 20, 18), USE(long_ears), USE(maw), ROD(SKIN, 0, 18, 0, 0, 30, -3, 4, 1),
                      PAIR(ORB(TRIM, 9, 14, 4, 7), ORB(BLACK, 9, 20, 4, 2), ROD(BONE, 8, 2, 14, 12, 2, 30, 4, 0))),
        .back = PARTS(BALL(0xA88C58 | ROUGH, 0, -20, -10, 14, 12, 15)), .hips = PARTS(PUT(kilt, 0, 0, 2, 66), PUT(tail, 0, -6, -2, 50)),
        .weapon = PARTS(PUT(ember_pick, 0, 0, 0, 90))},
    [CREATURE_BUG] = {{GAIT_BEAST, 26, 34, 0, 0, 24, 0, 17, 90}, {0x3858B0 | METAL, 0x40343C, FIRE}, {0},
        .head = PARTS(ORB(CLOTH, 0, 0, -8, 19), LIMB(SKIN, 0, 10, 2, 0, 28, 20, 8, 5), ROD(SKIN, 0, 28, 20, 0, 24, 48, 5, 0),
                      PAIR(ORB(TRIM, 12, 12, -2, 5), LIMB(BONE, 10, 14, -16, 18, 32, -16, 5, 4), ROD(BONE, 18, 32, -16, 4, 48, -16, 4, 0))),
        .hips = PARTS(PAIR(BALL(SKIN, 9, 0, 12, 25, 40, 25)), BALL(SKIN, 0, 32, 10, 22, 14, 18), PUT(six_legs, 0, 10, 0, 115))},
    [CREATURE_VAMPIRE] = {{GAIT_UPRIGHT, 78, 54, 58, 21, 16, 7, 17, 0}, {0xC8D0E0, 0x302840, EMBER}, {CLOTH, CLOTH, CLOTH, BLACK},
        .head = PARTS(BALL(SKIN, 0, 0, 0, 18, 20, 22), USE(glare), USE(maw), BALL(BLACK, 0, -5, 9, 19, 21, 16), PUT(long_ears, 0, 0, 0, 72)),
        .back = PARTS(PUT(cape, 0, 0, 0, 122), BALL(WHITE, 0, 14, -14, 6, 5, 13),
                      PAIR(SHEET(0xD01828, 0, -14, -4, 34, -14, 40, 20, 4, -2), SHEET(0xD01828, 0, -14, -4, 34, -14, 40, 0, -22, 26),
                           SHEET(0xB01420, 18, -8, -4, 58, -14, -98, 12, -16, -104)))},
    [CREATURE_SPIDER] = {{GAIT_BEAST, 40, 14, 0, 0, 26, 0, 17, 90}, {0x483C4C, 0x8C6850, EMBER}, {0},
        .head = PARTS(ORB(SKIN, 0, 0, -8, 20), PAIR(ORB(TRIM, 6, 17, -2, 5), ORB(TRIM, 14, 10, 3, 4), ROD(BONE, 7, 16, -16, 4, 24, -38, 5, 0))),
        .hips = PARTS(BALL(SKIN, 0, 6, 0, 18, 20, 14), BALL(SKIN, 0, -36, 18, 30, 36, 28), BALL(0xE02820, 0, -34, 30, 9, 28, 19),
                      BALL(0xE02820, 0, -34, 32, 21, 8, 16), PUT(eight_legs, 0, 4, 0, 100))},
    [CREATURE_HELL_HOUND] = {{GAIT_BEAST, 50, 58, 52, 22, 16, 7, 19, 82}, {0x6C4038, 0x302024, FIRE}, {SKIN, SKIN, SKIN, CLOTH},
        .head = PARTS(PAIR(PUT(hound_head, 18, 2, 4, 95, -8, 0, -16))),
        .back = PARTS(ROD(TRIM, 0, -4, 12, 0, -16, 44, 10, 0), ROD(EMBER, 0, -20, 12, 0, -34, 38, 9, 0), ROD(TRIM, 0, -38, 6, 0, -50, 28, 7, 0)),
        .hips = PARTS(MOVING(MOTION_WAG, 0, -14, 6, LIMB(SKIN, 0, 0, 0, 0, -22, 16, 5, 4), LIMB(TRIM, 0, -22, 16, 0, -28, 38, 7, 0)))},
    [CREATURE_GHOST] = {{GAIT_HOVERING, 44, 46, 50, 20, 19, 0, 20, 12}, {0xC0E8EC, 0x88B8D0, FROST}, {SKIN, SKIN, SKIN, SKIN},
        .head = PARTS(BALL(SKIN, 0, 0, 0, 20, 20, 24), PAIR(BALL(BLACK, 8, 16, 4, 5, 4, 7), ORB(TRIM, 8, 19, 3, 2)), BALL(BLACK, 0, 16, -11, 5, 4, 8)),
        .back = PARTS(PAIR(MOVING(MOTION_NOD, 18, 0, -6, LIMB(SKIN, 0, 0, 0, 18, 30, -4, 9, 6), ROD(CLOTH, 18, 30, -4, 20, 40, -26, 6, 0),
                                  SHEET(CLOTH, 0, 0, 0, 18, 30, -4, 8, 6, -44)))),
        .hips = PARTS(MOVING(MOTION_FLAP, 0, 0, 4, LIMB(CLOTH, 0, 0, 0, 0, -14, -34, 18, 10), ROD(CLOTH, 0, -14, -34, 0, -48, -52, 10, 0)))},
    [CREATURE_TENTACLE] = {{GAIT_UPRIGHT, 16, 22, 0, 0, 20, 0, 24, 0}, {0x2C9488 | METAL, 0xE898A8, SPARK}, {0},
        .head = PARTS(BALL(SKIN, 0, 0, -4, 23, 22, 26), ORB(TRIM, 0, 14, 2, 12), BALL(BLACK, 0, 24, 2, 3, 3, 8)),
        .back = PARTS(PAIR(PUT(feeler, 18, -6, -16, 115))),
        .hips = PARTS(BALL(SKIN, 0, 0, 2, 30, 30, 18), RING(6, MOVING(MOTION_WAG, 0, 20, -4, LIMB(SKIN, 0, 0, 0, 8, 24, -6, 11, 6),
                                                                  LIMB(CLOTH, 8, 24, -6, 0, 38, 2, 5, 2))))},
    [CREATURE_ORC] = {{GAIT_UPRIGHT, 62, 58, 64, 32, 23, 11, 19, 16}, {0x7C88A8, 0x8C2C20, EMBER}, {SKIN, SKIN, LEATHER, IRON},
        .head = PARTS(ORB(SKIN, 0, 0, 0, 20), USE(glare), USE(tusks), BALL(WHITE, 0, -4, 16, 4, 22, 20), PUT(long_ears, 0, 0, 0, 75)),
        .back = PARTS(PAIR(BALL(IRON, 32, 0, 2, 17, 17, 12), ROD(BONE, 34, 0, 8, 46, 0, 34, 6, 0)), ROD(LEATHER, 22, 20, -8, -16, 12, -52, 4, 4)),
        .hips = PARTS(PUT(kilt, 0, 0, 0, 112)),
        .weapon = PARTS(ROD(LEATHER, 0, 0, -12, 0, 0, 16, 3, 3), BOX(STEEL, 0, 7, 46, 2, 11, 32), ROD(STEEL, 0, 0, 70, 0, -22, 76, 6, 0))},
};
/* clang-format on */
