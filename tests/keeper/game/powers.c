/* The keeper's powers, the hand and the specials. */
#include "keeper/game/dungeon/gold.h"
#include "keeper/game/powers/power.h"
#include "keeper/game/stage.h"

static World *open_rich(void) {
    World *world = stage_open_plain();
    stage_order(world, "dev-gold 100000");
    return world;
}

static int spent(const World *world) {
    return 100000 - gold_money(world, OWNER_RED);
}

TEST(rules_heal_held_13_turns_charges_as_far_as_the_money_allows) {
    World *world = open_rich();
    Creature *orc = stage_dummy(world, CREATURE_ORC, OWNER_RED, 1, 8, 8);
    orc->health = 0;
    CHECK_EQUAL(power_charge_after(world, OWNER_RED, POWER_HEAL_CREATURE, 13), 3);
    stage_order(world, "cast POWER_HEAL_CREATURE 8 8 3");
    CHECK(spent(world) == 600 && orc->health == 190);
    stage_order(world, "dev-gold %d", 450 - gold_money(world, OWNER_RED));
    CHECK_EQUAL(power_charge_after(world, OWNER_RED, POWER_HEAL_CREATURE, 13), 1);
    stage_order(world, "cast POWER_HEAL_CREATURE 8 8 3");
    CHECK(gold_money(world, OWNER_RED) == 50 && orc->health == 190 + 120);
    CHECK(!stage_order(world, "cast POWER_HEAL_CREATURE 8 8"));
    stage_close(world);
}

TEST(rules_full_lightning_costs_3000_and_a_knight_274) {
    World *world = open_rich();
    const Creature *knight = stage_dummy(world, CREATURE_KNIGHT, OWNER_HEROES, 1, 20, 5);
    const Creature *orc = stage_dummy(world, CREATURE_ORC, OWNER_RED, 1, 20, 5);
    stage_order(world, "cast POWER_LIGHTNING 20 5 8");
    CHECK_EQUAL(spent(world), 3000);
    CHECK_EQUAL(knight->health, 950 - 274);
    CHECK_EQUAL(orc->health, 700);
    stage_close(world);
}

TEST(rules_call_to_arms_costs_3_a_turn_abroad_and_nothing_at_home) {
    Level level = stage_level();
    sketch_slab(&level, SLAB_CLAIMED, OWNER_BLUE, 31, 5);
    World *world = stage_open(&level);
    stage_order(world, "dev-gold 100000");
    const Creature *near_orc = stage_employ(world, CREATURE_ORC, 27, 5);
    const Creature *far_orc = stage_employ(world, CREATURE_ORC, 8, 5);
    stage_order(world, "cast POWER_CALL_TO_ARMS 31 5 2");
    stage_run(world, 100);
    CHECK_EQUAL(spent(world), 300);
    CHECK(near_orc->activity == ACTIVITY_RALLY && near_orc->at.x > 30 * SLAB_UNITS &&
          far_orc->activity != ACTIVITY_RALLY);
    stage_order(world, "cast POWER_CALL_TO_ARMS 25 9 2");
    stage_run(world, 100);
    CHECK_EQUAL(spent(world), 300);
    CHECK(stage_order(world, "dismiss POWER_CALL_TO_ARMS"));
    RUN_UNTIL(world, near_orc->activity != ACTIVITY_RALLY, 2);
    stage_close(world);
}

TEST(rules_sight_of_evil_reveals_only_while_it_lasts) {
    World *world = open_rich();
    int slab = map_index(&world->map, 38, 22);
    stage_order(world, "cast POWER_SIGHT 35 22");
    stage_run(world, 100);
    CHECK(fog_is_visible(world, OWNER_RED, slab));
    CHECK(RUN_UNTIL(world, !fog_is_visible(world, OWNER_RED, slab), 476) > 400);
    stage_close(world);
}

TEST(rules_cave_in_disease_and_chicken_afflict_an_intruder) {
    World *world = open_rich();
    Creature *giant = stage_dummy(world, CREATURE_GIANT, OWNER_HEROES, 1, 20, 5);
    stage_order(world, "cast POWER_CAVE_IN 20 5");
    stage_run(world, 120);
    CHECK_EQUAL(giant->health, 650 - 25 * 7);
    const Creature *neighbour = stage_dummy(world, CREATURE_MONK, OWNER_HEROES, 1, 20, 5);
    CHECK(stage_order(world, "cast POWER_DISEASE 20 5"));
    RUN_UNTIL(world, giant->health == 650 - 25 * 7 - 65, 144);
    RUN_UNTIL(world, creature_is_under(world, neighbour, CONDITION_DISEASE), 50);
    CHECK(stage_order(world, "cast POWER_CHICKEN 20 5"));
    CHECK(creature_is_under(world, giant, CONDITION_CHICKEN));
    stage_dummy(world, CREATURE_AVATAR, OWNER_HEROES, 1, 25, 5);
    CHECK(!stage_order(world, "cast POWER_CHICKEN 25 5"));
    stage_close(world);
}

TEST(rules_audience_and_armageddon_bring_creatures_to_the_heart) {
    Level level = stage_level();
    sketch_slab(&level, SLAB_PATH, OWNER_NEUTRAL, 40, 25);
    World *world = stage_open(&level);
    stage_order(world, "dev-gold 100000");
    const Creature *orc = stage_employ(world, CREATURE_ORC, 28, 8);
    const Creature *hero = stage_dummy(world, CREATURE_AVATAR, OWNER_HEROES, 1, 40, 25);
    stage_order(world, "cast POWER_HOLD_AUDIENCE 0 0");
    CHECK(point_within(orc->at, stage_red(world)->home, 2 * SLAB_UNITS));
    CHECK_EQUAL(RUN_UNTIL(world, orc->activity != ACTIVITY_AUDIENCE, 600), 500);
    stage_order(world, "cast POWER_ARMAGEDDON 0 0");
    CHECK(RUN_UNTIL(world, point_within(hero->at, stage_red(world)->home, 2 * SLAB_UNITS), 520) >= 500);
    stage_close(world);
}

TEST(rules_the_hand_holds_eight_and_drops_the_last_first_on_own_land) {
    World *world = stage_open_plain();
    Creature *last = NULL;
    for (int i = 0; i < 9; i++) {
        Creature *troll = stage_spawn(world, CREATURE_TROLL, OWNER_RED, 1, 8, 8);
        last = CHECK_EQUAL(stage_order(world, "grab 8 8"), i < 8) && i < 8 ? troll : last;
    }
    CHECK(!stage_order(world, "drop 31 5"));
    CHECK(stage_order(world, "drop 20 5"));
    CHECK(last && last->slab == map_index(&world->map, 20, 5));
    stage_order(world, "put-back");
    CHECK_EQUAL(stage_red(world)->held_count, 0);
    stage_close(world);
}

static World *open_with_box(ObjectKind box) {
    Level level = stage_level();
    sketch_thing(&level, CLASS_OBJECT, box, OWNER_NEUTRAL, 20, 5);
    sketch_thing(&level, CLASS_CREATURE, CREATURE_ORC, OWNER_RED, 8, 8)->level = 4;
    sketch_slab(&level, SLAB_PATH, OWNER_NEUTRAL, 40, 25);
    sketch_thing(&level, CLASS_CREATURE, CREATURE_KNIGHT, OWNER_HEROES, 40, 25);
    sketch_thing(&level, CLASS_CREATURE, CREATURE_MONK, OWNER_HEROES, 40, 25);
    return stage_open(&level);
}

static bool has_worked(World *world, ObjectKind box) {
    switch (box) {
    case OBJECT_SPECIAL_REVEAL_MAP: return stage_slab(world, 40, 25)->seen & 1;
    case OBJECT_SPECIAL_STEAL_HERO: return stage_find(world, CREATURE_MONK)->owner == OWNER_RED;
    case OBJECT_SPECIAL_MULTIPLY: return stage_red(world)->census.kinds[CREATURE_ORC] == 2;
    case OBJECT_SPECIAL_RAISE_LEVEL: return stage_find(world, CREATURE_ORC)->level == 5;
    case OBJECT_SPECIAL_MAKE_SAFE: return slab_is_wall(stage_slab(world, 31, 10)->kind);
    default: return world->legacy.found_hidden_world;
    }
}

TEST(rules_each_special_works_once) {
    for (ObjectKind box = OBJECT_SPECIAL_REVEAL_MAP; box <= OBJECT_SPECIAL_HIDDEN_LAND; box++) {
        World *world = open_with_box(box);
        if (box == OBJECT_SPECIAL_RESURRECT) {
            CHECK(!stage_order(world, "resurrect 20 5 ORC 4"));
            creature_kill(world, stage_find(world, CREATURE_ORC));
            CHECK(stage_order(world, "resurrect 20 5 ORC 4") && stage_find(world, CREATURE_ORC)->level == 4);
        } else if (box == OBJECT_SPECIAL_TRANSFER) {
            stage_order(world, "transfer 20 5 %d", stage_find(world, CREATURE_ORC)->ref.id);
            CHECK(!stage_find(world, CREATURE_ORC) && world->legacy.transferred.level == 4);
        } else {
            CHECK(!has_worked(world, box) && stage_order(world, "special 20 5") && has_worked(world, box));
        }
        CHECK_EQUAL(stage_count_things(world, THING_SPECIAL), 0);
        stage_close(world);
    }
}

TEST(rules_a_possessed_creature_strikes_what_is_ahead) {
    World *world = stage_open_plain();
    stage_spawn(world, CREATURE_ORC, OWNER_RED, 1, 19, 5);
    const Creature *ahead = stage_dummy(world, CREATURE_GIANT, OWNER_HEROES, 1, 20, 5);
    const Creature *behind = stage_dummy(world, CREATURE_GIANT, OWNER_HEROES, 1, 18, 5);
    stage_order(world, "cast POWER_POSSESS 19 5");
    stage_order(world, "steer 100 0 512");
    stage_run(world, 6);
    stage_order(world, "steer 0 0 512");
    stage_order(world, "attack 1 0");
    stage_run(world, 60);
    CHECK(ahead->health < 650 && behind->health == 650);
    stage_close(world);
}

/* What a cast on the creature has brought it: turns under a condition, or else health. */
static int effect_on(const World *world, const Creature *creature, Condition condition, int health_before) {
    return condition ? creature->condition_ends[condition] - world->turn : creature->health - health_before;
}

TEST(rules_each_charge_of_a_power_has_its_price_and_strength) {
    static const struct {
        PowerKind power;
        Owner subject;
        Condition condition;
        int prices[3], effects[3]; /* at charges 0, 3 and 8 */
    } cases[] = {
        {POWER_SPEED, OWNER_RED, CONDITION_SPEED, {100, 400, 900}, {300, 600, 1100}},
        {POWER_PROTECT, OWNER_RED, CONDITION_PROTECT, {100, 400, 900}, {300, 600, 1100}},
        {POWER_CONCEAL, OWNER_RED, CONDITION_INVISIBLE, {100, 400, 900}, {300, 600, 1100}},
        {POWER_HEAL_CREATURE, OWNER_RED, CONDITION_NONE, {300, 600, 1100}, {80, 190, 500}},
        {POWER_CHICKEN, OWNER_HEROES, CONDITION_CHICKEN, {1200, 1500, 3000}, {300, 450, 1000}},
        {POWER_DISEASE, OWNER_HEROES, CONDITION_DISEASE, {7000, 7600, 9000}, {300, 600, 1100}},
        {POWER_LIGHTNING, OWNER_HEROES, CONDITION_NONE, {600, 1700, 3000}, {-34, -80, -344}},
    };
    static const int charges[] = {0, 3, 8};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        World *world = open_rich();
        Creature *giant = stage_dummy(world, CREATURE_GIANT, cases[i].subject, 10, 20, 5);
        stage_dummy(world, CREATURE_GIANT, cases[i].subject == OWNER_RED ? OWNER_HEROES : OWNER_RED, 1, 10, 5);
        giant->health = 1000;
        CHECK(cases[i].power == POWER_LIGHTNING || !stage_order(world, "cast %s 10 5", power_names[cases[i].power]));
        for (size_t n = 0; n < COUNT_OF(charges); n++) {
            int before = spent(world);
            int health = giant->health;
            CHECK(stage_order(world, "cast %s 20 5 %d", power_names[cases[i].power], charges[n]));
            CHECK_EQUAL(spent(world) - before, cases[i].prices[n]);
            CHECK_EQUAL(effect_on(world, giant, cases[i].condition, health), cases[i].effects[n]);
        }
        stage_close(world);
    }
}

TEST(rules_lightning_through_sight_of_evil_does_a_quarter) {
    Level level = stage_level();
    sketch_slab(&level, SLAB_PATH, OWNER_NEUTRAL, 38, 22);
    World *world = stage_open(&level);
    stage_order(world, "dev-gold 100000");
    const Creature *knight = stage_dummy(world, CREATURE_KNIGHT, OWNER_HEROES, 1, 38, 22);
    CHECK(!stage_order(world, "cast POWER_LIGHTNING 38 22 8"));
    stage_order(world, "cast POWER_SIGHT 38 22 8");
    CHECK(spent(world) == 130 && stage_red(world)->sight.until == 576 + 8 * 64);
    stage_run(world, 10);
    CHECK(stage_order(world, "cast POWER_LIGHTNING 38 22 8"));
    CHECK_EQUAL(knight->health, 950 - 68);
    stage_close(world);
}

TEST(rules_a_charged_cave_in_spreads) {
    World *world = open_rich();
    const Creature *within = stage_dummy(world, CREATURE_GIANT, OWNER_HEROES, 1, 24, 5);
    const Creature *beyond = stage_dummy(world, CREATURE_GIANT, OWNER_HEROES, 1, 25, 5);
    stage_order(world, "cast POWER_CAVE_IN 20 5 8");
    CHECK_EQUAL(RUN_UNTIL(world, world->shots.count == 0, 200), 100);
    CHECK(spent(world) == 2600 && within->health == 650 - 25 * 7 && beyond->health == 650);
    stage_close(world);
}

TEST(rules_a_chickened_hero_does_not_fight_until_it_wears_off) {
    World *world = open_rich();
    stage_spawn(world, CREATURE_GIANT, OWNER_HEROES, 1, 20, 5);
    const Creature *troll = stage_dummy(world, CREATURE_TROLL, OWNER_RED, 1, 20, 5);
    stage_order(world, "cast POWER_CHICKEN 20 5");
    CHECK(RUN_UNTIL(world, troll->health < 450, 500) >= 300);
    stage_close(world);
}

TEST(rules_a_possessed_chicken_goes_where_it_is_steered_until_it_is_slapped) {
    Level level = stage_level();
    sketch_thing(&level, CLASS_OBJECT, OBJECT_CHICKEN, OWNER_RED, 20, 5);
    World *world = stage_open(&level);
    CHECK(stage_order(world, "cast POWER_POSSESS 20 5"));
    const Thing *chicken = target_thing(world, stage_red(world)->possession.body);
    stage_order(world, "steer 100 0 512");
    RUN_UNTIL(world, chicken->at.x >= 30 * SLAB_UNITS + HALF_SLAB, 300);
    RUN_WHILE(world, chicken->ref.id && chicken->at.x < 31 * SLAB_UNITS && chicken->at.y == sketch_centre(0, 5).y, 600);
    CHECK(stage_order(world, "unpossess") && stage_order(world, "slap 30 5"));
    CHECK_EQUAL(stage_count_things(world, THING_CHICKEN), 0);
    stage_close(world);
}

TEST(rules_a_possessed_creature_stops_at_an_enemy_and_its_death_ends_the_possession) {
    World *world = stage_open_plain();
    const Creature *fly = stage_spawn(world, CREATURE_FLY, OWNER_RED, 1, 17, 5);
    Creature *giant = stage_dummy(world, CREATURE_GIANT, OWNER_HEROES, 1, 20, 5);
    stage_order(world, "cast POWER_POSSESS 17 5");
    stage_order(world, "steer 100 0 512");
    RUN_WHILE(world, fly->at.x <= giant->at.x - 2 * BODY_RADIUS, 50);
    giant->condition_ends[CONDITION_FROZEN] = 0;
    RUN_UNTIL(world, !stage_red(world)->possession.body.ref.id, 300);
    CHECK(!stage_find(world, CREATURE_FLY));
    stage_close(world);
}

TEST(rules_a_door_that_is_unlocked_opens_for_a_possessed_creature_that_stands_at_it) {
    World *world = stage_open_with(ROOM_LAIR);
    stage_order(world, "lock 11 11");
    const Creature *orc = stage_spawn(world, CREATURE_ORC, OWNER_RED, 1, 11, 10);
    stage_order(world, "cast POWER_POSSESS 11 10");
    stage_order(world, "steer 100 0 1024");
    RUN_WHILE(world, orc->at.y < 11 * SLAB_UNITS, 50);
    stage_order(world, "unlock 11 11");
    RUN_UNTIL(world, orc->at.y > 12 * SLAB_UNITS, 50);
    stage_close(world);
}

TEST(rules_destroy_walls_has_a_pattern_for_each_charge) {
    static const char *const patterns[CHARGE_COUNT] = {"### #e# ###", "### #.# ###", "### e.e ###",
                                                       "#e# e.e #e#", "#e# e.e #e#", "#e# ... #e#",
                                                       "#.# ... #.#", "e.e ... e.e", "... ... ..."};
    for (int charge = 0; charge < CHARGE_COUNT; charge++) {
        Level level = stage_level();
        sketch_fill(&level, SLAB_WALL_PAIR, OWNER_BLUE, (SlabBox){10, 14, 12, 16});
        World *world = stage_open(&level);
        char left[] = "### ### ###";
        stage_order(world, "dev-gold 100000");
        stage_order(world, "dev-reveal");
        stage_order(world, "cast POWER_DESTROY_WALLS 11 15 %d", charge);
        for (int i = 0; i < 9; i++) {
            int kind = stage_slab(world, 10 + i % 3, 14 + i / 3)->kind;
            if (!slab_is_wall(kind))
                left[i + i / 3] = kind == SLAB_PATH ? '.' : 'e';
        }
        CHECK_TEXT(left, patterns[charge]);
        CHECK_EQUAL(spent(world), 10000 + 2000 * charge);
        stage_close(world);
    }
}

TEST(rules_must_obey_costs_25_every_18_turns_and_quickens_feet_and_blows) {
    World *world = open_rich();
    const Creature *orc = stage_spawn(world, CREATURE_ORC, OWNER_RED, 1, 8, 8);
    stage_run(world, 1);
    stage_order(world, "cast POWER_OBEY 0 0");
    stage_run(world, 180);
    CHECK(spent(world) == 25 * 11 && creature_speed(world, orc) == 60 && creature_action_time(world, orc, 8) == 6);
    CHECK(stage_order(world, "dismiss POWER_OBEY") && creature_speed(world, orc) == 48);
    stage_close(world);
}

TEST(rules_armageddon_shuts_the_portals_until_it_ends) {
    Level level = stage_home_level();
    level.script = "ADD_CREATURE_TO_POOL(FLY,5)\nCREATURE_AVAILABLE(PLAYER0,FLY,1,1)\nSTART_MONEY(PLAYER0,60000)";
    World *world = stage_open(&level);
    CHECK(stage_order(world, "cast POWER_ARMAGEDDON 0 0"));
    CHECK_NEAR(RUN_UNTIL(world, world->creatures.count == 1, 5000), 500 + 4000, 1);
    stage_close(world);
}

TEST(rules_each_grab_at_a_heap_lifts_what_the_first_did) {
    World *world = stage_open_with(ROOM_TREASURE);
    stage_add_heap(world, 11, 13, 2000);
    for (int grabs = 1; grabs <= 3; grabs++)
        CHECK(stage_order(world, "grab 11 13") && gold_money(world, OWNER_RED) == 2000 - 501 * grabs);
    CHECK(stage_order(world, "put-back") && gold_money(world, OWNER_RED) == 2000);
    stage_close(world);
}
