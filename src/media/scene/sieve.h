/* Picks out the triangles of a mesh that can change a pass's picture. A software rasteriser spends some fifty
 * times as long on a triangle as it takes to rule one out here. A Sieve starts zeroed. */
#pragma once
#include "asset/model.h"
#include "media/gpu.h"

enum { SIEVE_MOST_PLANES = 16 };

/* Where a light falls, in the world. */
typedef struct {
    Vec4 planes[SIEVE_MOST_PLANES]; /* it lights nothing that is behind one of them */
    size_t plane_count;
    Vec4 source; /* a place with w = 1, the way to it with w = 0, or all zero if it lights surfaces that face away */
} LitSpace;

typedef struct {
    Vec3 position, normal;
} SievePoint;

typedef struct {
    const ModelMesh *mesh;
    const SievePoint *points; /* its vertices, as they are posed */
    const Bounds *bounds;     /* in the world */
    const Mat4 *world, *view_projection;
    int width, height;
    Cull cull;
    const LitSpace *light; /* or NULL */
} SieveJob;

typedef struct {
    float x, y;      /* in pixels */
    int column, row; /* how many pixels' centres lie before it */
    uint32_t flags;
} SievedVertex;

typedef struct {
    ARRAY(SievedVertex) vertices;
    ARRAY(uint32_t) kept;
} Sieve;

/* Returns how many indices it left at the start of `kept`, in the mesh's order. */
size_t sieve_run(Sieve *sieve, const SieveJob *job);
void sieve_free(Sieve *sieve);
