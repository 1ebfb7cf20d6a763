#include "quantic/view/scene/stage_view.h"

#include "quantic/view/scene/filming.h"

const char *const qd_picture_choices[] = {"automatic", "fast", "fine", NULL};

struct QdStageView {
    Camera camera;
    float width, height, between;
};

QdStageView *qd_stage_view_open(Gpu *gpu, Fault *fault) {
    (void)gpu, (void)fault;
    return NEW(QdStageView);
}

void qd_stage_view_close(QdStageView *view) {
    free(view);
}

bool qd_stage_view_draw(QdStageView *view, const QdStage *stage, const Frame *frame, Host *host, Fault *fault) {
    *view =
        (QdStageView){qd_film_camera(stage, frame->between), (float)host->width, (float)host->height, frame->between};
    return !fault->failed;
}

bool qd_stage_view_project(const QdStageView *view, const QdStage *stage, QdRef ref, float *x, float *y) {
    Vec3 point;
    if (!qd_film_point(stage, ref, view->between, &point) ||
        !camera_project(&view->camera, view->width / view->height, point, x, y))
        return false;
    *x *= view->width;
    *y *= view->height;
    return true;
}

bool qd_stage_view_inspect_event(QdStageView *view, const Event *event) {
    (void)view, (void)event;
    return false;
}

bool qd_stage_view_is_inspecting(const QdStageView *view) {
    (void)view;
    return false;
}
