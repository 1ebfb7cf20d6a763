#include "keeper/view/art/looks.h"

#include "keeper/game/world.h"

static const CreatureLook creatures[CREATURE_KIND_COUNT] = {
    [CREATURE_NONE] = {""},
    [CREATURE_WIZARD] = {"Wizard", 277, 178, 164, 424, 52, 124, 604, 1, 1},
    [CREATURE_BARBARIAN] = {"Barbarian", 275, 180, 165, 402, 62, 124, 621, 1, 2},
    [CREATURE_ARCHER] = {"Archer", 285, 182, 168, 380, 54, 124, 638, 1, 1},
    [CREATURE_MONK] = {"Monk", 286, 184, 172, 204, 48, 124, 655, 9, 1},
    [CREATURE_DWARFA] = {"Dwarf", 279, 186, 166, 358, 48, 124, 723, 1, 2},
    [CREATURE_KNIGHT] = {"Knight", 276, 188, 162, 226, 60, 124, 689, 5, 4},
    [CREATURE_AVATAR] = {"Avatar", 547, 190, 214, 160, 48, 124, 706, 5, 4},
    [CREATURE_TUNNELLER] = {"Tunneller", 546, 192, 167, 336, 48, 124, 672, 1, 2},
    [CREATURE_WITCH] = {"Priestess", 283, 194, 170, 314, 48, 124, 740, 13, 1},
    [CREATURE_GIANT] = {"Giant", 284, 196, 169, 292, 48, 124, 757, 17, 1},
    [CREATURE_FAIRY] = {"Fairy", 258, 198, 161, 270, 58, 124, 774, 13, 1},
    [CREATURE_THIEF] = {"Thief", 281, 200, 163, 248, 64, 124, 791, 1, 4},
    [CREATURE_SAMURAI] = {"Samurai", 282, 202, 171, 24, 48, 124, 808, 5, 5},
    [CREATURE_HORNY] = {"Horned Reaper", 267, 204, 145, 752, 48, 158, 332, 1, 3},
    [CREATURE_SKELETON] = {"Skeleton", 266, 206, 146, 730, 92, 156, 349, 1, 4},
    [CREATURE_TROLL] = {"Troll", 261, 208, 147, 708, 90, 154, 366, 9, 1},
    [CREATURE_DRAGON] = {"Dragon", 268, 210, 148, 686, 88, 152, 383, 17, 6},
    [CREATURE_DEMONSPAWN] = {"Demon Spawn", 262, 212, 149, 664, 86, 150, 400, 9, 6},
    [CREATURE_FLY] = {"Fly", 264, 214, 150, 642, 84, 148, 417, 9, 6},
    [CREATURE_DARK_MISTRESS] = {"Mistress", 272, 216, 151, 622, 82, 146, 434, 13, 6},
    [CREATURE_SORCEROR] = {"Warlock", 263, 218, 152, 600, 80, 144, 451, 1, 1},
    [CREATURE_BILE_DEMON] = {"Bile Demon", 273, 220, 153, 578, 78, 142, 468, 17, 4},
    [CREATURE_IMP] = {"Imp", 259, 222, 154, 554, 56, 152, 485, 9, 1},
    [CREATURE_BUG] = {"Beetle", 260, 224, 155, 532, 76, 140, 502, 9, 6},
    [CREATURE_VAMPIRE] = {"Vampire", 274, 226, 156, 510, 50, 138, 519, 1, 1},
    [CREATURE_SPIDER] = {"Spider", 265, 228, 157, 488, 74, 136, 536, 9, 6},
    [CREATURE_HELL_HOUND] = {"Hound", 270, 230, 159, 0, 48, 134, 553, 9, 6},
    [CREATURE_GHOST] = {"Ghost", 271, 232, 160, 468, 48, 132, 570, 0, 1},
    [CREATURE_TENTACLE] = {"Tentacle", 269, 234, 158, 446, 68, 128, 587, 9, 3},
    [CREATURE_ORC] = {"Orc", 278, 496, 173, 182, 66, 126, 366, 9, 2},
    [CREATURE_FLOATING_SPIRIT] = {"Spirit", .base = NO_ANIMATION, .tortured = NO_ANIMATION, .lair = NO_ANIMATION},
};

static const ItemLook rooms[ROOM_KIND_COUNT] = {
    [ROOM_NONE] = {"", .help = ""},
    [ROOM_ENTRANCE] = {"Portal", 598, .help = "Creatures arrive here once it is yours."},
    [ROOM_TREASURE] = {"Treasure Room", 599, 29, 57, 25, 6, "Holds the gold that your imps mine.", 615},
    [ROOM_RESEARCH] = {"Library", 600, 33, 61, 27, 9, "Creatures research new rooms and spells here.", 616},
    [ROOM_PRISON] = {"Prison", 601, 37, 65, 29, 11, "Holds beaten enemies. Switch imprisoning on first.", 617},
    [ROOM_TORTURE] = {"Torture Chamber", 602, 35, 63, 28, 17, "Turns captives to your side, or makes them talk.", 619},
    [ROOM_TRAINING] = {"Training Room", 603, 39, 67, 30, 10, "Creatures gain levels here, for a fee.", 618},
    [ROOM_DUNGEON_HEART] = {"Dungeon Heart", 604, .help = "If it falls, its keeper has lost."},
    [ROOM_WORKSHOP] = {"Workshop", 605, 47, 75, 34, 13, "Makes traps and doors. A larger one makes better ones.", 621},
    [ROOM_SCAVENGER] = {"Scavenger Room", 613, 49, 77, 35, 14, "Creatures here lure others of their kind to you.", 629},
    [ROOM_TEMPLE] = {"Temple", 612, 45, 73, 33, 12, "Soothes and cures. Its pool takes sacrifices.", 628},
    [ROOM_GRAVEYARD] = {"Graveyard", 606, 43, 71, 32, 15, "Enough corpses rotting here raise a vampire.", 622},
    [ROOM_BARRACKS] = {"Barracks", 607, 41, 69, 31, 16, "Possess one creature here and the rest follow it.", 623},
    [ROOM_GARDEN] = {"Hatchery", 608, 31, 59, 26, 7, "Breeds the chickens that your creatures eat.", 624},
    [ROOM_LAIR] = {"Lair", 609, 51, 79, 36, 8, "Creatures sleep and heal here.", 625},
    [ROOM_BRIDGE] = {"Bridge", 610, 53, 81, 37, 18, "Carries your land over water and lava.", 626},
    [ROOM_GUARD_POST] = {"Guard Post", 611, 55, 83, 38, 19, "Creatures dropped here stand guard.", 627},
};

static const ItemLook powers[POWER_KIND_COUNT] = {
    [POWER_NONE] = {"", .help = ""},
    [POWER_HAND] = {"Hand of Evil", .help = "Picks up creatures and gold."},
    [POWER_IMP] = {"Create Imp", 631, 95, 118, 0, 21, "Imps dig, claim and carry. Each costs more than the last.", 648},
    [POWER_OBEY] = {"Must Obey", 636, 394, 452, 0, 35, "Everyone works harder for as long as you pay.", 653},
    [POWER_SLAP] = {"Slap", 772, .help = "Hurries a creature."},
    [POWER_SIGHT] = {"Sight of Evil", 632, 85, 108, 0, 22, "Shows any part of the map for a while.", 649},
    [POWER_CALL_TO_ARMS] = {"Call to Arms", 633, 93, 116, 0, 23, "Gathers your creatures. Click its banner to end it.",
                            650},
    [POWER_CAVE_IN] = {"Cave-In", 635, 97, 120, 0, 24, "Brings the roof down on friend and foe.", 652},
    [POWER_HEAL_CREATURE] = {"Heal", 644, 87, 110, 0, 26, "Restores a creature's health.", 661},
    [POWER_HOLD_AUDIENCE] = {"Hold Audience", 634, 89, 112, 0, 34, "Brings all your creatures to your heart.", 651},
    [POWER_LIGHTNING] = {"Lightning", 640, 101, 124, 0, 25, "Strikes enemies wherever you can see.", 657},
    [POWER_SPEED] = {"Speed", 637, 99, 122, 0, 27, "A creature moves, works and fights twice as fast.", 654},
    [POWER_PROTECT] = {"Protect", 638, 103, 126, 0, 28, "Strengthens a creature's armour.", 655},
    [POWER_CONCEAL] = {"Conceal", 639, 105, 128, 0, 29, "Hides a creature from its enemies.", 656},
    [POWER_DISEASE] = {"Disease", 642, 310, 319, 0, 31, "Infects an enemy on your land, and all that it touches.", 659},
    [POWER_CHICKEN] = {"Chicken", 641, 306, 314, 0, 30, "Turns an enemy on your land into a chicken.", 658},
    [POWER_DESTROY_WALLS] = {"Destroy Walls", 643, 308, 317, 0, 32, "Breaks even fortified walls.", 660},
    [POWER_TIME_BOMB] = {"Time Bomb", 645, 105, 128, .help = ""},
    [POWER_POSSESS] = {"Possess", 630, 91, 114, 0, 36, "See through a creature's eyes, and fight as it.", 647},
    [POWER_ARMAGEDDON] = {"Armageddon", 646, 312, 321, 0, 33, "Brings every creature to your heart for a last battle.",
                          663},
};

static const ItemLook wares[WARE_COUNT] = {
    [TRAP_NONE] = {"", .help = ""},
    [TRAP_BOULDER] = {"Boulder Trap", 578, 130, 152, 5, 57, "Crushes all in its path. Slap it to set it rolling.", 584},
    [TRAP_ALARM] = {"Alarm Trap", 579, 132, 154, 9, 53, "Calls your creatures to an intruder.", 585},
    [TRAP_POISON_GAS] = {"Gas Trap", 580, 134, 156, 7, 54, "Fills the passage with poison.", 586},
    [TRAP_LIGHTNING] = {"Lightning Trap", 581, 136, 158, 8, 55, "Strikes the enemies in sight of it.", 587},
    [TRAP_WORD_OF_POWER] = {"Word of Power Trap", 582, 138, 160, 6, 58, "A blast that throws enemies back.", 588},
    [TRAP_LAVA] = {"Lava Trap", 583, 140, 162, 10, 56, "Turns the floor to lava.", 589},
    [WARE_FIRST_DOOR] = {"Wooden Door", 590, 144, 166, 11, 59, "Goes between two walls. Click a door to lock it.", 594},
    {"Braced Door", 591, 146, 168, 12, 60, "Stronger than wood.", 595},
    {"Iron Door", 592, 148, 170, 13, 61, "Very hard to break.", 596},
    {"Magic Door", 593, 150, 172, 14, 62, "Little but magic harms it.", 597},
};

enum { HOARD_SIZE = 375, BOOK = 777, SPECIAL_BOX = 901, CRATE = 114 };

static const ObjectLook objects[OBJECT_KIND_COUNT] = {
    [OBJECT_BARREL] = {930},
    [OBJECT_TORCH] = {962, .flame_height = 0.55F},
    [OBJECT_GOLD_POT_LARGE] = {934},
    [OBJECT_TEMPLE_STATUE] = {950, .flame_height = 1.7F},
    [OBJECT_HEART] = {948, 525},
    [OBJECT_GOLD_POT_SMALL] = {934, 240},
    [OBJECT_TORCH_UNLIT] = {962},
    [OBJECT_TEMPLE_STATUE_UNLIT] = {950},
    [OBJECT_EGG] = {893},
    [OBJECT_CHICKEN] = {ANIMATION_CHICKEN},
    [OBJECT_SPELL_BOOK] = {BOOK},
    [OBJECT_ANVIL] = {789},
    [OBJECT_PRISON_BAR] = {796, 200},
    [OBJECT_CANDLESTICK] = {791, .flame_height = 1.6F},
    [OBJECT_GRAVESTONE] = {793},
    [OBJECT_STATUE] = {905},
    [OBJECT_TRAINING_POST] = {795, 375},
    [OBJECT_TORTURE_SPIKE] = {892},
    [OBJECT_TEMPLE_SPARKLE] = {797},
    [OBJECT_POTION] = {804},
    {806},
    {808},
    [OBJECT_EGG_STAGE_2] = {894},
    [OBJECT_EGG_STAGE_3] = {895},
    [OBJECT_EGG_STAGE_4] = {896},
    [OBJECT_GOLD_PILE] = {936},
    [OBJECT_DOOR_KEY] = {810},
    [OBJECT_HERO_GATE] = {776},
    [OBJECT_KEY] = {818},
    [OBJECT_GOLD_HOARD] = {936, HOARD_SIZE},
    {937, HOARD_SIZE},
    {938, HOARD_SIZE},
    {939, HOARD_SIZE},
    {940, HOARD_SIZE},
    [OBJECT_SPECIAL_REVEAL_MAP] = {SPECIAL_BOX},
    [OBJECT_TRAP_CRATE] = {CRATE},
    [OBJECT_HEART_FLAME_RED] = {798},
    [OBJECT_SCAVENGER_EYE] = {130},
    [OBJECT_WORKSHOP_MACHINE] = {98},
    [OBJECT_GUARD_FLAG] = {102},
    {104},
    {106},
    {108},
    [OBJECT_GUARD_POLE] = {100},
    [OBJECT_HEART_FLAME_BLUE] = {799},
    [OBJECT_HEART_FLAME_GREEN] = {800},
    [OBJECT_HEART_FLAME_YELLOW] = {801},
    [OBJECT_TORTURER] = {46},
    [OBJECT_SPINNING_COIN] = {780, 500},
    [OBJECT_DECORATIVE_STATUE] = {952},
    {954},
    {956},
    {958},
};

static const ObjectLook traps[TRAP_KIND_COUNT] = {
    [TRAP_BOULDER] = {861, 384, .stands_still = true},
    [TRAP_ALARM] = {844, 256},
    [TRAP_POISON_GAS] = {845, 256},
    [TRAP_LIGHTNING] = {846, 256},
    [TRAP_WORD_OF_POWER] = {844, 256},
    [TRAP_LAVA] = {845, 256},
};

/* By the numbers of CREATURE.TXT. The layout of the retail mists is not known, so each is a colour of ours. */
static const EyeLook eyes[] = {
    [1] = {WARP_WIBBLE},        [2] = {WARP_FISH_EYE},       [3] = {WARP_COMPOUND},       [4] = {.mist = 0x205880D0},
    [5] = {.mist = 0x205880F0}, [6] = {.mist = 0x102840F0},  [7] = {.mist = 0x487828D0},  [8] = {.mist = 0x808088C0},
    [9] = {.mist = 0xA0B0C0D0}, [10] = {.mist = 0x584020D0}, [11] = {.mist = 0x583018D0}, [12] = {.mist = 0x504848E0},
    [13] = {.hue = HUE_HOUND},  [14] = {.hue = HUE_VAMPIRE},
};

#define ROW(table, number) (&(table)[(size_t)(number) < COUNT_OF(table) ? (number) : 0])

const CreatureLook *look_of_creature(int kind) {
    return ROW(creatures, kind);
}

const ItemLook *look_of_room(int room) {
    return ROW(rooms, room);
}

const ItemLook *look_of_power(int power) {
    return ROW(powers, power);
}

const ItemLook *look_of_ware(Ware ware) {
    return ROW(wares, ware);
}

const ObjectLook *look_of_object(int object) {
    return ROW(objects, object);
}

const ObjectLook *look_of_trap(int trap) {
    return ROW(traps, trap);
}

const EyeLook *look_of_eye(int eye) {
    return ROW(eyes, eye);
}

int animation_of_pose(CreatureKind kind, Pose pose) {
    static const int8_t after_base[POSE_COUNT] = {
        [POSE_WALK] = 0,   [POSE_STAND] = 2, [POSE_ATTACK] = 4,     [POSE_HIT] = 6,    [POSE_SCREAM] = 8,
        [POSE_DYING] = 10, [POSE_HELD] = 12, [POSE_CELEBRATE] = 14, [POSE_SLEEP] = 16, [POSE_SLAPPED] = 18,
        [POSE_EAT] = 20,   [POSE_DIG] = 4,   [POSE_CLAIM] = 14,     [POSE_DRAG] = 0,   [POSE_SMOKE] = 2,
    };
    static const struct {
        CreatureKind kind;
        Pose pose;
        int animation;
    } exceptions[] = {
        {CREATURE_FLY, POSE_WALK, 644},  {CREATURE_GHOST, POSE_EAT, 470},         {CREATURE_IMP, POSE_SLEEP, 562},
        {CREATURE_IMP, POSE_EAT, 562},   {CREATURE_IMP, POSE_CELEBRATE, 564},     {CREATURE_IMP, POSE_CLAIM, 564},
        {CREATURE_IMP, POSE_DRAG, 566},  {CREATURE_IMP, POSE_SMOKE, 568},         {CREATURE_IMP, POSE_SCREAM, 570},
        {CREATURE_IMP, POSE_DYING, 572}, {CREATURE_IMP, POSE_HELD, 574},          {CREATURE_IMP, POSE_SLAPPED, 576},
        {CREATURE_FLY, POSE_DRAG, 644},  {CREATURE_DARK_MISTRESS, POSE_EAT, 624},
    };
    for (size_t i = 0; i < COUNT_OF(exceptions); i++)
        if (exceptions[i].kind == kind && exceptions[i].pose == pose)
            return exceptions[i].animation;
    const CreatureLook *look = look_of_creature((int)kind);
    if (look->base == NO_ANIMATION)
        return NO_ANIMATION;
    return pose == POSE_TORTURED ? look->tortured : look->base + after_base[pose];
}

int icon_of_ability(Ability ability) {
    static const uint16_t icons[ABILITY_COUNT] = {
        [ABILITY_SWORD] = 450,         [ABILITY_FIST] = 400,         [ABILITY_ARROW] = 454,
        [ABILITY_FIREBALL] = 402,      [ABILITY_METEOR] = 404,       [ABILITY_FREEZE] = 406,
        [ABILITY_PROTECT] = 408,       [ABILITY_LIGHTNING] = 410,    [ABILITY_REBOUND] = 412,
        [ABILITY_HEAL] = 414,          [ABILITY_POISON_CLOUD] = 416, [ABILITY_INVISIBILITY] = 418,
        [ABILITY_TELEPORT] = 420,      [ABILITY_SPEED] = 422,        [ABILITY_SLOW] = 424,
        [ABILITY_DRAIN] = 513,         [ABILITY_MISSILE] = 426,      [ABILITY_GUIDED_MISSILE] = 428,
        [ABILITY_FLAME_BREATH] = 430,  [ABILITY_WIND] = 432,         [ABILITY_FLIGHT] = 436,
        [ABILITY_SIGHT] = 438,         [ABILITY_GRENADE] = 440,      [ABILITY_HAILSTORM] = 442,
        [ABILITY_WORD_OF_POWER] = 444, [ABILITY_FART] = 446,         [ABILITY_DIG] = 448,
        [ABILITY_HAND_DIG] = 448,
    };
    return *ROW(icons, ability);
}

int sound_of_room(RoomKind room) {
    static const uint8_t loops[ROOM_KIND_COUNT] = {
        [ROOM_TRAINING] = 85, [ROOM_WORKSHOP] = 86, [ROOM_SCAVENGER] = 156, [ROOM_TEMPLE] = 155, [ROOM_GRAVEYARD] = 45,
    };
    return loops[room];
}

Colour colour_of_player(const World *world, Owner player) {
    static const Colour colours[] = {0xE23A2CFF, 0x4A78F0FF, 0x3CC048FF, 0xF0D030FF,
                                     0xF2F2F2FF, 0xB050E0FF, 0x484850FF, 0xF08A24FF};
    static const Colour nobody = 0xA8987CFF;
    return player == OWNER_NEUTRAL ? nobody : *ROW(colours, world->players[player].colour);
}
