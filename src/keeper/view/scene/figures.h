/* Puts the rules' own creatures, things and shots on the stage, as far as the player may see them. A billboard that can
 * be clicked carries the id of what it shows. */
#pragma once
#include "keeper/view/scene/stage.h"

/* Ids of what can be clicked but is no creature or thing. */
enum { FIGURE_BANNER = INT32_MAX };

void figures_show_creatures(const Stage *stage);
/* Things, treasure heaps, the glow of lava and the player's banner. */
void figures_show_things(const Stage *stage);
void figures_show_shots(const Stage *stage);

/* Not in the fog, in a hand or invisible, nor the one whose eyes the player looks through. */
bool figure_is_shown(const World *world, Owner player, const Voxels *voxels, const Creature *creature);
/* Where a creature's feet are just now. */
Vec3 figure_place(const World *world, const Voxels *voxels, const Creature *creature, float between);
SpritePose figure_creature_pose(const World *world, const Creature *creature, double turns);
/* Its animation is NO_ANIMATION for a thing that has no sprite. */
SpritePose figure_thing_pose(const World *world, const Thing *thing, double turns);
/* Brightens what the pointer is on, and lets clicks find it. Accepts NULL. */
void figure_make_clickable(const Stage *stage, Billboard *billboard, int id);
