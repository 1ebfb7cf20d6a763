#include "keeper/game/dungeon/workshop.h"

#include "keeper/game/map/terrain.h"
#include "keeper/game/things/door.h"
#include "keeper/game/things/trap.h"
#include "keeper/game/world.h"

enum { POINTS_LIMIT = 1000000000 };

const WareRules *ware_rules(const World *world, Ware ware) {
    return ware >= WARE_FIRST_DOOR ? &world->rules.doors[door_of_ware(ware)] : &world->rules.traps[ware];
}

const char *ware_name(Ware ware) {
    return ware >= WARE_FIRST_DOOR ? door_names[door_of_ware(ware)] : trap_names[ware];
}

/* 0 to 4, from the number of workshop slabs. */
static int workshop_grade(const World *world, Owner player) {
    static const int least_slabs[] = {10, 17, 26, 37};
    size_t grade = 0;
    while (grade < COUNT_OF(least_slabs) &&
           world->players[player].census.room_slabs[ROOM_WORKSHOP] >= least_slabs[grade])
        grade++;
    return (int)grade;
}

static int spare_crates(const Player *player, Ware ware) {
    return MAX(player->census.crates[ware] - player->census.unarmed[ware], 0);
}

int workshop_stock(const World *world, Owner player, Ware ware) {
    return world->players[player].free_stock[ware] + spare_crates(&world->players[player], ware);
}

/* Least in stock first, then the lower grade, then doors. */
static int64_t rank_of(const World *world, Owner player, Ware ware) {
    return ((int64_t)workshop_stock(world, player, ware) * WHOLE + ware_rules(world, ware)->grade) * 2 +
           (ware < WARE_FIRST_DOOR);
}

Ware workshop_choose(const World *world, Owner player) {
    int grade = workshop_grade(world, player);
    Ware best = 0;
    for (Ware ware = 1; ware < WARE_COUNT; ware++)
        if (world->players[player].may_make[ware] && ware_rules(world, ware)->grade <= grade &&
            (!best || rank_of(world, player, ware) < rank_of(world, player, best)))
            best = ware;
    return best;
}

void workshop_add_points(World *world, Owner player, int points) {
    int *total = &world->players[player].workshop_points;
    *total = MIN(*total + points, POINTS_LIMIT);
}

void workshop_finish_current(World *world, Owner player) {
    Player *p = &world->players[player];
    if (p->making)
        p->workshop_points = MAX(p->workshop_points, ware_rules(world, p->making)->points * WHOLE);
}

static void pack_crate(World *world, Owner player) {
    Player *p = &world->players[player];
    int slab = room_take_shelf(world, ROOM_WORKSHOP, player);
    if (slab == NO_SLAB || !thing_add(world, THING_CRATE, p->making, player, map_centre(&world->map, slab))) {
        room_complain(world, player, ROOM_WORKSHOP, p->home);
        return;
    }
    bool is_door = p->making >= WARE_FIRST_DOOR;
    player_count(world, player, is_door ? STAT_DOORS_MADE : STAT_TRAPS_MADE, 1);
    alert_raise(world, player, is_door ? ALERT_NEW_DOOR : ALERT_NEW_TRAP, map_centre(&world->map, slab),
                is_door ? (int)door_of_ware(p->making) : p->making);
    p->workshop_points -= ware_rules(world, p->making)->points * WHOLE;
    p->census.crates[p->making]++;
    p->making = workshop_choose(world, player);
}

void workshop_turn(World *world, Owner player) {
    Player *p = &world->players[player];
    if (!p->census.room_slabs[ROOM_WORKSHOP])
        return;
    if (!p->may_make[p->making] || ware_rules(world, p->making)->grade > workshop_grade(world, player))
        p->making = workshop_choose(world, player);
    if (p->making && p->workshop_points >= ware_rules(world, p->making)->points * WHOLE)
        pack_crate(world, player);
}

bool workshop_can_place(const World *world, int slab, Ware ware, Owner player) {
    return workshop_stock(world, player, ware) > 0 &&
           (ware >= WARE_FIRST_DOOR ? door_can_place(world, slab, player) : trap_can_place(world, slab, player));
}

static void unpack_crate(World *world, Ware ware, Owner player) {
    EACH_THING (crate, world) {
        if (crate->sort == THING_CRATE && crate->kind == ware && crate->owner == player) {
            thing_remove(world, crate);
            return;
        }
    }
}

void workshop_place(World *world, int slab, Ware ware, Owner player) {
    Player *p = &world->players[player];
    bool needs_crate = p->free_stock[ware] == 0;
    p->free_stock[ware] -= !needs_crate;
    if (ware >= WARE_FIRST_DOOR) {
        if (needs_crate)
            unpack_crate(world, ware, player);
        terrain_set(world, slab, slab_of_door(door_of_ware(ware), door_direction(&world->map, slab)), player);
    } else {
        Thing *trap = trap_add(world, (TrapKind)ware, player, slab);
        if (trap && !needs_crate)
            trap_arm(world, trap);
    }
    player_count(world, player, ware >= WARE_FIRST_DOOR ? STAT_DOORS_USED : STAT_TRAPS_USED, 1);
    cue_effect(world, EFFECT_BUILD, map_centre(&world->map, slab), (int)player);
    cue_sound(world, SFX_PLACE, map_centre(&world->map, slab));
}
