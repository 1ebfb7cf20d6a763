"""Palettes, effects and text."""

import os

import pytest
from dreamfactory.files import movie_file, stage_file
from dreamfactory.game import SHOWN

from harness.program import missing


def test_palette_value_64_shows_as_104(game):
    files = {"a.mov": movie_file({"frames": [{"colour": 9}], "colours": {9: (64, 0, 255)}})}
    assert game.run('playmovie ("a.mov")', files=files, shots=[9]).shots[9].rgb(0, 0) == (104, 0, 255)
    assert game.run('playmovie ("a.mov")', files=files, events="1 key f3", shots=[9]).shots[9].rgb(0, 0) == (108, 0, 255)


def test_fades_and_mixed_palettes(game):
    source = 'everything (); passes (1); screentoblack ("set", 4); delay (3); blacktoscreen ("set", 4); delay (3); mixclut ("set", "black", 10, 10, 128)'
    shots = game.run(source, shots=[4, 5, 8, 11, 15, 30]).shots
    assert [shot.rgb(0, 0)[0] for shot in shots.values()] == [SHOWN[value] for value in (120, 80, 0, 40, 160, 80)]
    assert shots[30].at(0, 300) == 40


REVEALED = {
    "wipedown": (0, 0, 512, 194),
    "wipeleft": (254, 0, 512, 384),
    "scrollup": (0, 190, 512, 384),
    "scrollright": (0, 0, 258, 384),
    "turnright": (254, 0, 512, 384),
    "turnup": (0, 0, 512, 194),
    "barndooropen": (126, 0, 386, 384),
    "irisopen": (126, 94, 386, 290),
    "nodraw": None,
    "plain": (0, 0, 512, 384),
}


def test_visual_effects_half_way(game):
    source = 'openstagefile ("main.stg"); clut ("stage");'
    source += "".join(
        f"delay (10); blackscreen (); visualeffect ({name}, 4); delay (10 - calcmod (tick (), 10));"
        for name in REVEALED
    )
    shots = game.run(source, shots=range(12, 20 * len(REVEALED), 20)).shots
    assert dict(zip(REVEALED, (shot.box(40) for shot in shots.values()))) == REVEALED


def written(game, text, *options):
    source = f"""openstagefile ("main.stg"); clut ("stage"); passes (1); message ("{text}")
        show (stringwidth ("{text}", 0, 20)); drawstring ("{text}", makepoint (10, 50), 0, 20); passes (5)"""
    run = game.run(source, files={"main.stg": stage_file(colour=170)}, shots=[30], options=options, errors=True)
    return run, run.shots[30].box(0)


def test_text_is_black_on_its_baseline_and_stays(game):
    run, (left, top, right, bottom) = written(game, "HELL")
    assert (
        run["messages"] == ["HELL", "49"] and 10 <= left < 14 and 33 <= top <= 37 and 55 < right <= 60 and bottom == 50
    )


@pytest.mark.parametrize(
    "text, encoding", [("Привет, мир", "cp1251"), ("こんにちは世界", "shift_jis"), ("Schöne Grüße", "mac_roman")]
)
def test_text_in_each_encoding_displays(game, text, encoding):
    if encoding == "shift_jis" and not os.path.exists("/usr/share/fonts/truetype/fonts-japanese-gothic.ttf"):
        missing("a Japanese font")
    run, box = written(game, text.encode(encoding).decode("latin-1"))
    assert run.log == "" and run["messages"][0] == text
    assert abs(box[2] - 10 - int(run["messages"][1])) < 5
    glyphs = {run.shots[30].image.crop((x, 30, x + 20, 55)).tobytes() for x in range(10, 110, 20)}
    assert len(glyphs) == 5


def test_the_language_settles_a_doubtful_encoding(game):
    assert written(game, "\xdf", "--language", "ru")[0]["messages"][0] == "Я"


@pytest.mark.parametrize("ground", ["", 'openstagefile ("main.stg"); clut ("stage"); passes (1)'])
def test_text_on_a_dark_ground_is_white(game, ground):
    run = game.run(ground + '; drawstring ("HELL", makepoint (10, 50), 0, 20)', shots=[9], ticks=10)
    assert (255, 255, 255) in run.shots[9].colours(10, 30, 60, 50)
