#include "keeper/game/powers/power.h"
#include "keeper/game/script/script.h"
#include "keeper/game/things/trap.h"
#include "keeper/view/art/looks.h"
#include "keeper/view/scene/figures.h"
#include "keeper/view/scene/particles.h"

enum {
    HEAP_SIZES = OBJECT_GOLD_HOARD_LAST - OBJECT_GOLD_HOARD + 1,
    ANIMATION_RED_BANNER = 868,
    ANIMATIONS_A_BANNER = 6
};

static const double FRAMES_A_TURN = 0.5;
static const double DYING_FRAMES_A_TURN = 0.7;
static const float UNARMED_OPACITY = 0.45F;
static const Vec3 LAVA_LIGHT = {0.50F, 0.19F, 0.03F};
static const float LAVA_REACH = 5.5F;
static const float HEART_REACH = 11;

static SpritePose pose_of_look(const ObjectLook *look, int64_t frame) {
    return (SpritePose){look->animation ? look->animation : NO_ANIMATION, look->stands_still ? 0 : frame,
                        .size = look->size};
}

static const ObjectLook *look_of_thing(const Thing *thing) {
    switch (thing->sort) {
    case THING_BOOK: return look_of_object(OBJECT_SPELL_BOOK);
    case THING_SPECIAL: return look_of_object(OBJECT_SPECIAL_REVEAL_MAP);
    case THING_CRATE: return look_of_object(OBJECT_TRAP_CRATE);
    case THING_TRAP: return look_of_trap(thing->kind);
    case THING_DOOR: return look_of_object(thing->is_locked ? OBJECT_DOOR_KEY : OBJECT_NONE);
    default: return look_of_object((int)thing_object(thing));
    }
}

/* It shrinks to half its size as it weakens. */
static int heart_size(const World *world, const Thing *heart, int full_size) {
    int64_t full_health = MAX(world->rules.general.heart_health, 1);
    return full_size / 2 + (int)(full_size / 2 * CLAMP(heart->amount, 0, full_health) / full_health);
}

SpritePose figure_thing_pose(const World *world, const Thing *thing, double turns) {
    SpritePose pose = pose_of_look(look_of_thing(thing), (int64_t)(turns * FRAMES_A_TURN) + thing->ref.index);
    pose.angle = thing->angle;
    pose.animation = script_object_animation(world, (int)thing_object(thing), pose.animation);
    if (thing->sort == THING_CORPSE) {
        pose.animation = animation_of_pose((CreatureKind)thing->kind, POSE_DYING);
        pose.frame = (int64_t)((turns - thing->since) * DYING_FRAMES_A_TURN);
        pose.once = true;
    } else if (thing->sort == THING_BED) {
        pose.animation = look_of_creature(thing->kind)->lair;
    } else if (thing->sort == THING_CHICKEN && point_same(thing->was, thing->at)) {
        pose.animation = ANIMATION_CHICKEN + 1;
    } else if (thing->sort == THING_HEART) {
        pose.size = heart_size(world, thing, pose.size);
    }
    return pose;
}

static void show_radiance(const Stage *stage, const Thing *thing, Vec3 at) {
    uint32_t seed = (uint32_t)thing->ref.id;
    if (thing->sort == THING_HEART) {
        float beat = (float)sin(stage->turns * FULL_TURN / HEART_BEAT_TURNS);
        Colour colour = colour_of_player(stage->world, thing->owner);
        Vec3 glow = vec3_mix(tint_of_colour(colour), (Vec3){1, 0.8F, 0.6F}, 0.35F);
        stage_light(stage, at, HEART_REACH, vec3_scale(glow, 0.55F + 0.14F * beat));
        spray_steadily(stage, (Spray){SPRAY_EMBERS, at, colour, .seed = seed});
    } else if (thing->sort == THING_GATE) {
        stage_light(stage, at, 2 * SLAB_SIDE, (Vec3){0.4F, 0.55F, 0.9F});
    } else if (thing->sort == THING_SPECIAL || thing->sort == THING_BOOK) {
        stage_light(stage, at, SLAB_SIDE, (Vec3){0.35F, 0.25F, 0.5F});
        spray_steadily(stage, (Spray){SPRAY_AURA, at, 0xD8A0FFFF, .seed = seed});
    }
}

static bool is_shown(const Stage *stage, const Thing *thing) {
    Target body = stage->world->players[stage->player].possession.body;
    if (thing->is_held || thing == target_thing(stage->world, body))
        return false;
    if (thing->sort == THING_TRAP)
        return trap_is_visible_to(stage->world, thing, stage->player);
    return thing->sort == THING_DOOR ? thing->owner == stage->player : !thing->is_hidden;
}

static void show_thing(const Stage *stage, const Thing *thing, Vec3 at) {
    if (thing->sort == THING_DOOR)
        at.z = (float)voxels_top(stage->voxels, (int)at.x, (int)at.y) + 0.2F;
    show_radiance(stage, thing, at);
    Billboard *sprite =
        billboards_add_sprite(stage->billboards, at, figure_thing_pose(stage->world, thing, stage->turns));
    if (!sprite)
        return;
    sprite->self_lit = sprite->self_lit || thing->sort == THING_HEART || thing->sort == THING_DOOR;
    sprite->casts_shadow = thing->sort == THING_CHICKEN || thing->sort == THING_CRATE;
    sprite->ground = at.z;
    if (thing->sort == THING_TRAP && thing->amount == 0)
        sprite->opacity = UNARMED_OPACITY;
    if (thing->sort == THING_GOLD || thing->sort == THING_CHICKEN || thing->sort == THING_SPECIAL ||
        thing->sort == THING_TRAP || thing->sort == THING_BOOK)
        figure_make_clickable(stage, sprite, thing->ref.id);
}

static void show_slab(const Stage *stage, int index) {
    const Slab *slab = &stage->world->map.slabs[index];
    Vec3 at = place_of_point(map_centre(&stage->world->map, index), 0);
    if (slab->kind == SLAB_LAVA) {
        stage_light(stage, at, LAVA_REACH, LAVA_LIGHT);
        spray_steadily(stage, (Spray){SPRAY_EMBERS, at, 0xFF9030FF, .seed = (uint32_t)index});
    } else if (slab->gold > 0) {
        int size = MIN((slab->gold - 1) / MAX(stage->world->rules.general.heap_step, 1), HEAP_SIZES - 1);
        const ObjectLook *look = look_of_object(OBJECT_GOLD_HOARD + size);
        billboards_add_sprite(stage->billboards, stage_on_ground(stage, at),
                              pose_of_look(look, stage_frame(stage, FRAMES_A_TURN, index)));
    }
}

static void show_banner(const Stage *stage) {
    Vec3 at = stage_on_ground(stage, place_of_point(stage->world->players[stage->player].call_to_arms.at, 0));
    int colour = stage->world->players[stage->player].colour % KEEPER_COUNT;
    SpritePose pose = {ANIMATION_RED_BANNER + ANIMATIONS_A_BANNER * colour, stage_frame(stage, FRAMES_A_TURN, 0)};
    figure_make_clickable(stage, billboards_add_sprite(stage->billboards, at, pose), FIGURE_BANNER);
    spray_steadily(stage, (Spray){SPRAY_RISING, at, colour_of_player(stage->world, stage->player)});
    stage_light(stage, at, 2 * SLAB_SIDE, tint_of_colour(colour_of_player(stage->world, stage->player)));
}

void figures_show_things(const Stage *stage) {
    const Map *map = &stage->world->map;
    EACH_THING (thing, stage->world) {
        Vec3 at = place_between(thing->was, thing->at, stage->between);
        if (stage_shows(stage, at) && lens_sees(stage->lens, at, HEART_REACH) && is_shown(stage, thing))
            show_thing(stage, thing, stage_on_ground(stage, at));
    }
    for (int slab = 0; slab < map->count; slab++)
        if ((map->slabs[slab].kind == SLAB_LAVA || map->slabs[slab].gold) && stage->voxels->looks[slab].seen)
            show_slab(stage, slab);
    if (power_is_calling(stage->world, stage->player))
        show_banner(stage);
}
