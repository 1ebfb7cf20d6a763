/* Draws sorted billboards and their shadows in one call. Sprites are decoded into an atlas when they first appear. */
#pragma once
#include "keeper/view/art/art.h"
#include "keeper/view/scene/billboards.h"
#include "keeper/view/scene/lighting.h"

typedef struct SpriteRenderer SpriteRenderer;

/* The art is borrowed. */
SpriteRenderer *sprite_renderer_open(Gpu *gpu, const LevelArt *art, Hue hue, Fault *fault);
/* Accepts NULL. */
void sprite_renderer_close(SpriteRenderer *renderer);

/* Over the voxels, whose depths hide what is behind a wall. */
void sprite_renderer_draw(SpriteRenderer *renderer, const Billboards *billboards, const Lighting *lighting);
/* One billboard on the canvas, with its ground point at x, y and `scale` pixels to a subtile. */
void sprite_renderer_draw_flat(SpriteRenderer *renderer, Canvas *canvas, const Billboard *billboard, float x, float y,
                               float scale);
