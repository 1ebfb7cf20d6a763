/* The keeper's view from above. It glides towards where it is sent. A Camera is no part of the rules' state. */
#pragma once
#include "codec/json.h"
#include "engine/visitor.h"
#include "keeper/view/scene/lens.h"

typedef struct {
    float x, y; /* the subtile in the middle of the view */
    float heading;
    float span; /* subtiles that the view is high */
} CameraPose;

typedef struct {
    CameraPose now, goal;
    float map_width, map_height; /* in subtiles */
    bool is_square;              /* the front view, which turns in quarters */
} Camera;

void camera_init(Camera *camera, int map_width, int map_height, Point at);
/* Saves and loads where it looks. */
void camera_visit(Camera *camera, Visitor *v);
/* Adds `camera`, in the terms of the input verb of that name. */
void camera_report(const Camera *camera, Json *json);

void camera_go_to(Camera *camera, Point at);
/* In heights of the view, to the right and up the screen. */
void camera_scroll(Camera *camera, float right, float ahead);
void camera_turn(Camera *camera, float radians);
/* In steps; positive is closer. */
void camera_zoom(Camera *camera, float steps);
/* Arrives at once. */
void camera_snap(Camera *camera);
void camera_glide(Camera *camera, float seconds);
bool camera_is_moving(const Camera *camera);

Lens camera_lens(const Camera *camera, Rect viewport);
/* Through a creature's eyes. */
Lens eye_lens(Vec3 eye, float heading, float tilt, Rect viewport);
