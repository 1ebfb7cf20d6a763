/* The map as one player sees it: a column of cubes for each subtile, and which slabs are seen and tagged. A level's
 * stored columns stand until a slab changes; then it and its neighbours are built by the slab rules. An unseen slab is
 * a plain block whatever it holds, so nothing that reads a Terrain can leak it.
 *
 * A Terrain starts zeroed. Tell it how slabs look with terrain_set_slab, then call terrain_settle. */
#pragma once
#include "keeper/formats/slab_builder.h"

enum {
    CHUNK_SLABS = 4,
    CHUNK_SUBTILES = CHUNK_SLABS * SLAB_SIDE,
    FLOOR_HEIGHT = 1,
    WALL_HEIGHT = 5,
    LOW_WALL_HEIGHT = 3,
};

typedef enum { TERRAIN_HIGH_WALLS, TERRAIN_LOW_WALLS, TERRAIN_ROOFED } TerrainStyle;

typedef struct {
    uint8_t kind, owner;
    uint8_t door_frame;
    bool seen, tagged;
} SlabLook;

typedef ARRAY(int) SlabIndices;

typedef struct {
    const SlabSet *set;
    int width, height; /* in slabs */
    TerrainStyle style;
    SlabLook *looks;
    uint8_t *kinds, *owners; /* the same again, as the slab builder wants them */
    Column *columns;         /* by subtile */
    uint8_t *wobbles;        /* by subtile */
    uint8_t *blocks_light;   /* by subtile, as seen */

    int chunks_across, chunks_down;
    bool *stale_chunks; /* set here, and cleared by whoever meshes them */
    bool *unbuilt;      /* by slab */
    SlabIndices unbuilt_slabs;
    uint32_t revision; /* rises with every change */
} Terrain;

/* With every slab unseen. `level` gives the first slabs and their stored columns; without one all is rock. */
void terrain_init(Terrain *terrain, const SlabSet *set, int width, int height, const Level *level);
void terrain_free(Terrain *terrain);

void terrain_set_slab(Terrain *terrain, int slab, SlabLook look);
void terrain_set_style(Terrain *terrain, TerrainStyle style);
/* Builds what changed, and appends to `rebuilt` the slabs whose fittings have to be made anew. */
void terrain_settle(Terrain *terrain, SlabIndices *rebuilt);

static inline SlabGrid terrain_grid(const Terrain *terrain) {
    return (SlabGrid){terrain->width, terrain->height, terrain->kinds, terrain->owners};
}
static inline bool terrain_holds(const Terrain *terrain, int x, int y) {
    return x >= 0 && y >= 0 && x < terrain->width * SLAB_SIDE && y < terrain->height * SLAB_SIDE;
}
/* These take a subtile, and this one must be on the map. */
static inline const SlabLook *terrain_look(const Terrain *terrain, int x, int y) {
    return &terrain->looks[y / SLAB_SIDE * terrain->width + x / SLAB_SIDE];
}
static inline bool terrain_is_seen(const Terrain *terrain, int x, int y) {
    return terrain_holds(terrain, x, y) && terrain_look(terrain, x, y)->seen;
}
/* As it is drawn: with fog and low walls, and empty off the map. */
Column terrain_column(const Terrain *terrain, int x, int y);
/* Of the subtile's north-west corner. */
Wobble terrain_wobble(const Terrain *terrain, int x, int y);
