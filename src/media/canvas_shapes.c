/* Shapes and pictures as quads. */
#include "media/canvas.h"

#include "base/memory.h"

#include <math.h>

Rect rect_fit(Rect within, float width, float height) {
    float scale = MIN(within.w / MAX(width, 1e-6F), within.h / MAX(height, 1e-6F));
    float w = roundf(width * scale);
    float h = roundf(height * scale);
    return (Rect){within.x + floorf((within.w - w) / 2), within.y + floorf((within.h - h) / 2), w, h};
}

Rect rect_fit_texture(Rect within, const GpuTexture *texture) {
    const GpuTextureShape *shape = gpu_texture_shape(texture);
    return rect_fit(within, (float)shape->width, (float)shape->height);
}

void canvas_gradient(Canvas *canvas, Rect rect, Colour top, Colour bottom) {
    float right = rect.x + rect.w;
    float low = rect.y + rect.h;
    canvas_quad(canvas, NULL,
                (CanvasCorner[]){{rect.x, rect.y, .colour = top},
                                 {right, rect.y, .colour = top},
                                 {right, low, .colour = bottom},
                                 {rect.x, low, .colour = bottom}});
}

void canvas_fill(Canvas *canvas, Rect rect, Colour colour) {
    canvas_gradient(canvas, rect, colour, colour);
}

void canvas_image(Canvas *canvas, GpuTexture *texture, Rect from, Rect to, Colour tint) {
    canvas_quad(canvas, texture,
                (CanvasCorner[]){
                    {to.x, to.y, from.x, from.y, tint},
                    {to.x + to.w, to.y, from.x + from.w, from.y, tint},
                    {to.x + to.w, to.y + to.h, from.x + from.w, from.y + from.h, tint},
                    {to.x, to.y + to.h, from.x, from.y + from.h, tint},
                });
}

void canvas_rounded(Canvas *canvas, Rect rect, float radius, Colour colour) {
    const float half = CANVAS_DISC_SIZE / 2.0F;
    const float texels[] = {0, half, half, 2 * half};
    float r = MIN(radius, MIN(rect.w, rect.h) / 2);
    float xs[] = {rect.x, rect.x + r, rect.x + rect.w - r, rect.x + rect.w};
    float ys[] = {rect.y, rect.y + r, rect.y + rect.h - r, rect.y + rect.h};
    for (int j = 0; j < 3; j++)
        for (int i = 0; i < 3; i++) {
            Rect from = {texels[i], texels[j], texels[i + 1] - texels[i], texels[j + 1] - texels[j]};
            canvas_image(canvas, canvas_disc(canvas), from, (Rect){xs[i], ys[j], xs[i + 1] - xs[i], ys[j + 1] - ys[j]},
                         colour);
        }
}

void canvas_outline(Canvas *canvas, Rect rect, float thickness, Colour colour) {
    float inner = rect.h - 2 * thickness;
    canvas_fill(canvas, (Rect){rect.x, rect.y, rect.w, thickness}, colour);
    canvas_fill(canvas, (Rect){rect.x, rect.y + rect.h - thickness, rect.w, thickness}, colour);
    canvas_fill(canvas, (Rect){rect.x, rect.y + thickness, thickness, inner}, colour);
    canvas_fill(canvas, (Rect){rect.x + rect.w - thickness, rect.y + thickness, thickness, inner}, colour);
}

void canvas_line(Canvas *canvas, float x0, float y0, float x1, float y1, float thickness, Colour colour) {
    float length = hypotf(x1 - x0, y1 - y0);
    if (length == 0)
        return;
    float nx = (y0 - y1) / length * thickness / 2;
    float ny = (x1 - x0) / length * thickness / 2;
    canvas_quad(canvas, NULL,
                (CanvasCorner[]){{x0 + nx, y0 + ny, .colour = colour},
                                 {x1 + nx, y1 + ny, .colour = colour},
                                 {x1 - nx, y1 - ny, .colour = colour},
                                 {x0 - nx, y0 - ny, .colour = colour}});
}

void canvas_upload(Canvas *canvas, GpuTexture **texture, const Picture *picture, bool smooth) {
    canvas_flush(canvas);
    const GpuTextureShape *old = *texture ? gpu_texture_shape(*texture) : NULL;
    if (!old || old->width != picture->width || old->height != picture->height || old->smooth != smooth) {
        gpu_texture_free(*texture);
        *texture = gpu_texture(canvas_gpu(canvas),
                               &(GpuTextureShape){TEXEL_RGBA, picture->width, picture->height, smooth}, NULL);
    }
    uint8_t *converted = picture->rgba ? NULL : memory_resize(NULL, picture_pixels(picture), 4);
    if (converted)
        picture_to_rgba(picture, converted);
    gpu_texture_update(*texture, 0, 0, picture->width, picture->height, converted ? converted : picture->rgba);
    free(converted);
}

void canvas_picture(Canvas *canvas, GpuTexture *texture, Rect to) {
    const GpuTextureShape *shape = gpu_texture_shape(texture);
    canvas_image(canvas, texture, (Rect){0, 0, (float)shape->width, (float)shape->height}, to, COLOUR_WHITE);
}
