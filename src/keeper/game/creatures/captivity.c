#include "keeper/game/creatures/captivity.h"

#include "keeper/game/combat/harm.h"
#include "keeper/game/creatures/activity.h"
#include "keeper/game/creatures/anger.h"
#include "keeper/game/creatures/hero.h"
#include "keeper/game/creatures/needs.h"
#include "keeper/game/creatures/roam.h"
#include "keeper/game/creatures/walk.h"
#include "keeper/game/dungeon/gold.h"
#include "keeper/game/dungeon/hatchery.h"
#include "keeper/game/dungeon/temple.h"
#include "keeper/game/world.h"

enum {
    CELL_GAP = 64,
    LEAST_SENTENCE = 20,
    BREAK_STEP = 64,
    SLABS_TOLD = 32,
    SINKING_TURNS = 24,
    PROGRESS_LIMIT = 1000000000
};

void captivity_knock_out(World *world, Creature *creature) {
    roam_pause(world, creature, ACTIVITY_UNCONSCIOUS, world->rules.general.stun_time);
    party_leave(world, creature);
    gold_drop(world, creature->at, creature->gold);
    creature->gold = 0;
    creature->health = MAX(creature->health, 1);
    for (Owner keeper = 0; owner_is_keeper(keeper); keeper++)
        world->players[keeper].tasks.is_stale = true;
}

void captivity_dragged_turn(World *world, Creature *creature) {
    if (!world_creature(world, creature->handler))
        captivity_knock_out(world, creature);
}

void captivity_begin(World *world, Creature *creature, Room *room) {
    activity_begin_at(world, creature, room->kind == ROOM_PRISON ? ACTIVITY_JAILED : ACTIVITY_TORTURED, creature->slab);
    party_leave(world, creature);
    creature->captor = room->owner;
    room->used++;
    if (room->kind == ROOM_TORTURE)
        player_count(world, room->owner, STAT_TIMES_TORTURED, 1);
}

bool captivity_raise_dead(World *world, Creature *creature) {
    const GeneralRules *rules = &world->rules.general;
    bool is_ghost = creature->activity == ACTIVITY_TORTURED;
    if (!is_ghost && (creature->activity != ACTIVITY_JAILED || !creature_rules(world, creature)->humanoid))
        return false;
    if (!world_chance(world, is_ghost ? rules->ghost_chance : rules->skeleton_chance) ||
        !creature_spawn(world, (CreatureKind)(is_ghost ? rules->torture_spawn : rules->prison_spawn), creature->captor,
                        creature->level, creature->at))
        return false;
    player_count(world, creature->captor, is_ghost ? STAT_GHOSTS_RAISED : STAT_SKELETONS_RAISED, 1);
    alert_raise(world, creature->captor, is_ghost ? ALERT_GHOST : ALERT_SKELETON, creature->at, 0);
    cue_effect(world, EFFECT_TELEPORT, creature->at, (int)creature->captor);
    creature_remove(world, creature);
    return true;
}

/* The room that still holds it. It is freed when the room has gone, or has been taken by its own side. */
static const Room *confinement_of(World *world, Creature *captive) {
    const Room *room = room_at(world, captive->slab);
    if (!room && world->rooms.is_stale && room_of_slab(world->map.slabs[captive->slab].kind) != ROOM_NONE)
        return NULL;
    bool is_rescued = room && room->owner != captive->captor && player_is_friend(world, room->owner, captive->owner);
    if (!room || room->kind != activities[captive->activity].room || is_rescued) {
        activity_finish(world, captive);
        return NULL;
    }
    captive->captor = room->owner;
    return room;
}

static int way_out(const World *world, const Room *prison, Owner side) {
    const Map *map = &world->map;
    for (int i = 0; i < prison->slab_count; i++)
        for (int step = 0; step < SIDE_COUNT; step++)
            if (map_is_land_of(map, prison->slabs[i] + map->steps[step], side))
                return prison->slabs[i] + map->steps[step];
    return NO_SLAB;
}

static void pass_time_in_cell(World *world, Creature *prisoner, const Room *prison) {
    bool may_break_out = prisoner->timer > LEAST_SENTENCE && world_is_enemy(world, prisoner->owner, prison->owner);
    int exit = may_break_out ? way_out(world, prison, prisoner->owner) : NO_SLAB;
    Thing *chicken = creature_is_hungry(world, prisoner) ? hatchery_find_chicken(world, prison, prisoner->at) : NULL;
    if (exit != NO_SLAB) {
        alert_raise(world, prison->owner, ALERT_PRISON_BREAK, prisoner->at, 0);
        activity_give_up(world, prisoner);
        walk_set_goal(world, prisoner, map_centre(&world->map, exit));
    } else if (chicken) {
        hatchery_kill_chicken(world, chicken);
        needs_feed(world, prisoner);
    } else {
        roam_pace_room(world, prisoner);
    }
}

void captivity_jail_turn(World *world, Creature *prisoner) {
    const Room *prison = confinement_of(world, prisoner);
    if (!prison)
        return;
    prisoner->timer = MIN(prisoner->timer + 1, CELL_GAP);
    if (creature_is_under(world, prisoner, CONDITION_FROZEN))
        walk_stop(prisoner);
    else if (creature_every(world, prisoner, CELL_GAP))
        pass_time_in_cell(world, prisoner, prison);
    else
        walk_on(world, prisoner);
}

static void tell_secrets(World *world, const Creature *victim) {
    const Map *map = &world->map;
    int first = world_random(world, map->count);
    int told = 0;
    for (int i = 0; i < map->count && told < SLABS_TOLD; i++) {
        int slab = (first + i) % map->count;
        if (map->slabs[slab].owner == victim->owner && !map_is_seen(map, slab, victim->captor)) {
            fog_reveal(world, victim->captor, slab);
            if (told++ == 0)
                alert_raise(world, victim->captor, ALERT_INFORMED, map_centre(map, slab), 0);
        }
    }
}

static void break_victim(World *world, Creature *victim) {
    const GeneralRules *rules = &world->rules.general;
    Owner torturer = victim->captor;
    if (world_chance(world, rules->torture_death_chance)) {
        harm_wither(world, victim, victim->health + 1);
    } else if (world_chance(world, rules->convert_chance)) {
        player_count(world, torturer,
                     creature_rules(world, victim)->is_evil ? STAT_EVIL_CONVERTED : STAT_GOOD_CONVERTED, 1);
        alert_raise(world, torturer, ALERT_CONVERTED, victim->at, (int)victim->kind);
        creature_set_owner(world, victim, torturer);
    } else {
        tell_secrets(world, victim);
        victim->torture_progress = creature_rules(world, victim)->break_time / 2 * WHOLE;
    }
}

static void question(World *world, Creature *victim, const Room *chamber) {
    int gain = chamber->efficiency;
    if (creature_is_under(world, victim, CONDITION_SPEED))
        gain *= 2;
    if (creature_is_under(world, victim, CONDITION_SLAPPED))
        gain = gain * 4 / 3;
    victim->torture_progress = MIN(victim->torture_progress + gain, PROGRESS_LIMIT);
    int beyond = victim->torture_progress / WHOLE - creature_rules(world, victim)->break_time;
    if (beyond >= 0 && world_chance(world, beyond / BREAK_STEP + 1))
        break_victim(world, victim);
}

void captivity_torture_turn(World *world, Creature *victim) {
    const GeneralRules *rules = &world->rules.general;
    const Room *chamber = confinement_of(world, victim);
    if (!chamber)
        return;
    bool has_torturer = chamber->owner != OWNER_NEUTRAL || world_has_quirk(world, QUIRK_NEUTRAL_TORTURE_CONVERTS);
    if (victim->captor == victim->owner)
        anger_add(world, victim, ANGER_OTHER, creature_rules(world, victim)->anger_tortured);
    if (creature_every(world, victim, CELL_GAP))
        cue_voice(world, victim, VOICE_TORTURED);
    if (victim->captor != victim->owner && chamber->inner_count > 0 && has_torturer)
        question(world, victim, chamber);
    if (victim->activity == ACTIVITY_TORTURED && creature_every(world, victim, rules->torture_loss_gap))
        harm_wither(world, victim, rules_scale(rules->torture_loss, victim->level));
}

void captivity_sacrifice_turn(World *world, Creature *victim) {
    if (++victim->timer < SINKING_TURNS)
        victim->height = -victim->timer * SUBTILE_UNITS * 2 / SINKING_TURNS;
    else
        temple_sacrifice(world, victim, victim->captor);
}
