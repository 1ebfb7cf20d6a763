#include "keeper/game/geometry.h"

#include <math.h>
#include <stdlib.h>

enum { SINE_STEPS = 32, SINE_ONE = 4096, TANGENT_STEPS = 32, TANGENT_FRACTION = 256 };

/* A quarter of a sine wave, and the arc tangents of 0 to 1. */
static const int sines[SINE_STEPS + 2] = {0,    201,  401,  601,  799,  995,  1189, 1380, 1567, 1751, 1931, 2106,
                                          2276, 2440, 2598, 2751, 2896, 3035, 3166, 3290, 3406, 3513, 3612, 3703,
                                          3784, 3857, 3920, 3973, 4017, 4052, 4076, 4091, 4096, 4096};
static const int arc_tangents[TANGENT_STEPS + 2] = {0,   10,  20,  30,  41,  51,  60,  70,  80,  89,  99,  108,
                                                    117, 126, 134, 143, 151, 159, 167, 175, 182, 189, 196, 203,
                                                    210, 216, 222, 228, 234, 240, 245, 251, 256, 256};

static int interpolate(const int *table, int position, int step) {
    int low = table[position / step];
    return low + (table[position / step + 1] - low) * (position % step) / step;
}

static int sine(int angle) {
    int within_half = angle_wrap(angle) % ANGLE_HALF;
    int size = interpolate(sines, MIN(within_half, ANGLE_HALF - within_half), ANGLE_QUARTER / SINE_STEPS);
    return angle_wrap(angle) < ANGLE_HALF ? size : -size;
}

int point_distance(Point a, Point b) {
    int64_t squared = point_distance_squared(a, b);
    /* Only a first guess comes from floating point, so the result is exact on every platform. */
    int64_t root = (int64_t)sqrt((double)squared);
    while (root * root > squared)
        root--;
    while ((root + 1) * (root + 1) <= squared)
        root++;
    return (int)root;
}

/* Of small / large, where small <= large. */
static int arc_tangent(int64_t small, int64_t large) {
    return interpolate(arc_tangents, (int)(small * TANGENT_STEPS * TANGENT_FRACTION / large), TANGENT_FRACTION);
}

int point_angle(Point from, Point to) {
    int across = abs(to.x - from.x);
    int along = abs(to.y - from.y);
    if (across == 0 && along == 0)
        return 0;
    int angle = across <= along ? arc_tangent(across, along) : ANGLE_QUARTER - arc_tangent(along, across);
    if (to.y > from.y)
        angle = ANGLE_HALF - angle;
    return angle_wrap(to.x < from.x ? -angle : angle);
}

Point point_step(Point from, int angle, int length) {
    int east = (int)((int64_t)sine(angle) * length / SINE_ONE);
    int north = (int)((int64_t)sine(angle + ANGLE_QUARTER) * length / SINE_ONE);
    return (Point){from.x + east, from.y - north};
}

int angle_between(int from, int to) {
    return angle_wrap(to - from + ANGLE_HALF) - ANGLE_HALF;
}
