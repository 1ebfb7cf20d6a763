/* The scene viewer's list of nodes. It starts zeroed. */
#pragma once
#include "media/scene/renderer.h"
#include "ui/ui.h"

typedef struct {
    SceneNode at;
    int depth;
    bool has_children, is_folded;
} SceneRow;

typedef struct {
    bool has_choice, wants_choice_shown;
    SceneNode choice;
    ARRAY(SceneNode) folded;
    ARRAY(SceneRow) rows;
    UiScroll scroll;
} SceneTree;

void scene_tree_draw(SceneTree *tree, Ui *ui, Rect rect, const Scene *scene);
/* Also unfolds the way to it and scrolls there. MODEL_NONE chooses nothing. */
void scene_tree_choose(SceneTree *tree, const Scene *scene, SceneNode node);
void scene_tree_free(SceneTree *tree);
