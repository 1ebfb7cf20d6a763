/* Where a room goes, and seeing it through from earth to floor. */
#include "keeper/game/computer/survey.h"
#include "keeper/game/dungeon/room.h"

enum {
    UNFIT = 20000, /* for one slab; the sum over the largest map still fits an int */
    WIDEST_ROOM = 10,
    NARROWEST_ROOM = 2,
    COST_OF_SHRINKING = 18, /* for each slab that a smaller room lacks */
    SITE_PATIENCE = 3000,
    IMP_MONEY = 1000, /* kept by a keeper who has none */
};

static int floor_cost(const Think *t, int slab) {
    const Survey *survey = t->survey;
    int kind = survey->kinds[slab];
    if (!survey_reaches(survey, slab, MARK_PLANNED | MARK_WADES | MARK_TRESPASS))
        return UNFIT;
    if (kind == SLAB_CLAIMED)
        return survey->owners[slab] == t->me && !thing_find_on(t->world, slab, THING_TRAP) ? 0 : UNFIT;
    if (kind == SLAB_PATH)
        return 1;
    if (slab_is_earth(kind))
        return map_is_seen(t->map, slab, t->me) ? 3 : 4;
    if (kind == SLAB_GOLD)
        return 10;
    return slab_is_wall(kind) ? 9 : UNFIT;
}

/* A room works best with walls all round, and breaking into unknown ground is a risk. */
static int rim_cost(const Think *t, int slab) {
    const Survey *survey = t->survey;
    int kind = survey->kinds[slab];
    if (survey->marks[slab] & MARK_PLANNED)
        return 14;
    if (slab_is_solid(kind))
        return 0;
    if (survey->owners[slab] == t->me)
        return kind == SLAB_CLAIMED ? 5 : 14;
    return map_touches_land_of(t->map, slab, t->me) ? 6 : 30;
}

typedef struct {
    BoxSums floors, rims;
    SlabBox best;
    int best_cost;
} SiteSearch;

static int middle_of(const Think *t, SlabBox box) {
    return map_index(t->map, (box.left + box.right) / 2, (box.top + box.bottom) / 2);
}

static void try_size(const Think *t, SiteSearch *search, int width, int height, int handicap) {
    for (int top = 1; top + height < t->map->height; top++)
        for (int left = 1; left + width < t->map->width; left++) {
            SlabBox box = {left, top, left + width - 1, top + height - 1};
            int way = t->survey->costs[middle_of(t, box)];
            if (way >= search->best_cost - handicap || box_sum(&search->floors, box) >= UNFIT)
                continue;
            SlabBox outer = {left - 1, top - 1, box.right + 1, box.bottom + 1};
            int cost = handicap + way + box_sum(&search->floors, box) + box_sum(&search->rims, outer) -
                       box_sum(&search->rims, box);
            if (cost < search->best_cost) {
                search->best_cost = cost;
                search->best = box;
            }
        }
}

bool sites_add(Think *t, RoomKind kind, int width, int height) {
    Survey *survey = survey_of(t);
    SiteSearch search = {box_sums_make(t, floor_cost), box_sums_make(t, rim_cost), {0}, UNFIT};
    width = CLAMP(width, NARROWEST_ROOM, WIDEST_ROOM);
    height = CLAMP(height, NARROWEST_ROOM, WIDEST_ROOM);
    for (int w = width, h = height; MIN(w, h) >= NARROWEST_ROOM; w > h ? w-- : h--) {
        int handicap = (width * height - w * h) * COST_OF_SHRINKING * (MIN(w, h) == NARROWEST_ROOM ? 3 : 1);
        if (handicap < search.best_cost)
            try_size(t, &search, w, h, handicap);
    }
    free(search.floors.sums);
    free(search.rims.sums);
    if (search.best_cost == UNFIT)
        return false;
    ARRAY_PUSH(&t->mind->sites, (Site){kind, search.best, INT32_MAX, t->world->turn});
    for (int y = search.best.top; y <= search.best.bottom; y++)
        for (int x = search.best.left; x <= search.best.right; x++)
            survey->marks[map_index(t->map, x, y)] |= MARK_PLANNED;
    return true;
}

typedef struct {
    int to_dig, to_claim, to_buy;
    int nearest; /* of those slabs, or NO_SLAB */
} SiteWork;

static void assess_slab(Think *t, const Site *site, int slab, SiteWork *work) {
    Survey *survey = t->survey;
    int kind = survey->kinds[slab];
    if (!survey_reaches(survey, slab, MARK_WADES | MARK_TRESPASS))
        return;
    if (slab_is_solid(kind)) {
        survey->marks[slab] |= MARK_WANTED;
        work->to_dig++;
    } else if (kind == SLAB_PATH) {
        work->to_claim++;
    } else if (room_can_build(t->world, slab, site->kind, t->me)) {
        work->to_buy++;
    } else {
        return;
    }
    if (work->nearest == NO_SLAB || survey->costs[slab] < survey->costs[work->nearest])
        work->nearest = slab;
}

static void buy(Think *t, const Site *site, int slabs) {
    int price = t->world->rules.rooms[site->kind].cost;
    SlabBox box = site->box;
    if (t->money >= price + (t->player->census.imps ? 0 : IMP_MONEY) &&
        think_try(t, (Order){ORDER_BUILD, t->me, (int)site->kind, 0, box.left, box.top, box.right, box.bottom, 0, 0}))
        t->money -= (int)MIN((int64_t)slabs * price, t->money);
}

/* Says whether there is more to do. */
static bool advance(Think *t, Site *site) {
    SiteWork work = {.nearest = NO_SLAB};
    for (int y = site->box.top; y <= site->box.bottom; y++)
        for (int x = site->box.left; x <= site->box.right; x++)
            assess_slab(t, site, map_index(t->map, x, y), &work);
    if (work.nearest == NO_SLAB || !t->player->has_room[site->kind])
        return false;
    survey_follow(t, work.nearest);
    if (work.to_buy > 0)
        buy(t, site, work.to_buy);
    int left = 3 * work.to_dig + 2 * work.to_claim + work.to_buy;
    if (left < site->slabs_left || work.to_dig + work.to_claim == 0)
        site->since = t->world->turn;
    site->slabs_left = left;
    if (t->world->turn - site->since < SITE_PATIENCE)
        return true;
    survey_shun(t, work.nearest);
    return false;
}

void sites_advance(Think *t) {
    for (size_t i = 0; i < t->mind->sites.count;)
        if (advance(t, &t->mind->sites.items[i]))
            i++;
        else
            ARRAY_REMOVE(&t->mind->sites, i);
}
