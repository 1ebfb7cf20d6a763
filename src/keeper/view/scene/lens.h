/* How the world falls on the screen in one frame: from above with no perspective, or through a creature's eyes.
 * Positions count subtiles: x east, y south, z up. Angles are radians, a heading clockwise from north. */
#pragma once
#include "base/vector.h"
#include "keeper/game/geometry.h"
#include "media/canvas.h"

#define FULL_TURN (2 * HALF_TURN)

enum { SIGHT_RANGE = 40 }; /* subtiles, in perspective */

typedef struct {
    Rect viewport;
    bool perspective;
    Vec3 eye; /* with no perspective, the point in the middle of the viewport */
    float heading;
    Vec3 right, up, forward;
    float scale; /* pixels to a subtile; in perspective, at a distance of one */
} Lens;

typedef struct {
    float x, y, depth;
    float scale; /* pixels to a subtile at that depth */
} ScreenPoint;

typedef struct {
    Vec3 start, direction;
} SightRay;

static inline Vec3 place_of_units(int x, int y, int z) {
    return (Vec3){(float)x / SUBTILE_UNITS, (float)y / SUBTILE_UNITS, (float)z / SUBTILE_UNITS};
}
static inline Vec3 place_of_point(Point at, float height) {
    return (Vec3){(float)at.x / SUBTILE_UNITS, (float)at.y / SUBTILE_UNITS, height};
}
static inline Point point_of_place(Vec3 place) {
    return (Point){(int)(place.x * SUBTILE_UNITS), (int)(place.y * SUBTILE_UNITS)};
}
/* Where something is, part of the way through its last step. One that was carried off does not glide. */
static inline Vec3 place_between(Point was, Point at, float between) {
    return vec3_mix(place_of_point(point_within(was, at, SLAB_UNITS) ? was : at, 0), place_of_point(at, 0), between);
}
static inline float radians_of_angle(int angle) {
    return (float)angle * FULL_TURN / ANGLE_CIRCLE;
}
static inline int angle_of_radians(float radians) {
    return (int)(lroundf(radians * ANGLE_CIRCLE / FULL_TURN) & (ANGLE_CIRCLE - 1));
}
static inline Vec3 direction_of_heading(float heading) {
    return (Vec3){sinf(heading), -cosf(heading), 0};
}

/* Sets the heading and the three axes. A positive tilt looks down. */
void lens_aim(Lens *lens, float heading, float tilt);
ScreenPoint lens_project(const Lens *lens, Vec3 point);
SightRay lens_ray(const Lens *lens, float x, float y);
/* Where the ray through a pixel meets a level plane. Only with no perspective. */
Vec3 lens_point_at_height(const Lens *lens, float x, float y, float height);
/* Whether any of a ball may be in view. */
bool lens_sees(const Lens *lens, Vec3 centre, float radius);
/* From the world to clip space, column by column. */
void lens_matrix(const Lens *lens, float matrix[16]);
