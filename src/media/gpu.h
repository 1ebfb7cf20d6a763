/* A small interface to OpenGL 3.3, kept within what ES 3.0 shares. Objects belong to the Gpu that made them and must be
 * freed before it closes; every _free accepts NULL. Shader sources leave out #version and precision lines. */
#pragma once
#include "base/fault.h"

typedef struct Gpu Gpu;
typedef struct GpuTexture GpuTexture;
typedef struct GpuProgram GpuProgram;
typedef struct GpuMesh GpuMesh;
typedef struct GpuTarget GpuTarget;

typedef enum {
    TEXEL_RGBA,
    TEXEL_R8,
    TEXEL_RGBA16F,
    TEXEL_RGBA32F,
    TEXEL_DEPTH,
    TEXEL_DXT1,
    TEXEL_DXT3,
    TEXEL_DXT5
} Texel;

typedef struct {
    Texel texel;
    int width, height;
    bool smooth, repeat;
    bool shadow; /* a depth texture read through sampler2DShadow */
} GpuTextureShape;

/* pixels may be NULL, except for DXT. */
GpuTexture *gpu_texture(Gpu *gpu, const GpuTextureShape *shape, const void *pixels);
const GpuTextureShape *gpu_texture_shape(const GpuTexture *texture);
void gpu_texture_update(GpuTexture *texture, int x, int y, int width, int height, const void *pixels);
/* Adds mip level 1, 2... in order. */
void gpu_texture_add_level(GpuTexture *texture, int level, const void *pixels);
void gpu_texture_free(GpuTexture *texture);
bool gpu_has_dxt(const Gpu *gpu);
/* Whether the processor does the drawing, so that costly looks should be left out. */
bool gpu_is_software(const Gpu *gpu);

/* Attributes are bound with layout(location = n). NULL on a fault, which holds the compiler's log. */
GpuProgram *gpu_program(Gpu *gpu, const char *name, const char *vertex, const char *fragment, Fault *fault);
/* Sets a uniform of any float, vector or matrix type, or an array of them, from `count` floats. Matrices are column by
 * column. A name that the program does not use is ignored. */
void gpu_set(GpuProgram *program, const char *name, const float *values, size_t count);
void gpu_set_int(GpuProgram *program, const char *name, int value);
/* Holds until it is set again; the texture must live until then. */
void gpu_set_texture(GpuProgram *program, const char *name, GpuTexture *texture);
void gpu_program_free(GpuProgram *program);

/* All reach the shader as floats; the UNIT one is scaled to 0..1. */
typedef enum { ATTRIBUTE_FLOAT, ATTRIBUTE_U8, ATTRIBUTE_U8_UNIT, ATTRIBUTE_U16 } AttributeType;

typedef struct {
    AttributeType type;
    int components;
    size_t offset;
} GpuAttribute;

/* Attribute n is location n. */
GpuMesh *gpu_mesh(Gpu *gpu, const GpuAttribute *attributes, size_t attribute_count, size_t vertex_size);
/* Replaces all vertices; NULL only makes room. */
void gpu_mesh_vertices(GpuMesh *mesh, const void *vertices, size_t count);
void gpu_mesh_update(GpuMesh *mesh, size_t first, const void *vertices, size_t count);
/* Once set, draws count indices instead of vertices. */
void gpu_mesh_indices(GpuMesh *mesh, const uint32_t *indices, size_t count);
void gpu_mesh_free(GpuMesh *mesh);

/* Draws into textures, which it does not own. Either may be NULL. */
GpuTarget *gpu_target(Gpu *gpu, GpuTexture *colour, GpuTexture *depth, Fault *fault);
void gpu_target_free(GpuTarget *target);
/* NULL is the window, which has a depth buffer. The viewport becomes all of it. */
void gpu_use_target(Gpu *gpu, GpuTarget *target);
/* In pixels from the top left. Drawing and clearing stay inside it. */
void gpu_viewport(Gpu *gpu, int x, int y, int width, int height);
/* Narrows drawing further, until the next viewport. */
void gpu_scissor(Gpu *gpu, int x, int y, int width, int height);
/* Clears depth too. With NULL, depth alone. */
void gpu_clear(Gpu *gpu, const float *rgba);

typedef enum { BLEND_NONE, BLEND_PREMULTIPLIED, BLEND_ADD } Blend;
typedef enum { DEPTH_OFF, DEPTH_WRITE, DEPTH_TEST } Depth;
typedef enum { CULL_NONE, CULL_BACK, CULL_FRONT } Cull; /* counter-clockwise is front */

typedef struct {
    GpuProgram *program;
    GpuMesh *mesh;
    size_t first, count;
    Blend blend;
    Depth depth;
    Cull cull;
    const uint32_t *indices; /* for this draw alone, in place of the mesh's own; or NULL */
} GpuDraw;

void gpu_draw(Gpu *gpu, const GpuDraw *draw);
/* Waits until everything has been drawn, for timing. */
void gpu_finish(Gpu *gpu);
/* Draw calls since the Gpu was opened. */
uint64_t gpu_draw_count(const Gpu *gpu);
/* All of the current target, top row first: four bytes, or four floats, a pixel. */
void gpu_read(Gpu *gpu, uint8_t *rgba);
void gpu_read_floats(Gpu *gpu, float *rgba);
