#include "keeper/game/powers/hand.h"

#include "keeper/game/creatures/activity.h"
#include "keeper/game/creatures/anger.h"
#include "keeper/game/creatures/captivity.h"
#include "keeper/game/creatures/imp.h"
#include "keeper/game/creatures/mischief.h"
#include "keeper/game/creatures/needs.h"
#include "keeper/game/creatures/walk.h"
#include "keeper/game/creatures/work.h"
#include "keeper/game/dungeon/gold.h"
#include "keeper/game/dungeon/hatchery.h"
#include "keeper/game/world.h"

enum { GIFT_RANGE = 2 * BODY_RADIUS, GRAB_SHARE = 4 };
enum { STEP_WAS_FREE, STEP_WAS_CONFINED };

static bool can_lift_creature(const Creature *creature, Owner player) {
    return creature->captor == player && creature_is_afoot(creature) && creature->activity != ACTIVITY_POSSESSED;
}

static bool can_lift_thing(const World *world, const Thing *thing, Owner player) {
    return (thing->sort == THING_CHICKEN || thing->sort == THING_GOLD) && !thing->is_held &&
           thing->ref.id != world->players[player].possession.body.ref.id &&
           map_is_land_of(&world->map, thing->slab, player);
}

static int64_t grab_order(const Creature *creature) {
    return ((int64_t)(creature->captor != creature->owner) << 32) + creature->ref.id;
}

static const Creature *first_to_lift(const World *world, Owner player, int slab) {
    const Creature *first = NULL;
    EACH_CREATURE (creature, world)
        if (creature->slab == slab && can_lift_creature(creature, player) &&
            (!first || grab_order(creature) < grab_order(first)))
            first = creature;
    return first;
}

Target hand_find(const World *world, Owner player, int slab, int id) {
    const Creature *creature = id ? pool_find_id(&world->creatures, id) : first_to_lift(world, player, slab);
    if (creature)
        return can_lift_creature(creature, player) ? target_of_creature(creature) : (Target){0};
    const Thing *thing = id ? pool_find_id(&world->things, id) : thing_find_on(world, slab, THING_CHICKEN);
    if (!thing && !id)
        thing = thing_find_on(world, slab, THING_GOLD);
    return thing && can_lift_thing(world, thing, player) ? target_of_thing(thing) : (Target){0};
}

bool hand_has_room(const World *world, Owner player) {
    return world->players[player].held_count < HAND_LIMIT && world->players[player].has_power[POWER_HAND];
}

void hand_grab(World *world, Owner player, Target target) {
    Player *p = &world->players[player];
    Creature *creature = target_creature(world, target);
    Thing *thing = target_thing(world, target);
    if (creature) {
        if (creature->activity == ACTIVITY_SLEEP && !creature->walk.is_active)
            anger_add(world, creature, ANGER_OTHER, creature_rules(world, creature)->anger_woken);
        int step = activity_has(creature, CONFINED) ? STEP_WAS_CONFINED : STEP_WAS_FREE;
        activity_begin(world, creature, ACTIVITY_HELD);
        creature->step = step;
        creature->captor = player;
        cue_voice(world, creature, VOICE_HELD);
    } else {
        thing_lift(world, thing);
        cue_sound(world, thing->sort == THING_GOLD ? SFX_GOLD_SACK : SFX_CHICKEN, thing->at);
    }
    p->hand[p->held_count++] = target;
}

bool hand_can_grab_gold(const World *world, Owner player, int slab) {
    return map_is_land_of(&world->map, slab, player) &&
           (world->map.slabs[slab].gold > 0 || thing_find_on(world, slab, THING_GOLD));
}

void hand_grab_gold(World *world, Owner player, int slab) {
    Player *p = &world->players[player];
    int heap = world->map.slabs[slab].gold;
    Thing *gold = heap > 0
                      ? thing_add(world, THING_GOLD, OBJECT_GOLD_PILE, OWNER_NEUTRAL, map_centre(&world->map, slab))
                      : thing_find_on(world, slab, THING_GOLD);
    if (!gold)
        return;
    if (heap > 0) {
        if (p->last_grab_slab != slab)
            p->last_grab_gold = MAX(heap / GRAB_SHARE + 1, world->rules.general.least_grab);
        p->last_grab_slab = slab;
        gold->amount = gold_take_from_heap(world, slab, p->last_grab_gold);
    }
    hand_grab(world, player, target_of_thing(gold));
}

void hand_forget(World *world, Target target) {
    for (Player *p = world->players; p < world->players + KEEPER_COUNT; p++) {
        int kept = 0;
        for (int i = 0; i < p->held_count; i++)
            if (p->hand[i].ref.id != target.ref.id)
                p->hand[kept++] = p->hand[i];
        p->held_count = kept;
    }
}

void hand_held_turn(World *world, Creature *creature) {
    anger_add(world, creature, ANGER_OTHER, creature_rules(world, creature)->anger_in_hand);
}

void hand_held_end(World *world, Creature *creature) {
    hand_forget(world, target_of_creature(creature));
}

bool hand_can_drop(const World *world, Owner player, int slab) {
    const Player *p = &world->players[player];
    const Map *map = &world->map;
    if (p->held_count == 0 || !map_is_open(map, slab) || !map_is_seen(map, slab, player) ||
        slab_is_door(map->slabs[slab].kind))
        return false;
    const Creature *creature = target_creature(world, p->hand[p->held_count - 1]);
    return map_is_land_of(map, slab, player) || (creature && creature_is_imp(world, creature) &&
                                                 creature->owner == player && map->slabs[slab].kind == SLAB_PATH);
}

static Creature *recipient_at(const World *world, Owner player, Point at, bool is_aimed, int id) {
    Creature *nearest = NULL;
    int slab = map_slab_at(&world->map, at);
    EACH_CREATURE (creature, world) {
        bool is_there = is_aimed ? point_within(creature->at, at, GIFT_RANGE) : creature->slab == slab;
        if ((id ? creature->ref.id == id : is_there) && creature->captor == player && creature_is_afoot(creature) &&
            !creature_is_imp(world, creature) &&
            (!nearest || point_distance_squared(at, creature->at) < point_distance_squared(at, nearest->at)))
            nearest = creature;
    }
    return nearest;
}

static void drop_thing(World *world, Thing *thing, Point at, Creature *recipient) {
    hand_forget(world, target_of_thing(thing));
    thing_put_down(world, thing, at);
    if (thing->sort == THING_CHICKEN && recipient) {
        hatchery_kill_chicken(world, thing);
        needs_feed(world, recipient);
    } else if (thing->sort == THING_GOLD) {
        int amount = thing->amount;
        thing_remove(world, thing);
        cue_sound(world, SFX_COINS, at);
        if (recipient && recipient->captor == recipient->owner)
            needs_take_gift(world, recipient, amount);
        else
            gold_drop(world, at, amount);
    }
}

static void drop_creature(World *world, Creature *creature, Point at, Owner player) {
    creature_arrive(world, creature, ARRIVAL_FROM_HAND);
    creature->captor = player;
    walk_place(world, creature, map_keep_inside(&world->map, map_slab_at(&world->map, at), at, BODY_RADIUS));
    creature->was = creature->at;
    cue_voice(world, creature, VOICE_DROPPED);
}

void hand_drop(World *world, Owner player, Point at, bool is_aimed, int id) {
    Player *p = &world->players[player];
    Target last = p->hand[p->held_count - 1];
    p->last_grab_slab = NO_SLAB;
    if (last.is_thing)
        drop_thing(world, target_thing(world, last), at, recipient_at(world, player, at, is_aimed, id));
    else
        drop_creature(world, target_creature(world, last), at, player);
}

void hand_put_back(World *world, Owner player) {
    Player *p = &world->players[player];
    while (p->held_count > 0) {
        Creature *creature = target_creature(world, p->hand[p->held_count - 1]);
        Thing *thing = target_thing(world, p->hand[p->held_count - 1]);
        if (thing)
            drop_thing(world, thing, thing->at, NULL);
        else if (creature->owner == player && creature->step == STEP_WAS_FREE)
            activity_finish(world, creature);
        else
            drop_creature(world, creature, creature->at, player);
    }
}

static void land_in_lair(World *world, Creature *creature, Room *lair) {
    const Thing *bed = world_thing(world, creature->bed);
    bool sleeps_here = bed && room_at(world, bed->slab) == lair;
    if (sleeps_here || !needs_make_bed_in(world, creature, lair))
        needs_sleep(world, creature);
}

static void land_at_home(World *world, Creature *creature, Room *room) {
    if (room && work_assign(world, creature, room))
        return;
    RoomKind kind = room ? room->kind : ROOM_NONE;
    if (kind == ROOM_ENTRANCE && !creature_is_imp(world, creature))
        mischief_leave(world, creature);
    else if (creature_is_imp(world, creature))
        imp_choose_at_hand(world, creature);
    else if (kind == ROOM_LAIR)
        land_in_lair(world, creature, room);
    else if (kind == ROOM_GARDEN && creature_rules(world, creature)->hunger_rate > 0)
        needs_eat(world, creature);
    else if (kind == ROOM_TREASURE && creature->wages_owed > 0)
        needs_collect_pay(world, creature);
}

void hand_land(World *world, Creature *creature) {
    Owner keeper = creature->captor;
    Room *room = room_at(world, creature->slab);
    RoomKind kind = room && room->owner == keeper ? room->kind : ROOM_NONE;
    activity_finish(world, creature);
    if (kind != ROOM_LAIR && kind != ROOM_GARDEN && kind != ROOM_TREASURE)
        creature->job = JOB_NONE;
    creature->is_called = false;
    if (kind == ROOM_TEMPLE && room_is_inner(world, creature->slab)) {
        activity_begin(world, creature, ACTIVITY_SACRIFICED);
        creature->captor = keeper;
        cue_effect(world, EFFECT_SPLASH, creature->at, 0);
        cue_sound(world, SFX_SPLASH, creature->at);
    } else if (kind == ROOM_PRISON || kind == ROOM_TORTURE) {
        if (room_has_space(room, 1))
            captivity_begin(world, creature, room);
        else
            room_complain(world, keeper, kind, creature->at);
    } else if (creature->owner == keeper &&
               (kind == ROOM_TEMPLE || !creature_is_under(world, creature, CONDITION_CHICKEN))) {
        land_at_home(world, creature, kind == ROOM_NONE ? NULL : room);
    }
}
