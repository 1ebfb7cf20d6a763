/* A mesh whose vertices come in fours, each a quadrilateral. */
#pragma once
#include "media/gpu.h"

typedef struct {
    GpuMesh *mesh;
    size_t count;   /* of quadrilaterals */
    size_t indexed; /* how many the index buffer covers */
} QuadMesh;

/* Replaces all of them. With NULL vertices it only makes room, for gpu_mesh_update. */
void quad_mesh_fill(QuadMesh *quads, const void *vertices, size_t count);
/* Draws all of them in one call, as `how` says. */
void quad_mesh_draw(const QuadMesh *quads, Gpu *gpu, GpuDraw how);
