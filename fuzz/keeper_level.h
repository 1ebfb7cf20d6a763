/* A small map for the targets that play Dungeon Keeper: two keepers, a hero gate and an action point. */
#pragma once
#include "keeper/formats/level.h"
#include "keeper/game/geometry.h"

enum { SIDE = 20 };

static inline void add_thing(Level *level, ThingClass thing_class, int model, Owner owner, int x, int y) {
    ARRAY_PUSH(&level->things, (LevelThing){x * SLAB_UNITS + HALF_SLAB, y * SLAB_UNITS + HALF_SLAB, 0, (int)thing_class,
                                            model, owner, NO_SLAB, .level = 1, .gate_number = 1});
}

static inline void make_level(Level *level) {
    level->width = level->height = SIDE;
    level->path = level->script_path = "input";
    level->slabs = ARENA_NEW(&level->arena, uint8_t, SIDE * SIDE);
    level->owners = ARENA_NEW(&level->arena, uint8_t, SIDE * SIDE);
    level->liquids = ARENA_NEW(&level->arena, uint8_t, SIDE * SIDE);
    for (int i = 0; i < SIDE * SIDE; i++) {
        bool is_land = i / SIDE >= 2 && i / SIDE <= 6 && i % SIDE % 10 >= 2 && i % SIDE % 10 <= 6;
        level->slabs[i] = is_land ? SLAB_CLAIMED : i / SIDE > 14 ? SLAB_PATH : i % 7 ? SLAB_EARTH : SLAB_GOLD;
        level->owners[i] = (uint8_t)(is_land ? i % SIDE / 10 : OWNER_NEUTRAL);
    }
    for (Owner owner = OWNER_RED; owner <= OWNER_BLUE; owner++) {
        add_thing(level, CLASS_OBJECT, OBJECT_HEART, owner, 4 + 10 * (int)owner, 4);
        add_thing(level, CLASS_CREATURE, CREATURE_IMP, owner, 2 + 10 * (int)owner, 2);
    }
    add_thing(level, CLASS_OBJECT, OBJECT_HERO_GATE, OWNER_HEROES, 3, 17);
    ARRAY_PUSH(&level->action_points, (LevelActionPoint){9 * SLAB_UNITS, 17 * SLAB_UNITS, SLAB_UNITS, 1});
}
