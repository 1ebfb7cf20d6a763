#include "keeper/game/creatures/roam.h"

#include "keeper/game/combat/action.h"
#include "keeper/game/combat/fight.h"
#include "keeper/game/combat/harm.h"
#include "keeper/game/creatures/activity.h"
#include "keeper/game/creatures/walk.h"
#include "keeper/game/powers/power.h"
#include "keeper/game/world.h"

enum {
    LEAST_PAUSE = 16,
    PAUSE_SPREAD = 48,
    IMP_PAUSE = 8,
    TETHER = 3 * SLAB_UNITS,
    TRIES = 32,
    MOST_LOOKED_AT = 256,
    FRONTIER_TRIES = 128,
    BATTLE_RANGE = 16 * SLAB_UNITS,
    ALARM_RANGE = 16 * SUBTILE_UNITS,
    FREEZE_RANGE = 2 * SLAB_UNITS,
    MILLING_GAP = 32,
};

void roam_pause(World *world, Creature *creature, Activity activity, int turns) {
    activity_begin(world, creature, activity);
    creature->timer = turns;
}

void roam_pause_turn(World *world, Creature *creature) {
    if (--creature->timer <= 0)
        activity_finish(world, creature);
}

static Point point_around(World *world, Point centre, int reach) {
    centre.x += world_random(world, 2 * reach) - reach;
    centre.y += world_random(world, 2 * reach) - reach;
    centre = map_clamp(&world->map, centre);
    return map_keep_inside(&world->map, map_slab_at(&world->map, centre), centre, BODY_RADIUS + 1);
}

static void amble(World *world, Creature *creature, Point around) {
    Point goal = point_around(world, around, SLAB_UNITS);
    if (map_step_is_clear(&world->map, creature->at, goal, creature_gait(world, creature) | BARS_SIGHT | BARS_DETOUR))
        walk_set_goal(world, creature, goal);
}

void roam_wander(World *world, Creature *creature) {
    bool keeps_to_post =
        !creature_has_needs(world, creature) && point_within(creature->at, creature->quest.post, TETHER);
    bool is_worker = creature_is_imp(world, creature) && owner_is_keeper(creature->owner);
    roam_pause(world, creature, ACTIVITY_WANDER,
               is_worker ? IMP_PAUSE : LEAST_PAUSE + world_random(world, PAUSE_SPREAD));
    amble(world, creature, keeps_to_post ? creature->quest.post : creature->at);
}

void roam_wander_turn(World *world, Creature *creature) {
    if (!creature->walk.is_active || walk_on(world, creature) != WALK_GOING)
        roam_pause_turn(world, creature);
}

void roam_pace_room(World *world, Creature *creature) {
    const Map *map = &world->map;
    int slab = creature->slab + map->steps[world_random(world, SIDE_COUNT)];
    if (map->slabs[slab].room != map->slabs[creature->slab].room)
        slab = creature->slab;
    creature->place = slab;
    walk_set_goal(world, creature, point_around(world, map_centre(map, slab), SUBTILE_UNITS));
}

const Room *roam_pick_room(World *world, const Creature *seeker, Owner owner, RoomKind kind, Gait gait) {
    const Room *picked = NULL;
    int count = 0;
    EACH_ROOM (room, world)
        if (room->owner == owner && (room->kind == kind || kind == ROOM_NONE) &&
            router_connects(world->router, gait, seeker->slab, room->centre) && world_random(world, ++count) == 0)
            picked = room;
    return picked;
}

Creature *roam_pick_creature(World *world, const Creature *seeker, unsigned owners, Gait gait, bool spares_imps) {
    int places = (int)world->creatures.places.count;
    int first = world_random(world, places);
    for (int i = 0, tries = 0; i < MIN(places, MOST_LOOKED_AT) && tries < TRIES; i++) {
        Creature *other = (Creature *)world->creatures.places.items[(first + i) % places];
        if (!other->ref.id || other == seeker || !(owners >> other->owner & 1) || !harm_can_reach(other) ||
            (spares_imps && creature_is_imp(world, other)))
            continue;
        if (router_connects(world->router, gait, seeker->slab, other->slab))
            return other;
        tries++;
    }
    return NULL;
}

bool roam_stroll(World *world, Creature *creature) {
    const Room *room = roam_pick_room(world, creature, creature->owner, creature->bed.id ? ROOM_LAIR : ROOM_NONE,
                                      creature_gait(world, creature));
    if (!room)
        return false;
    roam_pause(world, creature, ACTIVITY_WANDER, PAUSE_SPREAD);
    walk_set_goal(world, creature, room_pick_spot(world, room));
    return true;
}

bool roam_explore(World *world, Creature *creature) {
    int slab = world_random(world, world->map.count);
    for (int i = 0; i < FRONTIER_TRIES; i++) {
        int next = fog_next_frontier(world, creature->owner, (slab + 1) % world->map.count);
        slab = next == NO_SLAB ? world->map.count - 1 : next;
        if (map_is_open(&world->map, slab) && walk_can_reach(world, creature, slab)) {
            activity_begin_at(world, creature, ACTIVITY_EXPLORE, slab);
            return true;
        }
    }
    return false;
}

bool roam_seek(World *world, Creature *creature) {
    const Creature *quarry = roam_pick_creature(world, creature, world->players[creature->owner].enemies,
                                                creature_gait(world, creature), false);
    if (quarry)
        activity_begin_at(world, creature, ACTIVITY_SEEK, quarry->slab);
    return quarry != NULL;
}

bool roam_join_battle(World *world, Creature *creature) {
    const Beacon *battle = &world->players[creature->owner].battle;
    int slab = map_slab_at(&world->map, battle->at);
    if (world->turn >= battle->until || slab == creature->slab ||
        !point_within(creature->at, battle->at, BATTLE_RANGE) || !walk_can_reach(world, creature, slab))
        return false;
    activity_begin_at(world, creature, ACTIVITY_SEEK, slab);
    return true;
}

void roam_visit_turn(World *world, Creature *creature) {
    if (walk_reach(world, creature, walk_spot_on(world, creature, creature->place)))
        activity_give_up(world, creature);
}

bool roam_freeze_prisoners(World *world, Creature *creature) {
    const Room *prison =
        action_is_ready(world, creature, ABILITY_FREEZE)
            ? roam_pick_room(world, creature, creature->owner, ROOM_PRISON, creature_gait(world, creature))
            : NULL;
    if (!prison || prison->used == 0)
        return false;
    Nearby search = nearby_search(world, map_centre(&world->map, prison->centre), 2 * FREEZE_RANGE,
                                  world->players[creature->owner].enemies);
    for (const Creature *prisoner; (prisoner = nearby_next(&search));) {
        if (prisoner->activity == ACTIVITY_JAILED && !creature_is_under(world, prisoner, CONDITION_FROZEN)) {
            activity_begin(world, creature, ACTIVITY_FREEZE_PRISONERS);
            creature->target = target_of_creature(prisoner);
            return true;
        }
    }
    return false;
}

void roam_freeze_turn(World *world, Creature *creature) {
    const Creature *prisoner = target_creature(world, creature->target);
    if (!prisoner || prisoner->activity != ACTIVITY_JAILED || !action_is_ready(world, creature, ABILITY_FREEZE)) {
        activity_finish(world, creature);
    } else if (point_within(creature->at, prisoner->at, FREEZE_RANGE) &&
               map_line_is_clear(&world->map, creature->at, prisoner->at, BARS_SIGHT)) {
        walk_stop(creature);
        action_begin(world, creature, ABILITY_FREEZE, creature->target, prisoner->at);
    } else if (walk_after(world, creature, prisoner->at) == WALK_BLOCKED) {
        activity_give_up(world, creature);
    }
}

void roam_hear_call(World *world, Creature *creature) {
    const Beacon *call = &world->players[creature->owner].call_to_arms;
    if (!power_is_calling(world, creature->owner))
        creature->is_called = false;
    else if (point_within(creature->at, call->at,
                          world->rules.powers[POWER_CALL_TO_ARMS].strengths[call->charge] * SUBTILE_UNITS))
        creature->is_called = true;
}

static const Beacon *summons_of(const World *world, const Creature *creature) {
    const Player *keeper = &world->players[creature->owner];
    if (creature->is_called && power_is_calling(world, creature->owner))
        return &keeper->call_to_arms;
    bool hears_alarm =
        creature->activity == ACTIVITY_RALLY || point_within(creature->at, keeper->alarm.at, ALARM_RANGE);
    return world->turn < keeper->alarm.until && hears_alarm &&
                   point_within(creature->at, keeper->alarm.at, 2 * ALARM_RANGE)
               ? &keeper->alarm
               : NULL;
}

bool roam_is_summoned(const World *world, const Creature *creature) {
    return summons_of(world, creature) != NULL;
}

bool roam_rally(World *world, Creature *creature) {
    int slab = map_slab_at(&world->map, summons_of(world, creature)->at);
    if (!router_connects(world->router, creature_war_gait(world, creature), creature->slab, slab))
        return false;
    activity_begin(world, creature, ACTIVITY_RALLY);
    return true;
}

void roam_rally_turn(World *world, Creature *creature) {
    const Beacon *summons = summons_of(world, creature);
    if (!summons) {
        activity_finish(world, creature);
        return;
    }
    int flag = map_slab_at(&world->map, summons->at);
    if (creature->place != flag) {
        creature->place = flag;
        walk_set_goal(world, creature, walk_spot_on(world, creature, flag));
    }
    WalkResult result = walk_on(world, creature);
    if (result == WALK_BLOCKED)
        activity_give_up(world, creature);
    else if (result == WALK_ARRIVED && creature_every(world, creature, MILLING_GAP) &&
             !fight_find_door(world, creature))
        amble(world, creature, summons->at);
}
