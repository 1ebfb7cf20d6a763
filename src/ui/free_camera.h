/* A camera in the user's hands. Dragging turns it about its target, dragging with the right or middle button slides it,
 * the wheel draws near, and W, A, S, D, Q and E fly. */
#pragma once
#include "asset/camera.h"
#include "ui/ui.h"

void free_camera_steer(Camera *camera, Ui *ui, Rect picture);
/* Keeps its direction, and moves so that the bounds fill the picture. */
void free_camera_frame(Camera *camera, const Bounds *bounds);
