/* KeeperFX's commands, each seen to change what happens. Most scenes are played with and without their command. */
#include "keeper/game/dungeon/gold.h"
#include "keeper/game/dungeon/portal.h"
#include "keeper/game/dungeon/victory.h"
#include "keeper/game/script/script.h"
#include "keeper/game/stage.h"
#include "keeper/game/things/trap.h"

/* The usual stage with a prison at 10,12 and another room at 20,12. Action point 1 is in a closed cave at 38,25, and
 * points 2 and 3 are in the hall at 10,6 and 28,6. */
static World *open_scripted(RoomKind room, const char *commands) {
    char *script = memory_format("LEVEL_VERSION(1)\n%s", commands);
    Level level = stage_level();
    level.script = script;
    stage_add_room(&level, ROOM_PRISON, 10, 3);
    stage_add_room(&level, room, 20, 3);
    sketch_fill(&level, SLAB_PATH, OWNER_NEUTRAL, (SlabBox){35, 24, 41, 26});
    const Point places[] = {sketch_centre(38, 25), sketch_centre(10, 6), sketch_centre(28, 6)};
    for (int i = 0; i < (int)COUNT_OF(places); i++)
        ARRAY_PUSH(&level.action_points, (LevelActionPoint){places[i].x, places[i].y, SLAB_UNITS, i + 1});
    World *world = stage_open(&level);
    CHECK_EQUAL(world->script->program.warnings.count, 0);
    free(script);
    return world;
}

typedef int Scene(World *world);

static int outcome_of(Scene *scene, RoomKind room, const char *commands) {
    World *world = open_scripted(room, commands);
    int outcome = scene(world);
    stage_close(world);
    return outcome;
}

#define IMPRISON "SET_CREATURE_TENDENCIES(PLAYER0,IMPRISON,1)\n"
#define FLEE "SET_CREATURE_TENDENCIES(PLAYER0,FLEE,ON)\n"

static bool is_stunned_in_defeat(World *world, CreatureKind kind) {
    Creature *loser = stage_dummy(world, kind, OWNER_HEROES, 1, 20, 5);
    loser->health = 1;
    stage_spawn(world, CREATURE_ORC, OWNER_RED, 1, 19, 5);
    RUN_UNTIL(world, !stage_find(world, kind) || loser->activity == ACTIVITY_UNCONSCIOUS, 400);
    return stage_find(world, kind) != NULL;
}

static int stunned_kinds(World *world) {
    int thief = is_stunned_in_defeat(world, CREATURE_THIEF);
    return 10 * thief + is_stunned_in_defeat(world, CREATURE_TROLL);
}

TEST(script_commands_decide_who_is_knocked_out) {
    CHECK_EQUAL(outcome_of(stunned_kinds, ROOM_LAIR, ""), 0);
    CHECK_EQUAL(outcome_of(stunned_kinds, ROOM_LAIR, IMPRISON), 11);
    CHECK_EQUAL(outcome_of(stunned_kinds, ROOM_LAIR, IMPRISON "SET_GAME_RULE(StunGoodEnemyChance,0)"), 1);
    CHECK_EQUAL(outcome_of(stunned_kinds, ROOM_LAIR, IMPRISON "SET_GAME_RULE(StunEvilEnemyChance,0)"), 10);
    CHECK_EQUAL(outcome_of(stunned_kinds, ROOM_LAIR, IMPRISON "SET_CREATURE_PROPERTY(THIEF,NO_IMPRISONMENT,1)"), 1);
}

static int flees_at_half_health(World *world) {
    Creature *orc = stage_spawn(world, CREATURE_ORC, OWNER_RED, 1, 25, 5);
    stage_dummy(world, CREATURE_KNIGHT, OWNER_HEROES, 5, 27, 5);
    orc->health /= 2;
    RUN_UNTIL(world, orc->activity == ACTIVITY_FLEE || orc->activity == ACTIVITY_FIGHT, 100);
    return orc->activity == ACTIVITY_FLEE;
}

TEST(script_commands_decide_who_flees) {
    CHECK(!outcome_of(flees_at_half_health, ROOM_TREASURE, FLEE));
    CHECK(!outcome_of(flees_at_half_health, ROOM_TREASURE, "SET_CREATURE_FEAR_WOUNDED(ORC,60)"));
    CHECK(outcome_of(flees_at_half_health, ROOM_TREASURE, FLEE "SET_CREATURE_FEAR_WOUNDED(ORC,60)"));
    CHECK(outcome_of(flees_at_half_health, ROOM_TREASURE, FLEE "SET_CREATURE_CONFIGURATION(ORC,FearWounded,60)"));
    CHECK(outcome_of(flees_at_half_health, ROOM_TREASURE, FLEE "SET_CREATURE_FEAR_STRONGER(ORC,150)"));
    CHECK(!outcome_of(flees_at_half_health, ROOM_TREASURE, FLEE "SET_CREATURE_FEAR_STRONGER(ORC,30000)"));
}

static Creature *jail_thief(World *world) {
    CHECK(is_stunned_in_defeat(world, CREATURE_THIEF));
    Creature *thief = stage_find(world, CREATURE_THIEF);
    creature_remove(world, stage_find(world, CREATURE_ORC));
    Creature *imp = stage_spawn(world, CREATURE_IMP, OWNER_RED, 1, 10, 5);
    RUN_UNTIL(world, thief->activity == ACTIVITY_JAILED, 600);
    creature_remove(world, imp);
    return thief;
}

/* The kind that red has once the heroes have none. */
static int heir_of_captive(World *world) {
    RUN_UNTIL(world, world->players[OWNER_HEROES].census.creatures == 0, 3000);
    EACH_CREATURE (creature, world)
        return (int)creature->kind;
    return CREATURE_NONE;
}

static int starve(World *world) {
    Creature *thief = jail_thief(world);
    thief->health = 1;
    thief->hunger = 6000;
    return heir_of_captive(world);
}

static int torture(World *world) {
    Creature *thief = jail_thief(world);
    thief->health = creature_max_health(world, thief);
    stage_carry(world, thief, 21, 13);
    return heir_of_captive(world);
}

#define NO_CONVERTS IMPRISON "SET_GAME_RULE(TortureConvertChance,0)\n"
#define ALL_CONVERTS IMPRISON "SET_GAME_RULE(TortureConvertChance,100)\n"

TEST(script_rules_decide_what_becomes_of_captives) {
    CHECK_EQUAL(outcome_of(starve, ROOM_LAIR, IMPRISON), CREATURE_SKELETON);
    CHECK_EQUAL(outcome_of(starve, ROOM_LAIR, IMPRISON "SET_GAME_RULE(PrisonSkeletonChance,0)"), CREATURE_NONE);
    CHECK_EQUAL(outcome_of(torture, ROOM_TORTURE, ALL_CONVERTS), CREATURE_THIEF);
    CHECK(outcome_of(torture, ROOM_TORTURE, ALL_CONVERTS "SET_GAME_RULE(TortureDeathChance,100)") != CREATURE_THIEF);
    CHECK_EQUAL(outcome_of(torture, ROOM_TORTURE, NO_CONVERTS), CREATURE_GHOST);
    CHECK_EQUAL(outcome_of(torture, ROOM_TORTURE, NO_CONVERTS "SET_GAME_RULE(GhostConvertChance,0)"), CREATURE_NONE);
}

static int vampires_from_one_body(World *world) {
    creature_kill(world, stage_spawn(world, CREATURE_ARCHER, OWNER_HEROES, 1, 21, 13));
    stage_run(world, 400);
    return stage_red(world)->census.kinds[CREATURE_VAMPIRE];
}

#define ONE_BODY "SET_GAME_RULE(BodiesForVampire,1)\n"

TEST(script_rules_decide_what_a_graveyard_gives) {
    CHECK_EQUAL(outcome_of(vampires_from_one_body, ROOM_GRAVEYARD, ""), 0);
    CHECK_EQUAL(outcome_of(vampires_from_one_body, ROOM_GRAVEYARD, ONE_BODY), 1);
    CHECK(!outcome_of(vampires_from_one_body, ROOM_GRAVEYARD,
                      ONE_BODY "SET_CREATURE_PROPERTY(ARCHER,NO_CORPSE_ROTTING,1)"));
}

static int gold_from_selling(World *world) {
    stage_red(world)->free_stock[TRAP_ALARM] = 1;
    trap_arm(world, trap_add(world, TRAP_ALARM, OWNER_RED, map_index(&world->map, 15, 5)));
    stage_order(world, "sell 15 5");
    stage_order(world, "sell 20 12");
    return gold_money(world, OWNER_RED);
}

static int price_of_healing(World *world) {
    stage_order(world, "dev-gold 1000");
    stage_spawn(world, CREATURE_ORC, OWNER_RED, 1, 15, 5)->health = 1;
    stage_order(world, "cast POWER_HEAL_CREATURE 15 5 1");
    return 1000 - gold_money(world, OWNER_RED);
}

static int pay_days_in_300_turns(World *world) {
    stage_spawn(world, CREATURE_ORC, OWNER_RED, 1, 15, 5);
    stage_run(world, 300);
    return stage_red(world)->alert_turns[ALERT_PAY_DAY] != 0;
}

TEST(script_rules_decide_prices_and_wages) {
    CHECK_EQUAL(outcome_of(gold_from_selling, ROOM_LAIR, ""), 300);
    CHECK_EQUAL(outcome_of(gold_from_selling, ROOM_LAIR, "SET_GAME_RULE(TrapSellValuePercent,20)"), 100);
    CHECK_EQUAL(outcome_of(gold_from_selling, ROOM_LAIR, "SET_ROOM_CONFIGURATION(LAIR,Properties,CANNOT_BE_SOLD)"),
                250);
    CHECK_EQUAL(outcome_of(price_of_healing, ROOM_LAIR, "SET_POWER_CONFIGURATION(POWER_HEAL_CREATURE,Cost,7,1)"), 400);
    CHECK_EQUAL(outcome_of(price_of_healing, ROOM_LAIR, "SET_POWER_CONFIGURATION(POWER_HEAL_CREATURE,Cost,7,2)"), 7);
    CHECK(outcome_of(pay_days_in_300_turns, ROOM_LAIR, "SET_GAME_RULE(PayDayGap,200)"));
    CHECK(!outcome_of(pay_days_in_300_turns, ROOM_LAIR, "SET_GAME_RULE(PayDayGap,200)\nSET_GAME_RULE(PayDaySpeed,0)"));
}

static int count_creatures(World *world) {
    stage_run(world, 100);
    return world->creatures.count;
}

#define HOUNDS                                                                                                         \
    "SET_GENERATE_SPEED(10)\nADD_CREATURE_TO_POOL(HELL_HOUND,4)\nCREATURE_AVAILABLE(PLAYER0,HELL_HOUND,1,0)\n"
#define PRISON_HOUNDS HOUNDS "SET_CREATURE_CONFIGURATION(HELL_HOUND,EntranceRoom,PRISON,NULL,NULL)\n"

TEST(script_rules_decide_who_comes_through_a_portal) {
    CHECK_EQUAL(outcome_of(count_creatures, ROOM_ENTRANCE, HOUNDS), 0);
    CHECK_EQUAL(outcome_of(count_creatures, ROOM_ENTRANCE, PRISON_HOUNDS), 4);
    CHECK_EQUAL(outcome_of(count_creatures, ROOM_ENTRANCE, PRISON_HOUNDS "SET_GAME_RULE(MapCreatureLimit,2)"), 2);
    CHECK(!outcome_of(count_creatures, ROOM_ENTRANCE,
                      PRISON_HOUNDS "SET_CREATURE_CONFIGURATION(HELL_HOUND,RoomSlabsRequired,10)"));
}

static int sacrifice_fly_and_spider(World *world) {
    stage_carry(world, stage_spawn(world, CREATURE_FLY, OWNER_RED, 1, 8, 8), 21, 13);
    stage_carry(world, stage_spawn(world, CREATURE_SPIDER, OWNER_RED, 1, 8, 8), 21, 13);
    return count_creatures(world);
}

TEST(script_removes_a_sacrifice_recipe) {
    CHECK_EQUAL(outcome_of(sacrifice_fly_and_spider, ROOM_TEMPLE, "REMOVE_SACRIFICE_RECIPE(SPIDER,BUG)"), 1);
    CHECK_EQUAL(outcome_of(sacrifice_fly_and_spider, ROOM_TEMPLE, "REMOVE_SACRIFICE_RECIPE(SPIDER,FLY)"), 0);
}

TEST(script_changes_a_kinds_numbers_and_the_old_overflow) {
    World *world = open_scripted(ROOM_LAIR, "SET_CREATURE_CONFIGURATION(HORNY,Health,100)\n"
                                            "SET_CREATURE_CONFIGURATION(HORNY,Armour,160)\n"
                                            "SET_CREATURE_CONFIGURATION(HORNY,BaseSpeed,11)\n"
                                            "SET_GAME_RULE(PreserveClassicBugs,0)");
    const Creature *reaper = stage_spawn(world, CREATURE_HORNY, OWNER_RED, 10, 15, 5);
    CHECK_EQUAL(reaper->health, 415);
    CHECK_EQUAL(creature_armour(world, reaper), 160);
    CHECK_EQUAL(creature_speed(world, reaper), 11);
    CHECK_EQUAL(creature_dexterity(world, reaper), 664);
    stage_close(world);
}

TEST(script_announces_a_lord_and_finds_where_an_eventful_death_was) {
    World *world = open_scripted(ROOM_LAIR, "SET_CREATURE_PROPERTY(THIEF,LORD,1)\n"
                                            "SET_CREATURE_PROPERTY(MONK,EVENTFUL_DEATH,1)\n"
                                            "ADD_CREATURE_TO_LEVEL(PLAYER_GOOD,THIEF,1,1,1,0)\n"
                                            "IF(PLAYER0,GAME_TURN > 1)\n"
                                            "ADD_OBJECT_TO_LEVEL(GOLD,LAST_DEATH_EVENT,77)\nENDIF");
    CHECK(stage_red(world)->alert_turns[ALERT_LORD]);
    creature_kill(world, stage_spawn(world, CREATURE_MONK, OWNER_HEROES, 1, 25, 4));
    creature_kill(world, stage_spawn(world, CREATURE_GIANT, OWNER_HEROES, 1, 15, 4));
    stage_run(world, 3);
    const Thing *gold = thing_find_on(world, map_index(&world->map, 25, 4), THING_GOLD);
    CHECK(gold && gold->amount == 77);
    stage_close(world);
}

TEST(script_reorders_research) {
    World *world =
        open_scripted(ROOM_RESEARCH, "ROOM_AVAILABLE(PLAYER0,BRIDGE,1,0)\nROOM_AVAILABLE(PLAYER0,TEMPLE,1,0)\n"
                                     "RESEARCH_ORDER(PLAYER0,ROOM,TEMPLE,200)\n"
                                     "RESEARCH_ORDER(PLAYER0,ROOM,BRIDGE,400)");
    bool *has_room = stage_red(world)->has_room;
    has_room[ROOM_BRIDGE] = has_room[ROOM_TEMPLE] = false;
    stage_employ(world, CREATURE_SORCEROR, 21, 13);
    RUN_UNTIL(world, has_room[ROOM_TEMPLE], 100);
    CHECK_EQUAL(RUN_UNTIL(world, has_room[ROOM_BRIDGE], 200), 100);
    stage_close(world);
}

static int slabs_seen_of_the_cave(World *world) {
    int seen = 0;
    for (int x = 33; x <= 42; x++)
        seen += map_is_seen(&world->map, map_index(&world->map, x, 25), OWNER_RED);
    return seen;
}

#define FLOOD "REVEAL_MAP_LOCATION(PLAYER0,1,-1)\n"

TEST(script_reveals_and_conceals) {
    CHECK_EQUAL(outcome_of(slabs_seen_of_the_cave, ROOM_LAIR, "REVEAL_MAP_LOCATION(PLAYER1,1,9)"), 0);
    CHECK_EQUAL(outcome_of(slabs_seen_of_the_cave, ROOM_LAIR, "REVEAL_MAP_LOCATION(PLAYER0,1,9)"), 3);
    CHECK_EQUAL(outcome_of(slabs_seen_of_the_cave, ROOM_LAIR, FLOOD), 9);
    CHECK_EQUAL(outcome_of(slabs_seen_of_the_cave, ROOM_LAIR, FLOOD "CONCEAL_MAP_RECT(PLAYER0,115,76,15,3)"), 4);
}

static int leaves_the_room(World *world) {
    const Creature *orc = stage_spawn(world, CREATURE_ORC, OWNER_RED, 1, 21, 13);
    stage_order(world, "dev-gold 1000");
    stage_order(world, "cast POWER_CALL_TO_ARMS 21 8 8");
    stage_run(world, 200);
    return orc->at.y < ROOM_ROW * SLAB_UNITS - SLAB_UNITS;
}

#define LOCK "SET_DOOR(LOCKED,20,11)\nSET_DOOR(LOCKED,21,11)\n"

TEST(script_locks_and_unlocks_a_door) {
    CHECK(!outcome_of(leaves_the_room, ROOM_LAIR, LOCK));
    CHECK(outcome_of(leaves_the_room, ROOM_LAIR, LOCK "SET_DOOR(UNLOCKED,20,11)\nSET_DOOR(UNLOCKED,21,11)"));
}

static int sees_a_rivals_trap(World *world) {
    Thing *trap = trap_add(world, TRAP_WORD_OF_POWER, OWNER_BLUE, map_index(&world->map, 38, 25));
    trap_arm(world, trap);
    return trap_is_visible_to(world, trap, OWNER_RED);
}

TEST(script_shows_a_kind_of_trap) {
    CHECK(!outcome_of(sees_a_rivals_trap, ROOM_LAIR, ""));
    CHECK(outcome_of(sees_a_rivals_trap, ROOM_LAIR, "SET_TRAP_CONFIGURATION(WORD_OF_POWER,Hidden,0)"));
}

#define WIN_THEN_SPAWN "WIN_GAME\nIF(PLAYER0,GAME_TURN > 5)\nADD_CREATURE_TO_LEVEL(PLAYER0,ORC,2,1,1,0)\nENDIF\n"

TEST(script_runs_after_victory_only_when_asked) {
    CHECK_EQUAL(outcome_of(count_creatures, ROOM_LAIR, WIN_THEN_SPAWN), 0);
    CHECK_EQUAL(outcome_of(count_creatures, ROOM_LAIR, WIN_THEN_SPAWN "RUN_AFTER_VICTORY(1)"), 1);
}

TEST(script_keeps_a_message_for_when_the_heart_falls) {
    World *world = open_scripted(ROOM_LAIR, "HEART_LOST_OBJECTIVE(12,1)\nADD_HEART_HEALTH(PLAYER0,-100,1)\n"
                                            "IF(PLAYER0,GAME_TURN > 9)\nSET_HEART_HEALTH(PLAYER0,0)\nENDIF");
    CHECK(stage_red(world)->alert_turns[ALERT_HEART_ATTACKED]);
    CHECK(RUN_UNTIL(world, world->messages.count == 1, 20) > 10);
    CHECK_EQUAL(world->messages.items[0].string, 12);
    stage_close(world);
}

/* Of a level 2 orc at home, a level 5 orc in the cave and a level 8 orc at point 3, the level of the one killed. */
static int level_killed(World *world) {
    stage_dummy(world, CREATURE_ORC, OWNER_RED, 2, 6, 4);
    stage_dummy(world, CREATURE_ORC, OWNER_RED, 5, 38, 25);
    stage_dummy(world, CREATURE_ORC, OWNER_RED, 8, 28, 6);
    stage_run(world, 1);
    int killed = 2 + 5 + 8;
    EACH_CREATURE (creature, world)
        killed -= creature->level;
    return killed;
}

#define KILL(criterion) "IF(PLAYER0,FLAG0 == 0)\nKILL_CREATURE(PLAYER0,ANY_CREATURE," criterion ",1)\nENDIF\n"

TEST(script_criteria_choose_their_creature) {
    CHECK_EQUAL(outcome_of(level_killed, ROOM_LAIR, KILL("MOST_EXPERIENCED")), 8);
    CHECK_EQUAL(outcome_of(level_killed, ROOM_LAIR, KILL("LEAST_EXPERIENCED")), 2);
    CHECK_EQUAL(outcome_of(level_killed, ROOM_LAIR, KILL("NEAR_OWN_HEART")), 2);
    CHECK_EQUAL(outcome_of(level_killed, ROOM_LAIR, KILL("AT_ACTION_POINT[3]")), 8);
    CHECK_EQUAL(outcome_of(level_killed, ROOM_LAIR, KILL("ON_NEUTRAL_GROUND")), 5);
    CHECK_EQUAL(outcome_of(level_killed, ROOM_LAIR, KILL("ON_ENEMY_GROUND")), 0);
    CHECK_EQUAL(outcome_of(level_killed, ROOM_LAIR, KILL("ON_ENEMY_GROUND") "CHANGE_SLAB_OWNER(36,24,PLAYER1,MATCH)"),
                5);
    CHECK_EQUAL(outcome_of(level_killed, ROOM_LAIR, KILL("MOST_EXP_FIGHTING")), 0);
}

static int count_effects(const World *world, Effect effect, int *northmost) {
    int count = 0;
    ARRAY_EACH (const Cue, cue, &world->cues)
        if (cue->kind == CUE_EFFECT && cue->number == (int)effect) {
            *northmost = MIN(*northmost, cue->at.y);
            count++;
        }
    return count;
}

TEST(script_effects_differ_by_name_and_number) {
    World *world =
        open_scripted(ROOM_LAIR, "CREATE_EFFECT(EFFECT_ERUPTION,2)\nCREATE_EFFECT(3,2)\nCREATE_EFFECT(-61,2)\n"
                                 "CREATE_EFFECT(EFFECT_BLOOD_HIT,3)\nCREATE_EFFECT(0,3)\n"
                                 "SET_CREATURE_CONFIGURATION(MONK,CorpseVanishEffect,36)");
    int y = 0;
    CHECK_EQUAL(count_effects(world, EFFECT_EXPLOSION, &y), 2);
    CHECK_EQUAL(count_effects(world, EFFECT_FEATHERS, &y), 1);
    CHECK_EQUAL(count_effects(world, EFFECT_BLOOD, &y), 1);
    CHECK_EQUAL(count_effects(world, EFFECT_SPECIAL, &y), 0);
    creature_kill(world, stage_spawn(world, CREATURE_MONK, OWNER_HEROES, 1, 25, 4));
    RUN_UNTIL(world, count_effects(world, EFFECT_CEILING_BREACH, &y), 2100);
    CHECK_EQUAL(stage_count_things(world, THING_CORPSE), 0);
    stage_close(world);
}

/* 18 slabs at one step a slab and two steps a turn, bowed by an eighth of its length. */
TEST(script_lays_a_line_of_effects_step_by_step) {
    World *world = open_scripted(ROOM_LAIR, "CREATE_EFFECTS_LINE(2,3,16,24,8,EFFECT_BLOOD_HIT)");
    int northmost = INT32_MAX;
    for (int turn = 0; turn < 12; turn++) {
        stage_run(world, 1);
        CHECK_EQUAL(count_effects(world, EFFECT_BLOOD, &northmost), CLAMP(19 - 2 * turn, 0, 2));
    }
    CHECK_EQUAL(northmost / SLAB_UNITS, 4);
    stage_close(world);
}
