"""Computer keepers, on small made levels."""

import pytest
from keeper.made_level import BLUE, CLAIMED, GOLD, HEART, HEROES, IMP, LAVA, ORC, PATH, PORTAL, PRISON, RED, ROCK, THIEF, Level

LAIR, DOOR, GREEN = 38, 42, 2
NEW = "LEVEL_VERSION(1) / "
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


def test_a_check_with_no_interval_runs_at_once(oldhaunt, level):
    script = RIVAL + 'SET_COMPUTER_CHECKS(PLAYER1,"CHECK FOR ENOUGH IMPS",%d,7,7,0,0)'
    assert [blue(oldhaunt, level, script % gap, 300)["TOTAL_IMPS"] for gap in (0, 5000)] == [7, 4]


def test_a_process_builds_the_room_that_it_is_told_to(oldhaunt, level):
    script = RIVAL + 'ROOM_AVAILABLE(PLAYER1,GUARD_POST,1,1) / SET_COMPUTER_PROCESS(PLAYER1,"BUILD A LAIR ROOM",99,3,3,16,7)'
    rival = blue(oldhaunt, level, script, 1200)
    assert (rival["GUARD_POST"], rival["LAIR"]) == (9, 0)


@pytest.mark.parametrize("wait, slabs", [(100, 18), (90000, 9)])
def test_a_rival_waits_before_it_takes_a_second_portal(oldhaunt, level, wait, slabs):
    level.fill(PORTAL, 35, 13, 37, 15, BLUE)
    for x in 20, 26:
        level.fill(PORTAL, x, 19, x + 2, 21)
    script = f'COMPUTER_PLAYER(PLAYER1,0) / SET_COMPUTER_PROCESS(PLAYER1,"DIG TO AN ENTRANCE",0,{wait},0,0,0)'
    assert blue(oldhaunt, level, script, 1500)["ENTRANCE"] == slabs


@pytest.mark.parametrize("tuning, is_rebuilt", [("", True), ('SET_COMPUTER_EVENT(PLAYER1,"EVENT ROOM LOST",0,0,0,0,0)', False)])
def test_a_lost_room_is_built_again(oldhaunt, level, tuning, is_rebuilt):
    level.fill(LAIR, 35, 13, 37, 15, BLUE)
    script = NEW + "START_MONEY(PLAYER1,9000) / ROOM_AVAILABLE(PLAYER1,LAIR,1,1) / COMPUTER_PLAYER(PLAYER1,0) / "
    script += f"{tuning} / IF(PLAYER1,GAME_TURN > 150) / CHANGE_SLAB_TYPE(36,14,HARD,MATCH) / ENDIF"
    assert (blue(oldhaunt, level, script, 1500)["LAIR"] > 0) == is_rebuilt


@pytest.mark.parametrize("model, values, broken", [(0, None, 0), (13, None, 1), (2, "400,3,0,0,0", 1), (2, "400,9,0,0,0", 0), (13, "144000,3,0,0,0", 0)])
def test_a_door_on_the_border_is_broken_when_the_event_allows(oldhaunt, level, model, values, broken):
    level.fill(CLAIMED, 31, 10, 32, 10, RED)
    level.fill(DOOR, 33, 10, 33, 10, RED)
    level.thing(9, 1, RED, 33, 10)
    level.creatures(ORC, BLUE, 38, 12, count=5)
    script = f"{NEW}START_MONEY(PLAYER1,900) / MAGIC_AVAILABLE(PLAYER1,POWER_CALL_TO_ARMS,1,1) / COMPUTER_PLAYER(PLAYER1,{model}) / "
    script += f'SET_COMPUTER_EVENT(PLAYER1,"EVENT ENEMY DOOR",{values})' if values else ""
    level.fill(ROCK, 30, 1, 33, 9)
    level.fill(ROCK, 30, 11, 33, 23)
    level.fill(ROCK, 30, 10, 30, 10)
    assert oldhaunt.play(level.write(script), "--ticks", 1200)["players"]["PLAYER0"]["DOORS_DESTROYED"] == broken


@pytest.mark.parametrize("values, left", [("0,0,200", 950), ("8,0,200", 870), ("0,0,9000", 1000)])
def test_a_peaceful_rival_casts_sight_as_it_is_tuned(oldhaunt, level, values, left):
    script = "START_MONEY(PLAYER1,1000) / MAGIC_AVAILABLE(PLAYER1,POWER_SIGHT,1,1) / COMPUTER_PLAYER(PLAYER1,2) / "
    script += f'SET_COMPUTER_PROCESS(PLAYER1,"SIGHT OF EVIL SCARE",0,{values},0)'
    assert blue(oldhaunt, level, script, 3300)["MONEY"] == left


@pytest.mark.parametrize("switch, thieves", [(1, 1), (0, 0), (3, 0)])
def test_a_rival_takes_prisoners_if_it_may(oldhaunt, level, switch, thieves):
    level.fill(PRISON, 35, 13, 37, 15, BLUE)
    level.creatures(ORC, BLUE, 38, 8, level=5)
    script = f'COMPUTER_PLAYER(PLAYER1,0) / SET_COMPUTER_CHECKS(PLAYER1,"COMPUTER CHECK IMPRISONMENT",100,{switch},2,50,0) / '
    script += "IF(PLAYER0,GAME_TURN > 300) / ADD_CREATURE_TO_LEVEL(PLAYER_GOOD,THIEF,PLAYER1,1,1,0) / ENDIF"
    assert len([c for c in oldhaunt.play(level.write(script), "--ticks", 900)["creatures"] if c["kind"] == "THIEF"]) == thieves


@pytest.mark.parametrize("share, sent", [(100, 4), (0, 0)])
def test_a_fight_that_goes_on_draws_help(oldhaunt, level, share, sent):
    level.fill(CLAIMED, 24, 4, 24, 4, BLUE)
    level.fill(PATH, 20, 4, 23, 4)
    level.creatures(ORC, BLUE, 21, 4, level=10)
    level.creatures(ORC, HEROES, 20, 4, level=10)
    level.creatures(THIEF, BLUE, 38, 12, count=4, level=10)
    script = 'SET_CREATURE_STRENGTH(ORC,1) / COMPUTER_PLAYER(PLAYER1,9) / SET_COMPUTER_EVENT(PLAYER1,"EVENT FIGHT",0,0) / '
    script += f'SET_COMPUTER_EVENT(PLAYER1,"EVENT FIGHT TEST",{share},0)'
    creatures = oldhaunt.play(level.write(script), "--ticks", 300)["creatures"]
    assert len([c for c in creatures if c["kind"] == "THIEF" and c["x"] < 25]) == sent


def test_a_rival_that_cannot_reach_its_victim_goes_for_another(oldhaunt, level):
    level.fill(ROCK, 24, 15, 30, 21)
    level.heart(GREEN, 27, 18)
    level.creatures(ORC, BLUE, 38, 8, count=8, level=10)
    script = RIVAL + 'SET_COMPUTER_CHECKS(PLAYER1,"COMPUTER CHECK HATES",400,1000,0,0,0)'
    assert oldhaunt.play(level.write(script), "--ticks", 8000)["result"] == "lost"


def test_the_autoplayer_digs_out_from_land_that_only_the_hand_reaches(oldhaunt, level):
    level.fill(ROCK, 7, 7, 13, 13)
    level.fill(CLAIMED, 8, 8, 12, 12, RED)
    level.fill(HEART, 9, 9, 11, 11, RED)
    level.fill(CLAIMED, 18, 10, 19, 11, RED)
    level.creatures(IMP, RED, 8, 8, count=2)
    state = oldhaunt.play(level.write("MAX_CREATURES(PLAYER0,0)"), "--autoplay", "--ticks", 1500)
    assert state["players"]["PLAYER0"]["TOTAL_AREA"] > 40
