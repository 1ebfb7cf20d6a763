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

static World *open_raid_on_nothing(const char *script) {
    return open_raid(script, ROOM_LAIR, OBJECT_BARREL);
}

TEST(rules_heroes_with_nothing_to_steal_or_hunt_go_for_the_heart) {
    static const char *const scripts[] = {PARTY("ATTACK_DUNGEON_HEART"), PARTY("ATTACK_ENEMIES"), PARTY("STEAL_GOLD"),
                                          PARTY("STEAL_SPELLS"), PARTY("DEFEND_PARTY")};
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        World *world = open_raid_on_nothing(scripts[i]);
        RUN_UNTIL(world, heart_is_hurt(world), 1000);
        stage_close(world);
    }
}

TEST(rules_a_hero_sent_against_enemies_hunts_them_before_the_heart) {
    World *world = open_raid_on_nothing(PARTY("ATTACK_ENEMIES"));
    const Creature *troll = stage_dummy(world, CREATURE_TROLL, OWNER_RED, 1, 25, 14);
    RUN_UNTIL(world, troll->health < 450, 1500);
    CHECK(!heart_is_hurt(world));
    stage_close(world);
}

TEST(rules_snipers_and_saboteurs_do_not_stop_to_fight) {
    static const char *const scripts[] = {PARTY("SNIPE_DUNGEON_HEART"), PARTY("SABOTAGE_ROOMS")};
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        World *world = open_raid_on_nothing(scripts[i]);
        const Creature *troll = stage_dummy(world, CREATURE_TROLL, OWNER_RED, 1, 29, 9);
        RUN_UNTIL(world, i ? stage_red(world)->stats[STAT_ROOMS_DESTROYED] : heart_is_hurt(world), 1500);
        CHECK_EQUAL(troll->health, 450);
        stage_close(world);
    }
}

TEST(rules_defenders_keep_to_their_post_rooms_or_heart_though_the_way_is_open) {
    static const struct {
        const char *script;
        SlabBox beat;
    } cases[] = {
        {PARTY("DEFEND_LOCATION"), {37, 23, 39, 26}},
        {PARTY("DEFEND_HEART"), {21, 22, 28, 28}},
        {PARTY("DEFEND_ROOMS"), {21, 17, 30, 28}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Level level = gate_level(cases[i].script);
        sketch_fill(&level, SLAB_PATH, OWNER_NEUTRAL, (SlabBox){31, 9, 38, 9});
        sketch_fill(&level, SLAB_PATH, OWNER_NEUTRAL, (SlabBox){38, 9, 38, 24});
        sketch_fill(&level, SLAB_CLAIMED, OWNER_HEROES, (SlabBox){21, 17, 36, 28});
        sketch_fill(&level, SLAB_BARRACKS, OWNER_HEROES, (SlabBox){24, 18, 26, 19});
        sketch_heart(&level, OWNER_HEROES, 24, 25);
        World *world = stage_open(&level);
        const Creature *thief = stage_find(world, CREATURE_THIEF);
        stage_run(world, 400);
        Point before = thief->at;
        RUN_WHILE(world, stage_is_at(thief, cases[i].beat), 1500);
        CHECK(!point_same(thief->at, before));
        if (thief->quest.objective == OBJECTIVE_DEFEND_ROOMS)
            RUN_UNTIL(world, stage_is_at(thief, (SlabBox){24, 18, 26, 19}), 1500);
        const Creature *troll =
            stage_dummy(world, CREATURE_TROLL, OWNER_RED, 1, thief->at.x / SLAB_UNITS, thief->at.y / SLAB_UNITS);
        CHECK(stage_next_wound(world, troll) > 0);
        stage_close(world);
    }
}

TEST(rules_a_hero_idles_out_his_countdown) {
    World *world = open_raid_on_nothing(
        "CREATE_PARTY(P)\nADD_TO_PARTY(P,THIEF,1,0,ATTACK_DUNGEON_HEART,500)\nADD_PARTY_TO_LEVEL(PLAYER_GOOD,P,-1,1)");
    CHECK(RUN_UNTIL(world, stage_find(world, CREATURE_THIEF)->activity == ACTIVITY_INVADE, 600) >= 500);
    stage_close(world);
}

TEST(rules_a_party_joins_in_its_leaders_theft) {
    World *world = open_raid("CREATE_PARTY(P)\nADD_TO_PARTY(P,ARCHER,2,0,STEAL_GOLD,0)\n"
                             "ADD_TO_PARTY(P,TUNNELLER,1,0,DEFEND_PARTY,0)\nADD_PARTY_TO_LEVEL(PLAYER_GOOD,P,-1,1)",
                             ROOM_TREASURE, OBJECT_GOLD_HOARD_LAST);
    RUN_UNTIL(world, world->creatures.count == 0, 2500);
    CHECK_EQUAL(gold_money(world, OWNER_RED), 2250 - 250 - 500);
    stage_close(world);
}

TEST(rules_a_thief_who_dies_drops_his_loot) {
    World *world = open_raid(PARTY("STEAL_GOLD"), ROOM_TREASURE, OBJECT_GOLD_HOARD_LAST);
    const Creature *thief = stage_find(world, CREATURE_THIEF);
    RUN_UNTIL(world, thief->gold > 0 && thief->at.y < 10 * SLAB_UNITS, 2500);
    int slab = thief->slab;
    stage_order(world, "dev-gold 3000");
    stage_order(world, "cast POWER_LIGHTNING %d %d 8", map_x(&world->map, slab), map_y(&world->map, slab));
    CHECK_EQUAL(gold_loose_on(world, slab), 1750);
    stage_close(world);
}
