#include "keeper/view/scene/decor.h"

#include "keeper/game/script/script.h"
#include "keeper/view/art/looks.h"
#include "keeper/view/scene/particles.h"

enum { USUAL_INTENSITY = 32, FLAME_SIZE = 220 };

static const Vec3 FLAME_LIGHT = {0.78F, 0.50F, 0.20F};
static const Vec3 LAMP_LIGHT = {0.42F, 0.33F, 0.20F};
static const float FLAME_REACH = 7.5F;
static const float FLICKER = 0.11F;
static const double FRAMES_A_TURN = 0.5;

static void add_thing(Decor *decor, const LevelThing *thing) {
    bool is_ornament = thing->thing_class == CLASS_OBJECT && !thing_object_has_rules(thing->model);
    if (is_ornament || thing->thing_class == CLASS_EFFECT_GENERATOR)
        ARRAY_PUSH(&decor->things, *thing);
}

void decor_take_level(Decor *decor, const Level *level) {
    ARRAY_EACH (LevelThing, thing, &level->things)
        add_thing(decor, thing);
    ARRAY_EACH (LevelLight, light, &level->lights)
        ARRAY_PUSH(&decor->lights, *light);
}

bool decor_has_fittings(const Decor *decor) {
    ARRAY_EACH (const LevelThing, thing, &decor->things)
        if (thing->slab != NO_SLAB)
            return true;
    return false;
}

static void remove_fixed_to(Decor *decor, const bool *marked, int slab_count) {
    size_t kept = 0;
    ARRAY_EACH (LevelThing, thing, &decor->things)
        if (thing->slab < 0 || thing->slab >= slab_count || !marked[thing->slab])
            decor->things.items[kept++] = *thing;
    decor->things.count = kept;
    kept = 0;
    ARRAY_EACH (LevelLight, light, &decor->lights)
        if (light->slab < 0 || light->slab >= slab_count || !marked[light->slab])
            decor->lights.items[kept++] = *light;
    decor->lights.count = kept;
}

void decor_refit(Decor *decor, const Voxels *voxels, const SlabIndices *slabs) {
    if (slabs->count == 0)
        return;
    int slab_count = voxels->width * voxels->height;
    bool *marked = NEW_ARRAY(bool, (size_t)slab_count);
    ARRAY_EACH (int, slab, slabs)
        marked[*slab] = true;
    remove_fixed_to(decor, marked, slab_count);
    free(marked);
    SlabGrid grid = voxels_grid(voxels);
    ARRAY_EACH (int, slab, slabs) {
        SlabFittings fittings;
        slab_fittings(voxels->set, &grid, *slab % voxels->width, *slab / voxels->width, &fittings);
        for (int i = 0; i < fittings.thing_count; i++)
            add_thing(decor, &fittings.things[i]);
        for (int i = 0; i < fittings.light_count; i++)
            ARRAY_PUSH(&decor->lights, fittings.lights[i]);
    }
}

void decor_free(Decor *decor) {
    ARRAY_FREE(&decor->things);
    ARRAY_FREE(&decor->lights);
}

/* Two slow waves that never quite repeat, near 1. */
static float flicker(const Stage *stage, int phase) {
    double time = stage->turns + phase;
    return 1 + FLICKER * (float)(sin(time * 0.9) * 0.5 + sin(time * 0.37) * 0.5);
}

static void show_flame(const Stage *stage, Vec3 at, int phase) {
    static const Vec3 HALO = {0.30F, 0.15F, 0.03F};
    SpritePose pose = {ANIMATION_FLAME, stage_frame(stage, FRAMES_A_TURN, phase), .size = FLAME_SIZE};
    float strength = flicker(stage, phase);
    billboards_add_sprite(stage->billboards, at, pose);
    billboards_add_shape(stage->billboards, (Vec3){at.x, at.y, at.z + 0.4F}, SHAPE_GLOW, 0.9F * strength, HALO);
    stage_light(stage, at, FLAME_REACH, vec3_scale(FLAME_LIGHT, strength));
}

static void show_ornament(const Stage *stage, const LevelThing *thing, Vec3 at) {
    const ObjectLook *look = look_of_object(thing->model);
    int animation = script_object_animation(stage->world, thing->model, look->animation);
    if (!animation)
        return;
    int phase = abs(thing->x / SUBTILE_UNITS * 7 + thing->y / SUBTILE_UNITS * 13);
    at.z = MAX(at.z, voxels_ground(stage->voxels, at.x, at.y));
    SpritePose pose = {animation, stage_frame(stage, FRAMES_A_TURN, phase), .size = look->size};
    Billboard *sprite = billboards_add_sprite(stage->billboards, at, pose);
    if (sprite && sprite->adds)
        stage_light(stage, at, SLAB_SIDE, vec3_scale(LAMP_LIGHT, flicker(stage, phase)));
    if (look->flame_height == 0)
        return;
    /* Sprites are not foreshortened, so the flame is raised as far as the picture under it seems to reach. */
    at.z += look->flame_height / (stage->lens->perspective ? 1 : stage->lens->up.z);
    show_flame(stage, at, phase);
}

static void show_generator(const Stage *stage, const LevelThing *thing, Vec3 at) {
    static const Spray sprays[GENERATOR_KIND_COUNT] = {
        [GENERATOR_LAVA_SPARKS] = {SPRAY_EMBERS, .colour = 0xFF9030FF},
        [GENERATOR_DRIPPING_WATER] = {SPRAY_DRIP, .colour = 0x90C0E8FF},
        [GENERATOR_FALLING_ROCK] = {SPRAY_DRIP, .colour = 0x806848FF},
        [GENERATOR_PORTAL_MIST] = {SPRAY_MIST, .colour = 0x9878FFFF},
        [GENERATOR_DRY_ICE] = {SPRAY_MIST, .colour = 0x708890FF},
    };
    if ((size_t)thing->model >= COUNT_OF(sprays) || !sprays[thing->model].kind)
        return;
    Spray spray = sprays[thing->model];
    spray.at = stage_on_ground(stage, at);
    spray.spread = CLAMP((float)thing->radius / SUBTILE_UNITS, 1, 4);
    spray.seed = (uint32_t)thing->x * UINT16_MAX + (uint32_t)thing->y;
    spray_steadily(stage, spray);
}

/* What was walled in goes with the fog, and what a slab in the fog carries stays hidden with it. */
static bool is_in_sight(const Stage *stage, Vec3 at, int fixed_to) {
    const Voxels *voxels = stage->voxels;
    bool has_holder = fixed_to >= 0 && fixed_to < voxels->width * voxels->height;
    return stage_shows(stage, at) && (!has_holder || voxels->looks[fixed_to].seen) &&
           lens_sees(stage->lens, at, LAMP_MAX_RADIUS);
}

void decor_show(const Decor *decor, const Stage *stage) {
    ARRAY_EACH (LevelThing, thing, &decor->things) {
        Vec3 at = place_of_units(thing->x, thing->y, thing->z);
        if (!is_in_sight(stage, at, thing->slab))
            continue;
        if (thing->thing_class == CLASS_OBJECT)
            show_ornament(stage, thing, at);
        else
            show_generator(stage, thing, at);
    }
    ARRAY_EACH (const Ornament, added, &stage->world->script->display.ornaments) {
        Vec3 at = place_of_point(added->at, 0);
        if (is_in_sight(stage, at, NO_SLAB))
            show_ornament(stage, &(LevelThing){added->at.x, added->at.y, .model = added->object}, at);
    }
    ARRAY_EACH (LevelLight, light, &decor->lights) {
        Vec3 at = place_of_units(light->x, light->y, light->z);
        if (is_in_sight(stage, at, light->slab))
            stage_light(stage, at, (float)light->radius / SUBTILE_UNITS,
                        vec3_scale(LAMP_LIGHT, (float)light->intensity / USUAL_INTENSITY));
    }
}
