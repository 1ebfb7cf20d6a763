#include "keeper/view/art/looks.h"
#include "keeper/view/scene/effects.h"
#include "keeper/view/scene/figures.h"
#include "keeper/view/scene/particles.h"

static const float FLIGHT_HEIGHT = FLOOR_HEIGHT + 1.1F;

/* A line of beads that shrink towards the tail. */
typedef struct {
    BillboardShape shape;
    int beads;
    float radius, length;
    float lamp_radius; /* 0 for one that does not shine */
} Streak;

static Streak streak_of(ShotKind kind) {
    switch (kind) {
    case SHOT_ARROW: return (Streak){SHAPE_SPECK, 10, 0.07F, 0.8F};
    case SHOT_HAIL: return (Streak){SHAPE_SPECK, 2, 0.11F, 0.25F};
    case SHOT_METEOR: return (Streak){SHAPE_GLOW, 7, 0.9F, 2.6F, 7};
    case SHOT_TRAP_LIGHTNING: return (Streak){SHAPE_GLOW, 2, 0.9F, 0, 7};
    case SHOT_GRENADE: return (Streak){SHAPE_GLOW, 3, 0.4F, 0.4F, 3};
    default: return (Streak){SHAPE_GLOW, 6, 0.5F, 1.5F, 4.5F};
    }
}

static void show_streak(const Stage *stage, const Shot *shot, Vec3 at) {
    Streak streak = streak_of(shot->kind);
    Vec3 tint = tint_of_colour(colour_of_shot((int)shot->kind));
    Vec3 way = direction_of_heading(radians_of_angle(shot->angle));
    at.z = FLIGHT_HEIGHT;
    for (int i = 0; i < streak.beads; i++) {
        float share = (float)i / (float)streak.beads;
        Vec3 place = vec3_along(at, way, -streak.length * share);
        billboards_add_shape(stage->billboards, place, streak.shape, streak.radius * (1 - share / 2),
                             vec3_scale(tint, 1 - share * share));
    }
    if (streak.lamp_radius > 0)
        stage_light(stage, at, streak.lamp_radius, vec3_scale(tint, 0.7F));
}

static void show_boulder(const Stage *stage, const Shot *shot, Vec3 at) {
    const ObjectLook *look = look_of_trap(TRAP_BOULDER);
    SpritePose pose = {look->animation, stage_frame(stage, 1, 0), .angle = shot->angle, .size = look->size};
    billboards_add_sprite(stage->billboards, at, pose);
    spray_steadily(stage, (Spray){SPRAY_DUST, at, colour_of_shot(SHOT_BOULDER), 0.5F, (uint32_t)shot->ref.id});
}

static void show_shot(const Stage *stage, const Shot *shot, Vec3 at) {
    Spray spray = {.at = at, .colour = colour_of_shot((int)shot->kind), .seed = (uint32_t)shot->ref.id};
    if (shot->kind == SHOT_BOULDER) {
        show_boulder(stage, shot, at);
    } else if (shot->kind == SHOT_GAS) {
        spray.kind = SPRAY_GAS;
        spray.spread = (float)CLAMP(stage->world->rules.shots[SHOT_GAS].radius, 1, 8) * 0.6F;
        spray_steadily(stage, spray);
    } else if (shot->kind == SHOT_CAVE_IN) {
        spray.kind = SPRAY_FALLING_ROCK;
        spray_steadily(stage, spray);
    } else {
        show_streak(stage, shot, at);
    }
}

void figures_show_shots(const Stage *stage) {
    EACH_SHOT (shot, stage->world) {
        Vec3 at = place_between(shot->was, shot->at, stage->between);
        if (stage_shows(stage, at) && lens_sees(stage->lens, at, COLUMN_CUBES))
            show_shot(stage, shot, stage_on_ground(stage, at));
    }
}
