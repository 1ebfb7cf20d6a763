/* A view into a scene. */
#pragma once
#include "base/vector.h"

typedef struct {
    Vec3 eye, target;    /* the target is in focus */
    float field_of_view; /* from top to bottom */
    float blur;          /* of the far distance, 0 to 1 */
    float nearest, farthest;
} Camera;

/* From the world to the camera's own space. */
Mat4 camera_view(const Camera *camera);
/* From the world to clip space. */
Mat4 camera_matrix(const Camera *camera, float aspect);
/* Where a point lies in the picture, 0 to 1 from the top left. False if it is behind the camera. */
bool camera_project(const Camera *camera, float aspect, Vec3 point, float *x, float *y);
/* The unit direction from the eye through such a place. */
Vec3 camera_ray(const Camera *camera, float aspect, float x, float y);
