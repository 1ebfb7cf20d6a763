/* Levels and needs. */
#include "keeper/game/dungeon/gold.h"
#include "keeper/game/stage.h"

static World *open_home(void) {
    Level level = stage_home_level();
    return stage_open(&level);
}

static void bring_pay_day(World *world) {
    stage_red(world)->pay_day_progress = world->rules.general.pay_day_gap * 100 - 1;
    stage_run(world, 1);
}

TEST(rules_levels_scale_figures_with_the_original_overflows) {
    World *world = stage_open_plain();
    const Creature *reaper = stage_spawn(world, CREATURE_HORNY, OWNER_RED, 10, 8, 8);
    CHECK_EQUAL(reaper->health, 8300);
    CHECK_EQUAL(creature_pay(world, reaper), 3942);
    CHECK_EQUAL(creature_strength(world, reaper), 256);
    CHECK_EQUAL(creature_dexterity(world, reaper), 152);
    CHECK_EQUAL(creature_defence(world, reaper), 290);
    CHECK_EQUAL(creature_armour(world, reaper), 70);
    CHECK_EQUAL(stage_spawn(world, CREATURE_IMP, OWNER_RED, 1, 8, 8)->health, 75);
    CHECK_EQUAL(stage_spawn(world, CREATURE_IMP, OWNER_RED, 2, 8, 8)->health, 101);
    CHECK_EQUAL(stage_spawn(world, CREATURE_IMP, OWNER_RED, 10, 8, 8)->health, 311);
    stage_close(world);
}

TEST(rules_a_demon_spawn_grows_into_a_dragon) {
    World *world = stage_open_plain();
    Creature *spawn = stage_spawn(world, CREATURE_DEMONSPAWN, OWNER_RED, 10, 8, 8);
    creature_gain_experience(world, spawn, 20000 * WHOLE - 1);
    CHECK_EQUAL(spawn->kind, CREATURE_DEMONSPAWN);
    creature_gain_experience(world, spawn, 1);
    CHECK(spawn->kind == CREATURE_DRAGON && spawn->level == 5 && spawn->health == creature_max_health(world, spawn));
    stage_close(world);
}

TEST(rules_a_slap_costs_a_troll_15_and_hurries_it_for_500_turns) {
    World *world = stage_open_plain();
    const Creature *troll = stage_spawn(world, CREATURE_TROLL, OWNER_RED, 1, 8, 8);
    const Creature *demon = stage_spawn(world, CREATURE_BILE_DEMON, OWNER_RED, 1, 12, 8);
    stage_order(world, "slap 8 8");
    stage_order(world, "slap 12 8");
    CHECK_EQUAL(troll->health, 450 - 15);
    CHECK_EQUAL(demon->health, 1200);
    CHECK_EQUAL(RUN_UNTIL(world, creature_speed(world, troll) != 96, 600), 500);
    stage_close(world);
}

TEST(rules_a_warlock_is_angry_at_slap_6_and_livid_at_slap_11) {
    World *world = open_home();
    const Creature *warlock = stage_spawn(world, CREATURE_SORCEROR, OWNER_RED, 1, 8, 8);
    for (int slaps = 1; slaps <= 11; slaps++) {
        stage_order(world, "slap 8 8");
        CHECK_EQUAL(creature_mood(world, warlock), slaps < 6 ? MOOD_CONTENT : slaps < 11 ? MOOD_ANGRY : MOOD_LIVID);
    }
    RUN_UNTIL(world, stage_red(world)->stats[STAT_CREATURES_LEFT] == 1, 2000);
    stage_close(world);
}

TEST(rules_pay_day_for_warlocks_of_level_1_and_5_is_408) {
    World *world = open_home();
    stage_settle(world, CREATURE_SORCEROR, 1);
    stage_settle(world, CREATURE_SORCEROR, 5);
    stage_add_heap(world, 11, 13, 1000);
    bring_pay_day(world);
    CHECK_EQUAL(gold_money(world, OWNER_RED), 1000);
    stage_run(world, 900);
    CHECK_EQUAL(gold_money(world, OWNER_RED), 1000 - 408);
    stage_close(world);
}

TEST(rules_a_wage_is_gathered_from_several_heaps_and_paid_once) {
    World *world = open_home();
    Creature *warlock = stage_settle(world, CREATURE_SORCEROR, 1);
    for (int i = 0; i < 9; i++)
        stage_add_heap(world, 10 + i % 3, 12 + i / 3, 50);
    bring_pay_day(world);
    for (int i = 0; i < 4; i++) {
        stage_carry(world, warlock, 11, 13);
        stage_run(world, 30);
        CHECK_EQUAL(gold_money(world, OWNER_RED), 450 - 120);
    }
    stage_close(world);
}

TEST(rules_an_unpaid_creature_is_angered_once_and_a_gift_calms_it) {
    World *world = open_home();
    Creature *troll = stage_settle(world, CREATURE_TROLL, 1);
    bring_pay_day(world);
    RUN_UNTIL(world, troll->wages_owed == 0, 600);
    CHECK_EQUAL(troll->anger[ANGER_UNPAID], 2000);
    stage_add_heap(world, 10, 12, 1000);
    CHECK(stage_order(world, "grab-gold 10 12"));
    CHECK_EQUAL(gold_money(world, OWNER_RED), 1000 - 251);
    stage_order(world, "drop 8 8 0 %d", troll->ref.id);
    CHECK_EQUAL(troll->anger[ANGER_UNPAID], 0);
    stage_close(world);
}

TEST(rules_a_troll_eats_three_chickens_and_is_hungry_6001_turns_later) {
    World *world = open_home();
    Creature *troll = stage_settle(world, CREATURE_TROLL, 1);
    stage_run(world, 1000);
    troll->hunger = 6001;
    RUN_UNTIL(world, stage_red(world)->stats[STAT_CHICKENS_EATEN] == 3, 800);
    CHECK_EQUAL(RUN_UNTIL(world, creature_is_hungry(world, troll), 7000), 6001);
    CHECK_EQUAL(stage_red(world)->stats[STAT_CHICKENS_EATEN], 3);
    stage_close(world);
}

TEST(rules_a_wounded_creature_sleeps_until_it_is_well) {
    World *world = open_home();
    Creature *orc = stage_settle(world, CREATURE_ORC, 1);
    orc->health = 100;
    RUN_UNTIL(world, orc->activity == ACTIVITY_SLEEP, 64);
    RUN_UNTIL(world, orc->activity != ACTIVITY_SLEEP, 1000);
    CHECK(orc->health >= 700 * 200 / WHOLE && orc->health < 700 * 200 / WHOLE + 8);
    stage_close(world);
}

TEST(rules_lair_enemies_fight_to_the_death) {
    World *world = open_home();
    stage_settle(world, CREATURE_SPIDER, 1);
    stage_settle(world, CREATURE_FLY, 1);
    RUN_UNTIL(world, world->creatures.count == 1, 4000);
    CHECK(stage_find(world, CREATURE_SPIDER) != NULL);
    stage_close(world);
}

TEST(rules_a_vampire_of_level_3_rises_in_its_bed_once) {
    World *world = open_home();
    Creature *vampire = stage_settle(world, CREATURE_VAMPIRE, 3);
    Point bed = vampire->at;
    stage_carry(world, vampire, 20, 5);
    vampire->health = 0;
    stage_order(world, "slap 20 5");
    CHECK(vampire->level == 2 && vampire->health == 1080 && point_same(vampire->at, bed));
    vampire->health = 0;
    stage_order(world, "slap 0 0 %d", vampire->ref.id);
    CHECK_EQUAL(world->creatures.count, 0);
    stage_close(world);
}

TEST(rules_prayer_calms_an_angry_creature) {
    World *world = stage_open_with(ROOM_TEMPLE);
    Creature *troll = stage_employ(world, CREATURE_TROLL, 20, 5);
    troll->anger[ANGER_OTHER] = 5000;
    RUN_UNTIL(world, troll->activity == ACTIVITY_PRAY, 64);
    RUN_UNTIL(world, troll->anger[ANGER_OTHER] == 0, 500);
    stage_close(world);
}

TEST(rules_an_imp_casts_speed_for_500_1100_and_100_turns) {
    static const int cases[][2] = {{3, 500}, {9, 1100}, {10, 100}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        World *world = stage_open_plain();
        const Creature *imp = stage_spawn(world, CREATURE_IMP, OWNER_RED, cases[i][0], 8, 8);
        RUN_UNTIL(world, creature_is_under(world, imp, CONDITION_SPEED), 20);
        CHECK_EQUAL(imp->condition_ends[CONDITION_SPEED] - (world->turn - 1), cases[i][1]);
        stage_close(world);
    }
}

TEST(rules_a_short_wage_is_taken_without_anger) {
    World *world = open_home();
    const Creature *warlock = stage_settle(world, CREATURE_SORCEROR, 1);
    stage_add_heap(world, 11, 13, 70);
    bring_pay_day(world);
    RUN_UNTIL(world, warlock->wages_owed == 0, 900);
    CHECK(gold_money(world, OWNER_RED) == 0 && warlock->anger[ANGER_UNPAID] == 0);
    stage_close(world);
}

TEST(rules_a_chicken_dropped_on_a_slab_feeds_whoever_stands_there) {
    Level level = stage_home_level();
    sketch_thing(&level, CLASS_OBJECT, OBJECT_CHICKEN, OWNER_RED, 17, 13);
    sketch_thing(&level, CLASS_CREATURE, CREATURE_TROLL, OWNER_RED, 20, 5)->x += 250;
    World *world = stage_open(&level);
    Creature *troll = stage_find(world, CREATURE_TROLL);
    troll->health = 300;
    troll->hunger = 6001;
    CHECK(stage_order(world, "grab 17 13") && stage_order(world, "drop 20 5"));
    CHECK(troll->health == 350 && troll->hunger == 0);
    stage_close(world);
}

TEST(rules_hunger_costs_50_health_every_400_turns_and_a_stray_chicken_lives_500) {
    Level level = stage_level();
    sketch_thing(&level, CLASS_OBJECT, OBJECT_CHICKEN, OWNER_RED, 25, 5);
    World *world = stage_open(&level);
    Creature *orc = stage_spawn(world, CREATURE_ORC, OWNER_RED, 1, 8, 8);
    CHECK_EQUAL(RUN_UNTIL(world, stage_count_things(world, THING_CHICKEN) == 0, 600), 501);
    orc->hunger = 7001;
    CHECK_EQUAL(stage_next_wound(world, orc), 50);
    CHECK_EQUAL(RUN_UNTIL(world, orc->health == 600, 500), 400);
    stage_close(world);
}

TEST(rules_sleep_beside_gold_water_or_lava_teaches_those_who_like_it) {
    static const struct {
        CreatureKind kind;
        SlabKind beside;
        int points;
    } cases[] = {{CREATURE_SORCEROR, SLAB_GOLD, 1},
                 {CREATURE_TENTACLE, SLAB_WATER, 2},
                 {CREATURE_DRAGON, SLAB_LAVA, 3},
                 {CREATURE_DRAGON, SLAB_GOLD, 0}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Level level = stage_home_level();
        sketch_slab(&level, cases[i].beside, OWNER_NEUTRAL, 5, 15);
        World *world = stage_open(&level);
        Creature *sleeper = stage_settle(world, cases[i].kind, 1);
        sleeper->health /= 4;
        RUN_UNTIL(world, sleeper->activity == ACTIVITY_SLEEP && sleeper->timer == 128, 300);
        CHECK_EQUAL(sleeper->experience, 128 * cases[i].points);
        stage_close(world);
    }
}

TEST(rules_a_thief_grows_into_a_knight_by_training) {
    World *world = stage_open_with(ROOM_TRAINING);
    stage_order(world, "dev-gold 1000");
    Creature *thief = stage_spawn(world, CREATURE_THIEF, OWNER_RED, 10, 8, 8);
    thief->experience = 19900 * WHOLE;
    stage_carry(world, thief, 11, 13);
    CHECK_EQUAL(RUN_UNTIL(world, thief->kind == CREATURE_KNIGHT, 200), 100);
    CHECK_EQUAL(thief->level, 3);
    stage_close(world);
}
