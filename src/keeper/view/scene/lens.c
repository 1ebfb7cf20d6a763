#include "keeper/view/scene/lens.h"

static const float NEAREST = 0.08F;
static const float FARTHEST = 2 * SIGHT_RANGE;
static const float OVERHEAD_DEPTH = 256; /* on either side of the eye */

void lens_aim(Lens *lens, float heading, float tilt) {
    Vec3 ahead = direction_of_heading(heading);
    lens->heading = heading;
    lens->right = (Vec3){-ahead.y, ahead.x, 0};
    lens->forward = (Vec3){ahead.x * cosf(tilt), ahead.y * cosf(tilt), -sinf(tilt)};
    lens->up = (Vec3){ahead.x * sinf(tilt), ahead.y * sinf(tilt), cosf(tilt)};
}

ScreenPoint lens_project(const Lens *lens, Vec3 point) {
    Vec3 offset = vec3_subtract(point, lens->eye);
    float depth = vec3_dot(offset, lens->forward);
    float scale = lens->perspective ? lens->scale / MAX(depth, NEAREST) : lens->scale;
    return (ScreenPoint){
        .x = lens->viewport.x + lens->viewport.w / 2 + vec3_dot(offset, lens->right) * scale,
        .y = lens->viewport.y + lens->viewport.h / 2 - vec3_dot(offset, lens->up) * scale,
        .depth = depth,
        .scale = scale,
    };
}

SightRay lens_ray(const Lens *lens, float x, float y) {
    float across = (x - lens->viewport.x - lens->viewport.w / 2) / lens->scale;
    float above = (lens->viewport.y + lens->viewport.h / 2 - y) / lens->scale;
    Vec3 aside = vec3_along(vec3_scale(lens->right, across), lens->up, above);
    if (lens->perspective)
        return (SightRay){lens->eye, vec3_add(lens->forward, aside)};
    return (SightRay){vec3_add(lens->eye, aside), lens->forward};
}

Vec3 lens_point_at_height(const Lens *lens, float x, float y, float height) {
    SightRay ray = lens_ray(lens, x, y);
    return vec3_along(ray.start, ray.direction, (height - ray.start.z) / ray.direction.z);
}

/* Whether a ball reaches between the two side planes whose slope from the line of sight is given. */
static bool within_slope(float aside, float depth, float slope, float radius) {
    return fabsf(aside) - depth * slope <= radius * sqrtf(1 + slope * slope);
}

bool lens_sees(const Lens *lens, Vec3 centre, float radius) {
    Vec3 offset = vec3_subtract(centre, lens->eye);
    float across = vec3_dot(offset, lens->right);
    float above = vec3_dot(offset, lens->up);
    float half_width = lens->viewport.w / 2 / lens->scale;
    float half_height = lens->viewport.h / 2 / lens->scale;
    if (!lens->perspective)
        return fabsf(across) <= half_width + radius && fabsf(above) <= half_height + radius;
    float depth = vec3_dot(offset, lens->forward);
    return depth >= -radius && depth <= SIGHT_RANGE + radius && within_slope(across, depth, half_width, radius) &&
           within_slope(above, depth, half_height, radius);
}

static void set_row(float matrix[16], int row, Vec3 axis, Vec3 eye, float constant) {
    matrix[row] = axis.x;
    matrix[4 + row] = axis.y;
    matrix[8 + row] = axis.z;
    matrix[12 + row] = constant - vec3_dot(axis, eye);
}

void lens_matrix(const Lens *lens, float matrix[16]) {
    set_row(matrix, 0, vec3_scale(lens->right, 2 * lens->scale / lens->viewport.w), lens->eye, 0);
    set_row(matrix, 1, vec3_scale(lens->up, 2 * lens->scale / lens->viewport.h), lens->eye, 0);
    if (lens->perspective) {
        float span = FARTHEST - NEAREST;
        Vec3 depth_axis = vec3_scale(lens->forward, (FARTHEST + NEAREST) / span);
        set_row(matrix, 2, depth_axis, lens->eye, -2 * FARTHEST * NEAREST / span);
        set_row(matrix, 3, lens->forward, lens->eye, 0);
    } else {
        set_row(matrix, 2, vec3_scale(lens->forward, 1 / OVERHEAD_DEPTH), lens->eye, 0);
        set_row(matrix, 3, (Vec3){0}, lens->eye, 1);
    }
}
