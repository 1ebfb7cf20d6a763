/* A model or scene, in the scene viewer. */
#include "app/browse/pane.h"
#include "ui/scene_viewer.h"

typedef struct {
    SceneViewer *viewer;
} ModelView;

static bool applies(Node *node) {
    return node->format->model != NULL;
}

static void open_view(void *state, Subject *subject) {
    Model *model = node_model(subject->node, &subject->fault);
    ((ModelView *)state)->viewer = model ? scene_viewer_open(model) : NULL;
}

/* Over the viewer, letters steer its camera and do not filter the tree. */
static void draw(void *state, Subject *subject, Rect area) {
    Ui *ui = subject->ui;
    if (ui->now.dx != 0 || ui->now.dy != 0)
        subject->has_keys = ui_hovers(ui, area);
    scene_viewer_draw(((ModelView *)state)->viewer, ui, area);
}

static void close_view(void *state, Subject *subject) {
    (void)subject;
    scene_viewer_close(((ModelView *)state)->viewer);
}

const Pane model_pane = {"Scene", applies, sizeof(ModelView), open_view, draw, .close = close_view, .is_wide = true};
