/* Levels, needs and anger. */
#include "keeper/game/dungeon/gold.h"
#include "keeper/game/stage.h"

static World *open_home(void) {
    Level level = stage_level();
    stage_add_room(&level, ROOM_LAIR, 4, 3);
    stage_add_room(&level, ROOM_TREASURE, 10, 3);
    stage_add_room(&level, ROOM_GARDEN, 16, 3);
    sketch_fill(&level, SLAB_ENTRANCE, OWNER_RED, (SlabBox){27, 3, 29, 5});
    return stage_open(&level);
}

static Creature *settle(World *world, CreatureKind kind, int level) {
    Creature *creature = stage_spawn(world, kind, OWNER_RED, level, 5, 13);
    RUN_UNTIL(world, creature->bed.id, 300);
    return creature;
}

static void add_heap(World *world, int x, int y, int gold) {
    gold_mint(world, gold);
    gold_add_to_heap(world, map_index(&world->map, x, y), gold);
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
    settle(world, CREATURE_SORCEROR, 1);
    settle(world, CREATURE_SORCEROR, 5);
    add_heap(world, 11, 13, 1000);
    bring_pay_day(world);
    CHECK_EQUAL(gold_money(world, OWNER_RED), 1000);
    stage_run(world, 900);
    CHECK_EQUAL(gold_money(world, OWNER_RED), 1000 - 408);
    stage_close(world);
}

TEST(rules_a_wage_is_gathered_from_several_heaps_and_paid_once) {
    World *world = open_home();
    Creature *warlock = settle(world, CREATURE_SORCEROR, 1);
    for (int i = 0; i < 9; i++)
        add_heap(world, 10 + i % 3, 12 + i / 3, 50);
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
    Creature *troll = settle(world, CREATURE_TROLL, 1);
    bring_pay_day(world);
    RUN_UNTIL(world, troll->wages_owed == 0, 600);
    CHECK_EQUAL(troll->anger[ANGER_UNPAID], 2000);
    add_heap(world, 10, 12, 1000);
    CHECK(stage_order(world, "grab-gold 10 12"));
    CHECK_EQUAL(gold_money(world, OWNER_RED), 1000 - 251);
    stage_order(world, "drop 8 8 0 %d", troll->ref.id);
    CHECK_EQUAL(troll->anger[ANGER_UNPAID], 0);
    stage_close(world);
}

TEST(rules_a_troll_eats_three_chickens_and_is_hungry_6001_turns_later) {
    World *world = open_home();
    Creature *troll = settle(world, CREATURE_TROLL, 1);
    stage_run(world, 1000);
    troll->hunger = 6001;
    RUN_UNTIL(world, stage_red(world)->stats[STAT_CHICKENS_EATEN] == 3, 800);
    CHECK_EQUAL(RUN_UNTIL(world, creature_is_hungry(world, troll), 7000), 6001);
    CHECK_EQUAL(stage_red(world)->stats[STAT_CHICKENS_EATEN], 3);
    stage_close(world);
}

TEST(rules_a_wounded_creature_sleeps_until_it_is_well) {
    World *world = open_home();
    Creature *orc = settle(world, CREATURE_ORC, 1);
    orc->health = 100;
    RUN_UNTIL(world, orc->activity == ACTIVITY_SLEEP, 64);
    RUN_UNTIL(world, orc->activity != ACTIVITY_SLEEP, 1000);
    CHECK(orc->health >= 700 * 200 / WHOLE && orc->health < 700 * 200 / WHOLE + 8);
    stage_close(world);
}

TEST(rules_lair_enemies_fight_to_the_death) {
    World *world = open_home();
    settle(world, CREATURE_SPIDER, 1);
    settle(world, CREATURE_FLY, 1);
    RUN_UNTIL(world, world->creatures.count == 1, 4000);
    CHECK(stage_find(world, CREATURE_SPIDER) != NULL);
    stage_close(world);
}

TEST(rules_a_vampire_of_level_3_rises_in_its_bed_once) {
    World *world = open_home();
    Creature *vampire = settle(world, CREATURE_VAMPIRE, 3);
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

static World *open_with_livid(CreatureKind kind, Rage rage, Creature **out) {
    World *world = open_home();
    world->rules.creatures[kind].rages = (int)rage;
    *out = settle(world, kind, 1);
    (*out)->anger[ANGER_OTHER] = 12000;
    return world;
}

TEST(rules_the_livid_wreck_steal_break_walls_and_kill) {
    Creature *livid = NULL;
    World *world = open_with_livid(CREATURE_TROLL, RAGE_WRECK, &livid);
    RUN_UNTIL(world, stage_red(world)->stats[STAT_ROOMS_DESTROYED] == 1, 500);
    stage_close(world);

    world = open_with_livid(CREATURE_DRAGON, RAGE_STEAL, &livid);
    add_heap(world, 11, 13, 2000);
    RUN_UNTIL(world, world->creatures.count == 0, 1500);
    CHECK_EQUAL(world->gold_in_play, 0);
    stage_close(world);

    world = open_with_livid(CREATURE_DEMONSPAWN, RAGE_WALLS, &livid);
    RUN_UNTIL(world, livid->activity == ACTIVITY_DAMAGE_WALLS, 200);
    int wall = livid->place;
    RUN_UNTIL(world, world->map.slabs[wall].kind == SLAB_EARTH, 400);
    stage_close(world);

    world = open_with_livid(CREATURE_HORNY, RAGE_BERSERK, &livid);
    stage_spawn(world, CREATURE_BUG, OWNER_RED, 1, 20, 5);
    RUN_UNTIL(world, !stage_find(world, CREATURE_BUG), 1500);
    CHECK(livid->is_berserk);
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
