#include "keeper/view/scene/camera.h"

#include "keeper/view/scene/voxels.h"

#include <string.h>

static const float TILT_DEGREES = 52;
static const float FRONT_VIEW_TILT_DEGREES = 62;
static const float FIRST_SPAN = 28;
static const float CLOSEST_SPAN = 10;
static const float WIDEST_SPAN = 56;
static const float ZOOM_STEP = 0.85F;
static const float GLIDE_RATE = 16; /* a second, of what is left of the way */
static const float CLOSE_ENOUGH = 0.002F;
static const float EYE_FOCAL_LENGTH = 0.72F; /* in heights of the view: about 70 degrees from top to bottom */

/* What is no number ends up at `low`. */
static float held_within(float value, float low, float high) {
    return value > low ? MIN(value, high) : low;
}

static void keep_on_map(Camera *camera) {
    CameraPose *goal = &camera->goal;
    goal->x = held_within(goal->x, 0, camera->map_width);
    goal->y = held_within(goal->y, 0, camera->map_height);
    goal->span = held_within(goal->span, CLOSEST_SPAN, WIDEST_SPAN);
}

/* Where it comes to rest. */
static CameraPose resting_pose(const Camera *camera) {
    CameraPose pose = camera->goal;
    if (camera->is_square)
        pose.heading = floorf(pose.heading / (FULL_TURN / 4) + CLOSE_ENOUGH) * (FULL_TURN / 4);
    return pose;
}

void camera_init(Camera *camera, int map_width, int map_height, Point at) {
    *camera = (Camera){.map_width = (float)(map_width * SLAB_SIDE), .map_height = (float)(map_height * SLAB_SIDE)};
    camera->goal = (CameraPose){.heading = FULL_TURN / 8, .span = FIRST_SPAN};
    camera_go_to(camera, at);
    camera_snap(camera);
}

void camera_visit(Camera *camera, Visitor *v) {
    visit_enter(v, "camera");
    VISIT(v, &camera->goal, x);
    VISIT(v, &camera->goal, y);
    VISIT(v, &camera->goal, heading);
    VISIT(v, &camera->goal, span);
    visit_leave(v);
    if (!visit_is_loading(v))
        return;
    camera->goal.heading = held_within(fmodf(camera->goal.heading, FULL_TURN), -FULL_TURN, FULL_TURN);
    keep_on_map(camera);
    camera_snap(camera);
}

void camera_report(const Camera *camera, Json *json) {
    CameraPose pose = resting_pose(camera);
    json_open_object(json, "camera");
    json_integer(json, "x", (int)pose.x / SLAB_SIDE);
    json_integer(json, "y", (int)pose.y / SLAB_SIDE);
    json_integer(json, "degrees", (lroundf(pose.heading / float_radians(1)) % 360 + 360) % 360);
    json_integer(json, "subtiles", lroundf(pose.span));
    json_close_object(json);
}

void camera_go_to(Camera *camera, Point at) {
    Vec3 place = place_of_point(at, 0);
    camera->goal.x = place.x;
    camera->goal.y = place.y;
    keep_on_map(camera);
}

void camera_scroll(Camera *camera, float right, float ahead) {
    Vec3 way = direction_of_heading(camera->now.heading);
    camera->goal.x += (way.x * ahead - way.y * right) * camera->goal.span;
    camera->goal.y += (way.y * ahead + way.x * right) * camera->goal.span;
    keep_on_map(camera);
}

void camera_turn(Camera *camera, float radians) {
    camera->goal.heading += radians;
}

void camera_zoom(Camera *camera, float steps) {
    camera->goal.span *= powf(ZOOM_STEP, steps);
    keep_on_map(camera);
}

void camera_snap(Camera *camera) {
    camera->now = resting_pose(camera);
}

bool camera_is_moving(const Camera *camera) {
    CameraPose now = camera->now;
    CameraPose rest = resting_pose(camera);
    float way_left = fabsf(rest.x - now.x) + fabsf(rest.y - now.y) + fabsf(rest.span - now.span);
    return way_left + fabsf(rest.heading - now.heading) * now.span > CLOSE_ENOUGH;
}

void camera_glide(Camera *camera, float seconds) {
    float share = camera_is_moving(camera) ? 1 - expf(-GLIDE_RATE * seconds) : 1;
    CameraPose now = camera->now;
    CameraPose rest = resting_pose(camera);
    camera->now = (CameraPose){float_mix(now.x, rest.x, share), float_mix(now.y, rest.y, share),
                               float_mix(now.heading, rest.heading, share), float_mix(now.span, rest.span, share)};
}

Lens camera_lens(const Camera *camera, Rect viewport) {
    Lens lens = {.viewport = viewport, .eye = {camera->now.x, camera->now.y, FLOOR_HEIGHT}};
    lens.scale = viewport.h / camera->now.span;
    lens_aim(&lens, camera->now.heading, float_radians(camera->is_square ? FRONT_VIEW_TILT_DEGREES : TILT_DEGREES));
    return lens;
}

Lens eye_lens(Vec3 eye, float heading, float tilt, Rect viewport) {
    Lens lens = {.viewport = viewport, .perspective = true, .eye = eye, .scale = viewport.h * EYE_FOCAL_LENGTH};
    lens_aim(&lens, heading, tilt);
    return lens;
}
