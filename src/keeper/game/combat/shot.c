#include "keeper/game/combat/shot.h"

#include "keeper/game/combat/action.h"
#include "keeper/game/combat/harm.h"
#include "keeper/game/creatures/activity.h"
#include "keeper/game/world.h"

enum {
    HIT_RADIUS = 2 * BODY_RADIUS,
    TEACHING_STONE = 8, /* one in so many hailstones earns experience */
    HAIL_SCATTER = 120,
    BOLT_GAP = 16,
    WORD_PUSH = 2 * SUBTILE_UNITS,
    WIND_PUSH = 120,
    GUST_GAP = 4,
};

typedef void ShotStep(World *world, Shot *shot);

typedef struct {
    ShotStep *turn;  /* NULL for a kind that does all its work at once */
    ShotStep *burst; /* when it hits or its life ends; may be NULL */
    Sfx sound;
    Condition condition;
    bool is_beam, is_plain; /* plain: no magic, as far as doors are concerned */
    bool is_constant;       /* neither level nor luck changes its damage */
    bool always_kills;
    bool is_stream; /* a beam that hits once for each turn of its life */
    bool drains;    /* the shooter gains half the damage */
    bool is_lobbed; /* it is thrown just hard enough to end at its target */
    int extra_stones;
    int push; /* how far its blast throws */
} ShotInfo;

static ShotStep fly, home_in, bounce, blow, linger, throw_bolts, cave_in, explode, release_gas;

static const ShotInfo infos[SHOT_KIND_COUNT] = {
    [SHOT_ARROW] = {fly, NULL, SFX_BOW, .is_plain = true},
    [SHOT_FIREBALL] = {fly, NULL, SFX_FIREBALL},
    [SHOT_METEOR] = {fly, NULL, SFX_FIREBALL},
    [SHOT_MISSILE] = {fly, NULL, SFX_FIREBALL},
    [SHOT_GUIDED_MISSILE] = {home_in, NULL, SFX_FIREBALL},
    [SHOT_HAIL] = {fly, NULL, SFX_FREEZE, .extra_stones = 31},
    [SHOT_FREEZE] = {fly, NULL, SFX_FREEZE, CONDITION_FROZEN},
    [SHOT_SLOW] = {fly, NULL, SFX_FREEZE, CONDITION_SLOW},
    [SHOT_POISON_CLOUD] = {fly, release_gas, SFX_DISEASE},
    [SHOT_GRENADE] = {bounce, explode, SFX_BOW, .is_lobbed = true},
    [SHOT_WIND] = {blow, NULL, SFX_SWING},
    [SHOT_GAS] = {linger, NULL, SFX_DISEASE, .is_constant = true},
    [SHOT_LIGHTNING] = {NULL, NULL, SFX_LIGHTNING, .is_beam = true, .is_constant = true},
    [SHOT_DRAIN] = {NULL, NULL, SFX_LIGHTNING, .is_beam = true, .is_constant = true, .drains = true},
    [SHOT_FLAME_BREATH] = {NULL, NULL, SFX_FIREBALL, .is_beam = true, .always_kills = true, .is_stream = true},
    [SHOT_WORD_OF_POWER] = {NULL, explode, SFX_EXPLOSION, .push = WORD_PUSH},
    [SHOT_TRAP_WORD_OF_POWER] = {NULL, explode, SFX_EXPLOSION, .push = WORD_PUSH, .always_kills = true},
    [SHOT_TRAP_LIGHTNING] = {throw_bolts, NULL, SFX_LIGHTNING},
    [SHOT_BOULDER] = {shot_roll_boulder, NULL, SFX_BOULDER},
    [SHOT_CAVE_IN] = {cave_in, NULL, SFX_ROCK_FALL},
};

static Harm harm_of(const Shot *shot) {
    return (Harm){shot->damage, shot->owner, shot->shooter, infos[shot->kind].always_kills,
                  !infos[shot->kind].is_plain};
}

static int radius_of(const World *world, const Shot *shot) {
    return world->rules.shots[shot->kind].radius * SUBTILE_UNITS;
}

static Shot make(const World *world, ShotKind kind, Owner owner, Point from, int angle) {
    const ShotRules *rules = &world->rules.shots[kind];
    return (Shot){NO_REF,
                  kind,
                  owner,
                  .at = from,
                  .was = from,
                  .angle = angle_wrap(angle),
                  .speed = rules->speed,
                  .life = rules->life,
                  .damage = rules->damage};
}

static Shot *release(World *world, Shot model) {
    if (!infos[model.kind].turn && infos[model.kind].burst)
        infos[model.kind].burst(world, &model);
    if (!infos[model.kind].turn || !world_has_space(world))
        return NULL;
    Shot *shot = pool_add(&world->shots, sizeof *shot, ++world->last_id);
    model.ref = shot->ref;
    *shot = model;
    return shot;
}

Shot *shot_launch(World *world, ShotKind kind, Owner owner, Point from, int angle) {
    cue_sound(world, infos[kind].sound, from);
    return release(world, make(world, kind, owner, from, angle));
}

int shot_reach(const World *world, ShotKind kind) {
    return world->rules.shots[kind].speed * world->rules.shots[kind].life;
}

/* Returns the damage done. */
static int hit_creature(World *world, const Shot *shot, Creature *victim) {
    Condition condition = infos[shot->kind].condition;
    if (!infos[shot->kind].extra_stones || shot->ref.id % TEACHING_STONE == 0)
        harm_reward(world, shot->shooter, victim);
    if (condition != CONDITION_NONE)
        creature_afflict(world, victim, condition, world->rules.general.condition_times[condition]);
    return shot->damage > 0 ? harm_creature(world, victim, harm_of(shot)) : 0;
}

static void strike_with_beam(World *world, Shot *beam, Creature *shooter, Point aim) {
    Creature *victim = target_creature(world, beam->target);
    Thing *thing = target_thing(world, beam->target);
    int hits = infos[beam->kind].is_stream ? MIN(beam->life, WHOLE) : 1;
    bool is_clear = map_line_is_clear(&world->map, beam->at, aim, BARS_SIGHT);
    if (is_clear)
        cue_add(world, (Cue){CUE_EFFECT, EVERYONE, EFFECT_BEAM, (int)beam->kind, beam->at, aim});
    if (is_clear && thing) {
        beam->damage *= hits;
        harm_thing(world, thing, harm_of(beam));
    }
    if (!is_clear || !victim || !harm_can_reach(victim))
        return;
    int done = hit_creature(world, beam, victim);
    while (--hits > 0 && target_creature(world, beam->target) && harm_can_reach(victim) && point_same(victim->at, aim))
        harm_creature(world, victim, harm_of(beam));
    if (infos[beam->kind].drains)
        creature_heal(world, shooter, done / 2);
}

void shot_fire(World *world, ShotKind kind, Creature *shooter, Target target, Point aim) {
    int gap = 0;
    if (shooter->activity != ACTIVITY_POSSESSED || infos[kind].is_beam)
        harm_measure(world, shooter, target, &aim, &gap);
    int angle = shooter->activity == ACTIVITY_POSSESSED ? shooter->angle : point_angle(shooter->at, aim);
    Shot shot = make(world, kind, shooter->owner, shooter->at, angle);
    shot.shooter = shooter->ref;
    shot.target = target;
    if (!infos[kind].is_constant)
        shot.damage = harm_with_luck(world, shooter, shot.damage + shot.damage * (shooter->level - 1) / 100);
    if (infos[kind].is_lobbed && target.ref.id)
        shot.speed = MIN(point_distance(shot.at, aim) / shot.life, shot.speed);
    cue_sound(world, infos[kind].sound, shot.at);
    if (infos[kind].is_beam) {
        strike_with_beam(world, &shot, shooter, aim);
        return;
    }
    for (int stone = 0; stone < infos[kind].extra_stones; stone++) {
        Shot scattered = shot;
        scattered.angle = angle_wrap(angle + world_random(world, 2 * HAIL_SCATTER) - HAIL_SCATTER);
        scattered.speed -= world_random(world, shot.speed / 4);
        release(world, scattered);
    }
    release(world, shot);
}

static void finish(World *world, Shot *shot) {
    if (infos[shot->kind].burst)
        infos[shot->kind].burst(world, shot);
    pool_remove(&world->shots, &shot->ref);
}

static void explode(World *world, Shot *shot) {
    int push = infos[shot->kind].push;
    cue_effect(world, push ? EFFECT_WORD_OF_POWER : EFFECT_EXPLOSION, shot->at, radius_of(world, shot));
    cue_sound(world, SFX_EXPLOSION, shot->at);
    harm_blast(world, &(Blast){harm_of(shot), shot->at, radius_of(world, shot), push});
}

static void release_gas(World *world, Shot *shot) {
    Shot *gas = shot_launch(world, SHOT_GAS, shot->owner, shot->at, 0);
    if (gas)
        gas->shooter = shot->shooter;
}

static Creature *creature_in_the_way(const World *world, const Shot *shot) {
    Creature *aimed_at = target_creature(world, shot->target);
    if (aimed_at && creature_is_afoot(aimed_at) && point_within(aimed_at->at, shot->at, HIT_RADIUS))
        return aimed_at;
    Nearby search = nearby_search(world, shot->at, HIT_RADIUS, player_victims(world, shot->owner));
    for (Creature *other; (other = nearby_next(&search));)
        if (harm_can_reach(other))
            return other;
    return NULL;
}

static void rebound(World *world, Shot *shot, const Creature *mirror) {
    const Creature *shooter = world_creature(world, shot->shooter);
    shot->angle = shooter ? point_angle(shot->at, shooter->at) : angle_wrap(shot->angle + ANGLE_HALF);
    shot->target = (Target){shot->shooter, false};
    shot->shooter = mirror->ref;
    shot->owner = mirror->owner;
}

static Thing *thing_in_the_way(const World *world, const Shot *shot, Point next) {
    int slab = map_slab_at(&world->map, map_clamp(&world->map, next));
    unsigned bars = world->map.bars[slab];
    Thing *thing = bars & BARS_DETOUR  ? thing_find_on(world, slab, THING_HEART)
                   : bars & BARS_SIGHT ? thing_find_on(world, slab, THING_DOOR)
                                       : NULL;
    return thing && (world_is_enemy(world, shot->owner, thing->owner) || thing->ref.id == shot->target.ref.id) ? thing
                                                                                                               : NULL;
}

static void fly(World *world, Shot *shot) {
    Point next = point_step(shot->at, shot->angle, shot->speed);
    Thing *thing = thing_in_the_way(world, shot, next);
    bool is_stopped = thing || !map_step_is_clear(&world->map, shot->at, next, BARS_SIGHT);
    if (!is_stopped)
        shot->at = next;
    Creature *victim = is_stopped ? NULL : creature_in_the_way(world, shot);
    if (victim && creature_is_under(world, victim, CONDITION_REBOUND)) {
        rebound(world, shot, victim);
        return;
    }
    if (!victim && !is_stopped)
        return;
    cue_effect(world, EFFECT_SHOT_HIT, shot->at, (int)shot->kind);
    if (victim)
        hit_creature(world, shot, victim);
    else if (thing && shot->damage > 0)
        harm_thing(world, thing, harm_of(shot));
    finish(world, shot);
}

static void home_in(World *world, Shot *shot) {
    const Creature *quarry = target_creature(world, shot->target);
    if (quarry && harm_can_reach(quarry))
        shot->angle = point_angle(shot->at, quarry->at);
    fly(world, shot);
}

static void bounce(World *world, Shot *shot) {
    /* Off an upright wall, off a level one, or out of a corner. */
    int angles[] = {shot->angle, -shot->angle, ANGLE_HALF - shot->angle, shot->angle + ANGLE_HALF};
    for (size_t i = 0; i < COUNT_OF(angles); i++) {
        Point next = point_step(shot->at, angles[i], shot->speed);
        if (map_step_is_clear(&world->map, shot->at, next, BARS_SIGHT)) {
            shot->at = next;
            shot->angle = angle_wrap(angles[i]);
            return;
        }
    }
}

/* Says whether the way was clear. */
static bool drift(const World *world, Shot *shot, int angle, int distance) {
    Point next = point_step(shot->at, angle, distance);
    if (!map_step_is_clear(&world->map, shot->at, next, BARS_SIGHT))
        return false;
    shot->at = next;
    return true;
}

static void blow_gas(World *world, const Shot *wind) {
    EACH_SHOT (gas, world)
        if (gas->kind == SHOT_GAS && point_within(gas->at, wind->at, radius_of(world, wind)))
            drift(world, gas, wind->angle, GUST_GAP * WIND_PUSH);
}

static void blow(World *world, Shot *wind) {
    Nearby search = nearby_search(world, wind->at, radius_of(world, wind), player_victims(world, wind->owner));
    for (Creature *victim; (victim = nearby_next(&search));)
        if (creature_rules(world, victim)->wind_blown &&
            map_line_is_clear(&world->map, wind->at, victim->at, BARS_SIGHT))
            harm_push(world, victim, wind->angle, WIND_PUSH);
    if (wind->age % GUST_GAP == 0)
        blow_gas(world, wind);
    if (!drift(world, wind, wind->angle, wind->speed))
        wind->age = wind->life;
}

static void linger(World *world, Shot *gas) {
    harm_blast(world, &(Blast){harm_of(gas), gas->at, radius_of(world, gas), 0, true});
}

static void throw_bolts(World *world, Shot *ball) {
    Creature *nearest = NULL;
    Nearby search = nearby_search(world, ball->at, radius_of(world, ball), player_victims(world, ball->owner));
    for (Creature *other; ball->age % BOLT_GAP == 0 && (other = nearby_next(&search));)
        if (harm_can_reach(other) &&
            (!nearest || point_distance_squared(ball->at, other->at) < point_distance_squared(ball->at, nearest->at)) &&
            map_line_is_clear(&world->map, ball->at, other->at, BARS_SIGHT))
            nearest = other;
    if (!nearest)
        return;
    cue_add(world, (Cue){CUE_EFFECT, EVERYONE, EFFECT_BEAM, SHOT_LIGHTNING, ball->at, nearest->at});
    cue_sound(world, SFX_LIGHTNING, ball->at);
    harm_creature(world, nearest, (Harm){world->rules.shots[SHOT_TRAP_BOLT].damage, ball->owner, NO_REF, true, true});
}

static void cave_in(World *world, Shot *fall) {
    const GeneralRules *rules = &world->rules.general;
    if (fall->age % BOLT_GAP == 0)
        cue_effect(world, EFFECT_RUBBLE, fall->at, 0);
    Nearby search = nearby_search(world, fall->at, SLAB_RADIUS, ALL_OWNERS);
    for (Creature *victim; fall->age % rules->cave_in_gap == 0 && (victim = nearby_next(&search));)
        if (victim->slab == map_slab_at(&world->map, fall->at))
            harm_creature(world, victim, (Harm){rules->cave_in_damage, fall->owner});
}

void shots_turn(World *world) {
    EACH_SHOT (shot, world) {
        int id = shot->ref.id;
        shot->was = shot->at;
        if (infos[shot->kind].turn)
            infos[shot->kind].turn(world, shot);
        if (shot->ref.id == id && (shot->kind == SHOT_BOULDER ? shot->life <= 0 : ++shot->age >= shot->life))
            finish(world, shot);
    }
}
