/* The tree of a scene's nodes beside a picture of it through a free camera. Choosing a node in either marks it in both.
 * Close the viewer while the Gpu is open. */
#pragma once
#include "media/scene/renderer.h"
#include "ui/ui.h"

typedef struct SceneViewer SceneViewer;

/* Takes the model. With NULL, the viewer is for scene_viewer_inspect. */
SceneViewer *scene_viewer_open(Model *model);
/* Accepts NULL. */
void scene_viewer_close(SceneViewer *viewer);

/* Shows the viewer's model and plays its clips. What goes wrong is shown in place of the picture. */
void scene_viewer_draw(SceneViewer *viewer, Ui *ui, Rect rect);
/* Shows a scene that someone else moves, starting from its camera. */
void scene_viewer_inspect(SceneViewer *viewer, Ui *ui, Rect rect, Renderer *renderer, const Scene *scene);
