/* Beds and sleep. */
#include "keeper/game/combat/fight.h"
#include "keeper/game/combat/harm.h"
#include "keeper/game/creatures/activity.h"
#include "keeper/game/creatures/anger.h"
#include "keeper/game/creatures/needs.h"
#include "keeper/game/creatures/walk.h"
#include "keeper/game/world.h"

enum { LEAST_SLEEP = 200, FEUD_GAP = 64, FEUD_RANGE = 8 * SLAB_UNITS, MOST_NEIGHBOURS = 64 };

void needs_give_up_bed(World *world, Creature *creature) {
    Thing *bed = world_thing(world, creature->bed);
    if (bed)
        thing_remove(world, bed);
    creature->bed = NO_REF;
}

static bool suits_kind(const World *world, const Room *lair, int kind) {
    const CreatureRules *rules = &world->rules.creatures[kind];
    if (!room_has_space(lair, rules->lair_size))
        return false;
    for (int i = 0; rules->lair_enemy && i < lair->slab_count; i++)
        EACH_THING_ON (bed, world, lair->slabs[i])
            if (bed->sort == THING_BED && bed->kind == rules->lair_enemy)
                return false;
    return true;
}

bool needs_make_bed_in(World *world, Creature *creature, Room *lair) {
    int size = creature_rules(world, creature)->lair_size;
    if (size == 0 || !room_has_space(lair, size))
        return false;
    activity_begin_at(world, creature, ACTIVITY_MAKE_BED, room_pick_bare_slab(world, lair, THING_BED));
    lair->used += size;
    return true;
}

bool needs_make_bed(World *world, Creature *creature) {
    Gait gait = creature_peace_gait(world, creature);
    Room *lair =
        room_find_where(world, ROOM_LAIR, creature->owner, gait, creature->at, suits_kind, (int)creature->kind);
    if (!lair)
        lair = room_find(world, ROOM_LAIR, creature->owner, gait, creature->at,
                         creature_rules(world, creature)->lair_size);
    if (!lair)
        room_complain(world, creature->owner, ROOM_LAIR, creature->at);
    return lair && needs_make_bed_in(world, creature, lair);
}

void needs_make_bed_turn(World *world, Creature *creature) {
    const Room *lair = room_of_kind_at(world, creature->place, ROOM_LAIR, creature->owner);
    if (!lair) {
        activity_finish(world, creature);
        return;
    }
    if (!walk_reach(world, creature, map_centre(&world->map, creature->place)))
        return;
    if (creature->step++ == 0 && thing_find_on(world, creature->place, THING_BED)) {
        creature->place = room_pick_bare_slab(world, lair, THING_BED);
        creature->step = thing_find_on(world, creature->place, THING_BED) != NULL;
        return;
    }
    needs_give_up_bed(world, creature);
    Thing *bed = thing_add(world, THING_BED, (int)creature->kind, creature->owner, creature->at);
    if (bed) {
        bed->amount = creature_rules(world, creature)->lair_size;
        bed->user = creature->ref;
        creature->bed = bed->ref;
        creature->anger[ANGER_NO_BED] = 0;
        cue_sound(world, SFX_LAIR_MADE, creature->at);
    }
    activity_give_up(world, creature);
}

bool needs_sleep(World *world, Creature *creature) {
    const Thing *bed = world_thing(world, creature->bed);
    if (!bed || creature_is_under(world, creature, CONDITION_SLAPPED) || !walk_can_reach(world, creature, bed->slab))
        return false;
    activity_begin(world, creature, ACTIVITY_SLEEP);
    return true;
}

static void pursue_feud(World *world, Creature *sleeper) {
    int enemy = creature_rules(world, sleeper)->lair_enemy;
    if (!enemy || !world->players[sleeper->owner].census.kinds[enemy])
        return;
    Nearby search = nearby_search(world, sleeper->at, FEUD_RANGE, 1U << sleeper->owner);
    Creature *other = NULL;
    for (int seen = 0; seen < MOST_NEIGHBOURS && (other = nearby_next(&search)); seen++) {
        if ((int)other->kind == enemy && room_at(world, other->slab) == room_at(world, sleeper->slab) &&
            harm_can_reach(other)) {
            fight_begin(world, sleeper, other);
            return;
        }
    }
}

static bool lair_borders(const World *world, const Room *lair, int kind) {
    for (int i = 0; lair && i < lair->slab_count; i++)
        for (int side = 0; side < SIDE_COUNT; side++)
            if (world->map.slabs[lair->slabs[i] + world->map.steps[side]].kind == kind)
                return true;
    return false;
}

static void slumber(World *world, Creature *sleeper) {
    const CreatureRules *rules = creature_rules(world, sleeper);
    if (++sleeper->timer % world->rules.general.recovery_gap == 0)
        creature_heal(world, sleeper, rules_scale(rules->recovery, sleeper->level));
    if (sleeper->timer % 8 == 0)
        anger_add(world, sleeper, ANGER_OTHER, rules->anger_asleep * 8);
    bool is_rested =
        sleeper->health * WHOLE >= creature_max_health(world, sleeper) * rules->rest_until || rules->recovery == 0;
    if (sleeper->timer >= LEAST_SLEEP && is_rested) {
        activity_finish(world, sleeper);
    } else if (sleeper->timer % FEUD_GAP == 0) {
        if (rules->sleep_experience && lair_borders(world, room_at(world, sleeper->slab), rules->sleep_slab))
            creature_gain_experience(world, sleeper, rules->sleep_experience * FEUD_GAP);
        pursue_feud(world, sleeper);
    }
}

void needs_sleep_turn(World *world, Creature *creature) {
    const Thing *bed = world_thing(world, creature->bed);
    if (!bed)
        activity_finish(world, creature);
    else if (walk_reach(world, creature, bed->at))
        slumber(world, creature);
}
