/* What creatures shoot, each with its middle at the origin. The game draws them at about half size. */
#include "keeper/models/props.h"

static const Part tongues[] = MODEL(PUT(PARTS(RING(4, ROD(CLOTH, 0, 0, 0, 0, 50, 0, 22, 0))), 0, -12, 0, 100, 90),
                                    PUT(PARTS(RING(4, ROD(CLOTH, 0, 0, 0, 0, 42, 0, 18, 0))), 0, -12, 0, 100, 90, 45));

const Part ember_fireball[] =
    MODEL(MOVING(MOTION_WHEEL, 0, 0, 0, USE(tongues)), ORB(TRIM, 0, 0, 0, 25), ORB(WHITE | GLOW, 0, 16, 8, 14));
const Part ember_meteor[] = MODEL(MOVING(MOTION_WHEEL, 0, -20, 0, PUT(tongues, 0, 0, 0, 135)),
                                  MOVING(MOTION_TUMBLE, 0, 0, 0, ORB(DARK_STONE, 0, 0, 0, 36),
                                         PUT(PARTS(RING(5, ORB(SPARK, 0, 28, 8, 10))), 0, 0, 0, 100, 20, 70)));
const Part ember_dart[] = MODEL(LIMB(WHITE | GLOW, 0, 26, 0, 0, 0, 0, 2, 12), LIMB(ARCANE, 0, 0, 0, 0, -40, 0, 14, 2));
const Part ember_grenade[] = MODEL(MOVING(MOTION_TUMBLE, 0, 0, 0, ORB(IRON, 0, 0, 0, 24),
                                          ROD(GOLD, 0, 0, 20, 0, 0, 30, 7, 7), ORB(SPARK, 0, 0, 36, 8)));
const Part ember_shard[] = MODEL(
    MOVING(MOTION_WHEEL, 0, 0, 0, ROD(FROST, 0, 0, 0, 0, 0, 40, 18, 0), ROD(WHITE | GLOW, 0, 0, 0, 0, 0, -40, 18, 0)));
const Part ember_arrow[] = MODEL(ROD(STRAW, 0, -44, 0, 0, 34, 0, 3, 3), ROD(STEEL, 0, 32, 0, 0, 54, 0, 8, 0),
                                 ROD(WHITE, 0, -48, 0, 0, -28, 0, 9, 3));
