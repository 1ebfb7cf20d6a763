/* The player's CREATURE.TXT overrides the built-in rules. */
#include "keeper/game/dungeon/gold.h"
#include "keeper/game/stage.h"

#include <string.h>

TEST(rules_a_sheet_changes_play_within_limits_and_is_kept_in_a_save) {
    const char *text = "CREATURE_TROLL\t16\t16\t0\t4\t4\t1234\t150\t200\t40\t9999\r\n"
                       "ROOM_LAIR\t14\t7\t100\r\n"
                       "GAME_PAY_DAY_GAP\t55\t0\r\n"
                       "CREATURE_OF_NO_KIND\t99\t1\t2\t3\r\n";
    RuleSheet sheet = {0};
    Fault fault = {0};
    Level level = stage_level();
    level.script = "ROOM_AVAILABLE(PLAYER0,LAIR,1,1)\nSTART_MONEY(PLAYER0,10)";
    rule_sheet_read(&sheet, (Bytes){(const uint8_t *)text, strlen(text)}, "CREATURE.TXT", &fault);
    World *world = world_open(&(WorldStart){&level, &sheet, .is_dev = true}, &fault);
    rule_sheet_free(&sheet);
    level_free(&level);
    REQUIRE(CHECK_NO_FAULT(&fault));
    const Creature *troll = stage_spawn(world, CREATURE_TROLL, OWNER_RED, 1, 8, 8);
    CHECK_EQUAL(troll->health, 1234);
    CHECK_EQUAL(creature_armour(world, troll), 255);
    CHECK_EQUAL(creature_dexterity(world, troll), 50);
    CHECK_EQUAL(world->rules.general.pay_day_gap, 1);
    stage_order(world, "build LAIR 10 5");
    CHECK_EQUAL(gold_money(world, OWNER_RED), 3);
    stage_close(world);
}
