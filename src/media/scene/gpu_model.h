/* A model's meshes, textures and programs on the Gpu, in the model's own order. */
#pragma once
#include "media/scene/renderer.h"

/* Tables of vectors reach a shader as textures this wide. */
enum { TABLE_WIDTH = 1024, TABLE_MOST_ROWS = 2048 };

typedef struct {
    GpuMesh *mesh;
    GpuTexture *shapes;   /* for each shape and each vertex, a move and a change of normal; or NULL */
    Bounds *joint_bounds; /* of the vertices that each place in the palette moves */
    Bounds bounds;        /* these two allow for the shapes */
} UploadedMesh;

struct GpuModel {
    const Model *model;
    UploadedMesh *meshes;
    GpuTexture **textures;
    GpuProgram **programs; /* for each material; NULL for the standard one */
};

/* Makes *table hold the vectors, growing it as needed. Those past the limit are left out. */
void gpu_table_fill(Gpu *gpu, GpuTexture **table, const Vec4 *vectors, size_t count);
