/* Inside the router: what its regions and its searches share. */
#pragma once
#include "keeper/game/map/routes.h"

/* A forest over the slabs: those with one root are joined. */
typedef struct {
    Gait gait;
    int *parents; /* NO_SLAB where the gait is barred */
    bool is_stale;
} RegionMap;

typedef struct {
    uint32_t stamp; /* of the search that last reached it */
    int cost, from;
} SearchNode;

typedef struct {
    int slab, cost, next;
    int16_t x, y;
} OpenEntry;

struct Router {
    const Map *map;
    ARRAY(RegionMap) regions;
    unsigned bars_in_use; /* gaits that differ only in other bars share their regions */
    int allowance;
    uint32_t stamp;
    SearchNode *nodes;
    OpenEntry *entries;
    int *path;
};
