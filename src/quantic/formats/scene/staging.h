/* Areas, characters and camera shots. No retail layout of these is known, so all three are ours. */
#pragma once
#include "asset/model.h"
#include "quantic/formats/scene/fields.h"

#define QD_GIVES_AREA "area"
#define QD_GIVES_CHARACTER "character"
#define QD_GIVES_SHOT "shot"

/* Where the player may walk, in millimetres. */
typedef struct {
    int32_t low_x, low_z, high_x, high_z;
} QdFloor;

typedef struct {
    Atmosphere atmosphere;
    QdFloor *floors;
    size_t floor_count;
} QdArea;

typedef struct {
    QdRef idle, walk;
    int32_t pace;      /* millimetres a tick, at which the walk's feet do not slide; at least 1 */
    float head_height; /* metres */
} QdCharacter;

typedef struct {
    float seconds;
    Vec3 eye, target;    /* the target is in focus */
    float field_of_view; /* from top to bottom */
    float blur;          /* of the far distance, 0 to 1 */
} QdShotKey;

typedef struct {
    QdRef subject; /* a character whose feet the keys are measured from, or none */
    float sway;    /* of a camera held by hand, in radians */
    QdShotKey *keys;
    size_t key_count; /* at least one, in order of time */
} QdShot;

const void *qd_read_area(Reader *r, QdObject *object, uint32_t version);
const void *qd_read_character(Reader *r, QdObject *object, uint32_t version);
const void *qd_read_shot(Reader *r, QdObject *object, uint32_t version);

/* Its place and what it looks at are measured from `origin`. */
Camera qd_shot_camera(const QdShotKey *key, Vec3 origin);
/* For want of a shot. */
Camera qd_plain_camera(void);
/* On a smooth curve through the keys, which starts and ends at rest. */
QdShotKey qd_shot_at(const QdShot *shot, float seconds);
