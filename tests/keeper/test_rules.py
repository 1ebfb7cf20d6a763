"""The rules as a map maker meets them: level files, an input file and --state, with no dev mode and no hidden state."""

import pytest
from keeper.made_level import BLUE, CLAIMED, EARTH, GOLD, HEROES, LAVA, NOBODY, PATH, PRISON, RED, ROCK, WALL, WATER, Level

TREASURE, LIBRARY, TRAINING, WORKSHOP, SCAVENGER, TEMPLE, GRAVEYARD, LAIR, DOOR, GEMS = 16, 18, 24, 28, 30, 32, 34, 38, 42, 52
GUARD_POST = 53
ARCHER, KNIGHT, TROLL, FLY, WARLOCK, IMP, VAMPIRE, SPIDER, ORC = 3, 6, 16, 19, 21, 23, 25, 26, 30
OBJECT, GOLD_PILE, LARGE_POT = 1, 43, 3


@pytest.fixture
def level(tmp_path):
    """A hall in solid rock, from 8,8 to 30,12."""
    level = Level(tmp_path / "level")
    level.fill(ROCK, 1, 1, 83, 83)
    level.fill(CLAIMED, 8, 8, 30, 12, RED)
    level.heart(RED, 10, 10)
    level.things.pop()  # the heart was there already; only its slabs were wanted again
    return level


@pytest.fixture
def play(oldhaunt, level):
    def play(turns, orders="", script=""):
        path = level.write("LEVEL_VERSION(1) / " + script)
        return oldhaunt.play(path, "--ticks", turns, script=orders.replace(" / ", "\n") + "\n")

    return play


def add_room(level, kind, x=20):
    """Three slabs square round x,15, with walls and a door to the hall."""
    level.fill(WALL, x - 2, 13, x + 2, 17, RED)
    level.fill(kind, x - 1, 14, x + 1, 16, RED)
    level.fill(DOOR, x, 13, x, 13, RED)


def red(state, variable):
    return state["players"]["PLAYER0"][variable]


def all_of(state, kind):
    return [creature for creature in state["creatures"] if creature["kind"] == kind]


def test_a_seam_ends_in_the_treasury_and_its_slab_is_claimed(level, play):
    add_room(level, TREASURE)
    level.fill(GOLD, 20, 7, 20, 7)
    level.creatures(IMP, RED, 20, 8)
    assert red(play(180, "0 dig 20 7"), "MONEY") == 510
    state = play(600, "0 dig 20 7")
    assert (red(state, "MONEY"), state["slabs"][7][20], state["owners"][7][20]) == (1024, CLAIMED, RED)


def test_a_walled_treasure_room_holds_20250(level, play):
    add_room(level, TREASURE)
    for i in range(45):
        level.thing(OBJECT, LARGE_POT, NOBODY, 18 + i % 5, 10 + i % 3)
    level.creatures(IMP, RED, 20, 8, 5)
    assert red(play(2000), "MONEY") == 20250


@pytest.mark.parametrize(
    "room, kind, script, turns, is_done",
    [
        (TRAINING, ORC, "", 500, lambda state: (all_of(state, "ORC")[0]["level"], red(state, "MONEY")) == (2, 4895)),
        (LIBRARY, WARLOCK, "MAGIC_AVAILABLE(PLAYER0,POWER_SIGHT,1,0)", 950, lambda s: red(s, "TOTAL_RESEARCH") >= 3800),
        (WORKSHOP, TROLL, "DOOR_AVAILABLE(PLAYER0,WOOD,1,0)", 4500, lambda s: red(s, "TOTAL_DOORS_MANUFACTURED") == 1),
        (SCAVENGER, VAMPIRE, "ADD_CREATURE_TO_POOL(VAMPIRE,5)", 2751, lambda state: red(state, "VAMPIRE") == 2),
    ],
    ids=["training", "research", "manufacture", "scavenging"],
)
@pytest.mark.parametrize("has_lair", [False, True])
def test_work_takes_its_time_from_the_drop(level, play, room, kind, script, turns, is_done, has_lair):
    add_room(level, room)
    if has_lair:
        add_room(level, LAIR, 14)
    level.creatures(kind, RED, 20, 8)
    given = "0 grab 20 8 / 0 drop 20 15", "START_MONEY(PLAYER0,5000) / " + script
    assert not is_done(play(turns, *given)) and is_done(play(turns + 5, *given))


def test_two_warlocks_take_408_on_pay_day(level, play):
    add_room(level, TREASURE)
    level.fill(LAIR, 24, 8, 27, 12, RED)
    level.fill(36, 14, 8, 18, 12, RED)
    level.creatures(WARLOCK, RED, 22, 8)
    level.creatures(WARLOCK, RED, 22, 9, level=5)
    assert red(play(9990, script="START_MONEY(PLAYER0,1000)"), "MONEY") == 1000
    assert red(play(11000, script="START_MONEY(PLAYER0,1000)"), "MONEY") == 592


def test_an_archer_left_in_a_prison_starves_into_a_skeleton(level, play):
    add_room(level, PRISON)
    level.creatures(ARCHER, HEROES, 20, 15, level=4)
    assert [(c["health"], c["doing"]) for c in play(9700)["creatures"]] == [(15, "jailed")]
    assert [(c["kind"], c["owner"], c["level"], c["health"]) for c in play(10100)["creatures"]] == [
        ("SKELETON", "PLAYER0", 4, 1025)
    ]


def test_ten_heroes_struck_by_lightning_rot_into_one_vampire(level, play):
    add_room(level, GRAVEYARD)
    level.creatures(IMP, RED, 14, 10, 3)
    level.creatures(ARCHER, HEROES, 25, 10, 10)
    script = "START_MONEY(PLAYER0,3000) / MAGIC_AVAILABLE(PLAYER0,POWER_LIGHTNING,1,1)"
    state = play(1800, "0 cast POWER_LIGHTNING 25 10 8", script)
    assert (red(state, "MONEY"), red(state, "VAMPIRE"), red(state, "BATTLES_WON")) == (0, 1, 10)


def test_a_spider_and_a_fly_in_the_pool_make_a_warlock(level, play):
    add_room(level, TEMPLE)
    level.creatures(SPIDER, RED, 20, 8)
    level.creatures(FLY, RED, 22, 8)
    state = play(100, "0 grab 22 8 / 0 grab 20 8 / 1 drop 20 15 / 2 drop 20 15")
    assert [creature["kind"] for creature in state["creatures"]] == ["SORCEROR"]


def test_slaps_anger_a_warlock_at_the_sixth(level, play):
    level.creatures(WARLOCK, RED, 20, 8)
    for slaps in 5, 6:
        state = play(8, " / ".join(f"{turn} slap 20 8" for turn in range(slaps)))
        assert (red(state, "CREATURES_ANNOYED"), state["creatures"][0]["health"]) == (slaps - 5, 350 - 18 * slaps)


def test_piles_behind_lava_and_tagged_gems_leave_time_for_walls_and_floor(level, play):
    add_room(level, TREASURE)
    level.fill(LAVA, 31, 8, 31, 12)
    level.fill(CLAIMED, 32, 8, 41, 17, RED)
    for i in range(100):
        level.thing(OBJECT, GOLD_PILE, NOBODY, 32 + i % 10, 8 + i // 10)
    level.fill(GEMS, 20, 7, 20, 7)
    level.fill(EARTH, 14, 7, 15, 7)
    level.fill(PATH, 26, 13, 26, 20)
    level.creatures(IMP, RED, 20, 8, 4)
    state = play(1200, "0 dig 20 7")
    assert state["owners"][7][14:16] == [RED, RED] and state["slabs"][20][26] == CLAIMED and red(state, "MONEY") > 1000


def test_a_tunneller_wades_in_and_a_knight_behind_lava_stays_out(level, play):
    level.fill(EARTH, 31, 8, 50, 12)
    level.fill(WATER, 38, 8, 42, 12)
    level.fill(PATH, 50, 10, 50, 10)
    level.point(1, 50, 10, 0)
    level.fill(LAVA, 20, 13, 20, 13)
    level.fill(PATH, 19, 14, 21, 16)
    level.creatures(KNIGHT, HEROES, 20, 15)
    state = play(1500, script="ADD_TUNNELLER_TO_LEVEL(PLAYER_GOOD,1,DUNGEON_HEART,0,1,0)")
    assert red(state, "HEART_HEALTH") < 30000 and all_of(state, "KNIGHT")[0]["y"] >= 14


def test_a_rivals_room_changes_hands_whole_with_its_gold(level, play):
    level.heart(BLUE, 60, 60)
    level.fill(TREASURE, 20, 13, 22, 15, BLUE)
    level.thing(OBJECT, 52, BLUE, 21, 14)
    level.creatures(IMP, RED, 20, 12)
    before, after = play(140), play(170)
    assert (red(before, "TREASURE"), red(after, "TREASURE")) == (0, 9)
    assert red(after, "MONEY") == before["players"]["PLAYER1"]["MONEY"] > 0


@pytest.mark.parametrize("turn, is_jailed", [(None, True), (1, False)])
def test_only_the_scripts_opening_lines_put_a_hero_in_a_cell(level, play, turn, is_jailed):
    add_room(level, PRISON)
    level.point(1, 20, 15, 0)
    spawn = "ADD_CREATURE_TO_LEVEL(PLAYER_GOOD,ARCHER,1,1,4,0)"
    state = play(100, script=f"IF(PLAYER0,GAME_TURN >= {turn}) / {spawn} / ENDIF" if turn else spawn)
    assert (state["creatures"][0]["doing"] == "jailed") == is_jailed


def test_those_placed_on_their_own_guard_post_keep_to_it(level, play):
    level.fill(PATH, 30, 13, 30, 60)
    level.fill(GUARD_POST, 29, 61, 31, 63, HEROES)
    level.creatures(KNIGHT, HEROES, 30, 62)
    level.creatures(ARCHER, HEROES, 30, 60)
    add_room(level, GUARD_POST, 14)
    level.creatures(TROLL, RED, 14, 15)
    state = play(700)
    assert all_of(state, "KNIGHT")[0]["y"] > 55 and all_of(state, "ARCHER")[0]["y"] < 30
    assert all_of(state, "TROLL")[0]["doing"] == "guarding"


def test_a_party_joins_in_its_leaders_wrecking(level, play):
    level.fill(LAIR, 22, 8, 27, 12, RED)
    level.gate(1, 30, 10)
    members = "ADD_TO_PARTY(A,GIANT,3,0,ATTACK_ROOMS,0) / " + "ADD_TO_PARTY(A,DWARFA,1,0,DEFEND_PARTY,0) / " * 3
    state = play(300, script=f"CREATE_PARTY(A) / {members} ADD_PARTY_TO_LEVEL(PLAYER_GOOD,A,-1,1)")
    assert [creature["doing"] for creature in state["creatures"]] == ["wrecking"] * 4 and red(state, "LAIR") <= 27
