#include "quantic/view/scene/filming.h"

#include "quantic/formats/scene/nodes.h"
#include "quantic/game/scene/actor.h"
#include "quantic/view/scene/stage_view.h"

static Vec3 spot_between(QdSpot from, QdSpot to, float share) {
    Vec3 mixed = vec3_mix(vec3((float)from.x, 0, (float)from.z), vec3((float)to.x, 0, (float)to.z), share);
    return vec3_scale(mixed, 1.0F / QD_UNIT);
}

Transform qd_film_actor(const QdActor *actor, float between) {
    Vec3 facing = spot_between(actor->was_facing, actor->facing, between);
    Vec3 at = spot_between(actor->was_at, actor->at, between);
    at.y = (float)actor->height / QD_UNIT;
    return (Transform){quat_about(vec3(0, 1, 0), atan2f(facing.x, facing.z)), at, {1, 1, 1}};
}

float qd_film_seconds(const QdStage *stage, int64_t since, float between) {
    return fmaxf((float)(stage->tick - since - 1) + between, 0) / QD_STAGE_TICK_RATE;
}

/* Slow waves that never quite repeat, as of a camera held by hand. */
static Vec3 tremor(float seconds) {
    return vec3(sinf(seconds * 0.83F) + 0.4F * sinf(seconds * 2.1F),
                sinf(seconds * 1.17F) + 0.4F * sinf(seconds * 2.9F), sinf(seconds * 0.71F));
}

Camera qd_film_camera(const QdStage *stage, float between) {
    const QdShotLayer *layer = qd_stage_top_shot(stage);
    const QdShot *shot = layer ? qd_object_data(qd_registry_get(stage->registry, layer->shot), QD_GIVES_SHOT) : NULL;
    if (!shot)
        return qd_plain_camera();
    float seconds = qd_film_seconds(stage, layer->start, between);
    QdShotKey key = qd_shot_at(shot, seconds);
    const QdActor *subject = qd_stage_actor(stage, shot->subject);
    Vec3 origin = subject ? qd_film_actor(subject, between).translation : vec3(0, 0, 0);
    float shake = shot->sway * vec3_distance(key.eye, key.target);
    Camera camera = qd_shot_camera(&key, origin);
    camera.target = vec3_along(camera.target, tremor(seconds), shake);
    return camera;
}

bool qd_film_point(const QdStage *stage, QdRef ref, float between, Vec3 *out) {
    const QdActor *actor = qd_stage_actor(stage, ref);
    const QdCharacter *character = actor ? qd_stage_character(stage, ref) : NULL;
    Mat4 world;
    if (character)
        *out = vec3_along(qd_film_actor(actor, between).translation, vec3(0, 1, 0), character->head_height);
    else if (qd_node_world(stage->registry, ref, &world))
        *out = mat4_column(&world, 3);
    else
        return false;
    return true;
}

bool qd_stage_hear(const QdStage *stage, QdRef ref, SoundPosition *out) {
    Vec3 point;
    if (!qd_film_point(stage, ref, 1, &point))
        return false;
    Camera camera = qd_film_camera(stage, 1);
    Mat4 view = camera_view(&camera);
    Vec3 seen = mat4_point(&view, point);
    *out = (SoundPosition){seen.x, seen.y, -seen.z};
    return true;
}
