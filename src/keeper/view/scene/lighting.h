/* The light on each subtile in view, worked out anew for every frame. Walls cast soft shadows, and an unseen slab is a
 * wall, so no light comes out of the fog. The picture of it is what the terrain's vertices look up. */
#pragma once
#include "keeper/view/scene/lens.h"
#include "keeper/view/scene/voxels.h"

enum {
    LIGHT_MAP_SIDE = 256,
    LIGHT_LEVEL_ONE = 128, /* the texel that leaves a colour as it is */
    LAMP_MAX_RADIUS = 14,
};

typedef struct {
    float x, y, radius;
    Vec3 colour;    /* red, green and blue at its centre, where 1 leaves a colour as it is */
    float overhead; /* how much of it reaches the tops of the walls */
} Lamp;

typedef struct {
    Vec3 floor;
    float overhead;
} LightCell;

/* Large: keep it on the heap. */
typedef struct {
    const Voxels *voxels;
    int left, top, width, height; /* the subtiles that it covers */
    LightCell cells[LIGHT_MAP_SIDE * LIGHT_MAP_SIDE];
    uint8_t texels[LIGHT_MAP_SIDE * LIGHT_MAP_SIDE][4]; /* `width` to a row: the floor's colour, then overhead */
} Lighting;

/* Starts with the dim light that is everywhere, so many times as bright as usual. */
void lighting_begin(Lighting *lighting, const Voxels *voxels, const Lens *lens, float brightness);
void lighting_add(Lighting *lighting, Lamp lamp);
/* Fills in the texels. */
void lighting_finish(Lighting *lighting);
/* The light on something that stands there. */
Vec3 lighting_at(const Lighting *lighting, Vec3 point);
