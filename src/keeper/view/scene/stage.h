/* What the parts of a scene are given to put one frame together: where to add billboards and lamps, and the time. */
#pragma once
#include "keeper/game/world.h"
#include "keeper/view/scene/billboards.h"
#include "keeper/view/scene/lighting.h"

typedef struct {
    const World *world;
    Owner player;
    const Voxels *voxels;
    const Lens *lens;
    Billboards *billboards;
    Lighting *lighting; /* NULL when the frame is only for picking */
    float between;      /* how far from the last turn to the next */
    double turns;       /* the game's time, with that fraction */
    int highlighted;    /* the id of what the pointer is on */
} Stage;

static inline bool stage_shows(const Stage *stage, Vec3 at) {
    return voxels_is_seen(stage->voxels, (int)floorf(at.x), (int)floorf(at.y));
}

static inline Vec3 stage_on_ground(const Stage *stage, Vec3 at) {
    return (Vec3){at.x, at.y, voxels_ground(stage->voxels, at.x, at.y)};
}

static inline void stage_light(const Stage *stage, Vec3 at, float radius, Vec3 colour) {
    static const float SPILL = 0.16F; /* over the tops of the walls */
    if (stage->lighting && lens_sees(stage->lens, at, radius + WALL_HEIGHT))
        lighting_add(stage->lighting, (Lamp){at.x, at.y, radius, colour, SPILL * colour.x});
}

/* Counts frames at so many a turn. Things of one kind take different phases, so as not to move in step. */
static inline int64_t stage_frame(const Stage *stage, double rate, int phase) {
    return (int64_t)(stage->turns * rate) + phase;
}

static inline Vec3 tint_of_colour(Colour colour) {
    return vec3_scale((Vec3){(float)(colour >> 24), (float)(colour >> 16 & 0xFF), (float)(colour >> 8 & 0xFF)},
                      1.0F / UINT8_MAX);
}
