/* Counts what the rules look up all the time. Nothing here depends on the turn, so a loaded world counts the same. */
#include "keeper/game/creatures/activity.h"
#include "keeper/game/dungeon/gold.h"
#include "keeper/game/world.h"

static void count_room(World *world, Room *room) {
    Census *census = &world->players[room->owner].census;
    if (room->has_new_walls)
        room_appraise(world, room);
    census->room_slabs[room->kind] += room->slab_count;
    room->used = room->stored = 0;
    if (room->kind != ROOM_TREASURE)
        return;
    int limit = gold_heap_limit(world, room);
    int used = 0;
    int64_t banked = census->banked;
    for (int i = 0; i < room->slab_count; i++) {
        int gold = world->map.slabs[room->slabs[i]].gold;
        used += MIN(gold, limit);
        banked += gold;
    }
    room->used = used;
    census->banked = (int)MIN(banked, GOLD_LIMIT);
}

static void count_occupant(World *world, const Creature *creature, Census *census) {
    Room *room = room_at(world, creature->place);
    if (!room || room->kind != activities[creature->activity].room)
        return;
    room->used += creature->activity == ACTIVITY_MAKE_BED ? creature_rules(world, creature)->lair_size : 1;
    if (room != room_at(world, creature->slab))
        return;
    census->tortured[creature->kind] += creature->activity == ACTIVITY_TORTURED && creature->captor == creature->owner;
    census->praying[creature->kind] += creature->activity == ACTIVITY_PRAY;
    census->scavenging[creature->kind] += creature->activity == ACTIVITY_SCAVENGE;
}

static void count_employee(const World *world, const Creature *creature, Census *census) {
    int *wages = &census->wages[creature->kind];
    census->angry += creature_mood(world, creature) != MOOD_CONTENT;
    if (creature->captor == creature->owner)
        *wages = MIN(*wages + rules_scale(creature_rules(world, creature)->pay, creature->level), GOLD_LIMIT);
}

static void count_creature(World *world, const Creature *creature) {
    Census *census = &world->players[creature->owner].census;
    const ActivityInfo *activity = &activities[creature->activity];
    census->kinds[creature->kind]++;
    if (creature->captor != creature->owner)
        census->captive[creature->kind]++;
    census->fighting += activity->occupation == OCCUPATION_FIGHTING;
    if (creature_is_imp(world, creature)) {
        census->imps++;
        census->staff[creature->task.kind]++;
    } else {
        census->creatures++;
        if (owner_is_keeper(creature->owner))
            count_employee(world, creature, census);
    }
    if (activity->room != ROOM_NONE)
        count_occupant(world, creature, census);
    if (creature->activity != ACTIVITY_HELD)
        nearby_add(&world->grid, creature->ref.index, creature->owner, creature->at);
}

static void count_stored(World *world, const Thing *thing, RoomKind home) {
    Room *room = room_at(world, thing->slab);
    if (!room || room->kind != home)
        return;
    room->used += thing->sort == THING_BED ? thing->amount : 1;
    room->stored += home == ROOM_GARDEN ? thing->sort == THING_CHICKEN && !thing->user.id : 1;
}

static void count_thing(World *world, const Thing *thing) {
    static const RoomKind homes[THING_SORT_COUNT] = {
        [THING_BOOK] = ROOM_RESEARCH, [THING_SPECIAL] = ROOM_RESEARCH, [THING_CRATE] = ROOM_WORKSHOP,
        [THING_EGG] = ROOM_GARDEN,    [THING_CHICKEN] = ROOM_GARDEN,   [THING_CORPSE] = ROOM_GRAVEYARD,
        [THING_BED] = ROOM_LAIR,
    };
    Census *census = &world->players[thing->owner].census;
    if (homes[thing->sort] != ROOM_NONE && !thing->is_held)
        count_stored(world, thing, homes[thing->sort]);
    switch (thing->sort) {
    case THING_CRATE: census->crates[thing->kind]++; break;
    case THING_DOOR: census->placed[ware_of_door((DoorKind)thing->kind)]++; break;
    case THING_HEART: ARRAY_PUSH(&world->hearts, thing->ref); break;
    case THING_TRAP:
        census->placed[thing->kind]++;
        census->unarmed[thing->kind] += thing->amount == 0;
        break;
    default: break;
    }
}

void world_settle(World *world) {
    if (world->rooms.is_stale)
        rooms_rebuild(world);
    for (Owner player = 0; player < OWNER_COUNT; player++)
        world->players[player].census = (Census){0};
    world->hearts.count = 0;
    nearby_clear(world);
    EACH_ROOM (room, world)
        count_room(world, room);
    EACH_CREATURE (creature, world) {
        pool_prefetch(&world->creatures, creature->ref.index, offsetof(Creature, condition_ends));
        count_creature(world, creature);
    }
    nearby_sort(world);
    EACH_THING (thing, world)
        if (thing->sort != THING_GOLD)
            count_thing(world, thing);
}
