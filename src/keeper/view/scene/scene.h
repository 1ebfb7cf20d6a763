/* The dungeon as one player sees it. It follows the World only when it is asked for a picture or for what lies under a
 * pixel, so a run with no window pays nothing for it. Only scene_draw needs a Gpu. */
#pragma once
#include "keeper/view/scene/decor.h"
#include "keeper/view/scene/effects.h"
#include "keeper/view/scene/retina.h"
#include "keeper/view/scene/sprite_renderer.h"
#include "keeper/view/scene/voxel_renderer.h"

/* How to look at it in one frame. */
typedef struct {
    Lens lens;
    EyeLook eye;
    bool low_walls;
    float brightness;
    float between;
    int highlighted; /* the id of what the pointer is on */
    Lamp own_light;  /* the pointer's or the possessed creature's; no radius for none */
} Viewpoint;

typedef struct {
    const World *world;
    Owner player;
    const LevelArt *art;
    Voxels voxels;
    Chunks chunks;
    Decor decor;
    Effects effects;
    Lens lens; /* that the billboards were made for */
    Billboards billboards;
    Lighting *lighting;
    VoxelRenderer *voxel_renderer;
    SpriteRenderer *sprite_renderer;
    Hue hue; /* that they were opened with */
    Retina retina;
} Scene;

typedef struct {
    VoxelHit ground;
    int figure; /* the id of the creature or thing there, or 0 */
} ScenePick;

/* World and art are borrowed. `level` gives the stored columns and decoration, and may be NULL. */
void scene_init(Scene *scene, const World *world, Owner player, const LevelArt *art, const Level *level);
/* Call it while the Gpu is open. */
void scene_free(Scene *scene);

/* Brings the voxels and the decoration up to date. Picking and drawing do so themselves. */
void scene_follow_world(Scene *scene);
ScenePick scene_pick(Scene *scene, const Viewpoint *view, float x, float y);
/* Into the lens's viewport of the canvas's window. The canvas must be empty, and can be drawn on afterwards. */
bool scene_draw(Scene *scene, Canvas *canvas, const Viewpoint *view, Fault *fault);

/* The game's time in a frame. Things are drawn on their way from the last turn's place, so it is up to a turn behind.
 */
static inline double scene_time(const Scene *scene, float between) {
    return MAX((double)scene->world->turn - 1 + between, 0.0);
}
