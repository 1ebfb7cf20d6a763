#include "quantic/view/scene/stage_view.h"

#include "quantic/view/scene/figure.h"
#include "quantic/view/scene/filming.h"
#include "ui/scene_viewer.h"

enum { PICTURE_AUTOMATIC, PICTURE_FAST, PICTURE_FINE };

const char *const qd_picture_choices[] = {"automatic", "fast", "fine", NULL};

struct QdStageView {
    Gpu *gpu;
    Renderer *renderer;
    ARRAY(QdFigure *) figures;
    uint32_t clearings; /* the stage's, when the figures were built */
    ARRAY(Showing) showings;

    /* Of the last picture. */
    Camera camera;
    float width, height, between;

    SceneViewer *inspector; /* while it is open */
    Ui *ui;
};

QdStageView *qd_stage_view_open(Gpu *gpu, Fault *fault) {
    (void)fault;
    QdStageView *view = NEW(QdStageView);
    view->gpu = gpu;
    view->renderer = renderer_open(gpu);
    return view;
}

static void close_figures(QdStageView *view) {
    for (size_t i = 0; i < view->figures.count; i++)
        qd_figure_close(view->figures.items[i]);
    ARRAY_FREE(&view->figures);
}

static void close_inspector(QdStageView *view) {
    scene_viewer_close(view->inspector);
    ui_close(view->ui);
    view->inspector = NULL;
    view->ui = NULL;
}

void qd_stage_view_close(QdStageView *view) {
    if (!view)
        return;
    close_inspector(view);
    close_figures(view);
    renderer_close(view->renderer);
    ARRAY_FREE(&view->showings);
    free(view);
}

static QdFigure *figure_of(QdStageView *view, QdRegistry *registry, QdRef ref) {
    for (size_t i = 0; i < view->figures.count; i++)
        if (qd_ref_same(view->figures.items[i]->ref, ref))
            return view->figures.items[i];
    ARRAY_PUSH(&view->figures, qd_figure_open(view->gpu, registry, ref));
    return view->figures.items[view->figures.count - 1];
}

static const Model *show(QdStageView *view, const QdStage *stage, QdRef ref, const QdActor *actor) {
    QdFigure *figure = figure_of(view, stage->registry, ref);
    if (figure->model) {
        qd_figure_pose(figure, stage, actor, view->between);
        ARRAY_PUSH(&view->showings, (Showing){figure->uploaded, &figure->pose});
    }
    return figure->model;
}

/* The area shown last gives the air. One that has none is lit from the camera. */
static Scene set_scene(QdStageView *view, const QdStage *stage) {
    Scene scene = {view->camera, {{0.3F, 0.3F, 0.3F}, {0.1F, 0.1F, 0.1F}, .exposure = 1}, .headlight = 1};
    if (view->clearings != stage->clearings)
        close_figures(view);
    view->clearings = stage->clearings;
    view->showings.count = 0;
    ARRAY_EACH (const QdRef, area, &stage->areas) {
        const Model *model = show(view, stage, *area, NULL);
        if (model && model->has_atmosphere)
            scene = (Scene){view->camera, model->atmosphere};
    }
    ARRAY_EACH (const QdActor, actor, &stage->actors)
        if (!qd_stage_hides(stage, actor->ref))
            show(view, stage, actor->ref, actor);
    scene.showings = view->showings.items;
    scene.count = view->showings.count;
    scene.seconds = qd_film_seconds(stage, 0, view->between);
    return scene;
}

/* A screenshot has time to be fine on any machine. */
static Quality quality_of(const QdStageView *view, const Host *host) {
    int choice = settings_option(host->settings, &(Option)QD_PICTURE_OPTION);
    bool is_slow = gpu_is_software(view->gpu) && !host->headless;
    return choice == PICTURE_FAST || (choice == PICTURE_AUTOMATIC && is_slow) ? QUALITY_FAST : QUALITY_FINE;
}

static void inspect(QdStageView *view, const Scene *scene, Canvas *canvas, Font *font) {
    view->ui->font = font;
    do {
        ui_begin(view->ui, canvas);
        scene_viewer_inspect(view->inspector, view->ui, canvas_bounds(canvas), view->renderer, scene);
        ui_end(view->ui);
    } while (view->ui->queue.count > 0);
}

bool qd_stage_view_draw(QdStageView *view, const QdStage *stage, const Frame *frame, Host *host, Fault *fault) {
    view->camera = qd_film_camera(stage, frame->between);
    view->width = (float)host->width;
    view->height = (float)host->height;
    view->between = frame->between;
    if (stage->areas.count == 0 && !view->inspector)
        return true;
    Scene scene = set_scene(view, stage);
    if (view->inspector) {
        inspect(view, &scene, frame->canvas, host->font);
        return true;
    }
    canvas_flush(frame->canvas);
    return renderer_draw(view->renderer, &scene, quality_of(view, host), (Rect){0, 0, view->width, view->height},
                         fault);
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
    bool is_press = event->type == EVENT_PRESS;
    if (!view->inspector && is_press && event->key == KEY_F3) {
        view->inspector = scene_viewer_open(NULL);
        view->ui = ui_open(NULL);
        return true;
    }
    if (!view->inspector || event->type == EVENT_COMMAND)
        return false;
    if (is_press && (event->key == KEY_F3 || event->key == KEY_ESCAPE))
        close_inspector(view);
    else
        ui_event(view->ui, event);
    /* The game hears of releases too, or a key held as the viewer opened would stay down. */
    return event->type != EVENT_RELEASE;
}

bool qd_stage_view_is_inspecting(const QdStageView *view) {
    return view->inspector != NULL;
}
