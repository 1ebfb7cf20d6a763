"""A real window, with real mouse and key events, from the splash screen to a second evening."""

import json
import shutil
import time

import pytest
from harness.window import wait_until
from keeper.front.front_end import CONTINUE, DEMO, NEW_GAME, QUIT, Walk, copy_of, difference, flags, stored_picture


@pytest.fixture(params=["demo", "install"])
def game(request, tmp_path):
    if request.param == "demo":
        return DEMO
    corpus = request.getfixturevalue("corpus")
    install = copy_of(corpus / "keeper/install", tmp_path / "install")
    shutil.copyfile(corpus / "video/made/movie-320x200.smk", install / "ldata/INTROMIX.SMK")
    return install


class Screens:
    """Tells which screen a window shows, from its pixels."""

    def __init__(self, oldhaunt, game):
        self.window = None
        self.art = {name: stored_picture(oldhaunt, f"{game}/{name}.RAW") for name in ("DATA/LEGAL", "LDATA/FRONT")}

    def picture(self):
        return self.window.picture().crop((0, 0, 640, 480))

    def shows(self, art, part=(0, 0, 70, 400)):
        return difference(self.picture().crop(part), self.art[art].crop(part)) < 2

    def looks_like(self, picture):
        part = (0, 0, 640, 360)
        return difference(self.picture().crop(part), picture.crop(part)) < 3

    def shows_movie(self):
        return self.picture().getbbox() and not self.shows("DATA/LEGAL") and not self.shows("LDATA/FRONT")

    def start_at_splash(self, display, *arguments):
        """The splash is brief, and a busy machine may look too late."""
        for _ in range(5):
            self.window = display.start("play", *arguments)
            for _ in range(50):
                if self.shows("DATA/LEGAL"):
                    return self.window
                time.sleep(0.1)
            self.window.close()
        pytest.fail("the splash was never shown")

    def skip_to_menu(self):
        def skip():
            self.window.key("x")
            return self.shows("LDATA/FRONT")

        wait_until(skip, "the main menu")


def progress(oldhaunt):
    return "".join(path.read_text() for path in oldhaunt.home.rglob("settings*") if path.is_file())


def test_win_level_1_quit_and_continue(oldhaunt, display, game, tmp_path):
    # The level takes minutes, so the computer plays it without a window, and F9 takes it up shortly before the end.
    elsewhere = type(oldhaunt)(home=tmp_path / "elsewhere")
    last_turn = elsewhere.play(game, "--level", 1, "--autoplay", "--ticks", 30000)["tick"]
    oldhaunt.play(game, "--level", 1, "--autoplay", "--ticks", last_turn - 29, script=f"{last_turn - 30} key f5\n")
    rehearsal = Walk(type(oldhaunt)(home=tmp_path / "rehearsal"), game).click(NEW_GAME, 10).shoot()
    (first_land,), first_flag = rehearsal.pictures(), rehearsal.state()["flags"][0]

    screens = Screens(oldhaunt, game)
    window = screens.start_at_splash(display, game, "--size", "640x480", "--autoplay", "--state", tmp_path / "first.json")
    window.move(320, 240)
    time.sleep(3.5)
    wait_until(screens.shows_movie, "the intro")
    screens.skip_to_menu()
    window.click(*NEW_GAME)
    wait_until(lambda: screens.looks_like(first_land), "the land view")
    window.click(first_flag["x"], first_flag["y"])
    (panel,) = rehearsal.do("key enter", 40).shoot().pictures()[1:]
    tabs = (0, 190, 160, 220)
    wait_until(lambda: difference(screens.picture().crop(tabs), panel.crop(tabs)) < 3, "the level")
    window.key("F9")

    def leave_after_victory():
        window.key("space")
        time.sleep(1.5)
        return ".next = 1" in progress(oldhaunt)

    wait_until(leave_after_victory, "victory")
    wait_until(lambda: screens.shows("LDATA/FRONT"), "the statistics")
    window.click(320, 427)
    window.move(320, 240)
    second = Walk(oldhaunt, game).click(CONTINUE, 10).shoot()
    (second_land,) = second.pictures()
    assert flags(second.state()) == [1, 2] and difference(first_land, second_land) > 3
    wait_until(lambda: screens.looks_like(second_land), "level 2's flag")
    window.key("Escape")
    wait_until(lambda: screens.shows("LDATA/FRONT"), "the main menu")
    window.click(*QUIT)
    window.wait()
    assert json.loads((tmp_path / "first.json").read_text())["result"] == "won"

    screens.window = window = display.start("play", game, "--size", "640x480", "--state", tmp_path / "second.json")
    screens.skip_to_menu()
    window.click(*CONTINUE)
    wait_until(lambda: screens.looks_like(second_land), "the land view")
    window.close()
    assert flags(json.loads((tmp_path / "second.json").read_text())) == [1, 2]
