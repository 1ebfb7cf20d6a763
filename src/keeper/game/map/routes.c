/* Route searches: A* over slabs, then straightened. Step costs are small, so the open list is a ring of buckets. */
#include "keeper/game/map/router.h"

#include <string.h>

enum { STRAIGHT_COST = 5, DIAGONAL_COST = 7, DETOUR_COST = 15, BUCKETS = 32 };

typedef struct {
    Router *router;
    Gait gait;
    bool is_square; /* no diagonal steps */
    int goal, goal_x, goal_y;
    int buckets[BUCKETS]; /* the newest entry of each, or 0 */
    int entry_count, waiting;
} Search;

typedef struct {
    Point from, to, lane;
} Journey;

void router_allow(Router *router, int slabs) {
    router->allowance = slabs;
}

static inline int estimate(const Search *search, int x, int y) {
    int dx = abs(x - search->goal_x);
    int dy = abs(y - search->goal_y);
    int saving = search->is_square ? 0 : 2 * STRAIGHT_COST - DIAGONAL_COST;
    return STRAIGHT_COST * (dx + dy) - saving * MIN(dx, dy);
}

/* Offers a neighbour to the search, and says whether it is open. */
static inline bool reach(Search *search, const OpenEntry *from, int dx, int dy) {
    Router *router = search->router;
    int slab = from->slab + dy * router->map->width + dx;
    unsigned bars = router->map->bars[slab];
    if (bars & search->gait)
        return false;
    int cost = from->cost + (dx && dy ? DIAGONAL_COST : STRAIGHT_COST) + (bars & BARS_DETOUR ? DETOUR_COST : 0);
    SearchNode *node = &router->nodes[slab];
    if (node->stamp != router->stamp || cost < node->cost) {
        *node = (SearchNode){router->stamp, cost, from->slab};
        int x = from->x + dx;
        int y = from->y + dy;
        int *bucket = &search->buckets[(unsigned)(cost + estimate(search, x, y)) % BUCKETS];
        router->entries[++search->entry_count] = (OpenEntry){slab, cost, *bucket, (int16_t)x, (int16_t)y};
        *bucket = search->entry_count;
        search->waiting++;
    }
    return !(bars & BARS_DETOUR);
}

/* Of equal choices the last one offered is taken, so ending with the longer axis keeps a tunnel on a straight line. */
static void expand_square(Search *search, const OpenEntry *entry) {
    int across = abs(entry->x - search->goal_x) > abs(entry->y - search->goal_y);
    reach(search, entry, !across, across);
    reach(search, entry, -!across, -across);
    reach(search, entry, across, !across);
    reach(search, entry, -across, -!across);
}

static void expand(Search *search, const OpenEntry *entry) {
    bool north = reach(search, entry, 0, -1);
    bool east = reach(search, entry, 1, 0);
    bool south = reach(search, entry, 0, 1);
    bool west = reach(search, entry, -1, 0);
    if (north && east)
        reach(search, entry, 1, -1);
    if (south && east)
        reach(search, entry, 1, 1);
    if (south && west)
        reach(search, entry, -1, 1);
    if (north && west)
        reach(search, entry, -1, -1);
}

static void begin_search(Search *search, int start) {
    Router *router = search->router;
    const Map *map = router->map;
    if (++router->stamp == 0) {
        memset(router->nodes, 0, (size_t)map->count * sizeof *router->nodes);
        router->stamp = 1;
    }
    search->gait |= BARS_EDGE;
    search->goal_x = map_x(map, search->goal);
    search->goal_y = map_y(map, search->goal);
    router->nodes[start] = (SearchNode){router->stamp, 0, NO_SLAB};
    router->entries[1] = (OpenEntry){start, 0, 0, (int16_t)map_x(map, start), (int16_t)map_y(map, start)};
    search->entry_count = search->waiting = 1;
}

static bool run_search(Search *search, int start) {
    Router *router = search->router;
    begin_search(search, start);
    unsigned bucket = (unsigned)estimate(search, router->entries[1].x, router->entries[1].y) % BUCKETS;
    for (search->buckets[bucket] = 1; search->waiting > 0; search->waiting--) {
        while (!search->buckets[bucket])
            bucket = (bucket + 1) % BUCKETS;
        OpenEntry entry = router->entries[search->buckets[bucket]];
        search->buckets[bucket] = entry.next;
        if (entry.slab == search->goal)
            return true;
        if (entry.cost != router->nodes[entry.slab].cost)
            continue;
        router->allowance--;
        if (search->is_square)
            expand_square(search, &entry);
        else
            expand(search, &entry);
    }
    return false;
}

/* Fills Router.path from the goal back to the start, and returns the start's place in it. */
static int trace_path(Router *router, int goal) {
    int last = 0;
    router->path[0] = goal;
    for (int slab = router->nodes[goal].from; slab != NO_SLAB; slab = router->nodes[slab].from)
        router->path[++last] = slab;
    return last;
}

/* Whether a body can slide along a straight line, taken a column of slabs at a time. */
static bool body_fits_along(const Map *map, Point from, Point to, unsigned bars) {
    Point west = from.x <= to.x ? from : to;
    Point east = from.x <= to.x ? to : from;
    int dx = east.x - west.x;
    int64_t dy = east.y - west.y;
    for (int x = (west.x - BODY_RADIUS) / SLAB_UNITS; x <= (east.x + BODY_RADIUS) / SLAB_UNITS; x++) {
        int enters = MAX(x * SLAB_UNITS - BODY_RADIUS - west.x, 0);
        int leaves = MIN((x + 1) * SLAB_UNITS + BODY_RADIUS - west.x, dx);
        int y_in = dx ? west.y + (int)(dy * enters / dx) : west.y;
        int y_out = dx ? west.y + (int)(dy * leaves / dx) : east.y;
        int last = (MAX(y_in, y_out) + BODY_RADIUS) / SLAB_UNITS;
        for (int y = (MIN(y_in, y_out) - BODY_RADIUS) / SLAB_UNITS; y <= last; y++)
            if (map->bars[map_index(map, x, y)] & bars)
                return false;
    }
    return true;
}

/* Keeps only those bends of the path that cannot be cut. */
static void straighten(const Router *router, int start, Gait gait, const Journey *journey, Route *out) {
    const Map *map = router->map;
    const int *path = router->path;
    Point anchor = journey->from;
    int bend = NO_SLAB;
    for (int at = start - 1; at >= 0; at--) {
        if (at > 0 && path[at - 1] - path[at] == path[at] - path[at + 1])
            continue;
        Point end = at == 0 ? journey->to : point_add(map_centre(map, path[at]), journey->lane);
        if (bend != NO_SLAB && !body_fits_along(map, anchor, end, gait | BARS_DETOUR)) {
            out->is_partial = out->count == ROUTE_LEGS;
            if (out->is_partial)
                return;
            out->turns[out->count++] = (uint16_t)bend;
            anchor = point_add(map_centre(map, bend), journey->lane);
        }
        bend = path[at];
    }
}

RouteResult router_plan(Router *router, Gait gait, Point from, Point to, Point lane, Route *out) {
    const Map *map = router->map;
    int start = map_slab_at(map, from);
    Search search = {.router = router, .gait = gait, .goal = map_slab_at(map, to)};
    *out = (Route){0};
    if (!router_connects(router, gait, start, search.goal))
        return ROUTE_NONE;
    if (start == search.goal || body_fits_along(map, from, to, gait | BARS_DETOUR))
        return ROUTE_FOUND;
    if (router->allowance <= 0)
        return ROUTE_LATER;
    if (!run_search(&search, start))
        return ROUTE_NONE;
    straighten(router, trace_path(router, search.goal), gait, &(Journey){from, to, lane}, out);
    return ROUTE_FOUND;
}

int router_next_square(Router *router, Gait gait, int from, int to) {
    Search search = {.router = router, .gait = gait, .is_square = true, .goal = to};
    if (from == to || !router_connects(router, gait, from, to) || !run_search(&search, from))
        return NO_SLAB;
    return router->path[trace_path(router, to) - 1];
}
