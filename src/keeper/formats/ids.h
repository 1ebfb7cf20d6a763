/* The numbers that Dungeon Keeper's files use for owners, slabs, rooms, creatures, powers, traps, doors and objects,
 * and the names that level scripts give them. Every number is the retail one. */
#pragma once
#include "base/common.h"

enum {
    SLAB_SIDE = 3,                          /* subtiles along a slab */
    SLAB_SUBTILES = SLAB_SIDE * SLAB_SIDE,  /* numbered row by row from the north-west */
    SUBTILE_UNITS = 256,                    /* a position counts these, and so does a cube's height */
    SLAB_UNITS = SLAB_SIDE * SUBTILE_UNITS, /* x runs east and y south */
    CLASSIC_MAP_SIDE = 85,
};

typedef enum {
    OWNER_RED,
    OWNER_BLUE,
    OWNER_GREEN,
    OWNER_YELLOW,
    OWNER_HEROES,
    OWNER_NEUTRAL,
    OWNER_COUNT,
    KEEPER_COUNT = OWNER_HEROES,
} Owner;

/* The odd number after a room's floor is that room's wall. It occurs only inside the slab builder. */
typedef enum {
    SLAB_ROCK,
    SLAB_GOLD,
    SLAB_EARTH,
    SLAB_EARTH_TORCH,
    SLAB_WALL_BANNER,
    SLAB_WALL_TORCH,
    SLAB_WALL_TWINS,
    SLAB_WALL_WOMAN,
    SLAB_WALL_PAIR,
    SLAB_WALL_DAMAGED,
    SLAB_PATH,
    SLAB_CLAIMED,
    SLAB_LAVA,
    SLAB_WATER,
    SLAB_ENTRANCE = 14,
    SLAB_TREASURE = 16,
    SLAB_RESEARCH = 18,
    SLAB_PRISON = 20,
    SLAB_TORTURE = 22,
    SLAB_TRAINING = 24,
    SLAB_DUNGEON_HEART = 26,
    SLAB_WORKSHOP = 28,
    SLAB_SCAVENGER = 30,
    SLAB_TEMPLE = 32,
    SLAB_GRAVEYARD = 34,
    SLAB_GARDEN = 36,
    SLAB_LAIR = 38,
    SLAB_BARRACKS = 40,
    SLAB_DOOR_WOOD = 42, /* doors come in pairs: see slab_of_door */
    SLAB_DOOR_BRACED = 44,
    SLAB_DOOR_STEEL = 46,
    SLAB_DOOR_MAGIC = 48,
    SLAB_UNUSED = 50,
    SLAB_BRIDGE,
    SLAB_GEMS,
    SLAB_GUARD_POST,
    SLAB_KIND_COUNT
} SlabKind;

typedef enum {
    ROOM_NONE,
    ROOM_ENTRANCE,
    ROOM_TREASURE,
    ROOM_RESEARCH,
    ROOM_PRISON,
    ROOM_TORTURE,
    ROOM_TRAINING,
    ROOM_DUNGEON_HEART,
    ROOM_WORKSHOP,
    ROOM_SCAVENGER,
    ROOM_TEMPLE,
    ROOM_GRAVEYARD,
    ROOM_BARRACKS,
    ROOM_GARDEN,
    ROOM_LAIR,
    ROOM_BRIDGE,
    ROOM_GUARD_POST,
    ROOM_KIND_COUNT
} RoomKind;

typedef enum {
    CREATURE_NONE,
    CREATURE_WIZARD,
    CREATURE_BARBARIAN,
    CREATURE_ARCHER,
    CREATURE_MONK,
    CREATURE_DWARFA,
    CREATURE_KNIGHT,
    CREATURE_AVATAR,
    CREATURE_TUNNELLER,
    CREATURE_WITCH,
    CREATURE_GIANT,
    CREATURE_FAIRY,
    CREATURE_THIEF,
    CREATURE_SAMURAI,
    CREATURE_HORNY, /* the first evil one */
    CREATURE_SKELETON,
    CREATURE_TROLL,
    CREATURE_DRAGON,
    CREATURE_DEMONSPAWN,
    CREATURE_FLY,
    CREATURE_DARK_MISTRESS,
    CREATURE_SORCEROR,
    CREATURE_BILE_DEMON,
    CREATURE_IMP,
    CREATURE_BUG,
    CREATURE_VAMPIRE,
    CREATURE_SPIDER,
    CREATURE_HELL_HOUND,
    CREATURE_GHOST,
    CREATURE_TENTACLE,
    CREATURE_ORC,
    CREATURE_FLOATING_SPIRIT,
    CREATURE_KIND_COUNT
} CreatureKind;

typedef enum {
    POWER_NONE,
    POWER_HAND,
    POWER_IMP,
    POWER_OBEY,
    POWER_SLAP,
    POWER_SIGHT,
    POWER_CALL_TO_ARMS,
    POWER_CAVE_IN,
    POWER_HEAL_CREATURE,
    POWER_HOLD_AUDIENCE,
    POWER_LIGHTNING,
    POWER_SPEED,
    POWER_PROTECT,
    POWER_CONCEAL,
    POWER_DISEASE,
    POWER_CHICKEN,
    POWER_DESTROY_WALLS,
    POWER_TIME_BOMB,
    POWER_POSSESS,
    POWER_ARMAGEDDON,
    POWER_KIND_COUNT
} PowerKind;

typedef enum {
    TRAP_NONE,
    TRAP_BOULDER,
    TRAP_ALARM,
    TRAP_POISON_GAS,
    TRAP_LIGHTNING,
    TRAP_WORD_OF_POWER,
    TRAP_LAVA,
    TRAP_KIND_COUNT
} TrapKind;

typedef enum { DOOR_NONE, DOOR_WOOD, DOOR_BRACED, DOOR_STEEL, DOOR_MAGIC, DOOR_KIND_COUNT } DoorKind;

/* The class of a thing in a level file. */
typedef enum {
    CLASS_OBJECT = 1,
    CLASS_CREATURE = 5,
    CLASS_EFFECT_GENERATOR = 7,
    CLASS_TRAP = 8,
    CLASS_DOOR = 9,
} ThingClass;

typedef enum {
    GENERATOR_LAVA_SPARKS = 1,
    GENERATOR_DRIPPING_WATER,
    GENERATOR_FALLING_ROCK,
    GENERATOR_PORTAL_MIST,
    GENERATOR_DRY_ICE,
    GENERATOR_KIND_COUNT
} GeneratorKind;

typedef enum {
    OBJECT_NONE,
    OBJECT_BARREL,
    OBJECT_TORCH,
    OBJECT_GOLD_POT_LARGE,
    OBJECT_TEMPLE_STATUE,
    OBJECT_HEART,
    OBJECT_GOLD_POT_SMALL,
    OBJECT_TORCH_UNLIT,
    OBJECT_TEMPLE_STATUE_UNLIT,
    OBJECT_EGG,
    OBJECT_CHICKEN,
    OBJECT_SPELL_BOOK, /* the first: see object_of_power */
    OBJECT_CALL_TO_ARMS_BANNER = 24,
    OBJECT_ROOM_FLAG,
    OBJECT_ANVIL,
    OBJECT_PRISON_BAR,
    OBJECT_CANDLESTICK,
    OBJECT_GRAVESTONE,
    OBJECT_STATUE,
    OBJECT_TRAINING_POST,
    OBJECT_TORTURE_SPIKE,
    OBJECT_TEMPLE_SPARKLE,
    OBJECT_POTION, /* three */
    OBJECT_EGG_STAGE_2 = 40,
    OBJECT_EGG_STAGE_3,
    OBJECT_EGG_STAGE_4,
    OBJECT_GOLD_PILE,
    OBJECT_DOOR_KEY,
    OBJECT_HERO_GATE = 49,
    OBJECT_KEY,
    OBJECT_ARMOUR_SPARK,
    OBJECT_GOLD_HOARD, /* five, by size */
    OBJECT_GOLD_HOARD_LAST = 56,
    OBJECT_LAIR, /* the first: see object_of_lair */
    OBJECT_SPECIAL_REVEAL_MAP = 86,
    OBJECT_SPECIAL_RESURRECT,
    OBJECT_SPECIAL_TRANSFER,
    OBJECT_SPECIAL_STEAL_HERO,
    OBJECT_SPECIAL_MULTIPLY,
    OBJECT_SPECIAL_RAISE_LEVEL,
    OBJECT_SPECIAL_MAKE_SAFE,
    OBJECT_SPECIAL_HIDDEN_LAND,
    OBJECT_TRAP_CRATE,       /* + trap kind - 1 */
    OBJECT_DOOR_CRATE = 106, /* + door kind - 1 */
    OBJECT_HEART_FLAME_RED = 111,
    OBJECT_DISEASE,
    OBJECT_SCAVENGER_EYE,
    OBJECT_WORKSHOP_MACHINE,
    OBJECT_GUARD_FLAG, /* + keeper */
    OBJECT_GUARD_POLE = 119,
    OBJECT_HEART_FLAME_BLUE,
    OBJECT_HEART_FLAME_GREEN,
    OBJECT_HEART_FLAME_YELLOW,
    OBJECT_TORTURER = 125,
    OBJECT_LAIR_ORC,
    OBJECT_SPINNING_COIN = 128,
    OBJECT_DECORATIVE_STATUE,  /* four */
    OBJECT_SCRIPTED_BOX = 133, /* KeeperFX's */
    OBJECT_SPELL_BOOK_ARMAGEDDON,
    OBJECT_KIND_COUNT
} ObjectKind;

/* Script names, upper case; look one up with text_find. The NONE entries are NULL. Powers keep their POWER_ prefix. */
extern const char *const owner_names[OWNER_COUNT];
extern const char *const room_names[ROOM_KIND_COUNT];
extern const char *const creature_names[CREATURE_KIND_COUNT];
extern const char *const power_names[POWER_KIND_COUNT];
extern const char *const trap_names[TRAP_KIND_COUNT];
extern const char *const door_names[DOOR_KIND_COUNT];
/* KeeperFX's script names. NULL for a number that has none. */
extern const char *const slab_names[SLAB_KIND_COUNT];

static inline bool slab_is_earth(int kind) {
    return kind == SLAB_EARTH || kind == SLAB_EARTH_TORCH;
}
/* The floor of a room that has walls of its own: not a bridge or a guard post. */
static inline bool slab_is_room_floor(int kind) {
    return kind >= SLAB_ENTRANCE && kind < SLAB_DOOR_WOOD && kind % 2 == 0;
}
/* A fortified wall. */
static inline bool slab_is_wall(int kind) {
    return (kind >= SLAB_WALL_BANNER && kind <= SLAB_WALL_DAMAGED) ||
           (kind >= SLAB_ENTRANCE && kind < SLAB_DOOR_WOOD && kind % 2 == 1);
}
static inline bool slab_is_door(int kind) {
    return kind >= SLAB_DOOR_WOOD && kind < SLAB_UNUSED;
}
static inline bool slab_is_liquid(int kind) {
    return kind == SLAB_LAVA || kind == SLAB_WATER;
}
/* Rock, gold, gems, earth and walls. A door is not solid. */
static inline bool slab_is_solid(int kind) {
    return kind <= SLAB_EARTH_TORCH || slab_is_wall(kind) || kind == SLAB_UNUSED || kind == SLAB_GEMS ||
           kind >= SLAB_KIND_COUNT;
}

SlabKind slab_of_room(RoomKind room);
/* ROOM_NONE for anything but a room's floor, a bridge or a guard post. */
RoomKind room_of_slab(int slab);

/* Direction 0 has its walls east and west, 1 north and south. */
static inline SlabKind slab_of_door(DoorKind door, int direction) {
    return (SlabKind)(SLAB_DOOR_WOOD + 2 * ((int)door - 1) + (direction ? 0 : 1));
}
static inline DoorKind door_of_slab(int slab) {
    return slab_is_door(slab) ? (DoorKind)((slab - SLAB_DOOR_WOOD) / 2 + 1) : DOOR_NONE;
}

/* A power's spell book, or OBJECT_NONE; and the reverse. */
ObjectKind object_of_power(PowerKind power);
PowerKind power_of_object(int object);
ObjectKind object_of_lair(CreatureKind creature);
/* OBJECT_NONE for heroes and nobody. */
ObjectKind object_of_heart_flame(Owner owner);
