/* How the parts of the stage move one character. */
#pragma once
#include "quantic/formats/scene/staging.h"
#include "quantic/game/scene/stage.h"

/* NULL when it is no character. */
const QdCharacter *qd_stage_character(const QdStage *stage, QdRef character);
/* Blends from whatever it was doing. */
void qd_actor_play(QdStage *stage, QdActor *actor, QdRef clip, int blend_ticks, bool loop);
void qd_actor_rest(QdStage *stage, QdActor *actor);
/* One tick of walking and turning. */
void qd_actor_move(QdStage *stage, QdActor *actor);
