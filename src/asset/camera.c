#include "asset/camera.h"

static Quat rotation_of(const Camera *camera) {
    return quat_looking(vec3_subtract(camera->target, camera->eye));
}

Mat4 camera_view(const Camera *camera) {
    Mat4 world = mat4_of_transform(&(Transform){rotation_of(camera), camera->eye, {1, 1, 1}});
    return mat4_inverse(&world);
}

Mat4 camera_matrix(const Camera *camera, float aspect) {
    Mat4 view = camera_view(camera);
    Mat4 projection = mat4_perspective(camera->field_of_view, aspect, camera->nearest, camera->farthest);
    return mat4_multiply(&projection, &view);
}

bool camera_project(const Camera *camera, float aspect, Vec3 point, float *x, float *y) {
    Mat4 matrix = camera_matrix(camera, aspect);
    Vec4 clip = mat4_apply(&matrix, vec4_of(point, 1));
    if (!(clip.w >= camera->nearest))
        return false;
    *x = (1 + clip.x / clip.w) / 2;
    *y = (1 - clip.y / clip.w) / 2;
    return true;
}

Vec3 camera_ray(const Camera *camera, float aspect, float x, float y) {
    float half = tanf(camera->field_of_view / 2);
    return vec3_unit(quat_rotate(rotation_of(camera), vec3((2 * x - 1) * half * aspect, (1 - 2 * y) * half, -1)));
}
