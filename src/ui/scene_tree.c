#include "ui/scene_tree.h"

#include <stdio.h>

enum { INDENT = 12, DEEPEST_INDENT = 10, KIND_WIDTH = 52, DETAIL_LINES = 3 };

static bool is_same(SceneNode a, SceneNode b) {
    return a.showing == b.showing && a.node == b.node;
}

static size_t find_fold(const SceneTree *tree, SceneNode node) {
    size_t at = 0;
    while (at < tree->folded.count && !is_same(tree->folded.items[at], node))
        at++;
    return at;
}

static void set_folded(SceneTree *tree, SceneNode node, bool folded) {
    size_t at = find_fold(tree, node);
    if (folded && at == tree->folded.count)
        ARRAY_PUSH(&tree->folded, node);
    else if (!folded && at < tree->folded.count)
        ARRAY_REMOVE(&tree->folded, at);
}

static const ModelNode *node_at(const Scene *scene, SceneNode at) {
    return &scene->showings[at.showing].pose->model->nodes.items[at.node];
}

void scene_tree_choose(SceneTree *tree, const Scene *scene, SceneNode node) {
    tree->choice = node;
    tree->has_choice = tree->wants_choice_shown = node.node != MODEL_NONE;
    while (node.node != MODEL_NONE) {
        node.node = node_at(scene, node)->parent;
        set_folded(tree, node, false);
    }
}

/* All that is below a node follows it, so a fold skips to the next node that is no deeper. */
static void add_rows(SceneTree *tree, size_t showing, const Model *model) {
    const ModelNode *nodes = model->nodes.items;
    int *depths = NEW_ARRAY(int, model->nodes.count);
    int folded_at = INT32_MAX;
    for (int i = 0; i < (int)model->nodes.count; i++) {
        depths[i] = nodes[i].parent == MODEL_NONE ? 0 : depths[nodes[i].parent] + 1;
        if (depths[i] > folded_at)
            continue;
        SceneRow row = {{showing, i}, depths[i], i + 1 < (int)model->nodes.count && nodes[i + 1].parent == i};
        row.is_folded = find_fold(tree, row.at) < tree->folded.count;
        folded_at = row.is_folded ? row.depth : INT32_MAX;
        ARRAY_PUSH(&tree->rows, row);
    }
    free(depths);
}

static const char *kind_of(const ModelNode *node) {
    return node->skin != MODEL_NONE    ? "skin"
           : node->mesh_count > 0      ? "mesh"
           : node->light != MODEL_NONE ? "light"
           : node->is_bone             ? "bone"
                                       : "";
}

static void draw_row(SceneTree *tree, Ui *ui, Rect rect, const Scene *scene, const SceneRow *row) {
    const ModelNode *node = node_at(scene, row->at);
    Rect name = rect;
    rect_cut_left(&name, ui_px(ui, (float)(INDENT * MIN(row->depth, DEEPEST_INDENT))));
    Rect arrow = rect_cut_left(&name, rect.h);
    if (row->has_children && ui_clicked(ui, arrow))
        set_folded(tree, row->at, !row->is_folded);
    if (ui_row(ui, rect, tree->has_choice && is_same(tree->choice, row->at)))
        scene_tree_choose(tree, scene, row->at);
    TextStyle dim = ui_style(ui, UI_DIM);
    dim.align = ALIGN_CENTRE;
    font_draw_in(ui->font, ui->canvas, &dim, arrow, !row->has_children ? "" : row->is_folded ? "\u25B8" : "\u25BE");
    ui_label(ui, rect_cut_right(&name, ui_px(ui, KIND_WIDTH)), UI_DIM, kind_of(node));
    ui_label(ui, name, pose_shows(scene->showings[row->at.showing].pose, row->at.node) ? UI_TEXT : UI_DIM, node->name);
}

static void draw_details(Ui *ui, Rect rect, const Scene *scene, SceneNode at) {
    static const char *const lights[LIGHT_COUNT] = {"Point", "Spot", "Directional", "Hemisphere", "Projector"};
    const Pose *pose = scene->showings[at.showing].pose;
    const ModelNode *node = node_at(scene, at);
    Vec3 place = mat4_column(&pose->world[at.node], 3);
    size_t triangles = 0;
    for (size_t i = 0; i < node->mesh_count; i++)
        triangles += pose->model->meshes.items[node->first_mesh + i].index_count / 3;
    char lines[2][96] = {"", ""};
    snprintf(lines[0], sizeof lines[0], "At %.2f, %.2f, %.2f", place.x, place.y, place.z);
    if (node->light != MODEL_NONE)
        snprintf(lines[1], sizeof lines[1], "%s light", lights[pose->model->lights.items[node->light].kind]);
    else if (triangles > 0)
        snprintf(lines[1], sizeof lines[1], "%u triangles", (unsigned)triangles);
    canvas_fill(ui->canvas, (Rect){rect.x, rect.y, rect.w, 1}, UI_LINE);
    rect_cut_left(&rect, ui_px(ui, UI_GAP));
    ui_label(ui, rect_cut_top(&rect, ui_px(ui, UI_ROW)), UI_ACCENT, node->name);
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        ui_label(ui, rect_cut_top(&rect, ui_px(ui, UI_ROW)), UI_DIM, lines[i]);
}

/* Also forgets a choice that has left the scene or lies in a fold. */
static uint64_t chosen_row(SceneTree *tree) {
    for (size_t i = 0; i < tree->rows.count && tree->has_choice; i++)
        if (is_same(tree->rows.items[i].at, tree->choice))
            return i;
    tree->has_choice = false;
    return 0;
}

void scene_tree_draw(SceneTree *tree, Ui *ui, Rect rect, const Scene *scene) {
    float height = ui_px(ui, UI_ROW);
    tree->rows.count = 0;
    for (size_t i = 0; i < scene->count; i++)
        add_rows(tree, i, scene->showings[i].pose->model);
    uint64_t row = chosen_row(tree);
    if (ui_hovers(ui, rect) && ui_scroll_keys(ui, &tree->scroll, tree->rows.count, &row))
        scene_tree_choose(tree, scene, tree->rows.items[row].at);
    canvas_fill(ui->canvas, rect, UI_PANEL);
    Rect details = rect_cut_bottom(&rect, DETAIL_LINES * height);
    if (tree->has_choice)
        draw_details(ui, details, scene, tree->choice);
    if (tree->wants_choice_shown)
        ui_scroll_to(&tree->scroll, row);
    tree->wants_choice_shown = false;
    ui_scroll(ui, &tree->scroll, &rect, tree->rows.count, height);
    for (uint64_t i = tree->scroll.first; i < MIN(tree->rows.count, tree->scroll.first + tree->scroll.visible); i++)
        draw_row(tree, ui, rect_cut_top(&rect, height), scene, &tree->rows.items[i]);
}

void scene_tree_free(SceneTree *tree) {
    ARRAY_FREE(&tree->folded);
    ARRAY_FREE(&tree->rows);
}
