#include "keeper/formats/ids.h"

const char *const owner_names[OWNER_COUNT] = {
    "PLAYER0", "PLAYER1", "PLAYER2", "PLAYER3", "PLAYER_GOOD", "PLAYER_NEUTRAL",
};

const char *const room_names[ROOM_KIND_COUNT] = {
    NULL,        "ENTRANCE", "TREASURE",  "RESEARCH", "PRISON", "TORTURE", "TRAINING", "DUNGEON_HEART", "WORKSHOP",
    "SCAVENGER", "TEMPLE",   "GRAVEYARD", "BARRACKS", "GARDEN", "LAIR",    "BRIDGE",   "GUARD_POST",
};

const char *const creature_names[CREATURE_KIND_COUNT] = {
    NULL,        "WIZARD",  "BARBARIAN",  "ARCHER",     "MONK",          "DWARFA",   "KNIGHT",     "AVATAR",
    "TUNNELLER", "WITCH",   "GIANT",      "FAIRY",      "THIEF",         "SAMURAI",  "HORNY",      "SKELETON",
    "TROLL",     "DRAGON",  "DEMONSPAWN", "FLY",        "DARK_MISTRESS", "SORCEROR", "BILE_DEMON", "IMP",
    "BUG",       "VAMPIRE", "SPIDER",     "HELL_HOUND", "GHOST",         "TENTACLE", "ORC",        "FLOATING_SPIRIT",
};

const char *const power_names[POWER_KIND_COUNT] = {
    NULL,
    "POWER_HAND",
    "POWER_IMP",
    "POWER_OBEY",
    "POWER_SLAP",
    "POWER_SIGHT",
    "POWER_CALL_TO_ARMS",
    "POWER_CAVE_IN",
    "POWER_HEAL_CREATURE",
    "POWER_HOLD_AUDIENCE",
    "POWER_LIGHTNING",
    "POWER_SPEED",
    "POWER_PROTECT",
    "POWER_CONCEAL",
    "POWER_DISEASE",
    "POWER_CHICKEN",
    "POWER_DESTROY_WALLS",
    "POWER_TIME_BOMB",
    "POWER_POSSESS",
    "POWER_ARMAGEDDON",
};

const char *const trap_names[TRAP_KIND_COUNT] = {
    NULL, "BOULDER", "ALARM", "POISON_GAS", "LIGHTNING", "WORD_OF_POWER", "LAVA",
};

const char *const door_names[DOOR_KIND_COUNT] = {NULL, "WOOD", "BRACED", "STEEL", "MAGIC"};

const char *const slab_names[SLAB_KIND_COUNT] = {
    "HARD",          "GOLD",           "DIRT",           "TORCH_DIRT",    "DRAPE_WALL",    "TORCH_WALL",
    "TWINS_WALL",    "WOMAN_WALL",     "PAIR_WALL",      "DAMAGED_WALL",  "PATH",          "PRETTY_PATH",
    "LAVA",          "WATER",          "ENTRANCE_ZONE",  "ENTRANCE_WALL", "TREASURY_AREA", "TREASURY_WALL",
    "BOOK_SHELVES",  "LIBRARY_WALL",   "PRISON_AREA",    "PRISON_WALL",   "TORTURE_AREA",  "TORTURE_WALL",
    "TRAINING_AREA", "TRAINING_WALL",  "HEART_PEDESTAL", "HEART_WALL",    "WORKSHOP_AREA", "WORKSHOP_WALL",
    "SCAVENGE_AREA", "SCAVENGER_WALL", "TEMPLE_POOL",    "TEMPLE_WALL",   "GRAVE_AREA",    "GRAVE_WALL",
    "HATCHERY",      "HATCHERY_WALL",  "LAIR_AREA",      "LAIR_WALL",     "BARRACK_AREA",  "BARRACK_WALL",
    "DOOR_WOODEN",   "DOOR_WOODEN2",   "DOOR_BRACE",     "DOOR_BRACE2",   "DOOR_STEEL",    "DOOR_STEEL2",
    "DOOR_MAGIC",    "DOOR_MAGIC2",    "SLAB50",         "BRIDGE_FRAME",  "GEMS",          "GUARD_AREA",
};

/* clang-format off */
#define ROOM_SLABS(PAIR) \
    PAIR(ENTRANCE) PAIR(TREASURE) PAIR(RESEARCH) PAIR(PRISON) PAIR(TORTURE) PAIR(TRAINING) PAIR(DUNGEON_HEART) \
    PAIR(WORKSHOP) PAIR(SCAVENGER) PAIR(TEMPLE) PAIR(GRAVEYARD) PAIR(BARRACKS) PAIR(GARDEN) PAIR(LAIR) \
    PAIR(BRIDGE) PAIR(GUARD_POST)
/* clang-format on */
#define SLAB_BY_ROOM(name) [ROOM_##name] = SLAB_##name,
#define ROOM_BY_SLAB(name) [SLAB_##name] = ROOM_##name,

SlabKind slab_of_room(RoomKind room) {
    static const uint8_t slabs[ROOM_KIND_COUNT] = {[ROOM_NONE] = SLAB_CLAIMED, ROOM_SLABS(SLAB_BY_ROOM)};
    return (SlabKind)slabs[room];
}

RoomKind room_of_slab(int slab) {
    static const uint8_t rooms[SLAB_KIND_COUNT] = {ROOM_SLABS(ROOM_BY_SLAB)};
    return slab >= 0 && slab < SLAB_KIND_COUNT ? (RoomKind)rooms[slab] : ROOM_NONE;
}

/* By power. Possession has no book. */
static const uint8_t spell_books[POWER_KIND_COUNT] = {
    0, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 45, 46, 47, 48, 0, 134,
};

ObjectKind object_of_power(PowerKind power) {
    return (ObjectKind)spell_books[power];
}

PowerKind power_of_object(int object) {
    for (int power = 0; power < POWER_KIND_COUNT; power++)
        if (spell_books[power] == object)
            return (PowerKind)power;
    return POWER_NONE;
}

ObjectKind object_of_lair(CreatureKind creature) {
    if (creature == CREATURE_ORC)
        return OBJECT_LAIR_ORC;
    if (creature == CREATURE_NONE || creature > CREATURE_ORC)
        return OBJECT_NONE;
    return (ObjectKind)(OBJECT_LAIR + (int)creature - 1);
}

ObjectKind object_of_heart_flame(Owner owner) {
    static const ObjectKind flames[OWNER_COUNT] = {
        OBJECT_HEART_FLAME_RED,
        OBJECT_HEART_FLAME_BLUE,
        OBJECT_HEART_FLAME_GREEN,
        OBJECT_HEART_FLAME_YELLOW,
    };
    return flames[owner];
}
