/* Draws the chunks in view in one call. All lighting is done at the vertices, so a pixel costs one texel and one
 * multiplication: that is what keeps a software rasteriser fast. */
#pragma once
#include "keeper/view/art/art.h"
#include "keeper/view/scene/chunks.h"
#include "keeper/view/scene/lighting.h"

typedef struct VoxelRenderer VoxelRenderer;

/* The art is borrowed. */
VoxelRenderer *voxel_renderer_open(Gpu *gpu, const LevelArt *art, Hue hue, Fault *fault);
/* Accepts NULL. */
void voxel_renderer_close(VoxelRenderer *renderer);
/* `turns` is the game's time, with the fraction since the last turn. */
void voxel_renderer_draw(VoxelRenderer *renderer, const Chunks *chunks, const Lighting *lighting, const Lens *lens,
                         double turns);
/* One texture, flat on the canvas. Only after voxel_renderer_draw. */
void voxel_renderer_draw_tile(VoxelRenderer *renderer, Canvas *canvas, int texture, Rect to, Colour tint);
