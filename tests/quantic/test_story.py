"""Boot, zones, checkpoints and sequences, on the corpus and on small games made here."""

import json

import pytest
from harness.files import wav_samples
from quantic.bigfile import CONTAINER, SCENE, SEQUENCE, ZONE, container, movie, references, script, sequence, write_game

PLAY = "p = QDT.SEQUENCE_CONTROLLER_PLAY.New('p', 0) p:SetSequence(NewOS('', 4288, 1)) p.OnFinish = function() G:EndScene() end p:Play()"


def game_of(tmp_path, *movies):
    return write_game(tmp_path / "game", [PLAY], members={(SEQUENCE, 1): [sequence(*movies)]})


def saying(words):
    return movie(words, events=[(0, "call", f"print('{words}')")])


@pytest.mark.parametrize("scene", ["_0101_PORCH", "_0102_KITCHEN"])
def test_ps3_set_boots_into_each_scene(oldhaunt, corpus, scene):
    result = oldhaunt.run("play", corpus / "quantic/made/ps3", "--scene", scene, "--headless", "--ticks", 5, "--state", "-", "--trace")
    state = json.loads(result.stdout)
    assert (state["scene"], state["unbound"]) == (scene, {})
    assert f'warning: the video "TEST{scene}.BIK" is missing' in result.stderr
    assert "Film.OnFinish" in result.stderr and "error" not in result.stderr


def test_retail_copy_opens_on_its_scene_list(oldhaunt, corpus):
    state = oldhaunt.play(corpus / "quantic/made/ps3", "--ticks", 0)
    assert (state["prompt"], state["choices"]) == ("scene-list", ["_0101_PORCH", "_0102_KITCHEN"])
    assert oldhaunt.play(corpus / "quantic/made/ps3", "--ticks", 4, script="0 choose 2")["scene"] == "_0102_KITCHEN"
    for name, title in {"mini": "Heavy Rain", "beyond": "Beyond: Two Souls", "detroit": "Detroit: Become Human"}.items():
        assert [game["title"] for game in oldhaunt.json("detect", corpus / "quantic/made" / name)["games"]] == [title]
        assert oldhaunt.play(corpus / "quantic/made" / name, "--ticks", 2)["prompt"] == "scene-list"


def test_lists_of_a_retail_copy_are_searched_by_typing(oldhaunt, corpus, tmp_path):
    def heard(search):
        options = ("--ticks", 60, "--audio-out", tmp_path / "a.wav")
        oldhaunt.play(corpus / "quantic/made/mini", *options, script=f"1 text {search}\n3 key enter")
        return any(wav_samples((tmp_path / "a.wav").read_bytes())[1])

    assert heard("RAINING") and not heard("sunshine")
    typed = "1 text kitché\n2 key backspace\n4 key enter"
    assert oldhaunt.play(corpus / "quantic/made/ps3", "--ticks", 6, script=typed)["scene"] == "_0102_KITCHEN"


def test_unknown_scene_lists_the_others(oldhaunt):
    assert "_0101_STREET, _0102_ROOM" in oldhaunt.run("play", "demo:quantic", "--scene", "attic", "--headless", status=1).stderr


@pytest.mark.parametrize("line", ["choose 0", "choose", "steer 0 101", "skip 1", "dig 1 2"])
def test_malformed_order(oldhaunt, tmp_path, line):
    (tmp_path / "in.txt").write_text(f"1 skip\n2 {line}\n")
    assert "line 2" in oldhaunt.run("play", "demo:quantic", "--headless", "--input", tmp_path / "in.txt", status=1).stderr


def test_loading_survives_cycles_missing_targets_and_script_errors(oldhaunt, tmp_path):
    members = {(4006, 1): [references((4006, 2), (4006, 9)), script("error('first')")],
               (4006, 2): [references((4006, 1)), script("print('second')")]}
    game = write_game(tmp_path / "game", ["print('scene') G:EndScene()"], members=members)
    result = oldhaunt.run("play", game, "--headless", "--state", "-")
    assert json.loads(result.stdout)["messages"] == ["second", "scene"]
    assert result.stderr.count("CHARACTER/9") == 1 and "first" in result.stderr


def test_limit_inside_a_game_ends_it(oldhaunt, tmp_path):
    game = write_game(tmp_path / "game", ["local function f() f() f() end f()"])
    assert "200 calls deep" in oldhaunt.run("play", game, "--headless", status=1).stderr


def test_failure_before_the_first_tick_counts(oldhaunt, tmp_path):
    (tmp_path / "a.lua").write_text("print('so far') error('no further')")
    assert oldhaunt.play(tmp_path / "a.lua", "--ticks", 0, status=1)["messages"] == ["so far"]
    game = write_game(tmp_path / "game", ["print('so far') local function f() f() f() end f()"])
    assert oldhaunt.play(game, "--ticks", 0, status=1)["messages"] == ["so far"]


def test_script_loads_and_unloads_a_zone(oldhaunt, tmp_path):
    source = """local zone = NewOS('', 2153, 50)
        function zone.OnFinish() print(zone:IsLoaded()) zone:Unload() print(zone:IsLoaded()) G:EndScene() end
        print(zone:IsLoaded()) zone:Load()"""
    extra = {(CONTAINER, 50): container({(SCENE, 50): [script("print('inside')")]})}
    game = write_game(tmp_path / "game", [source], members={(ZONE, 50): [references((CONTAINER, 50))]}, entries=extra)
    assert oldhaunt.play(game)["messages"] == ["false", "inside", "true", "false"]


def test_checkpoint_keeps_plain_data(oldhaunt, tmp_path):
    manager = "print('boot') QDR.V = { gone = 1, f = function() return 'kept' end } QDT.VECTOR.NewPlaced('V', 'at', 0)"
    first = """local v = QDR.V v.gone = nil v.at.x = 1.5 v.list = { true, 'a\\0b', [2.5] = v } v.same = v.list
        QDT.QUATERNION.NewPlaced('V', 'turn', 0).w = 1 math.random() G:EndScene()"""
    second = """local v = QDR.V
        print(v.gone, v.f(), v.at.x, #v.list[2], v.same == v.list, v.list[2.5] == v, v.turn:GetType(), math.random(1000))"""
    game = write_game(tmp_path / "game", [first, second], manager)
    played = oldhaunt.play(game, "--ticks", 9, "--save", tmp_path / "a.sav")
    assert played["messages"][0] == "boot" and played["messages"][1].startswith("nil\tkept\t1.5\t3\ttrue\ttrue\t23\t")
    assert oldhaunt.play(game, "--load", tmp_path / "a.sav", "--ticks", 9, "--seed", 5) == played
    assert "does not have" in oldhaunt.run("play", "demo:quantic", "--headless", "--load", tmp_path / "a.sav", status=1).stderr


def held(key, start, end):
    return f"{start} press {key}\n{end} release {key}\n"


@pytest.mark.parametrize(
    "kind, amount, inputs, outcome",
    [
        ("press", 0, "5 key space", "won"),
        ("press", 0, "5 click 9 9", "won"),
        ("press", 0, "5 key pad-a", "won"),
        ("press", 0, "5 key left", "lost"),
        ("press", 0, "5 pause\n6 key pad-x\n90 pause\n99 key space", "won"),
        ("hold", 10, held("space", 2, 13), "won"),
        ("hold", 10, held("mouse-left", 2, 13), "won"),
        ("hold", 10, held("pad-a", 2, 13), "won"),
        ("hold", 10, held("pad-a", 2, 9) + held("pad-a", 10, 17), "lost"),
        ("mash", 3, "2 key space\n5 click 9 9\n8 key pad-a", "won"),
        ("mash", 3, held("space", 2, 25), "lost"),
        ("stick", 1, "5 key right", "won"),
        ("stick", 0, "5 stick left 0 -90", "won"),
        ("stick", 2, "2 move 50 50\n3 press mouse-left\n4 move 50 200", "won"),
        ("stick", 3, "5 key right\n6 stick left -30 0", "lost"),
    ],
)
def test_prompts(oldhaunt, tmp_path, kind, amount, inputs, outcome):
    asking = movie("ask", ask=(kind, 30, amount), links=[("success", 1), ("timeout", 2)])
    assert oldhaunt.play(game_of(tmp_path, asking, saying("won"), saying("lost")), script=inputs)["messages"] == [outcome]


@pytest.mark.parametrize(
    "inputs, outcome",
    [("5 choose 2", "b"), ("5 key 1", "a"), ("5 key down\n7 key enter", "b"), ("5 stick left 0 99\n7 key pad-a", "b"),
     ("5 click 800 490", "b"), ("5 choose 3", "silent"), ("5 skip", "silent")],
)
def test_choices(oldhaunt, tmp_path, inputs, outcome):
    links = [("choice", 3, "false"), ("choice", 1), ("choice", 2, "1 < 2"), ("timeout", 3)]
    game = game_of(tmp_path, movie("ask", ask=("choice", 30, 0), links=links), saying("a"), saying("b"), saying("silent"))
    assert oldhaunt.play(game, "--ticks", 3)["choices"] == ["to 1", "to 2"]
    assert oldhaunt.play(game, script=inputs)["messages"] == [outcome]


def test_timeline_waits_for_its_video(oldhaunt, tmp_path):
    game = game_of(tmp_path, movie("film", 20, [(10, "video", "clip.smk"), (11, "call", "print('after')")]))
    (game / "Videos").mkdir()
    (game / "Videos/CLIP.SMK").write_bytes(oldhaunt.cat("demo:quantic/Videos/SPLASH.SMK"))
    during = oldhaunt.play(game, "--ticks", 60)
    assert (during["video"], during["movie"], during["messages"]) == ("CLIP.SMK", "film", [])
    watched, skipped = oldhaunt.play(game), oldhaunt.play(game, script="20 key escape")
    assert watched["messages"] == ["after"] and watched["hash"] == skipped["hash"] and skipped["tick"] < 40 < watched["tick"]


def test_skipping_busy_scripts_passes_no_limit_that_watching_keeps(oldhaunt, tmp_path):
    busy = [(tick, "call", "local s = ('x'):rep(4e6) for i = 1, 450 do s:find('x') end") for tick in range(9)]
    game = game_of(tmp_path, movie("busy", 10, [*busy, (9, "call", "print('done')")]))
    assert oldhaunt.play(game, script="1 skip")["messages"] == ["done"]


def test_ring_of_empty_movies_does_not_hang(oldhaunt, tmp_path):
    assert oldhaunt.play(game_of(tmp_path, movie("ring", links=[("always", 0)])), "--ticks", 9, script="3 skip")["movie"] == "ring"
