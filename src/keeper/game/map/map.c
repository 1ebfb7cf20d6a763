#include "keeper/game/map/map.h"

enum { WORD_BITS = 64 };

void map_open(Map *map, int width, int height) {
    *map = (Map){.width = width, .height = height, .count = width * height, .steps = {-width, 1, width, -1}};
    map->slabs = NEW_ARRAY(Slab, (size_t)map->count);
    map->bars = NEW_ARRAY(uint32_t, (size_t)map->count);
    for (int set = 0; set < SLAB_SET_COUNT; set++)
        map->sets[set] = NEW_ARRAY(uint64_t, (size_t)map->count / WORD_BITS + 1);
}

void map_close(Map *map) {
    free(map->slabs);
    free(map->bars);
    for (int set = 0; set < SLAB_SET_COUNT; set++)
        free(map->sets[set]);
    *map = (Map){0};
}

void map_sort_into_sets(Map *map, int slab) {
    const Slab *s = &map->slabs[slab];
    uint64_t bit = (uint64_t)1 << slab % WORD_BITS;
    for (int set = 0; set < SLAB_SET_COUNT; set++) {
        bool belongs = set == SLABS_OF_ROOMS ? map_is_open(map, slab) && room_of_slab(s->kind) != ROOM_NONE
                                             : s->owner == set || map_is_tagged(map, slab, (Owner)set);
        uint64_t *word = &map->sets[set][slab / WORD_BITS];
        *word = belongs ? *word | bit : *word & ~bit;
    }
}

int map_next_in_set(const Map *map, int set, int slab) {
    for (unsigned at = (unsigned)slab; at < (unsigned)map->count; at = (at / WORD_BITS + 1) * WORD_BITS) {
        uint64_t bits = map->sets[set][at / WORD_BITS] >> at % WORD_BITS;
        if (bits)
            return (int)at + __builtin_ctzll(bits);
    }
    return NO_SLAB;
}

SlabBox map_box_around(const Map *map, Point centre, int reach) {
    int x = centre.x / SLAB_UNITS;
    int y = centre.y / SLAB_UNITS;
    return (SlabBox){MAX(x - reach, 1), MAX(y - reach, 1), MIN(x + reach, map->width - 2),
                     MIN(y + reach, map->height - 2)};
}

bool map_touches_land_of(const Map *map, int slab, Owner owner) {
    if (map->bars[slab] & BARS_EDGE)
        return false;
    for (int side = 0; side < SIDE_COUNT; side++)
        if (map_is_land_of(map, slab + map->steps[side], owner))
            return true;
    return false;
}

Point map_clamp(const Map *map, Point at) {
    return (Point){CLAMP(at.x, 0, map->width * SLAB_UNITS - 1), CLAMP(at.y, 0, map->height * SLAB_UNITS - 1)};
}

Point map_keep_inside(const Map *map, int slab, Point at, int margin) {
    Point centre = map_centre(map, slab);
    int reach = HALF_SLAB - margin;
    return (Point){CLAMP(at.x, centre.x - reach, centre.x + reach - 1),
                   CLAMP(at.y, centre.y - reach, centre.y + reach - 1)};
}

/* The nearest among the slabs on the rim of a box. */
static bool find_footing_on_rim(const Map *map, SlabBox box, Point at, Gait gait, Point *out) {
    int64_t nearest = INT64_MAX;
    for (int y = box.top; y <= box.bottom; y++) {
        int stride = y == box.top || y == box.bottom ? 1 : MAX(box.right - box.left, 1);
        for (int x = box.left; x <= box.right; x += stride) {
            int slab = map_index(map, x, y);
            if (map->bars[slab] & gait || point_distance_squared(at, map_centre(map, slab)) >= nearest)
                continue;
            *out = map_centre(map, slab);
            nearest = point_distance_squared(at, *out);
        }
    }
    return nearest != INT64_MAX;
}

bool map_find_footing(const Map *map, Point at, Gait gait, Point *out) {
    at = map_clamp(map, at);
    if (!(map->bars[map_slab_at(map, at)] & gait)) {
        *out = at;
        return true;
    }
    for (int reach = 1; reach < MAX(map->width, map->height); reach++)
        if (find_footing_on_rim(map, map_box_around(map, at, reach), at, gait, out))
            return true;
    return false;
}

/* Twice the distance from the middle of a unit to the slab edge that lies ahead of it. */
static int64_t to_next_edge(int position, int direction) {
    int within = position % SLAB_UNITS;
    return direction > 0 ? 2 * (SLAB_UNITS - within) - 1 : 2 * within + 1;
}

bool map_line_is_clear(const Map *map, Point from, Point to, unsigned bars) {
    int64_t dx = abs(to.x - from.x);
    int64_t dy = abs(to.y - from.y);
    int across = to.x > from.x ? 1 : -1;
    int down = to.y > from.y ? map->width : -map->width;
    int slab = map_slab_at(map, from);
    int steps = abs(to.x / SLAB_UNITS - from.x / SLAB_UNITS) + abs(to.y / SLAB_UNITS - from.y / SLAB_UNITS);
    /* Negative while the line meets an upright edge next, and 0 at a corner, where either way round will do. */
    int64_t balance = to_next_edge(from.x, across) * dy - to_next_edge(from.y, down) * dx;
    for (; steps > 1; steps--) {
        bool goes_across = balance < 0 || (balance == 0 && !(map->bars[slab + across] & bars));
        slab += goes_across ? across : down;
        balance += (goes_across ? dy : -dx) * 2 * SLAB_UNITS;
        if (map->bars[slab] & bars)
            return false;
    }
    return true;
}

bool map_step_is_clear(const Map *map, Point from, Point to, unsigned bars) {
    if (!map_has_point(map, to))
        return false;
    int slab = map_slab_at(map, to);
    return slab == map_slab_at(map, from) || (!(map->bars[slab] & bars) && map_line_is_clear(map, from, to, bars));
}
