/* The view through an eye that bends it. The scene is drawn into a picture, which is then laid on the window through a
 * warped grid. A Retina starts zeroed; free it while the Gpu is open. */
#pragma once
#include "keeper/view/art/looks.h"

typedef struct {
    GpuTexture *colour, *depth;
    GpuTarget *target;
} Retina;

/* What is drawn from now on goes into the picture, which is as large as the window. */
bool retina_begin(Retina *retina, Gpu *gpu, int width, int height, Fault *fault);
void retina_draw(const Retina *retina, Canvas *canvas, Rect viewport, Warp warp, double turns);
void retina_free(Retina *retina);
