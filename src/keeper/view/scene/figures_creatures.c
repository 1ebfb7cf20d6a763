#include "keeper/view/art/looks.h"
#include "keeper/view/scene/effects.h"
#include "keeper/view/scene/figures.h"
#include "keeper/view/scene/particles.h"

enum { SIZE_PERCENT_A_LEVEL = 5, HURT_FLASH_TURNS = 3, UNITS_A_WALK_FRAME = 80 };

static const float FLYING_HEIGHT = 0.9F;
static const float FLYING_SWAY = 0.12F;
static const float HIGHLIGHT = 1.45F;
static const float CONCEALED_OPACITY = 0.4F;
static const Vec3 CARRIED_LIGHT = {0.20F, 0.17F, 0.12F};
static const float CARRIED_LIGHT_REACH = 4;

/* Frames a turn, and whether it plays once and holds its last frame. */
static const struct {
    double rate;
    bool once;
} timings[POSE_COUNT] = {
    [POSE_STAND] = {0.35},        [POSE_ATTACK] = {1, true}, [POSE_HIT] = {1, true},   [POSE_SCREAM] = {0.6},
    [POSE_DYING] = {0.7, true},   [POSE_HELD] = {0.5},       [POSE_CELEBRATE] = {0.6}, [POSE_SLEEP] = {0.2},
    [POSE_SLAPPED] = {0.7, true}, [POSE_EAT] = {0.6},        [POSE_DIG] = {1},         [POSE_CLAIM] = {0.8},
    [POSE_DRAG] = {0.6},          [POSE_SMOKE] = {0.3},      [POSE_TORTURED] = {0.5},
};

static bool is_airborne(const World *world, const Creature *creature) {
    bool flies = creature_rules(world, creature)->flies || creature_is_under(world, creature, CONDITION_FLIGHT);
    return flies && creature_is_afoot(creature) && creature->activity != ACTIVITY_SLEEP &&
           creature->activity != ACTIVITY_TORTURED && !creature_is_under(world, creature, CONDITION_CHICKEN);
}

Vec3 figure_place(const World *world, const Voxels *voxels, const Creature *creature, float between) {
    Vec3 place = place_between(creature->was, creature->at, between);
    place.z = voxels_ground(voxels, place.x, place.y);
    if (is_airborne(world, creature)) {
        double time = (double)world->turn + between + creature->ref.index;
        place.z = MAX(place.z, FLOOR_HEIGHT) + FLYING_HEIGHT + FLYING_SWAY * (float)sin(time / 3);
    }
    place.z += (float)creature->height / SUBTILE_UNITS;
    return place;
}

SpritePose figure_creature_pose(const World *world, const Creature *creature, double turns) {
    int since = 0;
    Pose pose = creature_pose(world, creature, &since);
    double rate = pose == POSE_WALK ? (double)creature_speed(world, creature) / UNITS_A_WALK_FRAME : timings[pose].rate;
    SpritePose sprite = {animation_of_pose(creature->kind, pose), .once = timings[pose].once, .angle = creature->angle};
    sprite.size = USUAL_SPRITE_SIZE * (100 + SIZE_PERCENT_A_LEVEL * (creature->level - 1)) / 100;
    if (!creature_is_under(world, creature, CONDITION_FROZEN))
        sprite.frame = (int64_t)((turns - since) * MIN(rate, 1.0));
    if (pose == POSE_STAND || pose == POSE_WALK)
        sprite.frame += creature->ref.index;
    if (creature_is_under(world, creature, CONDITION_CHICKEN))
        sprite = (SpritePose){ANIMATION_CHICKEN + (pose != POSE_WALK), sprite.frame, .angle = creature->angle};
    return sprite;
}

void figure_make_clickable(const Stage *stage, Billboard *billboard, int id) {
    if (!billboard)
        return;
    billboard->thing = (uint32_t)id;
    if (id == stage->highlighted)
        billboard->tint = vec3_scale(billboard->tint, HIGHLIGHT);
}

static Vec3 tint_of(const World *world, const Creature *creature) {
    if (creature_is_under(world, creature, CONDITION_FROZEN))
        return (Vec3){0.6F, 1.0F, 1.7F};
    if (creature->hurt_turn && world->turn - creature->hurt_turn < HURT_FLASH_TURNS)
        return (Vec3){1.6F, 0.7F, 0.6F};
    if (creature_is_under(world, creature, CONDITION_DISEASE))
        return (Vec3){0.8F, 1.1F, 0.55F};
    return (Vec3){1, 1, 1};
}

static void show_auras(const Stage *stage, const Creature *creature, Vec3 at) {
    static const Condition shown[] = {CONDITION_SPEED, CONDITION_SLOW, CONDITION_PROTECT, CONDITION_REBOUND,
                                      CONDITION_DISEASE};
    for (size_t i = 0; i < COUNT_OF(shown); i++) {
        uint32_t seed = (uint32_t)creature->ref.id * CONDITION_COUNT + shown[i];
        if (creature_is_under(stage->world, creature, shown[i]))
            spray_steadily(stage, (Spray){SPRAY_AURA, at, colour_of_condition((int)shown[i]), .seed = seed});
    }
}

static void show_creature(const Stage *stage, const Creature *creature) {
    const World *world = stage->world;
    Vec3 at = figure_place(world, stage->voxels, creature, stage->between);
    Billboard *sprite =
        billboards_add_sprite(stage->billboards, at, figure_creature_pose(world, creature, stage->turns));
    if (!sprite)
        return;
    bool concealed = creature_is_under(world, creature, CONDITION_INVISIBLE);
    sprite->tint = tint_of(world, creature);
    sprite->opacity = concealed ? CONCEALED_OPACITY : 1;
    sprite->ground = voxels_ground(stage->voxels, at.x, at.y);
    sprite->casts_shadow = !concealed;
    sprite->shows_through = !concealed && !stage->lens->perspective;
    sprite->nearer = 0.3F; /* than its bed, or the gold that it stands on */
    figure_make_clickable(stage, sprite, creature->ref.id);
    show_auras(stage, creature, at);
    stage_light(stage, at, CARRIED_LIGHT_REACH, CARRIED_LIGHT);
}

bool figure_is_shown(const World *world, Owner player, const Voxels *voxels, const Creature *creature) {
    return creature->activity != ACTIVITY_HELD &&
           voxels_is_seen(voxels, creature->at.x / SUBTILE_UNITS, creature->at.y / SUBTILE_UNITS) &&
           creature != target_creature(world, world->players[player].possession.body) &&
           creature_is_visible_to(world, creature, player);
}

void figures_show_creatures(const Stage *stage) {
    EACH_CREATURE (creature, stage->world)
        if (lens_sees(stage->lens, place_of_point(creature->at, FLOOR_HEIGHT), COLUMN_CUBES) &&
            figure_is_shown(stage->world, stage->player, stage->voxels, creature))
            show_creature(stage, creature);
}
