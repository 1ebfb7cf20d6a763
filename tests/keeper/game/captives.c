/* Knock-outs, the prison and the torture chamber. */
#include "keeper/game/dungeon/gold.h"
#include "keeper/game/stage.h"

static Creature *capture(World *world, CreatureKind kind, int level) {
    stage_order(world, "imprison 1");
    Creature *hero = stage_dummy(world, kind, OWNER_HEROES, level, 20, 5);
    Creature *orc = stage_spawn(world, CREATURE_ORC, OWNER_RED, 1, 19, 5);
    hero->health = 1;
    RUN_UNTIL(world, hero->activity == ACTIVITY_UNCONSCIOUS, 300);
    creature_remove(world, orc);
    stage_spawn(world, CREATURE_IMP, OWNER_RED, 1, 10, 5);
    RUN_UNTIL(world, hero->activity == ACTIVITY_JAILED, 600);
    hero->health = creature_max_health(world, hero);
    return hero;
}

TEST(rules_a_starved_archer_rises_as_a_skeleton_of_its_level) {
    World *world = stage_open_with(ROOM_PRISON);
    Creature *archer = capture(world, CREATURE_ARCHER, 4);
    CHECK_EQUAL(archer->health, 615);
    CHECK_EQUAL(world->players[OWNER_HEROES].census.captive[CREATURE_ARCHER], 1);
    archer->hunger = 5001;
    RUN_UNTIL(world, archer->health == 615 - 12 * 50, 12 * 400);
    CHECK_EQUAL(RUN_UNTIL(world, !stage_find(world, CREATURE_ARCHER), 500), 400);
    const Creature *skeleton = stage_find(world, CREATURE_SKELETON);
    CHECK(skeleton && skeleton->owner == OWNER_RED && skeleton->level == 4 && skeleton->health == 1025);
    stage_close(world);
}

TEST(rules_torture_converts_or_makes_a_ghost) {
    for (int converts = 0; converts < 2; converts++) {
        Level level = stage_level();
        stage_add_room(&level, ROOM_PRISON, 10, 3);
        stage_add_room(&level, ROOM_TORTURE, 20, 3);
        World *world = stage_open(&level);
        world->rules.general.convert_chance = converts * 100;
        Creature *thief = capture(world, CREATURE_THIEF, 2);
        stage_carry(world, thief, 21, 13);
        CHECK_EQUAL(thief->activity, ACTIVITY_TORTURED);
        if (converts)
            CHECK(RUN_UNTIL(world, thief->owner == OWNER_RED, 600) >= 100);
        else
            RUN_UNTIL(world, stage_find(world, CREATURE_GHOST), 6 * 400);
        stage_close(world);
    }
}

static World *open_with_captive(Level *level, RoomKind room, CreatureKind kind, Owner owner) {
    stage_add_room(level, room, 10, 3);
    sketch_thing(level, CLASS_CREATURE, kind, owner, 11, 13);
    return stage_open(level);
}

TEST(rules_the_knocked_out_wake_after_2000_turns_and_without_the_switch_they_die) {
    for (int imprisons = 0; imprisons < 2; imprisons++) {
        World *world = stage_open_with(ROOM_PRISON);
        stage_order(world, "imprison %d", imprisons);
        Creature *monk = stage_dummy(world, CREATURE_MONK, OWNER_HEROES, 1, 20, 5);
        Creature *orc = stage_spawn(world, CREATURE_ORC, OWNER_RED, 1, 19, 5);
        RUN_UNTIL(world, !monk->ref.id || monk->activity == ACTIVITY_UNCONSCIOUS, 600);
        CHECK_EQUAL(stage_count_things(world, THING_CORPSE), !imprisons);
        creature_remove(world, orc);
        if (imprisons)
            CHECK_EQUAL(RUN_UNTIL(world, monk->activity != ACTIVITY_UNCONSCIOUS, 2100), 2000);
        else
            CHECK_EQUAL(RUN_UNTIL(world, stage_count_things(world, THING_CORPSE) == 0, 2100), 2000);
        stage_close(world);
    }
}

TEST(rules_a_prisoner_walks_free_once_his_own_side_claims_the_floor_beside_the_prison) {
    Level level = stage_level();
    stage_add_room(&level, ROOM_PRISON, 10, 3);
    sketch_fill(&level, SLAB_ROCK, OWNER_NEUTRAL, (SlabBox){9, 16, 13, 19});
    sketch_fill(&level, SLAB_PATH, OWNER_NEUTRAL, (SlabBox){11, 15, 11, 16});
    sketch_slab(&level, SLAB_CLAIMED, OWNER_BLUE, 11, 17);
    sketch_thing(&level, CLASS_CREATURE, CREATURE_ORC, OWNER_BLUE, 11, 13);
    World *world = stage_open(&level);
    const Creature *orc = stage_find(world, CREATURE_ORC);
    RUN_WHILE(world, orc->activity == ACTIVITY_JAILED && stage_is_at(orc, (SlabBox){10, 12, 12, 14}), 400);
    stage_spawn(world, CREATURE_IMP, OWNER_BLUE, 1, 11, 17);
    RUN_UNTIL(world, stage_slab(world, 11, 15)->owner == OWNER_BLUE, 100);
    RUN_UNTIL(world, orc->activity != ACTIVITY_JAILED, 64);
    CHECK(orc->captor == OWNER_BLUE && alert_is_recent(world, OWNER_RED, ALERT_PRISON_BREAK, 2));
    RUN_UNTIL(world, stage_is_at(orc, (SlabBox){11, 15, 11, 15}), 100);
    stage_close(world);
}

TEST(rules_selling_a_prison_frees_its_prisoners) {
    Level level = stage_level();
    World *world = open_with_captive(&level, ROOM_PRISON, CREATURE_MONK, OWNER_HEROES);
    stage_order(world, "sell 10 12 12 14");
    RUN_UNTIL(world, stage_find(world, CREATURE_MONK)->captor == OWNER_HEROES, 2);
    stage_close(world);
}

TEST(rules_a_prisoner_can_be_fed_and_healed_and_a_beast_leaves_no_skeleton) {
    Level level = stage_level();
    sketch_thing(&level, CLASS_OBJECT, OBJECT_CHICKEN, OWNER_RED, 20, 5);
    World *world = open_with_captive(&level, ROOM_PRISON, CREATURE_SPIDER, OWNER_BLUE);
    Creature *spider = stage_find(world, CREATURE_SPIDER);
    spider->health = 60;
    spider->hunger = 7001;
    stage_order(world, "dev-gold 300");
    CHECK(stage_order(world, "cast POWER_HEAL_CREATURE 11 13") && spider->health == 140);
    CHECK(stage_order(world, "grab 20 5") && stage_order(world, "drop 10 12"));
    RUN_UNTIL(world, !creature_is_hungry(world, spider), 64);
    spider->health = 0;
    spider->hunger = 7001;
    RUN_UNTIL(world, world->creatures.count == 0, 400);
    stage_close(world);
}

TEST(rules_a_spider_freezes_prisoners_for_125_turns) {
    Level level = stage_level();
    World *world = open_with_captive(&level, ROOM_PRISON, CREATURE_MONK, OWNER_HEROES);
    const Creature *monk = stage_find(world, CREATURE_MONK);
    stage_spawn(world, CREATURE_SPIDER, OWNER_RED, 4, 20, 5);
    RUN_UNTIL(world, creature_is_under(world, monk, CONDITION_FROZEN), 400);
    Point at = monk->at;
    CHECK_EQUAL(1 + RUN_UNTIL(world, !creature_is_under(world, monk, CONDITION_FROZEN), 200), 125);
    CHECK(point_same(monk->at, at) && monk->activity == ACTIVITY_JAILED && monk->health == 325);
    stage_close(world);
}

TEST(rules_a_victim_who_breaks_without_converting_tells_of_32_slabs) {
    Level level = stage_level();
    sketch_fill(&level, SLAB_CLAIMED, OWNER_BLUE, (SlabBox){30, 20, 39, 27});
    World *world = open_with_captive(&level, ROOM_TORTURE, CREATURE_SORCEROR, OWNER_BLUE);
    world->rules.general.convert_chance = 0;
    CHECK(RUN_UNTIL(world, alert_is_recent(world, OWNER_RED, ALERT_INFORMED, 2), 1300) >= 750);
    int told = 0;
    for (int i = 0; i < 80; i++)
        told += stage_slab(world, 30 + i % 10, 20 + i / 10)->seen & 1;
    CHECK_EQUAL(told, 32);
    CHECK_EQUAL(stage_find(world, CREATURE_SORCEROR)->torture_progress, 375 * WHOLE);
    stage_close(world);
}

TEST(rules_torturing_one_of_a_kind_hurries_the_rest_and_halves_their_pay) {
    World *world = stage_open_with(ROOM_TORTURE);
    const Creature *witness = stage_spawn(world, CREATURE_TROLL, OWNER_RED, 1, 20, 5);
    Creature *victim = stage_spawn(world, CREATURE_TROLL, OWNER_RED, 3, 8, 8);
    stage_carry(world, victim, 11, 13);
    CHECK_EQUAL(stage_next_wound(world, victim), 85);
    CHECK_EQUAL(creature_speed(world, witness), 60);
    CHECK_EQUAL(creature_pay(world, witness), 25);
    CHECK_EQUAL(creature_work_rate(world, witness, 3 * WHOLE, WHOLE), 4 * WHOLE);
    stage_close(world);
}

TEST(rules_putting_back_returns_an_own_creature_to_its_cell) {
    World *world = stage_open_with(ROOM_PRISON);
    const Creature *orc = stage_employ(world, CREATURE_ORC, 11, 13);
    CHECK(stage_order(world, "grab 11 13") && stage_order(world, "put-back"));
    RUN_UNTIL(world, orc->activity == ACTIVITY_JAILED, 5);
    stage_close(world);
}

TEST(rules_a_neutral_placed_in_a_prison_is_not_held) {
    Level level = stage_level();
    World *world = open_with_captive(&level, ROOM_PRISON, CREATURE_MONK, OWNER_NEUTRAL);
    RUN_WHILE(world, stage_find(world, CREATURE_MONK)->activity != ACTIVITY_JAILED, 20);
    stage_close(world);
}
