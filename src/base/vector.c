#include "base/vector.h"

#define TINY 1e-20F

static bool can_divide_by(float length) {
    return length > TINY && isfinite(length);
}

Vec3 vec3_unit(Vec3 v) {
    float length = vec3_length(v);
    return can_divide_by(length) ? vec3_scale(v, 1 / length) : vec3(0, 1, 0);
}

Vec3 vec3_perpendicular(Vec3 v) {
    return vec3_unit(vec3_cross(fabsf(v.y) < 0.999F ? vec3(0, 1, 0) : vec3(0, 0, -1), v));
}

Quat quat_about(Vec3 unit_axis, float angle) {
    return vec4_of(vec3_scale(unit_axis, sinf(angle / 2)), cosf(angle / 2));
}

Quat quat_multiply(Quat a, Quat b) {
    Vec3 u = vec4_xyz(a);
    Vec3 v = vec4_xyz(b);
    return vec4_of(vec3_along(vec3_along(vec3_cross(u, v), v, a.w), u, b.w), a.w * b.w - vec3_dot(u, v));
}

static float quat_dot(Quat a, Quat b) {
    return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
}

Quat quat_unit(Quat q) {
    float length = sqrtf(quat_dot(q, q));
    return can_divide_by(length) ? (Quat){q.x / length, q.y / length, q.z / length, q.w / length} : QUAT_IDENTITY;
}

/* The short way round, at an even pace. */
static Quat quat_mix(Quat a, Quat b, float t) {
    a = quat_unit(a);
    b = quat_unit(b);
    float cosine = quat_dot(a, b);
    float of_a = 1 - t;
    float of_b = t;
    if (fabsf(cosine) < 0.9995F) {
        float angle = acosf(fabsf(cosine));
        of_a = sinf(of_a * angle);
        of_b = sinf(of_b * angle);
    }
    of_b = cosine < 0 ? -of_b : of_b;
    return quat_unit(vec4_of(vec3_along(vec3_scale(vec4_xyz(a), of_a), vec4_xyz(b), of_b), a.w * of_a + b.w * of_b));
}

/* Each form loses precision where its own term is small, so the one with the largest is used. */
static Quat quat_of_axes(Vec3 x, Vec3 y, Vec3 z) {
    if (x.x + y.y + z.z > 0)
        return quat_unit((Quat){y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z});
    if (x.x > y.y && x.x > z.z)
        return quat_unit((Quat){1 + x.x - y.y - z.z, y.x + x.y, z.x + x.z, y.z - z.y});
    if (y.y > z.z)
        return quat_unit((Quat){y.x + x.y, 1 + y.y - x.x - z.z, z.y + y.z, z.x - x.z});
    return quat_unit((Quat){z.x + x.z, z.y + y.z, 1 + z.z - x.x - y.y, x.y - y.x});
}

Quat quat_looking(Vec3 forward) {
    Vec3 back = vec3_unit(vec3_scale(forward, -1));
    Vec3 right = vec3_perpendicular(back);
    return quat_of_axes(right, vec3_cross(back, right), back);
}

Vec3 quat_rotate(Quat q, Vec3 v) {
    Vec3 twice = vec3_scale(vec3_cross(vec4_xyz(q), v), 2);
    return vec3_add(vec3_along(v, twice, q.w), vec3_cross(vec4_xyz(q), twice));
}

Transform transform_mix(const Transform *a, const Transform *b, float t) {
    return (Transform){quat_mix(a->rotation, b->rotation, t), vec3_mix(a->translation, b->translation, t),
                       vec3_mix(a->scale, b->scale, t)};
}

Transform transform_of_matrix(const Mat4 *matrix) {
    Vec3 x = mat4_column(matrix, 0);
    Vec3 y = mat4_column(matrix, 1);
    Vec3 z = mat4_column(matrix, 2);
    float handedness = vec3_dot(vec3_cross(x, y), z) < 0 ? -1.0F : 1.0F;
    return (Transform){quat_of_axes(vec3_scale(vec3_unit(x), handedness), vec3_unit(y), vec3_unit(z)),
                       mat4_column(matrix, 3), vec3(vec3_length(x) * handedness, vec3_length(y), vec3_length(z))};
}

static Mat4 mat4_of_columns(Vec3 x, Vec3 y, Vec3 z, Vec3 at) {
    return (Mat4){{x.x, x.y, x.z, 0, y.x, y.y, y.z, 0, z.x, z.y, z.z, 0, at.x, at.y, at.z, 1}};
}

Mat4 mat4_of_transform(const Transform *transform) {
    Quat q = transform->rotation;
    Vec3 scale = transform->scale;
    return mat4_of_columns(quat_rotate(q, vec3(scale.x, 0, 0)), quat_rotate(q, vec3(0, scale.y, 0)),
                           quat_rotate(q, vec3(0, 0, scale.z)), transform->translation);
}

Mat4 mat4_multiply(const Mat4 *a, const Mat4 *b) {
    Mat4 product = {{0}};
    for (size_t column = 0; column < 4; column++)
        for (size_t term = 0; term < 4; term++)
            for (size_t row = 0; row < 4; row++)
                product.m[column * 4 + row] += a->m[term * 4 + row] * b->m[column * 4 + term];
    return product;
}

Mat4 mat4_transpose(const Mat4 *matrix) {
    Mat4 turned;
    for (size_t i = 0; i < 16; i++)
        turned.m[i] = matrix->m[i % 4 * 4 + i / 4];
    return turned;
}

Mat4 mat4_inverse(const Mat4 *matrix) {
    Vec3 x = mat4_column(matrix, 0);
    Vec3 y = mat4_column(matrix, 1);
    Vec3 z = mat4_column(matrix, 2);
    float volume = vec3_dot(vec3_cross(x, y), z);
    if (!can_divide_by(fabsf(volume)))
        return MAT4_IDENTITY;
    Mat4 rows = mat4_of_columns(vec3_scale(vec3_cross(y, z), 1 / volume), vec3_scale(vec3_cross(z, x), 1 / volume),
                                vec3_scale(vec3_cross(x, y), 1 / volume), vec3(0, 0, 0));
    Mat4 inverse = mat4_transpose(&rows);
    Vec3 moved = vec4_xyz(mat4_apply(&inverse, vec4_of(mat4_column(matrix, 3), 0)));
    inverse.m[12] = -moved.x;
    inverse.m[13] = -moved.y;
    inverse.m[14] = -moved.z;
    return inverse;
}

Mat4 mat4_perspective(float field_of_view_y, float aspect, float nearest, float farthest) {
    float focal = 1 / tanf(field_of_view_y / 2);
    float depth = nearest - farthest;
    return (Mat4){{[0] = focal / aspect,
                   [5] = focal,
                   [10] = (farthest + nearest) / depth,
                   [11] = -1,
                   [14] = 2 * farthest * nearest / depth}};
}

Mat4 mat4_orthographic(float half_side, float nearest, float farthest) {
    float depth = nearest - farthest;
    return (Mat4){
        {[0] = 1 / half_side, [5] = 1 / half_side, [10] = 2 / depth, [14] = (farthest + nearest) / depth, [15] = 1}};
}

Vec4 mat4_apply(const Mat4 *matrix, Vec4 v) {
    const float *m = matrix->m;
    return (Vec4){
        m[0] * v.x + m[4] * v.y + m[8] * v.z + m[12] * v.w, m[1] * v.x + m[5] * v.y + m[9] * v.z + m[13] * v.w,
        m[2] * v.x + m[6] * v.y + m[10] * v.z + m[14] * v.w, m[3] * v.x + m[7] * v.y + m[11] * v.z + m[15] * v.w};
}

Vec3 mat4_point(const Mat4 *matrix, Vec3 point) {
    return vec4_xyz(mat4_apply(matrix, vec4_of(point, 1)));
}

Vec3 mat4_column(const Mat4 *matrix, size_t column) {
    const float *m = matrix->m + column * 4;
    return vec3(m[0], m[1], m[2]);
}

void bounds_add(Bounds *bounds, Vec3 point) {
    bounds->low = vec3(MIN(point.x, bounds->low.x), MIN(point.y, bounds->low.y), MIN(point.z, bounds->low.z));
    bounds->high = vec3(MAX(point.x, bounds->high.x), MAX(point.y, bounds->high.y), MAX(point.z, bounds->high.z));
}

void bounds_join(Bounds *bounds, const Bounds *other) {
    if (bounds_is_empty(other))
        return;
    bounds_add(bounds, other->low);
    bounds_add(bounds, other->high);
}

Vec3 bounds_centre(const Bounds *bounds) {
    return bounds_is_empty(bounds) ? vec3(0, 0, 0) : vec3_mix(bounds->low, bounds->high, 0.5F);
}

float bounds_radius(const Bounds *bounds) {
    return bounds_is_empty(bounds) ? 0 : vec3_distance(bounds->low, bounds->high) / 2;
}

Vec3 bounds_corner(const Bounds *bounds, unsigned corner) {
    return vec3(corner & 1 ? bounds->high.x : bounds->low.x, corner & 2 ? bounds->high.y : bounds->low.y,
                corner & 4 ? bounds->high.z : bounds->low.z);
}

Bounds bounds_moved(const Bounds *bounds, const Mat4 *matrix) {
    Bounds moved = BOUNDS_EMPTY;
    for (unsigned corner = 0; corner < 8 && !bounds_is_empty(bounds); corner++)
        bounds_add(&moved, mat4_point(matrix, bounds_corner(bounds, corner)));
    return moved;
}

float bounds_distance(const Bounds *bounds, Vec3 point) {
    Vec3 closest = {CLAMP(point.x, bounds->low.x, bounds->high.x), CLAMP(point.y, bounds->low.y, bounds->high.y),
                    CLAMP(point.z, bounds->low.z, bounds->high.z)};
    return vec3_distance(closest, point);
}

Frustum frustum_of(const Mat4 *view_projection) {
    Mat4 rows = mat4_transpose(view_projection);
    Frustum frustum;
    for (size_t i = 0; i < COUNT_OF(frustum.planes); i++) {
        float side = i % 2 ? -1.0F : 1.0F;
        Vec3 normal = vec3_along(mat4_column(&rows, 3), mat4_column(&rows, i / 2), side);
        frustum.planes[i] = vec4_of(normal, rows.m[15] + side * rows.m[i / 2 * 4 + 3]);
    }
    return frustum;
}

bool frustum_meets(const Frustum *frustum, const Bounds *bounds) {
    if (bounds_is_empty(bounds))
        return false;
    for (size_t i = 0; i < COUNT_OF(frustum->planes); i++) {
        Vec4 plane = frustum->planes[i];
        unsigned deepest = (plane.x > 0 ? 1U : 0) | (plane.y > 0 ? 2U : 0) | (plane.z > 0 ? 4U : 0);
        if (vec3_dot(vec4_xyz(plane), bounds_corner(bounds, deepest)) + plane.w < 0)
            return false;
    }
    return true;
}

enum { HALF_SIGN = 0x8000, HALF_ONE = 1 << 10, HALF_LARGEST = 0x7BFF, HALF_SCALE = 25 };

float half_to_float(uint16_t half) {
    int exponent = half >> 10 & 31;
    int fraction = half & (HALF_ONE - 1);
    float size = exponent == 31 ? INFINITY
                 : exponent     ? ldexpf((float)(fraction + HALF_ONE), exponent - HALF_SCALE)
                                : ldexpf((float)fraction, 1 - HALF_SCALE);
    return half & HALF_SIGN ? -size : size;
}

uint16_t half_of_float(float value) {
    float size = fminf(fabsf(value), half_to_float(HALF_LARGEST));
    int exponent = size < half_to_float(HALF_ONE) ? 1 : ilogbf(size) + 15;
    long bits = (long)(exponent - 1) * HALF_ONE + lrintf(ldexpf(size, HALF_SCALE - exponent));
    return (uint16_t)(bits | (value < 0 ? HALF_SIGN : 0));
}
