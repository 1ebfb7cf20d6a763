/* Points and rectangles on the screen, and places in a room. Files hold all of these as 16-bit numbers. */
#pragma once
#include "base/common.h"

typedef struct {
    int x, y;
} DfPoint;

/* Right and bottom are excluded. */
typedef struct {
    int left, top, right, bottom;
} DfRect;

/* x and y lie on the floor and z is up. */
typedef struct {
    int x, y, z;
} DfPlace;

static inline DfRect df_rect_at(DfPoint corner, int width, int height) {
    return (DfRect){corner.x, corner.y, corner.x + width, corner.y + height};
}

static inline DfPoint df_rect_corner(DfRect rect) {
    return (DfPoint){rect.left, rect.top};
}

static inline int df_rect_width(DfRect rect) {
    return rect.right - rect.left;
}

static inline int df_rect_height(DfRect rect) {
    return rect.bottom - rect.top;
}

static inline bool df_rect_is_empty(DfRect rect) {
    return rect.right <= rect.left || rect.bottom <= rect.top;
}

static inline bool df_rect_holds(DfRect rect, DfPoint point) {
    return point.x >= rect.left && point.x < rect.right && point.y >= rect.top && point.y < rect.bottom;
}

static inline DfRect df_rect_moved(DfRect rect, DfPoint by) {
    return (DfRect){rect.left + by.x, rect.top + by.y, rect.right + by.x, rect.bottom + by.y};
}

static inline DfRect df_rect_overlap(DfRect a, DfRect b) {
    return (DfRect){MAX(a.left, b.left), MAX(a.top, b.top), MIN(a.right, b.right), MIN(a.bottom, b.bottom)};
}

static inline DfRect df_rect_union(DfRect a, DfRect b) {
    if (df_rect_is_empty(a) || df_rect_is_empty(b))
        return df_rect_is_empty(a) ? b : a;
    return (DfRect){MIN(a.left, b.left), MIN(a.top, b.top), MAX(a.right, b.right), MAX(a.bottom, b.bottom)};
}
