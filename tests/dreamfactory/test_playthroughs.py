"""Whole games: the corpus's small one and our demo."""


import json

from harness.demos import RECORDINGS
from harness.program import ROOT

HERE = ROOT / "tests/dreamfactory"
SOLVED = ["opened the chest", "unlocked the stair", "found the pipe", "Quill confessed", "lit the lamp"]
START = ["26", "22 -2", "logic 1", "compare", "shared", "bb3", "-5 Post Script"]
ARRIVAL = ["openstage", "openflat main 1", "scene1 view1"]


def test_the_walk_through_the_small_game(game, corpus):
    events = """120 click 100 150;210 key right;260 click 150 80;280 key left;330 key up;400 key right;440 key right;480 key up
        ;560 key right;600 key right;660 click 284 162;810 click 100 275;1010 click 50 320;1030 click 400 324;1050 click 256 324"""
    folder = corpus / "dreamfactory/mini"
    assert game.play(folder, events=events, ticks=1000)["actors"]["guide"]["pose"] == "walk"
    run = game.play(folder, events=events, ticks=2000)
    assert run["messages"] == START + ["chose left"] + ARRIVAL + [
        "scene1 view2",
        "picture",
        "scene1 view1",
        "scene2 view5",
        "scene2 view6",
        "scene2 view7",
        "scene1 view3",
        "scene1 view4",
        "scene1 view1",
        "101",
        "openflat main 2",
    ]
    guide = run["actors"]["guide"]
    assert (guide["pose"], guide["star"], guide["x"], guide["y"]) == ("stand", "guide.2", 2400, 800)
    assert (run["props"]["lamp"]["pose"], run["props"]["dial"]["angle"], run.log) == ("blink", 64, "")


def test_the_other_choices_in_the_small_game(game, corpus):
    run = game.play(corpus / "dreamfactory/mini", events="120 click 300 150;200 click 284 162;400 click 100 300")
    assert run["messages"] == START + ARRIVAL + ["102"]


def test_a_stage_from_another_editor_runs(game, corpus):
    files = {"lang.stg": (corpus / "dreamfactory/published/lang.stg").read_bytes()}
    handlers = "code keydown (key); sendtoflat (currentflat (), keydown (key)); endcode"
    run = game.run('openstagefile ("lang.stg")', handlers, files=files, events="9 key 4")
    assert (run["globals"], run["flat"]) == ({"taootlang": "ru"}, "wait")


def play_demo(oldhaunt, *arguments):
    return oldhaunt.play("demo:dreamfactory", "--input", RECORDINGS["dreamfactory"], *arguments)


def test_the_recording_solves_the_demo_without_an_error(oldhaunt):
    options = ["--headless", "--input", RECORDINGS["dreamfactory"], "--ticks", 6000, "--state", "-"]
    result = oldhaunt.run("play", "demo:dreamfactory", *options)
    state = json.loads(result.stdout)
    assert result.stderr == "" and state["messages"] == SOLVED and state["tick"] < 6000


def test_a_run_is_the_same_across_saves(oldhaunt, tmp_path):
    """The saves fall in a movie, a fade, speech, a choice, a turn and a walk."""
    load, now = [], 0
    for tick in (100, 320, 500, 820, 1376, 1540, 2095, 2900, 3000):
        state = play_demo(
            oldhaunt,
            *load,
            "--ticks",
            tick - now,
            "--save",
            tmp_path / f"{tick}.sav",
            "--screenshot",
            tmp_path / "resumed.png",
        )
        load, now = ["--load", tmp_path / f"{tick}.sav"], tick
    assert state == play_demo(oldhaunt, "--ticks", now, "--screenshot", tmp_path / "straight.png")
    assert (tmp_path / "resumed.png").read_bytes() == (tmp_path / "straight.png").read_bytes()


def test_the_sample_saves_still_load(oldhaunt):
    assert play_demo(oldhaunt, "--load", HERE / "saves/version-1.sav", "--ticks", 6000)["messages"] == SOLVED
    state = oldhaunt.play("demo:dreamfactory", "--load", HERE / "saves/version-1.ti", "--ticks", 10)
    assert (state["set"], state["props"]["pipe"]["owner"]) == ("lantern", "player")


def test_the_demo_checks_clean(oldhaunt):
    report = oldhaunt.json("check", "demo:dreamfactory")
    assert report["faults"] == report["warnings"] == []
