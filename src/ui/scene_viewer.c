#include "ui/scene_viewer.h"

#include "system/clock.h"
#include "ui/free_camera.h"
#include "ui/scene_tree.h"

#include <stdio.h>

enum { TREE_WIDTH = 270, BUTTON_WIDTH = 76, CLIP_NAME_WIDTH = 170, CLICK_SLACK = 4, MARKER_SIZE = 9 };
#define BONE_COLOUR 0x7FE3FFE0U
#define LIGHT_COLOUR 0xFFE68AE0U

struct SceneViewer {
    SceneTree tree;
    Camera camera;
    bool has_camera, hides_bones;
    Fault fault;

    /* Of a viewer with a model of its own. */
    Model *model;
    Pose pose;
    GpuModel *uploaded;
    Renderer *renderer;
    size_t clip; /* plus one; 0 is the rest pose */
    bool is_playing;
    float seconds;
    double drawn_at;
};

SceneViewer *scene_viewer_open(Model *model) {
    SceneViewer *viewer = NEW(SceneViewer);
    viewer->model = model;
    if (model)
        pose_open(&viewer->pose, model);
    return viewer;
}

void scene_viewer_close(SceneViewer *viewer) {
    if (!viewer)
        return;
    scene_tree_free(&viewer->tree);
    renderer_close(viewer->renderer);
    gpu_model_close(viewer->uploaded);
    pose_close(&viewer->pose);
    model_free(viewer->model);
    free(viewer);
}

static bool on_screen(const Camera *camera, Rect picture, const Mat4 *world, float *x, float *y) {
    if (!camera_project(camera, picture.w / picture.h, mat4_column(world, 3), x, y))
        return false;
    *x = picture.x + *x * picture.w;
    *y = picture.y + *y * picture.h;
    return true;
}

/* Marks the bones and lights, which have no mesh to be seen by. Returns the one under the pointer, or MODEL_NONE. */
static int draw_markers(const SceneViewer *viewer, Ui *ui, Rect picture, const Pose *pose, size_t showing) {
    const SceneTree *tree = &viewer->tree;
    float size = ui_px(ui, MARKER_SIZE);
    int hovered = MODEL_NONE;
    for (int i = 0; i < (int)pose->model->nodes.count; i++) {
        const ModelNode *node = &pose->model->nodes.items[i];
        bool is_chosen = tree->has_choice && tree->choice.showing == showing && tree->choice.node == i;
        bool is_marked = is_chosen || (!viewer->hides_bones && (node->is_bone || node->light != MODEL_NONE));
        Rect dot = {0, 0, size, size};
        float x;
        float y;
        if (!is_marked || !on_screen(&viewer->camera, picture, &pose->world[i], &x, &y))
            continue;
        Colour colour = is_chosen ? UI_ACCENT : node->is_bone ? BONE_COLOUR : LIGHT_COLOUR;
        bool has_limb = node->is_bone && node->parent != MODEL_NONE && pose->model->nodes.items[node->parent].is_bone;
        if (has_limb && on_screen(&viewer->camera, picture, &pose->world[node->parent], &dot.x, &dot.y))
            canvas_line(ui->canvas, dot.x, dot.y, x, y, size / 5, colour);
        dot = (Rect){x - size / 2, y - size / 2, size, size};
        canvas_rounded(ui->canvas, rect_inset(dot, is_chosen ? -2 : 1), size, colour);
        hovered = ui_hovers(ui, dot) ? i : hovered;
    }
    return hovered;
}

static SceneNode pick(const SceneViewer *viewer, const Ui *ui, Rect picture, const Scene *scene) {
    Vec3 ray = camera_ray(&viewer->camera, picture.w / picture.h, (ui->x - picture.x) / picture.w,
                          (ui->y - picture.y) / picture.h);
    SceneNode nearest = {0, MODEL_NONE};
    float distance = viewer->camera.farthest;
    for (size_t i = 0; i < scene->count; i++) {
        int node = pose_pick(scene->showings[i].pose, viewer->camera.eye, ray, &distance);
        nearest = node == MODEL_NONE ? nearest : (SceneNode){i, node};
    }
    return nearest;
}

static void mark_and_pick(SceneViewer *viewer, Ui *ui, Rect picture, const Scene *scene) {
    SceneNode marker = {0, MODEL_NONE};
    Rect clip = canvas_clip(ui->canvas, picture);
    for (size_t i = 0; i < scene->count; i++) {
        int node = draw_markers(viewer, ui, picture, scene->showings[i].pose, i);
        marker = node == MODEL_NONE ? marker : (SceneNode){i, node};
    }
    canvas_clip(ui->canvas, clip);
    bool stayed = hypotf(ui->x - ui->press_x, ui->y - ui->press_y) < ui_px(ui, CLICK_SLACK);
    if (ui_clicked(ui, picture) && stayed)
        scene_tree_choose(&viewer->tree, scene, marker.node != MODEL_NONE ? marker : pick(viewer, ui, picture, scene));
}

static void frame_choice(SceneViewer *viewer, const Scene *scene) {
    SceneNode at = viewer->tree.has_choice ? viewer->tree.choice : (SceneNode){0, MODEL_NONE};
    const Pose *pose = scene->showings[at.showing].pose;
    Bounds bounds = pose_bounds(pose, at.node);
    if (bounds_is_empty(&bounds) && at.node != MODEL_NONE)
        bounds_add(&bounds, mat4_column(&pose->world[at.node], 3));
    free_camera_frame(&viewer->camera, &bounds);
}

static Rect cut_control(const Ui *ui, Rect *bar, float points) {
    return rect_inset(rect_cut_left(bar, MIN(ui_px(ui, points), bar->w)), ui_px(ui, 3));
}

static void draw_tools(SceneViewer *viewer, Ui *ui, Rect bar, const Scene *scene) {
    canvas_fill(ui->canvas, bar, UI_PANEL);
    if (ui_button(ui, cut_control(ui, &bar, BUTTON_WIDTH), "Frame", BUTTON_PLAIN) && scene->count > 0)
        frame_choice(viewer, scene);
    if (ui_button(ui, cut_control(ui, &bar, BUTTON_WIDTH), "Bones", viewer->hides_bones ? BUTTON_PLAIN : BUTTON_CHOSEN))
        viewer->hides_bones = !viewer->hides_bones;
    ui_label(ui, rect_inset(bar, ui_px(ui, 3)), UI_DIM, "Drag turns, right drag slides, wheel zooms, WASD flies");
}

void scene_viewer_inspect(SceneViewer *viewer, Ui *ui, Rect rect, Renderer *renderer, const Scene *scene) {
    if (!viewer->has_camera)
        viewer->camera = scene->camera;
    viewer->has_camera = true;
    viewer->camera.blur = 0;
    scene_tree_draw(&viewer->tree, ui, rect_cut_left(&rect, MIN(ui_px(ui, TREE_WIDTH), floorf(rect.w * 0.4F))), scene);
    draw_tools(viewer, ui, rect_cut_bottom(&rect, ui_px(ui, UI_BUTTON)), scene);
    if (rect.w < 1 || rect.h < 1)
        return;
    free_camera_steer(&viewer->camera, ui, rect);
    Scene shown = *scene;
    shown.camera = viewer->camera;
    shown.highlight = viewer->tree.has_choice ? &viewer->tree.choice : NULL;
    Quality quality = gpu_is_software(canvas_gpu(ui->canvas)) ? QUALITY_FAST : QUALITY_FINE;
    canvas_flush(ui->canvas);
    if (!viewer->fault.failed && renderer_draw(renderer, &shown, quality, rect, &viewer->fault))
        mark_and_pick(viewer, ui, rect, scene);
    else
        ui_paragraph(ui, &rect, UI_ERROR, viewer->fault.message);
}

static Clip *chosen_clip(const SceneViewer *viewer) {
    return viewer->clip ? viewer->model->clips.items[viewer->clip - 1] : NULL;
}

static void draw_timeline(SceneViewer *viewer, Ui *ui, Rect bar) {
    size_t choices = viewer->model->clips.count + 1;
    Clip *clip = chosen_clip(viewer);
    canvas_fill(ui->canvas, bar, UI_PANEL);
    int step = ui_stepper(ui, cut_control(ui, &bar, CLIP_NAME_WIDTH), clip ? clip->name : "At rest");
    if (ui_button(ui, cut_control(ui, &bar, BUTTON_WIDTH), viewer->is_playing ? "Pause" : "Play", BUTTON_PLAIN)) {
        viewer->is_playing = !viewer->is_playing;
        step = !clip;
    }
    if (step != 0) {
        viewer->clip = (viewer->clip + (step > 0 ? 1 : choices - 1)) % choices;
        viewer->seconds = 0;
        viewer->is_playing = viewer->clip != 0;
    } else if (clip && clip->frames > 1) {
        char frame[48];
        snprintf(frame, sizeof frame, "%.0f / %u", viewer->seconds / clip->frame_seconds, (unsigned)clip->frames - 1);
        ui_label(ui, rect_cut_right(&bar, ui_px(ui, BUTTON_WIDTH + UI_GAP)), UI_DIM, frame);
        float share = viewer->seconds / clip_seconds(clip);
        if (ui_slider(ui, rect_inset(bar, ui_px(ui, 3)), &share, 1 / (float)(clip->frames - 1))) {
            viewer->seconds = share * clip_seconds(clip);
            viewer->is_playing = false;
        }
    }
}

static void move_model(SceneViewer *viewer, Ui *ui) {
    Clip *clip = chosen_clip(viewer);
    double now = clock_seconds();
    if (clip && viewer->is_playing && clip->frames > 1) {
        viewer->seconds = fmodf(viewer->seconds + (float)MIN(now - viewer->drawn_at, 0.25), clip_seconds(clip));
        ui->wants_frame = true;
    }
    viewer->drawn_at = now;
    pose_rest(&viewer->pose);
    if (clip && !viewer->fault.failed)
        pose_play(&viewer->pose, clip, viewer->seconds, 1, &viewer->fault);
    pose_place(&viewer->pose, &MAT4_IDENTITY);
}

/* An area is seen from within, by its own light; anything else from outside, in a plain grey room. */
static Scene scene_of_model(const SceneViewer *viewer, const Showing *showing) {
    static const Atmosphere plain = {{0.3F, 0.32F, 0.38F}, {0.12F, 0.11F, 0.1F}, {0.03F, 0.03F, 0.04F}, 0, 0.9F, 0};
    const Model *model = viewer->model;
    Camera camera = model->camera;
    if (!viewer->has_camera && !model->has_atmosphere) {
        Bounds bounds = pose_bounds(&viewer->pose, MODEL_NONE);
        camera = (Camera){{1.2F, 0.7F, 3}, {0, 0, 0}, float_radians(40)};
        free_camera_frame(&camera, &bounds);
    }
    return (Scene){camera,          model->has_atmosphere ? model->atmosphere : plain, showing, 1,
                   viewer->seconds, .headlight = model->has_atmosphere ? 0 : 0.9F};
}

void scene_viewer_draw(SceneViewer *viewer, Ui *ui, Rect rect) {
    if (!viewer->renderer) {
        viewer->renderer = renderer_open(canvas_gpu(ui->canvas));
        viewer->uploaded = gpu_model_open(canvas_gpu(ui->canvas), viewer->model);
    }
    if (viewer->model->clips.count > 0)
        draw_timeline(viewer, ui, rect_cut_bottom(&rect, ui_px(ui, UI_BUTTON)));
    move_model(viewer, ui);
    Showing showing = {viewer->uploaded, &viewer->pose};
    Scene scene = scene_of_model(viewer, &showing);
    scene_viewer_inspect(viewer, ui, rect, viewer->renderer, &scene);
}
