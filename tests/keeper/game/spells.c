/* Every creature spell, with its figures. */
#include "keeper/game/stage.h"

static World *open_range(Ability ability, int level, Creature **caster, Creature **giant) {
    World *world = stage_open_plain();
    stage_teach_only(world, CREATURE_SORCEROR, ability);
    *caster = stage_spawn(world, CREATURE_SORCEROR, OWNER_RED, level, 17, 5);
    *giant = stage_dummy(world, CREATURE_GIANT, OWNER_HEROES, 10, 20, 5);
    return world;
}

static bool has_just_begun(const Creature *caster, Ability ability) {
    return caster->action.ability == ability && caster->action.elapsed == 1;
}

/* A giant's armour lets 196/256 through. A fart and a word of power reach him from a little beyond their core. */
TEST(rules_each_attack_has_its_damage_and_its_wait) {
    static const struct {
        Ability ability;
        int wound, wait, possessed_wait;
    } cases[] = {
        {ABILITY_ARROW, 22, 16, 8},        {ABILITY_FIREBALL, 22, 32, 4},       {ABILITY_METEOR, 76, 100, 16},
        {ABILITY_MISSILE, 15, 25, 2},      {ABILITY_GUIDED_MISSILE, 30, 50, 2}, {ABILITY_LIGHTNING, 15, 16, 8},
        {ABILITY_DRAIN, 15, 5, 3},         {ABILITY_FLAME_BREATH, 20, 8, 1},    {ABILITY_GRENADE, 138, 60, 20},
        {ABILITY_POISON_CLOUD, 3, 80, 20}, {ABILITY_FART, 2, 150, 100},         {ABILITY_WORD_OF_POWER, 96, 400, 250},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Creature *caster = NULL;
        Creature *giant = NULL;
        World *world = open_range(cases[i].ability, 1, &caster, &giant);
        RUN_UNTIL(world, has_just_begun(caster, cases[i].ability), 200);
        CHECK_EQUAL(caster->ready_turns[0] - (world->turn - 1), 10 + cases[i].wait);
        CHECK_EQUAL(stage_next_wound(world, giant), cases[i].wound);
        stage_order(world, "cast POWER_POSSESS 0 0 0 %d", caster->ref.id);
        stage_order(world, "attack 1 0");
        RUN_UNTIL(world, has_just_begun(caster, cases[i].ability), 500);
        stage_run(world, 1);
        CHECK_EQUAL(1 + RUN_UNTIL(world, has_just_begun(caster, cases[i].ability), 300), 5 + cases[i].possessed_wait);
        stage_close(world);
    }
}

TEST(rules_a_level_adds_1_percent_to_a_shot_and_nothing_to_lightning) {
    static const int cases[][2] = {{ABILITY_METEOR, 83}, {ABILITY_LIGHTNING, 15}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Creature *caster = NULL;
        Creature *giant = NULL;
        World *world = open_range((Ability)cases[i][0], 10, &caster, &giant);
        CHECK_EQUAL(stage_next_wound(world, giant), cases[i][1]);
        stage_close(world);
    }
}

TEST(rules_a_hailstorm_is_32_stones_and_drain_gives_back_half) {
    Creature *caster = NULL;
    Creature *giant = NULL;
    World *world = open_range(ABILITY_HAILSTORM, 1, &caster, &giant);
    RUN_UNTIL(world, world->shots.count == 32, 50);
    CHECK_EQUAL(stage_next_wound(world, giant) % 3, 0);
    stage_close(world);

    world = open_range(ABILITY_DRAIN, 1, &caster, &giant);
    caster->health = 300;
    creature_afflict(world, giant, CONDITION_REBOUND, 1000);
    CHECK_EQUAL(stage_next_wound(world, giant), 15);
    CHECK_EQUAL(caster->health, 307);
    stage_close(world);
}

TEST(rules_freeze_holds_for_125_turns_and_slow_for_500) {
    static const int cases[][3] = {{ABILITY_FREEZE, CONDITION_FROZEN, 125}, {ABILITY_SLOW, CONDITION_SLOW, 500}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Creature *caster = NULL;
        Creature *giant = NULL;
        World *world = open_range((Ability)cases[i][0], 1, &caster, &giant);
        Condition condition = (Condition)cases[i][1];
        stage_teach_only(world, CREATURE_GIANT, ABILITY_FIST);
        giant->condition_ends[CONDITION_FROZEN] = 0;
        RUN_UNTIL(world, creature_is_under(world, giant, condition), 100);
        CHECK_EQUAL(giant->condition_ends[condition] - (world->turn - 1), cases[i][2]);
        Point at = giant->at;
        stage_run(world, 10);
        CHECK_NEAR(point_distance(at, giant->at), condition == CONDITION_SLOW ? 160 : 0, 20);
        stage_close(world);
    }
}

TEST(rules_wind_spares_bile_demons_and_gas_the_gas_proof) {
    static const Ability attacks[] = {ABILITY_WIND, ABILITY_POISON_CLOUD};
    for (size_t i = 0; i < COUNT_OF(attacks); i++) {
        Creature *caster = NULL;
        Creature *giant = NULL;
        World *world = open_range(attacks[i], 1, &caster, &giant);
        const Creature *demon = stage_dummy(world, CREATURE_BILE_DEMON, OWNER_HEROES, 1, 20, 5);
        RUN_UNTIL(world, giant->at.x > 21 * SLAB_UNITS || giant->health < 2600, 200);
        CHECK(point_same(demon->at, sketch_centre(20, 5)) && demon->health == 1200);
        stage_close(world);
    }
}

TEST(rules_a_guided_missile_follows_its_target) {
    Creature *caster = NULL;
    Creature *giant = NULL;
    World *world = open_range(ABILITY_GUIDED_MISSILE, 1, &caster, &giant);
    RUN_UNTIL(world, world->shots.count == 1, 50);
    creature_teleport(world, giant, sketch_centre(20, 9));
    RUN_UNTIL(world, giant->health < creature_max_health(world, giant), 25);
    stage_close(world);
}

TEST(rules_spells_on_oneself_last_by_level) {
    static const struct {
        Ability ability;
        Condition condition;
        int level, turns;
    } cases[] = {
        {ABILITY_SPEED, CONDITION_SPEED, 5, 700},
        {ABILITY_PROTECT, CONDITION_PROTECT, 2, 400},
        {ABILITY_PROTECT, CONDITION_PROTECT, 10, 100},
        {ABILITY_INVISIBILITY, CONDITION_INVISIBLE, 9, 1100},
        {ABILITY_INVISIBILITY, CONDITION_INVISIBLE, 10, 7000},
        {ABILITY_SIGHT, CONDITION_SIGHT, 5, 832},
        {ABILITY_SIGHT, CONDITION_SIGHT, 10, 1},
        {ABILITY_REBOUND, CONDITION_REBOUND, 4, 250},
        {ABILITY_FLIGHT, CONDITION_FLIGHT, 2, 750},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Creature *caster = NULL;
        Creature *giant = NULL;
        World *world = open_range(cases[i].ability, cases[i].level, &caster, &giant);
        RUN_UNTIL(world, caster->condition_ends[cases[i].condition] > 0, 50);
        CHECK_EQUAL(caster->condition_ends[cases[i].condition] - (world->turn - 1), cases[i].turns);
        stage_close(world);
    }
}

TEST(rules_heal_restores_the_powers_amount_for_the_level) {
    static const int cases[][2] = {{3, 160}, {9, 500}, {10, 1000}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Creature *caster = NULL;
        Creature *giant = NULL;
        World *world = open_range(ABILITY_HEAL, cases[i][0], &caster, &giant);
        caster->health = 10;
        CHECK_EQUAL(-stage_next_wound(world, caster), cases[i][1]);
        stage_close(world);
    }
}

TEST(rules_sight_finds_the_invisible_and_an_attack_shows_them) {
    World *world = stage_open_plain();
    Creature *thief = stage_dummy(world, CREATURE_THIEF, OWNER_HEROES, 1, 20, 5);
    creature_afflict(world, thief, CONDITION_INVISIBLE, 1000);
    Creature *troll = stage_employ(world, CREATURE_TROLL, 19, 5);
    creature_afflict(world, troll, CONDITION_SIGHT, 100);
    CHECK(stage_next_wound(world, thief) > 0 && !creature_is_visible_to(world, thief, OWNER_RED));
    thief->condition_ends[CONDITION_FROZEN] = 0;
    RUN_UNTIL(world, creature_is_visible_to(world, thief, OWNER_RED), 30);
    stage_close(world);
}

TEST(rules_teleport_replaces_a_long_walk_and_takes_20_turns) {
    for (int level = 3; level <= 4; level++) {
        World *world = stage_open_with(ROOM_LAIR);
        const Creature *vampire = stage_spawn(world, CREATURE_VAMPIRE, OWNER_RED, level, 29, 3);
        int turns = RUN_UNTIL(world, vampire->bed.id, 500);
        CHECK(level == 4 ? turns >= 20 && turns <= 24 : turns > 250);
        stage_close(world);
    }
}

TEST(rules_lava_burns_2_a_turn_unless_one_flies_is_proof_or_casts_flight) {
    static const struct {
        CreatureKind kind;
        int level, least_loss, most_loss;
    } cases[] = {
        {CREATURE_ORC, 1, 100, 100}, {CREATURE_FLY, 1, 0, 0}, {CREATURE_DRAGON, 1, 0, 0}, {CREATURE_VAMPIRE, 2, 2, 14}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Level level = stage_level();
        sketch_fill(&level, SLAB_LAVA, OWNER_NEUTRAL, (SlabBox){10, 11, 24, 25});
        sketch_slab(&level, SLAB_BRIDGE, OWNER_RED, 17, 18);
        level.liquids[18 * level.width + 17] = LIQUID_LAVA;
        World *world = stage_open(&level);
        const Creature *creature = stage_spawn(world, cases[i].kind, OWNER_RED, cases[i].level, 17, 18);
        CHECK(stage_order(world, "sell 17 18"));
        stage_run(world, 50);
        int loss = creature_max_health(world, creature) - creature->health;
        CHECK(loss >= cases[i].least_loss && loss <= cases[i].most_loss);
        stage_close(world);
    }
}
