"""What a possessed creature sees."""

import re

import pytest
from keeper.front.front_end import copy_of
from keeper.made_art import write_bank, write_palette
from keeper.made_level import IMP, RED
from keeper.view.stage import MIDDLE_X, MIDDLE_Y, around, difference, dungeon, pictures, set_options
from PIL import ImageOps, ImageStat

HOUND = 27
WIBBLE, COMPOUND = 1, 3
FACE_THE_HEART = "0 cast POWER_POSSESS 15 10\n2 steer 0 0 1536\n"
VIEW = (170, 150, 640, 330)


@pytest.fixture
def install(corpus, tmp_path):
    return copy_of(corpus / "keeper/install", tmp_path / "install")


def with_creature(folder, kind):
    level = dungeon(folder)
    level.creatures(kind, RED, 15, 10)
    return level


def test_a_hound_sees_in_the_copys_palette_until_it_is_left(oldhaunt, install, tmp_path):
    write_palette(install / "data/DOGPAL.PAL", lambda ink: (0, 50, 0))
    shots = pictures(oldhaunt, with_creature(tmp_path, HOUND), FACE_THE_HEART + "6 unpossess\n", [5, 9], "--data", install)
    (red, green, _), (red_after, _, _) = (ImageStat.Stat(shot.crop(VIEW)).mean for shot in shots)
    assert red < 2 and green > 40 and red_after > 20


def test_odd_eyes_bend_the_view_and_keep_it_upright(oldhaunt, install, tmp_path):
    def view_with(eye):
        sheet = install / "data/CREATURE.TXT"
        sheet.write_bytes(re.sub(rb"(CREATURE_IMP\t(?:[^\t]*\t){110})\d+", rb"\g<1>%d" % eye, sheet.read_bytes()))
        return pictures(oldhaunt, with_creature(tmp_path, IMP), FACE_THE_HEART, [5], "--data", install)[0].crop(VIEW)

    plain = view_with(0)
    for bent in map(view_with, (WIBBLE, COMPOUND)):
        assert 0.5 < difference(bent, plain) < difference(bent, ImageOps.flip(plain)) / 2


def test_a_blow_shows_the_copys_swipe(oldhaunt, install, tmp_path):
    level, script = with_creature(tmp_path, IMP), FACE_THE_HEART + "4 attack 1\n"
    (without,) = pictures(oldhaunt, level, script, [6], "--data", install)
    for frame in range(5):
        write_bank(install / f"data/SWPE{frame:02}", [(100, 100, 255)] * 6)
    (swiped,) = pictures(oldhaunt, level, script, [6], "--data", install)
    assert all(difference(around(swiped, at), around(without, at)) > 10 for at in [(190, 110), (620, 110), (190, 370), (620, 370)])


def test_the_mouse_can_be_sped_up_and_inverted(oldhaunt, tmp_path):
    level, script = with_creature(tmp_path, IMP), f"0 move {MIDDLE_X} {MIDDLE_Y}\n{FACE_THE_HEART}"
    (down,) = pictures(oldhaunt, level, script + f"5 move {MIDDLE_X} {MIDDLE_Y + 100}\n", [7])
    set_options(oldhaunt, look_speed=200, invert_look="on")
    (same,) = pictures(oldhaunt, level, script + f"5 move {MIDDLE_X} {MIDDLE_Y - 50}\n", [7])
    (up,) = pictures(oldhaunt, level, script + f"5 move {MIDDLE_X} {MIDDLE_Y + 50}\n", [7])
    assert difference(down, same) == 0 and difference(down, up) > 5
