#include "keeper/game/dungeon/portal.h"

#include "keeper/game/dungeon/gold.h"
#include "keeper/game/world.h"

enum { POOL_LIMIT = 1000000 };

static bool demands_are_met(const World *world, Owner player, CreatureKind kind) {
    const CreatureRules *rules = &world->rules.creatures[kind];
    for (int i = 0; i < DEMAND_COUNT; i++)
        if (rules->demand_rooms[i] &&
            world->players[player].census.room_slabs[rules->demand_rooms[i]] < rules->demand_slabs[i])
            return false;
    return true;
}

bool portal_attracts(const World *world, Owner player, CreatureKind kind) {
    const Player *p = &world->players[player];
    if (world->pool[kind] <= 0)
        return false;
    return p->free_arrivals[kind] > p->census.kinds[kind] ||
           (p->may_attract[kind] && demands_are_met(world, player, kind));
}

int portal_available(const World *world, Owner player, CreatureKind kind) {
    const Player *p = &world->players[player];
    return portal_attracts(world, player, kind) ? CLAMP(p->creature_limit - p->census.creatures, 0, world->pool[kind])
                                                : 0;
}

void portal_add_to_pool(World *world, CreatureKind kind, int count) {
    world->pool[kind] = (int)CLAMP((int64_t)world->pool[kind] + count, 0, POOL_LIMIT);
}

static int free_lair_places(const World *world, Owner player) {
    int places = 0;
    EACH_ROOM (room, world)
        if (room->kind == ROOM_LAIR && room->owner == player)
            places += MAX(room->capacity - room->used, 0);
    return places;
}

static int appeal(const World *world, Owner player, int room, CreatureKind kind) {
    enum { FULL_HEAP_STEPS = 5 };
    const Census *census = &world->players[player].census;
    switch (room) {
    case ROOM_NONE: return 0;
    case ROOM_TREASURE: return census->banked / (FULL_HEAP_STEPS * world->rules.general.heap_step) / 3;
    case ROOM_LAIR: return free_lair_places(world, player) / 2 - census->kinds[kind];
    case ROOM_WORKSHOP:
    case ROOM_GARDEN: return census->room_slabs[room] / 4 - census->kinds[kind];
    default: return census->room_slabs[room] / 3 - census->kinds[kind];
    }
}

static int weight_of(const World *world, Owner player, CreatureKind kind) {
    const CreatureRules *rules = &world->rules.creatures[kind];
    if (!portal_attracts(world, player, kind))
        return 0;
    int weight = rules->portal_weight;
    for (int i = 0; i < DEMAND_COUNT; i++)
        weight += appeal(world, player, rules->demand_rooms[i], kind) / (i + 1);
    return CLAMP(weight, 1, POOL_LIMIT);
}

static CreatureKind draw_kind(World *world, Owner player) {
    CreatureKind drawn = CREATURE_NONE;
    int total = 0;
    for (CreatureKind kind = 1; kind < CREATURE_KIND_COUNT; kind++) {
        int weight = weight_of(world, player, kind);
        total += weight;
        if (weight && world_random(world, total) < weight)
            drawn = kind;
    }
    return drawn;
}

static const Room *draw_portal(World *world, Owner player) {
    const Room *drawn = NULL;
    int count = 0;
    EACH_ROOM (room, world)
        if (room->kind == ROOM_ENTRANCE && room->owner == player && world_random(world, ++count) == 0)
            drawn = room;
    return drawn;
}

void portal_turn(World *world, Owner player) {
    Player *p = &world->players[player];
    if (world->turn - p->last_arrival < p->portal_gap || !p->census.room_slabs[ROOM_ENTRANCE] ||
        p->census.creatures >= p->creature_limit || world->armageddon.since)
        return;
    p->last_arrival = world->turn;
    CreatureKind kind = draw_kind(world, player);
    const Room *portal = kind ? draw_portal(world, player) : NULL;
    Creature *creature =
        portal ? creature_spawn(world, kind, player, 1, map_centre(&world->map, portal->centre)) : NULL;
    if (!creature)
        return;
    world->pool[kind]--;
    creature_arrive(world, creature, ARRIVAL_FROM_CEILING);
    player_count(world, player, STAT_CREATURES_ATTRACTED, 1);
    if (!p->has_met[kind])
        alert_raise(world, player, ALERT_NEW_CREATURE, creature->at, (int)kind);
    p->has_met[kind] = true;
}
