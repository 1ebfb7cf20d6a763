/* Whatever flies, rolls or lingers: arrows and spells, boulders, gas, falling rock and a trap's ball of lightning.
 * Beams strike at once and leave only a cue. */
#pragma once
#include "keeper/game/creatures/creature.h"

typedef struct {
    Ref ref;
    ShotKind kind;
    Owner owner;
    Ref shooter;
    Target target; /* it may be hit even if it is of the shooter's side */
    Point at;
    Point was; /* where it was a turn ago, for drawing */
    int angle, speed;
    int age, life; /* turns; a boulder's life is its health, and it does not age */
    int damage;
} Shot;

#define EACH_SHOT(shot, world) POOL_EACH (Shot, shot, &(world)->shots)

/* NULL past the limit of things, and for a kind that does all its work at once. */
Shot *shot_launch(World *world, ShotKind kind, Owner owner, Point from, int angle);
/* A creature's attack, with its level and luck. */
void shot_fire(World *world, ShotKind kind, Creature *shooter, Target target, Point aim);
/* How far a kind carries, in units. */
int shot_reach(const World *world, ShotKind kind);
void shot_slap_boulder(World *world, Shot *boulder, int angle);
void shot_roll_boulder(World *world, Shot *boulder);
void shots_turn(World *world);
