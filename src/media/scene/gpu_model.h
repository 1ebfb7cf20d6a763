/* A model's meshes, textures and programs on the Gpu, in the model's own order. */
#pragma once
#include "media/scene/renderer.h"
#include "media/scene/sieve.h"

/* Tables of vectors reach a shader as textures this wide. */
enum { TABLE_WIDTH = 1024, TABLE_MOST_ROWS = 2048 };

typedef struct {
    GpuMesh *mesh;
    GpuTexture *shapes;   /* for each shape and each vertex, a move and a change of normal; or NULL */
    Bounds *joint_bounds; /* of the vertices that each place in the palette moves */
    Bounds bounds;        /* these two allow for the shapes */
    SievePoint *points;   /* at rest; NULL unless the processor does the drawing */
} UploadedMesh;

struct GpuModel {
    Gpu *gpu;
    const Model *model;
    UploadedMesh *meshes;
    GpuTexture **textures;
    GpuTexture **unpacked_textures; /* each made when first asked for */
    GpuProgram **programs;          /* for each material; NULL for the standard one */
};

/* A software rasteriser decodes DXT blocks anew for every sample, so its fast picture reads an unpacked copy. */
GpuTexture *gpu_model_texture(const GpuModel *uploaded, int index, Quality quality);
/* Makes *table hold the vectors, growing it as needed. Those past the limit are left out. */
void gpu_table_fill(Gpu *gpu, GpuTexture **table, const Vec4 *vectors, size_t count);
