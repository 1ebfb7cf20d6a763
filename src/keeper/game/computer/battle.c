/* Meeting an enemy: sending creatures, saving the wounded and casting powers. */
#include "keeper/game/computer/mind.h"
#include "keeper/game/dungeon/victory.h"
#include "keeper/game/powers/power.h"

enum {
    NEAR_BATTLE = 4 * SLAB_UNITS,
    NEAR_HEART = 4 * SLAB_UNITS,
    SAFE_DISTANCE = 6 * SLAB_UNITS,
    NEW_FIGHT_TURNS = 100,
    FORCE_OF_SHOTS = 30,
    BEST_ODDS = 100000,
    FIT_TO_SEND = 60, /* percent of full health */
    WORTH_HEALING = 50,
    NEARLY_DEAD = 38,
    POWER_RESERVE = 2000,
    SMITING_RESERVE = 12000,
    HEAL_CHARGE = 5,
    LIGHTNING_CHARGE = 3,
};

/* It is at the landing, or marching under the flag from no further off than that. */
static bool is_well_placed(const Think *t, const Creature *creature, Point landing) {
    Point flag = t->player->call_to_arms.at;
    if (creature->is_called && point_within(creature->at, flag, point_distance(landing, flag) + NEAR_BATTLE))
        return true;
    return point_within(creature->at, landing, NEAR_BATTLE) &&
           map_line_is_clear(t->map, creature->at, landing, BARS_SIGHT);
}

static bool can_be_sent(const Think *t, const Creature *creature) {
    return think_commands(t, creature) && creature_occupation(creature) != OCCUPATION_FIGHTING &&
           think_health_percent(t, creature) >= FIT_TO_SEND;
}

void battle_send(Think *t, int landing, int percent) {
    Point at = map_centre(t->map, landing);
    int64_t wanted = ((int64_t)t->player->census.creatures * percent + 99) / 100;
    EACH_CREATURE (creature, t->world)
        wanted -= think_commands(t, creature) && (creature->is_called || point_within(creature->at, at, NEAR_BATTLE));
    int sent = 0;
    EACH_CREATURE (creature, t->world)
        if (sent < MIN(wanted, HAND_LIMIT) && can_be_sent(t, creature) && !is_well_placed(t, creature, at))
            sent += think_carry(t, creature, landing);
}

/* The event that an enemy's presence amounts to, or REACTION_COUNT for none. */
static ComputerReaction threat_of(const Think *t, const Creature *foe) {
    const Creature *victim = foe->activity == ACTIVITY_FIGHT ? target_creature(t->world, foe->target) : NULL;
    if (map_is_land_of(t->map, foe->slab, t->me) || map_touches_land_of(t->map, foe->slab, t->me)) {
        if (point_within(foe->at, t->player->home, NEAR_HEART))
            return REACTION_HEART_ATTACK;
        return t->map->slabs[foe->slab].room ? REACTION_ROOM_ATTACK : REACTION_BREACH;
    }
    if (!victim || victim->owner != t->me)
        return REACTION_COUNT;
    return t->world->turn - foe->since < NEW_FIGHT_TURNS ? REACTION_FIGHT : REACTION_FIGHT_TEST;
}

/* A side's strength is what it can take times what it can deal. */
typedef struct {
    int64_t toughness, force;
} Strength;

static void enlist(const Think *t, Strength *side, const Creature *creature) {
    bool shoots = creature_rules(t->world, creature)->attack_preference == PREFERS_RANGE;
    side->toughness +=
        (int64_t)creature->health * WHOLE / (WHOLE + 1 - MIN(creature_armour(t->world, creature), WHOLE));
    side->force += MIN(creature_strength(t->world, creature), WHOLE) + (shoots ? FORCE_OF_SHOTS : 0);
}

int battle_odds(const Think *t, Point at) {
    Strength ours = {0};
    Strength theirs = {1, 1};
    EACH_CREATURE (creature, t->world) {
        if (think_commands(t, creature))
            enlist(t, &ours, creature);
        else if (point_within(creature->at, at, NEAR_BATTLE) && think_sees_foe(t, creature))
            enlist(t, &theirs, creature);
    }
    int64_t toughness = MIN(ours.toughness * 100 / theirs.toughness, BEST_ODDS);
    return (int)MIN(toughness * ours.force / theirs.force, BEST_ODDS);
}

static bool is_safe(const Think *t, int slab) {
    Nearby search = nearby_search(t->world, map_centre(t->map, slab), SAFE_DISTANCE, t->player->enemies);
    for (const Creature *foe = nearby_next(&search); foe; foe = nearby_next(&search))
        if (think_sees_foe(t, foe) && !creature_is_imp(t->world, foe) &&
            (point_within(foe->at, search.centre, SAFE_DISTANCE / 2) ||
             map_line_is_clear(t->map, foe->at, search.centre, BARS_SIGHT)))
            return false;
    return true;
}

int battle_refuge(const Think *t, int slab) {
    if (slab != NO_SLAB && think_can_land(t, slab) && is_safe(t, slab))
        return slab;
    Point wish = slab == NO_SLAB ? t->player->home : map_centre(t->map, slab);
    int best = NO_SLAB;
    EACH_ROOM (room, t->world)
        if (room->owner == t->me && room->kind != ROOM_BRIDGE && think_can_land(t, room->centre) &&
            (best == NO_SLAB || point_distance_squared(wish, map_centre(t->map, room->centre)) <
                                    point_distance_squared(wish, map_centre(t->map, best))) &&
            is_safe(t, room->centre))
            best = room->centre;
    return best;
}

static bool rescue(Think *t, const Creature *creature) {
    const Thing *bed = world_thing(t->world, creature->bed);
    int refuge = battle_refuge(t, bed ? map_slab_at(t->map, bed->at) : think_landing_near(t, t->home));
    return refuge != NO_SLAB && !point_within(map_centre(t->map, refuge), creature->at, SLAB_UNITS) &&
           think_carry(t, creature, refuge);
}

/* A heart lasts long enough for more creatures to arrive, so a hopeless fight is put off until two thirds of it are
 * gone. */
static bool withdraws_from(Think *t, const Creature *foe) {
    if (!(t->mind->skills & SKILL_EXPLORE) || battle_odds(t, foe->at) >= FAIR_ODDS ||
        heart_of(t->world, t->me)->amount < t->world->rules.general.heart_health / 3)
        return false;
    int hands = HAND_LIMIT;
    EACH_CREATURE (creature, t->world)
        if (hands > 0 && creature->owner == t->me && creature_is_afoot(creature) && !is_safe(t, creature->slab))
            hands -= rescue(t, creature);
    return true;
}

void battle_defend(Think *t) {
    enum { SHARE_FOR_AN_IMP = 10 };
    const Creature *worst = NULL;
    int64_t nearest = INT64_MAX;
    int share = 0;
    EACH_CREATURE (foe, t->world) {
        ComputerReaction threat = think_sees_foe(t, foe) ? threat_of(t, foe) : REACTION_COUNT;
        if (threat == REACTION_COUNT || !think_reaction(t, threat))
            continue;
        bool is_imp = creature_is_imp(t->world, foe);
        int64_t distance = point_distance_squared(foe->at, t->player->home) + (is_imp ? INT64_MAX / 2 : 0);
        if (distance < nearest) {
            nearest = distance;
            worst = foe;
            share = is_imp ? SHARE_FOR_AN_IMP : think_reaction(t, threat);
        }
    }
    int landing = worst && !withdraws_from(t, worst) ? think_landing_near(t, worst->slab) : NO_SLAB;
    if (landing != NO_SLAB)
        battle_send(t, landing, share);
}

static void aid_fighter(Think *t, const Creature *creature) {
    int health = think_health_percent(t, creature);
    if ((health < NEARLY_DEAD && rescue(t, creature)) || think_spare_money(t) < POWER_RESERVE || creature->is_brawling)
        return;
    if (health < WORTH_HEALING)
        think_cast(t, POWER_HEAL_CREATURE, HEAL_CHARGE, creature->slab, creature);
    else if (creature->activity == ACTIVITY_FIGHT && !creature_is_under(t->world, creature, CONDITION_SPEED))
        think_cast(t, POWER_SPEED, 0, creature->slab, creature);
}

static void smite(Think *t, const Creature *fighter) {
    const Creature *foe = fighter->activity == ACTIVITY_FIGHT ? target_creature(t->world, fighter->target) : NULL;
    if (foe && think_sees_foe(t, foe) && !creature_is_imp(t->world, foe) && think_spare_money(t) > SMITING_RESERVE &&
        t->money == t->player->purse + t->player->census.banked && think_chance(t, 15))
        think_cast(t, POWER_LIGHTNING, LIGHTNING_CHARGE, foe->slab, foe);
}

static bool is_in_danger(const Creature *creature) {
    return creature_occupation(creature) == OCCUPATION_FIGHTING || creature->activity == ACTIVITY_FLEE ||
           creature->is_called;
}

/* A rival attends to one creature at a time, as a person would; the explorer to all. */
void battle_aid(Think *t) {
    enum { MOST_ATTENDED = 64 };
    int attended = 0;
    const Mind *mind = t->mind;
    int started = mind->busy_until;
    EACH_CREATURE (creature, t->world) {
        if (creature->owner != t->me || !is_in_danger(creature) || !creature_is_afoot(creature))
            continue;
        if (++attended > MOST_ATTENDED)
            return;
        if (creature_is_imp(t->world, creature)) {
            if (think_reaction(t, REACTION_SAVE_IMPS) && !is_safe(t, creature->slab))
                rescue(t, creature);
        } else if (think_commands(t, creature)) {
            if (think_reaction(t, REACTION_FIGHTERS) && (mind->skills & SKILL_EXPLORE || think_chance(t, 10)))
                aid_fighter(t, creature);
            if (think_reaction(t, REACTION_MAGIC_FOE))
                smite(t, creature);
        }
        if (mind->busy_until - started >= (mind->skills & SKILL_EXPLORE ? HAND_LIMIT : 1))
            return;
    }
}
