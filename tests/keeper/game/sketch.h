/* Draws a Level in memory, a rectangle at a time. Shared by the rules' tests, benchmark and fuzz target. */
#pragma once
#include "keeper/game/world.h"

static inline void sketch_fill(Level *level, SlabKind kind, Owner owner, SlabBox box) {
    for (int y = box.top; y <= box.bottom; y++) {
        for (int x = box.left; x <= box.right; x++) {
            level->slabs[y * level->width + x] = (uint8_t)kind;
            level->owners[y * level->width + x] = (uint8_t)owner;
            level->liquids[y * level->width + x] = kind == SLAB_LAVA ? LIQUID_LAVA : LIQUID_WATER;
        }
    }
}

static inline void sketch_slab(Level *level, SlabKind kind, Owner owner, int x, int y) {
    sketch_fill(level, kind, owner, (SlabBox){x, y, x, y});
}

/* Earth inside a rim of rock. */
static inline Level sketch_level(int width, int height) {
    Level level = {.width = width, .height = height, .path = "sketch", .script = ""};
    level.slabs = arena_alloc(&level.arena, (size_t)(width * height), 1);
    level.owners = arena_alloc(&level.arena, (size_t)(width * height), 1);
    level.liquids = arena_alloc(&level.arena, (size_t)(width * height), 1);
    sketch_fill(&level, SLAB_ROCK, OWNER_NEUTRAL, (SlabBox){0, 0, width - 1, height - 1});
    sketch_fill(&level, SLAB_EARTH, OWNER_NEUTRAL, (SlabBox){1, 1, width - 2, height - 2});
    return level;
}

static inline Point sketch_centre(int x, int y) {
    return (Point){x * SLAB_UNITS + HALF_SLAB, y * SLAB_UNITS + HALF_SLAB};
}

static inline LevelThing *sketch_thing(Level *level, ThingClass thing_class, int model, Owner owner, int x, int y) {
    LevelThing *thing = ARRAY_ADD(&level->things);
    *thing = (LevelThing){
        sketch_centre(x, y).x, sketch_centre(x, y).y, 0, (int)thing_class, model, owner, NO_SLAB, .level = 1};
    return thing;
}

static inline void sketch_heart(Level *level, Owner owner, int x, int y) {
    sketch_fill(level, SLAB_DUNGEON_HEART, owner, (SlabBox){x - 1, y - 1, x + 1, y + 1});
    sketch_thing(level, CLASS_OBJECT, OBJECT_HEART, owner, x, y);
}

/* A room as efficient as its size allows: walled all round, with a door in its north wall. */
static inline void sketch_room(Level *level, RoomKind kind, Owner owner, SlabBox box) {
    sketch_fill(level, SLAB_WALL_PAIR, owner, (SlabBox){box.left - 1, box.top - 1, box.right + 1, box.bottom + 1});
    sketch_fill(level, slab_of_room(kind), owner, box);
    sketch_slab(level, slab_of_door(DOOR_WOOD, 0), owner, box.left + 1, box.top - 1);
}

/* The world as it is after being saved and loaded; NULL, with the fault set, if the save is refused. */
static inline World *sketch_reload(World *world, Fault *fault) {
    Buffer fields = {0};
    Visitor *saver = visitor_open_save();
    world_visit(world, saver);
    visitor_write(saver, &fields);
    visitor_close(saver);
    Visitor *loader = visitor_open_load(buffer_bytes(&fields), "save", fault);
    World *copy = world_load(loader);
    visitor_close(loader);
    buffer_free(&fields);
    return copy;
}
