/* Placing characters and walking them about, by script or under the player's hand. */
#include "quantic/formats/scene/nodes.h"
#include "quantic/game/scene/actor.h"

enum {
    FULL_TILT = 100,
    STRIDE_BLEND_TICKS = 6,
    TURN_A_TICK = 260,    /* along the circle of directions, whose radius is QD_UNIT */
    PERSONAL_SPACE = 450, /* millimetres */
    FARTHEST = 1000000000,
};

typedef struct {
    QdSpot at, facing;
    int32_t height;
} Mark;

static int32_t spot_length(QdSpot spot) {
    int64_t square = (int64_t)spot.x * spot.x + (int64_t)spot.z * spot.z;
    int64_t root = 0;
    for (int64_t bit = 1 << 30; bit > 0; bit >>= 1)
        if ((root + bit) * (root + bit) <= square)
            root += bit;
    return (int32_t)root;
}

static QdSpot spot_add(QdSpot a, QdSpot b) {
    return (QdSpot){a.x + b.x, a.z + b.z};
}

static QdSpot spot_between(QdSpot from, QdSpot to) {
    return (QdSpot){to.x - from.x, to.z - from.z};
}

static QdSpot spot_scale(QdSpot spot, int32_t times, int32_t over) {
    return (QdSpot){(int32_t)((int64_t)spot.x * times / over), (int32_t)((int64_t)spot.z * times / over)};
}

static QdSpot spot_direction(QdSpot spot) {
    int32_t length = spot_length(spot);
    return length > 0 ? spot_scale(spot, QD_UNIT, length) : (QdSpot){0, QD_UNIT};
}

static int32_t millimetres_of(float metres) {
    return (int32_t)lrintf(fminf(fmaxf(metres * QD_UNIT, -(float)FARTHEST), (float)FARTHEST));
}

static QdSpot spot_of(Vec3 point) {
    return (QdSpot){millimetres_of(point.x), millimetres_of(point.z)};
}

static bool find_mark(const QdStage *stage, QdRef ref, Mark *out) {
    Mat4 world;
    if (!qd_node_world(stage->registry, ref, &world))
        return false;
    Vec3 position = mat4_column(&world, 3);
    *out = (Mark){spot_of(position), spot_direction(spot_of(mat4_column(&world, 2))), millimetres_of(position.y)};
    return true;
}

void qd_stage_place(QdStage *stage, QdRef character, QdRef mark) {
    Mark found;
    if (!qd_stage_character(stage, character) || !find_mark(stage, mark, &found))
        return;
    QdActor *actor = qd_stage_actor(stage, character);
    if (!actor)
        actor = ARRAY_ADD(&stage->actors);
    *actor = (QdActor){.ref = character, .at = found.at, .was_at = found.at, .height = found.height};
    actor->facing = actor->was_facing = actor->wanted_facing = found.facing;
    qd_actor_rest(stage, actor);
    actor->blend_ticks = 0;
    qd_stage_show(stage, character, true);
}

void qd_stage_walk_to(QdStage *stage, QdRef character, QdRef mark, int ticks) {
    QdActor *actor = qd_stage_actor(stage, character);
    const QdCharacter *data = actor ? qd_stage_character(stage, character) : NULL;
    Mark found;
    if (!data || !find_mark(stage, mark, &found))
        return;
    actor->goal = found.at;
    actor->goal_facing = found.facing;
    actor->goal_height = found.height;
    actor->ticks_to_goal = ticks > 0 ? ticks : spot_length(spot_between(actor->at, found.at)) / data->pace + 1;
}

bool qd_stage_is_walking(const QdStage *stage, QdRef character) {
    const QdActor *actor = qd_stage_actor(stage, character);
    return actor && actor->ticks_to_goal > 0;
}

int64_t qd_stage_distance(const QdStage *stage, QdRef character, QdRef mark) {
    const QdActor *actor = qd_stage_actor(stage, character);
    Mark found;
    return actor && find_mark(stage, mark, &found) ? spot_length(spot_between(actor->at, found.at)) : INT64_MAX;
}

bool qd_stage_is_near(const QdStage *stage, QdRef character, QdRef mark, int millimetres) {
    return qd_stage_distance(stage, character, mark) <= millimetres;
}

static void take_step(QdStage *stage, QdActor *actor, QdSpot step) {
    const QdCharacter *character = qd_stage_character(stage, actor->ref);
    if (!character || spot_length(step) == 0)
        return;
    actor->at = spot_add(actor->at, step);
    actor->wanted_facing = spot_direction(step);
    qd_actor_play(stage, actor, character->walk, STRIDE_BLEND_TICKS, true);
    actor->strides = true;
    actor->motion.time += (int64_t)spot_length(step) * QD_UNIT / character->pace;
}

static bool is_floor(const QdStage *stage, QdSpot spot) {
    ARRAY_EACH (const QdRef, ref, &stage->areas) {
        const QdArea *area = qd_object_data(qd_registry_get(stage->registry, *ref), QD_GIVES_AREA);
        for (size_t i = 0; area && i < area->floor_count; i++) {
            const QdFloor *floor = &area->floors[i];
            if (spot.x >= floor->low_x && spot.x <= floor->high_x && spot.z >= floor->low_z && spot.z <= floor->high_z)
                return true;
        }
    }
    return false;
}

static bool may_step(const QdStage *stage, const QdActor *actor, QdSpot step) {
    QdSpot to = spot_add(actor->at, step);
    ARRAY_EACH (const QdActor, other, &stage->actors) {
        int32_t apart = spot_length(spot_between(to, other->at));
        bool closes_in = apart < spot_length(spot_between(actor->at, other->at));
        if (closes_in && apart < PERSONAL_SPACE && !qd_stage_hides(stage, other->ref))
            return false;
    }
    return is_floor(stage, to);
}

/* The way that the shot first looks, so that a moving camera does not bend the player's path. */
static QdSpot into_the_screen(const QdStage *stage) {
    const QdShotLayer *layer = qd_stage_top_shot(stage);
    const QdShot *shot = layer ? qd_object_data(qd_registry_get(stage->registry, layer->shot), QD_GIVES_SHOT) : NULL;
    return shot ? spot_direction(spot_between(spot_of(shot->keys[0].eye), spot_of(shot->keys[0].target)))
                : (QdSpot){0, -QD_UNIT};
}

void qd_stage_steer(QdStage *stage, QdRef character, int dx, int dy) {
    QdActor *actor = qd_stage_actor(stage, character);
    const QdCharacter *data = actor ? qd_stage_character(stage, character) : NULL;
    if (!data || actor->ticks_to_goal > 0)
        return;
    QdSpot tilt = {CLAMP(dx, -FULL_TILT, FULL_TILT), CLAMP(dy, -FULL_TILT, FULL_TILT)};
    QdSpot ahead = into_the_screen(stage);
    QdSpot way = spot_add(spot_scale((QdSpot){-ahead.z, ahead.x}, tilt.x, 1), spot_scale(ahead, -tilt.z, 1));
    QdSpot step = spot_scale(way, data->pace, QD_UNIT * MAX(spot_length(tilt), FULL_TILT));
    QdSpot ways[] = {step, {step.x, 0}, {0, step.z}};
    actor->steering = (QdSpot){0, 0};
    for (size_t i = 0; i < COUNT_OF(ways) && spot_length(actor->steering) == 0; i++)
        if (may_step(stage, actor, ways[i]))
            actor->steering = ways[i];
}

static void turn(QdActor *actor) {
    QdSpot facing = actor->facing;
    QdSpot gap = spot_between(facing, actor->wanted_facing);
    if (spot_length(gap) <= TURN_A_TICK / 8) {
        actor->facing = actor->wanted_facing;
        return;
    }
    QdSpot sideways = {-facing.z, facing.x};
    int32_t sense = sideways.x * gap.x + sideways.z * gap.z >= 0 ? 1 : -1;
    int32_t amount = MIN(spot_length(gap) / 3, TURN_A_TICK);
    actor->facing = spot_direction(spot_add(facing, spot_scale(sideways, sense * amount, QD_UNIT)));
}

void qd_actor_move(QdStage *stage, QdActor *actor) {
    actor->was_at = actor->at;
    actor->was_facing = actor->facing;
    if (actor->ticks_to_goal > 0) {
        take_step(stage, actor, spot_scale(spot_between(actor->at, actor->goal), 1, actor->ticks_to_goal));
        actor->height += (actor->goal_height - actor->height) / actor->ticks_to_goal;
        if (--actor->ticks_to_goal == 0)
            actor->wanted_facing = actor->goal_facing;
    } else if (spot_length(actor->steering) > 0) {
        take_step(stage, actor, actor->steering);
    } else if (actor->strides) {
        actor->strides = false;
        qd_actor_rest(stage, actor);
    }
    actor->steering = (QdSpot){0, 0};
    turn(actor);
}
