#include "keeper/game/computer/survey.h"

#include "keeper/game/powers/power.h"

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
    COST_OF_BREACHING = 250,
    BUCKETS = 256,
};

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

static void recall_slabs(const Think *t, Survey *survey) {
    bool knows_all = t->mind->skills & SKILL_KNOW_MAP;
    for (int slab = 0; slab < t->map->count; slab++) {
        const Slab *s = &t->map->slabs[slab];
        bool is_known = knows_all || s->seen >> t->me & 1;
        survey->kinds[slab] = is_known ? s->kind : (uint8_t)SLAB_EARTH;
        survey->owners[slab] = is_known ? s->owner : (uint8_t)OWNER_NEUTRAL;
        survey->costs[slab] = COST_UNREACHABLE;
    }
    for (int x = 0; x < t->map->width; x++)
        survey->kinds[x] = survey->kinds[t->map->count - 1 - x] = SLAB_ROCK;
    for (int row = 0; row < t->map->count; row += t->map->width)
        survey->kinds[row] = survey->kinds[row + t->map->width - 1] = SLAB_ROCK;
}

static void mark_plans(const Think *t, Survey *survey) {
    Mind *mind = t->mind;
    for (size_t i = mind->setbacks.count; i-- > 0;) {
        if (mind->setbacks.items[i].until <= t->world->turn)
            ARRAY_REMOVE(&mind->setbacks, i);
        else
            survey->marks[mind->setbacks.items[i].slab] |= MARK_SHUNNED;
    }
    ARRAY_EACH (const Site, site, &mind->sites)
        for (int y = site->box.top; y <= site->box.bottom; y++)
            for (int x = site->box.left; x <= site->box.right; x++)
                survey->marks[map_index(t->map, x, y)] |= MARK_PLANNED;
}

/* Dijkstra's search over a ring of buckets. The cost lies in the slab and not in the step, so the first way found to a
 * slab is its best, and each is queued once. */
static void spread(const Think *t, Survey *survey) {
    const Map *map = t->map;
    Passages passages;
    fill_passages(t, passages);
    int *next_in_bucket = NEW_ARRAY(int, (size_t)map->count);
    int buckets[BUCKETS] = {t->home}; /* slab 0 is on the edge, so it can end a list */
    survey->costs[t->home] = 0;
    survey->from[t->home] = NO_SLAB;
    for (int cost = 0, highest = 0; cost <= highest; cost++) {
        int slab = buckets[cost % BUCKETS];
        for (buckets[cost % BUCKETS] = 0; slab; slab = next_in_bucket[slab])
            for (int side = 0; side < SIDE_COUNT; side++) {
                int next = slab + map->steps[side];
                if (survey->costs[next] != COST_UNREACHABLE)
                    continue;
                Passage passage = passages[survey->kinds[next]][survey->owners[next]];
                if (passage.cost == COST_BARRED || survey->marks[next] & MARK_SHUNNED)
                    continue;
                int total = cost + (map_is_tagged(map, next, t->me) ? passage.cost * COST_OF_TAGGED / COST_OF_EARTH
                                                                    : passage.cost);
                survey->costs[next] = total;
                survey->from[next] = slab;
                survey->marks[next] |= (uint8_t)(passage.marks | (survey->marks[slab] & (MARK_WADES | MARK_TRESPASS)));
                next_in_bucket[next] = buckets[total % BUCKETS];
                buckets[total % BUCKETS] = next;
                highest = MAX(highest, total);
            }
    }
    free(next_in_bucket);
}

Survey *survey_of(Think *t) {
    if (t->survey)
        return t->survey;
    size_t count = (size_t)t->map->count;
    Survey *survey = t->survey = NEW(Survey);
    *survey = (Survey){NEW_ARRAY(int, count), NEW_ARRAY(int, count), NEW_ARRAY(uint8_t, count),
                       NEW_ARRAY(uint8_t, count), NEW_ARRAY(uint8_t, count)};
    recall_slabs(t, survey);
    mark_plans(t, survey);
    if (!map_is_edge(t->map, t->home))
        spread(t, survey);
    return survey;
}

void survey_close(Survey *survey) {
    if (!survey)
        return;
    free(survey->costs);
    free(survey->from);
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
