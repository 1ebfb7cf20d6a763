/* Digging, claiming, gold and the imps' tasks. */
#include "keeper/game/dungeon/gold.h"
#include "keeper/game/stage.h"

/* The swings that an imp lands until the condition holds. */
#define SWINGS_UNTIL(world, imp, condition)                                                                            \
    __extension__({                                                                                                    \
        int swings = 0;                                                                                                \
        for (int turn = 0; !(condition) && turn < 3000; turn++) {                                                      \
            world_tick(world);                                                                                         \
            swings += (imp)->action.ability != ABILITY_NONE && (imp)->action.elapsed == (imp)->action.lands;           \
        }                                                                                                              \
        swings;                                                                                                        \
    })

/* A hall in solid rock, so that an imp has only the work that a test gives it. */
static Level rock_level(void) {
    Level level = stage_level();
    for (int slab = 0; slab < level.width * level.height; slab++)
        if (level.slabs[slab] == SLAB_EARTH)
            level.slabs[slab] = SLAB_ROCK;
    return level;
}

static World *open_with_face(SlabKind kind, Owner owner) {
    Level level = rock_level();
    sketch_slab(&level, kind, owner, 10, 1);
    stage_add_room(&level, ROOM_TREASURE, 10, 3);
    return stage_open(&level);
}

static Creature *spawn_imp(World *world) {
    return stage_spawn(world, CREATURE_IMP, OWNER_RED, 1, 10, 3);
}

static int imps_at(World *world, TaskKind kind) {
    return stage_red(world)->census.staff[kind];
}

TEST(rules_earth_takes_2_swings_an_own_wall_10_and_fortifying_27) {
    World *world = open_with_face(SLAB_EARTH, OWNER_NEUTRAL);
    Creature *imp = spawn_imp(world);
    CHECK_EQUAL(SWINGS_UNTIL(world, imp, slab_is_wall(stage_slab(world, 10, 1)->kind)), 27);
    stage_order(world, "dig 10 1");
    CHECK_EQUAL(SWINGS_UNTIL(world, imp, stage_slab(world, 10, 1)->kind == SLAB_PATH), 10);
    stage_close(world);

    world = open_with_face(SLAB_EARTH, OWNER_NEUTRAL);
    imp = spawn_imp(world);
    stage_order(world, "dig 10 1");
    CHECK_EQUAL(SWINGS_UNTIL(world, imp, stage_slab(world, 10, 1)->kind == SLAB_PATH), 2);
    CHECK_EQUAL(SWINGS_UNTIL(world, imp, stage_slab(world, 10, 1)->kind == SLAB_CLAIMED), 1);
    stage_close(world);
}

TEST(rules_a_seam_gives_1024_in_20_swings_and_is_first_banked_at_510) {
    World *world = open_with_face(SLAB_GOLD, OWNER_NEUTRAL);
    Creature *imp = spawn_imp(world);
    stage_order(world, "dig 10 1");
    CHECK_EQUAL(SWINGS_UNTIL(world, imp, imp->activity == ACTIVITY_BANK), 10);
    CHECK_EQUAL(imp->gold, 510);
    CHECK_EQUAL(SWINGS_UNTIL(world, imp, stage_red(world)->stats[STAT_GOLD_MINED] == 19 * 51), 9);
    CHECK_EQUAL(SWINGS_UNTIL(world, imp, stage_slab(world, 10, 1)->kind == SLAB_PATH), 1);
    RUN_UNTIL(world, gold_money(world, OWNER_RED) == 1024, 500);
    stage_close(world);
}

TEST(rules_gems_give_504_in_63_swings_and_stay) {
    World *world = open_with_face(SLAB_GEMS, OWNER_NEUTRAL);
    Creature *imp = spawn_imp(world);
    stage_order(world, "dig 10 1");
    CHECK_EQUAL(SWINGS_UNTIL(world, imp, imp->activity == ACTIVITY_BANK), 63);
    CHECK_EQUAL(imp->gold, 504);
    CHECK_EQUAL(stage_slab(world, 10, 1)->kind, SLAB_GEMS);
    stage_close(world);
}

TEST(rules_enemy_floor_takes_5_swings_and_1_and_a_room_of_nine_18) {
    World *world = open_with_face(SLAB_CLAIMED, OWNER_BLUE);
    Creature *imp = spawn_imp(world);
    CHECK_EQUAL(SWINGS_UNTIL(world, imp, stage_slab(world, 10, 1)->kind == SLAB_PATH), 5);
    CHECK_EQUAL(SWINGS_UNTIL(world, imp, stage_slab(world, 10, 1)->owner == OWNER_RED), 1);
    stage_close(world);

    Level level = rock_level();
    sketch_fill(&level, SLAB_LAIR, OWNER_BLUE, (SlabBox){10, 11, 12, 13});
    world = stage_open(&level);
    imp = spawn_imp(world);
    CHECK_EQUAL(SWINGS_UNTIL(world, imp, stage_red(world)->census.room_slabs[ROOM_LAIR] > 0), 18);
    CHECK_EQUAL(stage_red(world)->census.room_slabs[ROOM_LAIR], 9);
    stage_close(world);
}

TEST(rules_path_that_touches_only_at_a_corner_is_never_claimed_or_entered) {
    Level level = rock_level();
    sketch_fill(&level, SLAB_PATH, OWNER_NEUTRAL, (SlabBox){31, 11, 33, 13});
    World *world = stage_open(&level);
    stage_order(world, "dev-reveal");
    Creature *imp = stage_spawn(world, CREATURE_IMP, OWNER_RED, 1, 30, 10);
    Creature *hero = stage_spawn(world, CREATURE_DWARFA, OWNER_HEROES, 1, 31, 11);
    for (int turn = 0; turn < 1500; turn++) {
        world_tick(world);
        REQUIRE(imp->at.x < 31 * SLAB_UNITS && hero->at.x >= 31 * SLAB_UNITS);
    }
    CHECK_EQUAL(stage_slab(world, 31, 11)->kind, SLAB_PATH);
    stage_close(world);
}

TEST(rules_a_possessed_creature_cannot_slip_between_corners) {
    Level level = rock_level();
    sketch_fill(&level, SLAB_PATH, OWNER_NEUTRAL, (SlabBox){31, 11, 33, 13});
    World *world = stage_open(&level);
    Creature *fly = stage_spawn(world, CREATURE_FLY, OWNER_RED, 1, 30, 10);
    creature_afflict(world, fly, CONDITION_SPEED, 1000);
    CHECK(stage_order(world, "cast POWER_POSSESS 30 10"));
    for (int angle = 700; angle < 840; angle += 4) {
        stage_order(world, "steer 100 0 %d", angle);
        stage_run(world, 3);
    }
    CHECK_EQUAL(fly->slab, map_index(&world->map, 30, 10));
    stage_close(world);
}

TEST(rules_gold_behind_lava_does_not_keep_imps_from_fortifying) {
    Level level = rock_level();
    stage_add_room(&level, ROOM_TREASURE, 10, 3);
    sketch_slab(&level, SLAB_EARTH, OWNER_NEUTRAL, 10, 1);
    sketch_fill(&level, SLAB_LAVA, OWNER_NEUTRAL, (SlabBox){31, 2, 31, 10});
    sketch_fill(&level, SLAB_CLAIMED, OWNER_RED, (SlabBox){32, 1, 41, 10});
    for (int i = 0; i < 100; i++)
        sketch_thing(&level, CLASS_OBJECT, OBJECT_GOLD_PILE, OWNER_NEUTRAL, 32 + i % 10, 1 + i / 10);
    World *world = stage_open(&level);
    spawn_imp(world);
    RUN_UNTIL(world, slab_is_wall(stage_slab(world, 10, 1)->kind), 260);
    stage_close(world);
}

TEST(rules_tagged_gems_do_not_keep_imps_from_claiming) {
    Level level = rock_level();
    stage_add_room(&level, ROOM_TREASURE, 10, 3);
    sketch_fill(&level, SLAB_GEMS, OWNER_NEUTRAL, (SlabBox){8, 1, 14, 1});
    sketch_fill(&level, SLAB_PATH, OWNER_NEUTRAL, (SlabBox){31, 5, 40, 5});
    World *world = stage_open(&level);
    stage_order(world, "dig 8 1 14 1");
    for (int i = 0; i < 4; i++)
        spawn_imp(world);
    RUN_UNTIL(world, stage_slab(world, 40, 5)->kind == SLAB_CLAIMED, 500);
    CHECK(imps_at(world, TASK_MINE_GEMS) >= 3);
    stage_close(world);
}

TEST(rules_one_free_place_at_a_gem_face_draws_one_imp) {
    Level level = rock_level();
    stage_add_room(&level, ROOM_TREASURE, 10, 3);
    sketch_slab(&level, SLAB_GEMS, OWNER_NEUTRAL, 31, 5);
    World *world = stage_open(&level);
    stage_order(world, "dig 31 5");
    stage_spawn(world, CREATURE_IMP, OWNER_RED, 1, 30, 5);
    stage_spawn(world, CREATURE_IMP, OWNER_RED, 1, 30, 5);
    stage_run(world, 20);
    for (int i = 0; i < 6; i++)
        spawn_imp(world);
    stage_run(world, 300);
    int far_imps = 0;
    EACH_CREATURE (imp, world)
        far_imps += imp->at.x > 25 * SLAB_UNITS;
    CHECK_EQUAL(far_imps, 3);
    CHECK_EQUAL(imps_at(world, TASK_MINE_GEMS), 3);
    stage_close(world);
}

TEST(rules_an_imp_that_flees_drops_its_load_and_the_job_is_offered_again) {
    Level level = rock_level();
    stage_add_room(&level, ROOM_RESEARCH, 10, 3);
    sketch_thing(&level, CLASS_OBJECT, object_of_power(POWER_CHICKEN), OWNER_NEUTRAL, 29, 5);
    World *world = stage_open(&level);
    stage_red(world)->has_power[POWER_CHICKEN] = false;
    Creature *imp = spawn_imp(world);
    RUN_UNTIL(world, imp->activity == ACTIVITY_HAUL && imp->at.x < 26 * SLAB_UNITS, 400);
    Thing *book = target_thing(world, imp->cargo);
    Creature *knight =
        stage_dummy(world, CREATURE_KNIGHT, OWNER_HEROES, 1, imp->at.x / SLAB_UNITS - 1, imp->at.y / SLAB_UNITS);
    RUN_UNTIL(world, imp->activity == ACTIVITY_FLEE, 16);
    CHECK(!imp->cargo.ref.id && !book->user.id && imp->task.kind == TASK_NONE);
    creature_remove(world, knight);
    RUN_UNTIL(world, stage_red(world)->has_power[POWER_CHICKEN], 1000);
    stage_close(world);
}

TEST(rules_a_slapped_imp_under_speed_finishes_every_trip) {
    Level level = rock_level();
    stage_add_room(&level, ROOM_TREASURE, 20, 3);
    sketch_fill(&level, SLAB_GOLD, OWNER_NEUTRAL, (SlabBox){8, 1, 13, 1});
    World *world = stage_open(&level);
    Creature *imp = spawn_imp(world);
    stage_order(world, "dig 8 1 13 1");
    stage_order(world, "slap 10 3");
    creature_afflict(world, imp, CONDITION_SLAPPED, 5000);
    creature_afflict(world, imp, CONDITION_SPEED, 5000);
    CHECK_EQUAL(creature_speed(world, imp), TOP_SPEED);
    RUN_UNTIL(world, gold_money(world, OWNER_RED) == 6 * 1024, 2500);
    stage_close(world);
}

TEST(rules_with_nowhere_to_bank_an_imp_drops_gold_and_fetches_it_later) {
    Level level = rock_level();
    sketch_slab(&level, SLAB_GOLD, OWNER_NEUTRAL, 10, 1);
    World *world = stage_open(&level);
    Creature *imp = spawn_imp(world);
    stage_order(world, "dig 10 1");
    RUN_UNTIL(world, stage_slab(world, 10, 1)->kind == SLAB_CLAIMED, 300);
    CHECK_EQUAL(imp->gold + gold_loose_on(world, map_index(&world->map, 10, 2)), 1024);
    CHECK_EQUAL(gold_money(world, OWNER_RED), 0);
    stage_order(world, "dev-gold 450");
    stage_order(world, "build TREASURE 14 5 16 7");
    RUN_UNTIL(world, gold_money(world, OWNER_RED) == 1024, 500);
    stage_close(world);
}

TEST(rules_a_new_level_shows_gold_and_portals_but_not_the_earth_by_the_seam) {
    Level level = stage_level();
    sketch_slab(&level, SLAB_GOLD, OWNER_NEUTRAL, 34, 20);
    sketch_fill(&level, SLAB_ENTRANCE, OWNER_NEUTRAL, (SlabBox){38, 24, 40, 26});
    World *world = stage_open(&level);
    CHECK(stage_slab(world, 34, 20)->seen & 1);
    CHECK(stage_slab(world, 39, 25)->seen & 1);
    CHECK(!(stage_slab(world, 33, 20)->seen & 1));
    stage_close(world);
}

TEST(rules_digging_into_a_cave_reveals_seven_slabs_and_recruits_a_neutral) {
    Level level = stage_level();
    sketch_fill(&level, SLAB_WATER, OWNER_NEUTRAL, (SlabBox){32, 5, 42, 5});
    sketch_thing(&level, CLASS_CREATURE, CREATURE_TROLL, OWNER_NEUTRAL, 34, 5);
    World *world = stage_open(&level);
    spawn_imp(world);
    stage_order(world, "dig 31 5");
    RUN_UNTIL(world, stage_slab(world, 31, 5)->kind == SLAB_PATH, 400);
    CHECK(stage_slab(world, 38, 5)->seen & 1);
    CHECK(!(stage_slab(world, 39, 5)->seen & 1));
    CHECK(alert_is_recent(world, OWNER_RED, ALERT_NEW_AREA, 10));
    RUN_UNTIL(world, stage_find(world, CREATURE_TROLL)->owner == OWNER_RED, 32);
    stage_close(world);
}

TEST(rules_a_possessed_imp_digs_claims_and_fortifies_without_tags) {
    World *world = stage_open_plain();
    stage_spawn(world, CREATURE_IMP, OWNER_RED, 1, 30, 5);
    CHECK(stage_order(world, "cast POWER_POSSESS 30 5"));
    stage_order(world, "steer 0 0 512");
    stage_order(world, "attack 1");
    RUN_UNTIL(world, stage_slab(world, 31, 5)->kind == SLAB_PATH, 10);
    stage_order(world, "steer 100 0 512");
    RUN_UNTIL(world, stage_slab(world, 31, 5)->kind == SLAB_CLAIMED, 40);
    stage_order(world, "steer 0 0 0");
    stage_order(world, "attack 2");
    RUN_UNTIL(world, slab_is_wall(stage_slab(world, 31, 4)->kind), 200);
    CHECK(stage_order(world, "unpossess"));
    stage_close(world);
}

TEST(rules_a_keeper_holds_300_tags_and_one_on_a_hidden_cave_drops) {
    Level level = stage_level();
    sketch_slab(&level, SLAB_WATER, OWNER_NEUTRAL, 5, 14);
    World *world = stage_open(&level);
    stage_order(world, "dig 1 12 42 28");
    CHECK_EQUAL(stage_red(world)->tag_count, 300);
    stage_order(world, "dev-reveal");
    CHECK(stage_red(world)->tag_count == 299 && !stage_slab(world, 5, 14)->tags);
    stage_close(world);
}

TEST(rules_taking_enemy_floor_destroys_its_trap_and_crumbles_the_wall_behind) {
    Level level = rock_level();
    sketch_slab(&level, SLAB_CLAIMED, OWNER_BLUE, 10, 11);
    sketch_slab(&level, SLAB_WALL_PAIR, OWNER_BLUE, 10, 12);
    sketch_thing(&level, CLASS_TRAP, TRAP_ALARM, OWNER_BLUE, 10, 11);
    World *world = stage_open(&level);
    CHECK(!stage_order(world, "dig 10 12"));
    spawn_imp(world);
    RUN_UNTIL(world, stage_slab(world, 10, 11)->owner == OWNER_RED, 200);
    CHECK(stage_count_things(world, THING_TRAP) == 0 && stage_slab(world, 10, 12)->kind == SLAB_EARTH);
    stage_close(world);
}

TEST(rules_a_dropped_imp_takes_what_is_at_hand_and_may_go_on_path) {
    Level level = rock_level();
    sketch_slab(&level, SLAB_EARTH, OWNER_NEUTRAL, 10, 1);
    sketch_fill(&level, SLAB_EARTH, OWNER_NEUTRAL, (SlabBox){25, 1, 26, 1});
    sketch_slab(&level, SLAB_PATH, OWNER_NEUTRAL, 31, 5);
    World *world = stage_open(&level);
    Creature *imp = spawn_imp(world);
    stage_order(world, "dig 10 1");
    stage_carry(world, imp, 25, 2);
    CHECK_EQUAL(imp->task.kind, TASK_FORTIFY);
    stage_carry(world, imp, 31, 5);
    CHECK_EQUAL(imp->task.kind, TASK_CLAIM);
    stage_close(world);
}

TEST(rules_an_idle_imp_heals_by_smoking) {
    Level level = rock_level();
    World *world = stage_open(&level);
    Creature *imp = spawn_imp(world);
    imp->health = 10;
    RUN_UNTIL(world, imp->activity == ACTIVITY_SMOKE, 8000);
    RUN_UNTIL(world, imp->health == 75, 70);
    stage_close(world);
}
