/* What the rules' effect cues look like, for as long as each lasts. Effects starts zeroed. */
#pragma once
#include "keeper/view/scene/stage.h"

enum { EFFECT_TURNS = 30 }; /* the longest that any is shown */

typedef struct {
    Cue cue;
    int turn;
    uint32_t seed;
} RecentEffect;

typedef struct {
    ARRAY(RecentEffect) recent; /* oldest first */
    uint32_t total;
} Effects;

void effects_add(Effects *effects, const Cue *cue, int turn);
/* Forgets those that are over. */
void effects_expire(Effects *effects, int turn);
void effects_show(const Effects *effects, const Stage *stage);
void effects_free(Effects *effects);

Colour colour_of_shot(int shot);
Colour colour_of_condition(int condition);
