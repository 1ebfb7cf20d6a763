/* Where to dig in order to learn most. */
#include "keeper/game/computer/survey.h"

enum {
    GLANCE = 4,          /* slabs each way that a goal is judged by */
    GOALS_APART = 9,     /* slabs between the goals of two tunnels */
    WORTH_OF_UNSEEN = 6, /* each against the cost of the way */
    WORTH_OF_OPENING = 420,
    WORTH_OF_STRANGE_WALL = 8,
    WORTH_OF_HINT = 400,
    IMPS_A_TUNNEL = 3,
};

/* Somebody's wall has something behind it. */
static int promise(const Think *t, int slab) {
    if (!map_is_seen(t->map, slab, t->me))
        return WORTH_OF_UNSEEN;
    return slab_is_wall(t->survey->kinds[slab]) && t->survey->owners[slab] != t->me ? WORTH_OF_STRANGE_WALL : 0;
}

static bool is_taken(const Think *t, Point at) {
    ARRAY_EACH (const Tunnel, tunnel, &t->mind->tunnels)
        if (point_within(at, map_centre(t->map, tunnel->goal), GOALS_APART * SLAB_UNITS))
            return true;
    return false;
}

/* The place that the newest message points at. */
static Point hinted_place(const World *world) {
    for (size_t i = world->messages.count; i-- > 0;)
        if (world->messages.items[i].at.x)
            return world->messages.items[i].at;
    return (Point){-GOALS_APART * SLAB_UNITS, 0};
}

static int best_goal(const Think *t) {
    const Survey *survey = t->survey;
    BoxSums promises = box_sums_make(t, promise);
    Point hint = hinted_place(t->world);
    int best = NO_SLAB;
    int best_worth = INT32_MIN;
    for (int y = 1; y < t->map->height - 1; y++)
        for (int x = 1; x < t->map->width - 1; x++) {
            int slab = map_index(t->map, x, y);
            if (map_is_seen(t->map, slab, t->me) || !survey_reaches(survey, slab, 0))
                continue;
            Point at = {x * SLAB_UNITS + HALF_SLAB, y * SLAB_UNITS + HALF_SLAB};
            SlabBox glance = {MAX(x - GLANCE, 0), MAX(y - GLANCE, 0), MIN(x + GLANCE, t->map->width - 1),
                              MIN(y + GLANCE, t->map->height - 1)};
            int worth = box_sum(&promises, glance) - survey->costs[slab] / 2;
            worth += slab_is_solid(survey->kinds[survey->from[slab]]) ? 0 : WORTH_OF_OPENING;
            worth += point_within(at, hint, SLAB_UNITS) ? WORTH_OF_HINT : 0;
            if (worth > best_worth && !is_taken(t, at)) {
                best_worth = worth;
                best = slab;
            }
        }
    free(promises.sums);
    return best;
}

void exploring_plan(Think *t) {
    if (tunnels_count(t->mind, TUNNEL_EXPLORE) > t->player->census.imps / IMPS_A_TUNNEL)
        return;
    int goal = best_goal(t);
    if (goal != NO_SLAB)
        tunnels_add(t->mind, TUNNEL_EXPLORE, goal, t->world->turn);
}
