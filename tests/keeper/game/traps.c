/* The six traps and the four doors. */
#include "keeper/game/creatures/captivity.h"
#include "keeper/game/dungeon/gold.h"
#include "keeper/game/dungeon/workshop.h"
#include "keeper/game/stage.h"
#include "keeper/game/things/trap.h"

/* At 20,5 in the hall. */
static World *open_with_trap(TrapKind kind) {
    World *world = stage_open_plain();
    stage_order(world, "dev-learn");
    CHECK(stage_order(world, "place %s 20 5", trap_names[kind]));
    return world;
}

static Thing *thing_at(const World *world, ThingSort sort, int x, int y) {
    return thing_find_on(world, map_index(&world->map, x, y), sort);
}

TEST(rules_traps_fire_at_enemies_alone_and_reload_in_their_time) {
    static const struct {
        TrapKind kind;
        int wound, charges, reload;
    } cases[] = {{TRAP_LIGHTNING, 114, 8, 140},
                 {TRAP_WORD_OF_POWER, 115, 3, 84},
                 {TRAP_POISON_GAS, 3, 5, 200},
                 {TRAP_ALARM, 0, 12, 2000}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        World *world = open_with_trap(cases[i].kind);
        const Thing *trap = thing_at(world, THING_TRAP, 20, 5);
        Creature *neutral = stage_dummy(world, CREATURE_GIANT, OWNER_NEUTRAL, 1, 20, 5);
        Creature *friend = stage_dummy(world, CREATURE_GIANT, OWNER_RED, 1, 20, 5);
        RUN_WHILE(world, trap->amount == cases[i].charges && !trap_is_visible_to(world, trap, OWNER_BLUE), 8);
        creature_remove(world, neutral);
        creature_remove(world, friend);
        Creature *giant = stage_dummy(world, CREATURE_GIANT, OWNER_HEROES, 10, 20, 5);
        RUN_UNTIL(world, trap->amount == cases[i].charges - 1, 2);
        CHECK_EQUAL(creature_max_health(world, giant) - giant->health, cases[i].wound);
        CHECK(trap_is_visible_to(world, trap, OWNER_BLUE));
        creature_teleport(world, giant, trap->at);
        CHECK_EQUAL(RUN_UNTIL(world, trap->amount == cases[i].charges - 2, 2100), cases[i].reload);
        stage_close(world);
    }
}

TEST(rules_a_lava_trap_turns_its_slab_to_lava) {
    World *world = open_with_trap(TRAP_LAVA);
    CHECK_EQUAL(stage_next_wound(world, stage_dummy(world, CREATURE_GIANT, OWNER_HEROES, 1, 20, 5)), 2);
    CHECK(stage_slab(world, 20, 5)->kind == SLAB_LAVA && !thing_at(world, THING_TRAP, 20, 5));
    stage_close(world);
}

TEST(rules_an_alarm_calls_creatures_within_16_subtiles_for_800_turns) {
    World *world = open_with_trap(TRAP_ALARM);
    const Creature *near_orc = stage_employ(world, CREATURE_ORC, 17, 5);
    const Creature *far_orc = stage_employ(world, CREATURE_ORC, 8, 5);
    creature_afflict(world, stage_dummy(world, CREATURE_GIANT, OWNER_HEROES, 1, 20, 5), CONDITION_INVISIBLE, 1000);
    int turns = RUN_UNTIL(world, near_orc->activity == ACTIVITY_RALLY, 40);
    stage_run(world, 50);
    CHECK(far_orc->activity != ACTIVITY_RALLY);
    CHECK_NEAR(turns + 50 + RUN_UNTIL(world, near_orc->activity != ACTIVITY_RALLY, 900), 800, 3);
    stage_close(world);
}

static Shot *boulder_of(const World *world) {
    return pool_next(&world->shots, 0);
}

TEST(rules_a_boulder_rolls_at_an_enemy_in_line_and_crushes_friend_foe_and_guard_post) {
    World *world = open_with_trap(TRAP_BOULDER);
    stage_order(world, "dev-gold 50");
    stage_order(world, "build GUARD_POST 15 5");
    stage_dummy(world, CREATURE_ORC, OWNER_RED, 1, 17, 5);
    const Creature *aside = stage_dummy(world, CREATURE_GIANT, OWNER_HEROES, 1, 22, 7);
    RUN_WHILE(world, !boulder_of(world), 10);
    stage_dummy(world, CREATURE_GIANT, OWNER_HEROES, 1, 8, 5);
    RUN_UNTIL(world, boulder_of(world), 4);
    CHECK_NEAR(RUN_UNTIL(world, world->creatures.count == 1, 200), 11.5 * SLAB_UNITS / 64, 2);
    CHECK(aside->health == 650 && stage_slab(world, 15, 5)->kind == SLAB_PATH);
    CHECK_EQUAL(boulder_of(world)->life, 210 - 2 * 20);
    RUN_UNTIL(world, boulder_of(world)->life == 210 - 2 * 20 - 6, 100);
    RUN_UNTIL(world, !boulder_of(world), 9000);
    stage_close(world);
}

TEST(rules_a_slap_starts_a_boulder_and_another_steers_it) {
    World *world = open_with_trap(TRAP_BOULDER);
    CHECK(!stage_order(world, "as PLAYER1 slap 20 5"));
    CHECK(stage_order(world, "slap 20 5 0 512"));
    stage_run(world, 3 * SLAB_UNITS / 64);
    CHECK(stage_order(world, "slap 23 5 0 1000"));
    stage_run(world, 2 * SLAB_UNITS / 64);
    CHECK(point_same(boulder_of(world)->at, sketch_centre(23, 7)) && boulder_of(world)->life == 210 - 18);
    CHECK(!stage_order(world, "slap 20 5"));
    stage_close(world);
}

TEST(rules_a_boulder_breaks_on_the_avatar) {
    World *world = open_with_trap(TRAP_BOULDER);
    const Creature *avatar = stage_dummy(world, CREATURE_AVATAR, OWNER_HEROES, 1, 24, 5);
    RUN_UNTIL(world, boulder_of(world), 4);
    RUN_UNTIL(world, !boulder_of(world), 50);
    CHECK_EQUAL(avatar->health, 3000);
    stage_close(world);
}

TEST(rules_each_ware_has_its_grade_and_price) {
    static const struct {
        const char *name;
        int slabs, price;
    } cases[] = {{"WOOD", 1, 250},      {"BRACED", 17, 500},       {"STEEL", 26, 750},     {"MAGIC", 37, 1500},
                 {"ALARM", 1, 250},     {"POISON_GAS", 10, 350},   {"LIGHTNING", 17, 500}, {"LAVA", 26, 750},
                 {"BOULDER", 26, 1000}, {"WORD_OF_POWER", 37, 750}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Level level = stage_level();
        sketch_fill(&level, SLAB_CLAIMED, OWNER_RED, (SlabBox){31, 5, 32, 5});
        World *world = stage_open(&level);
        Order place;
        char *line = memory_format("place %s 31 5", cases[i].name);
        order_parse(&place, line, &(Fault){0});
        stage_red(world)->may_make[place.kind] = true;
        stage_order(world, "dev-gold %d", 200 * cases[i].slabs);
        for (int n = 0; n < cases[i].slabs; n++) {
            CHECK_EQUAL(workshop_choose(world, OWNER_RED), cases[i].slabs > 1 ? 0 : place.kind);
            stage_order(world, "build WORKSHOP %d %d", 10 + n % 8, 3 + n / 8);
        }
        CHECK_EQUAL(workshop_choose(world, OWNER_RED), place.kind);
        stage_order(world, "dev-learn");
        CHECK(stage_order(world, "%s", line) && stage_order(world, "sell 31 5"));
        CHECK_EQUAL(gold_money(world, OWNER_RED), cases[i].price);
        free(line);
        stage_close(world);
    }
}

TEST(rules_each_door_bears_its_number_of_a_giants_blows) {
    static const int cases[][3] = {
        {DOOR_WOOD, 100, 5}, {DOOR_BRACED, 100, 8}, {DOOR_STEEL, 100, 16}, {DOOR_MAGIC, 12, 251}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Level level = stage_level();
        sketch_fill(&level, SLAB_CLAIMED, OWNER_RED, (SlabBox){31, 5, 34, 5});
        World *world = stage_open(&level);
        stage_order(world, "dev-learn");
        CHECK(!stage_order(world, "place %s 20 5", door_names[cases[i][0]]));
        CHECK(stage_order(world, "place %s 31 5", door_names[cases[i][0]]));
        const Thing *door = thing_at(world, THING_DOOR, 31, 5);
        int health = door->amount;
        stage_spawn(world, CREATURE_GIANT, OWNER_HEROES, 1, 32, 5);
        RUN_UNTIL(world, door->amount == health - cases[i][1], 240);
        CHECK_EQUAL(1 + RUN_UNTIL(world, stage_slab(world, 31, 5)->kind == SLAB_CLAIMED, 5000) / 16, cases[i][2]);
        stage_close(world);
    }
}

TEST(rules_a_door_opens_for_an_ally_and_shuts_behind_him) {
    World *world = stage_open_with(ROOM_LAIR);
    const Thing *door = thing_at(world, THING_DOOR, 11, 11);
    stage_order(world, "ally PLAYER1 1");
    stage_order(world, "as PLAYER1 ally PLAYER0 1");
    Creature *ally = stage_dummy(world, CREATURE_ORC, OWNER_BLUE, 1, 11, 10);
    RUN_UNTIL(world, door->openness == DOOR_FULLY_OPEN, 10);
    RUN_WHILE(world, door->openness == DOOR_FULLY_OPEN, 30);
    creature_remove(world, ally);
    RUN_UNTIL(world, door->openness == 0, 10 + DOOR_FULLY_OPEN);
    stage_close(world);
}

TEST(rules_a_boulder_breaks_on_the_unconscious) {
    World *world = open_with_trap(TRAP_BOULDER);
    Creature *monk = stage_spawn(world, CREATURE_MONK, OWNER_HEROES, 1, 24, 5);
    captivity_knock_out(world, monk);
    CHECK(stage_order(world, "slap 20 5 0 512"));
    RUN_UNTIL(world, !boulder_of(world), 50);
    CHECK_EQUAL(monk->health, 325);
    stage_close(world);
}
