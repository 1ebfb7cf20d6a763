#include "dreamfactory/view/painting.h"

#include <math.h>
#include <string.h>

static const double brightness_step = 1.05;

static void blend(uint8_t *pixel, const uint8_t rgb[3], int opacity) {
    for (int channel = 0; channel < 3; channel++)
        pixel[channel] = (uint8_t)(pixel[channel] + (rgb[channel] - pixel[channel]) * opacity / UINT8_MAX);
}

void df_paint_pixel(Picture *picture, int x, int y, uint32_t colour, int opacity) {
    const uint8_t rgb[3] = {(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour};
    blend(picture->rgba + ((ptrdiff_t)y * picture->width + x) * 4, rgb, opacity);
}

void df_paint_screen(const DfScreen *screen, const int brightness[3], Picture *out) {
    if (!out->rgba)
        picture_create(out, screen->width, screen->height, PLANE_RGBA, "the screen", &(Fault){0});
    double gamma[3];
    for (int channel = 0; channel < 3; channel++)
        gamma[channel] = DF_GAMMA / pow(brightness_step, brightness[channel]);
    Palette shown;
    df_palette_brighten(&screen->palette, gamma, &shown);
    picture_to_rgba(&(Picture){screen->width, screen->height, screen->shown, .palette = shown}, out->rgba);
    for (size_t i = 0, count = picture_pixels(out); i < count; i++)
        if (screen->opacity[i])
            blend(out->rgba + i * 4, shown.rgb[screen->ink[i]], screen->opacity[i]);
}

void df_paint_cursor(const DfCursor *cursor, DfPoint pointer, Picture *out) {
    DfPoint corner = {pointer.x - cursor->hotspot.x, pointer.y - cursor->hotspot.y};
    DfRect rect =
        df_rect_overlap(df_rect_at(corner, DF_CURSOR_SIDE, DF_CURSOR_SIDE), (DfRect){0, 0, out->width, out->height});
    for (int y = rect.top; y < rect.bottom; y++)
        for (int x = rect.left; x < rect.right; x++) {
            uint8_t ink = cursor->inks[y - corner.y][x - corner.x];
            if (ink != DF_INK_CLEAR)
                df_paint_pixel(out, x, y, ink == DF_INK_WHITE ? 0xFFFFFF : 0, UINT8_MAX);
        }
}
