/* Which gold to dig. */
#include "keeper/game/computer/survey.h"

enum {
    MOST_SEAMS = 32,
    COST_OF_A_SUBTILE = COST_OF_EARTH / SLAB_SIDE,
    POOR = 3000,
    WAR_CHEST = 35000,
    IMPS_A_GEM_FACE = 3
};

/* The cheapest few slabs of a search, cheapest first. */
typedef struct {
    int slabs[MOST_SEAMS], costs[MOST_SEAMS];
    int count, limit;
} Shortlist;

static void shortlist_offer(Shortlist *list, int slab, int cost) {
    if (list->count == list->limit && cost >= list->costs[list->count - 1])
        return;
    int at = list->count < list->limit ? list->count++ : list->count - 1;
    for (; at > 0 && list->costs[at - 1] > cost; at--) {
        list->slabs[at] = list->slabs[at - 1];
        list->costs[at] = list->costs[at - 1];
    }
    list->slabs[at] = slab;
    list->costs[at] = cost;
}

static const Process *gold_process(const Mind *mind) {
    for (int process = PROCESS_GOLD; process < PROCESS_GREEDY_GOLD_2; process++)
        if (mind->processes[process].is_on)
            return &mind->processes[process];
    return &mind->processes[PROCESS_GREEDY_GOLD_2];
}

/* Gold that a script has given lies in no treasure room. An explorer mines all the same, as levels ask for it. */
static bool wants_gold(const Think *t, const Process *process) {
    const Room *treasury = think_roomiest(t, ROOM_TREASURE);
    int wealth = t->mind->skills & SKILL_EXPLORE ? t->player->census.banked : think_spare_money(t);
    if (t->mind->skills & SKILL_EXPLORE && t->mind->is_at_war && wealth > WAR_CHEST)
        return false;
    return treasury && treasury->used < treasury->capacity && wealth < process->values[VALUE_ENOUGH_GOLD];
}

static int64_t range_of(const Think *t, const Process *process) {
    int64_t subtiles = process->values[VALUE_FIRST_RANGE] + t->world->turn / MAX(process->values[VALUE_RANGE_GAP], 1);
    return subtiles * COST_OF_A_SUBTILE * (think_spare_money(t) < POOR ? 3 : 1);
}

static void offer_gem_faces(const Think *t, int gems, int64_t range, Shortlist *faces) {
    for (int side = 0; side < SIDE_COUNT; side++) {
        int face = gems + t->map->steps[side];
        if (survey_reaches(t->survey, face, MARK_TRESPASS) && t->survey->costs[face] <= range)
            shortlist_offer(faces, gems * SIDE_COUNT + side, t->survey->costs[face]);
    }
}

/* Gems never run out and so would hold every imp, unless only a few faces are opened. */
static void mine_gems(Think *t, const Shortlist *faces) {
    for (int i = 0; i < faces->count; i++) {
        int gems = faces->slabs[i] / SIDE_COUNT;
        survey_follow(t, gems + t->map->steps[faces->slabs[i] % SIDE_COUNT]);
        t->survey->marks[gems] |= MARK_WANTED;
    }
}

/* Of its own, that is: each seam's cheapest way would otherwise be dug beside the last one's. */
static bool needs_no_tunnel(const Survey *survey, int seam) {
    for (int slab = survey->from[seam]; slab != NO_SLAB && !(survey->marks[slab] & MARK_FOLLOWED);
         slab = survey->from[slab])
        if (slab_is_solid(survey->kinds[slab]) && survey->kinds[slab] != SLAB_GOLD)
            return false;
    return true;
}

void mining_plan(Think *t) {
    const Process *process = gold_process(t->mind);
    if (!wants_gold(t, process))
        return;
    const Survey *survey = t->survey;
    int64_t range = range_of(t, process);
    bool is_busy = t->mind->sites.count > 0 && t->money > POOR;
    Shortlist seams = {.limit = is_busy ? 2 : CLAMP(process->values[VALUE_SEAMS], 1, MOST_SEAMS)};
    Shortlist faces = {.limit = CLAMP(t->player->census.imps / (IMPS_A_GEM_FACE + 1), 1, MOST_SEAMS)};
    for (int slab = 0; slab < t->map->count; slab++) {
        if (survey->kinds[slab] == SLAB_GOLD && survey_reaches(survey, slab, MARK_TRESPASS) &&
            survey->costs[slab] <= range)
            shortlist_offer(&seams, slab, survey->costs[slab]);
        else if (survey->kinds[slab] == SLAB_GEMS)
            offer_gem_faces(t, slab, range, &faces);
    }
    for (int i = 0; i < seams.count; i++)
        if (i == 0 || needs_no_tunnel(survey, seams.slabs[i]))
            survey_follow(t, seams.slabs[i]);
    if (!is_busy && seams.count < seams.limit)
        mine_gems(t, &faces);
}
