/* Rooms, and the work that is done in them. */
#include "keeper/game/dungeon/gold.h"
#include "keeper/game/dungeon/portal.h"
#include "keeper/game/dungeon/workshop.h"
#include "keeper/game/stage.h"

static World *open_in_earth(RoomKind kind, int side) {
    Level level = stage_level();
    sketch_fill(&level, slab_of_room(kind), OWNER_RED, (SlabBox){10, 14, 9 + side, 13 + side});
    return stage_open(&level);
}

static void check_shape(World *world, int x, int y, int score, int efficiency, int capacity) {
    CHECK_EQUAL(stage_room(world, x, y)->score, score);
    CHECK_EQUAL(stage_room(world, x, y)->efficiency, efficiency);
    CHECK_EQUAL(stage_room(world, x, y)->capacity, capacity);
    stage_close(world);
}

TEST(rules_efficiency_and_capacity_follow_shape_and_walls) {
    check_shape(stage_open_with(ROOM_TREASURE), 10, 12, 74, 256, 20250);
    check_shape(open_in_earth(ROOM_TREASURE, 3), 10, 14, 62, 182, 12150);
    check_shape(open_in_earth(ROOM_LAIR, 5), 10, 14, 198, 214, 20);
    check_shape(open_in_earth(ROOM_RESEARCH, 5), 10, 14, 198, 214, 10);
    World *world = stage_open_plain();
    stage_order(world, "dev-gold 5000");
    stage_order(world, "build LAIR 10 4 12 6");
    stage_order(world, "build LAIR 15 5");
    stage_order(world, "build TREASURE 18 5");
    CHECK_EQUAL(stage_room(world, 15, 5)->efficiency, 0);
    CHECK_EQUAL(stage_room(world, 15, 5)->capacity, 1);
    CHECK_EQUAL(stage_room(world, 18, 5)->capacity, 450);
    check_shape(world, 10, 4, 50, 109, 3);
}

TEST(rules_building_costs_the_price_and_selling_refunds_half) {
    World *world = stage_open_plain();
    stage_order(world, "dev-gold 2000");
    stage_order(world, "build RESEARCH 10 4 12 6");
    CHECK_EQUAL(gold_money(world, OWNER_RED), 200);
    stage_order(world, "sell 10 4");
    CHECK_EQUAL(gold_money(world, OWNER_RED), 300);
    CHECK(!stage_order(world, "build TEMPLE 10 4"));
    CHECK(!stage_order(world, "sell 4 4"));
    stage_order(world, "sell 11 4 11 6");
    CHECK(stage_room(world, 10, 5) != stage_room(world, 12, 5));
    stage_close(world);
}

TEST(rules_a_bridge_is_built_from_either_bank_and_sold_back_to_lava) {
    Level level = stage_level();
    sketch_fill(&level, SLAB_LAVA, OWNER_NEUTRAL, (SlabBox){10, 11, 14, 15});
    sketch_slab(&level, SLAB_CLAIMED, OWNER_RED, 15, 15);
    World *world = stage_open(&level);
    stage_order(world, "dev-reveal");
    stage_order(world, "dev-gold 1000");
    CHECK(!stage_order(world, "build BRIDGE 12 13"));
    stage_order(world, "build BRIDGE 10 15 14 15");
    CHECK_EQUAL(stage_red(world)->census.room_slabs[ROOM_BRIDGE], 5);
    stage_order(world, "sell 12 15");
    CHECK_EQUAL(stage_slab(world, 12, 15)->kind, SLAB_LAVA);
    stage_close(world);
}

static int food(const World *world) {
    return stage_count_things(world, THING_EGG) + stage_count_things(world, THING_CHICKEN);
}

TEST(rules_a_hatchery_lays_every_223_turns_until_it_holds_nine) {
    World *world = stage_open_with(ROOM_GARDEN);
    world->turn = 1;
    for (int eggs = 1; eggs <= 9; eggs++) {
        RUN_UNTIL(world, food(world) == eggs, 230);
        CHECK_EQUAL(world->turn - 1, eggs * 223);
    }
    stage_run(world, 700);
    CHECK_EQUAL(stage_count_things(world, THING_CHICKEN), 9);
    CHECK_EQUAL(food(world), 9);
    stage_close(world);
}

TEST(rules_bile_demons_come_only_with_25_slabs_each_of_hatchery_and_lair) {
    Level level = stage_level();
    level.script =
        "ADD_CREATURE_TO_POOL(BILE_DEMON,5)\nCREATURE_AVAILABLE(PLAYER0,BILE_DEMON,1,1)\nSTART_MONEY(PLAYER0,9000)";
    sketch_fill(&level, SLAB_ENTRANCE, OWNER_RED, (SlabBox){27, 3, 29, 5});
    World *world = stage_open(&level);
    stage_order(world, "build GARDEN 8 3 12 7");
    stage_order(world, "build LAIR 14 3 19 6");
    stage_run(world, 800);
    CHECK_EQUAL(world->creatures.count, 0);
    stage_order(world, "build LAIR 14 7");
    CHECK(portal_attracts(world, OWNER_RED, CREATURE_BILE_DEMON));
    RUN_UNTIL(world, world->creatures.count == 1, 351);
    CHECK_EQUAL(RUN_UNTIL(world, world->creatures.count == 2, 400), 350);
    CHECK_EQUAL(world->pool[CREATURE_BILE_DEMON], 3);
    stage_carry(world, stage_find(world, CREATURE_BILE_DEMON), 28, 4);
    RUN_UNTIL(world, world->pool[CREATURE_BILE_DEMON] == 4, 30);
    stage_close(world);
}

TEST(rules_an_orc_trains_a_level_in_500_turns_for_105_gold) {
    World *world = stage_open_with(ROOM_TRAINING);
    stage_order(world, "dev-gold 1000");
    Creature *orc = stage_employ(world, CREATURE_ORC, 11, 13);
    CHECK_EQUAL(RUN_UNTIL(world, orc->level == 2, 600), 500);
    CHECK_EQUAL(gold_money(world, OWNER_RED), 1000 - 105);
    stage_order(world, "dev-gold -890");
    RUN_UNTIL(world, orc->activity != ACTIVITY_TRAIN, 70);
    stage_close(world);
}

static int turns_to_research_sight(World *world, int level, int x, int y) {
    stage_red(world)->has_power[POWER_SIGHT] = false;
    stage_red(world)->may_research_power[POWER_SIGHT] = true;
    stage_order(world, "dev-reveal");
    creature_set_level(world, stage_employ(world, CREATURE_SORCEROR, x, y), level);
    int turns = RUN_UNTIL(world, stage_red(world)->has_power[POWER_SIGHT], 2000);
    CHECK_EQUAL(stage_count_things(world, THING_BOOK), 1);
    stage_order(world, "sell 10 12 12 16");
    CHECK(!stage_red(world)->has_power[POWER_SIGHT]);
    stage_close(world);
    return turns;
}

TEST(rules_research_goes_by_level_and_efficiency_and_the_spell_is_its_book) {
    CHECK_EQUAL(turns_to_research_sight(stage_open_with(ROOM_RESEARCH), 1, 11, 13), 950);
    CHECK_EQUAL(turns_to_research_sight(stage_open_with(ROOM_RESEARCH), 3, 11, 13), 560);
    CHECK_EQUAL(turns_to_research_sight(open_in_earth(ROOM_RESEARCH, 3), 1, 11, 15), 1337);
}

TEST(rules_speed_and_must_obey_make_a_warlock_yield_2457) {
    World *world = stage_open_with(ROOM_RESEARCH);
    stage_red(world)->has_power[POWER_SIGHT] = false;
    stage_red(world)->may_research_power[POWER_SIGHT] = true;
    stage_order(world, "dev-gold 200");
    stage_employ(world, CREATURE_SORCEROR, 11, 13);
    CHECK(stage_order(world, "cast POWER_SPEED 11 13"));
    CHECK(stage_order(world, "cast POWER_OBEY 0 0"));
    stage_run(world, 1);
    CHECK_EQUAL(stage_red(world)->research_points, 2457);
    RUN_UNTIL(world, !stage_red(world)->must_obey, 4 * 18);
    stage_close(world);
}

static void allow_all_wares(World *world) {
    for (Ware ware = 1; ware < WARE_COUNT; ware++)
        stage_red(world)->may_make[ware] = true;
}

TEST(rules_a_troll_makes_a_wooden_door_in_4500_turns_and_then_an_alarm) {
    World *world = stage_open_with(ROOM_WORKSHOP);
    allow_all_wares(world);
    stage_employ(world, CREATURE_TROLL, 11, 13);
    CHECK_EQUAL(RUN_UNTIL(world, stage_count_things(world, THING_CRATE) == 1, 5000), 4500);
    CHECK_EQUAL(workshop_stock(world, OWNER_RED, ware_of_door(DOOR_WOOD)), 1);
    CHECK_EQUAL(stage_red(world)->making, TRAP_ALARM);
    stage_close(world);
}

TEST(rules_a_magic_door_needs_37_workshop_slabs) {
    World *world = stage_open_plain();
    stage_red(world)->may_make[ware_of_door(DOOR_MAGIC)] = true;
    stage_order(world, "dev-gold 9000");
    stage_order(world, "build WORKSHOP 10 3 15 8");
    CHECK_EQUAL(workshop_choose(world, OWNER_RED), 0);
    stage_order(world, "build WORKSHOP 20 3");
    CHECK_EQUAL(workshop_choose(world, OWNER_RED), ware_of_door(DOOR_MAGIC));
    stage_close(world);
}

TEST(rules_an_imp_arms_a_trap_with_its_crate) {
    Level level = stage_level();
    stage_add_room(&level, ROOM_WORKSHOP, 10, 3);
    sketch_thing(&level, CLASS_OBJECT, OBJECT_TRAP_CRATE + TRAP_LIGHTNING - 1, OWNER_NEUTRAL, 11, 13);
    World *world = stage_open(&level);
    CHECK(stage_order(world, "place LIGHTNING 20 5"));
    CHECK(!stage_order(world, "place LIGHTNING 21 5"));
    const Thing *trap = thing_find_on(world, map_index(&world->map, 20, 5), THING_TRAP);
    CHECK_EQUAL(trap->amount, 0);
    stage_spawn(world, CREATURE_IMP, OWNER_RED, 1, 10, 5);
    RUN_UNTIL(world, trap->amount == 8, 400);
    CHECK_EQUAL(stage_count_things(world, THING_CRATE), 0);
    stage_order(world, "sell 20 5");
    CHECK_EQUAL(gold_money(world, OWNER_RED), 500);
    stage_close(world);
}

TEST(rules_the_tenth_corpse_makes_a_vampire_in_300_turns) {
    World *world = stage_open_with(ROOM_GRAVEYARD);
    stage_red(world)->bodies_rotted = 9;
    creature_kill(world, stage_spawn(world, CREATURE_ARCHER, OWNER_HEROES, 1, 20, 5));
    Creature *imp = stage_spawn(world, CREATURE_IMP, OWNER_RED, 1, 10, 5);
    RUN_UNTIL(world, imp->activity == ACTIVITY_HAUL, 200);
    RUN_UNTIL(world, imp->activity != ACTIVITY_HAUL, 300);
    CHECK_EQUAL(RUN_UNTIL(world, stage_find(world, CREATURE_VAMPIRE), 400), 300);
    CHECK_EQUAL(world->creatures.count, 2);
    stage_close(world);
}

TEST(rules_imps_cost_150_a_step_and_a_sacrifice_takes_a_step_off) {
    World *world = stage_open_with(ROOM_TEMPLE);
    stage_order(world, "dev-gold 10000");
    for (int imps = 0; imps < 5; imps++) {
        int before = gold_money(world, OWNER_RED);
        stage_order(world, "cast POWER_IMP 8 8");
        CHECK_EQUAL(before - gold_money(world, OWNER_RED), 150 * (imps + 1));
    }
    stage_carry(world, stage_find(world, CREATURE_IMP), 11, 13);
    RUN_UNTIL(world, world->creatures.count == 4, 40);
    int before = gold_money(world, OWNER_RED);
    stage_order(world, "cast POWER_IMP 8 8");
    CHECK_EQUAL(before - gold_money(world, OWNER_RED), 600);
    stage_close(world);
}

TEST(rules_a_vampire_scavenges_from_the_pool_on_turn_2751) {
    World *world = stage_open_with(ROOM_SCAVENGER);
    portal_add_to_pool(world, CREATURE_VAMPIRE, 1);
    stage_order(world, "dev-gold 5000");
    stage_employ(world, CREATURE_VAMPIRE, 11, 13);
    CHECK_EQUAL(RUN_UNTIL(world, world->creatures.count == 2, 3000), 2751);
    CHECK_EQUAL(world->pool[CREATURE_VAMPIRE], 0);
    stage_close(world);
}

TEST(rules_a_scavenger_wins_over_a_creature_on_the_map) {
    Level level = stage_level();
    stage_add_room(&level, ROOM_SCAVENGER, 10, 3);
    sketch_slab(&level, SLAB_PATH, OWNER_NEUTRAL, 40, 25);
    World *world = stage_open(&level);
    stage_order(world, "dev-gold 5000");
    Creature *other = stage_spawn(world, CREATURE_VAMPIRE, OWNER_BLUE, 1, 40, 25);
    stage_employ(world, CREATURE_VAMPIRE, 11, 13);
    RUN_UNTIL(world, other->owner == OWNER_RED, 2800);
    CHECK(stage_room(world, 11, 13) == room_at(world, other->slab));
    CHECK_EQUAL(world->players[OWNER_BLUE].stats[STAT_SCAVENGED_LOST], 1);
    stage_close(world);
}

TEST(rules_a_possessed_creature_leads_those_in_its_barracks) {
    World *world = stage_open_with(ROOM_BARRACKS);
    Creature *leader = stage_employ(world, CREATURE_ORC, 11, 13);
    Creature *troll = stage_employ(world, CREATURE_TROLL, 12, 14);
    stage_order(world, "cast POWER_POSSESS 11 13 0 %d", leader->ref.id);
    stage_order(world, "steer 100 0 0");
    stage_run(world, 200);
    CHECK(leader->at.y < 4 * SLAB_UNITS && point_within(leader->at, troll->at, 2 * SLAB_UNITS));
    stage_order(world, "unpossess");
    RUN_UNTIL(world, troll->activity == ACTIVITY_BARRACKS, 10);
    stage_close(world);
}

TEST(rules_a_hound_that_stands_on_a_corpse_makes_it_rot_twice_as_fast) {
    World *world = stage_open_with(ROOM_GRAVEYARD);
    creature_kill(world, stage_spawn(world, CREATURE_ARCHER, OWNER_HEROES, 1, 11, 13));
    stage_spawn(world, CREATURE_HELL_HOUND, OWNER_RED, 1, 11, 13);
    stage_order(world, "cast POWER_POSSESS 11 13");
    CHECK_NEAR(RUN_UNTIL(world, stage_red(world)->bodies_rotted == 1, 300), 150, 16);
    stage_close(world);
}

TEST(rules_a_group_from_the_barracks_is_eight_in_all) {
    Level level = stage_level();
    stage_add_room(&level, ROOM_BARRACKS, 10, 5);
    World *world = stage_open(&level);
    for (int i = 0; i < 10; i++)
        stage_employ(world, CREATURE_ORC, 12, 14);
    stage_order(world, "cast POWER_POSSESS 0 0 0 %d", stage_find(world, CREATURE_ORC)->ref.id);
    int followers = 0;
    EACH_CREATURE (orc, world)
        followers += orc->activity == ACTIVITY_FOLLOW;
    CHECK_EQUAL(followers, 7);
    stage_close(world);
}
