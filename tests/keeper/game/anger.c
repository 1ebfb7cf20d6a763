/* What angers a creature, and what the livid do. */
#include "keeper/game/dungeon/gold.h"
#include "keeper/game/stage.h"

/* Red's home, with a passage east to blue's heart. */
static World *open_home(void) {
    Level level = stage_home_level();
    sketch_fill(&level, SLAB_PATH, OWNER_NEUTRAL, (SlabBox){31, 9, 35, 9});
    sketch_fill(&level, SLAB_CLAIMED, OWNER_BLUE, (SlabBox){36, 9, 40, 24});
    sketch_heart(&level, OWNER_BLUE, 38, 22);
    return stage_open(&level);
}

/* It keeps one of its kind's rages, and is healed between slaps. */
static Creature *slap_until_livid(World *world, CreatureKind kind, Rage rage) {
    CHECK(world->rules.creatures[kind].rages & (int)rage);
    world->rules.creatures[kind].rages = (int)rage;
    Creature *creature = stage_settle(world, kind, 1);
    for (int slaps = 0; slaps < 100 && creature->anger[ANGER_OTHER] < 10000; slaps++) {
        stage_order(world, "slap 0 0 %d", creature->ref.id);
        creature_heal(world, creature, 1000);
    }
    return creature;
}

static int leavers(World *world) {
    return stage_red(world)->stats[STAT_CREATURES_LEFT];
}

TEST(rules_a_livid_troll_wrecks_a_room) {
    World *world = open_home();
    slap_until_livid(world, CREATURE_TROLL, RAGE_WRECK);
    RUN_UNTIL(world, stage_red(world)->census.room_slabs[ROOM_LAIR] == 8, 500);
    stage_close(world);
}

TEST(rules_a_livid_dragon_leaves_with_5000_gold) {
    World *world = open_home();
    for (int x = 10; x <= 12; x++)
        stage_add_heap(world, x, 13, 2000);
    slap_until_livid(world, CREATURE_DRAGON, RAGE_STEAL);
    RUN_UNTIL(world, leavers(world) == 1, 1500);
    CHECK_EQUAL(gold_money(world, OWNER_RED), 1000);
    stage_close(world);
}

TEST(rules_a_livid_demon_spawn_turns_a_wall_to_earth) {
    World *world = open_home();
    const Creature *spawn = slap_until_livid(world, CREATURE_DEMONSPAWN, RAGE_WALLS);
    RUN_UNTIL(world, spawn->activity == ACTIVITY_DAMAGE_WALLS, 200);
    int wall = spawn->place;
    RUN_UNTIL(world, world->map.slabs[wall].kind == SLAB_EARTH, 400);
    stage_close(world);
}

TEST(rules_a_livid_vampire_kills_a_fellow_creature) {
    World *world = open_home();
    stage_employ(world, CREATURE_BUG, 20, 5);
    slap_until_livid(world, CREATURE_VAMPIRE, RAGE_KILL);
    RUN_UNTIL(world, !stage_find(world, CREATURE_BUG), 1500);
    CHECK_EQUAL(stage_count_things(world, THING_CORPSE), 1);
    stage_close(world);
}

TEST(rules_a_berserk_reaper_goes_on_killing_after_a_gift) {
    World *world = open_home();
    stage_add_heap(world, 11, 13, 100);
    const Creature *reaper = slap_until_livid(world, CREATURE_HORNY, RAGE_BERSERK);
    RUN_UNTIL(world, reaper->is_berserk, 200);
    stage_order(world, "grab-gold 11 13");
    stage_order(world, "drop 8 8 0 %d", reaper->ref.id);
    CHECK_EQUAL(creature_mood(world, reaper), MOOD_CONTENT);
    stage_employ(world, CREATURE_BUG, 20, 5);
    stage_spawn(world, CREATURE_IMP, OWNER_RED, 1, 20, 5);
    RUN_UNTIL(world, world->creatures.count == 1, 2500);
    stage_close(world);
}

TEST(rules_a_livid_warlock_takes_others_with_him_but_no_imp) {
    World *world = open_home();
    for (int i = 0; i < 12; i++)
        stage_spawn(world, CREATURE_IMP, OWNER_RED, 1, 20, 8);
    stage_order(world, "dev-gold 100");
    stage_order(world, "build GUARD_POST 14 5 15 5");
    stage_employ(world, CREATURE_TROLL, 14, 5);
    stage_employ(world, CREATURE_ORC, 15, 5);
    slap_until_livid(world, CREATURE_SORCEROR, RAGE_INCITE);
    RUN_UNTIL(world, leavers(world) == 3, 1500);
    CHECK(world->creatures.count == 12 && world->pool[CREATURE_TROLL] == 1);
    stage_close(world);
}

TEST(rules_a_livid_tentacle_defects_to_a_rival_that_it_can_reach) {
    World *world = open_home();
    CHECK(stage_order(world, "lock 5 11"));
    const Creature *tentacle = slap_until_livid(world, CREATURE_TENTACLE, RAGE_DEFECT);
    RUN_WHILE(world, tentacle->activity != ACTIVITY_DEFECT, 300);
    stage_order(world, "unlock 5 11");
    RUN_UNTIL(world, tentacle->owner == OWNER_BLUE, 1500);
    CHECK(leavers(world) == 1 && creature_mood(world, tentacle) == MOOD_CONTENT);
    CHECK(stage_count_things(world, THING_BED) == 0 && alert_is_recent(world, OWNER_RED, ALERT_DEFECTED, 2));
    stage_close(world);
}

TEST(rules_a_leaver_angers_the_rest_unless_a_gift_turns_it_back) {
    for (int is_bribed = 0; is_bribed < 2; is_bribed++) {
        World *world = open_home();
        stage_add_heap(world, 11, 13, 100);
        const Creature *witness = stage_employ(world, CREATURE_BUG, 20, 8);
        const Creature *orc = slap_until_livid(world, CREATURE_ORC, RAGE_LEAVE);
        RUN_UNTIL(world, orc->activity == ACTIVITY_LEAVE, 200);
        if (is_bribed) {
            stage_order(world, "grab-gold 11 13");
            stage_order(world, "drop 8 8 0 %d", orc->ref.id);
        }
        stage_run(world, 500);
        CHECK_EQUAL(leavers(world), !is_bribed);
        CHECK_EQUAL(witness->anger[ANGER_OTHER], is_bribed ? 0 : 10);
        stage_close(world);
    }
}

TEST(rules_an_idle_warlock_with_no_bed_is_angry_after_1000_turns_until_he_gets_one) {
    World *world = stage_open_plain();
    const Creature *warlock = stage_spawn(world, CREATURE_SORCEROR, OWNER_RED, 1, 20, 5);
    CHECK_NEAR(RUN_UNTIL(world, creature_mood(world, warlock) == MOOD_ANGRY, 1100), 1000, 16);
    RUN_UNTIL(world, warlock->activity == ACTIVITY_SULK, 32);
    stage_order(world, "dev-gold 100");
    stage_order(world, "build LAIR 20 5");
    RUN_UNTIL(world, creature_mood(world, warlock) == MOOD_CONTENT, 500);
    stage_close(world);
}

TEST(rules_being_held_woken_or_given_a_hated_job_angers) {
    World *world = stage_open_with(ROOM_BARRACKS);
    Creature *reaper = stage_employ(world, CREATURE_HORNY, 11, 13);
    CHECK(reaper->activity != ACTIVITY_BARRACKS && reaper->anger[ANGER_OTHER] == 2000);
    stage_order(world, "grab 11 13");
    stage_run(world, 100);
    CHECK_EQUAL(reaper->anger[ANGER_OTHER], 3000);
    stage_close(world);

    world = open_home();
    Creature *dragon = stage_settle(world, CREATURE_DRAGON, 1);
    dragon->health = 100;
    RUN_UNTIL(world, dragon->activity == ACTIVITY_SLEEP && dragon->timer > 50, 300);
    stage_order(world, "slap 0 0 %d", dragon->ref.id);
    CHECK_EQUAL(dragon->anger[ANGER_OTHER], 400 + 600);
    RUN_WHILE(world, dragon->activity != ACTIVITY_SLEEP, 499);
    RUN_UNTIL(world, dragon->activity == ACTIVITY_SLEEP, 64);
    stage_close(world);
}
