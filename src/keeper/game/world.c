/* A world's turn, and its end. */
#include "keeper/game/world.h"

#include "base/limits.h"
#include "base/log.h"
#include "keeper/game/creatures/life.h"
#include "keeper/game/dungeon/hatchery.h"
#include "keeper/game/dungeon/portal.h"
#include "keeper/game/dungeon/research.h"
#include "keeper/game/dungeon/victory.h"
#include "keeper/game/dungeon/workshop.h"
#include "keeper/game/hooks.h"
#include "keeper/game/map/terrain.h"
#include "keeper/game/powers/power.h"

/* Slabs that a turn's route searches may visit; walkers beyond that set out a turn later. */
enum { SEARCH_ALLOWANCE = 3000, SEARCH_ALLOWANCE_A_CREATURE = 4 };

void world_derive(World *world) {
    players_update_enmity(world);
    terrain_open(world);
    world_settle(world);
}

void world_close(World *world) {
    if (!world)
        return;
    script_close(world->script);
    computers_close(world->computers);
    for (Owner player = 0; player < OWNER_COUNT; player++)
        for (int kind = 0; kind < TASK_KIND_COUNT; kind++)
            ARRAY_FREE(&world->players[player].tasks.lists[kind]);
    ARRAY_EACH (Message, message, &world->messages)
        free(message->text);
    ARRAY_FREE(&world->messages);
    ARRAY_FREE(&world->orders);
    ARRAY_FREE(&world->cues);
    ARRAY_FREE(&world->hearts);
    ARRAY_FREE(&world->armageddon.waiting);
    pool_free(&world->creatures);
    pool_free(&world->things);
    pool_free(&world->shots);
    rooms_close(&world->rooms);
    fog_close(&world->fog);
    router_close(world->router);
    nearby_close(&world->grid);
    map_close(&world->map);
    free(world);
}

static void dungeon_turn(World *world, Owner keeper) {
    if (world->players[keeper].outcome == OUTCOME_LOST || !world->players[keeper].heart.id)
        return;
    portal_turn(world, keeper);
    research_turn(world, keeper);
    workshop_turn(world, keeper);
    player_pay_day_turn(world, keeper);
}

void world_tick(World *world) {
    world->cues.count = 0;
    orders_apply(world);
    router_allow(world->router, SEARCH_ALLOWANCE + SEARCH_ALLOWANCE_A_CREATURE * world->creatures.count);
    things_turn(world);
    creatures_turn(world);
    shots_turn(world);
    powers_turn(world);
    hatcheries_turn(world);
    for (Owner keeper = 0; owner_is_keeper(keeper); keeper++)
        dungeon_turn(world, keeper);
    victory_turn(world);
    script_turn(world);
    world_settle(world);
    computers_turn(world);
    world->turn++;
}

bool world_has_space(World *world) {
    if (world->creatures.count + world->things.count + world->shots.count < LIMIT_THINGS && world->last_id < INT32_MAX)
        return true;
    if (!world->warned_of_limit)
        log_warning("the level has reached the limit of %d things; no more will appear", LIMIT_THINGS);
    world->warned_of_limit = true;
    return false;
}
