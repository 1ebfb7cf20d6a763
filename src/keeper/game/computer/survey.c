#include "keeper/game/computer/survey.h"

#include "keeper/game/powers/power.h"

#include <string.h>

/* What it costs to take a way through a slab. */
enum {
    COST_BARRED = 0,
    COST_OF_LAND = 2,
    COST_OF_PATH = 4,
    COST_OF_TAGGED = 7, /* below earth's, so that a way once chosen is kept */
    COST_OF_ENEMY_LAND = 9,
    COST_OF_GOLD = 24,
    COST_OF_BRIDGING = 12,
    COST_OF_WADING = 16,
    COST_OF_OWN_WALL = 26,
    COST_OF_ENEMY_DOOR = 30,
    COST_OF_CARRYING = 100,
    COST_OF_BREACHING = 250,
    BUCKETS = 256,
};

enum { MARKS_OF_A_WAY = MARK_WADES | MARK_TRESPASS };
enum { SETBACK_TURNS = 5000, MOST_SETBACKS = 256, BRIDGES_AT_ONCE = 8 };

static bool can_bridge(const Think *t) {
    return t->player->has_room[ROOM_BRIDGE] && t->mind->skills & SKILL_BUILD;
}

static bool can_breach(const Think *t) {
    return t->player->has_power[POWER_DESTROY_WALLS] && t->mind->is_at_war && !(t->mind->skills & SKILL_SHARE_MAP) &&
           t->money >= power_price(t->world, t->me, POWER_DESTROY_WALLS, 0);
}

static bool is_strange_wall(const Think *t, int kind, Owner owner) {
    return slab_is_wall(kind) && owner != t->me;
}

static int solid_cost(const Think *t, int kind, Owner owner) {
    if (slab_is_earth(kind))
        return COST_OF_EARTH;
    if (kind == SLAB_GOLD)
        return COST_OF_GOLD;
    if (!slab_is_wall(kind))
        return COST_BARRED;
    if (owner == t->me)
        return COST_OF_OWN_WALL;
    return can_breach(t) && !player_is_friend(t->world, t->me, owner) ? COST_OF_BREACHING : COST_BARRED;
}

static int passage_cost(const Think *t, int kind, Owner owner) {
    if (slab_is_solid(kind))
        return solid_cost(t, kind, owner);
    if (slab_is_liquid(kind) && can_bridge(t))
        return COST_OF_BRIDGING;
    if (slab_is_liquid(kind))
        return kind == SLAB_WATER ? COST_OF_WADING : COST_BARRED;
    if (kind == SLAB_PATH)
        return COST_OF_PATH;
    if (player_is_friend(t->world, t->me, owner))
        return COST_OF_LAND;
    if (slab_is_door(kind))
        return COST_OF_ENEMY_DOOR;
    return owner == OWNER_NEUTRAL ? COST_OF_PATH : COST_OF_ENEMY_LAND;
}

typedef struct {
    uint8_t cost, marks;
} Passage;

typedef Passage Passages[SLAB_KIND_COUNT][OWNER_COUNT];

static void fill_passages(const Think *t, Passages passages) {
    for (int kind = 0; kind < SLAB_KIND_COUNT; kind++)
        for (Owner owner = 0; owner < OWNER_COUNT; owner++) {
            bool is_land = !slab_is_solid(kind) && !slab_is_liquid(kind) && kind != SLAB_PATH;
            bool is_hostile = world_is_enemy(t->world, t->me, owner) || (slab_is_door(kind) && owner == OWNER_NEUTRAL);
            unsigned marks = (is_land && is_hostile) || is_strange_wall(t, kind, owner) ? MARK_TRESPASS : 0U;
            marks |= kind == SLAB_WATER && !can_bridge(t) ? MARK_WADES : 0U;
            passages[kind][owner] = (Passage){(uint8_t)passage_cost(t, kind, owner), (uint8_t)marks};
        }
}

/* Also gives each slab's passage, which the search takes away once it has been there. */
static void recall_slabs(const Think *t, Survey *survey, Passage *restrict ahead) {
    Passages passages;
    fill_passages(t, passages);
    const Slab *slabs = t->map->slabs;
    uint8_t *restrict kinds = survey->kinds;
    uint8_t *restrict owners = survey->owners;
    unsigned mine = 1U << t->me;
    bool knows_all = t->mind->skills & SKILL_KNOW_MAP;
    for (int slab = 0, count = t->map->count; slab < count; slab++) {
        bool is_known = knows_all || slabs[slab].seen & mine;
        kinds[slab] = is_known ? slabs[slab].kind : (uint8_t)SLAB_EARTH;
        owners[slab] = is_known ? slabs[slab].owner : (uint8_t)OWNER_NEUTRAL;
        ahead[slab] = passages[kinds[slab]][owners[slab]];
        if (slabs[slab].tags & mine)
            ahead[slab].cost = (uint8_t)(ahead[slab].cost * COST_OF_TAGGED / COST_OF_EARTH);
        survey->costs[slab] = COST_UNREACHABLE;
    }
}

static void bar_slab(Survey *survey, Passage *ahead, int slab) {
    survey->kinds[slab] = SLAB_ROCK;
    ahead[slab].cost = COST_BARRED;
}

static void bar_edges(const Map *map, Survey *survey, Passage *ahead) {
    for (int x = 0; x < map->width; x++) {
        bar_slab(survey, ahead, x);
        bar_slab(survey, ahead, map->count - 1 - x);
    }
    for (int row = 0; row < map->count; row += map->width) {
        bar_slab(survey, ahead, row);
        bar_slab(survey, ahead, row + map->width - 1);
    }
}

static void mark_plans(const Think *t, Survey *survey, Passage *ahead) {
    Mind *mind = t->mind;
    for (size_t i = mind->setbacks.count; i-- > 0;) {
        if (mind->setbacks.items[i].until <= t->world->turn)
            ARRAY_REMOVE(&mind->setbacks, i);
        else
            ahead[mind->setbacks.items[i].slab].cost = COST_BARRED;
    }
    ARRAY_EACH (const Site, site, &mind->sites)
        for (int y = site->box.top; y <= site->box.bottom; y++)
            for (int x = site->box.left; x <= site->box.right; x++)
                survey->marks[map_index(t->map, x, y)] |= MARK_PLANNED;
}

/* Dijkstra's search over a ring of buckets. The cost lies in the slab and not in the step, so the first way found to a
 * slab is its best, and each is queued once. */
static void spread(const Map *map, Survey *survey, Passage *restrict ahead, int start, int start_cost) {
    int *restrict next_in_bucket = survey->next_in_bucket;
    int *restrict costs = survey->costs;
    int *restrict from = survey->from;
    uint8_t *restrict marks = survey->marks;
    int steps[SIDE_COUNT];
    memcpy(steps, map->steps, sizeof steps);
    int buckets[BUCKETS] = {0}; /* slab 0 is on the edge, so it can end a list */
    buckets[start_cost % BUCKETS] = start;
    costs[start] = start_cost;
    from[start] = NO_SLAB;
    ahead[start].cost = COST_BARRED;
    for (unsigned cost = (unsigned)start_cost, highest = cost; cost <= highest; cost++) {
        int slab = buckets[cost % BUCKETS];
        for (buckets[cost % BUCKETS] = 0; slab; slab = next_in_bucket[slab])
#pragma GCC unroll 4
            for (int side = 0; side < SIDE_COUNT; side++) {
                int next = slab + steps[side];
                if (ahead[next].cost == COST_BARRED)
                    continue;
                unsigned total = cost + ahead[next].cost;
                ahead[next].cost = COST_BARRED;
                costs[next] = (int)total;
                from[next] = slab;
                marks[next] |= (uint8_t)(ahead[next].marks | (marks[slab] & MARKS_OF_A_WAY));
                next_in_bucket[next] = buckets[total % BUCKETS];
                buckets[total % BUCKETS] = next;
                highest = MAX(highest, total);
            }
    }
}

/* Own land that no way joins to the heart is reached by the hand. */
static void spread_from_outposts(const Think *t, Survey *survey, Passage *ahead) {
    for (int slab = 0; slab < t->map->count; slab++)
        if (ahead[slab].cost != COST_BARRED && think_can_land(t, slab)) {
            survey->marks[slab] |= MARK_TRESPASS;
            spread(t->map, survey, ahead, slab, COST_OF_CARRYING);
        }
}

Survey *survey_of(Think *t) {
    if (t->survey)
        return t->survey;
    size_t count = (size_t)t->map->count;
    Survey *survey = t->survey = NEW(Survey);
    *survey = (Survey){NEW_ARRAY(int, count),     NEW_ARRAY(int, count),     NEW_ARRAY(int, count),
                       NEW_ARRAY(uint8_t, count), NEW_ARRAY(uint8_t, count), NEW_ARRAY(uint8_t, count)};
    Passage *ahead = NEW_ARRAY(Passage, count);
    recall_slabs(t, survey, ahead);
    bar_edges(t->map, survey, ahead);
    mark_plans(t, survey, ahead);
    if (!map_is_edge(t->map, t->home))
        spread(t->map, survey, ahead, t->home, 0);
    if (t->mind->skills & SKILL_EXPLORE)
        spread_from_outposts(t, survey, ahead);
    free(ahead);
    return survey;
}

void survey_close(Survey *survey) {
    if (!survey)
        return;
    free(survey->costs);
    free(survey->from);
    free(survey->next_in_bucket);
    free(survey->kinds);
    free(survey->owners);
    free(survey->marks);
    free(survey);
}

/* Walks from the goal back to the heart, so each finding replaces one that lay further out. */
Way survey_way(Think *t, int goal) {
    const Survey *survey = survey_of(t);
    Way way = {goal, NO_SLAB, NO_SLAB, true};
    for (int slab = goal; slab != NO_SLAB; slab = survey->from[slab]) {
        int kind = survey->kinds[slab];
        if (slab_is_solid(kind) || kind == SLAB_LAVA) {
            way = (Way){slab, NO_SLAB, NO_SLAB, false};
        } else if (t->map->bars[slab] & (unsigned)BARS_ENEMY << t->me) {
            way.door = slab;
            way.landing = NO_SLAB;
        } else if (way.landing == NO_SLAB && think_can_land(t, slab)) {
            way.landing = slab;
        }
    }
    return way;
}

/* Each bridge is land for the next to start from, so they are ordered outwards. */
static void bridge_from(Think *t, const int *outwards, size_t count) {
    int price = t->world->rules.rooms[ROOM_BRIDGE].cost;
    for (size_t i = 0; i < count && i < BRIDGES_AT_ONCE && t->money >= price; i++) {
        int slab = *(outwards - i);
        if (!slab_is_liquid(t->survey->kinds[slab]) || !map_is_seen(t->map, slab, t->me))
            return;
        Order order = think_order_at(t, ORDER_BUILD, slab);
        order.kind = ROOM_BRIDGE;
        order.x2 = order.x;
        order.y2 = order.y;
        think_order(t, order);
        t->money -= price;
    }
}

Way survey_follow(Think *t, int goal) {
    Survey *survey = survey_of(t);
    ARRAY(int) inwards = {0};
    for (int slab = goal; slab != NO_SLAB && !(survey->marks[slab] & MARK_FOLLOWED); slab = survey->from[slab]) {
        int kind = survey->kinds[slab];
        survey->marks[slab] |= slab_is_solid(kind) ? MARK_WANTED | MARK_FOLLOWED : MARK_FOLLOWED;
        ARRAY_PUSH(&inwards, slab);
        if (slab_is_liquid(kind) && can_bridge(t) && map_is_land_of(t->map, survey->from[slab], t->me))
            bridge_from(t, &inwards.items[inwards.count - 1], inwards.count);
        else if (t->map->bars[slab] & (unsigned)BARS_LOCKED << t->me && !(t->mind->skills & SKILL_SHARE_MAP))
            think_try(t, think_order_at(t, ORDER_UNLOCK, slab));
    }
    Way way = survey_way(t, goal);
    bool is_new = false;
    ARRAY_EACH (const int, slab, &inwards)
        is_new |= *slab == way.face;
    if (is_new && is_strange_wall(t, survey->kinds[way.face], survey->owners[way.face]))
        think_cast(t, POWER_DESTROY_WALLS, 0, way.face, NULL);
    ARRAY_FREE(&inwards);
    return way;
}

void survey_shun(Think *t, int slab) {
    if (t->mind->setbacks.count < MOST_SETBACKS)
        ARRAY_PUSH(&t->mind->setbacks, (Setback){slab, t->world->turn + SETBACK_TURNS});
}

BoxSums box_sums_make(const Think *t, int (*value)(const Think *t, int slab)) {
    const Map *map = t->map;
    BoxSums table = {NEW_ARRAY(int, (size_t)(map->width + 1) * (size_t)(map->height + 1)), map->width + 1};
    int *sum = table.sums + table.stride;
    for (int slab = 0; slab < map->count; sum++)
        for (int x = 0, in_row = 0; x < map->width; x++, slab++) {
            in_row += value(t, slab);
            sum++;
            *sum = sum[-table.stride] + in_row;
        }
    return table;
}
