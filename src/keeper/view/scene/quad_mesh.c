#include "keeper/view/scene/quad_mesh.h"

#include "base/memory.h"

enum { QUAD_CORNERS = 4, QUAD_INDICES = 6 };

static void make_indices(QuadMesh *quads, size_t count) {
    static const uint8_t corners[QUAD_INDICES] = {0, 1, 2, 0, 2, 3};
    uint32_t *indices = NEW_ARRAY(uint32_t, count * QUAD_INDICES);
    for (size_t i = 0; i < count * QUAD_INDICES; i++)
        indices[i] = (uint32_t)(i / QUAD_INDICES * QUAD_CORNERS + corners[i % QUAD_INDICES]);
    gpu_mesh_indices(quads->mesh, indices, count * QUAD_INDICES);
    free(indices);
    quads->indexed = count;
}

void quad_mesh_fill(QuadMesh *quads, const void *vertices, size_t count) {
    if (count > quads->indexed)
        make_indices(quads, 2 * count);
    if (count)
        gpu_mesh_vertices(quads->mesh, vertices, count * QUAD_CORNERS);
    quads->count = count;
}

void quad_mesh_draw(const QuadMesh *quads, Gpu *gpu, GpuDraw how) {
    how.mesh = quads->mesh;
    how.count = quads->count * QUAD_INDICES;
    if (how.count)
        gpu_draw(gpu, &how);
}
