#include "quantic/formats/scene/staging.h"

enum { FLOOR_SIZE = 16, SHOT_KEY_SIZE = 36, FASTEST_PACE = 1000, FARTHEST_FLOOR = 1000000000 };
#define NARROWEST_VIEW 0.01F
#define WIDEST_VIEW 3.0F
#define NEAREST_SEEN 0.1F
#define FARTHEST_SEEN 300.0F

static int32_t read_within(Reader *r, int32_t low, int32_t high) {
    int32_t value = reader_i32(r);
    if (value < low || value > high)
        reader_fail(r, "%d is not within %d to %d", value, low, high);
    return CLAMP(value, low, high);
}

const void *qd_read_area(Reader *r, QdObject *object, uint32_t version) {
    (void)version;
    QdArea *area = ARENA_NEW(object->arena, QdArea, 1);
    area->atmosphere.sky = qd_read_vec3(r);
    area->atmosphere.ground = qd_read_vec3(r);
    area->atmosphere.fog = qd_read_vec3(r);
    area->atmosphere.fog_density = qd_read_number(r);
    area->atmosphere.exposure = qd_read_number(r);
    area->atmosphere.bloom = qd_read_number(r);
    area->floor_count = qd_read_count(r, FLOOR_SIZE);
    area->floors = ARENA_NEW(object->arena, QdFloor, area->floor_count);
    for (QdFloor *floor = area->floors; floor < area->floors + area->floor_count; floor++) {
        floor->low_x = read_within(r, -FARTHEST_FLOOR, FARTHEST_FLOOR);
        floor->low_z = read_within(r, -FARTHEST_FLOOR, FARTHEST_FLOOR);
        floor->high_x = read_within(r, floor->low_x, FARTHEST_FLOOR);
        floor->high_z = read_within(r, floor->low_z, FARTHEST_FLOOR);
    }
    return area;
}

const void *qd_read_character(Reader *r, QdObject *object, uint32_t version) {
    (void)version;
    QdCharacter *character = ARENA_NEW(object->arena, QdCharacter, 1);
    character->idle = qd_read_ref(r);
    character->walk = qd_read_ref(r);
    character->pace = read_within(r, 1, FASTEST_PACE);
    character->head_height = qd_read_number(r);
    return character;
}

static void read_shot_key(Reader *r, QdShotKey *key) {
    key->seconds = qd_read_number(r);
    key->eye = qd_read_vec3(r);
    key->target = qd_read_vec3(r);
    float field_of_view = qd_read_number(r);
    key->field_of_view = CLAMP(field_of_view, NARROWEST_VIEW, WIDEST_VIEW);
    key->blur = float_saturate(qd_read_number(r));
}

const void *qd_read_shot(Reader *r, QdObject *object, uint32_t version) {
    (void)version;
    QdShot *shot = ARENA_NEW(object->arena, QdShot, 1);
    shot->subject = qd_read_ref(r);
    shot->sway = qd_read_number(r);
    shot->key_count = qd_read_count(r, SHOT_KEY_SIZE);
    if (shot->key_count == 0)
        reader_fail(r, "a shot needs at least one key");
    shot->keys = ARENA_NEW(object->arena, QdShotKey, shot->key_count);
    for (size_t i = 0; i < shot->key_count; i++) {
        read_shot_key(r, &shot->keys[i]);
        if (i > 0 && shot->keys[i].seconds <= shot->keys[i - 1].seconds)
            reader_fail(r, "the keys of a shot are not in order of time");
    }
    return shot;
}

Camera qd_shot_camera(const QdShotKey *key, Vec3 origin) {
    return (Camera){vec3_add(origin, key->eye),
                    vec3_add(origin, key->target),
                    key->field_of_view,
                    key->blur,
                    NEAREST_SEEN,
                    FARTHEST_SEEN};
}

Camera qd_plain_camera(void) {
    return qd_shot_camera(&(QdShotKey){0, {0, 1.6F, -4}, {0, 1.3F, 0}, float_radians(45)}, vec3(0, 0, 0));
}

/* How fast the key's points move, a second. */
static QdShotKey speed_at(const QdShot *shot, size_t index) {
    if (index == 0 || index == shot->key_count - 1)
        return (QdShotKey){0};
    const QdShotKey *before = &shot->keys[index - 1];
    const QdShotKey *after = &shot->keys[index + 1];
    float rate = 1 / (after->seconds - before->seconds);
    return (QdShotKey){.eye = vec3_scale(vec3_subtract(after->eye, before->eye), rate),
                       .target = vec3_scale(vec3_subtract(after->target, before->target), rate)};
}

QdShotKey qd_shot_at(const QdShot *shot, float seconds) {
    size_t index = 0;
    while (index + 1 < shot->key_count && shot->keys[index + 1].seconds <= seconds)
        index++;
    const QdShotKey *from = &shot->keys[index];
    if (index + 1 == shot->key_count)
        return *from;
    const QdShotKey *to = from + 1;
    float span = to->seconds - from->seconds;
    float t = float_saturate((seconds - from->seconds) / span);
    float eased = float_ease(0, 1, t);
    float leaving = span * t * (1 - t) * (1 - t);
    float arriving = -span * t * t * (1 - t);
    QdShotKey from_speed = speed_at(shot, index);
    QdShotKey to_speed = speed_at(shot, index + 1);
    Vec3 eye = vec3_along(vec3_mix(from->eye, to->eye, eased), from_speed.eye, leaving);
    Vec3 target = vec3_along(vec3_mix(from->target, to->target, eased), from_speed.target, leaving);
    return (QdShotKey){seconds, vec3_along(eye, to_speed.eye, arriving), vec3_along(target, to_speed.target, arriving),
                       float_mix(from->field_of_view, to->field_of_view, eased),
                       float_mix(from->blur, to->blur, eased)};
}
