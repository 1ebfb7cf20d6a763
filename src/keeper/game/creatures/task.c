/* Which task an imp takes, and its reservation. */
#include "keeper/game/dungeon/gold.h"
#include "keeper/game/world.h"

enum { ANY_NUMBER = INT32_MAX, PLACE_GAP = 220, MORE_REACH = 2, HAND_REACH = 1 };

/* An imp takes the first kind on which fewer than so many are at work. The small numbers keep any one kind from
 * starving the others. */
typedef struct {
    TaskKind kind;
    int staff;
} Priority;

static const Priority pressing[] = {{TASK_JAIL, 15}, {TASK_BURY, 15}, {TASK_SHELVE, 15}, {TASK_ARM, 10},
                                    {TASK_CLAIM, 1}, {TASK_DIG, 3},   {TASK_COLLECT, 1}};
static const Priority ordinary[] = {{TASK_MINE_GEMS, 40},     {TASK_STORE, 16},           {TASK_DIG, ANY_NUMBER},
                                    {TASK_CLAIM, ANY_NUMBER}, {TASK_COLLECT, ANY_NUMBER}, {TASK_MINE_GEMS, ANY_NUMBER}};

/* One imp's search for the nearest task of a kind. */
typedef struct {
    World *world;
    Creature *imp;
    Gait gait;
    int region;
    bool has_nowhere_to_bank;
    Task best;
    int64_t least;
} Search;

static Search begin_search(World *world, Creature *imp) {
    Gait gait = creature_gait(world, imp);
    return (Search){world, imp, gait, router_region_from(world->router, gait, imp->slab), .least = INT64_MAX};
}

static bool can_stand_on(const Search *search, int slab) {
    return !(search->world->map.bars[slab] & search->gait) &&
           router_region(search->world->router, search->gait, slab) == search->region;
}

static void keep_if_nearer(Search *search, Task task, int64_t distance) {
    if (distance >= search->least)
        return;
    search->least = distance;
    search->best = task;
}

static void consider_faces(Search *search, Task task) {
    const World *world = search->world;
    const Map *map = &world->map;
    for (task.side = 0; task.side < SIDE_COUNT; task.side++) {
        int stand = task.slab + map->steps[task.side];
        unsigned taken = map->slabs[task.slab].workers[task.side];
        task.place = __builtin_ctz(~taken);
        if (task.place >= PLACES_A_FACE || !can_stand_on(search, stand))
            continue;
        if (task.kind == TASK_FORTIFY && !map_is_land_of(map, stand, search->imp->owner))
            continue;
        if (task.kind == TASK_MINE_GEMS && search->has_nowhere_to_bank &&
            gold_loose_on(world, stand) >= world->rules.general.pile_limit)
            continue;
        /* A face that already has workers counts as further off, which spreads the imps. */
        int64_t crowding = (int64_t)task.place * 2 * SLAB_UNITS * SLAB_UNITS;
        keep_if_nearer(search, task,
                       point_distance_squared(search->imp->at, map_centre(map, task.slab)) + crowding +
                           point_distance_squared(search->imp->at, map_centre(map, stand)) / 2);
    }
}

static Ref *holder_of_subject(const World *world, const Task *task) {
    Creature *body = task->kind == TASK_JAIL ? world_creature(world, task->subject) : NULL;
    Thing *thing = task->kind == TASK_JAIL ? NULL : world_thing(world, task->subject);
    return body ? &body->handler : thing ? &thing->user : NULL;
}

static Thing *find_crate(const Search *search, Ware ware) {
    const World *world = search->world;
    if (!world->players[search->imp->owner].census.crates[ware])
        return NULL;
    EACH_THING (crate, world)
        if (crate->sort == THING_CRATE && crate->kind == ware && crate->owner == search->imp->owner &&
            !crate->user.id && can_stand_on(search, crate->slab))
            return crate;
    return NULL;
}

static bool subject_is_free(const Search *search, const Task *task) {
    const World *world = search->world;
    if (holder_of_subject(world, task)->id)
        return false;
    if (task->kind == TASK_JAIL)
        return can_stand_on(search, world_creature(world, task->subject)->slab);
    const Thing *thing = world_thing(world, task->subject);
    return can_stand_on(search, thing->slab) && (task->kind != TASK_ARM || find_crate(search, thing->kind));
}

static void consider(Search *search, const Task *task) {
    const Map *map = &search->world->map;
    int64_t distance = point_distance_squared(search->imp->at, map_centre(map, task->slab));
    bool is_for_one = task->kind == TASK_CLAIM || task->kind == TASK_FORTIFY;
    if (distance >= search->least || (is_for_one && map->slabs[task->slab].workers[SIDE_NONE]) ||
        !task_is_offered(search->world, search->imp->owner, task))
        return;
    if (task_is_on_slab(task->kind) && task->kind != TASK_CLAIM)
        consider_faces(search, *task);
    else if (task->kind == TASK_CLAIM ? can_stand_on(search, task->slab) : subject_is_free(search, task))
        keep_if_nearer(search, *task, distance);
}

static uint8_t *places_of(World *world, const Task *task) {
    return &world->map.slabs[task->slab].workers[task->kind == TASK_FORTIFY ? SIDE_NONE : task->side];
}

void task_restore(World *world, const Creature *imp) {
    if (task_is_on_slab(imp->task.kind))
        *places_of(world, &imp->task) |= (uint8_t)(1U << imp->task.place);
}

void task_release(World *world, Creature *imp) {
    const Task *task = &imp->task;
    if (task->kind == TASK_NONE)
        return;
    Ref *holder = holder_of_subject(world, task);
    if (task_is_on_slab(task->kind))
        *places_of(world, task) &= (uint8_t) ~(1U << task->place);
    else if (holder && holder->id == imp->ref.id)
        *holder = NO_REF;
    world->players[imp->owner].census.staff[task->kind]--;
    imp->task = (Task){0};
}

static bool reserve_best(Search *search) {
    World *world = search->world;
    Creature *imp = search->imp;
    if (search->best.kind == TASK_NONE)
        return false;
    task_release(world, imp);
    imp->task = search->best;
    world->players[imp->owner].census.staff[imp->task.kind]++;
    task_restore(world, imp);
    if (!task_is_on_slab(imp->task.kind))
        *holder_of_subject(world, &imp->task) = imp->ref;
    if (imp->task.kind == TASK_ARM) {
        Thing *crate = find_crate(search, world_thing(world, imp->task.subject)->kind);
        crate->user = imp->ref;
        imp->target = target_of_thing(crate);
    }
    return true;
}

const Room *task_destination(const World *world, const Creature *imp, TaskKind kind) {
    static const RoomKind rooms[TASK_KIND_COUNT] = {
        [TASK_JAIL] = ROOM_PRISON,    [TASK_BURY] = ROOM_GRAVEYARD,   [TASK_SHELVE] = ROOM_RESEARCH,
        [TASK_STORE] = ROOM_WORKSHOP, [TASK_COLLECT] = ROOM_TREASURE, [TASK_MINE_GEMS] = ROOM_TREASURE};
    Gait gait = creature_gait(world, imp);
    if (kind == TASK_SHELVE || kind == TASK_STORE)
        return room_find_where(world, rooms[kind], imp->owner, gait, imp->at, room_can_store, 1);
    return room_find(world, rooms[kind], imp->owner, gait, imp->at, 1);
}

/* Whether what such a task yields has somewhere to go. */
static bool has_outlet(Search *search, TaskKind kind) {
    if (kind == TASK_MINE_GEMS)
        search->has_nowhere_to_bank = !task_destination(search->world, search->imp, kind);
    if (task_is_on_slab(kind) || kind == TASK_ARM)
        return true;
    if (kind == TASK_COLLECT && search->imp->gold >= creature_rules(search->world, search->imp)->gold_hold)
        return false;
    return task_destination(search->world, search->imp, kind) != NULL;
}

static bool take_listed(Search *search, TaskKind kind) {
    const Tasks *tasks = &search->world->players[search->imp->owner].tasks;
    if (tasks->lists[kind].count == 0 || !has_outlet(search, kind))
        return false;
    ARRAY_EACH (const Task, task, &tasks->lists[kind])
        consider(search, task);
    return reserve_best(search);
}

static void consider_things_on(Search *search, TaskKind kind, int slab) {
    EACH_THING_ON (thing, search->world, slab)
        if (task_kind_of_thing((int)thing->sort) == kind)
            consider(search, &(Task){kind, slab, SIDE_NONE, 0, thing->ref});
}

/* Looks at the map itself, so it finds what is too new for the list. */
static bool take_near(Search *search, TaskKind kind, Point centre, int reach) {
    const World *world = search->world;
    SlabBox box = map_box_around(&world->map, centre, reach);
    if (!has_outlet(search, kind))
        return false;
    if (kind == TASK_JAIL) {
        Nearby nearby =
            nearby_search(world, centre, reach * SLAB_UNITS + HALF_SLAB, world->players[search->imp->owner].enemies);
        for (const Creature *body; (body = nearby_next(&nearby));)
            consider(search, &(Task){kind, body->slab, SIDE_NONE, 0, body->ref});
    }
    for (int y = box.top; kind != TASK_JAIL && y <= box.bottom; y++) {
        for (int slab = map_index(&world->map, box.left, y); slab <= map_index(&world->map, box.right, y); slab++) {
            if (task_is_on_slab(kind))
                consider(search, &(Task){kind, slab, SIDE_NONE});
            else
                consider_things_on(search, kind, slab);
        }
    }
    return reserve_best(search);
}

/* `barren` has a bit for each kind that was searched in vain. */
static bool take_by_priority(Search *search, const Priority *rows, size_t count, unsigned *barren) {
    const int *staff = search->world->players[search->imp->owner].census.staff;
    for (const Priority *row = rows; row < rows + count; row++) {
        if (staff[row->kind] >= row->staff || *barren >> row->kind & 1)
            continue;
        if (take_listed(search, row->kind))
            return true;
        *barren |= 1U << row->kind;
    }
    return false;
}

static bool is_short_of_staff(const Search *search, TaskKind kind) {
    for (size_t i = 0; i < COUNT_OF(pressing); i++)
        if (pressing[i].kind == kind)
            return search->world->players[search->imp->owner].census.staff[kind] < pressing[i].staff;
    return false;
}

bool task_take_next(World *world, Creature *imp, Task finished) {
    Search search = begin_search(world, imp);
    Point site = map_centre(&world->map, finished.slab);
    bool has_more = finished.kind == TASK_DIG || finished.kind == TASK_CLAIM;
    bool is_needed_here = has_more && is_short_of_staff(&search, finished.kind);
    unsigned barren = 0;
    if (is_needed_here && take_near(&search, finished.kind, site, MORE_REACH))
        return true;
    tasks_refresh(world, imp->owner);
    if (take_by_priority(&search, pressing, COUNT_OF(pressing), &barren))
        return true;
    if (has_more && ((!is_needed_here && take_near(&search, finished.kind, site, MORE_REACH)) ||
                     take_near(&search, finished.kind == TASK_DIG ? TASK_CLAIM : TASK_DIG, site, MORE_REACH)))
        return true;
    return take_by_priority(&search, ordinary, COUNT_OF(ordinary), &barren);
}

bool task_take_wall(World *world, Creature *imp) {
    Search search = begin_search(world, imp);
    return take_listed(&search, TASK_FORTIFY);
}

bool task_take_at_hand(World *world, Creature *imp) {
    static const TaskKind order[] = {TASK_JAIL, TASK_BURY,      TASK_SHELVE, TASK_STORE,   TASK_ARM,
                                     TASK_DIG,  TASK_MINE_GEMS, TASK_CLAIM,  TASK_COLLECT, TASK_FORTIFY};
    Search search = begin_search(world, imp);
    for (size_t i = 0; i < COUNT_OF(order); i++)
        if (take_near(&search, order[i], imp->at, HAND_REACH))
            return true;
    return false;
}

Point task_spot(const World *world, const Creature *imp) {
    static const int offsets[PLACES_A_FACE] = {0, -PLACE_GAP, PLACE_GAP};
    const Task *task = &imp->task;
    Point centre = map_centre(&world->map, task->slab);
    if (task->side == SIDE_NONE)
        return centre;
    int outwards = (int)task->side * ANGLE_QUARTER;
    return point_step(point_step(centre, outwards, HALF_SLAB + FACE_GAP), outwards + ANGLE_QUARTER,
                      offsets[task->place]);
}
