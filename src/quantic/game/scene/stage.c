#include "quantic/game/scene/stage.h"

#include "quantic/formats/scene/clips.h"
#include "quantic/game/scene/actor.h"

enum { REST_BLEND_TICKS = 8, MOST_LISTED = 1 << 16 };

QdStage *qd_stage_open(QdRegistry *registry) {
    QdStage *stage = NEW(QdStage);
    stage->registry = registry;
    return stage;
}

void qd_stage_close(QdStage *stage) {
    if (stage)
        qd_stage_clear(stage);
    free(stage);
}

void qd_stage_clear(QdStage *stage) {
    ARRAY_FREE(&stage->areas);
    ARRAY_FREE(&stage->hidden);
    ARRAY_FREE(&stage->actors);
    *stage = (QdStage){.registry = stage->registry, .clearings = stage->clearings + 1};
}

static size_t find_ref(const QdRefs *refs, QdRef ref) {
    size_t at = 0;
    while (at < refs->count && !qd_ref_same(refs->items[at], ref))
        at++;
    return at;
}

static void set_listed(QdRefs *refs, QdRef ref, bool listed) {
    size_t at = find_ref(refs, ref);
    if (listed && at == refs->count)
        ARRAY_PUSH(refs, ref);
    else if (!listed && at < refs->count)
        ARRAY_REMOVE(refs, at);
}

void qd_stage_show(QdStage *stage, QdRef ref, bool shown) {
    if (!qd_registry_get(stage->registry, ref))
        return;
    if (ref.type == QD_TYPE_AREA)
        set_listed(&stage->areas, ref, shown);
    else
        set_listed(&stage->hidden, ref, !shown);
}

bool qd_stage_hides(const QdStage *stage, QdRef ref) {
    return find_ref(&stage->hidden, ref) < stage->hidden.count;
}

void qd_stage_shot(QdStage *stage, QdRef shot, int layer) {
    if (qd_ref_is_none(shot) || qd_object_data(qd_registry_get(stage->registry, shot), QD_GIVES_SHOT))
        stage->layers[CLAMP(layer, 0, QD_SHOT_LAYERS - 1)] = (QdShotLayer){shot, stage->tick};
}

const QdShotLayer *qd_stage_top_shot(const QdStage *stage) {
    for (int layer = QD_SHOT_LAYERS - 1; layer >= 0; layer--)
        if (!qd_ref_is_none(stage->layers[layer].shot))
            return &stage->layers[layer];
    return NULL;
}

QdActor *qd_stage_actor(const QdStage *stage, QdRef character) {
    ARRAY_EACH (QdActor, actor, &stage->actors) {
        if (qd_ref_same(actor->ref, character))
            return actor;
    }
    return NULL;
}

const QdCharacter *qd_stage_character(const QdStage *stage, QdRef character) {
    return qd_object_data(qd_registry_get(stage->registry, character), QD_GIVES_CHARACTER);
}

void qd_actor_play(QdStage *stage, QdActor *actor, QdRef clip, int blend_ticks, bool loop) {
    const QdClipHeader *header = qd_object_data(qd_registry_get(stage->registry, clip), QD_GIVES_CLIP);
    if (!header || (loop && actor->motion.loops && qd_ref_same(actor->motion.clip, clip)))
        return;
    /* The clip that shows more is the one to fade from. */
    if (actor->blended_ticks * 2 >= actor->blend_ticks)
        actor->fading_motion = actor->motion;
    actor->motion = (QdMotion){clip, 0, header->milliseconds * QD_STAGE_TICK_RATE, loop};
    actor->blend_ticks = CLAMP(blend_ticks, 0, INT16_MAX);
    actor->blended_ticks = 0;
    actor->strides = false;
}

void qd_actor_rest(QdStage *stage, QdActor *actor) {
    const QdCharacter *character = qd_stage_character(stage, actor->ref);
    if (character)
        qd_actor_play(stage, actor, character->idle, REST_BLEND_TICKS, true);
}

void qd_stage_animate(QdStage *stage, QdRef character, QdRef clip, int blend_ticks, bool loop) {
    QdActor *actor = qd_stage_actor(stage, character);
    if (actor)
        qd_actor_play(stage, actor, clip, blend_ticks, loop);
}

void qd_stage_speak(QdStage *stage, QdRef character, QdRef speech) {
    QdActor *actor = qd_stage_actor(stage, character);
    if (!actor)
        return;
    actor->speech = speech;
    actor->speech_start = stage->tick;
}

static void advance_clips(QdStage *stage, QdActor *actor) {
    actor->motion.time += actor->strides ? 0 : QD_UNIT;
    actor->fading_motion.time += QD_UNIT;
    actor->blended_ticks = MIN(actor->blended_ticks + 1, actor->blend_ticks);
    if (!actor->motion.loops && actor->motion.time >= actor->motion.length)
        qd_actor_rest(stage, actor);
}

void qd_stage_tick(QdStage *stage) {
    stage->tick++;
    ARRAY_EACH (QdActor, actor, &stage->actors) {
        qd_actor_move(stage, actor);
        advance_clips(stage, actor);
    }
}

static void visit_ref(Visitor *v, QdRef *ref) {
    VISIT(v, ref, type);
    VISIT(v, ref, id);
}

static void visit_actor(Visitor *v, QdActor *actor) {
    VISIT(v, actor, ref.id);
    VISIT(v, actor, at.x);
    VISIT(v, actor, at.z);
    VISIT(v, actor, height);
    VISIT(v, actor, facing.x);
    VISIT(v, actor, facing.z);
    VISIT(v, actor, motion.clip.id);
    VISIT(v, actor, motion.time);
    VISIT(v, actor, ticks_to_goal);
    VISIT(v, actor, speech.id);
}

void qd_stage_visit(QdStage *stage, Visitor *v) {
    visit_enter(v, "stage");
    VISIT_LIST(v, "areas", &stage->areas, MOST_LISTED, visit_ref);
    VISIT_LIST(v, "hidden", &stage->hidden, MOST_LISTED, visit_ref);
    VISIT_LIST(v, "actors", &stage->actors, MOST_LISTED, visit_actor);
    VISIT_VALUE(v, "shot", stage->layers[0].shot.id);
    VISIT_VALUE(v, "shot_over", stage->layers[1].shot.id);
    visit_leave(v);
}
