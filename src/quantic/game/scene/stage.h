/* What stands on the stage: the areas shown, where each character is and what it does, and the camera shots running.
 * This is rule state, in millimetres and ticks. It holds no geometry: view/scene/stage_view.h draws it. A call that
 * names something absent, or of the wrong sort, changes nothing. */
#pragma once
#include "engine/visitor.h"
#include "quantic/formats/registry.h"

enum {
    QD_STAGE_TICK_RATE = 30,
    QD_SHOT_LAYERS = 2,
    QD_UNIT = 1000, /* millimetres in a metre, the length of a direction, and clip time in a tick */
};

/* A place or a direction on the floor. */
typedef struct {
    int32_t x, z;
} QdSpot;

typedef struct {
    QdRef clip;
    int64_t time, length; /* QD_UNIT a tick */
    bool loops;
} QdMotion;

typedef struct {
    QdRef ref;
    QdSpot at, facing;
    QdSpot was_at, was_facing; /* a tick ago, for drawing between ticks */
    QdSpot wanted_facing;
    int32_t height;

    QdMotion motion, fading_motion;
    int32_t blend_ticks, blended_ticks;
    bool strides; /* the motion is the walk, and keeps pace with the ground */

    QdSpot steering; /* the step that the player has asked for */
    int32_t ticks_to_goal, goal_height;
    QdSpot goal, goal_facing;

    QdRef speech;
    int64_t speech_start;
} QdActor;

typedef struct {
    QdRef shot;
    int64_t start;
} QdShotLayer;

typedef ARRAY(QdRef) QdRefs;

typedef struct QdStage {
    QdRegistry *registry;
    int64_t tick;
    uint32_t clearings; /* changes when what a view has built is no longer wanted */
    QdRefs areas;
    QdRefs hidden; /* characters and entities */
    ARRAY(QdActor) actors;
    QdShotLayer layers[QD_SHOT_LAYERS];
} QdStage;

QdStage *qd_stage_open(QdRegistry *registry);
/* Accepts NULL. */
void qd_stage_close(QdStage *stage);
void qd_stage_clear(QdStage *stage);
void qd_stage_tick(QdStage *stage);
/* For the hash: a save is made only while the stage is clear. */
void qd_stage_visit(QdStage *stage, Visitor *v);

/* An area, a character, or an entity of either. */
void qd_stage_show(QdStage *stage, QdRef ref, bool shown);
bool qd_stage_hides(const QdStage *stage, QdRef ref);
/* Layer 1 is laid over layer 0, which runs on beneath it. No shot ends the layer. */
void qd_stage_shot(QdStage *stage, QdRef shot, int layer);
/* The layer that is seen, or NULL. */
const QdShotLayer *qd_stage_top_shot(const QdStage *stage);

/* NULL until the character is placed. */
QdActor *qd_stage_actor(const QdStage *stage, QdRef character);
/* Also shows it. A mark is a node; a character faces its +z. */
void qd_stage_place(QdStage *stage, QdRef character, QdRef mark);
/* A clip that does not loop gives way to the character's idle one. */
void qd_stage_animate(QdStage *stage, QdRef character, QdRef clip, int blend_ticks, bool loop);
/* Moves the face with that speech from now on; none stops it. */
void qd_stage_speak(QdStage *stage, QdRef character, QdRef speech);

/* Arrives in exactly that many ticks, or with 0 at walking pace. */
void qd_stage_walk_to(QdStage *stage, QdRef character, QdRef mark, int ticks);
bool qd_stage_is_walking(const QdStage *stage, QdRef character);
/* One tick's step, -100 to 100 as the screen lies, y down. It stays on the floors of the areas shown. */
void qd_stage_steer(QdStage *stage, QdRef character, int dx, int dy);
/* In millimetres; INT64_MAX when either is absent. */
int64_t qd_stage_distance(const QdStage *stage, QdRef character, QdRef mark);
bool qd_stage_is_near(const QdStage *stage, QdRef character, QdRef mark, int millimetres);
