/* The jobs that creatures take up, are given and refuse. */
#include "keeper/game/stage.h"

static World *open_workplace(RoomKind room) {
    Level level = stage_level();
    level.script = "START_MONEY(PLAYER0,5000)\nMAGIC_AVAILABLE(PLAYER0,POWER_ARMAGEDDON,1,0)\n"
                   "DOOR_AVAILABLE(PLAYER0,WOOD,1,0)\nADD_CREATURE_TO_POOL(VAMPIRE,1)\nADD_CREATURE_TO_POOL(BUG,1)";
    stage_add_room(&level, ROOM_LAIR, 4, 3);
    stage_add_room(&level, room, 10, 3);
    World *world = stage_open(&level);
    stage_red(world)->has_power[POWER_ARMAGEDDON] = false;
    return world;
}

static const SlabBox workplace = {10, 12, 12, 14};

TEST(rules_creatures_take_up_their_own_jobs) {
    static const struct {
        CreatureKind kind;
        RoomKind room;
        Activity activity;
    } cases[] = {
        {CREATURE_ORC, ROOM_TRAINING, ACTIVITY_TRAIN},
        {CREATURE_ORC, ROOM_GUARD_POST, ACTIVITY_GUARD},
        {CREATURE_SORCEROR, ROOM_RESEARCH, ACTIVITY_RESEARCH},
        {CREATURE_TROLL, ROOM_WORKSHOP, ACTIVITY_MANUFACTURE},
        {CREATURE_VAMPIRE, ROOM_SCAVENGER, ACTIVITY_SCAVENGE},
        {CREATURE_GHOST, ROOM_TEMPLE, ACTIVITY_PRAY},
        {CREATURE_SKELETON, ROOM_BARRACKS, ACTIVITY_BARRACKS},
        {CREATURE_DARK_MISTRESS, ROOM_TORTURE, ACTIVITY_ENJOY_TORTURE},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        World *world = open_workplace(cases[i].room);
        const Creature *worker = stage_settle(world, cases[i].kind, 1);
        RUN_UNTIL(world, worker->activity == cases[i].activity && stage_is_at(worker, workplace), 2500);
        stage_close(world);
    }
}

TEST(rules_a_dropped_creature_does_any_job_that_it_does_not_refuse_before_it_makes_a_bed) {
    static const struct {
        CreatureKind kind;
        RoomKind room;
        Activity activity;
    } cases[] = {
        {CREATURE_BUG, ROOM_TRAINING, ACTIVITY_TRAIN},       {CREATURE_BUG, ROOM_RESEARCH, ACTIVITY_RESEARCH},
        {CREATURE_BUG, ROOM_WORKSHOP, ACTIVITY_MANUFACTURE}, {CREATURE_BUG, ROOM_SCAVENGER, ACTIVITY_SCAVENGE},
        {CREATURE_BUG, ROOM_TEMPLE, ACTIVITY_PRAY},          {CREATURE_BUG, ROOM_PRISON, ACTIVITY_JAILED},
        {CREATURE_IMP, ROOM_TRAINING, ACTIVITY_TRAIN},       {CREATURE_SORCEROR, ROOM_WORKSHOP, ACTIVITY_MAKE_BED},
        {CREATURE_TROLL, ROOM_RESEARCH, ACTIVITY_MAKE_BED},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        World *world = open_workplace(cases[i].room);
        Creature *worker = stage_spawn(world, cases[i].kind, OWNER_RED, 1, 8, 8);
        stage_carry(world, worker, 12, 14);
        stage_run(world, 1);
        RUN_WHILE(world, worker->activity == cases[i].activity, 100);
        stage_close(world);
    }
}

TEST(rules_a_room_takes_no_more_workers_than_its_capacity) {
    World *world = open_workplace(ROOM_TRAINING);
    for (int i = 1; i <= 5; i++)
        CHECK_EQUAL(stage_employ(world, CREATURE_BUG, 11, 13)->activity == ACTIVITY_TRAIN, i <= 4);
    CHECK(alert_is_recent(world, OWNER_RED, ALERT_TRAINING_FULL, 10));
    stage_close(world);
}

TEST(rules_a_guard_patrols_and_returns_after_a_meal_pay_and_sleep) {
    const SlabBox post = {22, 7, 24, 9};
    Level level = stage_home_level();
    sketch_fill(&level, SLAB_GUARD_POST, OWNER_RED, post);
    World *world = stage_open(&level);
    Creature *troll = stage_settle(world, CREATURE_TROLL, 1);
    stage_carry(world, troll, 23, 8);
    RUN_UNTIL(world, !stage_is_at(troll, (SlabBox){23, 8, 23, 8}), 100);
    RUN_WHILE(world, troll->activity == ACTIVITY_GUARD && stage_is_at(troll, post), 700);
    stage_add_heap(world, 11, 13, 100);
    troll->hunger = 6001;
    troll->wages_owed = 1;
    troll->health = 200;
    RUN_UNTIL(world, troll->activity == ACTIVITY_COLLECT_PAY, 32);
    RUN_UNTIL(world, troll->activity == ACTIVITY_EAT, 500);
    RUN_UNTIL(world, troll->activity == ACTIVITY_SLEEP, 500);
    RUN_UNTIL(world, troll->activity == ACTIVITY_GUARD && stage_is_at(troll, post), 1500);
    stage_close(world);
}

/* A winding cave behind one slab of earth, which an imp digs out and is then taken away. */
static World *open_breached_cave(void) {
    Level level = stage_level();
    sketch_fill(&level, SLAB_PATH, OWNER_NEUTRAL, (SlabBox){32, 5, 40, 5});
    sketch_fill(&level, SLAB_WATER, OWNER_NEUTRAL, (SlabBox){40, 6, 40, 25});
    sketch_fill(&level, SLAB_PATH, OWNER_NEUTRAL, (SlabBox){20, 25, 39, 25});
    World *world = stage_open(&level);
    Creature *imp = stage_spawn(world, CREATURE_IMP, OWNER_RED, 1, 30, 5);
    stage_order(world, "dig 31 5");
    RUN_UNTIL(world, stage_slab(world, 31, 5)->kind == SLAB_PATH, 50);
    creature_remove(world, imp);
    return world;
}

TEST(rules_a_fly_explores_a_cave_to_its_end) {
    World *world = open_breached_cave();
    stage_spawn(world, CREATURE_FLY, OWNER_RED, 1, 8, 8);
    RUN_UNTIL(world, stage_slab(world, 20, 25)->seen & 1, 1000);
    stage_close(world);
}

TEST(rules_a_hound_seeks_out_an_enemy_that_nobody_has_seen) {
    World *world = open_breached_cave();
    const Creature *monk = stage_dummy(world, CREATURE_MONK, OWNER_HEROES, 1, 20, 25);
    stage_spawn(world, CREATURE_HELL_HOUND, OWNER_RED, 1, 8, 8);
    RUN_UNTIL(world, monk->health < 325, 1000);
    stage_close(world);
}

TEST(rules_a_samurai_leaves_training_for_a_battle_and_an_orc_does_not) {
    World *world = open_workplace(ROOM_TRAINING);
    const Creature *samurai = stage_settle(world, CREATURE_SAMURAI, 1);
    const Creature *orc = stage_settle(world, CREATURE_ORC, 1);
    RUN_UNTIL(world,
              samurai->activity == ACTIVITY_TRAIN && stage_is_at(samurai, workplace) && stage_is_at(orc, workplace),
              2000);
    stage_dummy(world, CREATURE_BILE_DEMON, OWNER_RED, 10, 22, 5);
    stage_spawn(world, CREATURE_MONK, OWNER_HEROES, 1, 23, 5);
    RUN_UNTIL(world, samurai->activity == ACTIVITY_FIGHT, 400);
    CHECK_EQUAL(orc->activity, ACTIVITY_TRAIN);
    stage_close(world);
}

TEST(rules_a_warlock_attacks_one_who_is_put_in_his_library_and_goes_back_to_work) {
    static const struct {
        int level;
        CreatureKind intruder;
        bool is_attacked;
    } cases[] = {
        {1, CREATURE_BUG, true}, {2, CREATURE_TROLL, true}, {2, CREATURE_ORC, true}, {2, CREATURE_DRAGON, false}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        World *world = open_workplace(ROOM_RESEARCH);
        Creature *warlock = stage_settle(world, CREATURE_SORCEROR, cases[i].level);
        stage_carry(world, warlock, 10, 14);
        const Creature *intruder = stage_employ(world, cases[i].intruder, 12, 14);
        stage_run(world, 200);
        CHECK_EQUAL(intruder->health < creature_max_health(world, intruder), cases[i].is_attacked);
        CHECK(warlock->activity == ACTIVITY_RESEARCH && warlock->health == creature_max_health(world, warlock));
        stage_close(world);
    }
}
