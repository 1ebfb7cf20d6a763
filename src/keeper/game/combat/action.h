/* Swings and casts: each takes some turns, lands on one of them, and cannot be repeated for a while. */
#pragma once
#include "keeper/game/creatures/creature.h"

enum { MELEE_REACH = 284 }; /* between the edges of two bodies */

typedef enum { USE_NONE, USE_WORK, USE_BLOW, USE_SHOT, USE_SELF, USE_TELEPORT } AbilityUse;

typedef struct {
    const char *label;
    AbilityUse use;
    Pose pose;
    ShotKind shot;
    int merit;             /* of the attacks that are ready, the one with most is used */
    int nearest, furthest; /* the gap to the target, in units; a furthest of 0 is the shot's own reach */
    Condition condition;   /* that it brings on its user or its victim */
    PowerKind power;       /* whose strengths, by the user's level, give the amount or the time */
    int strength_at_ten;   /* the original reads past the end of those */
    Sfx sound;             /* of a spell on oneself */
} AbilityInfo;

const AbilityInfo *ability_info(Ability ability);

bool action_is_ready(const World *world, const Creature *creature, Ability ability);
void action_begin(World *world, Creature *creature, Ability ability, Target target, Point aim);
/* A swing whose effect is the activity's. These follow one another with no wait. */
void action_work(World *world, Creature *creature, Ability ability, Point aim);
void action_turn(World *world, Creature *creature);

/* The best attack that is ready for a target so far off, or ABILITY_NONE. `victim` is NULL for a door or a heart. */
Ability action_choose_attack(const World *world, const Creature *creature, const Creature *victim, int gap,
                             bool may_melee);
/* The gap over which its furthest damaging attack carries; 0 if it has only close ones. */
int action_range(const World *world, const Creature *creature);
/* Each casts a spell on itself if one is ready and wanted, and says whether it did. */
bool action_cast_on_self(World *world, Creature *creature, Ability spell);
bool action_tend_self(World *world, Creature *creature);
bool action_arm_self(World *world, Creature *creature);
