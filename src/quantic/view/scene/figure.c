#include "quantic/view/scene/figure.h"

#include "base/log.h"
#include "quantic/formats/scene/assemble.h"
#include "quantic/formats/scene/clips.h"
#include "quantic/view/scene/filming.h"

static void warn_of(const Fault *fault) {
    if (fault->failed)
        log_warning("%s", fault->message);
}

QdFigure *qd_figure_open(Gpu *gpu, QdRegistry *registry, QdRef ref) {
    QdFigure *figure = NEW(QdFigure);
    const QdObject *object = qd_registry_get(registry, ref);
    Fault fault = {0};
    figure->ref = ref;
    figure->model = object ? qd_assemble(registry, object, &fault) : NULL;
    warn_of(&fault);
    if (figure->model) {
        figure->uploaded = gpu_model_open(gpu, figure->model);
        pose_open(&figure->pose, figure->model);
    }
    return figure;
}

void qd_figure_close(QdFigure *figure) {
    ARRAY_EACH (QdOpenClip, open, &figure->clips)
        clip_close(open->clip);
    ARRAY_FREE(&figure->clips);
    ARRAY_FREE(&figure->blocks.list);
    pose_close(&figure->pose);
    gpu_model_close(figure->uploaded);
    model_free(figure->model);
    free(figure);
}

static QdOpenClip *open_clip(QdFigure *figure, QdRegistry *registry, QdRef ref, Fault *fault) {
    ARRAY_EACH (QdOpenClip, open, &figure->clips)
        if (qd_ref_same(open->ref, ref))
            return open;
    const QdObject *object = qd_registry_get(registry, ref);
    ARRAY_PUSH(&figure->clips, (QdOpenClip){ref, object ? qd_clip_open(object, fault) : NULL});
    return &figure->clips.items[figure->clips.count - 1];
}

static void play_motion(QdFigure *figure, QdRegistry *registry, const QdMotion *motion, float between, float share) {
    Fault fault = {0};
    QdOpenClip *open = open_clip(figure, registry, motion->clip, &fault);
    int64_t time = motion->time + lrintf(between * QD_UNIT);
    time = motion->loops && motion->length > 0 ? time % motion->length : time;
    if (open->clip &&
        !pose_play(&figure->pose, open->clip, (float)time / QD_UNIT / QD_STAGE_TICK_RATE, share, &fault)) {
        clip_close(open->clip);
        open->clip = NULL;
    }
    warn_of(&fault);
}

static void hold_face(QdFigure *figure, QdRegistry *registry, QdRef ref, size_t second) {
    const QdObject *speech = qd_registry_get(registry, ref);
    Fault fault = {0};
    if (!qd_ref_same(figure->speech, ref)) {
        ARRAY_FREE(&figure->blocks.list);
        figure->speech = ref;
        figure->face_second = 0;
        if (speech)
            qd_speech_blocks(speech, &figure->blocks, &fault);
    }
    if (figure->face_second != second + 1) {
        Arena arena = {0};
        Bytes block;
        figure->face_second = second + 1;
        figure->face.count = 0;
        if (speech && !fault.failed && qd_speech_face(speech, &figure->blocks, second, &arena, &block, &fault))
            qd_face_read(block, speech->node->path, &figure->face, &fault);
        arena_free(&arena);
    }
    warn_of(&fault);
}

static void move_face(QdFigure *figure, const QdStage *stage, const QdActor *actor, float between) {
    float seconds = qd_film_seconds(stage, actor->speech_start, between);
    hold_face(figure, stage->registry, actor->speech, (size_t)seconds);
    for (const QdFaceCurve *curve = figure->face.curves; curve < figure->face.curves + figure->face.count; curve++)
        pose_blend_shape(&figure->pose, curve->key, qd_face_weight(curve, fmodf(seconds, 1) * QD_FACE_TICKS), 1);
}

static void pose_actor(QdFigure *figure, const QdStage *stage, const QdActor *actor, float between) {
    float share = 1;
    if (actor->blended_ticks < actor->blend_ticks) {
        play_motion(figure, stage->registry, &actor->fading_motion, between, 1);
        share = float_ease(0, (float)actor->blend_ticks, (float)actor->blended_ticks + between);
    }
    play_motion(figure, stage->registry, &actor->motion, between, share);
    if (!qd_ref_is_none(actor->speech))
        move_face(figure, stage, actor, between);
}

static void pose_area(QdFigure *figure, const QdStage *stage, float between) {
    for (size_t i = figure->model->clips.count; i-- > 0;) {
        Clip *clip = figure->model->clips.items[i];
        Fault fault = {0};
        float seconds = fmodf(qd_film_seconds(stage, 0, between), clip_seconds(clip));
        if (pose_play(&figure->pose, clip, seconds, 1, &fault))
            continue;
        warn_of(&fault);
        clip_close(clip);
        ARRAY_REMOVE(&figure->model->clips, i);
    }
}

void qd_figure_pose(QdFigure *figure, const QdStage *stage, const QdActor *actor, float between) {
    pose_rest(&figure->pose);
    if (actor)
        pose_actor(figure, stage, actor, between);
    else
        pose_area(figure, stage, between);
    Transform place = actor ? qd_film_actor(actor, between) : TRANSFORM_IDENTITY;
    Mat4 placement = mat4_of_transform(&place);
    pose_place(&figure->pose, &placement);
    for (size_t i = 0; i < figure->model->nodes.count; i++) {
        uint64_t id = figure->model->nodes.items[i].id;
        figure->pose.hidden[i] = qd_stage_hides(stage, (QdRef){(uint32_t)(id >> 32), (uint32_t)id});
    }
}
