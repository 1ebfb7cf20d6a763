/* What a dungeon has for its imps to do. */
#include "keeper/game/map/terrain.h"
#include "keeper/game/world.h"

enum { STALE_LIST_AGE = 32, OLD_LIST_AGE = 128 };

static const TaskKind thing_tasks[THING_SORT_COUNT] = {
    [THING_GOLD] = TASK_COLLECT, [THING_BOOK] = TASK_SHELVE, [THING_SPECIAL] = TASK_SHELVE,
    [THING_CRATE] = TASK_STORE,  [THING_CORPSE] = TASK_BURY, [THING_TRAP] = TASK_ARM,
};

TaskKind task_kind_of_thing(int sort) {
    return thing_tasks[sort];
}

static bool thing_is_offered(const World *world, Owner keeper, const Thing *thing) {
    int slab = thing->slab;
    int ground = world->map.slabs[slab].kind;
    bool is_at_home = map_is_land_of(&world->map, slab, keeper);
    switch (thing->is_held ? TASK_NONE : thing_tasks[thing->sort]) {
    case TASK_COLLECT: return is_at_home;
    case TASK_SHELVE: return is_at_home && ground != SLAB_RESEARCH;
    case TASK_STORE: return (is_at_home || thing->owner == keeper) && ground != SLAB_WORKSHOP;
    case TASK_ARM: return thing->owner == keeper && thing->amount == 0;
    case TASK_BURY:
        return ground != SLAB_GRAVEYARD && map_is_seen(&world->map, slab, keeper) &&
               !world->rules.creatures[thing->kind].never_rots;
    default: return false;
    }
}

static bool body_is_offered(const World *world, Owner keeper, const Creature *body) {
    return body->activity == ACTIVITY_UNCONSCIOUS && world_is_enemy(world, keeper, body->owner) &&
           map_is_seen(&world->map, body->slab, keeper);
}

bool task_is_offered(const World *world, Owner keeper, const Task *task) {
    const Map *map = &world->map;
    if (task->kind == TASK_JAIL) {
        const Creature *body = world_creature(world, task->subject);
        return body && body_is_offered(world, keeper, body);
    }
    if (!task_is_on_slab(task->kind)) {
        const Thing *thing = world_thing(world, task->subject);
        return thing && thing_tasks[thing->sort] == task->kind && thing_is_offered(world, keeper, thing);
    }
    if (task->kind == TASK_CLAIM)
        return terrain_can_claim(world, task->slab, keeper);
    if (task->kind == TASK_FORTIFY)
        return terrain_can_fortify(world, task->slab, keeper);
    return map_is_tagged(map, task->slab, keeper) && terrain_can_dig(world, task->slab, keeper) &&
           (map->slabs[task->slab].kind == SLAB_GEMS) == (task->kind == TASK_MINE_GEMS);
}

static void list(Tasks *tasks, TaskKind kind, int slab, Ref subject) {
    ARRAY_PUSH(&tasks->lists[kind], (Task){kind, slab, SIDE_NONE, 0, subject});
}

/* Each slab is listed by the first of its neighbours that is own land. */
static void list_border(World *world, Owner keeper, int land) {
    const Map *map = &world->map;
    for (int side = 0; side < SIDE_COUNT; side++) {
        int slab = land + map->steps[side];
        if (map->slabs[slab].owner == keeper || map->bars[slab] & BARS_EDGE)
            continue;
        Task task = {map_is_open(map, slab) ? TASK_CLAIM : TASK_FORTIFY, slab};
        int first = 0;
        while (!map_is_land_of(map, slab + map->steps[first], keeper))
            first++;
        if (slab + map->steps[first] == land && task_is_offered(world, keeper, &task))
            list(&world->players[keeper].tasks, task.kind, slab, NO_REF);
    }
}

static void list_slabs(World *world, Owner keeper) {
    const Map *map = &world->map;
    EACH_SLAB_IN (slab, map, (int)keeper) {
        TaskKind digging = map->slabs[slab].kind == SLAB_GEMS ? TASK_MINE_GEMS : TASK_DIG;
        if (map_is_tagged(map, slab, keeper) && terrain_can_dig(world, slab, keeper))
            list(&world->players[keeper].tasks, digging, slab, NO_REF);
        else if (map_is_land_of(map, slab, keeper))
            list_border(world, keeper, slab);
    }
}

static void list_subjects(World *world, Owner keeper) {
    Tasks *tasks = &world->players[keeper].tasks;
    EACH_THING (thing, world)
        if (thing_tasks[thing->sort] != TASK_NONE && thing_is_offered(world, keeper, thing))
            list(tasks, thing_tasks[thing->sort], thing->slab, thing->ref);
    if (!world->players[keeper].census.room_slabs[ROOM_PRISON])
        return;
    EACH_CREATURE (body, world)
        if (body_is_offered(world, keeper, body))
            list(tasks, TASK_JAIL, body->slab, body->ref);
}

void tasks_refresh(World *world, Owner keeper) {
    Tasks *tasks = &world->players[keeper].tasks;
    if (!tasks->is_urgent && world->turn - tasks->listed_turn < (tasks->is_stale ? STALE_LIST_AGE : OLD_LIST_AGE))
        return;
    for (int kind = 0; kind < TASK_KIND_COUNT; kind++)
        tasks->lists[kind].count = 0;
    tasks->listed_turn = world->turn;
    tasks->is_stale = tasks->is_urgent = false;
    list_slabs(world, keeper);
    list_subjects(world, keeper);
}
