/* Finds the rooms of the map, and works out what their shapes are worth. */
#include "keeper/game/dungeon/gold.h"
#include "keeper/game/world.h"

typedef enum { HOLDS_NOTHING, HOLDS_BY_SLAB, HOLDS_BY_EFFICIENCY, HOLDS_HALF, HOLDS_GOLD } Holding;

static const Holding holdings[ROOM_KIND_COUNT] = {
    [ROOM_TREASURE] = HOLDS_GOLD,        [ROOM_LAIR] = HOLDS_BY_EFFICIENCY, [ROOM_GARDEN] = HOLDS_BY_EFFICIENCY,
    [ROOM_PRISON] = HOLDS_BY_EFFICIENCY, [ROOM_GUARD_POST] = HOLDS_BY_SLAB, [ROOM_GRAVEYARD] = HOLDS_BY_SLAB,
    [ROOM_TRAINING] = HOLDS_HALF,        [ROOM_RESEARCH] = HOLDS_HALF,      [ROOM_WORKSHOP] = HOLDS_HALF,
    [ROOM_TORTURE] = HOLDS_HALF,         [ROOM_BARRACKS] = HOLDS_HALF,      [ROOM_TEMPLE] = HOLDS_HALF,
    [ROOM_SCAVENGER] = HOLDS_HALF,
};

/* The sizes at which the best shape gains an inner slab. */
static const uint8_t inner_steps[] = {9,  12, 15, 16, 19, 20, 23, 24, 25, 28, 29, 30, 33,
                                      34, 35, 36, 39, 40, 41, 42, 45, 46, 47, 48, 49};

static int best_inner_count(int slabs) {
    size_t count = 0;
    while (count < COUNT_OF(inner_steps) && inner_steps[count] <= slabs)
        count++;
    return (int)count;
}

bool room_is_inner(const World *world, int slab) {
    const Map *map = &world->map;
    int room = map->slabs[slab].room;
    for (int row = slab - map->width; room && row <= slab + map->width; row += map->width)
        if (map->slabs[row - 1].room != room || map->slabs[row].room != room || map->slabs[row + 1].room != room)
            return false;
    return room != 0;
}

static int neighbour_score(const Map *map, const Slab *own, int neighbour) {
    const Slab *other = &map->slabs[neighbour];
    if (other->room == own->room ||
        (other->owner == own->owner && (slab_is_wall(other->kind) || slab_is_door(other->kind))))
        return 2;
    return !map_is_open(map, neighbour);
}

static void score_shape(const World *world, Room *room) {
    const Map *map = &world->map;
    int edges = 0;
    int inner_count = 0;
    for (int i = 0; i < room->slab_count; i++) {
        int slab = room->slabs[i];
        for (int side = 0; side < SIDE_COUNT; side++)
            edges += neighbour_score(map, &map->slabs[slab], slab + map->steps[side]);
        inner_count += room_is_inner(world, slab);
    }
    room->inner_count = inner_count;
    room->score = edges + 2 * inner_count;
    int low = 4 * (room->slab_count - 1);
    int high = 8 * room->slab_count + 2 * best_inner_count(room->slab_count);
    room->efficiency = CLAMP((room->score - low) * WHOLE / (high - low), 0, WHOLE);
}

static int capacity_of(const World *world, const Room *room) {
    int full = room->slab_count * room->efficiency / WHOLE;
    switch (holdings[room->kind]) {
    case HOLDS_BY_SLAB: return room->slab_count;
    case HOLDS_BY_EFFICIENCY: return MAX(full, 1);
    case HOLDS_HALF: return MAX(full / 2, 1);
    case HOLDS_GOLD: return room->slab_count * gold_heap_limit(world, room);
    default: return 0;
    }
}

void room_appraise(const World *world, Room *room) {
    score_shape(world, room);
    room->capacity = capacity_of(world, room);
    room->has_new_walls = false;
}

static int centre_of(const Map *map, const Room *room) {
    int64_t x = 0;
    int64_t y = 0;
    for (int i = 0; i < room->slab_count; i++) {
        x += map_centre(map, room->slabs[i]).x;
        y += map_centre(map, room->slabs[i]).y;
    }
    Point middle = {(int)(x / room->slab_count), (int)(y / room->slab_count)};
    int centre = room->slabs[0];
    int64_t least = INT64_MAX;
    for (int i = 0; i < room->slab_count; i++) {
        int64_t distance = point_distance_squared(middle, map_centre(map, room->slabs[i]));
        if (distance < least) {
            least = distance;
            centre = room->slabs[i];
        }
    }
    return centre;
}

/* Marks and lists the slabs that are joined to the first, and returns how many there are. */
static int flood(Map *map, int first, int number, int *slabs) {
    const Slab *like = &map->slabs[first];
    int count = 1;
    slabs[0] = first;
    map->slabs[first].room = number;
    for (int i = 0; i < count; i++) {
        for (int side = 0; side < SIDE_COUNT; side++) {
            int next = slabs[i] + map->steps[side];
            Slab *s = &map->slabs[next];
            if (!s->room && s->kind == like->kind && s->owner == like->owner && map_is_open(map, next)) {
                s->room = number;
                slabs[count++] = next;
            }
        }
    }
    return count;
}

void rooms_rebuild(World *world) {
    Map *map = &world->map;
    Rooms *rooms = &world->rooms;
    if (!rooms->slabs)
        rooms->slabs = NEW_ARRAY(int, (size_t)map->count);
    EACH_ROOM (room, world)
        for (int i = 0; i < room->slab_count; i++)
            map->slabs[room->slabs[i]].room = 0;
    rooms->list.count = 0;
    int *unused = rooms->slabs;
    EACH_SLAB_IN (slab, map, SLABS_OF_ROOMS) {
        const Slab *s = &map->slabs[slab];
        if (s->room)
            continue;
        Room *room = ARRAY_ADD(&rooms->list);
        *room = (Room){room_of_slab(s->kind), s->owner, unused, flood(map, slab, (int)rooms->list.count, unused)};
        unused += room->slab_count;
        room->centre = centre_of(map, room);
        room_appraise(world, room);
    }
    rooms->is_stale = false;
}

void rooms_close(Rooms *rooms) {
    ARRAY_FREE(&rooms->list);
    free(rooms->slabs);
}
