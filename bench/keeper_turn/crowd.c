#include "bench/keeper_turn/crowd.h"

#include "bench/harness/bench.h"
#include "keeper/game/creatures/hero.h"
#include "keeper/game/dungeon/gold.h"
#include "keeper/game/dungeon/victory.h"
#include "keeper/game/hooks.h"
#include "keeper/game/sketch.h"

#include <stdio.h>

enum { BUILDING_TURNS = 4000, SETTLING_TURNS = 200, LEAST_MONEY = 20000, IMP_SHARE = 5, HERO_SHARE = 12 };

/* Without the corpus: four keepers in the corners of a map veined with gold. */
static Level generate_level(void) {
    Level level = sketch_level(CLASSIC_MAP_SIDE, CLASSIC_MAP_SIDE);
    level.script = "ROOM_AVAILABLE(ALL_PLAYERS,TREASURE,1,1)\nROOM_AVAILABLE(ALL_PLAYERS,LAIR,1,1)\n"
                   "ROOM_AVAILABLE(ALL_PLAYERS,GARDEN,1,1)\nROOM_AVAILABLE(ALL_PLAYERS,TRAINING,1,1)\n"
                   "ROOM_AVAILABLE(ALL_PLAYERS,RESEARCH,1,1)\nMAGIC_AVAILABLE(ALL_PLAYERS,POWER_IMP,1,1)\n"
                   "START_MONEY(ALL_PLAYERS,50000)\n";
    sketch_fill(&level, SLAB_GOLD, OWNER_NEUTRAL, (SlabBox){40, 2, 44, 82});
    for (Owner keeper = 0; owner_is_keeper(keeper); keeper++)
        sketch_heart(&level, keeper, keeper % 2 ? 64 : 20, keeper / 2 ? 64 : 20);
    return level;
}

static Level load_level(void) {
    char *path = bench_corpus("keeper/levels/kdklvpck/map00012.slb");
    if (!path)
        return generate_level();
    Catalog catalog = {0};
    Fault fault = {0};
    Level level = {0};
    Node *slabs = node_open(&catalog, path, &fault);
    bench_require(slabs && level_load(&level, slabs, &fault), fault.message);
    node_release(slabs);
    free(path);
    return level;
}

static void keep_solvent(World *world) {
    for (Owner keeper = 0; owner_is_keeper(keeper); keeper++) {
        heart_set_health(world, keeper, world->rules.general.heart_health);
        if (gold_money(world, keeper) < LEAST_MONEY)
            gold_grant(world, keeper, LEAST_MONEY);
    }
}

static int pick_keepers_land(Crowd *crowd) {
    const Map *map = &crowd->world->map;
    int slab = random_below(&crowd->random, map->count);
    while (!owner_is_keeper(map->slabs[slab].owner) || !map_is_land_of(map, slab, map->slabs[slab].owner))
        slab = random_below(&crowd->random, map->count);
    return slab;
}

static void add_creature(Crowd *crowd, int *heroes, int *imps) {
    World *world = crowd->world;
    int slab = pick_keepers_land(crowd);
    Owner owner = world->map.slabs[slab].owner;
    int kind = CREATURE_SKELETON + random_below(&crowd->random, CREATURE_ORC - CREATURE_SKELETON + 1);
    if (*heroes * HERO_SHARE < crowd->size) {
        owner = OWNER_HEROES;
        kind = CREATURE_WIZARD + random_below(&crowd->random, CREATURE_SAMURAI);
        ++*heroes;
    } else if (*imps * IMP_SHARE < crowd->size) {
        kind = CREATURE_IMP;
        ++*imps;
    }
    int level = 1 + random_below(&crowd->random, MAX_LEVEL);
    bench_require(creature_spawn(world, (CreatureKind)kind, owner, level, map_centre(&world->map, slab)),
                  "a creature did not fit");
}

void crowd_top_up(Crowd *crowd) {
    World *world = crowd->world;
    int heroes = world->players[OWNER_HEROES].census.creatures;
    int imps = 0;
    for (Owner keeper = 0; owner_is_keeper(keeper); keeper++)
        imps += world->players[keeper].census.imps;
    keep_solvent(world);
    while (world->creatures.count < crowd->size)
        add_creature(crowd, &heroes, &imps);
}

Crowd crowd_open(int size) {
    Level level = load_level();
    Fault fault = {0};
    Crowd crowd = {
        world_open(&(WorldStart){&level, .seed = 1, .is_skirmish = true, .autoplay = true}, &fault), size, {1}};
    World *world = crowd.world;
    bench_require(world, fault.message);
    level_free(&level);
    for (int turn = 0; turn < BUILDING_TURNS; turn++) {
        keep_solvent(world);
        world_tick(world);
    }
    /* The level's own heroes and neutrals only wait, which would flatter the figures. */
    EACH_CREATURE (creature, world)
        if (!owner_is_keeper(creature->owner))
            creature_remove(world, creature);
    world_settle(world);
    for (int turn = 0; turn < SETTLING_TURNS; turn++) {
        crowd_top_up(&crowd);
        world_tick(world);
    }
    return crowd;
}

void crowd_describe(const Crowd *crowd) {
    int counts[OCCUPATION_FIGHTING + 1] = {0};
    int walking = 0;
    EACH_CREATURE (creature, crowd->world) {
        counts[creature_occupation(creature)]++;
        walking += creature_occupation(creature) == OCCUPATION_IDLE && creature->walk.is_active;
    }
    fprintf(stderr, "%d creatures: %d working, %d fighting, %d on other walks; %d shots\n",
            crowd->world->creatures.count, counts[OCCUPATION_WORKING], counts[OCCUPATION_FIGHTING], walking,
            crowd->world->shots.count);
}
