#include "keeper/game/computer/mind.h"

enum { SLOWEST_CLICK = 1000, MOST_ROOMS_AT_ONCE = 8, SHORTEST_GAP = 20 };

static Mind *mind_of(World *world, Owner player) {
    return &world->computers->minds[player];
}

static void copy_values(int *to, const int *from, int count) {
    for (int i = 0; i < count; i++)
        to[i] = CLAMP(from[i], 0, LARGEST_SETTING);
}

void computers_set_pace(World *world, Owner player, ComputerPace pace) {
    mind_of(world, player)->pace = (ComputerPace){
        .is_awake = pace.is_awake,
        .click_gap = CLAMP(pace.click_gap, 1, SLOWEST_CLICK),
        .rooms_at_once = CLAMP(pace.rooms_at_once, 1, MOST_ROOMS_AT_ONCE),
        .first_turn = pace.first_turn,
    };
}

void computers_set_process(World *world, Owner player, ComputerProcess process, int priority,
                           const int values[PROCESS_VALUES]) {
    Process *changed = &mind_of(world, player)->processes[process];
    changed->priority = priority;
    copy_values(changed->values, values, PROCESS_VALUES);
}

void computers_set_routine(World *world, Owner player, ComputerRoutine routine, int gap,
                           const int values[ROUTINE_VALUES], int last_turn) {
    Routine *changed = &mind_of(world, player)->routines[routine];
    changed->gap = CLAMP(gap, SHORTEST_GAP, LARGEST_SETTING);
    changed->last_turn = CLAMP(last_turn, 0, LARGEST_SETTING);
    copy_values(changed->values, values, ROUTINE_VALUES);
}

void computers_set_reaction(World *world, Owner player, ComputerReaction reaction, int value, int gap, int last_turn) {
    Mind *mind = mind_of(world, player);
    gap = CLAMP(gap, 0, LARGEST_SETTING);
    mind->reactions[reaction] = CLAMP(value, 0, 100);
    mind->seasons[reaction] = (Season){CLAMP(last_turn, 0, LARGEST_SETTING) + gap, gap};
}

/* Every way starts at the heart, so one to each end joins the two. */
void computers_order_tunnel(World *world, Owner player, Point from, Point to) {
    tunnels_add(mind_of(world, player), TUNNEL_ORDERED, map_slab_at(&world->map, from), world->turn);
    tunnels_add(mind_of(world, player), TUNNEL_ORDERED, map_slab_at(&world->map, to), world->turn);
}
