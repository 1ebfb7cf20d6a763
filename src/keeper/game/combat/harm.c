#include "keeper/game/combat/harm.h"

#include "keeper/game/combat/action.h"
#include "keeper/game/combat/fight.h"
#include "keeper/game/creatures/activity.h"
#include "keeper/game/creatures/anger.h"
#include "keeper/game/creatures/captivity.h"
#include "keeper/game/creatures/walk.h"
#include "keeper/game/dungeon/victory.h"
#include "keeper/game/things/door.h"
#include "keeper/game/world.h"

enum { MOST_EDGE = 96, LUCK_RANGE = 255, WORTH_PERCENT_A_LEVEL = 12, LUNGE = SUBTILE_UNITS, OWN_SIDE_SHARE = 20 };

bool harm_can_reach(const Creature *creature) {
    return !activity_has(creature, HELPLESS | CONFINED);
}

int harm_chance_to_hit(const World *world, const Creature *attacker, const Creature *target) {
    int edge = (creature_dexterity(world, attacker) - creature_defence(world, target)) / 2;
    return WHOLE / 2 + CLAMP(edge, -MOST_EDGE, MOST_EDGE);
}

int harm_with_luck(World *world, const Creature *creature, int raw) {
    return world_random(world, LUCK_RANGE) < creature_rules(world, creature)->luck ? 2 * raw : raw;
}

static bool is_reborn(World *world, Creature *creature) {
    int least_level = creature_rules(world, creature)->rebirth_level;
    const Thing *bed = world_thing(world, creature->bed);
    if (least_level == 0 || creature->level < MAX(least_level, 2) || !bed)
        return false;
    if (world_has_quirk(world, QUIRK_REBIRTH_KEEPS_SPELLS))
        creature->skill_level = MAX(creature->skill_level, creature->level);
    cue_effect(world, EFFECT_TELEPORT, creature->at, (int)creature->owner);
    creature->level--;
    creature->experience = 0;
    creature->health = creature_max_health(world, creature);
    activity_finish(world, creature);
    creature_teleport(world, creature, bed->at);
    return true;
}

static void die(World *world, Creature *creature) {
    if (!captivity_raise_dead(world, creature) && !is_reborn(world, creature))
        creature_kill(world, creature);
}

static bool is_spared(World *world, const Creature *loser, Harm harm) {
    const GeneralRules *rules = &world->rules.general;
    const Player *victor = &world->players[harm.owner];
    if (harm.always_kills || !victor->imprisons || !victor->census.room_slabs[ROOM_PRISON] || !harm_can_reach(loser) ||
        creature_rules(world, loser)->never_jailed)
        return false;
    if (!world_is_enemy(world, harm.owner, loser->owner) && !world_has_quirk(world, QUIRK_BRAWLERS_FAINT))
        return false;
    return world_chance(world,
                        creature_rules(world, loser)->is_evil ? rules->stun_evil_chance : rules->stun_good_chance);
}

static void defeat(World *world, Creature *loser, Harm harm) {
    Creature *victor = world_creature(world, harm.attacker);
    if (world_is_enemy(world, harm.owner, loser->owner)) {
        player_count(world, harm.owner, STAT_BATTLES_WON, 1);
        player_count(world, loser->owner, STAT_BATTLES_LOST, 1);
    }
    if (victor)
        anger_add(world, victor, ANGER_OTHER, creature_rules(world, victor)->anger_kill);
    if (is_spared(world, loser, harm))
        captivity_knock_out(world, loser);
    else
        die(world, loser);
}

int harm_creature(World *world, Creature *victim, Harm harm) {
    int damage = MAX((int)((int64_t)harm.raw * (WHOLE - creature_armour(world, victim)) / WHOLE), 1);
    Creature *attacker = world_creature(world, harm.attacker);
    if (world->turn - victim->hurt_turn > TURNS_A_SECOND / 2) {
        cue_voice(world, victim, VOICE_HURT);
        if (creature_rules(world, victim)->bleeds)
            cue_effect(world, EFFECT_BLOOD, victim->at, 0);
    }
    victim->hurt_turn = world->turn;
    victim->health -= damage;
    if (victim->health < 0)
        defeat(world, victim, harm);
    else if (attacker && attacker != victim)
        fight_provoke(world, victim, attacker);
    return damage;
}

void harm_thing(World *world, Thing *thing, Harm harm) {
    if (thing->sort == THING_DOOR)
        door_damage(world, thing, harm.raw, harm.is_magic);
    else if (thing->sort == THING_HEART)
        heart_damage(world, thing, harm.raw, harm.owner);
}

void harm_wither(World *world, Creature *victim, int loss) {
    victim->health -= loss;
    if (victim->health < 0)
        die(world, victim);
}

void harm_reward(World *world, Ref attacker, const Creature *victim) {
    Creature *learner = world_creature(world, attacker);
    int worth = creature_rules(world, victim)->worth * WHOLE;
    if (learner)
        creature_gain_experience(world, learner, worth + worth * WORTH_PERCENT_A_LEVEL * (victim->level - 1) / 100);
}

bool harm_measure(const World *world, const Creature *creature, Target target, Point *at, int *gap) {
    const Creature *other = target_creature(world, target);
    const Thing *thing = target_thing(world, target);
    if (!other && !thing)
        return false;
    *at = other ? other->at : thing->at;
    int bodies = BODY_RADIUS + (other ? BODY_RADIUS : HEART_RADIUS);
    *gap = MAX(point_distance(creature->at, *at) - bodies, 0);
    return true;
}

void harm_strike(World *world, Creature *attacker, Target target, bool is_sword) {
    Creature *victim = target_creature(world, target);
    Thing *thing = target_thing(world, target);
    Point at;
    int gap = 0;
    cue_sound(world, SFX_SWING, attacker->at);
    if (!harm_measure(world, attacker, target, &at, &gap) || gap > MELEE_REACH + LUNGE ||
        (victim && !harm_can_reach(victim)))
        return;
    Harm harm = {harm_with_luck(world, attacker, creature_strength(world, attacker)), attacker->owner, attacker->ref};
    if (thing) {
        static const Sfx knocks[2][2] = {{SFX_FIST_ON_HEART, SFX_FIST_ON_WOOD},
                                         {SFX_SWORD_ON_HEART, SFX_SWORD_ON_WOOD}};
        cue_sound(world, knocks[is_sword][thing->sort == THING_DOOR], at);
        harm_thing(world, thing, harm);
        return;
    }
    bool hits = world_random(world, WHOLE) < harm_chance_to_hit(world, attacker, victim);
    harm_reward(world, attacker->ref, victim);
    if (hits) {
        cue_sound(world, is_sword ? SFX_SWORD_HIT : SFX_PUNCH, at);
        harm_creature(world, victim, harm);
    } else {
        fight_provoke(world, victim, attacker);
    }
}

void harm_push(World *world, Creature *creature, int angle, int distance) {
    for (; distance > 0 && harm_can_reach(creature); distance -= BODY_RADIUS)
        if (!map_step_is_clear(&world->map, creature->at, point_step(creature->at, angle, 2 * BODY_RADIUS),
                               BARS_SIGHT) ||
            !walk_shift(world, creature, point_step(creature->at, angle, MIN(distance, BODY_RADIUS)), BARS_SIGHT))
            return;
}

static bool is_caught_by(const World *world, const Blast *blast, const Creature *creature) {
    if (!harm_can_reach(creature) || creature->ref.id == blast->harm.attacker.id ||
        (blast->is_gas && creature_rules(world, creature)->gas_proof))
        return false;
    return map_line_is_clear(&world->map, blast->at, creature->at, BARS_SIGHT);
}

static void blast_owners(World *world, const Blast *blast, unsigned owners, int reach) {
    int core = blast->radius / 4;
    Nearby search = nearby_search(world, blast->at, reach, owners);
    for (Creature *victim; (victim = nearby_next(&search));) {
        if (!is_caught_by(world, blast, victim))
            continue;
        int distance = point_distance(blast->at, victim->at);
        Harm harm = blast->harm;
        harm.raw =
            1 + (distance <= core ? harm.raw
                                  : (int)((int64_t)harm.raw * (blast->radius - distance) / (blast->radius - core)));
        /* A friend who is caught by accident bears no grudge. */
        if (!world_is_enemy(world, harm.owner, victim->owner))
            harm.attacker = NO_REF;
        if (blast->push)
            harm_push(world, victim, point_angle(blast->at, victim->at), blast->push);
        harm_creature(world, victim, harm);
    }
}

void harm_blast(World *world, const Blast *blast) {
    unsigned victims = player_victims(world, blast->harm.owner);
    if (blast->radius <= 0)
        return;
    blast_owners(world, blast, victims, blast->radius);
    blast_owners(world, blast, ~victims & ((1U << OWNER_NEUTRAL) - 1), blast->radius / OWN_SIDE_SHARE);
}
