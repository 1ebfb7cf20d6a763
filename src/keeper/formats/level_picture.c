#include "keeper/formats/level_picture.h"

enum {
    COLOUR_WALL = 0x6B6258,
    COLOUR_DOOR = 0xC9A36A,
    COLOUR_GOLD = 0xFFD84A,
    COLOUR_MAGIC = 0xE070FF,
    COLOUR_ACTION_POINT = 0x58F0E0,
    COLOUR_BLACK = 0,
};

static const uint32_t owner_colours[OWNER_COUNT] = {0xE03028, 0x4070F0, 0x38B848, 0xF0D030, 0xF4F4F4, 0x909090};

static const uint32_t slab_colours[SLAB_KIND_COUNT] = {
    [SLAB_ROCK] = 0x141216,        [SLAB_GOLD] = 0xC89A28,       [SLAB_EARTH] = 0x46301E,
    [SLAB_EARTH_TORCH] = 0x46301E, [SLAB_PATH] = 0x8C7450,       [SLAB_CLAIMED] = 0x988C80,
    [SLAB_LAVA] = 0xD8501C,        [SLAB_WATER] = 0x30588C,      [SLAB_ENTRANCE] = 0x9868D0,
    [SLAB_TREASURE] = 0xD8C060,    [SLAB_RESEARCH] = 0x6078B8,   [SLAB_PRISON] = 0x586068,
    [SLAB_TORTURE] = 0x903848,     [SLAB_TRAINING] = 0xB07850,   [SLAB_WORKSHOP] = 0x8090A0,
    [SLAB_SCAVENGER] = 0xA05898,   [SLAB_TEMPLE] = 0x70B8C0,     [SLAB_DUNGEON_HEART] = 0xC08888,
    [SLAB_GRAVEYARD] = 0x506848,   [SLAB_GARDEN] = 0x80A848,     [SLAB_LAIR] = 0xA88870,
    [SLAB_BARRACKS] = 0x888850,    [SLAB_UNUSED] = 0x141216,     [SLAB_BRIDGE] = 0xA07838,
    [SLAB_GEMS] = 0xB888F8,        [SLAB_GUARD_POST] = 0xB89868,
};

static void put_pixel(Picture *picture, int x, int y, uint32_t colour) {
    if (x < 0 || y < 0 || x >= picture->width || y >= picture->height)
        return;
    uint8_t *pixel = picture->rgba + ((size_t)y * (size_t)picture->width + (size_t)x) * 4;
    for (int channel = 0; channel < 3; channel++)
        pixel[channel] = (uint8_t)(colour >> (16 - 8 * channel));
    pixel[3] = UINT8_MAX;
}

/* A quarter of the way from one colour to the other. */
static uint32_t tinted(uint32_t colour, uint32_t towards) {
    return (colour >> 2 & 0x3F3F3F) * 3 + (towards >> 2 & 0x3F3F3F);
}

static uint32_t slab_colour(int kind, int owner) {
    uint32_t colour = slab_is_door(kind) ? COLOUR_DOOR : slab_colours[kind];
    if (slab_is_wall(kind))
        return tinted(tinted(COLOUR_WALL, owner_colours[owner]), COLOUR_BLACK);
    return kind == SLAB_CLAIMED ? tinted(colour, owner_colours[owner]) : colour;
}

/* Floors are tiled, and a room's slabs have a dot of its owner's colour. */
static void draw_slab(Picture *picture, int left, int top, int kind, int owner) {
    uint32_t colour = slab_colour(kind, owner);
    bool tiled = !slab_is_solid(kind) && !slab_is_liquid(kind);
    for (int y = 0; y < LEVEL_PICTURE_SCALE; y++)
        for (int x = 0; x < LEVEL_PICTURE_SCALE; x++)
            put_pixel(picture, left + x, top + y, tiled && (x == 0 || y == 0) ? tinted(colour, COLOUR_BLACK) : colour);
    if (room_of_slab(kind) != ROOM_NONE || slab_is_door(kind))
        for (int i = 0; i < 4; i++)
            put_pixel(picture, left + 4 + i % 2, top + 4 + i / 2, owner_colours[owner]);
}

static int to_pixels(int units) {
    return units * LEVEL_PICTURE_SCALE / SLAB_UNITS;
}

static void draw_disc(Picture *picture, const LevelThing *thing, int radius, uint32_t colour) {
    for (int y = -radius; y <= radius; y++)
        for (int x = -radius; x <= radius; x++)
            if (x * x + y * y <= radius * (radius + 1))
                put_pixel(picture, to_pixels(thing->x) + x, to_pixels(thing->y) + y, colour);
}

static void draw_marker(Picture *picture, const LevelThing *thing, int radius, uint32_t colour) {
    draw_disc(picture, thing, radius + 1, COLOUR_BLACK);
    draw_disc(picture, thing, radius, colour);
}

static void draw_object(Picture *picture, const LevelThing *thing) {
    int model = thing->model;
    if (model == OBJECT_HEART)
        draw_marker(picture, thing, 7, owner_colours[thing->owner]);
    else if (model == OBJECT_HERO_GATE)
        draw_marker(picture, thing, 4, COLOUR_ACTION_POINT);
    else if (model == OBJECT_GOLD_PILE || model == OBJECT_GOLD_POT_LARGE || model == OBJECT_GOLD_POT_SMALL)
        draw_disc(picture, thing, 1, COLOUR_GOLD);
    else if (power_of_object(model) || (model >= OBJECT_SPECIAL_REVEAL_MAP && model <= OBJECT_SPECIAL_HIDDEN_LAND))
        draw_marker(picture, thing, 2, COLOUR_MAGIC);
}

static void draw_thing(Picture *picture, const LevelThing *thing) {
    if (thing->thing_class == CLASS_CREATURE)
        draw_marker(picture, thing, 2, owner_colours[thing->owner]);
    else if (thing->thing_class == CLASS_TRAP)
        draw_marker(picture, thing, 0, owner_colours[thing->owner]);
    else if (thing->thing_class == CLASS_OBJECT)
        draw_object(picture, thing);
}

/* A dotted ring. */
static void draw_action_point(Picture *picture, const LevelActionPoint *point) {
    int radius = CLAMP(to_pixels(point->radius), 3, picture->width);
    for (int along = 0, across = radius; along <= across; along += 2) {
        while (along * along + across * across > radius * (radius + 1))
            across--;
        for (int octant = 0; octant < 8; octant++) {
            int a = octant & 1 ? along : -along;
            int b = octant & 2 ? across : -across;
            put_pixel(picture, to_pixels(point->x) + (octant & 4 ? a : b), to_pixels(point->y) + (octant & 4 ? b : a),
                      COLOUR_ACTION_POINT);
        }
    }
}

bool level_picture(const Level *level, Picture *out, Fault *fault) {
    if (!picture_create(out, (int64_t)level->width * LEVEL_PICTURE_SCALE, (int64_t)level->height * LEVEL_PICTURE_SCALE,
                        PLANE_RGBA, level->path, fault))
        return false;
    for (int i = 0; i < level->width * level->height; i++)
        draw_slab(out, i % level->width * LEVEL_PICTURE_SCALE, i / level->width * LEVEL_PICTURE_SCALE, level->slabs[i],
                  level->owners[i]);
    ARRAY_EACH (const LevelActionPoint, point, &level->action_points) {
        draw_action_point(out, point);
    }
    ARRAY_EACH (const LevelThing, thing, &level->things) {
        draw_thing(out, thing);
    }
    return true;
}
