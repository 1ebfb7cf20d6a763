/* The baseline: 30,000 textured triangles that cover the picture twice, lit for each pixel, in one draw call. It takes
 * the nearest texel, which is the quicker filter. */
#pragma once
#include "media/gpu.h"

typedef struct PlainScene PlainScene;

PlainScene *plain_scene_open(Gpu *gpu);
void plain_scene_close(PlainScene *scene);
/* As a Contender. */
void plain_scene_draw(void *context);
