#include "codec/yuv.h"

/* The weights below are in 256ths. */
enum { LUMA_BLACK = 16, CHROMA_GREY = 128, HALF = 128 };

static inline uint8_t to_byte(int weighted) {
    return (uint8_t)(CLAMP(weighted, 0, 0xFFFF) >> 8);
}

static void row_to_rgba(const uint8_t *luma, const uint8_t *blue, const uint8_t *red, size_t width, uint8_t *out) {
    for (size_t x = 0; x < width; x++, out += 4) {
        int light = 298 * (luma[x] - LUMA_BLACK) + HALF;
        int u = blue[x / 2] - CHROMA_GREY;
        int v = red[x / 2] - CHROMA_GREY;
        out[0] = to_byte(light + 409 * v);
        out[1] = to_byte(light - 100 * u - 208 * v);
        out[2] = to_byte(light + 516 * u);
        out[3] = UINT8_MAX;
    }
}

void yuv_to_rgba(const uint8_t *const planes[3], const int strides[3], int width, int height, uint8_t *out) {
    for (ptrdiff_t y = 0; y < height; y++)
        row_to_rgba(planes[0] + y * strides[0], planes[1] + y / 2 * strides[1], planes[2] + y / 2 * strides[2],
                    (size_t)width, out + y * width * 4);
}

/* The mean colour of a 2x2 square, which the picture's edge may cut. */
static void mean_colour(const uint8_t *rgba, int width, int height, int x, int y, int *rgb) {
    const uint8_t *top = rgba + ((ptrdiff_t)y * width + x) * 4;
    const uint8_t *bottom = y + 1 < height ? top + (ptrdiff_t)width * 4 : top;
    int right = x + 1 < width ? 4 : 0;
    for (int c = 0; c < 3; c++)
        rgb[c] = (top[c] + top[right + c] + bottom[c] + bottom[right + c] + 2) / 4;
}

void yuv_from_rgba(const uint8_t *rgba, int width, int height, uint8_t *out) {
    const uint8_t *end = rgba + (ptrdiff_t)width * height * 4;
    for (const uint8_t *pixel = rgba; pixel < end; pixel += 4)
        *out++ = to_byte(66 * pixel[0] + 129 * pixel[1] + 25 * pixel[2] + LUMA_BLACK * 256 + HALF);
    uint8_t *red = out + (ptrdiff_t)yuv_chroma_side(width) * yuv_chroma_side(height);
    for (int y = 0; y < height; y += 2) {
        for (int x = 0; x < width; x += 2) {
            int rgb[3];
            mean_colour(rgba, width, height, x, y, rgb);
            *out++ = to_byte(112 * rgb[2] - 38 * rgb[0] - 74 * rgb[1] + CHROMA_GREY * 256 + HALF);
            *red++ = to_byte(112 * rgb[0] - 94 * rgb[1] - 18 * rgb[2] + CHROMA_GREY * 256 + HALF);
        }
    }
}
