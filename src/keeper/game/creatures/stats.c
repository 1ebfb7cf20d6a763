/* A creature's figures as they are now, with its level and conditions. */
#include "keeper/game/creatures/activity.h"
#include "keeper/game/world.h"

enum { BYTE_RANGE = 256, PROTECT_SHARE = 320, PROTECT_LIMIT = 204, CHICKEN_SPEED = 24 };

int creature_max_health(const World *world, const Creature *creature) {
    return rules_scale(creature_rules(world, creature)->health, creature->level);
}

int creature_strength(const World *world, const Creature *creature) {
    int strength = rules_scale(creature_rules(world, creature)->strength, creature->level);
    return world_has_quirk(world, QUIRK_BYTE_OVERFLOW) ? MIN(strength, BYTE_RANGE) : strength;
}

int creature_armour(const World *world, const Creature *creature) {
    int armour = creature_rules(world, creature)->armour;
    if (!creature_is_under(world, creature, CONDITION_PROTECT))
        return armour;
    return MAX(MIN(armour * PROTECT_SHARE / WHOLE, PROTECT_LIMIT), armour);
}

int creature_dexterity(const World *world, const Creature *creature) {
    int dexterity = rules_scale(creature_rules(world, creature)->dexterity, creature->level);
    return world_has_quirk(world, QUIRK_BYTE_OVERFLOW) ? dexterity % BYTE_RANGE : dexterity;
}

int creature_defence(const World *world, const Creature *creature) {
    return rules_scale(creature_rules(world, creature)->defence, creature->level);
}

static bool fears_the_rack(const World *world, const Creature *creature) {
    return world->players[creature->owner].census.tortured[creature->kind] > 0;
}

int creature_speed(const World *world, const Creature *creature) {
    int speed = creature_rules(world, creature)->speed;
    if (creature_is_under(world, creature, CONDITION_CHICKEN))
        return CHICKEN_SPEED;
    if (creature_is_under(world, creature, CONDITION_SPEED))
        speed *= 2;
    if (creature_is_under(world, creature, CONDITION_SLAPPED))
        speed *= 2;
    if (world->players[creature->owner].must_obey)
        speed = speed * 5 / 4;
    if (fears_the_rack(world, creature))
        speed = speed * 5 / 4;
    if (creature_is_under(world, creature, CONDITION_SLOW))
        speed /= 2;
    return MIN(speed, TOP_SPEED);
}

int creature_pay(const World *world, const Creature *creature) {
    int pay = rules_scale(creature_rules(world, creature)->pay, creature->level);
    return fears_the_rack(world, creature) ? pay / 2 : pay;
}

int creature_might(const World *world, const Creature *creature) {
    int64_t endurance = (int64_t)MAX(creature->health, 1) * WHOLE / (WHOLE - creature_armour(world, creature));
    int64_t force = creature_strength(world, creature) + 10 * creature->level;
    return (int)CLAMP(endurance * force / WHOLE, 1, 1000000);
}

int creature_work_rate(const World *world, const Creature *creature, int value, int efficiency) {
    int rate = value * efficiency / WHOLE;
    if (creature_is_under(world, creature, CONDITION_SPEED))
        rate *= 2;
    if (creature_is_under(world, creature, CONDITION_SLAPPED))
        rate = rate * 4 / 3;
    if (world->players[creature->owner].must_obey)
        rate = rate * 6 / 5;
    return fears_the_rack(world, creature) ? rate * 4 / 3 : rate;
}

int creature_action_time(const World *world, const Creature *creature, int turns) {
    if (creature_is_under(world, creature, CONDITION_SLOW))
        turns *= 2;
    if (creature_is_under(world, creature, CONDITION_SPEED))
        turns /= 2;
    else if (creature_is_under(world, creature, CONDITION_SLAPPED))
        turns = turns * 3 / 4;
    else if (world->players[creature->owner].must_obey)
        turns -= turns / 4;
    return MAX(turns, 1);
}

bool creature_is_captive(const World *world, const Creature *creature) {
    (void)world;
    return creature->captor != creature->owner;
}

bool creature_is_afoot(const Creature *creature) {
    return !activity_has(creature, HELPLESS);
}

bool creature_burns_in_lava(const World *world, const Creature *creature) {
    const CreatureRules *rules = creature_rules(world, creature);
    return rules->lava_damage > 0 && !rules->flies && !creature_is_under(world, creature, CONDITION_FLIGHT);
}

/* One who is already in the lava may cross it to get out. */
static Gait gait_with(const World *world, const Creature *creature, bool breaks_doors) {
    bool crosses_lava = !creature_burns_in_lava(world, creature) || world->map.bars[creature->slab] & BARS_LAVA;
    Gait gait = gait_of(creature->owner, crosses_lava, breaks_doors);
    return creature_rules(world, creature)->passes_locked_doors ? gait & (BARS_SOLID | BARS_LAVA) : gait;
}

Gait creature_gait(const World *world, const Creature *creature) {
    return gait_with(world, creature, activity_has(creature, BREAKS_DOORS));
}

Gait creature_peace_gait(const World *world, const Creature *creature) {
    return gait_with(world, creature, false) | (unsigned)BARS_ENEMY << creature->owner;
}

Gait creature_war_gait(const World *world, const Creature *creature) {
    return gait_with(world, creature, true);
}
