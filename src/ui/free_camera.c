#include "ui/free_camera.h"

#define STEEPEST 1.55F
#define NEAREST_TARGET 0.02F
#define FARTHEST_TARGET 1e6F

static void stand_back(Camera *camera, Vec3 direction, float distance) {
    distance = CLAMP(distance, NEAREST_TARGET, FARTHEST_TARGET);
    camera->eye = vec3_along(camera->target, direction, distance);
    camera->nearest = distance / 50;
    camera->farthest = distance * 10 + 300;
}

static Vec3 turned(Vec3 direction, float across, float up) {
    float yaw = atan2f(direction.x, direction.z) - across;
    float pitch = asinf(CLAMP(direction.y, -1, 1)) + up;
    pitch = CLAMP(pitch, -STEEPEST, STEEPEST);
    return vec3(cosf(pitch) * sinf(yaw), sinf(pitch), cosf(pitch) * cosf(yaw));
}

static Vec3 flight(Ui *ui) {
    static const struct {
        Key key;
        Vec3 way;
    } keys[] = {{'w', {0, 0, -1}}, {'s', {0, 0, 1}},  {'a', {-1, 0, 0}},
                {'d', {1, 0, 0}},  {'q', {0, -1, 0}}, {'e', {0, 1, 0}}};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (ui_key(ui, keys[i].key))
            return keys[i].way;
    return vec3(0, 0, 0);
}

void free_camera_steer(Camera *camera, Ui *ui, Rect picture) {
    Vec3 direction = vec3_unit(vec3_subtract(camera->eye, camera->target));
    float distance = vec3_distance(camera->eye, camera->target);
    float dx = ui->now.dx / MAX(picture.h, 1);
    float dy = ui->now.dy / MAX(picture.h, 1);
    if (ui_drags(ui, picture) && !ui->now.pressed)
        direction = turned(direction, dx * HALF_TURN, dy * HALF_TURN);
    if (ui_hovers(ui, picture)) {
        Vec3 move = vec3_scale(flight(ui), 0.06F);
        if (ui->right_down || ui->middle_down)
            move = vec3_along(move, vec3(-dx, dy, 0), 2 * tanf(camera->field_of_view / 2));
        camera->target =
            vec3_along(camera->target, quat_rotate(quat_looking(vec3_scale(direction, -1)), move), distance);
        distance *= powf(0.85F, (float)ui->now.wheel);
        ui->now.wheel = 0;
    }
    stand_back(camera, direction, distance);
}

void free_camera_frame(Camera *camera, const Bounds *bounds) {
    if (bounds_is_empty(bounds))
        return;
    Vec3 direction = vec3_unit(vec3_subtract(camera->eye, camera->target));
    float radius = bounds_radius(bounds);
    camera->target = bounds_centre(bounds);
    stand_back(camera, direction, radius > 0 ? 1.05F * radius / sinf(camera->field_of_view / 2) : 2);
}
