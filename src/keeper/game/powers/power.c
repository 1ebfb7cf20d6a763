/* What each power costs, what it may be cast on, and what it does at once. */
#include "keeper/game/powers/power.h"

#include "keeper/game/combat/harm.h"
#include "keeper/game/creatures/activity.h"
#include "keeper/game/creatures/roam.h"
#include "keeper/game/dungeon/gold.h"
#include "keeper/game/map/terrain.h"
#include "keeper/game/powers/possession.h"
#include "keeper/game/world.h"

enum { FOREVER = INT32_MAX };

typedef enum {
    ON_NOTHING,
    ON_ANY_PLACE,
    ON_OWN_LAND,
    ON_REVEALED_GROUND,
    ON_VISIBLE_GROUND,
    ON_WALL,
    ON_OWN_CREATURE,
    ON_FRIEND,
    ON_FRIEND_OR_CAPTIVE,
    ON_INTRUDER,
} Subject;

typedef void PowerEffect(World *world, const Cast *cast);

typedef struct {
    PowerEffect *effect; /* NULL for one that is not cast */
    Subject subject;
    bool charges;
    Sfx sound;
    Condition condition;
} PowerInfo;

static PowerEffect create_imp, obey, see, call_to_arms, cave_in, heal, hold_audience, strike_lightning, enchant,
    destroy_walls, possess, armageddon;

static const PowerInfo powers[POWER_KIND_COUNT] = {
    [POWER_IMP] = {create_imp, ON_OWN_LAND, false, SFX_SPEED},
    [POWER_OBEY] = {obey, ON_NOTHING, false, SFX_COMMAND},
    [POWER_SIGHT] = {see, ON_ANY_PLACE, true, SFX_SIGHT},
    [POWER_CALL_TO_ARMS] = {call_to_arms, ON_REVEALED_GROUND, true, SFX_CALL_TO_ARMS},
    [POWER_CAVE_IN] = {cave_in, ON_VISIBLE_GROUND, true, SFX_ROCK_FALL},
    [POWER_HEAL_CREATURE] = {heal, ON_FRIEND_OR_CAPTIVE, true, SFX_HEAL},
    [POWER_HOLD_AUDIENCE] = {hold_audience, ON_NOTHING, false, SFX_COMMAND},
    [POWER_LIGHTNING] = {strike_lightning, ON_VISIBLE_GROUND, true, SFX_LIGHTNING},
    [POWER_SPEED] = {enchant, ON_FRIEND_OR_CAPTIVE, true, SFX_SPEED, CONDITION_SPEED},
    [POWER_PROTECT] = {enchant, ON_FRIEND, true, SFX_PROTECT, CONDITION_PROTECT},
    [POWER_CONCEAL] = {enchant, ON_FRIEND, true, SFX_CONCEAL, CONDITION_INVISIBLE},
    [POWER_DISEASE] = {enchant, ON_INTRUDER, true, SFX_DISEASE, CONDITION_DISEASE},
    [POWER_CHICKEN] = {enchant, ON_INTRUDER, true, SFX_CHICKEN, CONDITION_CHICKEN},
    [POWER_DESTROY_WALLS] = {destroy_walls, ON_WALL, true, SFX_DESTROY_WALLS},
    [POWER_POSSESS] = {possess, ON_OWN_CREATURE, false, SFX_POSSESS},
    [POWER_ARMAGEDDON] = {armageddon, ON_NOTHING, false, SFX_ARMAGEDDON},
};

static int strength_of(const World *world, const Cast *cast) {
    return world->rules.powers[cast->power].strengths[cast->charge];
}

static void create_imp(World *world, const Cast *cast) {
    Creature *imp = creature_spawn(world, (CreatureKind)world->rules.general.digger, cast->player, 1, cast->at);
    if (!imp)
        return;
    creature_arrive(world, imp, ARRIVAL_AT_ONCE);
    player_count(world, cast->player, STAT_IMPS_CREATED, 1);
}

static void obey(World *world, const Cast *cast) {
    world->players[cast->player].must_obey = true;
}

static void see(World *world, const Cast *cast) {
    world->players[cast->player].sight =
        (Beacon){cast->at, cast->charge, world->turn, world->turn + strength_of(world, cast)};
}

static void call_to_arms(World *world, const Cast *cast) {
    Beacon *flag = &world->players[cast->player].call_to_arms;
    *flag = (Beacon){cast->at, cast->charge, world->turn, FOREVER};
}

static void cave_in(World *world, const Cast *cast) {
    const Map *map = &world->map;
    int spread = MIN(strength_of(world, cast), WHOLE) * SUBTILE_UNITS;
    Point origin = map_centre(map, map_slab_at(map, cast->at));
    SlabBox box = map_box_around(map, origin, spread / SLAB_UNITS);
    for (int y = box.top; y <= box.bottom; y++) {
        for (int slab = map_index(map, box.left, y); slab <= map_index(map, box.right, y); slab++) {
            Point at = map_centre(map, slab);
            Shot *fall = point_within(origin, at, spread) && map_step_is_clear(map, origin, at, BARS_SIGHT)
                             ? shot_launch(world, SHOT_CAVE_IN, cast->player, at, 0)
                             : NULL;
            if (fall)
                fall->life = world->rules.powers[POWER_CAVE_IN].time;
        }
    }
}

static void heal(World *world, const Cast *cast) {
    creature_heal(world, cast->creature, strength_of(world, cast));
    cue_effect(world, EFFECT_HEAL, cast->creature->at, 0);
}

static void hold_audience(World *world, const Cast *cast) {
    EACH_CREATURE (creature, world) {
        if (creature->owner != cast->player || creature_is_imp(world, creature) || !harm_can_reach(creature) ||
            creature->activity == ACTIVITY_POSSESSED)
            continue;
        roam_pause(world, creature, ACTIVITY_AUDIENCE, world->rules.general.audience_time);
        power_send_to_heart(world, creature, cast->player);
    }
}

static void strike_lightning(World *world, const Cast *cast) {
    int power = strength_of(world, cast);
    int core = power * SUBTILE_UNITS / 4;
    int damage = world->rules.shots[SHOT_KEEPER_LIGHTNING].damage * power;
    if (!map_is_seen(&world->map, map_slab_at(&world->map, cast->at), cast->player) && owner_is_keeper(cast->player))
        damage /= 4;
    cue_effect(world, EFFECT_LIGHTNING, cast->at, 2 * core);
    Nearby search = nearby_search(world, cast->at, 3 * core, player_victims(world, cast->player));
    for (Creature *victim; (victim = nearby_next(&search));) {
        int distance = MAX(abs(victim->at.x - cast->at.x), abs(victim->at.y - cast->at.y));
        int raw = distance <= core ? damage : (int)((int64_t)damage * (2 * core - distance) / core);
        if (raw > 0 && creature_is_afoot(victim))
            harm_creature(world, victim, (Harm){raw, cast->player, NO_REF, true, true});
    }
}

static void enchant(World *world, const Cast *cast) {
    if (cast->power == POWER_DISEASE)
        cast->creature->infected_by = cast->player;
    creature_afflict(world, cast->creature, powers[cast->power].condition, strength_of(world, cast));
}

static void destroy_walls(World *world, const Cast *cast) {
    /* For each charge, row by row: how many steps each of nine slabs takes from wall through earth to path. */
    static const char *const steps[CHARGE_COUNT] = {"000010000", "000020000", "000121000", "010121010", "010121010",
                                                    "010222010", "020222020", "121222121", "222222222"};
    const Map *map = &world->map;
    int centre = map_slab_at(map, cast->at);
    for (int i = 0; i < SLAB_SUBTILES; i++) {
        int slab = centre + (i / SLAB_SIDE - 1) * map->width + i % SLAB_SIDE - 1;
        int kind = map->slabs[slab].kind;
        int force = steps[cast->charge][i] - '0';
        if (force == 0 || map->bars[slab] & BARS_EDGE || (!slab_is_wall(kind) && !slab_is_earth(kind)))
            continue;
        terrain_set(world, slab, force == 1 && slab_is_wall(kind) ? SLAB_EARTH : SLAB_PATH, OWNER_NEUTRAL);
        fog_reveal(world, cast->player, slab);
        cue_effect(world, EFFECT_RUBBLE, map_centre(map, slab), 0);
    }
}

static void possess(World *world, const Cast *cast) {
    possession_begin(world, cast->player, target_of_creature(cast->creature));
}

static void armageddon(World *world, const Cast *cast) {
    world->armageddon.caster = cast->player;
    world->armageddon.since = world->turn + 1;
    for (Owner keeper = 0; owner_is_keeper(keeper); keeper++)
        alert_raise(world, keeper, ALERT_ARMAGEDDON, (Point){0, 0}, (int)cast->player);
}

PowerAim power_aim(PowerKind power) {
    Subject subject = powers[power].subject;
    return subject == ON_NOTHING ? AIM_NOTHING : subject >= ON_OWN_CREATURE ? AIM_CREATURE : AIM_PLACE;
}

bool power_charges(PowerKind power) {
    return powers[power].charges;
}

int power_price(const World *world, Owner player, PowerKind power, int charge) {
    const Player *p = &world->players[player];
    int price = world->rules.powers[power].costs[powers[power].charges ? charge : 0];
    if (power != POWER_IMP)
        return price;
    return (int)MIN((int64_t)price / 2 * MAX(1 + p->census.imps - p->imp_discount, 1), INT32_MAX);
}

static int affordable_charge(const World *world, Owner player, PowerKind power, int charge) {
    while (charge > 0 &&
           (!powers[power].charges || power_price(world, player, power, charge) > gold_money(world, player)))
        charge--;
    return charge;
}

int power_charge_after(const World *world, Owner player, PowerKind power, int turns_held) {
    return affordable_charge(world, player, power, CLAMP(turns_held / TURNS_A_CHARGE, 0, MAX_CHARGE));
}

static bool suits_creature(const World *world, const Cast *cast) {
    const Creature *creature = cast->creature;
    if (!creature || !creature_is_afoot(creature))
        return false;
    bool is_friend = player_is_friend(world, cast->player, creature->owner);
    bool is_own_captive = !is_friend && creature->captor == cast->player;
    switch (powers[cast->power].subject) {
    case ON_OWN_CREATURE:
        return creature->owner == cast->player && harm_can_reach(creature) &&
               !creature_is_under(world, creature, CONDITION_CHICKEN);
    case ON_FRIEND: return is_friend;
    case ON_FRIEND_OR_CAPTIVE: return is_friend || is_own_captive;
    default:
        if (cast->power == POWER_CHICKEN && creature_rules(world, creature)->never_chicken)
            return false;
        return is_own_captive || (world_is_enemy(world, cast->player, creature->owner) &&
                                  map_is_land_of(&world->map, creature->slab, cast->player));
    }
}

static bool suits(const World *world, const Cast *cast, bool must_be_seen) {
    const Map *map = &world->map;
    if (!powers[cast->power].effect || power_aim(cast->power) == AIM_CREATURE)
        return powers[cast->power].effect && suits_creature(world, cast);
    if (cast->power == POWER_OBEY)
        return !world->players[cast->player].must_obey;
    if (power_aim(cast->power) == AIM_NOTHING)
        return world->players[cast->player].heart.id && (cast->power != POWER_ARMAGEDDON || !world->armageddon.since);
    if (!map_has_point(map, cast->at))
        return false;
    int slab = map_slab_at(map, cast->at);
    int kind = map->slabs[slab].kind;
    bool is_visible = !must_be_seen || fog_is_visible(world, cast->player, slab);
    switch (powers[cast->power].subject) {
    case ON_OWN_LAND:
        return map_is_open(map, slab) &&
               (!must_be_seen || (map_is_land_of(map, slab, cast->player) && !slab_is_door(kind)));
    case ON_REVEALED_GROUND: return map_is_open(map, slab) && (!must_be_seen || map_is_seen(map, slab, cast->player));
    case ON_VISIBLE_GROUND: return map_is_open(map, slab) && is_visible;
    case ON_WALL: return (slab_is_wall(kind) || slab_is_earth(kind)) && !(map->bars[slab] & BARS_EDGE) && is_visible;
    default: return true;
    }
}

/* Whether the place or creature suits the power; says nothing of knowing or affording it. */
static bool power_suits(const World *world, const Cast *cast) {
    return suits(world, cast, true);
}

Creature *power_find_subject(const World *world, Cast cast) {
    Creature *first = NULL;
    int slab = map_slab_at(&world->map, map_clamp(&world->map, cast.at));
    EACH_CREATURE (creature, world) {
        cast.creature = creature;
        if (creature->slab == slab && suits_creature(world, &cast) && (!first || creature->ref.id < first->ref.id))
            first = creature;
    }
    return first;
}

/* Call to Arms is paid for turn by turn, and not at all on own land. */
static int price_of_cast(const World *world, const Cast *cast) {
    return cast->power == POWER_CALL_TO_ARMS ? 0 : power_price(world, cast->player, cast->power, cast->charge);
}

static bool pay_and_cast(World *world, const Cast *cast, int price) {
    bool has_place = power_aim(cast->power) != AIM_NOTHING;
    Point at = cast->creature && has_place ? cast->creature->at
               : has_place                 ? cast->at
                                           : world->players[cast->player].home;
    if (!gold_spend(world, cast->player, price))
        return false;
    player_count(world, cast->player, STAT_POWERS_CAST, 1);
    cue_sound(world, powers[cast->power].sound, at);
    if (price > 0)
        cue_effect(world, EFFECT_PRICE, at, -price);
    powers[cast->power].effect(world, cast);
    return true;
}

static Cast with_affordable_charge(const World *world, Cast cast) {
    bool is_free =
        cast.power == POWER_CALL_TO_ARMS && map_is_land_of(&world->map, map_slab_at(&world->map, cast.at), cast.player);
    if (!is_free)
        cast.charge = affordable_charge(world, cast.player, cast.power, cast.charge);
    return cast;
}

bool power_can_cast(const World *world, Cast cast) {
    if (!world->players[cast.player].has_power[cast.power] || !power_suits(world, &cast))
        return false;
    cast = with_affordable_charge(world, cast);
    return price_of_cast(world, &cast) <= gold_money(world, cast.player);
}

void power_cast(World *world, Cast cast) {
    cast = with_affordable_charge(world, cast);
    pay_and_cast(world, &cast, price_of_cast(world, &cast));
}

bool power_unleash(World *world, Cast cast, bool is_free) {
    cast.charge = CLAMP(cast.charge, 0, MAX_CHARGE);
    if (power_aim(cast.power) == AIM_CREATURE && !cast.creature)
        cast.creature = power_find_subject(world, cast);
    return suits(world, &cast, false) && pay_and_cast(world, &cast, is_free ? 0 : price_of_cast(world, &cast));
}
