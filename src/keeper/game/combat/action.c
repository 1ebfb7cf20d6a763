#include "keeper/game/combat/action.h"

#include "keeper/game/combat/harm.h"
#include "keeper/game/creatures/activity.h"
#include "keeper/game/creatures/walk.h"
#include "keeper/game/world.h"

enum { THREE_SUBTILES = 3 * SUBTILE_UNITS, BEAM_REACH = 20 * SUBTILE_UNITS, NO_SLOT = -1 };

#define ATTACK(label, shot, ...)                                                                                       \
    { label, USE_SHOT, POSE_ATTACK, shot, __VA_ARGS__ }
#define SELF(label, ...)                                                                                               \
    { label, USE_SELF, POSE_CELEBRATE, __VA_ARGS__ }

static const AbilityInfo abilities[ABILITY_COUNT] = {
    [ABILITY_SWORD] = {"Sword", USE_BLOW, POSE_ATTACK, SHOT_NONE, 4, 0, MELEE_REACH},
    [ABILITY_FIST] = {"Blow", USE_BLOW, POSE_ATTACK, SHOT_NONE, 4, 0, MELEE_REACH},
    [ABILITY_ARROW] = ATTACK("Arrow", SHOT_ARROW, 5),
    [ABILITY_FIREBALL] = ATTACK("Fireball", SHOT_FIREBALL, 6),
    [ABILITY_METEOR] = ATTACK("Meteor", SHOT_METEOR, 12, THREE_SUBTILES),
    [ABILITY_MISSILE] = ATTACK("Missile", SHOT_MISSILE, 2),
    [ABILITY_GUIDED_MISSILE] = ATTACK("Guided missile", SHOT_GUIDED_MISSILE, 7),
    [ABILITY_LIGHTNING] = ATTACK("Lightning", SHOT_LIGHTNING, 3, THREE_SUBTILES, BEAM_REACH),
    [ABILITY_DRAIN] = ATTACK("Drain", SHOT_DRAIN, 1, 0, BEAM_REACH),
    [ABILITY_FLAME_BREATH] = ATTACK("Flame breath", SHOT_FLAME_BREATH, 3, 0, MELEE_REACH),
    [ABILITY_HAILSTORM] = ATTACK("Hailstorm", SHOT_HAIL, 10),
    [ABILITY_GRENADE] = ATTACK("Grenade", SHOT_GRENADE, 9, 2 * THREE_SUBTILES),
    [ABILITY_WORD_OF_POWER] = ATTACK("Word of power", SHOT_WORD_OF_POWER, 13, 0, MELEE_REACH),
    [ABILITY_POISON_CLOUD] = ATTACK("Poison cloud", SHOT_POISON_CLOUD, 8, THREE_SUBTILES),
    [ABILITY_FART] = ATTACK("Fart", SHOT_GAS, 11, 0, MELEE_REACH),
    [ABILITY_FREEZE] = ATTACK("Freeze", SHOT_FREEZE, 15, .condition = CONDITION_FROZEN),
    [ABILITY_SLOW] = ATTACK("Slow", SHOT_SLOW, 14, .condition = CONDITION_SLOW),
    [ABILITY_WIND] = ATTACK("Wind", SHOT_WIND, 8, 0, THREE_SUBTILES),
    [ABILITY_HEAL] = SELF("Heal", .power = POWER_HEAL_CREATURE, .strength_at_ten = 1000, SFX_HEAL),
    [ABILITY_SPEED] = SELF("Speed", .condition = CONDITION_SPEED, POWER_SPEED, 100, SFX_SPEED),
    [ABILITY_PROTECT] = SELF("Protect", .condition = CONDITION_PROTECT, POWER_PROTECT, 100, SFX_PROTECT),
    [ABILITY_INVISIBILITY] = SELF("Invisibility", .condition = CONDITION_INVISIBLE, POWER_CONCEAL, 7000, SFX_CONCEAL),
    [ABILITY_SIGHT] = SELF("Sight", .condition = CONDITION_SIGHT, POWER_SIGHT, 1, SFX_SIGHT),
    [ABILITY_REBOUND] = SELF("Rebound", .condition = CONDITION_REBOUND, .sound = SFX_PROTECT),
    [ABILITY_FLIGHT] = SELF("Flight", .condition = CONDITION_FLIGHT, .sound = SFX_SPEED),
    [ABILITY_TELEPORT] = {"Teleport", USE_TELEPORT, POSE_CELEBRATE},
    [ABILITY_DIG] = {"Dig", USE_WORK, POSE_DIG},
    [ABILITY_HAND_DIG] = {"Dig", USE_WORK, POSE_DIG},
    [ABILITY_TUNNEL] = {"Tunnel", USE_WORK, POSE_DIG},
    [ABILITY_CLAIM] = {"Claim", USE_WORK, POSE_CLAIM},
    [ABILITY_UNCLAIM] = {"Unclaim", USE_WORK, POSE_CLAIM},
    [ABILITY_FORTIFY] = {"Fortify", USE_WORK, POSE_CLAIM},
    [ABILITY_EAT] = {"Eat", USE_WORK, POSE_EAT},
    [ABILITY_WRECK] = {"Wreck", USE_WORK, POSE_ATTACK},
    [ABILITY_DAMAGE_WALL] = {"Damage", USE_WORK, POSE_ATTACK},
};

const AbilityInfo *ability_info(Ability ability) {
    return &abilities[ability];
}

const char *ability_label(Ability ability) {
    return abilities[ability].label ? abilities[ability].label : "";
}

static int slot_of(const World *world, const Creature *creature, Ability ability) {
    const int *known = creature_rules(world, creature)->abilities;
    for (int slot = 0; slot < ABILITY_SLOTS; slot++)
        if (known[slot] == (int)ability && creature_ability(world, creature, slot) == ability)
            return slot;
    return NO_SLOT;
}

bool action_is_ready(const World *world, const Creature *creature, Ability ability) {
    int slot = slot_of(world, creature, ability);
    return slot != NO_SLOT && world->turn >= creature->ready_turns[slot];
}

void action_begin(World *world, Creature *creature, Ability ability, Target target, Point aim) {
    const AbilityRules *rules = &world->rules.abilities[ability];
    bool is_possessed = creature->activity == ACTIVITY_POSSESSED;
    int length = creature_action_time(world, creature, is_possessed ? rules->possessed_length : rules->length);
    int lands = creature_action_time(world, creature, is_possessed ? rules->possessed_lands : rules->lands);
    int slot = abilities[ability].use == USE_WORK ? NO_SLOT : slot_of(world, creature, ability);
    creature->action = (Action){ability, 0, MIN(lands, length), length, target, map_clamp(&world->map, aim)};
    if (slot != NO_SLOT)
        creature->ready_turns[slot] = world->turn + length + (is_possessed ? rules->possessed_wait : rules->wait);
    if (rules->exposure > 0 && creature_is_under(world, creature, CONDITION_INVISIBLE))
        creature_afflict(world, creature, CONDITION_EXPOSED, rules->exposure);
    if (!is_possessed && !point_same(aim, creature->at))
        creature->angle = point_angle(creature->at, aim);
}

void action_work(World *world, Creature *creature, Ability ability, Point aim) {
    walk_stop(creature);
    action_begin(world, creature, ability, (Target){0}, aim);
}

static void enchant_self(World *world, Creature *creature, const AbilityInfo *spell) {
    int strength = world->rules.general.condition_times[spell->condition];
    if (spell->power != POWER_NONE)
        strength = creature->level == MAX_LEVEL ? spell->strength_at_ten
                                                : world->rules.powers[spell->power].strengths[creature->level - 1];
    cue_sound(world, spell->sound, creature->at);
    if (spell->condition != CONDITION_NONE) {
        creature_afflict(world, creature, spell->condition, strength);
        return;
    }
    creature_heal(world, creature, strength);
    cue_effect(world, EFFECT_HEAL, creature->at, 0);
}

static void teleport(World *world, Creature *creature, Point to) {
    cue_effect(world, EFFECT_TELEPORT, creature->at, (int)creature->owner);
    cue_effect(world, EFFECT_TELEPORT, to, (int)creature->owner);
    cue_sound(world, SFX_CONCEAL, to);
    creature_teleport(world, creature, to);
}

static void land(World *world, Creature *creature, Action action) {
    const AbilityInfo *info = &abilities[action.ability];
    switch (info->use) {
    case USE_BLOW: harm_strike(world, creature, action.target, action.ability == ABILITY_SWORD); break;
    case USE_SHOT: shot_fire(world, info->shot, creature, action.target, action.aim); break;
    case USE_SELF: enchant_self(world, creature, info); break;
    case USE_TELEPORT: teleport(world, creature, action.aim); break;
    default:
        if (activities[creature->activity].lands)
            activities[creature->activity].lands(world, creature);
    }
}

void action_turn(World *world, Creature *creature) {
    creature->action.elapsed++;
    creature->walk.moved_turn = world->turn;
    Action action = creature->action;
    if (action.elapsed >= action.length)
        creature->action = (Action){0};
    if (action.elapsed == action.lands)
        land(world, creature, action);
}

static int furthest_of(const World *world, const Creature *creature, const AbilityInfo *info) {
    enum { PERCENT_A_LEVEL = 2 };
    int reach = info->furthest ? info->furthest : MIN(shot_reach(world, info->shot), BEAM_REACH);
    return reach + reach * PERCENT_A_LEVEL * (creature->level - 1) / 100;
}

static bool does_damage(const World *world, const AbilityInfo *info) {
    return info->use == USE_BLOW || (info->use == USE_SHOT && world->rules.shots[info->shot].damage > 0 &&
                                     world->rules.shots[info->shot].radius == 0);
}

static bool carries(const World *world, const Creature *creature, const AbilityInfo *attack, int gap, bool may_melee) {
    if (attack->furthest == MELEE_REACH)
        return may_melee && gap <= MELEE_REACH;
    return gap >= attack->nearest && gap <= furthest_of(world, creature, attack);
}

Ability action_choose_attack(const World *world, const Creature *creature, const Creature *victim, int gap,
                             bool may_melee) {
    const CreatureRules *rules = creature_rules(world, creature);
    int level = creature_skill(creature);
    int best_merit = 0;
    Ability best = ABILITY_NONE;
    for (int slot = 0; slot < ABILITY_SLOTS; slot++) {
        Ability ability = (Ability)rules->abilities[slot];
        if (ability == ABILITY_NONE || rules->ability_levels[slot] > level || world->turn < creature->ready_turns[slot])
            continue;
        const AbilityInfo *info = &abilities[ability];
        if (info->merit > best_merit && carries(world, creature, info, gap, may_melee) &&
            (victim ? !creature_is_under(world, victim, info->condition) : does_damage(world, info))) {
            best = ability;
            best_merit = info->merit;
        }
    }
    return best;
}

int action_range(const World *world, const Creature *creature) {
    const int *known = creature_rules(world, creature)->abilities;
    int range = 0;
    for (int slot = 0; slot < ABILITY_SLOTS; slot++) {
        const AbilityInfo *info = &abilities[known[slot]];
        if (info->use == USE_SHOT && info->furthest != MELEE_REACH && creature_ability(world, creature, slot) &&
            does_damage(world, info))
            range = MAX(range, furthest_of(world, creature, info));
    }
    return range;
}

bool action_cast_on_self(World *world, Creature *creature, Ability spell) {
    if (creature_is_under(world, creature, abilities[spell].condition) || !action_is_ready(world, creature, spell))
        return false;
    action_begin(world, creature, spell, (Target){0}, creature->at);
    return true;
}

bool action_tend_self(World *world, Creature *creature) {
    return creature->health * 2 < creature_max_health(world, creature) &&
           action_cast_on_self(world, creature, ABILITY_HEAL);
}

bool action_arm_self(World *world, Creature *creature) {
    for (int slot = 0; slot < ABILITY_SLOTS; slot++) {
        Ability spell = creature_ability(world, creature, slot);
        if (abilities[spell].use != USE_SELF || world->turn < creature->ready_turns[slot])
            continue;
        if (spell == ABILITY_HEAL ? action_tend_self(world, creature) : action_cast_on_self(world, creature, spell))
            return true;
    }
    return false;
}
