#include "common/brush.h"

#define EACH_PIXEL_NEAR(image, x, y, left, top, right, bottom)                                                         \
    for (int(y) = MAX(0, (int)(top)-1); (y) < MIN((image)->height, (int)(bottom) + 2); (y)++)                          \
        for (int(x) = MAX(0, (int)(left)-1); (x) < MIN((image)->width, (int)(right) + 2); (x)++)

/* `outside` is the distance from the pixel's centre to the shape's edge, negative within. */
static void cover(Image *image, int x, int y, double outside, Paint paint) {
    image_blend(image, x, y, paint_thin(paint, clamp_unit(0.5 - outside)));
}

static double distance_to_segment(Spot point, Spot from, Spot to) {
    double dx = to.x - from.x;
    double dy = to.y - from.y;
    double share = clamp_unit(((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy + 1e-9));
    return length_2d(point.x - from.x - dx * share, point.y - from.y - dy * share);
}

void brush_rectangle(Image *image, int x, int y, int width, int height, Paint paint) {
    for (int row = y; row < y + height; row++)
        for (int column = x; column < x + width; column++)
            image_blend(image, column, row, paint);
}

void brush_bevel(Image *image, int x, int y, int width, int height, double strength) {
    Paint light = {1, 0.92, 0.8, fabs(strength) * 0.5};
    Paint dark = {0, 0, 0, fabs(strength)};
    Paint upper = strength > 0 ? light : dark;
    Paint lower = strength > 0 ? dark : light;
    brush_rectangle(image, x, y, width, 1, upper);
    brush_rectangle(image, x, y + 1, 1, height - 1, upper);
    brush_rectangle(image, x + 1, y + height - 1, width - 1, 1, lower);
    brush_rectangle(image, x + width - 1, y + 1, 1, height - 2, lower);
}

void brush_ellipse(Image *image, double x, double y, double radius_x, double radius_y, Paint paint) {
    EACH_PIXEL_NEAR(image, column, row, x - radius_x, y - radius_y, x + radius_x, y + radius_y) {
        double reach = length_2d((column + 0.5 - x) / radius_x, (row + 0.5 - y) / radius_y);
        cover(image, column, row, (reach - 1) * MIN(radius_x, radius_y), paint);
    }
}

void brush_ring(Image *image, double x, double y, double radius, double thickness, Paint paint) {
    double reach = radius + thickness;
    EACH_PIXEL_NEAR(image, column, row, x - reach, y - reach, x + reach, y + reach) {
        cover(image, column, row, fabs(length_2d(column + 0.5 - x, row + 0.5 - y) - radius) - thickness / 2, paint);
    }
}

void brush_line(Image *image, Spot from, Spot to, double thickness, Paint paint) {
    Spot low = {MIN(from.x, to.x) - thickness, MIN(from.y, to.y) - thickness};
    Spot high = {MAX(from.x, to.x) + thickness, MAX(from.y, to.y) + thickness};
    EACH_PIXEL_NEAR(image, column, row, low.x, low.y, high.x, high.y) {
        cover(image, column, row, distance_to_segment((Spot){column + 0.5, row + 0.5}, from, to) - thickness / 2,
              paint);
    }
}

static double distance_to_polygon(Spot point, const Spot *corners, int count) {
    double nearest = INFINITY;
    bool inside = false;
    for (int i = 0; i < count; i++) {
        Spot a = corners[i];
        Spot b = corners[(i + 1) % count];
        nearest = fmin(nearest, distance_to_segment(point, a, b));
        if ((a.y > point.y) != (b.y > point.y) && point.x < between(a.x, b.x, (point.y - a.y) / (b.y - a.y)))
            inside = !inside;
    }
    return inside ? -nearest : nearest;
}

void brush_polygon(Image *image, const Spot *corners, int count, Paint paint) {
    Spot low = corners[0];
    Spot high = corners[0];
    for (int i = 1; i < count; i++) {
        low = (Spot){MIN(low.x, corners[i].x), MIN(low.y, corners[i].y)};
        high = (Spot){MAX(high.x, corners[i].x), MAX(high.y, corners[i].y)};
    }
    EACH_PIXEL_NEAR(image, column, row, low.x, low.y, high.x, high.y) {
        cover(image, column, row, distance_to_polygon((Spot){column + 0.5, row + 0.5}, corners, count), paint);
    }
}

void brush_glow(Image *image, double x, double y, double radius, Paint paint) {
    EACH_PIXEL_NEAR(image, column, row, x - radius, y - radius, x + radius, y + radius) {
        double nearness = clamp_unit(1 - length_2d(column + 0.5 - x, row + 0.5 - y) / radius);
        Paint *pixel = image_at(image, column, row);
        *pixel = paint_add(*pixel, paint, paint.a * nearness * nearness);
    }
}
