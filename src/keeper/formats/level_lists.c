/* A level's binary lists: .tng, .apt and .lgt. */
#include "keeper/formats/level_parts.h"
#include "keeper/formats/script/foreign.h"

enum { THING_SIZE = 21, ACTION_POINT_SIZE = 8, LIGHT_SIZE = 20, NOT_FIXED = 0xFFFF, HIGHEST_LEVEL = 10 };

/* KeeperFX reads these as heroes and nobody. */
enum { STORED_HEROES_TOO = 7 };

Owner level_thing_owner(int stored) {
    if (stored == STORED_HEROES_TOO)
        return OWNER_HEROES;
    return stored >= 0 && stored < OWNER_COUNT ? (Owner)stored : OWNER_NEUTRAL;
}

static int fixed_slab(const Level *level, int stored) {
    return stored != NOT_FIXED && stored < level->width * level->height ? stored : NO_SLAB;
}

static size_t records_present(const Reader *r, size_t count, size_t record_size) {
    return MIN(count, reader_left(r) / record_size);
}

/* The last four fields mean something different to each class, and hold rubbish where they mean nothing. */
static void read_class_fields(const Level *level, LevelThing *thing, Reader *r) {
    int radius = reader_u16le(r);
    int slab = fixed_slab(level, reader_u16le(r));
    int direction = reader_u8(r);
    int value = reader_u8(r);
    switch (thing->thing_class) {
    case CLASS_OBJECT:
        thing->slab = slab;
        thing->gate_number = thing->model == OBJECT_HERO_GATE || thing->model == OBJECT_SCRIPTED_BOX ? value : 0;
        break;
    case CLASS_EFFECT_GENERATOR:
        thing->slab = slab;
        thing->radius = radius;
        break;
    case CLASS_CREATURE:
        thing->model = foreign_creature_model(thing->model);
        thing->level = MIN(value + 1, HIGHEST_LEVEL);
        break;
    case CLASS_DOOR:
        thing->direction = direction != 0;
        thing->locked = value != 0;
        break;
    default: break;
    }
}

bool level_read_things(Level *level, Reader *r) {
    size_t stated = reader_u16le(r);
    for (size_t left = records_present(r, stated, THING_SIZE); left > 0; left--) {
        Reader record = reader_part(r, THING_SIZE);
        LevelThing *thing = ARRAY_ADD(&level->things);
        thing->x = reader_u16le(&record);
        thing->y = reader_u16le(&record);
        thing->z = reader_u16le(&record);
        thing->thing_class = reader_u8(&record);
        thing->model = reader_u8(&record);
        thing->owner = level_thing_owner(reader_u8(&record));
        thing->slab = NO_SLAB;
        read_class_fields(level, thing, &record);
    }
    return reader_ok(r);
}

bool level_read_action_points(Level *level, Reader *r) {
    size_t stated = reader_u32le(r);
    for (size_t left = records_present(r, stated, ACTION_POINT_SIZE); left > 0; left--) {
        LevelActionPoint *point = ARRAY_ADD(&level->action_points);
        point->x = reader_u16le(r);
        point->y = reader_u16le(r);
        point->radius = reader_u16le(r);
        point->number = reader_u16le(r);
    }
    return reader_ok(r);
}

bool level_read_lights(Level *level, Reader *r) {
    size_t stated = reader_u32le(r);
    for (size_t left = records_present(r, stated, LIGHT_SIZE); left > 0; left--) {
        LevelLight *light = ARRAY_ADD(&level->lights);
        light->radius = reader_u16le(r);
        light->intensity = reader_u8(r);
        reader_skip(r, 7);
        light->x = reader_u16le(r);
        light->y = reader_u16le(r);
        light->z = reader_u16le(r);
        reader_skip(r, 2);
        light->slab = fixed_slab(level, reader_u16le(r));
    }
    return reader_ok(r);
}
