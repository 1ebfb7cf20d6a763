/* Damage, and what comes of it: retaliation, knock-outs, rebirth and death. The victim may be gone afterwards. */
#pragma once
#include "keeper/game/combat/shot.h"
#include "keeper/game/things/thing.h"

typedef struct {
    int raw;
    Owner owner;
    Ref attacker; /* may be none */
    bool always_kills, is_magic;
} Harm;

/* Whether it is at large: not held, falling, unconscious or confined. */
bool harm_can_reach(const Creature *creature);
/* Out of 256. */
int harm_chance_to_hit(const World *world, const Creature *attacker, const Creature *target);
/* Raw damage, doubled if the creature is lucky. */
int harm_with_luck(World *world, const Creature *creature, int raw);
/* Returns what got through the armour. */
int harm_creature(World *world, Creature *victim, Harm harm);
/* A door or a heart; other things are unhurt. */
void harm_thing(World *world, Thing *thing, Harm harm);
/* Hunger, torture, disease and lava: no armour and no attacker. */
void harm_wither(World *world, Creature *victim, int loss);
/* A melee blow lands, if the target is still within reach. */
void harm_strike(World *world, Creature *attacker, Target target, bool is_sword);
/* The experience for a blow or shot that reaches a creature. */
void harm_reward(World *world, Ref attacker, const Creature *victim);
/* The gap between the edges of a creature and a target, and where the target is. False if it has gone. */
bool harm_measure(const World *world, const Creature *creature, Target target, Point *at, int *gap);

typedef struct {
    Harm harm; /* raw is the power */
    Point at;
    int radius, push;
    bool is_gas;
} Blast;

void harm_blast(World *world, const Blast *blast);
/* Blows a creature away from a point. */
void harm_push(World *world, Creature *creature, int angle, int distance);
