/* Points, directions and placements for the demo makers' art. x is right, y is forward and z is up; angles are in
 * degrees. The makers use doubles throughout, so that plain numbers need no casts. */
#pragma once
#include <math.h>

#define FULL_TURN 6.283185307179586

typedef struct {
    double x, y, z;
} Vector;

/* Where a local space lies in its parent: its three axes, which may be scaled or mirrored, and its origin. */
typedef struct {
    Vector x, y, z, origin;
} Placement;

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

static inline Vector vector_add(Vector a, Vector b) {
    return (Vector){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vector vector_subtract(Vector a, Vector b) {
    return (Vector){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Vector vector_scale(Vector v, double factor) {
    return (Vector){v.x * factor, v.y * factor, v.z * factor};
}

/* from + direction * distance */
static inline Vector vector_along(Vector from, Vector direction, double distance) {
    return vector_add(from, vector_scale(direction, distance));
}

static inline double vector_dot(Vector a, Vector b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vector vector_cross(Vector a, Vector b) {
    return (Vector){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline Vector vector_unit(Vector v) {
    double length = sqrt(vector_dot(v, v));
    return length > 0 ? vector_scale(v, 1 / length) : (Vector){0, 0, 1};
}

static inline Placement place_at(double x, double y, double z) {
    return (Placement){{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {x, y, z}};
}

static inline Vector place_direction(const Placement *place, Vector v) {
    return vector_along(vector_along(vector_scale(place->x, v.x), place->y, v.y), place->z, v.z);
}

static inline Vector place_point(const Placement *place, Vector v) {
    return vector_add(place->origin, place_direction(place, v));
}

/* The following act in the placement's own space. */
static inline Placement place_move(Placement place, double x, double y, double z) {
    place.origin = place_point(&place, (Vector){x, y, z});
    return place;
}

static inline Placement place_stretch(Placement place, double x, double y, double z) {
    return (Placement){vector_scale(place.x, x), vector_scale(place.y, y), vector_scale(place.z, z), place.origin};
}

static inline Placement place_scale(Placement place, double factor) {
    return place_stretch(place, factor, factor, factor);
}

static inline void vector_turn_pair(Vector *first, Vector *second, double degrees) {
    double sine = sin(degrees * FULL_TURN / 360);
    double cosine = cos(degrees * FULL_TURN / 360);
    Vector turned = vector_along(vector_scale(*first, cosine), *second, sine);
    *second = vector_along(vector_scale(*second, cosine), *first, -sine);
    *first = turned;
}

/* Lifts the front. */
static inline Placement place_pitch(Placement place, double degrees) {
    vector_turn_pair(&place.y, &place.z, degrees);
    return place;
}

/* Lifts the right side. */
static inline Placement place_roll(Placement place, double degrees) {
    vector_turn_pair(&place.x, &place.z, degrees);
    return place;
}

/* Turns to the left. */
static inline Placement place_yaw(Placement place, double degrees) {
    vector_turn_pair(&place.x, &place.y, degrees);
    return place;
}
