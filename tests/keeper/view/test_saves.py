"""Starting, saving, loading and leaving a level."""

import json
import shutil
import zlib
from pathlib import Path

import pytest
from keeper.front.front_end import copy_of
from keeper.view.stage import SCRIPT, SIZE, difference, dungeon, with_imp
from PIL import Image

SKIRMISH = ("demo:keeper", "--level", 50, "--autoplay")


@pytest.mark.parametrize("ticks", [0, 1, 777])
def test_a_loaded_game_goes_on_as_the_unbroken_one(oldhaunt, tmp_path, ticks):
    save = tmp_path / "a.sav"
    oldhaunt.play(*SKIRMISH, "--ticks", ticks, "--save", save)
    assert oldhaunt.play("demo:keeper", "--load", save, "--ticks", 1500 - ticks) == oldhaunt.play(
        *SKIRMISH, "--ticks", 1500
    )


def essence(state):
    """What a later release must still find in a save, however its rules have changed."""
    creatures = [[c[name] for name in ("id", "kind", "owner", "level", "health", "x", "y")] for c in state["creatures"]]
    grids = {name: zlib.crc32(bytes(sum(state[name], []))) for name in ("slabs", "owners", "seen")}
    money = [state["players"][player]["MONEY"] for player in ("PLAYER0", "PLAYER1")]
    return (
        {name: state[name] for name in ("tick", "level", "camera", "messages")}
        | grids
        | {"money": money, "creatures": creatures}
    )


@pytest.mark.parametrize(
    "sample", sorted((Path(__file__).parents[1] / "saves").glob("*.sav")), ids=lambda path: path.stem
)
def test_the_saves_of_every_release_open_whole_and_play_on(oldhaunt, sample):
    opened = oldhaunt.play("demo:keeper", "--load", sample, "--ticks", 0)
    assert essence(opened) == json.loads(sample.with_suffix(".json").read_text())
    later = oldhaunt.play("demo:keeper", "--load", sample, "--ticks", 300)
    assert later["turn"] == opened["turn"] + 300 and later["creatures"] != opened["creatures"]


def test_what_the_computer_played_replays_without_it(oldhaunt, tmp_path):
    recording = tmp_path / "recording.txt"
    played = oldhaunt.play(*SKIRMISH, "--ticks", 1200, "--record", recording)
    assert " dig " in recording.read_text()
    assert oldhaunt.play(*SKIRMISH[:-1], "--ticks", 1200, "--input", recording)["hash"] == played["hash"]


def test_a_save_keeps_the_camera_the_pause_and_the_look_and_needs_no_level_files(oldhaunt, tmp_path):
    level, save = with_imp(tmp_path).write(SCRIPT), tmp_path / "a.sav"
    before, after = tmp_path / "before.png", tmp_path / "after.png"
    script = "0 camera 15 11 100 20\n0 dig 17 9 18 11\n150 pause\n"
    saved = oldhaunt.play(level, "--ticks", 160, "--save", save, "--size", SIZE, "--screenshot", before, script=script)
    loaded = oldhaunt.play(level, "--load", save, "--ticks", 0, "--size", SIZE, "--screenshot", after)
    assert loaded == saved and saved["paused"]
    assert difference(Image.open(before).convert("RGB"), Image.open(after).convert("RGB")) < 1.5
    shutil.rmtree(level.parent)
    assert oldhaunt.play("demo:keeper", "--load", save, "--ticks", 0, "--screenshot", after) == saved


def test_rewind_goes_back_half_a_minute(oldhaunt, tmp_path):
    level = with_imp(tmp_path).write(SCRIPT)
    rewound = oldhaunt.play(level, "--ticks", 901, script="500 dig 17 10\n900 key f8\n")
    assert rewound["tick"] == 301 and rewound["hash"] == oldhaunt.play(level, "--ticks", 301)["hash"]


def test_restart_starts_the_same_game_and_leaving_a_lone_level_quits(oldhaunt, tmp_path):
    level = with_imp(tmp_path).write(SCRIPT)
    again = oldhaunt.play(level, "--ticks", 130, script="0 dig 17 10\n100 restart\n")
    assert again["hash"] == oldhaunt.play(level, "--ticks", 30)["hash"]
    assert oldhaunt.play(level, "--ticks", 100, script="10 leave\n")["tick"] == 11


def test_a_headless_run_ends_with_the_result(oldhaunt, tmp_path):
    state = oldhaunt.play(dungeon(tmp_path).write("IF(PLAYER0,GAME_TURN >= 20) / WIN_GAME / ENDIF"), "--ticks", 500)
    assert (state["screen"], state["result"]) == ("level", "won") and state["tick"] < 30


def test_objectives_are_the_installs_own_words(oldhaunt, corpus):
    install = corpus / "keeper/install"
    words = oldhaunt.cat(install / "data/TEXT.DAT").split(b"\0")[1].decode()
    assert oldhaunt.play(install, "--level", 1, "--ticks", 2)["messages"] == [words]


@pytest.mark.parametrize("name, harm", [("data/CUBE.DAT", None), ("data/GUI2-0-1.TAB", None), ("data/PALETTE.DAT", 40)])
def test_a_missing_or_damaged_file_is_named(oldhaunt, corpus, tmp_path, name, harm):
    install = copy_of(corpus / "keeper/install", tmp_path / "game")
    file = install / name
    file.write_bytes(file.read_bytes()[:harm]) if harm else file.unlink()
    errors = oldhaunt.run("play", install, "--level", 1, "--headless", status=1).stderr
    assert file.name in errors and errors.count("\n") == 1


def test_a_copy_without_sound_plays_and_says_so(oldhaunt, corpus, tmp_path):
    source = corpus / "keeper/install"
    install = shutil.copytree(source, tmp_path / "game", ignore=shutil.ignore_patterns("SOUND", "*.ogg", "GMAPHI.RAW"))
    heard = ("--ticks", 30, "--audio-out", tmp_path / "a.wav")
    errors = oldhaunt.run("play", install, "--level", 1, "--headless", *heard).stderr
    assert "SOUND/SOUND.DAT" in errors and "DATA/GMAPHI.RAW" in errors and errors.count("\n") == 1


def test_a_copy_without_text_font_dialogs_and_pointers_plays_and_says_so(oldhaunt, corpus, tmp_path):
    lacking = ["TEXT.DAT", "FONT2-1.TAB", "GUIHI.DAT", "HPOINTER.DAT"]
    install = shutil.copytree(corpus / "keeper/install", tmp_path / "game", ignore=shutil.ignore_patterns(*lacking))
    (tmp_path / "input.txt").write_text("0 move 300 300\n1 key escape\n")
    seen = ("--ticks", 30, "--input", tmp_path / "input.txt", "--screenshot", tmp_path / "a.png")
    errors = oldhaunt.run("play", install, "--level", 1, "--headless", *seen).stderr
    assert all(name in errors for name in lacking) and errors.count("\n") == 1


def test_a_level_that_is_not_there_is_named(oldhaunt):
    assert "no level 77" in oldhaunt.run("play", "demo:keeper", "--level", 77, "--headless", status=1).stderr
