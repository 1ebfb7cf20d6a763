/* Blows, shots, doors and hearts. */
#include "keeper/game/combat/harm.h"
#include "keeper/game/dungeon/victory.h"
#include "keeper/game/stage.h"

TEST(rules_an_orc_hits_a_knight_for_39_and_kills_him_with_the_25th) {
    World *world = stage_open_plain();
    stage_teach_only(world, CREATURE_ORC, ABILITY_FIST);
    const Creature *orc = stage_spawn(world, CREATURE_ORC, OWNER_RED, 1, 19, 5);
    const Creature *knight = stage_dummy(world, CREATURE_KNIGHT, OWNER_HEROES, 1, 20, 5);
    CHECK_EQUAL(harm_chance_to_hit(world, orc, knight), 143);
    for (int hits = 1; hits <= 25; hits++) {
        CHECK_EQUAL(world->creatures.count, 2);
        CHECK_EQUAL(stage_next_wound(world, knight), 39);
    }
    CHECK_EQUAL(world->creatures.count, 1);
    CHECK_EQUAL(stage_count_things(world, THING_CORPSE), 1);
    world->rules.creatures[CREATURE_ORC].luck = 255;
    CHECK_EQUAL(stage_next_wound(world, stage_dummy(world, CREATURE_KNIGHT, OWNER_HEROES, 1, 20, 5)), 79);
    stage_close(world);
}

TEST(rules_the_chance_to_hit_is_bounded) {
    World *world = stage_open_plain();
    const Creature *imp = stage_spawn(world, CREATURE_IMP, OWNER_RED, 1, 4, 5);
    CHECK_EQUAL(harm_chance_to_hit(world, stage_dummy(world, CREATURE_AVATAR, OWNER_NEUTRAL, 1, 30, 5), imp), 215);
    const Creature *avatar = stage_dummy(world, CREATURE_AVATAR, OWNER_HEROES, 10, 5, 5);
    CHECK_EQUAL(harm_chance_to_hit(world, imp, avatar), 32);
    CHECK_EQUAL(stage_next_wound(world, avatar), 2);
    stage_close(world);
}

TEST(rules_a_fireball_costs_a_dragon_19_and_16_under_protect) {
    World *world = stage_open_plain();
    stage_teach_only(world, CREATURE_SORCEROR, ABILITY_FIREBALL);
    stage_spawn(world, CREATURE_SORCEROR, OWNER_RED, 1, 17, 5);
    Creature *dragon = stage_dummy(world, CREATURE_DRAGON, OWNER_HEROES, 1, 20, 5);
    CHECK_EQUAL(stage_next_wound(world, dragon), 19);
    creature_afflict(world, dragon, CONDITION_PROTECT, 1000);
    CHECK_EQUAL(stage_next_wound(world, dragon), 16);
    creature_afflict(world, dragon, CONDITION_REBOUND, 1000);
    CHECK_EQUAL(stage_next_wound(world, stage_find(world, CREATURE_SORCEROR)), 28);
    stage_close(world);
}

TEST(rules_each_lick_of_flame_costs_a_protected_avatar_1) {
    World *world = stage_open_plain();
    stage_teach_only(world, CREATURE_DRAGON, ABILITY_FLAME_BREATH);
    stage_spawn(world, CREATURE_DRAGON, OWNER_RED, 1, 19, 5);
    Creature *avatar = stage_dummy(world, CREATURE_AVATAR, OWNER_HEROES, 1, 20, 5);
    creature_afflict(world, avatar, CONDITION_PROTECT, 1000);
    CHECK_EQUAL(stage_next_wound(world, avatar), world->rules.shots[SHOT_FLAME_BREATH].life);
    stage_close(world);
}

TEST(rules_a_creature_at_exactly_0_health_lives) {
    World *world = stage_open_plain();
    stage_teach_only(world, CREATURE_ORC, ABILITY_FIST);
    stage_spawn(world, CREATURE_ORC, OWNER_RED, 1, 19, 5);
    Creature *knight = stage_dummy(world, CREATURE_KNIGHT, OWNER_HEROES, 1, 20, 5);
    knight->health = 39;
    CHECK_EQUAL(stage_next_wound(world, knight), 39);
    CHECK_EQUAL(world->creatures.count, 2);
    stage_close(world);
}

static int turns_between_blows(World *world, const Creature *fighter) {
    RUN_UNTIL(world, fighter->action.elapsed == 1, 100);
    stage_run(world, 1);
    return 1 + RUN_UNTIL(world, fighter->action.elapsed == 1, 100);
}

TEST(rules_blows_come_every_16_turns_and_every_12_under_speed) {
    World *world = stage_open_plain();
    Creature *orc = stage_spawn(world, CREATURE_ORC, OWNER_RED, 1, 19, 5);
    stage_dummy(world, CREATURE_AVATAR, OWNER_HEROES, 1, 20, 5);
    CHECK_EQUAL(turns_between_blows(world, orc), 16);
    creature_afflict(world, orc, CONDITION_SPEED, 1000);
    stage_run(world, 1);
    CHECK_EQUAL(turns_between_blows(world, orc), 12);
    stage_close(world);
}

TEST(rules_a_target_takes_four_melee_attackers_at_most) {
    World *world = stage_open_plain();
    const Creature *avatar = stage_dummy(world, CREATURE_AVATAR, OWNER_HEROES, 10, 20, 5);
    for (int i = 0; i < 7; i++)
        stage_spawn(world, CREATURE_TROLL, OWNER_RED, 1, 18, 4 + i % 3);
    stage_run(world, 100);
    int busy = 0;
    EACH_CREATURE (troll, world)
        busy += troll->experience > 0;
    CHECK_EQUAL(busy, 4);
    CHECK_EQUAL(avatar->melee_attackers, 4);
    stage_close(world);
}

TEST(rules_the_invisible_are_ignored_by_all_but_those_who_see_them) {
    World *world = stage_open_plain();
    Creature *thief = stage_dummy(world, CREATURE_THIEF, OWNER_HEROES, 1, 20, 5);
    creature_afflict(world, thief, CONDITION_INVISIBLE, 1000);
    stage_employ(world, CREATURE_TROLL, 19, 5);
    stage_run(world, 50);
    CHECK_EQUAL(thief->health, 250);
    CHECK(!creature_is_visible_to(world, thief, OWNER_RED));
    stage_spawn(world, CREATURE_VAMPIRE, OWNER_RED, 1, 19, 5);
    CHECK(stage_next_wound(world, thief) > 0);
    stage_close(world);
}

TEST(rules_the_wounded_flee_only_with_the_switch_on) {
    World *world = stage_open_plain();
    Creature *troll = stage_employ(world, CREATURE_TROLL, 19, 5);
    stage_dummy(world, CREATURE_AVATAR, OWNER_HEROES, 1, 20, 5);
    troll->health = 20;
    stage_run(world, 50);
    CHECK_EQUAL(troll->activity, ACTIVITY_FIGHT);
    stage_order(world, "flee 1");
    RUN_UNTIL(world, troll->activity == ACTIVITY_FLEE, 32);
    stage_close(world);
}

TEST(rules_an_orc_breaks_a_wooden_door_with_the_7th_blow) {
    Level level = stage_level();
    sketch_slab(&level, SLAB_PATH, OWNER_NEUTRAL, 32, 5);
    sketch_slab(&level, slab_of_door(DOOR_WOOD, 1), OWNER_HEROES, 31, 5);
    World *world = stage_open(&level);
    const Thing *door = thing_find_on(world, map_index(&world->map, 31, 5), THING_DOOR);
    stage_employ(world, CREATURE_ORC, 30, 5);
    for (int blows = 1; blows <= 6; blows++)
        RUN_UNTIL(world, door->amount == 400 - 65 * blows, 30);
    CHECK_EQUAL(RUN_UNTIL(world, stage_slab(world, 31, 5)->kind == SLAB_CLAIMED, 30), 16);
    stage_close(world);
}

TEST(rules_a_locked_door_stops_its_own_side) {
    World *world = stage_open_with(ROOM_LAIR);
    CHECK(stage_order(world, "lock 11 11"));
    const Creature *orc = stage_spawn(world, CREATURE_ORC, OWNER_RED, 1, 11, 9);
    stage_run(world, 300);
    CHECK(!orc->bed.id && alert_is_recent(world, OWNER_RED, ALERT_LAIR_CUT_OFF, 400));
    stage_order(world, "unlock 11 11");
    RUN_UNTIL(world, orc->bed.id, 400);
    stage_close(world);
}

TEST(rules_a_heart_heals_1000_in_8000_turns) {
    World *world = stage_open_plain();
    stage_run(world, 1);
    heart_set_health(world, OWNER_RED, 29000);
    CHECK_EQUAL(RUN_UNTIL(world, heart_of(world, OWNER_RED)->amount == 30000, 9000), 8000);
    stage_close(world);
}

static World *open_duel(bool is_skirmish) {
    Level level = stage_level();
    sketch_fill(&level, SLAB_CLAIMED, OWNER_BLUE, (SlabBox){31, 2, 40, 10});
    sketch_heart(&level, OWNER_BLUE, 33, 5);
    World *world = stage_open(&level);
    world->is_skirmish = is_skirmish;
    heart_set_health(world, OWNER_BLUE, 500);
    stage_dummy(world, CREATURE_IMP, OWNER_BLUE, 1, 40, 10)->condition_ends[CONDITION_FROZEN] = 150;
    stage_employ(world, CREATURE_HORNY, 30, 5);
    RUN_UNTIL(world, !heart_of(world, OWNER_BLUE), 300);
    stage_run(world, 200);
    CHECK_EQUAL(world->players[OWNER_BLUE].outcome, OUTCOME_LOST);
    CHECK_EQUAL(world->players[OWNER_BLUE].area, 0);
    CHECK_EQUAL(world->creatures.count, 1);
    return world;
}

TEST(rules_the_last_heart_wins_a_skirmish_but_only_the_script_wins_a_level) {
    World *world = open_duel(false);
    CHECK_EQUAL(stage_red(world)->outcome, OUTCOME_PLAYING);
    stage_close(world);
    world = open_duel(true);
    CHECK_EQUAL(stage_red(world)->outcome, OUTCOME_WON);
    stage_close(world);
}

TEST(rules_eggs_are_laid_and_fireballs_fly_among_5000_piles_and_500_creatures) {
    Level level = stage_level();
    stage_add_room(&level, ROOM_GARDEN, 10, 3);
    sketch_fill(&level, SLAB_PATH, OWNER_NEUTRAL, (SlabBox){2, 19, 41, 28});
    for (int i = 0; i < 5000; i++)
        sketch_thing(&level, CLASS_OBJECT, OBJECT_GOLD_PILE, OWNER_NEUTRAL, 2 + i % 40, 19 + i / 40 % 10);
    for (int i = 0; i < 500; i++)
        sketch_thing(&level, CLASS_CREATURE, CREATURE_DWARFA, OWNER_HEROES, 2 + i % 40, 19 + i / 40 % 10);
    World *world = stage_open(&level);
    stage_teach_only(world, CREATURE_SORCEROR, ABILITY_FIREBALL);
    stage_spawn(world, CREATURE_SORCEROR, OWNER_RED, 1, 17, 5);
    CHECK_EQUAL(stage_next_wound(world, stage_dummy(world, CREATURE_DRAGON, OWNER_HEROES, 1, 20, 5)), 19);
    RUN_UNTIL(world, stage_count_things(world, THING_EGG) + stage_count_things(world, THING_CHICKEN) == 2, 230);
    CHECK(stage_count_things(world, THING_GOLD) == 5000 && world->creatures.count == 502);
    stage_close(world);
}

TEST(rules_an_enemy_is_heard_round_a_corner_but_not_through_a_wall) {
    for (int is_joined = 0; is_joined < 2; is_joined++) {
        Level level = stage_level();
        sketch_fill(&level, SLAB_PATH, OWNER_NEUTRAL, (SlabBox){34, 20, 34, 22});
        sketch_fill(&level, SLAB_PATH, OWNER_NEUTRAL, (SlabBox){36 - is_joined, 22, 36, 22});
        World *world = stage_open(&level);
        const Creature *orc = stage_spawn(world, CREATURE_ORC, OWNER_RED, 1, 34, 20);
        stage_dummy(world, CREATURE_MONK, OWNER_HEROES, 1, 36, 22);
        stage_run(world, 1);
        CHECK_EQUAL(orc->activity == ACTIVITY_FIGHT, is_joined);
        stage_close(world);
    }
}

TEST(rules_four_more_attack_at_range_and_earn_the_victims_worth) {
    World *world = stage_open_plain();
    const Creature *avatar = stage_dummy(world, CREATURE_AVATAR, OWNER_HEROES, 6, 20, 5);
    const Creature *first = stage_spawn(world, CREATURE_ARCHER, OWNER_RED, 1, 18, 5);
    RUN_UNTIL(world, first->experience > 0, 50);
    CHECK_EQUAL(first->experience, 120 * WHOLE);
    for (int i = 0; i < 9; i++)
        stage_spawn(world, CREATURE_ARCHER, OWNER_RED, 1, 18, 4 + i % 3);
    stage_run(world, 60);
    CHECK(avatar->ranged_attackers == 4 && avatar->melee_attackers == 4);
    stage_close(world);
}
