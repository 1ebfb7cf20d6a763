/* Who can get where, and how. Connected regions are kept for each gait in use, so "unreachable" is a look-up; only a
 * route that exists is searched for. Nothing here is state: the answers follow from the map alone. */
#pragma once
#include "keeper/game/map/map.h"

enum { ROUTE_LEGS = 12, BODY_RADIUS = 100, TOP_SPEED = 256 };

typedef struct Router Router;

/* The slabs at which a route turns. A longer one is cut short, and planned again from its end. */
typedef struct {
    uint16_t turns[ROUTE_LEGS];
    int count;
    bool is_partial;
} Route;

typedef enum { ROUTE_FOUND, ROUTE_NONE, ROUTE_LATER /* this turn's searching is used up */ } RouteResult;

/* Those who break doors count an enemy's as open. Anyone is stopped by a locked door of their own side. */
static inline Gait gait_of(Owner owner, bool crosses_lava, bool breaks_doors) {
    Gait gait = BARS_SOLID | (unsigned)BARS_LOCKED << owner;
    return gait | (crosses_lava ? 0U : BARS_LAVA) | (breaks_doors ? 0U : (unsigned)BARS_ENEMY << owner);
}

Router *router_open(const Map *map);
void router_close(Router *router);
/* Map.bars has changed for a slab. */
void router_slab_changed(Router *router, int slab, unsigned old_bars);
/* Sets how many slabs the searches of the coming turn may visit. The search that passes it is still finished. */
void router_allow(Router *router, int slabs);

/* Equal for slabs that are joined, until the map changes; 0 for a slab that bars the gait. The number itself differs
 * after a load, so only compare it. */
int router_region(Router *router, Gait gait, int slab);
/* The region of a walker, who may step out of a slab that bars it (as from lava) into the first one beside it. */
int router_region_from(Router *router, Gait gait, int slab);
bool router_connects(Router *router, Gait gait, int from, int to);
/* `lane` is the walker's own offset from the middle of each slab, which keeps a crowd from walking in one file. */
RouteResult router_plan(Router *router, Gait gait, Point from, Point to, Point lane, Route *out);
/* The first slab of a shortest way with no diagonal steps, as a tunnel needs; NO_SLAB when there is none. */
int router_next_square(Router *router, Gait gait, int from, int to);
