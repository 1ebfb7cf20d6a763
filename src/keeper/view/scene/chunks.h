/* The terrain's faces, chunk by chunk. A chunk is meshed when it is stale and comes into view. Chunks starts zeroed. */
#pragma once
#include "keeper/view/scene/lens.h"
#include "keeper/view/scene/mesher.h"

typedef struct {
    int index;
    float depth;
} ChunkInView;

typedef struct {
    ARRAY(VoxelFaces) faces;    /* by chunk */
    ARRAY(ChunkInView) in_view; /* nearest first, so that hidden pixels are never shaded */
    uint64_t signature;         /* differs whenever the faces in view do */
} Chunks;

typedef struct {
    bool found;
    int x, y; /* the subtile whose cube was hit */
    Vec3 point;
    float depth;
} VoxelHit;

void chunks_update(Chunks *chunks, Voxels *voxels, const CubeSet *cubes, const Lens *lens);
void chunks_free(Chunks *chunks);
/* The face that a pixel shows, among the chunks in view. */
VoxelHit chunks_pick(const Chunks *chunks, const Voxels *voxels, const Lens *lens, float x, float y);
