/* Connected regions. Opening a slab only joins regions, which is done at once; closing one may split a region, and
 * then that gait's map is made again when it is next asked for. */
#include "keeper/game/map/router.h"

enum { NEIGHBOURS = 8 };

Router *router_open(const Map *map) {
    Router *router = NEW(Router);
    size_t count = (size_t)map->count;
    router->map = map;
    router->nodes = NEW_ARRAY(SearchNode, count);
    router->entries = NEW_ARRAY(OpenEntry, count * NEIGHBOURS + 2);
    router->path = NEW_ARRAY(int, count);
    for (int slab = 0; slab < map->count; slab++)
        router->bars_in_use |= map->bars[slab];
    return router;
}

void router_close(Router *router) {
    if (!router)
        return;
    ARRAY_EACH (RegionMap, regions, &router->regions) {
        free(regions->parents);
    }
    ARRAY_FREE(&router->regions);
    free(router->nodes);
    free(router->entries);
    free(router->path);
    free(router);
}

static int root_of(int *parents, int slab) {
    while (parents[slab] != slab) {
        parents[slab] = parents[parents[slab]];
        slab = parents[slab];
    }
    return slab;
}

static void join(int *parents, int slab, int neighbour) {
    if (parents[neighbour] == NO_SLAB)
        return;
    int a = root_of(parents, slab);
    int b = root_of(parents, neighbour);
    parents[MAX(a, b)] = MIN(a, b);
}

static void rebuild(RegionMap *regions, const Map *map) {
    int *parents = regions->parents;
    for (int slab = 0; slab < map->count; slab++) {
        if (map->bars[slab] & (regions->gait | BARS_EDGE)) {
            parents[slab] = NO_SLAB;
            continue;
        }
        parents[slab] = parents[slab - 1] == NO_SLAB ? slab : parents[slab - 1];
        if (parents[slab - map->width] != parents[slab])
            join(parents, slab, slab - map->width);
    }
    regions->is_stale = false;
}

static RegionMap *regions_for(Router *router, Gait gait) {
    gait &= router->bars_in_use;
    ARRAY_EACH (RegionMap, regions, &router->regions) {
        if (regions->gait == gait)
            return regions;
    }
    RegionMap *regions = ARRAY_ADD(&router->regions);
    *regions = (RegionMap){gait, NEW_ARRAY(int, (size_t)router->map->count), true};
    return regions;
}

void router_slab_changed(Router *router, int slab, unsigned old_bars) {
    const Map *map = router->map;
    router->bars_in_use |= map->bars[slab];
    ARRAY_EACH (RegionMap, regions, &router->regions) {
        bool was_barred = old_bars & regions->gait;
        bool is_barred = map->bars[slab] & regions->gait;
        regions->is_stale |= is_barred && !was_barred;
        if (regions->is_stale || is_barred || !was_barred)
            continue;
        regions->parents[slab] = slab;
        for (int side = 0; side < SIDE_COUNT; side++)
            join(regions->parents, slab, slab + map->steps[side]);
    }
}

int router_region(Router *router, Gait gait, int slab) {
    if (router->map->bars[slab] & (gait | BARS_EDGE))
        return 0;
    RegionMap *regions = regions_for(router, gait);
    if (regions->is_stale)
        rebuild(regions, router->map);
    return root_of(regions->parents, slab);
}

int router_region_from(Router *router, Gait gait, int slab) {
    const Map *map = router->map;
    int region = router_region(router, gait, slab);
    for (int side = 0; !region && map_is_open(map, slab) && side < SIDE_COUNT; side++)
        region = router_region(router, gait, slab + map->steps[side]);
    return region;
}

bool router_connects(Router *router, Gait gait, int from, int to) {
    if (from == to)
        return true;
    int region = router_region(router, gait, to);
    return region && region == router_region_from(router, gait, from);
}
