"""Computer keepers, on small made levels."""

import pytest
from keeper.made_level import BLUE, GOLD, HEROES, IMP, LAVA, ORC, PATH, PORTAL, RED, ROCK, THIEF, Level

ROOMS = ["TREASURE", "LAIR", "GARDEN", "TRAINING"]
SETUP = (
    "START_MONEY(ALL_PLAYERS,20000) / SET_GENERATE_SPEED(100) / MAX_CREATURES(ALL_PLAYERS,8) / "
    "ADD_CREATURE_TO_POOL(DEMONSPAWN,30) / CREATURE_AVAILABLE(ALL_PLAYERS,DEMONSPAWN,1,1) / "
    "MAGIC_AVAILABLE(ALL_PLAYERS,POWER_IMP,1,1) / MAGIC_AVAILABLE(ALL_PLAYERS,POWER_CALL_TO_ARMS,1,1) / "
    + "".join(f"ROOM_AVAILABLE(ALL_PLAYERS,{room},1,1) / " for room in ROOMS)
)
RIVAL = SETUP + "COMPUTER_PLAYER(PLAYER1,0) / "


@pytest.fixture
def level(tmp_path):
    """A strip of earth with red's heart at one end, and blue's with imps, gold and a portal at the other."""
    level = Level(tmp_path / "level")
    level.fill(ROCK, 1, 24, 83, 83)
    level.fill(ROCK, 50, 1, 83, 83)
    level.heart(BLUE, 36, 10)
    level.creatures(IMP, BLUE, 34, 8, count=4)
    level.fill(GOLD, 45, 3, 48, 20)
    level.fill(PORTAL, 35, 19, 37, 21)
    return level


def blue(oldhaunt, level, script, turns):
    return oldhaunt.play(level.write(script), "--ticks", turns)["players"]["PLAYER1"]


def test_a_rival_builds_mines_takes_a_portal_and_trains(oldhaunt, level):
    rival = blue(oldhaunt, level, RIVAL, 6000)
    assert all(rival[room] >= 9 for room in [*ROOMS, "ENTRANCE"])
    assert rival["TOTAL_GOLD_MINED"] > 5000 and rival["TOTAL_IMPS"] > 4
    assert rival["DEMONSPAWN"] == 8 and rival["TIMES_LEVELUP_CREATURE"] >= 4


def test_a_keeper_with_no_mind_or_a_sleeping_one_does_nothing(oldhaunt, level):
    for script in SETUP, RIVAL + "SET_COMPUTER_GLOBALS(PLAYER1,1,0,1,1,0,0)", RIVAL + "SET_COMPUTER_GLOBALS(PLAYER1,1,1,1,1,9000,0)":
        assert blue(oldhaunt, level, script, 600)["MONEY"] == 20000


def test_a_script_tunes_room_sizes_and_imps(oldhaunt, level):
    script = RIVAL + (
        'SET_COMPUTER_PROCESS(PLAYER1,"BUILD A LAIR ROOM",99,4,3,14,7) / MAX_CREATURES(PLAYER1,0) / '
        'SET_COMPUTER_CHECKS(PLAYER1,"check for enough imps",50,6,6,0,0)'
    )
    rival = blue(oldhaunt, level, script, 1500)
    assert (rival["LAIR"], rival["TOTAL_IMPS"]) == (12, 6)


def test_a_script_orders_a_tunnel(oldhaunt, level):
    level.point(1, 25, 3)
    script = "LEVEL_VERSION(1) / COMPUTER_PLAYER(PLAYER1,0) / COMPUTER_DIG_TO_LOCATION(PLAYER1,PLAYER1,1)"
    assert oldhaunt.play(level.write(script), "--ticks", 2000)["owners"][3][25] == BLUE


@pytest.mark.parametrize("model, result", [(0, "lost"), (2, "playing")])
def test_only_a_warlike_model_bridges_lava_and_attacks(oldhaunt, level, model, result):
    level.fill(LAVA, 20, 1, 21, 23)
    level.creatures(ORC, BLUE, 38, 8, count=8, level=10)
    script = SETUP + (
        f"COMPUTER_PLAYER(PLAYER1,{model}) / ROOM_AVAILABLE(PLAYER1,BRIDGE,1,1) / "
        'SET_COMPUTER_CHECKS(PLAYER1,"COMPUTER CHECK HATES",400,1000,0,0,0)'
    )
    assert oldhaunt.play(level.write(script), "--ticks", 8000)["result"] == result


def test_the_autoplayer_finds_hidden_heroes(oldhaunt, level):
    level.fill(PATH, 20, 18, 23, 21)
    level.creatures(THIEF, HEROES, 22, 20, count=2)
    level.creatures(IMP, RED, 8, 8, count=6)
    level.creatures(ORC, RED, 12, 12, count=3, level=5)
    script = "MAX_CREATURES(PLAYER0,3) / IF(PLAYER_GOOD,TOTAL_CREATURES == 0) / WIN_GAME / ENDIF"
    assert oldhaunt.play(level.write(script), "--autoplay", "--ticks", 15000)["result"] == "won"


def test_the_autoplayer_does_not_look_through_the_fog(oldhaunt, level, tmp_path):
    def orders():
        oldhaunt.play(level.write(SETUP), "--autoplay", "--ticks", 300, "--record", tmp_path / "orders")
        return (tmp_path / "orders").read_text()

    level.creatures(IMP, RED, 8, 8, count=4)
    plain = orders()
    level.fill(LAVA, 22, 1, 26, 23)
    assert orders() == plain and " dig " in plain


def test_the_assistant_builds_and_leaves_a_persons_tags(oldhaunt, level):
    level.creatures(IMP, RED, 8, 8, count=4)
    state = oldhaunt.play(level.write(SETUP), "--ticks", 2500, script="0 dig 13 10 24 10\n0 assist 8\n")
    assert state["players"]["PLAYER0"]["LAIR"] >= 9 and state["owners"][10][24] == RED


def test_the_autoplayer_takes_over_a_saved_game(oldhaunt, level, tmp_path):
    level.creatures(IMP, RED, 8, 8, count=4)
    slabs = level.write(SETUP)
    oldhaunt.play(slabs, "--ticks", 100, "--save", tmp_path / "save")
    state = oldhaunt.play(slabs, "--autoplay", "--load", tmp_path / "save", "--ticks", 1500)
    assert state["players"]["PLAYER0"]["TREASURE"] >= 9


def test_minds_go_on_alike_after_a_load(oldhaunt, level, tmp_path):
    level.creatures(IMP, RED, 8, 8, count=4)
    slabs = level.write(RIVAL)
    oldhaunt.play(slabs, "--autoplay", "--ticks", 777, "--save", tmp_path / "save")
    resumed = oldhaunt.play(slabs, "--autoplay", "--load", tmp_path / "save", "--ticks", 1000)
    assert resumed["hash"] == oldhaunt.play(slabs, "--autoplay", "--ticks", 1777)["hash"]
