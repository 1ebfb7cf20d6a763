/* Turns one chunk of terrain into the cube faces that touch air. It needs no Gpu, so picking uses the very faces that
 * are drawn. */
#pragma once
#include "base/vector.h"
#include "keeper/formats/textures.h"
#include "keeper/view/scene/voxels.h"

enum {
    /* The tile sheet has a slot for each animation after the still tiles. Further sheets lie to its right. */
    TILE_SLOTS = TEXTURE_TILE_COUNT + TEXTURE_ANIMATION_COUNT,
    TILE_UV_STEPS = 16, /* to a texel */
};

/* Which light a face takes. The four sides have the numbers of CubeFace. */
typedef enum { SURFACE_FLOOR = FACE_TOP, SURFACE_CEILING = FACE_BOTTOM, SURFACE_WALL_TOP } Surface;

typedef struct {
    Vec3 position;
    uint16_t u, v;
    uint8_t surface;
    uint8_t shade;  /* 255 takes all the light there is */
    uint8_t glow;   /* light of its own; 255 is full daylight */
    uint8_t ripple; /* 1 where it rises and falls with a liquid */
} VoxelVertex;

/* Counter-clockwise, seen from the air. */
typedef struct {
    VoxelVertex corners[4];
} VoxelFace;

typedef ARRAY(VoxelFace) VoxelFaces;

/* Replaces the faces with those of the chunk in that column and row. */
void mesh_chunk(const Voxels *voxels, const CubeSet *cubes, int column, int row, VoxelFaces *faces);
/* The subtile whose cube a face belongs to. */
void voxel_face_subtile(const VoxelFace *face, int *x, int *y);
