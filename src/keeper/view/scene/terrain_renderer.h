/* Draws the chunks in view in one call. All lighting is done at the vertices, so a pixel costs one texel and one
 * multiplication: that is what keeps a software rasteriser fast. */
#pragma once
#include "keeper/view/art/art.h"
#include "keeper/view/scene/chunks.h"
#include "keeper/view/scene/lighting.h"

typedef struct TerrainRenderer TerrainRenderer;

/* The art is borrowed. */
TerrainRenderer *terrain_renderer_open(Gpu *gpu, const LevelArt *art, Fault *fault);
/* Accepts NULL. */
void terrain_renderer_close(TerrainRenderer *renderer);
/* `turns` is the game's time, with the fraction since the last turn. */
void terrain_renderer_draw(TerrainRenderer *renderer, const Chunks *chunks, const Lighting *lighting, const Lens *lens,
                           double turns);
