/* Heroes' objectives, parties and tunnellers, as scripts send them. */
#include "keeper/game/dungeon/gold.h"
#include "keeper/game/dungeon/victory.h"
#include "keeper/game/stage.h"

#define PARTY(objective)                                                                                               \
    "CREATE_PARTY(P)\nADD_TO_PARTY(P,THIEF,1,0," objective ",0)\nADD_PARTY_TO_LEVEL(PLAYER_GOOD,P,-1,1)\n"
#define TUNNELLERS                                                                                                     \
    "CREATE_PARTY(P)\nADD_TO_PARTY(P,DWARFA,1,0,ATTACK_DUNGEON_HEART,0)\nADD_TUNNELLER_PARTY_TO_LEVEL(PLAYER_GOOD,P,-" \
    "1,DUNGEON_HEART,0,1,0)\n"

/* A gate in a pocket at 38,25. */
static Level gate_level(const char *script) {
    Level level = stage_level();
    level.script = script;
    sketch_fill(&level, SLAB_PATH, OWNER_NEUTRAL, (SlabBox){37, 24, 39, 26});
    sketch_thing(&level, CLASS_OBJECT, OBJECT_HERO_GATE, OWNER_HEROES, 38, 25)->gate_number = 1;
    return level;
}

static World *open_raid(const char *script, RoomKind room, ObjectKind object) {
    Level level = gate_level(script);
    sketch_fill(&level, SLAB_PATH, OWNER_NEUTRAL, (SlabBox){31, 9, 38, 9});
    sketch_fill(&level, SLAB_PATH, OWNER_NEUTRAL, (SlabBox){38, 9, 38, 24});
    stage_add_room(&level, room, 24, 3);
    sketch_thing(&level, CLASS_OBJECT, object, OWNER_RED, 25, 13);
    return stage_open(&level);
}

static bool heart_is_hurt(const World *world) {
    return heart_of(world, OWNER_RED)->amount < 30000;
}

TEST(rules_a_tunneller_crosses_water_and_his_party_attacks) {
    Level level = gate_level(TUNNELLERS);
    sketch_fill(&level, SLAB_WATER, OWNER_NEUTRAL, (SlabBox){1, 16, 42, 18});
    World *world = stage_open(&level);
    RUN_UNTIL(world, heart_is_hurt(world), 2500);
    CHECK_EQUAL(stage_red(world)->stats[STAT_TIMES_BROKEN_INTO], 1);
    RUN_UNTIL(world, stage_find(world, CREATURE_DWARFA)->activity == ACTIVITY_ASSAULT, 200);
    stage_close(world);
}

TEST(rules_a_tunneller_goes_round_rock_and_gold) {
    Level level = gate_level(TUNNELLERS);
    sketch_fill(&level, SLAB_ROCK, OWNER_NEUTRAL, (SlabBox){20, 16, 42, 16});
    sketch_fill(&level, SLAB_GOLD, OWNER_NEUTRAL, (SlabBox){20, 17, 20, 27});
    World *world = stage_open(&level);
    RUN_UNTIL(world, heart_is_hurt(world), 3500);
    CHECK_EQUAL(world->gold_in_play, 0);
    stage_close(world);
}

TEST(rules_a_tunneller_never_gets_through_fortified_walls) {
    Level level = gate_level(TUNNELLERS);
    sketch_fill(&level, SLAB_WALL_PAIR, OWNER_RED, (SlabBox){1, 1, 31, 11});
    sketch_fill(&level, SLAB_CLAIMED, OWNER_RED, (SlabBox){2, 2, 30, 10});
    World *world = stage_open(&level);
    stage_run(world, 5000);
    const Creature *tunneller = stage_find(world, CREATURE_TUNNELLER);
    CHECK(tunneller->at.y > 11 * SLAB_UNITS && tunneller->at.y < 15 * SLAB_UNITS && !heart_is_hurt(world));
    CHECK_EQUAL(stage_red(world)->stats[STAT_TIMES_BROKEN_INTO], 0);
    stage_close(world);
}

TEST(rules_heroes_cut_off_by_lava_search_for_no_route_until_it_is_bridged) {
    Level level = stage_level();
    sketch_fill(&level, SLAB_LAVA, OWNER_NEUTRAL, (SlabBox){31, 2, 31, 10});
    sketch_fill(&level, SLAB_PATH, OWNER_NEUTRAL, (SlabBox){32, 1, 41, 10});
    for (int i = 0; i < 100; i++)
        sketch_thing(&level, CLASS_CREATURE, CREATURE_DWARFA, OWNER_HEROES, 32 + i % 10, 1 + i / 10);
    World *world = stage_open(&level);
    for (int turn = 0; turn < 300; turn++) {
        world_tick(world);
        EACH_CREATURE (hero, world)
            REQUIRE(hero->activity <= ACTIVITY_WANDER && hero->at.x >= 32 * SLAB_UNITS);
    }
    stage_order(world, "dev-gold 30");
    CHECK(stage_order(world, "build BRIDGE 31 5"));
    RUN_UNTIL(world, heart_is_hurt(world), 600);
    stage_close(world);
}

TEST(rules_a_thief_breaks_in_fills_up_and_leaves_by_the_gate) {
    World *world = open_raid(PARTY("STEAL_GOLD"), ROOM_TREASURE, OBJECT_GOLD_HOARD_LAST);
    RUN_UNTIL(world, world->creatures.count == 0, 2500);
    CHECK_EQUAL(gold_money(world, OWNER_RED), 2250 - 1750);
    CHECK_EQUAL(stage_red(world)->stats[STAT_DOORS_DESTROYED], 1);
    stage_close(world);
}

TEST(rules_a_thief_carries_off_a_spell_book) {
    World *world = open_raid(PARTY("STEAL_SPELLS"), ROOM_RESEARCH, object_of_power(POWER_SPEED));
    RUN_UNTIL(world, world->creatures.count == 0, 2500);
    CHECK(!stage_red(world)->has_power[POWER_SPEED] && stage_count_things(world, THING_BOOK) == 0);
    stage_close(world);
}

TEST(rules_vandals_wreck_every_room_and_then_the_heart) {
    World *world = open_raid(PARTY("ATTACK_ROOMS"), ROOM_LAIR, OBJECT_BARREL);
    RUN_UNTIL(world, heart_is_hurt(world), 4000);
    CHECK_EQUAL(stage_red(world)->stats[STAT_ROOMS_DESTROYED], 9);
    stage_close(world);
}

TEST(rules_the_best_survivor_leads_a_party) {
    World *world = open_raid(
        "CREATE_PARTY(P)\nADD_TO_PARTY(P,ARCHER,2,0,ATTACK_ENEMIES,0)\nADD_TO_PARTY(P,KNIGHT,5,0,ATTACK_ENEMIES,0)\n"
        "ADD_TO_PARTY(P,WIZARD,9,0,DEFEND_PARTY,0)\nADD_PARTY_TO_LEVEL(PLAYER_GOOD,P,-1,1)\n",
        ROOM_LAIR, OBJECT_BARREL);
    const Creature *wizard = stage_find(world, CREATURE_WIZARD);
    CHECK_EQUAL(wizard->leader.id, stage_find(world, CREATURE_KNIGHT)->ref.id);
    stage_run(world, 100);
    creature_kill(world, stage_find(world, CREATURE_KNIGHT));
    CHECK_EQUAL(wizard->leader.id, stage_find(world, CREATURE_ARCHER)->ref.id);
    stage_close(world);
}
