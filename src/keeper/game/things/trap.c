#include "keeper/game/things/trap.h"

#include "keeper/game/combat/harm.h"
#include "keeper/game/map/terrain.h"
#include "keeper/game/world.h"

enum { ALARM_TURNS = 800, WATCH_GAP = 2, BOULDER_WATCH_GAP = 4 };

static const ShotKind trap_shots[TRAP_KIND_COUNT] = {
    [TRAP_BOULDER] = SHOT_BOULDER,
    [TRAP_POISON_GAS] = SHOT_GAS,
    [TRAP_LIGHTNING] = SHOT_TRAP_LIGHTNING,
    [TRAP_WORD_OF_POWER] = SHOT_TRAP_WORD_OF_POWER,
};

bool trap_can_place(const World *world, int slab, Owner player) {
    const Map *map = &world->map;
    return map->slabs[slab].kind == SLAB_CLAIMED && map_is_land_of(map, slab, player) &&
           map_is_seen(map, slab, player) && !thing_find_on(world, slab, THING_TRAP);
}

Thing *trap_add(World *world, TrapKind kind, Owner owner, int slab) {
    Thing *trap = thing_add(world, THING_TRAP, (int)kind, owner, map_centre(&world->map, slab));
    if (trap)
        trap->is_hidden = true;
    world->players[owner].tasks.is_urgent = true;
    return trap;
}

void trap_arm(World *world, Thing *trap) {
    trap->amount = world->rules.traps[trap->kind].charges;
    trap->timer = 0;
    trap->is_hidden = true;
}

bool trap_is_visible_to(const World *world, const Thing *trap, Owner player) {
    if (player_is_friend(world, trap->owner, player))
        return true;
    return trap->amount > 0 && (!trap->is_hidden || !world->rules.traps[trap->kind].hidden);
}

void trap_fire(World *world, Thing *trap, int angle) {
    trap->amount--;
    trap->timer = world->rules.traps[trap->kind].reload;
    trap->is_hidden = false;
    cue_sound(world, trap->kind == TRAP_ALARM ? SFX_ALARM : SFX_TRAP, trap->at);
    if (trap_shots[trap->kind] != SHOT_NONE) {
        shot_launch(world, trap_shots[trap->kind], trap->owner, trap->at, angle);
    } else if (trap->kind == TRAP_ALARM) {
        world->players[trap->owner].alarm = (Beacon){trap->at, 0, world->turn, world->turn + ALARM_TURNS};
        alert_raise(world, trap->owner, ALERT_ALARM, trap->at, 0);
    } else {
        terrain_set(world, trap->slab, SLAB_LAVA, OWNER_NEUTRAL);
    }
}

/* The angle along a row or column of slabs at which a victim stands, or -1. */
static int line_to(const World *world, const Thing *trap, const Creature *victim) {
    int dx = victim->at.x / SLAB_UNITS - trap->at.x / SLAB_UNITS;
    int dy = victim->at.y / SLAB_UNITS - trap->at.y / SLAB_UNITS;
    if (dx == 0 && dy == 0)
        return 0;
    if (trap->kind != TRAP_BOULDER || (dx && dy) || !map_line_is_clear(&world->map, trap->at, victim->at, BARS_SIGHT))
        return -1;
    return point_angle((Point){0, 0}, (Point){dx, dy});
}

/* The longest straight run of open slabs from a boulder, in units. */
static int longest_alley(const Map *map, const Thing *boulder) {
    int start = boulder->slab;
    int longest = 0;
    for (int side = 0; side < SIDE_COUNT; side++) {
        int length = 0;
        while (!(map->bars[start + (length + 1) * map->steps[side]] & BARS_SIGHT))
            length++;
        longest = MAX(longest, length);
    }
    return longest * SLAB_UNITS;
}

void trap_turn(World *world, Thing *trap) {
    bool is_boulder = trap->kind == TRAP_BOULDER;
    if (trap->timer > 0)
        trap->timer--;
    if (trap->timer > 0 || trap->amount <= 0 ||
        (world->turn + trap->ref.index) % (is_boulder ? BOULDER_WATCH_GAP : WATCH_GAP))
        return;
    int reach = SLAB_RADIUS + (is_boulder ? longest_alley(&world->map, trap) : 0);
    Nearby search = nearby_search(world, trap->at, reach, player_victims(world, trap->owner));
    for (const Creature *victim; (victim = nearby_next(&search));) {
        int angle = line_to(world, trap, victim);
        if (angle >= 0 && harm_can_reach(victim)) {
            trap_fire(world, trap, angle);
            return;
        }
    }
}
