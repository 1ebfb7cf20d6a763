/* KeeperFX's commands that change how things look, and nothing else. */
#include "keeper/formats/script/foreign.h"
#include "keeper/game/script/actions.h"

enum { STRIDE_UNITS = 32, CURVE_PARTS = 64, STEP_PARTS = 4, MOST_TRAILS = 64, MOST_STEPS = 256, LARGEST_BYTE = 255 };

static void show(World *world, int effect, Point at) {
    static const struct {
        Effect effect;
        int detail;
    } cues[SHOW_COUNT] = {
        [SHOW_SPARKLE] = {EFFECT_SPECIAL, 0},
        [SHOW_GLINT] = {EFFECT_SHOT_HIT, SHOT_HAIL},
        [SHOW_EXPLOSION] = {EFFECT_EXPLOSION, SLAB_UNITS},
        [SHOW_RING] = {EFFECT_WORD_OF_POWER, 0},
        [SHOW_FLAME] = {EFFECT_SHOT_HIT, SHOT_FIREBALL},
        [SHOW_LIGHTNING] = {EFFECT_SHOT_HIT, SHOT_LIGHTNING},
        [SHOW_BLOOD] = {EFFECT_BLOOD, 0},
        [SHOW_GAS] = {EFFECT_SPELL, CONDITION_DISEASE},
        [SHOW_ICE] = {EFFECT_SPELL, CONDITION_FROZEN},
        [SHOW_WATER] = {EFFECT_SPLASH, 0},
        [SHOW_RUBBLE] = {EFFECT_RUBBLE, 0},
        [SHOW_CAVE_IN] = {EFFECT_CEILING_BREACH, 0},
        [SHOW_GOLD] = {EFFECT_GOLD_SPARKS, 0},
        [SHOW_FEATHERS] = {EFFECT_FEATHERS, 0},
        [SHOW_HEALING] = {EFFECT_HEAL, 0},
    };
    if (effect > SHOW_NOTHING && effect < SHOW_COUNT)
        cue_effect(world, cues[effect].effect, at, cues[effect].detail);
}

static void create_effect(const ScriptCall *call) {
    Point at;
    if (script_locate(call->world, call->arguments[1], &at))
        show(call->world, call->arguments[0], at);
}

/* The spacing is in eighths of a subtile and the speed in quarter steps a turn, with 0 for all at once. */
static void create_effects_line(const ScriptCall *call) {
    const int *a = call->arguments;
    Trail trail = {.effect = a[5], .speed = a[4] > 0 ? MIN(a[4], LARGEST_BYTE) : MOST_STEPS * STEP_PARTS};
    if (!script_locate(call->world, a[0], &trail.from) || !script_locate(call->world, a[1], &trail.to) ||
        call->script->trails.count == MOST_TRAILS)
        return;
    Point span = {trail.to.x - trail.from.x, trail.to.y - trail.from.y};
    int curve = CLAMP(a[2], -LARGEST_BYTE, LARGEST_BYTE);
    trail.bend = (Point){span.y * curve / CURVE_PARTS, -span.x * curve / CURVE_PARTS};
    trail.steps =
        MIN(point_distance(trail.from, trail.to) / (CLAMP(a[3], 1, LARGEST_BYTE) * STRIDE_UNITS) + 1, MOST_STEPS);
    ARRAY_PUSH(&call->script->trails, trail);
}

/* A parabola, which at its middle strays half of `bend` from the straight way. */
static int along(const Trail *trail, int from, int to, int bend, int step) {
    int64_t swing = 2 * (int64_t)bend * step * (trail->steps - step) / trail->steps;
    return from + (int)(((int64_t)(to - from) * step + swing) / trail->steps);
}

/* Says whether there is more to lay. */
static bool lay_trail(World *world, Trail *trail) {
    int step = (trail->progress + STEP_PARTS - 1) / STEP_PARTS;
    trail->progress += trail->speed;
    for (; step < trail->steps && step * STEP_PARTS < trail->progress; step++) {
        Point at = {along(trail, trail->from.x, trail->to.x, trail->bend.x, step),
                    along(trail, trail->from.y, trail->to.y, trail->bend.y, step)};
        if (map_has_point(&world->map, at) && !slab_is_solid(world->map.slabs[map_slab_at(&world->map, at)].kind))
            show(world, trail->effect, at);
    }
    return step < trail->steps;
}

void script_lay_trails(World *world) {
    for (size_t i = world->script->trails.count; i-- > 0;)
        if (!lay_trail(world, &world->script->trails.items[i]))
            ARRAY_REMOVE(&world->script->trails, i);
}

void script_corpse_vanishes(World *world, const Thing *corpse) {
    show(world, world->script->display.corpse_effects[corpse->kind], corpse->at);
}

static void set_player_colour(const ScriptCall *call) {
    call->player->colour = call->arguments[1];
}

static void set_texture(const ScriptCall *call) {
    call->script->display.texture_sets[call->owner] = call->arguments[1];
}

static void set_object_configuration(const ScriptCall *call) {
    call->script->display.object_animations[call->arguments[0]] = call->arguments[2];
}

int script_object_animation(const World *world, int object, int usual) {
    int changed = (size_t)object < OBJECT_KIND_COUNT ? world->script->display.object_animations[object] : 0;
    return changed > 0 ? changed : usual;
}

ScriptActions script_effect_actions = {
    [COMMAND_CREATE_EFFECT] = create_effect,
    [COMMAND_CREATE_EFFECTS_LINE] = create_effects_line,
    [COMMAND_SET_PLAYER_COLOR] = set_player_colour,
    [COMMAND_SET_PLAYER_COLOUR] = set_player_colour,
    [COMMAND_SET_TEXTURE] = set_texture,
    [COMMAND_SET_OBJECT_CONFIGURATION] = set_object_configuration,
};
