#include "app/desktop/icon.h"

#include "base/endian.h"
#include "base/memory.h"

#include <math.h>

enum { SAMPLES = 4 };

/* A round top over straight sides, in a square from 0 to 1. */
static bool in_arch(float x, float y, float middle_y, float radius, float bottom) {
    return y < bottom && hypotf(x - 0.5F, MIN(y - middle_y, 0.0F)) < radius;
}

static uint32_t colour_at(float x, float y) {
    float hem = 0.78F + 0.035F * cosf((x - 0.5F) * 43);
    bool in_eye = hypotf(fabsf(x - 0.5F) - 0.085F, (y - 0.46F) / 1.45F) < 0.042F;
    if (in_arch(x, y, 0.46F, 0.22F, hem))
        return in_eye ? 0x241B33FFU : 0xF4F0FAFFU;
    if (in_arch(x, y, 0.46F, 0.35F, 0.96F))
        return 0x241B33FFU;
    return in_arch(x, y, 0.46F, 0.43F, 0.96F) ? 0xF0A648FFU : 0;
}

static void draw_pixel(int x, int y, int size, uint8_t *out) {
    unsigned sums[4] = {0};
    for (int down = 0; down < SAMPLES; down++)
        for (int across = 0; across < SAMPLES; across++) {
            float scale = (float)(size * SAMPLES);
            uint8_t rgba[4];
            store_u32be(rgba, colour_at((float)(x * SAMPLES + across) / scale, (float)(y * SAMPLES + down) / scale));
            for (int i = 0; i < 4; i++)
                sums[i] += rgba[i];
        }
    for (int i = 0; i < 3; i++)
        out[i] = (uint8_t)(sums[i] * 255 / MAX(sums[3], 1));
    out[3] = (uint8_t)(sums[3] / (SAMPLES * SAMPLES));
}

Picture icon_draw(int size) {
    Picture icon = {.width = size, .height = size, .rgba = memory_alloc((size_t)size * (size_t)size, 4)};
    for (int i = 0; i < size * size; i++)
        draw_pixel(i % size, i / size, size, icon.rgba + (size_t)i * 4);
    return icon;
}
