#include "ui/ui.h"

#include <math.h>

Rect rect_cut_top(Rect *rect, float pixels) {
    Rect cut = {rect->x, rect->y, rect->w, MIN(pixels, MAX(rect->h, 0.0F))};
    rect->y += cut.h;
    rect->h -= cut.h;
    return cut;
}

Rect rect_cut_bottom(Rect *rect, float pixels) {
    float height = MIN(pixels, MAX(rect->h, 0.0F));
    rect->h -= height;
    return (Rect){rect->x, rect->y + rect->h, rect->w, height};
}

Rect rect_cut_left(Rect *rect, float pixels) {
    Rect cut = {rect->x, rect->y, MIN(pixels, MAX(rect->w, 0.0F)), rect->h};
    rect->x += cut.w;
    rect->w -= cut.w;
    return cut;
}

Rect rect_cut_right(Rect *rect, float pixels) {
    float width = MIN(pixels, MAX(rect->w, 0.0F));
    rect->w -= width;
    return (Rect){rect->x + rect->w, rect->y, width, rect->h};
}

Rect rect_centred(Rect within, float width, float height) {
    float w = MIN(width, within.w);
    float h = MIN(height, within.h);
    return (Rect){within.x + floorf((within.w - w) / 2), within.y + floorf((within.h - h) / 2), w, h};
}
