/* Prayer, and every recipe of the pool. */
#include "keeper/game/dungeon/workshop.h"
#include "keeper/game/stage.h"

static void sacrifice(World *world, CreatureKind kind, int level) {
    int before = stage_red(world)->stats[STAT_SACRIFICED];
    stage_carry(world, stage_spawn(world, kind, OWNER_RED, level, 8, 8), 11, 13);
    RUN_UNTIL(world, stage_red(world)->stats[STAT_SACRIFICED] > before, 40);
}

TEST(rules_a_recipe_brings_a_creature_of_its_victims_mean_level) {
    static const struct {
        CreatureKind victims[RECIPE_VICTIMS], reward;
        int level;
    } cases[] = {
        {{CREATURE_SPIDER, CREATURE_SPIDER, CREATURE_SPIDER}, CREATURE_BILE_DEMON, 4},
        {{CREATURE_DARK_MISTRESS, CREATURE_TROLL, CREATURE_BILE_DEMON}, CREATURE_HORNY, 4},
        {{CREATURE_SPIDER, CREATURE_FLY}, CREATURE_SORCEROR, 3},
        {{CREATURE_FLY, CREATURE_SPIDER}, CREATURE_SORCEROR, 3},
        {{CREATURE_BUG, CREATURE_ORC, CREATURE_SPIDER}, CREATURE_DARK_MISTRESS, 4},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        World *world = stage_open_with(ROOM_TEMPLE);
        for (int n = 0; n < RECIPE_VICTIMS && cases[i].victims[n]; n++) {
            CHECK_EQUAL(world->creatures.count, 0);
            sacrifice(world, cases[i].victims[n], 2 + 2 * n);
        }
        const Creature *reward = stage_find(world, cases[i].reward);
        CHECK(world->creatures.count == 1 && reward && reward->owner == OWNER_RED && reward->level == cases[i].level);
        stage_close(world);
    }
}

static bool has_come(World *world, Boon boon) {
    const Creature *orc = stage_find(world, CREATURE_ORC);
    switch (boon) {
    case BOON_RESEARCH: return stage_red(world)->has_room[ROOM_BRIDGE];
    case BOON_MANUFACTURE: return workshop_stock(world, OWNER_RED, TRAP_ALARM) == 1;
    case BOON_DISEASE: return creature_is_under(world, orc, CONDITION_DISEASE);
    case BOON_CHICKENS: return creature_is_under(world, orc, CONDITION_CHICKEN);
    case BOON_ANGER: return creature_mood(world, orc) == MOOD_ANGRY;
    default: return stage_count_things(world, THING_CHICKEN) == 0;
    }
}

TEST(rules_the_other_recipes_bless_or_curse) {
    static const struct {
        CreatureKind victim;
        int count;
        Boon boon;
    } cases[] = {
        {CREATURE_FLY, 2, BOON_RESEARCH},    {CREATURE_BUG, 2, BOON_MANUFACTURE},
        {CREATURE_VAMPIRE, 2, BOON_DISEASE}, {CREATURE_BILE_DEMON, 2, BOON_CHICKENS},
        {CREATURE_HORNY, 1, BOON_ANGER},     {CREATURE_GHOST, 1, BOON_FAMINE},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Level level = stage_level();
        level.script = "ROOM_AVAILABLE(PLAYER0,BRIDGE,1,0)\nTRAP_AVAILABLE(PLAYER0,ALARM,1,0)";
        stage_add_room(&level, ROOM_TEMPLE, 10, 3);
        stage_add_room(&level, ROOM_WORKSHOP, 16, 3);
        sketch_thing(&level, CLASS_OBJECT, OBJECT_CHICKEN, OWNER_RED, 25, 5);
        sketch_thing(&level, CLASS_CREATURE, CREATURE_ORC, OWNER_RED, 20, 5);
        World *world = stage_open(&level);
        stage_red(world)->has_room[ROOM_BRIDGE] = false;
        for (int n = 0; n < cases[i].count; n++) {
            CHECK(!has_come(world, cases[i].boon));
            sacrifice(world, cases[i].victim, 1);
        }
        RUN_UNTIL(world, has_come(world, cases[i].boon), 2);
        stage_close(world);
    }
}

TEST(rules_prayer_cures_disease_and_chicken) {
    World *world = stage_open_with(ROOM_TEMPLE);
    Creature *orc = stage_spawn(world, CREATURE_ORC, OWNER_RED, 1, 20, 5);
    creature_afflict(world, orc, CONDITION_DISEASE, 1000);
    creature_afflict(world, orc, CONDITION_CHICKEN, 1000);
    stage_carry(world, orc, 10, 12);
    stage_run(world, 1);
    CHECK(!creature_is_under(world, orc, CONDITION_DISEASE) && !creature_is_under(world, orc, CONDITION_CHICKEN));
    stage_close(world);
}

TEST(rules_one_at_prayer_foils_one_scavenger_but_not_two) {
    Level level = stage_level();
    stage_add_room(&level, ROOM_SCAVENGER, 10, 3);
    sketch_heart(&level, OWNER_BLUE, 36, 25);
    sketch_fill(&level, SLAB_TEMPLE, OWNER_BLUE, (SlabBox){38, 24, 39, 26});
    World *world = stage_open(&level);
    stage_order(world, "dev-gold 5000");
    const Creature *ghost = stage_spawn(world, CREATURE_GHOST, OWNER_BLUE, 1, 38, 25);
    stage_run(world, 5);
    stage_employ(world, CREATURE_GHOST, 11, 13);
    RUN_WHILE(world, stage_red(world)->scavenge_points[CREATURE_GHOST] == 0, 100);
    CHECK(alert_is_recent(world, OWNER_BLUE, ALERT_SCAVENGED, 200));
    CHECK_EQUAL(ghost->condition_ends[CONDITION_BLESSED] - (world->turn - 1), 1000);
    stage_employ(world, CREATURE_GHOST, 11, 13);
    stage_run(world, 100);
    CHECK_EQUAL(stage_red(world)->scavenge_points[CREATURE_GHOST], 100 * 3 * WHOLE);
    stage_close(world);
}
