/* The curves that the demo makers shape pictures and sounds with, in doubles so that plain numbers need no suffix. */
#pragma once
#include <math.h>

#define FULL_TURN 6.283185307179586

static inline double clamp_unit(double value) {
    return value < 0 ? 0 : value > 1 ? 1 : value;
}

static inline double between(double from, double to, double share) {
    return from + (to - from) * share;
}

/* Rises smoothly from 0 at `from` to 1 at `to`, which may be the smaller. */
static inline double ramp(double from, double to, double value) {
    double t = clamp_unit((value - from) / (to - from));
    return t * t * (3 - 2 * t);
}

static inline double fraction(double value) {
    return value - floor(value);
}

static inline double length_2d(double x, double y) {
    return sqrt(x * x + y * y);
}
