/* 2D drawing on the window, in pixels from the top left. Shapes are batched: call canvas_flush before drawing with the
 * Gpu directly, and before changing or freeing a texture that was drawn. */
#pragma once
#include "asset/picture.h"
#include "media/gpu.h"

typedef struct Canvas Canvas;
typedef uint32_t Colour; /* 0xRRGGBBAA */

#define COLOUR_WHITE 0xFFFFFFFFU
#define COLOUR_BLACK 0x000000FFU

typedef struct {
    float x, y, w, h;
} Rect;

static inline bool rect_contains(Rect rect, float x, float y) {
    return x >= rect.x && y >= rect.y && x < rect.x + rect.w && y < rect.y + rect.h;
}
static inline Rect rect_inset(Rect rect, float by) {
    return (Rect){rect.x + by, rect.y + by, rect.w - 2 * by, rect.h - 2 * by};
}
/* The largest rectangle of that shape, centred in `within`. */
Rect rect_fit(Rect within, float width, float height);
Rect rect_fit_texture(Rect within, const GpuTexture *texture);

static inline Colour colour_fade(Colour colour, float opacity) {
    return (colour & ~0xFFU) | (Colour)((float)(colour & 0xFFU) * CLAMP(opacity, 0.0F, 1.0F));
}

typedef struct {
    float x, y;
    float u, v; /* in texels */
    Colour colour;
} CanvasCorner;

Canvas *canvas_open(Gpu *gpu, Fault *fault);
void canvas_close(Canvas *canvas);
Gpu *canvas_gpu(Canvas *canvas);
void canvas_begin(Canvas *canvas, int width, int height);
/* The same, after making the window the target and clearing it. */
void canvas_begin_cleared(Canvas *canvas, int width, int height, Colour background);
void canvas_flush(Canvas *canvas);
Rect canvas_bounds(const Canvas *canvas);
/* Returns the clip that it replaces. */
Rect canvas_clip(Canvas *canvas, Rect clip);

void canvas_fill(Canvas *canvas, Rect rect, Colour colour);
void canvas_gradient(Canvas *canvas, Rect rect, Colour top, Colour bottom);
/* Smooth corners; a radius of half the side makes a disc. */
void canvas_rounded(Canvas *canvas, Rect rect, float radius, Colour colour);
void canvas_outline(Canvas *canvas, Rect rect, float thickness, Colour colour);
void canvas_line(Canvas *canvas, float x0, float y0, float x1, float y1, float thickness, Colour colour);
/* `from` is in texels; a negative width mirrors. Texels are multiplied by `tint`. A TEXEL_R8 texture is coverage. */
void canvas_image(Canvas *canvas, GpuTexture *texture, Rect from, Rect to, Colour tint);
/* Any four corners in order round the edge. The texture may be NULL. */
void canvas_quad(Canvas *canvas, GpuTexture *texture, const CanvasCorner corners[4]);

/* The coverage of a disc, from which rounded shapes are cut. */
enum { CANVAS_DISC_SIZE = 32 };
GpuTexture *canvas_disc(Canvas *canvas);

/* Makes *texture show the picture, creating or resizing it as needed. */
void canvas_upload(Canvas *canvas, GpuTexture **texture, const Picture *picture, bool smooth);
/* All of a texture. */
void canvas_picture(Canvas *canvas, GpuTexture *texture, Rect to);
