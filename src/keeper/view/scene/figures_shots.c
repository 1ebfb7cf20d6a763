#include "keeper/view/art/looks.h"
#include "keeper/view/scene/effects.h"
#include "keeper/view/scene/figures.h"
#include "keeper/view/scene/particles.h"

static const float FLIGHT_HEIGHT = FLOOR_HEIGHT + 1.1F;

/* A sprite at the head of a trail of glows that shrink towards its end. */
typedef struct {
    int animation, size; /* 0 for no sprite */
    int beads;
    float radius, length;
    float lamp_radius; /* 0 for one that does not shine */
} Missile;

static const Missile missiles[SHOT_KIND_COUNT] = {
    [SHOT_FIREBALL] = {927, 128, 6, 0.5F, 1.5F, 4.5F},
    [SHOT_METEOR] = {921, 128, 7, 0.8F, 2.6F, 7},
    [SHOT_FREEZE] = {928, 128, 6, 0.5F, 1.5F, 4.5F},
    [SHOT_POISON_CLOUD] = {928, 128, 6, 0.6F, 1.5F, 4.5F},
    [SHOT_SLOW] = {928, 128, 6, 0.5F, 1.5F, 4.5F},
    [SHOT_GUIDED_MISSILE] = {922, 196, 6, 0.4F, 1.5F, 4.5F},
    [SHOT_MISSILE] = {922, 196, 6, 0.4F, 1.5F, 4.5F},
    [SHOT_GRENADE] = {924, 196, 3, 0.3F, 0.6F, 3},
    [SHOT_HAIL] = {908, 96},
    [SHOT_ARROW] = {774, 256},
    [SHOT_TRAP_BOLT] = {964, 196, 3, 0.5F, 1, 4.5F},
    [SHOT_TRAP_LIGHTNING] = {0, 0, 2, 0.9F, 0, 7},
};

static void show_missile(const Stage *stage, const Shot *shot, Vec3 at) {
    static const Missile plain = {0, 0, 6, 0.5F, 1.5F, 4.5F};
    const Missile *missile =
        missiles[shot->kind].animation || missiles[shot->kind].beads ? &missiles[shot->kind] : &plain;
    Vec3 tint = tint_of_colour(colour_of_shot((int)shot->kind));
    Vec3 way = direction_of_heading(radians_of_angle(shot->angle));
    at.z = FLIGHT_HEIGHT;
    for (int i = 0; i < missile->beads; i++) {
        float share = (float)i / (float)missile->beads;
        billboards_add_shape(stage->billboards, vec3_along(at, way, -missile->length * share), SHAPE_GLOW,
                             missile->radius * (1 - share / 2), vec3_scale(tint, 1 - share * share));
    }
    SpritePose pose = {missile->animation, stage_frame(stage, 1, shot->ref.index), .angle = shot->angle,
                       .size = missile->size};
    Billboard *sprite = missile->animation ? billboards_add_sprite(stage->billboards, at, pose) : NULL;
    if (sprite) {
        sprite->self_lit = true;
        sprite->nearer = missile->length;
    }
    if (missile->lamp_radius > 0)
        stage_light(stage, at, missile->lamp_radius, vec3_scale(tint, 0.7F));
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
        show_missile(stage, shot, at);
    }
}

void figures_show_shots(const Stage *stage) {
    EACH_SHOT (shot, stage->world) {
        Vec3 at = place_between(shot->was, shot->at, stage->between);
        if (stage_shows(stage, at) && lens_sees(stage->lens, at, COLUMN_CUBES))
            show_shot(stage, shot, stage_on_ground(stage, at));
    }
}
