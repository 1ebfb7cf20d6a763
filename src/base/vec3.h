/* Points and directions in space, for drawing and sound. Rules use integers instead. */
#pragma once
#include <math.h>

typedef struct {
    float x, y, z;
} Vec3;

static inline Vec3 vec3_add(Vec3 a, Vec3 b) {
    return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}
static inline Vec3 vec3_sub(Vec3 a, Vec3 b) {
    return (Vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}
static inline Vec3 vec3_scale(Vec3 v, float factor) {
    return (Vec3){v.x * factor, v.y * factor, v.z * factor};
}
/* From `start`, so many times `step`. */
static inline Vec3 vec3_along(Vec3 start, Vec3 step, float times) {
    return vec3_add(start, vec3_scale(step, times));
}
static inline Vec3 vec3_lerp(Vec3 from, Vec3 to, float share) {
    return vec3_along(from, vec3_sub(to, from), share);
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
/* The zero vector stays as it is. */
static inline Vec3 vec3_normalize(Vec3 v) {
    float length = vec3_length(v);
    return length > 0 ? vec3_scale(v, 1 / length) : v;
}
