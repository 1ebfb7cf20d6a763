"""A real window, with real mouse and key events, from the splash screen to a second evening."""

import json
import shutil

import pytest
from harness.devices import Devices
from harness.window import wait_until
from keeper.front.front_end import CONTINUE, DEMO, NEW_GAME, QUIT, Walk, copy_of, difference, flags, stored_picture
from keeper.front.player import Player, win_dewdrop_dell, win_the_made_level
from keeper.view.stage import orders_in
from PIL import Image

GO_ON_FROM_VICTORY = (404, 152)


@pytest.fixture(params=["demo", "install"])
def game(request, tmp_path):
    if request.param == "demo":
        return DEMO
    corpus = request.getfixturevalue("corpus")
    install = copy_of(corpus / "keeper/install", tmp_path / "install")
    shutil.copyfile(corpus / "video/made/movie-320x200.smk", install / "ldata/INTROMIX.SMK")
    return install


BACKDROP, ABOVE_CAPTION, TABS = (0, 0, 70, 400), (0, 0, 640, 360), (0, 190, 160, 220)


def shows(window, picture, part):
    return difference(window.picture().crop(part), picture.crop(part)) < 3


def see(window, picture, part, what):
    wait_until(lambda: shows(window, picture, part), what)


def skip_to_menu(window, backdrop):
    wait_until(lambda: window.key("x") or shows(window, backdrop, BACKDROP), "the main menu")


def test_win_level_1_quit_and_continue(oldhaunt, display, game, tmp_path):
    rehearsal = Walk(type(oldhaunt)(home=tmp_path / "rehearsal"), game)
    flag = rehearsal.click(NEW_GAME, 10).state()["flags"][0]
    first_land, level = rehearsal.shoot().do("key enter", 40).shoot().pictures()
    legal, backdrop = (stored_picture(oldhaunt, f"{game}/{name}.RAW") for name in ("DATA/LEGAL", "LDATA/FRONT"))

    # The splash and the intro pass by themselves, so the program takes their pictures: a busy machine would look too late.
    splash, intro, start, recording, first = (tmp_path / name for name in ("splash.png", "intro.png", "start.txt", "played.txt", "first.json"))
    start.write_text(f"20 screenshot {splash}\n80 screenshot {intro}\n")
    window = display.start("play", game, "--size", "640x480", "--seed", 1, "--input", start, "--record", recording, "--state", first)
    wait_until(intro.exists, "the intro")
    assert difference(Image.open(splash), legal) < 1
    assert Image.open(intro).convert("RGB").getbbox() and min(difference(Image.open(intro), art) for art in (legal, backdrop)) > 3
    skip_to_menu(window, backdrop)
    window.click(*NEW_GAME)
    see(window, first_land, ABOVE_CAPTION, "the land view")
    window.click(flag["x"], flag["y"])
    see(window, level, TABS, "the level")
    (win_dewdrop_dell if game == DEMO else win_the_made_level)(Player(window, oldhaunt, game))
    window.click(*GO_ON_FROM_VICTORY)
    see(window, backdrop, BACKDROP, "the statistics")
    window.click(320, 427)
    second = Walk(oldhaunt, game).click(CONTINUE, 10).shoot()
    (second_land,) = second.pictures()
    assert difference(first_land, second_land) > 3
    see(window, second_land, ABOVE_CAPTION, "level 2's flag")
    window.key("Escape")
    see(window, backdrop, BACKDROP, "the main menu")
    window.click(*QUIT)
    window.wait()
    assert json.loads(first.read_text())["result"] == "won"
    assert {"dig", "build", "cast", "grab", "drop"} <= {line.split()[0] for line in orders_in(recording)}

    window = display.start("play", game, "--size", "640x480", "--state", tmp_path / "second.json")
    skip_to_menu(window, backdrop)
    window.click(*CONTINUE)
    see(window, second_land, ABOVE_CAPTION, "the land view")
    window.close()
    assert flags(json.loads((tmp_path / "second.json").read_text())) == [1, 2]


def test_a_pad_alone_starts_the_campaign_and_leaves_the_level(oldhaunt, display, tmp_path):
    backdrop = stored_picture(oldhaunt, f"{DEMO}/LDATA/FRONT.RAW")
    land, level = Walk(type(oldhaunt)(home=tmp_path / "rehearsal"), DEMO).click(NEW_GAME, 10).shoot().do("key enter", 40).shoot().pictures()
    pad = Devices(display, "play", DEMO, "--size", "640x480", "--state", tmp_path / "state.json")
    pad.window.move(1000, 700)
    wait_until(lambda: pad.press("b") or shows(pad.window, backdrop, BACKDROP), "the main menu")
    pad.press("dpdown", "a")
    see(pad.window, land, ABOVE_CAPTION, "the land view")
    pad.press("rightshoulder", "a")
    see(pad.window, level, TABS, "the level")
    pad.window.move(630, 100)
    pad.press("back", "dpup", "dpup", "a", "dpdown", "a")
    see(pad.window, backdrop, BACKDROP, "the statistics")
    pad.window.close()
    assert json.loads((tmp_path / "state.json").read_text())["items"][0]["text"] == "Retreat"
