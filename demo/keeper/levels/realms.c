#include "keeper/levels/levels.h"

#define RED OWNER_RED
#define BLUE OWNER_BLUE
#define GREEN OWNER_GREEN
#define YELLOW OWNER_YELLOW
#define GOOD OWNER_HEROES
#define NOBODY OWNER_NEUTRAL

/* clang-format off */
/* Soft earth round a young heart, where a first player should dig. */
#define OPEN_SIDES(x, y) AREA(SLAB_EARTH, (x) - 3, (y) - 1, (x) - 3, (y) + 1), AREA(SLAB_EARTH, (x) + 3, (y) - 1, (x) + 3, (y) + 1), \
                         AREA(SLAB_EARTH, (x) - 1, (y) - 3, (x) + 1, (y) - 3), AREA(SLAB_EARTH, (x) - 1, (y) + 3, (x) + 1, (y) + 3)
#define START(owner, x, y) KEEPER(owner, x, y), OPEN_SIDES(x, y)

const Realm ember_realms[] = {
    {1, "Dewdrop Dell", "dewdrop_dell.txt", THEME_EMBER, 380, 690,
     "Dewdrop Dell. The doors have no locks and the watchman keeps bees. A gentle place to begin.",
     "The bees have left Dewdrop Dell. So has everything else that could.",
     STROKES(VEIN(SLAB_EARTH, 42, 36, 42, 50, 17),
             VEIN(SLAB_GOLD, 48, 47, 53, 45, 2), VEIN(SLAB_GOLD, 52, 55, 47, 61, 2), VEIN(SLAB_GOLD, 29, 53, 33, 58, 2),
             VEIN(SLAB_GOLD, 53, 36, 55, 39, 1),
             VEIN(SLAB_PATH, 30, 33, 33, 31, 2), VEIN(SLAB_WATER, 30, 32, 31, 32, 1),
             CREATURE(CREATURE_DEMONSPAWN, NOBODY, 33, 31, 3), OBJECT(OBJECT_GOLD_POT_LARGE, 32, 33),
             PORTAL(35, 41), START(RED, 42, 48),
             HALL(SLAB_CLAIMED, GOOD, 40, 23, 44, 26), AREA(SLAB_PATH, 42, 27, 42, 33), GATE(1, 42, 24),
             OBJECT(OBJECT_BARREL, 40, 23), OBJECT(OBJECT_STATUE, 44, 23), OBJECT(OBJECT_GOLD_POT_LARGE, 40, 26))},

    {2, "Mossmarket", "mossmarket.txt", THEME_MOSS, 600, 610,
     "Mossmarket, where honest traders give correct change. Its river runs deep, and its soldiers can swim.",
     "Mossmarket has one stall left. It sells shovels, and business is brisk.",
     STROKES(VEIN(SLAB_EARTH, 32, 44, 54, 42, 21),
             VEIN(SLAB_GOLD, 20, 36, 24, 31, 2), VEIN(SLAB_GOLD, 18, 50, 23, 57, 2), VEIN(SLAB_GOLD, 34, 54, 39, 58, 2),
             VEIN(SLAB_GOLD, 36, 42, 37, 45, 1), VEIN(SLAB_GOLD, 58, 55, 66, 52, 2), AREA(SLAB_GEMS, 16, 44, 16, 44),
             VEIN(SLAB_WATER, 46, 24, 49, 42, 2), VEIN(SLAB_WATER, 49, 42, 46, 61, 2), VEIN(SLAB_WATER, 49, 43, 50, 44, 5),
             AREA(SLAB_PATH, 49, 43, 51, 45), OBJECT(OBJECT_SPECIAL_RAISE_LEVEL, 50, 44),
             VEIN(SLAB_PATH, 30, 59, 31, 60, 2), CREATURE(CREATURE_SPIDER, NOBODY, 30, 59, 3), CREATURE(CREATURE_SPIDER, NOBODY, 31, 60, 2),
             OBJECT(OBJECT_SPECIAL_TRANSFER, 31, 59),
             PORTAL(33, 34), START(RED, 28, 44),
             HALL(SLAB_CLAIMED, GOOD, 60, 40, 66, 46), HALL(SLAB_CLAIMED, GOOD, 55, 43, 59, 43), AREA(SLAB_WATER, 53, 43, 54, 43),
             HALL(SLAB_TREASURE, GOOD, 62, 35, 64, 37), HALL(SLAB_CLAIMED, GOOD, 63, 38, 63, 39), DOOR(DOOR_WOOD, GOOD, 63, 39),
             DOOR(DOOR_WOOD, GOOD, 58, 43), GATE(1, 65, 43), OBJECT(OBJECT_GOLD_POT_LARGE, 62, 35), OBJECT(OBJECT_GOLD_POT_LARGE, 64, 35),
             OBJECT(OBJECT_GOLD_POT_LARGE, 63, 36), OBJECT(OBJECT_BARREL, 60, 40), OBJECT(OBJECT_BARREL, 60, 46),
             VEIN(SLAB_PATH, 40, 26, 42, 27, 2), GATE(2, 40, 26), POINT(1, 50, 44, 2))},

    {3, "Frostwhistle", "frostwhistle.txt", THEME_FROST, 470, 330,
     "Frostwhistle. Snowmen, sleigh bells, and under the ice another keeper, who believes that he was here first.",
     "The thaw has come to Frostwhistle. It came from below, and all at once.",
     STROKES(VEIN(SLAB_EARTH, 28, 56, 56, 28, 20),
             VEIN(SLAB_GOLD, 15, 52, 18, 46, 2), VEIN(SLAB_GOLD, 28, 68, 36, 66, 2), VEIN(SLAB_GOLD, 34, 53, 36, 56, 2),
             VEIN(SLAB_GOLD, 68, 32, 66, 37, 2), VEIN(SLAB_GOLD, 55, 17, 49, 19, 2), AREA(SLAB_GEMS, 18, 66, 18, 66),
             VEIN(SLAB_ROCK, 24, 28, 33, 35, 2), VEIN(SLAB_ROCK, 52, 50, 60, 57, 2),
             VEIN(SLAB_WATER, 38, 38, 46, 46, 3), VEIN(SLAB_GOLD, 42, 42, 42, 42, 1), AREA(SLAB_GEMS, 42, 42, 42, 42),
             VEIN(SLAB_PATH, 46, 60, 47, 59, 2), CREATURE(CREATURE_HELL_HOUND, NOBODY, 46, 60, 4), CREATURE(CREATURE_HELL_HOUND, NOBODY, 47, 59, 4),
             OBJECT(OBJECT_SPECIAL_REVEAL_MAP, 46, 59),
             VEIN(SLAB_PATH, 23, 38, 24, 39, 2), CREATURE(CREATURE_TENTACLE, NOBODY, 23, 38, 5), OBJECT(OBJECT_SPECIAL_RESURRECT, 24, 39),
             PORTAL(27, 47), START(RED, 26, 57), PORTAL(58, 37), START(BLUE, 58, 27))},

    {4, "Cinderford", "cinderford.txt", THEME_EMBER, 850, 560,
     "Cinderford, a spa town, warmed by a moat of lava. Its garrison has never lost a siege. It has never had one.",
     "The baths of Cinderford are still open. They are a good deal hotter now.",
     STROKES(VEIN(SLAB_EARTH, 42, 30, 42, 56, 22),
             VEIN(SLAB_GOLD, 27, 58, 30, 67, 2), VEIN(SLAB_GOLD, 57, 57, 54, 68, 2), VEIN(SLAB_GOLD, 38, 72, 46, 72, 2),
             VEIN(SLAB_GOLD, 49, 59, 50, 61, 1), AREA(SLAB_GEMS, 42, 74, 42, 74),
             VEIN(SLAB_LAVA, 19, 38, 42, 41, 2), VEIN(SLAB_LAVA, 42, 41, 65, 37, 2),
             VEIN(SLAB_PATH, 25, 47, 26, 48, 2), CREATURE(CREATURE_DRAGON, NOBODY, 25, 47, 4), OBJECT(OBJECT_SPECIAL_TRANSFER, 26, 48),
             VEIN(SLAB_PATH, 59, 47, 60, 47, 2), GATE(2, 60, 47),
             PORTAL(34, 53), START(RED, 42, 60),
             HALL(SLAB_CLAIMED, GOOD, 38, 29, 46, 33), HALL(SLAB_CLAIMED, GOOD, 42, 34, 42, 37), HALL(SLAB_BRIDGE, GOOD, 42, 38, 42, 43),
             AREA(SLAB_PATH, 41, 44, 43, 45), DOOR(DOOR_BRACED, GOOD, 42, 35),
             HALL(SLAB_BARRACKS, GOOD, 31, 29, 34, 32), HALL(SLAB_CLAIMED, GOOD, 35, 31, 37, 31), DOOR(DOOR_WOOD, GOOD, 36, 31),
             HALL(SLAB_PRISON, GOOD, 50, 29, 53, 32), HALL(SLAB_CLAIMED, GOOD, 47, 31, 49, 31), DOOR(DOOR_WOOD, GOOD, 48, 31),
             HEART(GOOD, 42, 21), HALL(SLAB_CLAIMED, GOOD, 42, 24, 42, 28), DOOR(DOOR_STEEL, GOOD, 42, 26),
             TRAP(TRAP_POISON_GAS, GOOD, 42, 27), GATE(1, 45, 30), OBJECT(OBJECT_STATUE, 38, 29), OBJECT(OBJECT_STATUE, 46, 33),
             OBJECT(OBJECT_GOLD_POT_LARGE, 31, 29), OBJECT(OBJECT_SPECIAL_STEAL_HERO, 53, 29),
             CREATURE(CREATURE_ARCHER, GOOD, 39, 32, 3), CREATURE(CREATURE_ARCHER, GOOD, 45, 32, 3), CREATURE(CREATURE_BARBARIAN, GOOD, 32, 30, 3),
             CREATURE(CREATURE_GIANT, GOOD, 33, 31, 3), CREATURE(CREATURE_MONK, GOOD, 40, 21, 4), CREATURE(CREATURE_KNIGHT, GOOD, 42, 23, 5),
             POINT(1, 42, 31, 3))},

    {5, "Highsun", "highsun.txt", THEME_MOSS, 900, 290,
     "Highsun, the shining capital, where the Avatar keeps the dark away. One rival stands between you and his doorstep.",
     "The sun has set on Highsun. Nobody expects it back.",
     STROKES(VEIN(SLAB_EARTH, 26, 52, 58, 52, 21), VEIN(SLAB_EARTH, 42, 22, 42, 40, 15),
             VEIN(SLAB_GOLD, 11, 48, 13, 60, 2), VEIN(SLAB_GOLD, 20, 67, 30, 68, 2), VEIN(SLAB_GOLD, 30, 52, 31, 56, 1),
             VEIN(SLAB_GOLD, 73, 48, 71, 58, 2), VEIN(SLAB_GOLD, 64, 67, 57, 68, 2), AREA(SLAB_GEMS, 14, 64, 15, 64),
             VEIN(SLAB_LAVA, 42, 62, 42, 72, 2), VEIN(SLAB_WATER, 42, 44, 42, 52, 3), VEIN(SLAB_GOLD, 38, 58, 46, 58, 1),
             VEIN(SLAB_PATH, 14, 39, 15, 38, 2), CREATURE(CREATURE_VAMPIRE, NOBODY, 14, 39, 5), OBJECT(OBJECT_SPECIAL_RAISE_LEVEL, 15, 38),
             VEIN(SLAB_PATH, 34, 66, 35, 66, 1), CREATURE(CREATURE_HORNY, NOBODY, 34, 66, 3),
             PORTAL(25, 44), START(RED, 22, 54), PORTAL(60, 44), START(GREEN, 62, 54),
             HALL(SLAB_CLAIMED, GOOD, 37, 17, 47, 25), HALL(SLAB_TEMPLE, GOOD, 41, 20, 43, 22), HALL(SLAB_CLAIMED, GOOD, 42, 26, 42, 30),
             AREA(SLAB_PATH, 42, 31, 42, 34), DOOR(DOOR_MAGIC, GOOD, 42, 28), GATE(1, 42, 18),
             OBJECT(OBJECT_DECORATIVE_STATUE + 1, 38, 18), OBJECT(OBJECT_DECORATIVE_STATUE + 1, 46, 18),
             OBJECT(OBJECT_GOLD_POT_LARGE, 37, 25), OBJECT(OBJECT_GOLD_POT_LARGE, 47, 25))},

    {50, "Grudge Hollow", "skirmish.txt", THEME_EMBER, .strokes =
     STROKES(VEIN(SLAB_EARTH, 26, 42, 58, 42, 19),
             VEIN(SLAB_GOLD, 13, 36, 13, 48, 2), VEIN(SLAB_GOLD, 71, 36, 71, 48, 2), VEIN(SLAB_GOLD, 22, 54, 30, 55, 2),
             VEIN(SLAB_GOLD, 62, 30, 54, 29, 2), VEIN(SLAB_LAVA, 42, 25, 42, 33, 2), VEIN(SLAB_LAVA, 42, 51, 42, 59, 2),
             VEIN(SLAB_GOLD, 42, 40, 42, 44, 2), AREA(SLAB_GEMS, 42, 42, 42, 42),
             PORTAL(26, 33), START(RED, 24, 42), PORTAL(58, 51), START(BLUE, 60, 42))},

    {51, "Four Furnaces", "skirmish.txt", THEME_FROST, .strokes =
     STROKES(VEIN(SLAB_EARTH, 22, 22, 62, 62, 18), VEIN(SLAB_EARTH, 62, 22, 22, 62, 18),
             VEIN(SLAB_GOLD, 10, 22, 20, 10, 2), VEIN(SLAB_GOLD, 74, 22, 64, 10, 2), VEIN(SLAB_GOLD, 10, 62, 20, 74, 2),
             VEIN(SLAB_GOLD, 74, 62, 64, 74, 2), VEIN(SLAB_GOLD, 42, 22, 42, 30, 2), VEIN(SLAB_GOLD, 42, 54, 42, 62, 2),
             VEIN(SLAB_GOLD, 22, 42, 30, 42, 2), VEIN(SLAB_GOLD, 54, 42, 62, 42, 2),
             VEIN(SLAB_WATER, 42, 42, 42, 42, 6), AREA(SLAB_PATH, 40, 40, 44, 44), AREA(SLAB_GEMS, 42, 42, 42, 42),
             PORTAL(32, 23), START(RED, 23, 23), PORTAL(52, 61), START(BLUE, 61, 61),
             PORTAL(61, 32), START(GREEN, 61, 23), PORTAL(23, 52), START(YELLOW, 23, 61))},
    {0},
};
/* clang-format on */
