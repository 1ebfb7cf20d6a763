"""What a player may never see: the torture tower, the full moon's flag and the intro that comes round again."""

import json
import shutil
from datetime import datetime, timezone

import pytest
from harness.devices import HeldPad
from keeper.front.front_end import DEMO, NEW_GAME, TO_MENU, Walk, flags, unpack_demo
from keeper.made_art import write_bank, write_palette
from keeper.made_level import HEROES, PRISON, RED, Level

KNIGHT = 6
FIRST_DOOR = (140, 60)


def with_tower(oldhaunt, folder, prison_owner):
    """Level 1 is won at once, with a knight in a prison."""
    game = unpack_demo(oldhaunt, folder / "game")
    for part in game.glob("LEVELS/MAP00001.*"):
        part.unlink()
    level = Level(game / "LEVELS")
    level.fill(PRISON, 14, 9, 16, 11, prison_owner)
    level.creatures(KNIGHT, HEROES, 15, 10)
    level.write("IF(PLAYER0,GAME_TURN > 10) / WIN_GAME / ENDIF")
    shutil.copyfile(game / "LDATA/OUTROMIX.SMK", game / "LDATA/Drag.smk")
    (game / "LDATA/TORTURE.RAW").write_bytes(bytes(640 * 480))
    write_palette(game / "LDATA/TORTURE.PAL", lambda ink: (ink * 4 % 64, 0, 0))
    write_bank(game / "LDATA/DOOR01", [(90, 90, frame) for frame in range(1, 12)])
    return game


def test_a_captive_lord_is_dragged_to_the_tower_whose_doors_open(oldhaunt, tmp_path):
    walk = Walk(oldhaunt, with_tower(oldhaunt, tmp_path, RED)).click(NEW_GAME).play_chosen_flag()
    assert walk.state()["screen"] == "movie"
    walk.do("key x", 10).shoot().do("move %d %d" % FIRST_DOOR, 10).shoot().do("press mouse-left", 10).shoot()
    assert walk.state()["screen"] == "torture"
    assert [round(picture.getpixel(FIRST_DOOR)[0] / 16.2) for picture in walk.pictures()] == [1, 7, 11]
    assert walk.do("key space").state()["screen"] == "statistics"


def test_a_free_lord_earns_no_tower(oldhaunt, tmp_path):
    walk = Walk(oldhaunt, with_tower(oldhaunt, tmp_path, HEROES)).click(NEW_GAME).play_chosen_flag()
    assert walk.state()["screen"] == "statistics"


@pytest.mark.parametrize("date, open_levels", [((2025, 3, 14, 7), [1, 105]), ((2025, 3, 17, 7), [1])])
def test_the_moons_flag_flies_on_the_night_of_an_eclipse_and_not_three_days_on(oldhaunt, display, tmp_path, date, open_levels):
    game = unpack_demo(oldhaunt, tmp_path / "game")
    shutil.copyfile(game / "LEVELS/MAP00001.SLB", game / "LEVELS/MAP00105.SLB")
    script, state = tmp_path / "start.txt", tmp_path / "state.json"
    script.write_text(TO_MENU + "4 key down\n5 key enter\n")
    calendar = int(datetime(*date, tzinfo=timezone.utc).timestamp())
    arguments = ("play", game, "--size", "640x480", "--input", script, "--ticks", 8, "--state", state)
    oldhaunt.rigged().run(*arguments, env={"DISPLAY": display.name, "RIG_CALENDAR": calendar})
    assert flags(json.loads(state.read_text())) == open_levels


@pytest.mark.parametrize("seconds, screen", [(100, "menu"), (122, "movie")])
def test_a_deserted_menu_plays_the_intro_again(display, tmp_path, seconds, screen):
    state = tmp_path / "state.json"
    pad = HeldPad(display, "play", DEMO, "--size", "640x480", "--state", state)
    pad.press("b", "b", "b")
    pad.wait(seconds)
    pad.window.close()
    assert json.loads(state.read_text())["screen"] == screen
