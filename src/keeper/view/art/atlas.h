/* A texture that small pictures are packed into, shelf by shelf, when they are first drawn. Pictures are known by the
 * caller's own numbers. An Atlas starts zeroed; free it while the Gpu is open. */
#pragma once
#include "base/array.h"
#include "media/canvas.h"

typedef struct {
    GpuTexture *texture;
    int side;
    int shelf_x, shelf_y, shelf_height;
    ARRAY(Rect) places; /* by number, in texels; no width where the picture is not packed */
} Atlas;

/* Makes the texture, unless it is made already. */
void atlas_prepare(Atlas *atlas, Gpu *gpu, int side, bool smooth);
void atlas_free(Atlas *atlas);

/* NULL when that picture is not packed. */
const Rect *atlas_find(const Atlas *atlas, size_t number);
/* NULL when the atlas is full. */
const Rect *atlas_add(Atlas *atlas, size_t number, const uint8_t *rgba, int width, int height);
/* Forgets every picture. Whatever was batched from the atlas must have been drawn. */
void atlas_empty(Atlas *atlas);
