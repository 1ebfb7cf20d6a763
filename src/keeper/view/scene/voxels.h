/* The map as one player sees it: a column of cubes for each subtile, and which slabs are seen and tagged. A level's
 * stored columns stand until a slab changes; then it and its neighbours are built by the slab rules. An unseen slab is
 * a plain block whatever it holds, so nothing that reads Voxels can leak it.
 *
 * Voxels starts zeroed. Tell it how slabs look with voxels_set_slab, then call voxels_settle. */
#pragma once
#include "keeper/formats/slab_builder.h"

enum {
    CHUNK_SLABS = 4,
    CHUNK_SUBTILES = CHUNK_SLABS * SLAB_SIDE,
    FLOOR_HEIGHT = 1,
    WALL_HEIGHT = 5,
    LOW_WALL_HEIGHT = 3,
};

typedef enum { WALLS_HIGH, WALLS_LOW, WALLS_ROOFED } WallStyle;

typedef struct {
    uint8_t kind, owner;
    uint8_t door_frame;
    uint8_t sheet; /* of textures; 0 is the level's own */
    bool seen, tagged;
} SlabLook;

static inline bool slab_look_same(SlabLook a, SlabLook b) {
    return a.kind == b.kind && a.owner == b.owner && a.door_frame == b.door_frame && a.seen == b.seen &&
           a.tagged == b.tagged && a.sheet == b.sheet;
}

typedef ARRAY(int) SlabIndices;

typedef struct {
    const SlabSet *set;
    int width, height; /* in slabs */
    WallStyle style;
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
} Voxels;

/* With every slab unseen. `level` gives the first slabs and their stored columns; without one all is rock. */
void voxels_init(Voxels *voxels, const SlabSet *set, int width, int height, const Level *level);
void voxels_free(Voxels *voxels);

void voxels_set_slab(Voxels *voxels, int slab, SlabLook look);
void voxels_set_style(Voxels *voxels, WallStyle style);
/* Builds what changed, and appends to `rebuilt` the slabs whose fittings have to be made anew. */
void voxels_settle(Voxels *voxels, SlabIndices *rebuilt);

static inline SlabGrid voxels_grid(const Voxels *voxels) {
    return (SlabGrid){voxels->width, voxels->height, voxels->kinds, voxels->owners};
}
static inline bool voxels_hold(const Voxels *voxels, int x, int y) {
    return x >= 0 && y >= 0 && x < voxels->width * SLAB_SIDE && y < voxels->height * SLAB_SIDE;
}
/* These take a subtile, and this one must be on the map. */
static inline const SlabLook *voxels_look(const Voxels *voxels, int x, int y) {
    return &voxels->looks[y / SLAB_SIDE * voxels->width + x / SLAB_SIDE];
}
static inline bool voxels_is_seen(const Voxels *voxels, int x, int y) {
    return voxels_hold(voxels, x, y) && voxels_look(voxels, x, y)->seen;
}
/* As it is drawn: with fog and low walls, and empty off the map. */
Column voxels_column(const Voxels *voxels, int x, int y);
/* Of the subtile's north-west corner. */
Wobble voxels_wobble(const Voxels *voxels, int x, int y);
/* The height that something stands at, which eases over steps. Walls and pillars count as floor. */
float voxels_ground(const Voxels *voxels, float x, float y);
/* The height of what is seen from above. */
int voxels_top(const Voxels *voxels, int x, int y);
