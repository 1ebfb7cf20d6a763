/* Placing doors and traps, and selling in hard times. */
#include "keeper/game/computer/mind.h"
#include "keeper/game/dungeon/workshop.h"
#include "keeper/game/powers/power.h"
#include "keeper/game/things/door.h"

static bool is_beside(const Think *t, int slab, bool (*is_kind)(int kind)) {
    for (int side = 0; side < SIDE_COUNT; side++)
        if (is_kind(t->map->slabs[slab + t->map->steps[side]].kind))
            return true;
    return false;
}

/* Doors close off rooms, from the heart outwards. Traps go in corridors, from the outside in. */
static int best_place_for(const Think *t, Ware ware) {
    bool is_door = ware >= WARE_FIRST_DOOR;
    int best = NO_SLAB;
    int64_t least = INT64_MAX;
    for (int slab = 0; slab < t->map->count; slab++) {
        const Slab *s = &t->map->slabs[slab];
        if (s->kind != SLAB_CLAIMED || s->owner != t->me || map_is_edge(t->map, slab) ||
            door_direction(t->map, slab) < 0 || is_beside(t, slab, slab_is_room_floor) != is_door ||
            is_beside(t, slab, slab_is_door) || !workshop_can_place(t->world, slab, ware, t->me))
            continue;
        int64_t distance = point_distance_squared(map_centre(t->map, slab), t->player->home) * (is_door ? 1 : -1);
        if (distance < least) {
            least = distance;
            best = slab;
        }
    }
    return best;
}

/* The best in stock. Lava and boulders would be the end of its own corridors and creatures. */
static void place_one(Think *t, Ware first, Ware last) {
    Ware ware = last;
    while (ware >= first && (ware == TRAP_LAVA || ware == TRAP_BOULDER || workshop_stock(t->world, t->me, ware) <= 0))
        ware--;
    int slab = ware >= first ? best_place_for(t, ware) : NO_SLAB;
    if (slab == NO_SLAB)
        return;
    Order order = think_order_at(t, ORDER_PLACE, slab);
    order.kind = ware;
    think_try(t, order);
}

void wares_place_trap(Think *t) {
    place_one(t, TRAP_NONE + 1, WARE_FIRST_DOOR - 1);
}

void wares_place_door(Think *t) {
    place_one(t, WARE_FIRST_DOOR, WARE_COUNT - 1);
}

static bool sell(Think *t, int slab) {
    Order order = think_order_at(t, ORDER_SELL, slab);
    order.x2 = order.x;
    order.y2 = order.y;
    return think_try(t, order);
}

/* With no imp and no gold for one, nothing else can ever happen. */
static bool is_stranded(const Think *t) {
    return t->player->census.imps == 0 && t->player->has_power[POWER_IMP] &&
           t->money < power_price(t->world, t->me, POWER_IMP, 0);
}

static void sell_room_slab(Think *t) {
    EACH_ROOM (room, t->world)
        if (room->owner == t->me && room->kind != ROOM_BRIDGE && room->kind != ROOM_RESEARCH &&
            sell(t, room->slabs[room->slab_count - 1]))
            return;
}

/* A locked door is there for a reason, and a person's own are not for the mind to sell. */
void wares_raise_money(Think *t) {
    if (is_stranded(t) && !(t->mind->skills & SKILL_SHARE_MAP))
        sell_room_slab(t);
    if (think_spare_money(t) >= t->values[VALUE_LEAST_GOLD] || !think_reaction(t, REACTION_PAY_DAY) ||
        t->mind->skills & SKILL_SHARE_MAP || t->player->census.room_slabs[ROOM_WORKSHOP] == 0)
        return;
    EACH_THING (thing, t->world)
        if (thing->owner == t->me && (thing->sort == THING_TRAP || thing->sort == THING_DOOR) && !thing->is_locked &&
            sell(t, map_slab_at(t->map, thing->at)))
            return;
}
