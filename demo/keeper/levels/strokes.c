/* From a realm's strokes to its slabs and things. */
#include "common/noise.h"
#include "keeper/formats/slab_builder.h"
#include "keeper/levels/levels.h"

enum { SIDE = CLASSIC_MAP_SIDE, FLOOR = SUBTILE_UNITS };

static SlabGrid grid_of(const Level *level) {
    return (SlabGrid){SIDE, SIDE, level->slabs, level->owners};
}

/* The map's rim stays rock. */
static void put(Level *level, int x, int y, int kind, Owner owner) {
    if (x < 1 || y < 1 || x >= SIDE - 1 || y >= SIDE - 1)
        return;
    level->slabs[y * SIDE + x] = (uint8_t)kind;
    level->owners[y * SIDE + x] = (uint8_t)owner;
}

static void draw_area(Level *level, const Stroke *area) {
    SlabGrid grid = grid_of(level);
    for (int y = area->y - 1; y <= area->last_y + 1; y++) {
        for (int x = area->x - 1; x <= area->last_x + 1; x++) {
            if (x >= area->x && x <= area->last_x && y >= area->y && y <= area->last_y)
                put(level, x, y, area->kind, area->owner);
            else if (area->form == STROKE_HALL && slab_grid_kind(&grid, x, y) == SLAB_EARTH)
                put(level, x, y, SLAB_WALL_BANNER, area->owner);
        }
    }
}

static void draw_vein(Level *level, const Stroke *vein) {
    double dx = vein->last_x - vein->x;
    double dy = vein->last_y - vein->y;
    double fraying = MIN(0.6 + 0.7 * vein->number, 5);
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            double along = clamp_unit(((x - vein->x) * dx + (y - vein->y) * dy) / MAX(dx * dx + dy * dy, 1));
            double distance = length_2d(x - vein->x - along * dx, y - vein->y - along * dy);
            if (distance < vein->number + 0.3 + fraying * (noise_smooth(x / 2.5, y / 2.5, 0, vein->kind) - 0.5))
                put(level, x, y, vein->kind, OWNER_NEUTRAL);
        }
    }
}

static int middle_of(int slab) {
    return slab * SLAB_UNITS + SLAB_UNITS / 2;
}

static LevelThing *add_thing(Level *level, const Stroke *stroke, ThingClass thing_class) {
    ARRAY_PUSH(&level->things,
               (LevelThing){middle_of(stroke->x), middle_of(stroke->y), FLOOR, (int)thing_class, stroke->kind,
                            stroke->owner, NO_SLAB, .level = stroke->number, .gate_number = stroke->number});
    return &level->things.items[level->things.count - 1];
}

static void draw_door(Level *level, const Stroke *door) {
    int direction = !slab_is_solid(level->slabs[door->y * SIDE + door->x - 1]);
    add_thing(level, door, CLASS_DOOR)->direction = direction;
    put(level, door->x, door->y, (int)slab_of_door((DoorKind)door->kind, direction), door->owner);
}

static void draw(Level *level, const Stroke *stroke) {
    switch (stroke->form) {
    case STROKE_VEIN: draw_vein(level, stroke); break;
    case STROKE_DOOR: draw_door(level, stroke); break;
    case STROKE_THING: add_thing(level, stroke, stroke->thing_class); break;
    case STROKE_POINT:
        ARRAY_PUSH(&level->action_points, (LevelActionPoint){middle_of(stroke->x), middle_of(stroke->y),
                                                             stroke->number * SLAB_UNITS, stroke->kind});
        break;
    default: draw_area(level, stroke);
    }
}

/* Gives walls the faces, and earth the torches, that imps would have left. */
static void dress(Level *level, int x, int y) {
    SlabGrid grid = grid_of(level);
    uint8_t *slab = &level->slabs[y * SIDE + x];
    if (*slab == SLAB_WALL_BANNER)
        *slab = (uint8_t)slab_choose_wall(&grid, x, y, x + y);
    else if (*slab == SLAB_EARTH && slab_takes_torch(&grid, x, y))
        *slab = SLAB_EARTH_TORCH;
}

static void furnish(Level *level, const SlabSet *slabs, int x, int y) {
    SlabGrid grid = grid_of(level);
    SlabFittings fittings;
    slab_fittings(slabs, &grid, x, y, &fittings);
    for (int i = 0; i < fittings.thing_count; i++)
        ARRAY_PUSH(&level->things, fittings.things[i]);
    for (int i = 0; i < fittings.light_count; i++)
        ARRAY_PUSH(&level->lights, fittings.lights[i]);
}

void ember_draw_realm(Level *level, const Realm *realm, const SlabSet *slabs) {
    level->slabs = arena_alloc(&level->arena, SIDE * SIDE, 1);
    level->owners = arena_alloc(&level->arena, SIDE * SIDE, 1);
    for (int i = 0; i < SIDE * SIDE; i++)
        level->owners[i] = OWNER_NEUTRAL;
    for (const Stroke *stroke = realm->strokes; stroke->form != STROKE_END; stroke++)
        draw(level, stroke);
    for (int i = 0; i < SIDE * SIDE; i++)
        dress(level, i % SIDE, i / SIDE);
    for (int i = 0; i < SIDE * SIDE; i++)
        furnish(level, slabs, i % SIDE, i / SIDE);
}
