/* Maths for three dimensions, by value. Space is right-handed with y up; cameras and lights look along -z. A matrix
 * lies column by column, with its translation in elements 12 to 14, and mat4_multiply(a, b) applies b first. Angles are
 * in radians. For pictures and sound only: rules use integers. */
#pragma once
#include "base/common.h"

#include <math.h>

#define HALF_TURN 3.14159265358979F

typedef struct {
    float x, y, z;
} Vec3;

typedef struct {
    float x, y, z, w;
} Vec4;

/* A rotation. */
typedef Vec4 Quat;

typedef struct {
    float m[16];
} Mat4;

/* Scales, then rotates, then moves. */
typedef struct {
    Quat rotation;
    Vec3 translation, scale;
} Transform;

/* Empty while low is above high. */
typedef struct {
    Vec3 low, high;
} Bounds;

/* A point p is inside when dot(plane.xyz, p) + plane.w >= 0 for every plane. */
typedef struct {
    Vec4 planes[6];
} Frustum;

#define QUAT_IDENTITY ((Quat){0, 0, 0, 1})
#define MAT4_IDENTITY ((Mat4){{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}})
#define TRANSFORM_IDENTITY ((Transform){{0, 0, 0, 1}, {0, 0, 0}, {1, 1, 1}})
#define BOUNDS_EMPTY ((Bounds){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}})

static inline float float_mix(float a, float b, float t) {
    return a + (b - a) * t;
}
/* Within 0..1; what is no number becomes 0. */
static inline float float_saturate(float value) {
    return value > 0 ? MIN(value, 1.0F) : 0;
}
/* 0 at `from`, 1 at `to`, and level at both. */
static inline float float_ease(float from, float to, float value) {
    float t = float_saturate((value - from) / (to - from));
    return t * t * (3 - 2 * t);
}
static inline float float_radians(float degrees) {
    return degrees * (HALF_TURN / 180);
}

static inline Vec3 vec3(float x, float y, float z) {
    return (Vec3){x, y, z};
}
static inline Vec3 vec3_add(Vec3 a, Vec3 b) {
    return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}
static inline Vec3 vec3_subtract(Vec3 a, Vec3 b) {
    return (Vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}
static inline Vec3 vec3_multiply(Vec3 a, Vec3 b) {
    return (Vec3){a.x * b.x, a.y * b.y, a.z * b.z};
}
static inline Vec3 vec3_scale(Vec3 v, float factor) {
    return (Vec3){v.x * factor, v.y * factor, v.z * factor};
}
static inline Vec3 vec3_along(Vec3 from, Vec3 direction, float distance) {
    return vec3_add(from, vec3_scale(direction, distance));
}
static inline Vec3 vec3_mix(Vec3 a, Vec3 b, float t) {
    return vec3_along(a, vec3_subtract(b, a), t);
}
static inline float vec3_dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
static inline Vec3 vec3_cross(Vec3 a, Vec3 b) {
    return (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
static inline float vec3_length(Vec3 v) {
    return sqrtf(vec3_dot(v, v));
}
static inline float vec3_distance(Vec3 a, Vec3 b) {
    return vec3_length(vec3_subtract(a, b));
}
static inline Vec3 vec4_xyz(Vec4 v) {
    return (Vec3){v.x, v.y, v.z};
}
static inline Vec4 vec4_of(Vec3 v, float w) {
    return (Vec4){v.x, v.y, v.z, w};
}
/* A vector with no direction becomes +y. */
Vec3 vec3_unit(Vec3 v);
/* Some unit vector at a right angle to a unit vector. */
Vec3 vec3_perpendicular(Vec3 v);

Quat quat_about(Vec3 unit_axis, float angle);
/* Applies b first. */
Quat quat_multiply(Quat a, Quat b);
/* One with no length becomes the identity. */
Quat quat_unit(Quat q);
/* Turns -z to `forward`, keeping +y as near to upright as it can. */
Quat quat_looking(Vec3 forward);
Vec3 quat_rotate(Quat q, Vec3 v);

Transform transform_mix(const Transform *a, const Transform *b, float t);
/* Shear and perspective are lost. */
Transform transform_of_matrix(const Mat4 *matrix);

Mat4 mat4_of_transform(const Transform *transform);
Mat4 mat4_multiply(const Mat4 *a, const Mat4 *b);
Mat4 mat4_transpose(const Mat4 *matrix);
/* Of a matrix with no perspective; the identity where there is no inverse. */
Mat4 mat4_inverse(const Mat4 *matrix);
Mat4 mat4_perspective(float field_of_view_y, float aspect, float nearest, float farthest);
Mat4 mat4_orthographic(float half_side, float nearest, float farthest);
Vec4 mat4_apply(const Mat4 *matrix, Vec4 v);
Vec3 mat4_point(const Mat4 *matrix, Vec3 point);
/* Columns 0 to 2 are the axes and 3 is the position. */
Vec3 mat4_column(const Mat4 *matrix, size_t column);

static inline bool bounds_is_empty(const Bounds *bounds) {
    return !(bounds->low.x <= bounds->high.x);
}
void bounds_add(Bounds *bounds, Vec3 point);
void bounds_join(Bounds *bounds, const Bounds *other);
Vec3 bounds_centre(const Bounds *bounds);
float bounds_radius(const Bounds *bounds);
/* Bits 0, 1 and 2 of `corner` choose the high x, y and z. */
Vec3 bounds_corner(const Bounds *bounds, unsigned corner);
Bounds bounds_moved(const Bounds *bounds, const Mat4 *matrix);
/* 0 inside. */
float bounds_distance(const Bounds *bounds, Vec3 point);

Frustum frustum_of(const Mat4 *view_projection);
bool frustum_meets(const Frustum *frustum, const Bounds *bounds);

/* 16-bit floating point. Packing rounds to the nearest, and holds large values at the largest. */
float half_to_float(uint16_t half);
uint16_t half_of_float(float value);
