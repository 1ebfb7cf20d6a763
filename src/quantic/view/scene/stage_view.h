/* Draws the stage through the shot that is running. Models are built when first seen and kept until the stage is
 * cleared; one that cannot be built is warned of and left out. */
#pragma once
#include "engine/engine.h"
#include "quantic/game/scene/stage.h"

typedef struct QdStageView QdStageView;

/* The picture setting, for the engine's list of options. */
#define QD_PICTURE_OPTION                                                                                              \
    { "quantic.picture", "Picture", qd_picture_choices, 0, 0, 0, 0 }
extern const char *const qd_picture_choices[];

QdStageView *qd_stage_view_open(Gpu *gpu, Fault *fault);
/* Accepts NULL. */
void qd_stage_view_close(QdStageView *view);

/* Fills the window; draws nothing while no area is shown. */
bool qd_stage_view_draw(QdStageView *view, const QdStage *stage, const Frame *frame, Host *host, Fault *fault);
/* Where a character's head or a mark lay in the last picture, in pixels. False if it was behind the camera. */
bool qd_stage_view_project(const QdStageView *view, const QdStage *stage, QdRef ref, float *x, float *y);
/* F3 opens the scene viewer over the game. Returns whether the viewer took the event. */
bool qd_stage_view_inspect_event(QdStageView *view, const Event *event);
/* While it is open, leave out what would cover it. */
bool qd_stage_view_is_inspecting(const QdStageView *view);

/* Where a character's head or a mark is, as the camera hears it. Needs no view. */
bool qd_stage_hear(const QdStage *stage, QdRef ref, SoundPosition *out);
