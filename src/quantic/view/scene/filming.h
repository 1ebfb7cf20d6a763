/* Where the camera and the characters are at a moment between two ticks. */
#pragma once
#include "asset/camera.h"
#include "quantic/game/scene/stage.h"

/* `between` runs from 0 at the tick before to 1 at the stage's own. */
Camera qd_film_camera(const QdStage *stage, float between);
Transform qd_film_actor(const QdActor *actor, float between);
/* The seconds since a tick. */
float qd_film_seconds(const QdStage *stage, int64_t since, float between);
/* A character's head, or a mark. */
bool qd_film_point(const QdStage *stage, QdRef ref, float between, Vec3 *out);
