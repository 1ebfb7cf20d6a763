/* Which room to build next. */
#include "keeper/game/computer/mind.h"

enum { RETRY_TURNS = 1500, SPARE_BEDS = 3, LUXURY_RESERVE = 6000, RICH = 20000, LARGEST_HOARD = 200000 };

/* In the order in which a small dungeon gets them. */
static const struct {
    ComputerProcess process;
    RoomKind kind;
    bool is_luxury;
} plans[] = {
    {PROCESS_TREASURE, ROOM_TREASURE, false}, {PROCESS_TREASURE_4X4, ROOM_TREASURE, false},
    {PROCESS_LAIR, ROOM_LAIR, false},         {PROCESS_LAIR_4X4, ROOM_LAIR, false},
    {PROCESS_HATCHERY, ROOM_GARDEN, false},   {PROCESS_TRAINING, ROOM_TRAINING, false},
    {PROCESS_RESEARCH, ROOM_RESEARCH, false}, {PROCESS_WORKSHOP, ROOM_WORKSHOP, false},
    {PROCESS_PRISON, ROOM_PRISON, true},      {PROCESS_TORTURE, ROOM_TORTURE, true},
    {PROCESS_BARRACKS, ROOM_BARRACKS, true},  {PROCESS_GRAVEYARD, ROOM_GRAVEYARD, true},
    {PROCESS_TEMPLE, ROOM_TEMPLE, true},      {PROCESS_SCAVENGER, ROOM_SCAVENGER, true},
};

/* The process that builds a plan's room, or NULL. */
static const Process *process_for(const Mind *mind, size_t plan) {
    const ComputerProcess choices[] = {plans[plan].process, PROCESS_ALL_4X4, PROCESS_ALL_3X3};
    for (size_t i = 0; i < COUNT_OF(choices); i++)
        if (mind->processes[choices[i]].is_on)
            return &mind->processes[choices[i]];
    return NULL;
}

/* A script may set a room's own process to build another. */
static RoomKind kind_for(const Mind *mind, size_t plan) {
    int kind = mind->processes[plans[plan].process].values[VALUE_KIND];
    bool is_buildable =
        kind > ROOM_ENTRANCE && kind < ROOM_KIND_COUNT && kind != ROOM_DUNGEON_HEART && kind != ROOM_BRIDGE;
    return is_buildable ? (RoomKind)kind : plans[plan].kind;
}

static bool is_planned(const Mind *mind, RoomKind kind) {
    ARRAY_EACH (const Site, site, &mind->sites)
        if (site->kind == kind)
            return true;
    return false;
}

typedef struct {
    int64_t capacity, used;
} Space;

static Space space_in(const Think *t, RoomKind kind) {
    Space space = {0};
    EACH_ROOM (room, t->world)
        if (room->kind == kind && room->owner == t->me) {
            space.capacity += room->capacity;
            space.used += room->used;
        }
    return space;
}

/* Whether a creature that the keeper may attract asks for more slabs of it. */
static bool is_demanded(const Think *t, RoomKind kind) {
    for (int creature = CREATURE_NONE + 1; creature < CREATURE_KIND_COUNT; creature++) {
        const CreatureRules *rules = &t->world->rules.creatures[creature];
        for (int i = 0; i < DEMAND_COUNT && t->player->may_attract[creature]; i++)
            if (rules->demand_rooms[i] == (int)kind && rules->demand_slabs[i] > t->player->census.room_slabs[kind])
                return true;
    }
    return false;
}

static bool is_lacking(const Think *t, RoomKind kind) {
    return t->player->census.room_slabs[kind] == 0;
}

/* Big eaters can empty a hatchery that has a place for each. */
static bool is_famished(const Think *t, Space chickens) {
    enum { MOST_PLACES_EACH = 4 };
    int hungry = 0;
    EACH_CREATURE (creature, t->world)
        hungry += creature->owner == t->me && creature->activity == ACTIVITY_EAT;
    return hungry > 2 + chickens.used && chickens.capacity < (int64_t)MOST_PLACES_EACH * t->player->census.creatures;
}

static bool is_missed(const Think *t, RoomKind kind) {
    return is_lacking(t, kind) && (!(t->mind->rooms_had >> kind & 1) || think_reaction(t, REACTION_ROOM_LOST));
}

static bool is_too_small(const Think *t, RoomKind kind) {
    int creatures = t->player->census.creatures;
    Space space = space_in(t, kind);
    if (is_lacking(t, kind))
        return false;
    if (kind == ROOM_TREASURE && think_reaction(t, REACTION_TREASURE_FULL) && space.capacity < LARGEST_HOARD &&
        space.used * 4 > space.capacity * 3)
        return true;
    if (kind == ROOM_LAIR && think_reaction(t, REACTION_LAIR_FULL) && space.used + SPARE_BEDS > space.capacity)
        return true;
    if (!think_reaction(t, REACTION_ROOMS_FULL))
        return false;
    if (kind == ROOM_GARDEN && (space.capacity < creatures + creatures / 4 || is_famished(t, space)))
        return true;
    if (kind == ROOM_TRAINING && space.capacity < creatures && t->money > RICH / 2)
        return true;
    if (kind == ROOM_RESEARCH && space.used + 1 >= space.capacity && t->money > RICH / 2)
        return true;
    return t->mind->skills & SKILL_EXPLORE && is_demanded(t, kind);
}

static bool can_afford(const Think *t, size_t plan, const Process *process) {
    int64_t slabs = (int64_t)MIN(process->values[VALUE_WIDTH], 10) * MIN(process->values[VALUE_HEIGHT], 10);
    RoomKind kind = kind_for(t->mind, plan);
    int64_t price = slabs * t->world->rules.rooms[kind].cost;
    if (plans[plan].is_luxury)
        return think_spare_money(t) >= price + (is_demanded(t, kind) ? LUXURY_RESERVE : RICH);
    return kind == ROOM_TREASURE || t->money >= price / 3;
}

static void start_best(Think *t, bool (*is_wanted)(const Think *t, RoomKind kind)) {
    Mind *mind = t->mind;
    const Process *best = NULL;
    RoomKind best_kind = ROOM_NONE;
    for (size_t plan = 0; plan < COUNT_OF(plans) && (int)mind->sites.count < mind->pace.rooms_at_once; plan++) {
        RoomKind kind = kind_for(mind, plan);
        const Process *process = process_for(mind, plan);
        if (process && (!best || process->priority > best->priority) && t->player->has_room[kind] &&
            t->world->turn >= mind->next_site_turns[kind] && !is_planned(mind, kind) && is_wanted(t, kind) &&
            can_afford(t, plan, process)) {
            best = process;
            best_kind = kind;
        }
    }
    if (best && !sites_add(t, best_kind, best->values[VALUE_WIDTH], best->values[VALUE_HEIGHT]))
        mind->next_site_turns[best_kind] = t->world->turn + RETRY_TURNS;
}

void rooms_plan(Think *t) {
    for (unsigned kind = 0; kind < ROOM_KIND_COUNT; kind++)
        t->mind->rooms_had |= is_lacking(t, (RoomKind)kind) ? 0 : 1U << kind;
    start_best(t, is_missed);
}

void rooms_expand(Think *t) {
    start_best(t, is_too_small);
}
