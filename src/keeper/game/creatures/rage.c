/* Sulking, and the acts of the livid. */
#include "keeper/game/combat/fight.h"
#include "keeper/game/combat/harm.h"
#include "keeper/game/creatures/activity.h"
#include "keeper/game/creatures/anger.h"
#include "keeper/game/creatures/mischief.h"
#include "keeper/game/creatures/roam.h"
#include "keeper/game/creatures/walk.h"
#include "keeper/game/creatures/work.h"
#include "keeper/game/dungeon/portal.h"
#include "keeper/game/world.h"

enum {
    SULK_TURNS = 192,
    RAGE_GAP = 64,
    RAGE_BITS = 8,
    WALL_REACH = 5,
    STALK_RANGE = 2 * SUBTILE_UNITS,
    EARSHOT = 3 * SLAB_UNITS,
    MOST_INCITED = 4,
};
enum { STEP_SENT_AWAY, STEP_IN_ANGER };

bool mischief_brood(World *world, Creature *creature) {
    if (creature_rules(world, creature)->anger_temple < 0 && creature_mood(world, creature) == MOOD_ANGRY &&
        work_take(world, creature, JOB_PRAY))
        return true;
    const Thing *bed = world_thing(world, creature->bed);
    activity_begin(world, creature, ACTIVITY_SULK);
    if (bed)
        walk_set_goal(world, creature, walk_spot_on(world, creature, bed->slab));
    return true;
}

bool mischief_leave(World *world, Creature *creature) {
    Gait gait = creature_peace_gait(world, creature);
    const Room *portal = room_find(world, ROOM_ENTRANCE, creature->owner, gait, creature->at, 0);
    if (!portal)
        portal = room_find(world, ROOM_ENTRANCE, OWNER_NEUTRAL, gait, creature->at, 0);
    if (!portal)
        return false;
    activity_begin_at(world, creature, ACTIVITY_LEAVE, portal->centre);
    if (world->players[creature->owner].outcome != OUTCOME_LOST && creature_mood(world, creature) != MOOD_CONTENT) {
        creature->step = STEP_IN_ANGER;
        alert_raise(world, creature->owner, ALERT_LEAVING, creature->at, (int)creature->kind);
    }
    return true;
}

static void walk_out(World *world, Creature *creature) {
    Owner keeper = creature->owner;
    player_count(world, keeper, STAT_CREATURES_LEFT, 1);
    if (!creature_is_imp(world, creature))
        portal_add_to_pool(world, creature->kind, 1);
    cue_effect(world, EFFECT_TELEPORT, creature->at, (int)keeper);
    creature_remove(world, creature);
    if (world->players[keeper].outcome == OUTCOME_LOST)
        return;
    EACH_CREATURE (other, world)
        if (other->owner == keeper)
            anger_add(world, other, ANGER_OTHER, creature_rules(world, other)->anger_leaver);
}

void mischief_leave_turn(World *world, Creature *creature) {
    if (creature->step == STEP_IN_ANGER && creature_mood(world, creature) == MOOD_CONTENT)
        activity_finish(world, creature);
    else if (walk_reach(world, creature, map_centre(&world->map, creature->place)))
        walk_out(world, creature);
}

static bool stalk(World *world, Creature *creature, Activity activity, unsigned owners) {
    const Creature *other =
        roam_pick_creature(world, creature, owners, creature_gait(world, creature), !creature->is_berserk);
    if (!other)
        return false;
    activity_begin(world, creature, activity);
    creature->target = target_of_creature(other);
    return true;
}

bool mischief_murder(World *world, Creature *creature) {
    return stalk(world, creature, ACTIVITY_MURDER, creature->is_berserk ? ALL_OWNERS : 1U << creature->owner);
}

static bool talk_round(World *world, Creature *listener) {
    return creature_has_needs(world, listener) && activity_has(listener, YIELDS) && mischief_leave(world, listener);
}

/* The one that it has come to goes with it, and so do a few who overhear. */
static void incite(World *world, Creature *agitator, Creature *listener) {
    int incited = talk_round(world, listener);
    Nearby search = nearby_search(world, agitator->at, EARSHOT, 1U << agitator->owner);
    for (Creature *other; incited < MOST_INCITED && (other = nearby_next(&search));)
        incited += map_line_is_clear(&world->map, agitator->at, other->at, BARS_SIGHT) && talk_round(world, other);
    if (!mischief_leave(world, agitator))
        activity_give_up(world, agitator);
}

void mischief_stalk_turn(World *world, Creature *creature) {
    Creature *other = target_creature(world, creature->target);
    if (!other || !harm_can_reach(other) || (!creature->is_berserk && creature_mood(world, creature) == MOOD_CONTENT)) {
        activity_finish(world, creature);
    } else if (!point_within(creature->at, other->at, STALK_RANGE)) {
        if (walk_after(world, creature, other->at) == WALK_BLOCKED)
            activity_give_up(world, creature);
    } else if (creature->activity == ACTIVITY_MURDER) {
        fight_begin(world, creature, other);
    } else {
        incite(world, creature, other);
    }
}

static bool defect(World *world, Creature *creature) {
    for (Owner rival = 0; owner_is_keeper(rival); rival++) {
        int home = map_slab_at(&world->map, world->players[rival].home);
        if (world_is_enemy(world, creature->owner, rival) && world->players[rival].heart.id &&
            walk_can_reach(world, creature, home)) {
            activity_begin_at(world, creature, ACTIVITY_DEFECT, home);
            return true;
        }
    }
    return false;
}

void mischief_defect_turn(World *world, Creature *creature) {
    Owner rival = world->map.slabs[creature->place].owner;
    if (!owner_is_keeper(rival) || rival == creature->owner || creature_mood(world, creature) == MOOD_CONTENT) {
        activity_finish(world, creature);
    } else if (map_is_land_of(&world->map, creature->slab, rival)) {
        player_count(world, creature->owner, STAT_CREATURES_LEFT, 1);
        alert_raise(world, creature->owner, ALERT_DEFECTED, creature->at, (int)creature->kind);
        creature_set_owner(world, creature, rival);
        alert_raise(world, rival, ALERT_JOINED, creature->at, (int)creature->kind);
    } else {
        walk_reach(world, creature, map_centre(&world->map, creature->place));
    }
}

static bool go_for_wall(World *world, Creature *creature, int wall) {
    const Map *map = &world->map;
    if (!slab_is_wall(map->slabs[wall].kind) || map->slabs[wall].owner != creature->owner)
        return false;
    for (int side = 0; side < SIDE_COUNT; side++) {
        if (walk_can_reach(world, creature, wall + map->steps[side])) {
            activity_begin_at(world, creature, ACTIVITY_DAMAGE_WALLS, wall);
            creature->step = side;
            return true;
        }
    }
    return false;
}

static bool damage_walls(World *world, Creature *creature) {
    SlabBox box = map_box_around(&world->map, creature->at, WALL_REACH);
    for (int y = box.top; y <= box.bottom; y++)
        for (int x = box.left; x <= box.right; x++)
            if (go_for_wall(world, creature, map_index(&world->map, x, y)))
                return true;
    return false;
}

static bool act_on_rage(World *world, Creature *creature, Rage rage) {
    switch (rage) {
    case RAGE_BERSERK: creature->is_berserk = true; return mischief_murder(world, creature);
    case RAGE_KILL: return mischief_murder(world, creature);
    case RAGE_WRECK: return mischief_wreck(world, creature, creature->owner);
    case RAGE_STEAL: return mischief_steal_gold(world, creature, creature->owner);
    case RAGE_WALLS: return damage_walls(world, creature);
    case RAGE_INCITE:
        return stalk(world, creature, ACTIVITY_INCITE, 1U << creature->owner) || mischief_leave(world, creature);
    case RAGE_DEFECT: return defect(world, creature);
    default: return mischief_leave(world, creature);
    }
}

static bool vent_rage(World *world, Creature *creature) {
    int rages = creature_rules(world, creature)->rages;
    int left = world_random(world, __builtin_popcount((unsigned)rages));
    for (int bit = 0; bit < RAGE_BITS; bit++)
        if (rages >> bit & 1 && left-- == 0)
            return act_on_rage(world, creature, (Rage)(1 << bit));
    return false;
}

void mischief_sulk_turn(World *world, Creature *creature) {
    anger_add(world, creature, ANGER_OTHER, creature_rules(world, creature)->anger_sulking);
    Mood mood = creature_mood(world, creature);
    if (++creature->timer % RAGE_GAP == 0 && mood == MOOD_LIVID && vent_rage(world, creature))
        return;
    if (mood == MOOD_CONTENT || creature->timer >= SULK_TURNS)
        activity_finish(world, creature);
    else
        walk_on(world, creature);
}
