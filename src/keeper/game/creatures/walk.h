/* Walking along routes. A step may end the walker's activity (it meets an enemy's door and attacks it), so a caller
 * does nothing more unless the result is WALK_ARRIVED or WALK_BLOCKED. */
#pragma once
#include "keeper/game/creatures/creature.h"

typedef enum { WALK_GOING, WALK_ARRIVED, WALK_BLOCKED } WalkResult;

void walk_set_goal(World *world, Creature *creature, Point goal);
void walk_stop(Creature *creature);
/* One turn towards the goal that was set; with none it has arrived. */
WalkResult walk_on(World *world, Creature *creature);
/* One turn towards a goal that moves: a new route is planned only when the old one no longer serves. */
WalkResult walk_after(World *world, Creature *creature, Point goal);
/* One turn towards a fixed goal. Says whether it is there, and gives up the activity if there is no way. */
bool walk_reach(World *world, Creature *creature, Point goal);
/* The creature's own spot on a slab, so that a crowd does not stand on one point. */
Point walk_spot_on(const World *world, const Creature *creature, int slab);
bool walk_can_reach(const World *world, const Creature *creature, int slab);

/* A step with no route, if none of those bars is in the way. */
bool walk_shift(World *world, Creature *creature, Point to, unsigned bars);
/* Sets its position, and lets it look round and call at doors from a new slab. */
void walk_place(World *world, Creature *creature, Point at);
/* Opens the doors beside it that will open for it. */
void walk_call_at_doors(World *world, const Creature *creature);
/* Where something that it drags lies. */
Point walk_trailing_point(const World *world, const Creature *bearer);
void walk_trail(World *world, Creature *body, const Creature *bearer);
