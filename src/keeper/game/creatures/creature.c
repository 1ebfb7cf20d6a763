/* Creatures come, change and go. */
#include "keeper/game/creatures/creature.h"

#include "keeper/game/creatures/activity.h"
#include "keeper/game/creatures/hero.h"
#include "keeper/game/creatures/needs.h"
#include "keeper/game/creatures/walk.h"
#include "keeper/game/dungeon/gold.h"
#include "keeper/game/dungeon/portal.h"
#include "keeper/game/world.h"

#include <string.h>

enum { EXPERIENCE_LIMIT = 1000000000, CONDITION_LIMIT = 1000000 };

static bool find_footing(const World *world, CreatureKind kind, Point at, Point *out) {
    const CreatureRules *rules = &world->rules.creatures[kind];
    const Map *map = &world->map;
    bool burns = !rules->flies && rules->lava_damage > 0;
    if (!map_find_footing(map, at, BARS_SOLID | (burns ? BARS_LAVA : 0U), out) &&
        !map_find_footing(map, at, BARS_SOLID, out))
        return false;
    *out = map_keep_inside(map, map_slab_at(map, *out), *out, BODY_RADIUS);
    return true;
}

Creature *creature_spawn(World *world, CreatureKind kind, Owner owner, int level, Point at) {
    if (world->creatures.count >= world->rules.general.map_creature_limit || !world_has_space(world) ||
        !find_footing(world, kind, at, &at))
        return NULL;
    Creature *creature = pool_add(&world->creatures, sizeof *creature, ++world->last_id);
    creature->kind = kind;
    creature->owner = creature->captor = owner;
    creature->level = CLAMP(level, 1, MAX_LEVEL);
    creature->health = creature_max_health(world, creature);
    creature->angle = ANGLE_HALF;
    creature->born_turn = creature->since = world->turn;
    creature->slab = creature->place = creature->job_place = NO_SLAB;
    creature->quest = (Quest){.post = at, .victim = OWNER_NEUTRAL, .dig_slab = NO_SLAB};
    creature->was = at;
    walk_place(world, creature, at);
    return creature;
}

void creature_arrive(World *world, Creature *creature, Arrival arrival) {
    if (arrival != ARRIVAL_FROM_HAND && creature_rules(world, creature)->is_lord && creature->owner == OWNER_HEROES)
        for (Owner keeper = 0; owner_is_keeper(keeper); keeper++)
            alert_raise(world, keeper, ALERT_LORD, creature->at, (int)creature->kind);
    if (arrival == ARRIVAL_AT_ONCE || arrival == ARRIVAL_FROM_GATE)
        cue_effect(world, EFFECT_TELEPORT, creature->at, (int)creature->owner);
    if (arrival == ARRIVAL_FROM_CEILING && creature->owner == OWNER_HEROES)
        cue_effect(world, EFFECT_CEILING_BREACH, creature->at, 0);
    if (arrival == ARRIVAL_AT_ONCE)
        return;
    activity_begin(world, creature, ACTIVITY_ARRIVE);
    creature->step = (int)arrival;
    if (arrival == ARRIVAL_FROM_GATE)
        creature->angle = world_random(world, ANGLE_CIRCLE);
}

void creature_give_gold(World *world, Creature *creature, int gold) {
    int given = CLAMP(gold, 0, GOLD_LIMIT - creature->gold);
    creature->gold += given;
    gold_mint(world, given);
}

void creature_remove(World *world, Creature *creature) {
    activity_finish(world, creature);
    party_leave(world, creature);
    needs_give_up_bed(world, creature);
    gold_burn(world, creature->gold);
    pool_remove(&world->creatures, &creature->ref);
}

static void remember_death(World *world, const Creature *creature) {
    const CreatureRules *rules = creature_rules(world, creature);
    if (rules->is_lord || rules->is_eventful)
        world->last_death = creature->at;
    if (!owner_is_keeper(creature->owner))
        return;
    world->players[creature->owner].dead[creature->kind][creature->level - 1]++;
    if (world->rules.general.dead_return_to_pool && !creature_is_imp(world, creature))
        portal_add_to_pool(world, creature->kind, 1);
}

void creature_kill(World *world, Creature *creature) {
    Thing *corpse = thing_add(world, THING_CORPSE, (int)creature->kind, creature->owner, creature->at);
    if (corpse) {
        corpse->amount = creature->level;
        corpse->angle = creature->angle;
    }
    gold_drop(world, creature->at, creature->gold);
    creature->gold = 0;
    remember_death(world, creature);
    cue_voice(world, creature, VOICE_DIE);
    creature_remove(world, creature);
}

void creature_set_owner(World *world, Creature *creature, Owner owner) {
    activity_finish(world, creature);
    party_leave(world, creature);
    needs_give_up_bed(world, creature);
    memset(creature->anger, 0, sizeof creature->anger);
    creature->owner = creature->captor = owner;
    creature->job = creature->wages_owed = creature->torture_progress = creature->next_search = 0;
    creature->is_called = creature->is_berserk = false;
    creature->quest = (Quest){.post = creature->at, .victim = OWNER_NEUTRAL, .dig_slab = NO_SLAB};
    fog_look(world, owner, creature->at, FOG_SIGHT_SLABS);
}

static void change_form(World *world, Creature *creature, CreatureKind kind, int level) {
    int64_t health = creature->health;
    int old_most = creature_max_health(world, creature);
    creature->kind = kind;
    creature->level = CLAMP(level, 1, MAX_LEVEL);
    creature->health = (int)(MIN(health, old_most) * creature_max_health(world, creature) / old_most);
}

void creature_set_level(World *world, Creature *creature, int level) {
    if (level > creature->level)
        cue_effect(world, EFFECT_LEVEL_UP, creature->at, (int)creature->owner);
    change_form(world, creature, creature->kind, level);
}

int creature_points_to_rise(const World *world, const Creature *creature) {
    const CreatureRules *rules = creature_rules(world, creature);
    int limit = world->players[creature->owner].level_limits[creature->kind];
    if (limit > 0 && creature->level >= limit)
        return 0;
    if (creature->level < MAX_LEVEL)
        return rules->level_points[creature->level - 1];
    return rules->grows_into ? MAX(rules->grow_points, 1) : 0;
}

void creature_gain_experience(World *world, Creature *creature, int points) {
    const CreatureRules *rules = creature_rules(world, creature);
    int needed = creature_points_to_rise(world, creature) * WHOLE;
    if (needed == 0)
        return;
    creature->experience = MIN(creature->experience + points, EXPERIENCE_LIMIT);
    if (creature->experience < needed)
        return;
    creature->experience -= needed;
    if (creature->level < MAX_LEVEL) {
        creature_set_level(world, creature, creature->level + 1);
        return;
    }
    needs_give_up_bed(world, creature);
    creature->skill_level = 0;
    change_form(world, creature, (CreatureKind)rules->grows_into, rules->grown_level);
    cue_effect(world, EFFECT_LEVEL_UP, creature->at, (int)creature->owner);
}

void creature_teleport(World *world, Creature *creature, Point to) {
    if (!find_footing(world, creature->kind, to, &to)) {
        creature_remove(world, creature);
        return;
    }
    walk_place(world, creature, to);
    creature->was = to;
    creature->walk.is_planned = false;
}

void creature_afflict(World *world, Creature *creature, Condition condition, int turns) {
    if (condition == CONDITION_CHICKEN && creature_rules(world, creature)->never_chicken)
        return;
    creature->condition_ends[condition] = world->turn + MIN(turns, CONDITION_LIMIT);
    if (condition < CONDITION_SLAPPED)
        cue_effect(world, EFFECT_SPELL, creature->at, (int)condition);
    if (condition == CONDITION_FROZEN)
        creature->action = (Action){0};
    if (condition == CONDITION_CHICKEN && !activity_has(creature, HELPLESS | CONFINED))
        activity_finish(world, creature);
}

void creature_heal(World *world, Creature *creature, int health) {
    creature->health = MIN(creature->health + health, creature_max_health(world, creature));
}

void creatures_set_kind_health(World *world, CreatureKind kind, int health) {
    world->rules.creatures[kind].health = health;
    rules_limit(&world->rules);
    EACH_CREATURE (creature, world)
        if (creature->kind == kind)
            creature->health = creature_max_health(world, creature);
}
