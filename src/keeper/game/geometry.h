/* Positions and angles, in integers alone. A position counts units (768 to a slab), x east and y south. An angle runs
 * clockwise from north, 2048 to the circle. */
#pragma once
#include "keeper/formats/ids.h"

enum {
    ANGLE_CIRCLE = 2048,
    ANGLE_HALF = ANGLE_CIRCLE / 2,
    ANGLE_QUARTER = ANGLE_CIRCLE / 4,
    HALF_SLAB = SLAB_UNITS / 2,
    SLAB_RADIUS = 544, /* from its middle to a corner */
};

typedef struct {
    int x, y;
} Point;

static inline bool point_same(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

static inline Point point_add(Point a, Point b) {
    return (Point){a.x + b.x, a.y + b.y};
}

static inline int64_t point_distance_squared(Point a, Point b) {
    int64_t dx = a.x - b.x;
    int64_t dy = a.y - b.y;
    return dx * dx + dy * dy;
}

static inline bool point_within(Point a, Point b, int distance) {
    return point_distance_squared(a, b) <= (int64_t)distance * distance;
}

static inline int angle_wrap(int angle) {
    return (int)((unsigned)angle % ANGLE_CIRCLE);
}

/* Rounded down. */
int point_distance(Point a, Point b);
/* The way to face at `from` in order to look at `to`. */
int point_angle(Point from, Point to);
/* Where a step of that length and angle ends. */
Point point_step(Point from, int angle, int length);
/* The shortest turn from one angle to another: -1024 to 1023. */
int angle_between(int from, int to);
