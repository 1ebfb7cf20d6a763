#include "keeper/view/scene/particles.h"

#include "base/hash.h"

typedef enum { MATTER_SOLID, MATTER_CLOUD, MATTER_SPARK, MATTER_LIGHT } Matter;

/* Lengths are subtiles, and speeds are for a whole life. */
typedef struct {
    Matter matter;
    int count, life;
    float scatter, height; /* where they start */
    float outward, upward, fall;
    float first_radius, last_radius;
    float opacity;
    float lamp_radius; /* of the light that it throws */
    bool is_ring;      /* all go equally far */
} SprayStyle;

static const SprayStyle styles[SPRAY_COUNT] = {
    [SPRAY_CRUMBS] = {MATTER_SOLID, 8, 12, 0.3F, 1.2F, 1.4F, 2.4F, 4.5F, 0.11F, 0.07F, 1},
    [SPRAY_BOULDERS] = {MATTER_SOLID, 22, 18, 1.3F, 2.8F, 1.3F, 1.5F, 7, 0.24F, 0.12F, 1},
    [SPRAY_FALLING_ROCK] = {MATTER_SOLID, 5, 14, 1.3F, 5, 0.2F, 0, 7, 0.2F, 0.16F, 1},
    [SPRAY_DUST] = {MATTER_CLOUD, 6, 22, 1, 0.8F, 1, 1.2F, 0, 0.6F, 1.3F, 0.5F},
    [SPRAY_SPARKS] = {MATTER_SPARK, 10, 10, 0.2F, 1.1F, 1.6F, 2.6F, 3.5F, 0.09F, 0.04F, 1, 3},
    [SPRAY_DROPS] = {MATTER_SOLID, 9, 11, 0.2F, 0.8F, 1.1F, 2.4F, 4, 0.09F, 0.06F, 1},
    [SPRAY_DRIP] = {MATTER_SPARK, 1, 30, 1, 5, 0, 0, 9, 0.06F, 0.06F, 0.7F},
    [SPRAY_FLUFF] = {MATTER_SOLID, 12, 24, 0.2F, 0.5F, 1.2F, 2.5F, 2.5F, 0.1F, 0.08F, 1},
    [SPRAY_RISING] = {MATTER_SPARK, 14, 18, 1.1F, 0.1F, 0.2F, 2.8F, 0, 0.11F, 0.04F, 1, 4},
    [SPRAY_FLASH] = {MATTER_LIGHT, 1, 7, 0, 1, 0, 0, 0, 0.8F, 1.7F, 0.9F, 6},
    [SPRAY_BLAST] = {MATTER_LIGHT, 12, 13, 0.2F, 0.8F, 1, 1.8F, 0, 0.7F, 1.3F, 0.8F, 11},
    [SPRAY_RING] = {MATTER_LIGHT, 28, 12, 0, 0.7F, 1, 0, 0, 0.4F, 0.8F, 0.9F, 10, true},
    [SPRAY_EMBERS] = {MATTER_SPARK, 2, 30, 1.2F, 0, 0.5F, 3, 0.5F, 0.08F, 0.03F, 1},
    [SPRAY_MIST] = {MATTER_LIGHT, 4, 60, 0.9F, 0.2F, 0.5F, 2.2F, 0, 0.5F, 1.1F, 0.3F},
    [SPRAY_GAS] = {MATTER_CLOUD, 10, 30, 0.6F, 0.6F, 0.5F, 0.7F, 0, 0.8F, 1.5F, 0.55F},
    [SPRAY_AURA] = {MATTER_SPARK, 5, 14, 0.65F, 0.3F, 0.1F, 1.8F, 0, 0.08F, 0.04F, 1},
};

static const float FARTHEST_PARTICLE = 6;
static const float FADE_IN = 0.2F; /* of a life, for those that do not start in a burst */

static Vec3 particle_place(const SprayStyle *style, const Spray *spray, Random *dice, float share) {
    Vec3 start = direction_of_heading(random_unit(dice) * FULL_TURN);
    Vec3 way = direction_of_heading(random_unit(dice) * FULL_TURN);
    float start_distance = sqrtf(random_unit(dice)) * style->scatter;
    float speed = style->is_ring ? 1 : 0.3F + 0.7F * random_unit(dice);
    float lift = 0.4F + 0.6F * random_unit(dice);
    float spread = spray->spread > 0 ? spray->spread : 1;
    Vec3 place = vec3_along(spray->at, start, start_distance * spread);
    place = vec3_along(place, way, style->outward * speed * spread * share * (2 - share));
    place.z += MAX(style->height + style->upward * lift * share - style->fall * share * share, 0);
    return place;
}

static void add_particle(const Stage *stage, const Spray *spray, uint64_t number, float share, float opacity) {
    const SprayStyle *style = &styles[spray->kind];
    Random dice = {hash_add(spray->seed, number)};
    Vec3 place = particle_place(style, spray, &dice, share);
    if (!stage_shows(stage, place))
        return;
    bool is_soft = style->matter == MATTER_CLOUD || style->matter == MATTER_LIGHT;
    float variety = 0.7F + 0.5F * random_unit(&dice);
    float radius = float_mix(style->first_radius, style->last_radius, share) * variety;
    Vec3 tint = vec3_scale(tint_of_colour(spray->colour), variety);
    Billboard *particle =
        billboards_add_shape(stage->billboards, place, is_soft ? SHAPE_GLOW : SHAPE_SPECK, radius, tint);
    if (!particle)
        return;
    particle->adds = particle->self_lit = style->matter >= MATTER_SPARK;
    particle->opacity = opacity * style->opacity * (is_soft ? 1 - share : 1 - share * share * share);
}

static bool may_be_seen(const Stage *stage, const Spray *spray) {
    return stage->lighting && stage_shows(stage, spray->at) &&
           lens_sees(stage->lens, spray->at, FARTHEST_PARTICLE + spray->spread);
}

void spray_once(const Stage *stage, Spray spray, float age) {
    const SprayStyle *style = &styles[spray.kind];
    if (age >= (float)style->life || !may_be_seen(stage, &spray))
        return;
    float share = MAX(age, 0) / (float)style->life;
    for (int i = 0; i < style->count; i++)
        add_particle(stage, &spray, (uint64_t)i, share, 1);
    if (style->lamp_radius > 0)
        stage_light(stage, spray.at, style->lamp_radius, vec3_scale(tint_of_colour(spray.colour), 0.7F * (1 - share)));
}

void spray_steadily(const Stage *stage, Spray spray) {
    const SprayStyle *style = &styles[spray.kind];
    if (!may_be_seen(stage, &spray))
        return;
    double phase = (double)(hash_add(0, spray.seed) & UINT8_MAX) / UINT8_MAX;
    for (int i = 0; i < style->count; i++) {
        double lives = stage->turns / style->life + phase + (double)i / style->count;
        float share = (float)(lives - floor(lives));
        add_particle(stage, &spray, (uint64_t)lives * (uint64_t)style->count + (uint64_t)i, share,
                     MIN(share / FADE_IN, 1));
    }
}

static Vec3 stray(Random *dice, float distance) {
    float x = random_unit(dice) - 0.5F;
    float y = random_unit(dice) - 0.5F;
    float z = random_unit(dice) - 0.5F;
    return vec3_scale((Vec3){x, y, z}, 2 * distance);
}

static void add_beam_leg(const Stage *stage, Vec3 from, Vec3 to, Vec3 tint) {
    enum { BEADS = 9 };
    static const float CORE_RADIUS = 0.09F;
    static const float HALO_RADIUS = 0.6F;
    if (!stage_shows(stage, from))
        return;
    billboards_add_shape(stage->billboards, from, SHAPE_GLOW, HALO_RADIUS, vec3_scale(tint, 0.6F));
    for (int bead = 0; bead < BEADS; bead++)
        billboards_add_shape(stage->billboards, vec3_mix(from, to, (float)bead / BEADS), SHAPE_SPECK, CORE_RADIUS,
                             tint);
}

void spray_beam(const Stage *stage, Vec3 from, Vec3 to, Colour colour, float jaggedness) {
    if (!stage->lighting)
        return;
    Random dice = {hash_add((uint64_t)stage->turns, (uint64_t)(int64_t)(to.x * SUBTILE_UNITS))};
    int legs = 1 + (int)MIN(vec3_length(vec3_subtract(to, from)), SIGHT_RANGE);
    Vec3 bend = from;
    for (int leg = 1; leg <= legs; leg++) {
        Vec3 next = vec3_add(vec3_mix(from, to, (float)leg / (float)legs), stray(&dice, leg < legs ? jaggedness : 0));
        add_beam_leg(stage, bend, next, tint_of_colour(colour));
        bend = next;
    }
    if (stage_shows(stage, to))
        stage_light(stage, to, 2 * SLAB_SIDE, tint_of_colour(colour));
}
