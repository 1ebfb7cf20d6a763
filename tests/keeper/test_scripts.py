"""Level scripts, played without a window and linted."""

import pytest
from keeper.made_level import BLUE, CLAIMED, GOLD, HEROES, IMP, LAVA, ORC, PATH, PORTAL, PRISON, RED, ROCK, THIEF, WALL, Level

NEW = "LEVEL_VERSION(1) / "
SPAWN = "ADD_CREATURE_TO_LEVEL(PLAYER_GOOD,THIEF,1,1,1,0)"
AGAIN = "NEXT_COMMAND_REUSABLE"


@pytest.fixture
def level(tmp_path):
    """Red's heart, a portal beside it, and far away a closed cave with action point 1 and hero gate 1."""
    level = Level(tmp_path / "level")
    level.fill(PORTAL, 13, 9, 15, 11, RED)
    level.fill(PATH, 40, 40, 46, 46)
    level.point(1, 43, 43)
    level.gate(1, 41, 41)
    return level


@pytest.fixture
def run(oldhaunt, level):
    """The state after that many turns."""
    return lambda script, turns=1, *more, orders=None: oldhaunt.play(
        level.write(script), "--ticks", turns, *more, script=orders
    )


@pytest.fixture
def lint(oldhaunt, level):
    return lambda script: [(w["line"], w["message"]) for w in oldhaunt.json("check", level.write(script))["warnings"]]


def red(state):
    return state["players"]["PLAYER0"]


def heroes(state):
    return [(c["kind"], c["level"]) for c in state["creatures"] if c["owner"] == "PLAYER_GOOD"]


def fired(oldhaunt, level, script, turns, line):
    """The turns on which --trace reports that line."""
    log = oldhaunt.run("play", level.write(script), "--headless", "--ticks", turns, "--trace").stderr
    return [int(row.split("turn ")[1].split(":")[0]) for row in log.splitlines() if f"line {line}: " in row]


def test_a_timer_that_was_not_started_stays_at_zero(run):
    assert run("IF(PLAYER0,TIMER0 >= 1) / WIN_GAME / ENDIF", 50)["result"] == "playing"


def test_a_reusable_block_restarts_its_timer(oldhaunt, level):
    timer = "SET_TIMER(PLAYER0,TIMER0)"
    start = f"{timer} / IF(PLAYER0,TIMER0 >= 100) / {AGAIN} / {SPAWN}"
    assert fired(oldhaunt, level, f"{start} / {AGAIN} / {timer} / ENDIF", 350, 4) == [100, 200, 300]
    assert fired(oldhaunt, level, f"{start} / {timer} / ENDIF", 204, 4) == [100, 200, 201, 202, 203]


def test_a_flag_is_seen_on_the_next_turn(oldhaunt, level):
    script = f"IF(PLAYER0,GAME_TURN >= 10) / SET_FLAG(PLAYER0,FLAG0,1) / ENDIF / IF(PLAYER0,FLAG0 == 1) / {SPAWN} / ENDIF"
    assert fired(oldhaunt, level, script, 20, 5) == [11]


def test_start_money_adds_and_ignores_its_condition(run):
    state = run("START_MONEY(ALL_PLAYERS,1000) / IF(PLAYER0,FLAG0 == 9) / START_MONEY(PLAYER0,500) / ENDIF", 0)
    assert red(state)["MONEY"] == 1500


@pytest.mark.parametrize("version, flies", [("", False), ("LEVEL_VERSION(1) REM x", True)])
def test_creature_available_depends_on_the_version(run, version, flies):
    script = f"SET_GENERATE_SPEED(20) / ADD_CREATURE_TO_POOL(FLY,3) / CREATURE_AVAILABLE(PLAYER0,FLY,1,0) / {version}"
    assert red(run(script, 200))["FLY"] == (3 if flies else 0)


@pytest.mark.parametrize("version, condition, result", [("", "IF", "won"), (NEW, "IF", "playing"), (NEW, "IF_CONTROLS", "won")])
def test_a_jailed_hero_counts_only_in_version_1(run, level, version, condition, result):
    level.fill(PRISON, 5, 9, 7, 11, RED)
    level.creatures(THIEF, HEROES, 10, 12)
    level.creatures(ORC, RED, 9, 12, level=5)
    level.creatures(IMP, RED, 12, 8)
    script = f"{version}{condition}(PLAYER_GOOD,TOTAL_CREATURES == 0) / WIN_GAME / ENDIF"
    state = run(script, 900, orders="0 imprison 1\n")
    assert (state["result"], heroes(state)) == (result, [("THIEF", 1)])


def test_the_scanner_hunts_for_words(run):
    script = "create_party(p) / add_to_party(p,knight),10,0,attack_enemies,0) / Add_Party_To_Level (player_good p\u200b -1 1)"
    assert heroes(run(script)) == [("KNIGHT", 10)]


def test_slips_of_real_authors_are_forgiven(run):
    script = "CREATE_PARTY(RANDOM) / ADD_TO_PARTY(RANDOM,MONK,2,0,STEAL_GOLD,0) / ADD_PARTY_TO_LEVEL(PLAYER_GOOD,RANDOM,1,1) / "
    state = run(script + "SET_GENERATE_SPEED(20,OFTEN) / ADD_CREATURE_TO_POOL(FLY,3) / CREATURE_AVAILABLE(PLAYER0,FLY,1,1)", 100)
    assert (heroes(state), red(state)["FLY"]) == ([("MONK", 2)], 3)


def test_own_land_is_in_sight_wherever_it_lies(run, level):
    level.fill(CLAIMED, 60, 60, 61, 60, RED)
    assert run("REM", 0)["seen"][60][59:63] == [0, 1, 1, 0]


def test_a_broken_condition_is_never_true(oldhaunt, level, run):
    script = "IF_ACTION_POINT(99,PLAYER0) / WIN_GAME / ENDIF / SET_FLAG(PLAYER0,FLAG1,7)"
    state = run(script, 20)
    assert (state["result"], red(state)["FLAG1"]) == ("playing", 7)
    log = oldhaunt.run("play", level.write(script), "--headless", "--ticks", 1).stderr
    assert "map00001.txt: line 1: the map has no action point 99" in log


def test_a_spent_action_stays_spent_after_a_load(run, tmp_path):
    script = f"IF(PLAYER0,GAME_TURN >= 5) / {SPAWN} / ENDIF / IF(PLAYER0,GAME_TURN >= 15) / {SPAWN} / ENDIF"
    run(script, 10, "--save", tmp_path / "save")
    resumed = run(script, 10, "--load", tmp_path / "save")
    assert len(heroes(resumed)) == 2
    assert resumed["hash"] == run(script, 20)["hash"]


def test_creatures_come_before_other_actions_of_a_block(oldhaunt, level):
    script = f"IF(PLAYER0,GAME_TURN > 1) / WIN_GAME / SET_FLAG(PLAYER0,FLAG0,1) / {SPAWN} / ENDIF"
    log = oldhaunt.run("play", level.write(script), "--headless", "--ticks", 5, "--trace").stderr
    assert [row.split("line ")[1][0] for row in log.splitlines() if "turn 2" in row] == ["4", "3", "2"]


def test_an_action_point_is_reached_and_reset(oldhaunt, level):
    level.point(2, 43, 43, radius=4000)
    level.creatures(THIEF, HEROES, 43, 43)
    script = f"IF_ACTION_POINT(2,PLAYER_GOOD) / {AGAIN} / SET_FLAG(PLAYER0,FLAG0,1) / %s / ENDIF"
    assert fired(oldhaunt, level, script % "REM", 9, 3) == [6, 7, 8]
    assert fired(oldhaunt, level, script % f"{AGAIN} / RESET_ACTION_POINT(2)", 24, 3) == [6, 14, 22]
    assert fired(oldhaunt, level, script.replace("PLAYER_GOOD", "PLAYER0") % "REM", 24, 3) == []


def test_a_message_outlives_a_misspelt_location(run):
    assert run('QUICK_INFORMATION(1,"Dig",PLAYER)')["messages"] == ["Dig"]


@pytest.mark.parametrize("walls, breaches", [(HEROES, 1), (BLUE, 0)])
def test_a_tunneller_digs_out_of_his_own_walls_alone(run, level, walls, breaches):
    level.fill(WALL, 8, 18, 12, 22, walls)
    level.fill(CLAIMED, 9, 19, 11, 21, walls)
    level.point(2, 10, 20)
    state = run("ADD_TUNNELLER_TO_LEVEL(PLAYER_GOOD,2,DUNGEON_HEART,0,1,0)", 700)
    assert red(state)["TIMES_BROKEN_INTO"] == breaches


def test_random_values_follow_the_seed(run):
    script = NEW + "SET_FLAG(PLAYER0,FLAG0,DRAWFROM(10~1000,2000)) / SET_FLAG(PLAYER0,DRAWFROM(FLAG3),4)"
    drawn = [red(run(script, 0, "--seed", seed)) for seed in (1, 1, 2)]
    assert drawn[0]["FLAG0"] == drawn[1]["FLAG0"] != drawn[2]["FLAG0"]
    assert drawn[0]["FLAG3"] == 4
    assert 5 <= red(run("SET_FLAG(PLAYER0,FLAG0,RANDOM(5,6))", 0))["FLAG0"] <= 6


@pytest.mark.parametrize(
    "script, variable, value",
    [
        ("SET_FLAG(PLAYER0,FLAG0,20000) / ADD_TO_FLAG(PLAYER0,FLAG0,-1)", "FLAG0", 19999),
        ("START_MONEY(PLAYER0,70) / ADD_GOLD_TO_PLAYER(PLAYER0,-100)", "MONEY", 0),
        ("START_MONEY(ALL_PLAYERS,7) / COMPUTE_FLAG(PLAYER0,FLAG2,SET,ALL_PLAYERS,MONEY)", "FLAG2", 35),
        ("SET_TIMER(PLAYER0,TIMER3) / ADD_TO_TIMER(PLAYER0,TIMER3,100)", "TIMER3", 102),
        ("SET_HEART_HEALTH(PLAYER0,500) / ADD_HEART_HEALTH(PLAYER0,-500)", "DUNGEON_DESTROYED", 1),
        ("SET_FLAG(PLAYER0,FLAG0,3) / EXPORT_VARIABLE(PLAYER0,FLAG0,CAMPAIGN_FLAG1)", "CAMPAIGN_FLAG1", 3),
        ("SET_FLAG(PLAYER0,CAMPAIGN_FLAG2,20000) / ADD_TO_FLAG(PLAYER0,CAMPAIGN_FLAG2,5)", "CAMPAIGN_FLAG2", 20005),
        ("SET_FLAG(PLAYER0,BOX3_ACTIVATED,-4) / COMPUTE_FLAG(PLAYER0,FLAG0,SET,PLAYER0,BOX3_ACTIVATED)", "FLAG0", 0),
        ('SET_FLAG(PLAYER0,SACRIFICED[ORC],"6") / COMPUTE_FLAG(PLAYER0,FLAG0,SET,PLAYER0,SACRIFICED[ORC])', "FLAG0", 6),
        ("IF(PLAYER0,FLAG1 = 0) / ADD_TO_FLAG(PLAYER0,FLAG0,1) / IF(PLAYER0,FLAG1=1) / ADD_TO_FLAG(PLAYER0,FLAG0,2)", "FLAG0", 1),
        (f"{SPAWN} / CHANGE_CREATURE_OWNER(PLAYER_GOOD,THIEF,ANYWHERE,PLAYER0)", "THIEF", 1),
        ("ADD_CREATURE_TO_LEVEL(PLAYER0,ORC,PLAYER0,3,1,0) / KILL_CREATURE(PLAYER0,ORC,ANYWHERE,2)", "ORC", 1),
        ("CHANGE_SLAB_TYPE(8,8,LAIR_AREA,MATCH)", "LAIR", 16),
        ("CHANGE_SLAB_OWNER(14,10,PLAYER1)", "ENTRANCE", 0),
        ("USE_POWER_AT_POS(PLAYER0,25,25,POWER_IMP,1,FREE)", "TOTAL_DIGGERS", 1),
        ("IF_SLAB_TYPE(8,8,PRETTY_PATH) / IF_SLAB_OWNER(8,8,PLAYER0) / SET_FLAG(PLAYER0,FLAG0,1)", "FLAG0", 1),
        ("ALLY_PLAYERS(PLAYER0,PLAYER2,1) / IF_ALLIED(PLAYER2,PLAYER0 == 1) / SET_FLAG(PLAYER0,FLAG0,1)", "FLAG0", 1),
        ("DOOR_AVAILABLE(PLAYER0,STEEL,0,2) / IF_AVAILABLE(PLAYER0,STEEL == 2) / SET_FLAG(PLAYER0,FLAG0,1)", "FLAG0", 1),
        ("START_MONEY(PLAYER0,5) / IF(PLAYER0,MONEY > PLAYER1,MONEY) / SET_FLAG(PLAYER0,FLAG0,1)", "FLAG0", 1),
    ],
)
def test_keeperfx_commands(run, script, variable, value):
    assert red(run(NEW + script, 2))[variable] == value


def test_commands_that_change_creatures_and_the_map(run):
    script = (
        f"SET_CREATURE_HEALTH(THIEF,100) / {SPAWN} / LEVEL_UP_CREATURE(PLAYER_GOOD,ANY_CREATURE,MOST_EXPERIENCED,2) / "
        "REVEAL_MAP_RECT(PLAYER0,181,181,9,3) / CHANGE_SLAB_TYPE(30,31,LAVA) / CHANGE_SLAB_OWNER(45,45,PLAYER1)"
    )
    state = run(NEW + script)
    assert [(c["level"], c["health"]) for c in state["creatures"]] == [(3, 170)]
    assert state["seen"][60][58:63] == [0, 1, 1, 1, 0]
    assert (state["slabs"][31][30], state["slabs"][45][45], state["owners"][45][45]) == (LAVA, CLAIMED, BLUE)


def test_keeperfxs_own_players_and_creatures_keep_a_level_winnable(run):
    script = NEW + (
        "ALLY_PLAYERS(PLAYER0,PLAYER5,1) / ADD_CREATURE_TO_LEVEL(PLAYER5,TIME_MAGE,1,1,3,0) / "
        "IF_ALLIED(PLAYER0,PLAYER_GOOD == 1) / LOSE_GAME / ENDIF / "
        "IF(PLAYER0,GAME_TURN > 40) / KILL_CREATURE(PLAYER_GOOD,TIME_MAGE,ANYWHERE,1) / ENDIF / "
        "IF_CONTROLS(BLACK,TIME_MAGE == 0) / WIN_GAME / ENDIF"
    )
    early = run(script, 30)
    assert (heroes(early), early["result"], run(script, 60)["result"]) == ([("WIZARD", 3)], "playing", "won")


def test_keeperfxs_own_creature_on_the_map_has_its_stand_in(run, level):
    level.creatures(32, HEROES, 43, 43, level=4)
    assert heroes(run("REM", 0)) == [("WIZARD", 4)]


def test_a_text_list_names_its_models_and_numbers_its_boxes(run, level):
    level.write("")
    things = [
        ("Object", "SOUL_CONTAINER", 0, 31, ""),
        ("Object", "SPECBOX_CUSTOM", 0, 37, "CustomBox = 9"),
        ("Creature", "ORC", 6, 130, "CreatureGold = 10000000"),
    ]
    (level.folder / "map00001.tngfx").write_text(
        "".join(
            f'[thing{i}]\nThingType = "{sort}"\nSubtypeStringID = "{name}"\nOwnership = {owner}\n{more}\n'
            f"SubtileX = [{at}, 128]\nSubtileY = [{at}, 128]\n"
            for i, (sort, name, owner, at, more) in enumerate(things)
        )
    )
    state = run(NEW + "IF(PLAYER0,BOX9_ACTIVATED == 1) / WIN_GAME / ENDIF", 5, orders="1 special 12 12\n")
    assert (state["result"], heroes(state)) == ("won", [("ORC", 1)])


def test_keeperfxs_own_slabs_close_no_way(run, level):
    for x, kind in enumerate([54, 55, 57, 60, 99]):
        level.fill(kind, 20 + x, 20, 20 + x, 20, BLUE)
    assert run("REM", 0)["slabs"][20][20:25] == [PATH, CLAIMED, PATH, GOLD, ROCK]


TEXT = 'REM Größe\nSET_FLAG(PLAYER0,FLAG0,3)\nQUICK_OBJECTIVE(1,"Café, REM (x)",PLAYER0)\nWIN_GAME'


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.encode(),
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.replace("\n", "\r").encode(),
        TEXT.replace("\n", "\r\n").encode("cp850") + b"\r\n\x1a",
        TEXT.replace(",FLAG0,", "\t,\u00a0flag0 , ").encode(),
    ],
)
def test_a_script_reads_alike_however_it_was_saved(run, saved):
    state = run(saved, 5)
    assert (red(state)["FLAG0"], state["messages"], state["result"]) == (3, ["Café, REM (x)"], "won")


def test_a_flood_stops_at_the_limit_of_things(oldhaunt, level):
    script = "ADD_CREATURE_TO_LEVEL(PLAYER_GOOD,THIEF,1,2000000000,1,0)"
    log = oldhaunt.run("play", level.write(script), "--headless", "--ticks", 0).stderr
    assert log.count("100000") + log.count("100,000") == 1


def test_a_lua_level_is_refused(oldhaunt, level):
    slabs = level.write("WIN_GAME")
    slabs.with_suffix(".lua").write_text("")
    assert "Lua" in oldhaunt.run("play", slabs, "--headless", "--ticks", 1, status=1).stderr


@pytest.mark.parametrize(
    "script, line, words",
    [
        ("WIN_GAME / DIG_DEEP(1)", 2, "unknown command DIG_DEEP"),
        ("WIN_GAME /  / ADD_CREATURE_TO_POOL(DRAGOON,1)", 3, "unknown creature DRAGOON"),
        ("WIN_GAME / ADD_CREATURE_TO_LEVEL(PLAYER_GOOD,THIEF,7,1,1,0)", 2, "no action point 7"),
        ("WIN_GAME / ADD_CREATURE_TO_LEVEL(PLAYER_GOOD,THIEF,-7,1,1,0)", 2, "no hero gate 7"),
        ("WIN_GAME / ADD_CREATURE_TO_LEVEL(PLAYER_GOOD,THIEF,1,1,11,0)", 2, "level 11"),
        ("WIN_GAME / ADD_PARTY_TO_LEVEL(PLAYER_GOOD,NOBODY,1,1)", 2, "unknown party NOBODY"),
        ("REM / IF(PLAYER0,MONEY > 1) / WIN_GAME", 2, "IF without an ENDIF"),
        ("WIN_GAME / ENDIF", 2, "ENDIF without an IF"),
        ("WIN_GAME / ADD_TO_FLAG(PLAYER0,FLAG0,1)", 2, "needs LEVEL_VERSION(1)"),
        (NEW + "WIN_GAME / PLACE_TRAP(1)", 3, "not supported"),
        (NEW + "WIN_GAME / COMPUTER_PLAYER(PLAYER5,ROAMING)", 3, "COMPUTER_PLAYER is left out: PLAYER5 is KeeperFX's own"),
        (NEW + "WIN_GAME / ADD_CREATURE_TO_POOL(DRUID,5)", 3, "DRUID is KeeperFX's own"),
        (NEW + "WIN_GAME / SET_OBJECT_CONFIGURATION(TORCH,AnimationID,VINE_TORCH)", 3, "VINE_TORCH is KeeperFX's own"),
        ('WIN_GAME / SET_COMPUTER_CHECKS(PLAYER1,"CHECK FOR FLIGHT UP",1,0,0,0,0)', 2, "is KeeperFX's own"),
        ("START_MONEY(PLAYER0,1)", 1, "no way to win"),
        ("IF(PLAYER0,FLAG4 == 1) / WIN_GAME / ENDIF", 2, "waits on line 1"),
    ],
)
def test_check_names_each_mistake_with_its_line(lint, script, line, words):
    [(found_line, message)] = lint(script)
    assert found_line == line and words in message


def test_check_passes_a_sound_script(lint):
    assert lint(f"{SPAWN} / IF(PLAYER_GOOD,TOTAL_CREATURES == 0) / WIN_GAME / ENDIF") == []
