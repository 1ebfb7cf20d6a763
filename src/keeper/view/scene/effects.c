#include "keeper/view/scene/effects.h"

#include "keeper/view/art/looks.h"
#include "keeper/view/scene/particles.h"

enum { MOST_EFFECTS = 1024, BEAM_TURNS = 4, LIGHTNING_TURNS = 8 };

static const float BEAM_HEIGHT = 1.1F;
static const float LIGHTNING_HEIGHT = 11;

/* What a cue's detail means for its look. */
typedef enum { DETAIL_NONE, DETAIL_OWNER, DETAIL_SHOT, DETAIL_CONDITION, DETAIL_RADIUS } Detail;

static const struct {
    SprayKind sprays[2];
    Colour colour;
    Detail detail;
    float spread;
} looks[EFFECT_COUNT] = {
    [EFFECT_DIRT] = {{SPRAY_CRUMBS}, 0x9A7048FF},
    [EFFECT_GOLD_SPARKS] = {{SPRAY_SPARKS}, 0xFFD050FF},
    [EFFECT_RUBBLE] = {{SPRAY_BOULDERS, SPRAY_DUST}, 0x8A6848FF},
    [EFFECT_CLAIM] = {{SPRAY_RISING}, .detail = DETAIL_OWNER},
    [EFFECT_BUILD] = {{SPRAY_RISING}, 0xFFD890FF},
    [EFFECT_BLOOD] = {{SPRAY_DROPS}, 0xC01414FF},
    [EFFECT_FEATHERS] = {{SPRAY_FLUFF}, 0xF4F0E4FF},
    [EFFECT_SPLINTERS] = {{SPRAY_CRUMBS}, 0xC89858FF},
    [EFFECT_SHOT_HIT] = {{SPRAY_SPARKS, SPRAY_FLASH}, .detail = DETAIL_SHOT},
    [EFFECT_EXPLOSION] = {{SPRAY_BLAST, SPRAY_SPARKS}, 0xFF8828FF, DETAIL_RADIUS},
    [EFFECT_WORD_OF_POWER] = {{SPRAY_RING, SPRAY_FLASH}, 0xFF5030FF, .spread = 5},
    [EFFECT_LIGHTNING] = {{SPRAY_BLAST, SPRAY_SPARKS}, 0x90B0FFFF, DETAIL_RADIUS},
    [EFFECT_BEAM] = {.detail = DETAIL_SHOT},
    [EFFECT_HEAL] = {{SPRAY_RISING}, 0x70FFA0FF, .spread = 0.6F},
    [EFFECT_SPELL] = {{SPRAY_RISING, SPRAY_FLASH}, .detail = DETAIL_CONDITION, .spread = 0.6F},
    [EFFECT_TELEPORT] = {{SPRAY_RISING, SPRAY_FLASH}, .detail = DETAIL_OWNER, .spread = 0.7F},
    [EFFECT_LEVEL_UP] = {{SPRAY_RISING, SPRAY_RING}, 0xFFE070FF, .spread = 0.9F},
    [EFFECT_SPLASH] = {{SPRAY_DROPS}, 0x90C0E8FF},
    [EFFECT_CEILING_BREACH] = {{SPRAY_FALLING_ROCK, SPRAY_DUST}, 0x908070FF},
    [EFFECT_HEART_BURST] = {{SPRAY_BLAST, SPRAY_RING}, 0xFF4838FF, .spread = 5},
    [EFFECT_SPECIAL] = {{SPRAY_RISING, SPRAY_RING}, 0xD890FFFF, .spread = 2},
};

Colour colour_of_shot(int shot) {
    static const Colour colours[SHOT_KIND_COUNT] = {
        [SHOT_FIREBALL] = 0xFF8020FF,     [SHOT_METEOR] = 0xFF5018FF,
        [SHOT_FREEZE] = 0x80E0FFFF,       [SHOT_LIGHTNING] = 0xA0C0FFFF,
        [SHOT_POISON_CLOUD] = 0x70C030FF, [SHOT_GUIDED_MISSILE] = 0xFF60D0FF,
        [SHOT_FLAME_BREATH] = 0xFF7018FF, [SHOT_WIND] = 0x607880FF,
        [SHOT_MISSILE] = 0xB070FFFF,      [SHOT_SLOW] = 0x50C0A0FF,
        [SHOT_GRENADE] = 0xFFB040FF,      [SHOT_DRAIN] = 0xFF3050FF,
        [SHOT_HAIL] = 0xC0E8FFFF,         [SHOT_KEEPER_LIGHTNING] = 0xA0C0FFFF,
        [SHOT_TRAP_BOLT] = 0xA0C0FFFF,    [SHOT_TRAP_LIGHTNING] = 0xA0C0FFFF,
        [SHOT_GAS] = 0x78B838FF,
    };
    static const Colour plain = 0x988870FF;
    return (size_t)shot < COUNT_OF(colours) && colours[shot] ? colours[shot] : plain;
}

Colour colour_of_condition(int condition) {
    static const Colour colours[CONDITION_COUNT] = {
        [CONDITION_SPEED] = 0xFFE060FF,     [CONDITION_SLOW] = 0x50C0A0FF,   [CONDITION_PROTECT] = 0x70A0FFFF,
        [CONDITION_INVISIBLE] = 0x8070B0FF, [CONDITION_SIGHT] = 0xE0E0FFFF,  [CONDITION_REBOUND] = 0xFF80E0FF,
        [CONDITION_FLIGHT] = 0xC0F0FFFF,    [CONDITION_FROZEN] = 0x80E0FFFF, [CONDITION_CHICKEN] = 0xFFF0C0FF,
        [CONDITION_DISEASE] = 0x90C020FF,
    };
    return (size_t)condition < COUNT_OF(colours) ? colours[condition] : 0;
}

void effects_add(Effects *effects, const Cue *cue, int turn) {
    if (effects->recent.count < MOST_EFFECTS && (size_t)cue->number < EFFECT_COUNT)
        ARRAY_PUSH(&effects->recent, (RecentEffect){*cue, turn, ++effects->total});
}

void effects_expire(Effects *effects, int turn) {
    size_t kept = 0;
    ARRAY_EACH (RecentEffect, effect, &effects->recent)
        if (turn - effect->turn < EFFECT_TURNS)
            effects->recent.items[kept++] = *effect;
    effects->recent.count = kept;
}

void effects_free(Effects *effects) {
    ARRAY_FREE(&effects->recent);
}

static Spray spray_of(const Stage *stage, const RecentEffect *effect) {
    const Cue *cue = &effect->cue;
    Spray spray = {.colour = looks[cue->number].colour, .spread = looks[cue->number].spread, .seed = effect->seed};
    spray.at = stage_on_ground(stage, place_of_point(cue->at, 0));
    switch (looks[cue->number].detail) {
    case DETAIL_OWNER:
        spray.colour = colour_of_player(stage->world, (Owner)CLAMP(cue->detail, 0, OWNER_NEUTRAL));
        break;
    case DETAIL_SHOT: spray.colour = colour_of_shot(cue->detail); break;
    case DETAIL_CONDITION: spray.colour = colour_of_condition(cue->detail); break;
    case DETAIL_RADIUS: spray.spread = CLAMP((float)cue->detail / (2 * SUBTILE_UNITS), 1, 5); break;
    case DETAIL_NONE: break;
    }
    return spray;
}

static void show_effect(const Stage *stage, const RecentEffect *effect) {
    const Cue *cue = &effect->cue;
    float age = (float)(stage->turns - effect->turn);
    Spray spray = spray_of(stage, effect);
    /* Hailstones strike by the dozen, and so many flashes would be one white blot. */
    bool is_hail = cue->number == EFFECT_SHOT_HIT && cue->detail == SHOT_HAIL;
    for (size_t i = 0; i < (is_hail ? 1 : COUNT_OF(looks->sprays)); i++) {
        spray.kind = looks[cue->number].sprays[i];
        spray_once(stage, spray, age);
    }
    Vec3 start = {spray.at.x, spray.at.y, spray.at.z + BEAM_HEIGHT};
    if (cue->number == EFFECT_BEAM && age < BEAM_TURNS)
        spray_beam(stage, start, place_of_point(cue->to, start.z), spray.colour, 0.3F);
    if (cue->number == EFFECT_LIGHTNING && age < LIGHTNING_TURNS)
        spray_beam(stage, (Vec3){start.x, start.y, LIGHTNING_HEIGHT}, spray.at, spray.colour, 0.5F);
}

void effects_show(const Effects *effects, const Stage *stage) {
    ARRAY_EACH (RecentEffect, effect, &effects->recent)
        show_effect(stage, effect);
}
