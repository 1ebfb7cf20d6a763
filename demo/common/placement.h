/* Local spaces for the demo makers' art. Unlike the engine's space, x is right, y is forward and z is up, and angles
 * are in degrees. */
#pragma once
#include "base/vector.h"
#include "common/curves.h"

/* Where a local space lies in its parent: its three axes, which may be scaled or mirrored, and its origin. */
typedef struct {
    Vec3 x, y, z, origin;
} Placement;

/* The makers work in doubles. */
static inline Vec3 point_at(double x, double y, double z) {
    return vec3((float)x, (float)y, (float)z);
}

static inline Placement place_at(double x, double y, double z) {
    return (Placement){{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, point_at(x, y, z)};
}

static inline Vec3 place_direction(const Placement *place, Vec3 v) {
    return vec3_along(vec3_along(vec3_scale(place->x, v.x), place->y, v.y), place->z, v.z);
}

static inline Vec3 place_point(const Placement *place, Vec3 v) {
    return vec3_add(place->origin, place_direction(place, v));
}

/* The following act in the placement's own space. */
static inline Placement place_move(Placement place, double x, double y, double z) {
    place.origin = place_point(&place, point_at(x, y, z));
    return place;
}

static inline Placement place_stretch(Placement place, double x, double y, double z) {
    return (Placement){vec3_scale(place.x, (float)x), vec3_scale(place.y, (float)y), vec3_scale(place.z, (float)z),
                       place.origin};
}

static inline Placement place_scale(Placement place, double factor) {
    return place_stretch(place, factor, factor, factor);
}

static inline void place_turn_pair(Vec3 *first, Vec3 *second, double degrees) {
    float sine = (float)sin(degrees * FULL_TURN / 360);
    float cosine = (float)cos(degrees * FULL_TURN / 360);
    Vec3 turned = vec3_along(vec3_scale(*first, cosine), *second, sine);
    *second = vec3_along(vec3_scale(*second, cosine), *first, -sine);
    *first = turned;
}

/* Lifts the front. */
static inline Placement place_pitch(Placement place, double degrees) {
    place_turn_pair(&place.y, &place.z, degrees);
    return place;
}

/* Lifts the right side. */
static inline Placement place_roll(Placement place, double degrees) {
    place_turn_pair(&place.x, &place.z, degrees);
    return place;
}

/* Turns to the left. */
static inline Placement place_yaw(Placement place, double degrees) {
    place_turn_pair(&place.x, &place.y, degrees);
    return place;
}
