#include "keeper/models/gear.h"

const Part ember_sword[] =
    MODEL(ROD(LEATHER, 0, 0, -10, 0, 0, 8, 3, 3), ORB(GOLD, 0, 0, -12, 4), BOX(GOLD, 0, 0, 9, 3, 13, 2),
          LIMB(STEEL, 0, 0, 14, 0, 0, 66, 4, 4), BALL(STEEL, 0, 0, 42, 3, 7, 38));
const Part ember_dagger[] = MODEL(PUT(ember_sword, 0, 0, 0, 58));
const Part ember_sabre[] = MODEL(ROD(BLACK, 0, 0, -14, 0, 0, 8, 3, 3), BALL(GOLD, 0, 0, 9, 7, 7, 2),
                                 ROD(STEEL, 0, 0, 9, 0, -2, 52, 3, 4), ROD(STEEL, 0, -2, 52, 0, -12, 92, 4, 1));
const Part ember_axe[] = MODEL(ROD(WOOD, 0, 0, -20, 0, 0, 66, 3, 3), BALL(STEEL, 0, 15, 50, 3, 11, 20),
                               BALL(STEEL, 0, -15, 50, 3, 11, 20), BOX(IRON, 0, 0, 50, 4, 9, 7));
const Part ember_pick[] = MODEL(ROD(WOOD, 0, 0, -14, 0, 0, 50, 3, 3), LIMB(STEEL, 0, 0, 47, 0, 16, 44, 5, 4),
                                ROD(STEEL, 0, 16, 44, 0, 32, 32, 4, 0), ROD(STEEL, 0, 0, 47, 0, -24, 40, 5, 0));
const Part ember_hammer[] =
    MODEL(ROD(WOOD, 0, 0, -14, 0, 0, 50, 3, 3), BOX(IRON, 0, 0, 50, 9, 16, 9), BOX(STEEL, 0, 17, 50, 10, 2, 10));
const Part ember_club[] =
    MODEL(LIMB(DARK_WOOD, 0, 0, -12, 0, 0, 62, 4, 13), RING(5, ROD(BONE, 0, 8, 60, 0, 23, 64, 4, 0)));
const Part ember_staff[] =
    MODEL(ROD(WOOD, 0, 0, -75, 0, 0, 66, 3, 3), ORB(TRIM, 0, 0, 78, 9), RING(3, ROD(GOLD, 0, 0, 60, 0, 12, 78, 4, 1)));
const Part ember_wand[] = MODEL(ROD(WHITE, 0, 0, -6, 0, 0, 34, 2, 2), ORB(SPARK, 0, 0, 38, 6));
const Part ember_scythe[] = MODEL(ROD(DARK_WOOD, 0, 0, -70, 0, 0, 104, 4, 4), BALL(STEEL, 0, 24, 100, 3, 32, 11),
                                  PUT(PARTS(BALL(STEEL, 0, 0, 0, 3, 30, 7)), 0, 62, 86, 100, -34));
const Part ember_bow[] = MODEL(LIMB(WOOD, 0, 4, -24, 0, 4, 24, 4, 4), ROD(WOOD, 0, 4, 24, 0, -16, 58, 4, 2),
                               ROD(WOOD, 0, 4, -24, 0, -16, -58, 4, 2), ROD(WHITE, 0, -16, -56, 0, -16, 56, 1, 1));
const Part ember_whip[] =
    MODEL(ROD(STEEL, 0, 0, -8, 0, 0, 20, 3, 3),
          MOVING(MOTION_NOD, 0, 0, 20, LIMB(BLOOD, 0, 0, 0, 0, 14, 22, 3, 3), LIMB(BLOOD, 0, 14, 22, 0, 38, 14, 3, 2),
                 LIMB(BLOOD, 0, 38, 14, 0, 40, -24, 2, 2), LIMB(BLOOD, 0, 40, -24, 0, 54, -44, 2, 1)));

const Part ember_shield[] = MODEL(BALL(TRIM, 0, 8, 0, 24, 5, 32), BALL(CLOTH, 0, 11, 1, 20, 5, 27),
                                  BOX(TRIM, 0, 15, 0, 3, 2, 20), BOX(TRIM, 0, 15, 6, 14, 2, 3));
const Part ember_buckler[] =
    MODEL(ROD(IRON, 0, 6, 0, 0, 10, 0, 24, 24), ROD(WOOD, 0, 8, 0, 0, 12, 0, 20, 19), ORB(STEEL, 0, 11, 0, 7));

const Part ember_skull[] =
    MODEL(BALL(BONE, 0, 0, 3, 19, 20, 18), BOX(BONE, 0, 9, -15, 10, 8, 7),
          PAIR(BALL(BLACK, 8, 15, 0, 6, 5, 6), BOX(BLACK, 3, 17, -17, 1, 1, 4)), BALL(BLACK, 0, 18, -8, 2, 3, 3));
