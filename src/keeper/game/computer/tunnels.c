/* Tunnels to a fixed goal: a portal or room to claim, a place that the script names, or unknown ground. */
#include "keeper/game/computer/survey.h"

enum { MOST_TUNNELS = 64, PORTAL_SLABS = 9, PATIENCE = 1500, NEIGHBOURHOOD_COST = 25 * COST_OF_EARTH };

void tunnels_add(Mind *mind, TunnelPurpose purpose, int goal, int turn) {
    ARRAY_EACH (const Tunnel, tunnel, &mind->tunnels)
        if (tunnel->goal == goal)
            return;
    if (mind->tunnels.count < MOST_TUNNELS)
        ARRAY_PUSH(&mind->tunnels, (Tunnel){purpose, goal, goal, turn});
}

int tunnels_count(const Mind *mind, TunnelPurpose purpose) {
    int count = 0;
    ARRAY_EACH (const Tunnel, tunnel, &mind->tunnels)
        count += tunnel->purpose == purpose;
    return count;
}

static bool is_over(const Think *t, const Tunnel *tunnel) {
    if (tunnel->purpose == TUNNEL_CLAIM)
        return !survey_reaches(t->survey, tunnel->goal, MARK_WADES) || t->survey->owners[tunnel->goal] == t->me;
    return !survey_reaches(t->survey, tunnel->goal, 0) ||
           (tunnel->purpose == TUNNEL_EXPLORE && map_is_seen(t->map, tunnel->goal, t->me));
}

/* Says whether there is more to do. */
static bool advance(Think *t, Tunnel *tunnel) {
    if (is_over(t, tunnel))
        return false;
    Way way = survey_follow(t, tunnel->goal);
    int face = way.is_open && way.landing != NO_SLAB ? way.landing : way.face;
    if (face != tunnel->face || t->player->census.imps == 0)
        tunnel->since = t->world->turn;
    tunnel->face = face;
    if (t->world->turn - tunnel->since < PATIENCE)
        return tunnel->purpose != TUNNEL_ORDERED || !way.is_open;
    survey_shun(t, way.face);
    return false;
}

static int nearest_to_claim(Think *t, bool (*is_wanted)(const Think *t, int slab), unsigned barring_marks) {
    const Survey *survey = survey_of(t);
    int best = NO_SLAB;
    for (int slab = 0; slab < t->map->count; slab++)
        if (survey->kinds[slab] >= SLAB_ENTRANCE && survey_reaches(survey, slab, MARK_WADES | barring_marks) &&
            (best == NO_SLAB || survey->costs[slab] < survey->costs[best]) && is_wanted(t, slab))
            best = slab;
    return best;
}

static void claim(Think *t, int slab) {
    if (slab != NO_SLAB && tunnels_count(t->mind, TUNNEL_CLAIM) == 0)
        tunnels_add(t->mind, TUNNEL_CLAIM, slab, t->world->turn);
}

static bool is_free_portal(const Think *t, int slab) {
    return t->survey->kinds[slab] == SLAB_ENTRANCE && t->survey->owners[slab] == OWNER_NEUTRAL;
}

static bool is_free_room_nearby(const Think *t, int slab) {
    return t->survey->owners[slab] == OWNER_NEUTRAL && t->survey->costs[slab] < NEIGHBOURHOOD_COST &&
           slab_is_room_floor(t->survey->kinds[slab]) && t->survey->kinds[slab] != SLAB_DUNGEON_HEART &&
           t->survey->kinds[slab] != SLAB_ENTRANCE && map_is_seen(t->map, slab, t->me);
}

static bool is_victims_portal(const Think *t, int slab) {
    return t->survey->kinds[slab] == SLAB_ENTRANCE && t->survey->owners[slab] == t->mind->victim;
}

/* The first at once. After a wait for each that it has, it takes more while over twice as many are free. */
static bool wants_portal(const Think *t) {
    const Process *process = &t->mind->processes[PROCESS_ENTRANCE];
    int64_t own = t->player->census.room_slabs[ROOM_ENTRANCE];
    int wait = process->values[VALUE_PORTAL_WAIT];
    if (!process->is_on || own == 0)
        return process->is_on;
    return wait > 0 && t->world->turn >= wait * own / PORTAL_SLABS &&
           t->world->players[OWNER_NEUTRAL].census.room_slabs[ROOM_ENTRANCE] > 2 * own;
}

void tunnels_advance(Think *t) {
    Mind *mind = t->mind;
    if (mind->skills & SKILL_BUILD && wants_portal(t) && tunnels_count(mind, TUNNEL_CLAIM) == 0)
        claim(t, nearest_to_claim(t, is_free_portal, MARK_TRESPASS));
    for (size_t i = 0; i < mind->tunnels.count;)
        if (advance(t, &mind->tunnels.items[i]))
            i++;
        else
            ARRAY_REMOVE(&mind->tunnels, i);
}

void tunnels_seek_neutral(Think *t) {
    claim(t, nearest_to_claim(t, is_free_room_nearby, MARK_TRESPASS));
}

void tunnels_seek_portal(Think *t) {
    if (t->mind->is_at_war && t->mind->victim != NO_VICTIM)
        claim(t, nearest_to_claim(t, is_victims_portal, 0));
}
