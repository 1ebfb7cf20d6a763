/* What must hold of a world after every turn. */
#include "keeper/game/creatures/activity.h"
#include "keeper/game/map/terrain.h"
#include "keeper/game/world.h"

enum { STUCK_TURNS = 400 };

static bool check_gold(const World *world, Fault *fault) {
    int64_t total = 0;
    for (Owner player = 0; player < OWNER_COUNT; player++)
        total += world->players[player].purse;
    for (int slab = 0; slab < world->map.count; slab++)
        total += world->map.slabs[slab].gold;
    EACH_CREATURE (creature, world)
        total += creature->gold;
    EACH_THING (thing, world)
        total += thing->sort == THING_GOLD ? thing->amount : 0;
    return total == world->gold_in_play || fault_set(fault, "turn %d: there is %lld gold, but %lld was minted",
                                                     world->turn, (long long)total, (long long)world->gold_in_play);
}

static const char *creature_breach(const World *world, const Creature *creature) {
    if (creature->slab != map_slab_at(&world->map, creature->at))
        return "has lost track of its slab";
    if (!map_is_open(&world->map, creature->slab))
        return "is inside a wall";
    if (creature->health < 0)
        return "is dead";
    if (creature->walk.is_active && world->turn - creature->walk.moved_turn > STUCK_TURNS &&
        creature_speed(world, creature) > 0)
        return "is stuck on its way";
    if (creature->task.kind != TASK_NONE && creature->activity != ACTIVITY_TASK && creature->activity != ACTIVITY_HAUL)
        return "holds a task that it is not doing";
    if (creature->handler.id && !world_creature(world, creature->handler))
        return "is reserved by the dead";
    return creature->melee_attackers < 0 || creature->ranged_attackers < 0 ? "has miscounted its attackers" : NULL;
}

static bool check_creatures(const World *world, Fault *fault) {
    EACH_CREATURE (creature, world) {
        const char *breach = creature_breach(world, creature);
        if (breach)
            return fault_set(fault, "turn %d: %s %d at %d,%d (%s) %s", world->turn, creature_names[creature->kind],
                             creature->ref.id, creature->at.x / SLAB_UNITS, creature->at.y / SLAB_UNITS,
                             creature_doing(world, creature), breach);
    }
    return true;
}

static bool check_reservations(const World *world, Fault *fault) {
    int marks = 0;
    for (int slab = 0; slab < world->map.count; slab++)
        for (int side = 0; side <= SIDE_COUNT; side++)
            marks +=
                world->map.slabs[slab].workers[side] ? __builtin_popcount(world->map.slabs[slab].workers[side]) : 0;
    EACH_CREATURE (creature, world)
        marks -= task_is_on_slab(creature->task.kind);
    EACH_THING (thing, world)
        if (thing->user.id && !world_creature(world, thing->user))
            return fault_set(fault, "turn %d: thing %d is reserved by the dead", world->turn, thing->ref.id);
    return marks == 0 || fault_set(fault, "turn %d: %d places at work are held by nobody", world->turn, marks);
}

static bool check_map(const World *world, Fault *fault) {
    const Map *map = &world->map;
    for (int slab = 0; slab < map->count; slab++) {
        const Slab *s = &map->slabs[slab];
        bool is_room = map_is_open(map, slab) && room_of_slab(s->kind) != ROOM_NONE;
        if (map->bars[slab] != terrain_bars(world, slab) || is_room != (s->room != 0) ||
            (s->gold && s->kind != SLAB_TREASURE))
            return fault_set(fault, "turn %d: slab %d,%d is out of step with its kind", world->turn, map_x(map, slab),
                             map_y(map, slab));
    }
    return true;
}

bool world_check(const World *world, Fault *fault) {
    return check_gold(world, fault) && check_creatures(world, fault) && check_reservations(world, fault) &&
           check_map(world, fault);
}
