/* An area or a character as it is drawn: its model, and that model's pose at one moment of the stage. */
#pragma once
#include "media/scene/renderer.h"
#include "quantic/formats/scene/face_curves.h"
#include "quantic/formats/speech.h"
#include "quantic/game/scene/stage.h"

typedef struct {
    QdRef ref;
    Clip *clip; /* NULL once it has failed */
} QdOpenClip;

typedef struct {
    QdRef ref;
    Model *model; /* NULL where it could not be built */
    GpuModel *uploaded;
    Pose pose;
    ARRAY(QdOpenClip) clips;

    /* One second of the face is held at a time. */
    QdRef speech;
    QdBlocks blocks;
    size_t face_second; /* plus one */
    QdFaceBlock face;
} QdFigure;

QdFigure *qd_figure_open(Gpu *gpu, QdRegistry *registry, QdRef ref);
void qd_figure_close(QdFigure *figure);
/* An area, which has no actor, plays all its clips round and round. */
void qd_figure_pose(QdFigure *figure, const QdStage *stage, const QdActor *actor, float between);
