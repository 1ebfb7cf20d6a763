/* Builds a slab's nine columns, and the things and lights fixed to it, from its kind and owner and those of its eight
 * neighbours. Everything here is a pure function. When a slab changes, build its neighbours again too. */
#pragma once
#include "keeper/formats/level.h"
#include "keeper/formats/slab_set.h"

/* A view of a map's slabs, row by row. */
typedef struct {
    int width, height;
    const uint8_t *kinds, *owners;
} SlabGrid;

/* -1 off the map, which counts as solid. */
int slab_grid_kind(const SlabGrid *grid, int x, int y);

enum { BUILT_SLAB_MAX_ATTACHED = 32 };

typedef struct {
    Column columns[SLAB_SUBTILES];
    uint16_t pieces[SLAB_SUBTILES]; /* that each subtile chose */
} BuiltSlab;

/* In map positions, owned by the slab's owner and fixed to the slab. */
typedef struct {
    LevelThing things[BUILT_SLAB_MAX_ATTACHED];
    LevelLight lights[BUILT_SLAB_MAX_ATTACHED];
    int thing_count, light_count;
} SlabFittings;

/* door_frame runs from 0, shut, to DOOR_FRAME_OPEN, and matters only for doors. */
void slab_build(const SlabSet *set, const SlabGrid *grid, int x, int y, int door_frame, BuiltSlab *out);
/* Torches, pillars' lights, furniture, and on the middle of a heart room the heart itself. */
void slab_fittings(const SlabSet *set, const SlabGrid *grid, int x, int y, SlabFittings *out);

/* For the north-west corner of a subtile. */
Wobble slab_wobble(const SlabGrid *grid, int subtile_x, int subtile_y);

typedef enum { TORCH_NONE, TORCH_NORTH_SOUTH, TORCH_EAST_WEST } TorchAxis;

/* On which sides earth or a wall here would carry a torch. */
TorchAxis slab_torch_axis(const SlabGrid *grid, int x, int y);

static inline bool slab_takes_torch(const SlabGrid *grid, int x, int y) {
    return slab_torch_axis(grid, x, y) != TORCH_NONE;
}

/* The kind of wall that an imp makes here, given the distance in slabs from its keeper's heart. */
SlabKind slab_choose_wall(const SlabGrid *grid, int x, int y, int heart_distance);
