#include "keeper/game/dungeon/gold.h"

#include "keeper/game/world.h"

enum { HEAP_SIZES = 5, PILES_A_SLAB = 9 };

void gold_mint(World *world, int amount) {
    world->gold_in_play += amount;
}

void gold_burn(World *world, int amount) {
    world->gold_in_play -= amount;
}

int gold_money(const World *world, Owner player) {
    return world->players[player].purse + world->players[player].census.banked;
}

void gold_grant(World *world, Owner player, int amount) {
    if (amount < 0) {
        gold_spend(world, player, (int)MIN(-(int64_t)amount, gold_money(world, player)));
        return;
    }
    int granted = MIN(amount, GOLD_LIMIT - world->players[player].purse);
    world->players[player].purse += granted;
    gold_mint(world, granted);
}

bool gold_spend(World *world, Owner player, int amount) {
    const Map *map = &world->map;
    if (amount > gold_money(world, player))
        return false;
    int owed = amount - MIN(amount, world->players[player].purse);
    world->players[player].purse -= amount - owed;
    if (owed > 0 && world->rooms.is_stale) {
        /* The list of rooms may lack heaps that have just changed hands. */
        for (int slab = 0; owed > 0 && slab < map->count; slab++)
            if (map->slabs[slab].gold && map->slabs[slab].owner == player)
                owed -= gold_take_from_heap(world, slab, owed);
    }
    for (size_t at = 0; owed > 0 && at < world->rooms.list.count; at++) {
        const Room *room = &world->rooms.list.items[at];
        for (int i = room->slab_count - 1; room->kind == ROOM_TREASURE && room->owner == player && owed > 0 && i >= 0;
             i--)
            owed -= gold_take_from_heap(world, room->slabs[i], owed);
    }
    gold_burn(world, amount - owed);
    return true;
}

int gold_heap_limit(const World *world, const Room *room) {
    return world->rules.general.heap_step * MAX(HEAP_SIZES * room->efficiency / WHOLE, 1);
}

static void change_heap(World *world, int slab, int change) {
    Slab *s = &world->map.slabs[slab];
    Room *room = room_at(world, slab);
    if (room) {
        int limit = gold_heap_limit(world, room);
        room->used += MIN(s->gold + change, limit) - MIN(s->gold, limit);
    }
    s->gold += change;
    int *banked = &world->players[s->owner].census.banked;
    *banked = CLAMP(*banked + change, 0, GOLD_LIMIT);
}

static int fill_heap(World *world, const Room *room, int slab, int amount) {
    int space = gold_heap_limit(world, room) - world->map.slabs[slab].gold;
    if (space <= 0 || room_at(world, slab) != room)
        return 0;
    change_heap(world, slab, MIN(space, amount));
    return MIN(space, amount);
}

int gold_bank(World *world, int slab, int amount) {
    const Room *room = room_at(world, slab);
    if (!room || room->kind != ROOM_TREASURE)
        return 0;
    int banked = fill_heap(world, room, slab, amount);
    for (int i = 0; banked < amount && i < room->slab_count; i++)
        banked += fill_heap(world, room, room->slabs[i], amount - banked);
    return banked;
}

int gold_take_from_heap(World *world, int slab, int amount) {
    int taken = MIN(amount, world->map.slabs[slab].gold);
    if (taken > 0)
        change_heap(world, slab, -taken);
    return taken;
}

void gold_add_to_heap(World *world, int slab, int amount) {
    int added = MIN(amount, GOLD_LIMIT - world->map.slabs[slab].gold);
    gold_burn(world, amount - added);
    change_heap(world, slab, added);
}

/* Returns what is left. When the slab has all its piles, they grow past their usual size. */
static int add_to_piles(World *world, int slab, int amount, int limit, int *piles) {
    *piles = 0;
    EACH_THING_ON (pile, world, slab) {
        if (pile->sort != THING_GOLD)
            continue;
        int added = CLAMP(limit - pile->amount, 0, amount);
        pile->amount += added;
        amount -= added;
        ++*piles;
    }
    return amount;
}

void gold_drop(World *world, Point at, int amount) {
    if (amount <= 0 || !map_find_footing(&world->map, at, BARS_SOLID, &at)) {
        gold_burn(world, amount);
        return;
    }
    int slab = map_slab_at(&world->map, at);
    int limit = world->rules.general.pile_limit;
    int piles = 0;
    amount = add_to_piles(world, slab, amount - gold_bank(world, slab, amount), limit, &piles);
    for (; amount > 0 && piles < PILES_A_SLAB; piles++) {
        Point spot = piles ? point_step(map_centre(&world->map, slab), piles * ANGLE_CIRCLE / 8, SUBTILE_UNITS) : at;
        Thing *pile = thing_add(world, THING_GOLD, OBJECT_GOLD_PILE, OWNER_NEUTRAL, spot);
        if (!pile)
            break;
        pile->amount = MIN(amount, limit);
        amount -= pile->amount;
    }
    gold_burn(world, add_to_piles(world, slab, amount, GOLD_LIMIT, &piles));
}

int gold_find_space(const World *world, Owner player, Gait gait, Point from) {
    const Room *room = room_find(world, ROOM_TREASURE, player, gait, from, 1);
    int nearest = NO_SLAB;
    int64_t least = INT64_MAX;
    for (int i = 0; room && i < room->slab_count; i++) {
        int slab = room->slabs[i];
        int64_t distance = point_distance_squared(from, map_centre(&world->map, slab));
        if (distance < least && world->map.slabs[slab].gold < gold_heap_limit(world, room) &&
            room_at(world, slab) == room) {
            least = distance;
            nearest = slab;
        }
    }
    return nearest;
}

int gold_loose_on(const World *world, int slab) {
    int total = 0;
    EACH_THING_ON (pile, world, slab)
        if (pile->sort == THING_GOLD)
            total = MIN(total + pile->amount, GOLD_LIMIT);
    return total;
}
