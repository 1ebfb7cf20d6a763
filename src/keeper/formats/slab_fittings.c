/* What goes with a built slab: its things and lights, its torch, its wobble and its kind of wall. */
#include "keeper/formats/slab_builder.h"

enum { TORCH_SPACING = 5, SLABS_A_WALL_STYLE = 4, WALL_STYLES = 3 };

static int slab_of_position(int position) {
    return position < 0 ? -1 : position / SLAB_UNITS;
}

static bool is_blocked(const SlabGrid *grid, int x, int y) {
    return slab_is_solid(slab_grid_kind(grid, slab_of_position(x), slab_of_position(y)));
}

/* Whether a solid slab lies just beyond the edge of its slab that a position is nearest to. */
static bool is_against_solid(const SlabGrid *grid, int x, int y) {
    int dx = x % SLAB_UNITS - SLAB_UNITS / 2;
    int dy = y % SLAB_UNITS - SLAB_UNITS / 2;
    if (abs(dx) > abs(dy))
        return is_blocked(grid, x + (dx < 0 ? -SUBTILE_UNITS : SUBTILE_UNITS), y);
    return is_blocked(grid, x, y + (dy < 0 ? -SUBTILE_UNITS : SUBTILE_UNITS));
}

/* OBJECT_NONE where it is left out. */
static int fitted_object(const SlabGrid *grid, const LevelThing *thing) {
    switch (thing->model) {
    case OBJECT_HEART_FLAME_RED: return (int)object_of_heart_flame(thing->owner);
    case OBJECT_GUARD_FLAG: return OBJECT_GUARD_FLAG + MIN((int)thing->owner, OBJECT_GUARD_POLE - OBJECT_GUARD_FLAG);
    case OBJECT_PRISON_BAR: return is_against_solid(grid, thing->x, thing->y) ? OBJECT_NONE : OBJECT_PRISON_BAR;
    default: return thing->model;
    }
}

static void attach(const SlabGrid *grid, int slab, const SlabAttachment *attachment, SlabFittings *out) {
    LevelThing thing = {
        .x = slab % grid->width * SLAB_UNITS + attachment->subtile % SLAB_SIDE * SUBTILE_UNITS + attachment->x,
        .y = slab / grid->width * SLAB_UNITS + attachment->subtile / SLAB_SIDE * SUBTILE_UNITS + attachment->y,
        .z = attachment->z,
        .thing_class = attachment->thing_class,
        .model = attachment->model,
        .owner = (Owner)grid->owners[slab],
        .slab = slab,
        .radius = attachment->radius * SUBTILE_UNITS,
    };
    if (is_blocked(grid, thing.x, thing.y) || MAX(out->light_count, out->thing_count) == BUILT_SLAB_MAX_ATTACHED)
        return;
    if (attachment->is_light) {
        out->lights[out->light_count++] = (LevelLight){thing.x, thing.y, thing.z, thing.radius, thing.model, slab};
        return;
    }
    if (thing.thing_class == CLASS_OBJECT)
        thing.model = fitted_object(grid, &thing);
    if (thing.model != OBJECT_NONE)
        out->things[out->thing_count++] = thing;
}

void slab_fittings(const SlabSet *set, const SlabGrid *grid, int x, int y, SlabFittings *out) {
    BuiltSlab built;
    slab_build(set, grid, x, y, 0, &built);
    out->thing_count = out->light_count = 0;
    for (int subtile = 0; subtile < SLAB_SUBTILES; subtile++) {
        int piece = built.pieces[subtile];
        for (int i = set->first_attachment[piece];
             i >= 0 && i < set->attachment_count && set->attachments[i].piece == piece; i++)
            if (set->attachments[i].subtile == subtile)
                attach(grid, y * grid->width + x, &set->attachments[i], out);
    }
}

Wobble slab_wobble(const SlabGrid *grid, int subtile_x, int subtile_y) {
    if (subtile_x <= 0 || subtile_y <= 0)
        return WOBBLE_NONE;
    bool all_liquid = true;
    for (int corner = 0; corner < 4; corner++) {
        int kind = slab_grid_kind(grid, (subtile_x - corner % 2) / SLAB_SIDE, (subtile_y - corner / 2) / SLAB_SIDE);
        if (kind < 0 || room_of_slab(kind) != ROOM_NONE || slab_is_door(kind))
            return WOBBLE_NONE;
        all_liquid &= slab_is_liquid(kind);
    }
    return all_liquid ? WOBBLE_LIQUID : WOBBLE_DUG;
}

static bool claimed_either_way(const SlabGrid *grid, int x, int y, int dx, int dy) {
    return slab_grid_kind(grid, x + dx, y + dy) == SLAB_CLAIMED || slab_grid_kind(grid, x - dx, y - dy) == SLAB_CLAIMED;
}

TorchAxis slab_torch_axis(const SlabGrid *grid, int x, int y) {
    if (x % TORCH_SPACING == 0 && claimed_either_way(grid, x, y, 0, 1))
        return TORCH_NORTH_SOUTH;
    return y % TORCH_SPACING == 0 && claimed_either_way(grid, x, y, 1, 0) ? TORCH_EAST_WEST : TORCH_NONE;
}

SlabKind slab_choose_wall(const SlabGrid *grid, int x, int y, int heart_distance) {
    if (slab_takes_torch(grid, x, y))
        return SLAB_WALL_TORCH;
    if ((x % 2 && claimed_either_way(grid, x, y, 0, 1)) || (y % 2 && claimed_either_way(grid, x, y, 1, 0)))
        return SLAB_WALL_BANNER;
    return (SlabKind)(SLAB_WALL_TWINS + abs(heart_distance) / SLABS_A_WALL_STYLE % WALL_STYLES);
}
