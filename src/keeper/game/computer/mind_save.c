/* The fields of the computer keepers, for hashing and saving. */
#include "keeper/game/computer/mind.h"

enum { MOST_LISTED = 1 << 16, LATEST_TURN = INT32_MAX - LARGEST_SETTING };

static bool all_within(const int *values, size_t count, int highest) {
    for (size_t i = 0; i < count; i++)
        if (values[i] < 0 || values[i] > highest)
            return false;
    return true;
}

#define ALL_WITHIN(highest, ...) all_within((const int[]){__VA_ARGS__}, COUNT_OF(((const int[]){__VA_ARGS__})), highest)

static void visit_process(Visitor *v, Process *process) {
    visit_enter(v, "process");
    VISIT(v, process, is_on);
    VISIT(v, process, priority);
    VISIT_ARRAY(v, process, values);
    visit_require(v, all_within(process->values, PROCESS_VALUES, LARGEST_SETTING), "a computer's plan is out of range");
    visit_leave(v);
}

static void visit_routine(Visitor *v, Routine *routine) {
    visit_enter(v, "routine");
    VISIT(v, routine, gap);
    VISIT(v, routine, last_turn);
    VISIT_ARRAY(v, routine, values);
    visit_require(v,
                  all_within(routine->values, ROUTINE_VALUES, LARGEST_SETTING) &&
                      ALL_WITHIN(LARGEST_SETTING, routine->gap) && ALL_WITHIN(LATEST_TURN, routine->last_turn),
                  "a computer's check is out of range");
    visit_leave(v);
}

/* Says whether the save has it. */
static bool visit_season(Visitor *v, Season *season) {
    bool is_there = visit_enter(v, "season");
    VISIT(v, season, first_turn);
    VISIT(v, season, gap);
    visit_require(v, ALL_WITHIN(INT32_MAX, season->first_turn, season->gap), "a computer's event is out of range");
    visit_leave(v);
    return is_there;
}

static void visit_site(Visitor *v, Site *site) {
    VISIT(v, site, kind);
    VISIT(v, &site->box, left);
    VISIT(v, &site->box, top);
    VISIT(v, &site->box, right);
    VISIT(v, &site->box, bottom);
    VISIT(v, site, slabs_left);
    VISIT(v, site, since);
}

static void visit_tunnel(Visitor *v, Tunnel *tunnel) {
    VISIT(v, tunnel, purpose);
    VISIT(v, tunnel, goal);
    VISIT(v, tunnel, face);
    VISIT(v, tunnel, since);
}

static void visit_setback(Visitor *v, Setback *setback) {
    VISIT(v, setback, slab);
    VISIT(v, setback, until);
}

static bool fits_map(const Mind *mind, const Map *map) {
    bool fits = true;
    ARRAY_EACH (const Site, site, &mind->sites)
        fits &= site->kind != ROOM_NONE && (unsigned)site->kind < ROOM_KIND_COUNT && site->since >= 0 &&
                map_is_inner(map, site->box.left, site->box.top) &&
                map_is_inner(map, site->box.right, site->box.bottom);
    ARRAY_EACH (const Tunnel, tunnel, &mind->tunnels)
        fits &= (unsigned)tunnel->purpose < TUNNEL_PURPOSE_COUNT && tunnel->since >= 0 &&
                ALL_WITHIN(map->count - 1, tunnel->goal, tunnel->face);
    ARRAY_EACH (const Setback, setback, &mind->setbacks)
        fits &= ALL_WITHIN(map->count - 1, setback->slab);
    return fits;
}

static void visit_character(Visitor *v, World *world, Owner keeper) {
    Mind *mind = &world->computers->minds[keeper];
    VISIT(v, &mind->pace, is_awake);
    VISIT(v, &mind->pace, click_gap);
    VISIT(v, &mind->pace, rooms_at_once);
    VISIT(v, &mind->pace, first_turn);
    if (visit_is_loading(v))
        computers_set_pace(world, keeper, mind->pace);
    for (int process = 0; process < PROCESS_COUNT; process++)
        visit_process(v, &mind->processes[process]);
    for (int routine = 0; routine < ROUTINE_COUNT; routine++)
        visit_routine(v, &mind->routines[routine]);
    VISIT_ARRAY(v, mind, reactions);
    bool has_seasons = false;
    for (int reaction = 0; reaction < REACTION_COUNT; reaction++)
        has_seasons |= visit_season(v, &mind->seasons[reaction]);
    if (visit_is_loading(v) && !has_seasons)
        mind_upgrade(mind);
}

static void visit_aims(Visitor *v, Mind *mind, const Map *map) {
    VISIT_ARRAY(v, mind, reflex_turns);
    VISIT(v, mind, busy_until);
    VISIT_VALUE(v, "random", mind->random.state);
    VISIT_LIST(v, "sites", &mind->sites, MOST_LISTED, visit_site);
    VISIT_ARRAY(v, mind, next_site_turns);
    VISIT(v, mind, rooms_had);
    VISIT_LIST(v, "tunnels", &mind->tunnels, MOST_LISTED, visit_tunnel);
    VISIT_LIST(v, "setbacks", &mind->setbacks, MOST_LISTED, visit_setback);
    VISIT(v, mind, victim);
    VISIT(v, mind, is_at_war);
    VISIT(v, mind, most_creatures);
    VISIT(v, mind, grown_turn);
    VISIT(v, mind, assault_end);
    VISIT(v, mind, next_assault);
    visit_require(v,
                  fits_map(mind, map) && ALL_WITHIN(NO_VICTIM, mind->victim) && mind->grown_turn >= 0 &&
                      all_within(mind->reactions, REACTION_COUNT, 100) &&
                      all_within(mind->reflex_turns, REFLEX_COUNT, INT32_MAX),
                  "a computer's plans do not fit the map");
}

void computers_visit(World *world, Visitor *v) {
    if (visit_is_loading(v))
        computers_open(world);
    for (Owner keeper = 0; owner_is_keeper(keeper); keeper++) {
        Mind *mind = &world->computers->minds[keeper];
        /* The autoplayer stands in for a person, so a recording of its orders gives the same hash without it. */
        if (visit_is_hashing(v) && (!mind->skills || mind->skills & SKILL_EXPLORE))
            continue;
        visit_enter(v, "mind");
        VISIT(v, mind, skills);
        if (mind->skills) {
            visit_character(v, world, keeper);
            visit_aims(v, mind, &world->map);
        }
        visit_leave(v);
    }
}
