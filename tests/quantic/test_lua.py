"""Lone scripts: the dialect, the sandbox, the framework and the decompiler."""

import json
import shutil

import pytest
from harness.files import as_people_save, wav_samples

FLAVOURS = ["lua", "be32-f32.luac", "be32-f32-stripped.luac", "be32-f64.luac", "le64-f32.luac"]
SEED_DRIVER = """
QDT.SCENE.New("_0901_SCHRINK", 1)
QDR._0901_SCHRINK_Var = { default_ctx = {}, ctx_1 = {} }
function QDR._0901_SCHRINK_Var.SC_1026_OnFinish() print("finished") end
SeedExcerpt("%s")
local later = QDT.SCRIPT_DELAY.New("later", 0)
later:SetDuration(60)
function later.OnFinish() print(QDR._0901_SCHRINK_Var.default_ctx ~= nil, QDR._0901_SCHRINK_Var.ctx_1 ~= nil) end
later:Play()
"""


@pytest.fixture
def run(oldhaunt, tmp_path):
    """Plays source text, and gives the state with the log in it."""

    def play(source, *options, status=0):
        (tmp_path / "script.lua").write_bytes(source if isinstance(source, bytes) else source.encode())
        result = oldhaunt.run("play", tmp_path / "script.lua", "--headless", "--state", "-", *options, status=status)
        return json.loads(result.stdout) | {"log": result.stderr}

    return play


@pytest.mark.parametrize("flavour", FLAVOURS)
@pytest.mark.parametrize("name, output", [("opcodes", "opcodes.out.txt"), ("numbers", "numbers.f32.out.txt")])
def test_corpus_chunks_print_the_same_before_and_after_decompiling(oldhaunt, run, corpus, name, output, flavour):
    path = corpus / f"quantic/lua/{name}.{flavour}"
    expected = (corpus / "quantic/lua" / output).read_text().splitlines()
    assert oldhaunt.play(path)["messages"] == expected
    assert run(oldhaunt.cat(path, "text"))["messages"] == expected


def test_script_bundle(oldhaunt, corpus):
    index = corpus / "quantic/made/detroit/BigFile_PC.idx"
    (entry,) = oldhaunt.json("list", index, "-r", "--kind", "script")["entries"]
    assert oldhaunt.play(index / entry["path"])["messages"] == ["bundle\t13.75"]


@pytest.mark.parametrize("flavour", FLAVOURS)
@pytest.mark.parametrize("context, kept", [("default_ctx", "true\ttrue"), ("ctx_1", "true\tfalse")])
def test_seed_video_makes_its_traced_calls(oldhaunt, corpus, tmp_path, flavour, context, kept):
    original = corpus / f"quantic/lua/seed_video.{flavour}"
    (tmp_path / "decompiled.lua").write_bytes(oldhaunt.cat(original, "text"))
    (tmp_path / "driver.lua").write_text(SEED_DRIVER % context)
    trace = (corpus / "quantic/lua/seed_video.trace.txt").read_text().split(f"-- call with {context}\n")[1]
    for script in (original, tmp_path / "decompiled.lua"):
        result = oldhaunt.run("play", script, tmp_path / "driver.lua", "--headless", "--trace", "--state", "-")
        assert trace.split("-- fire")[0] in result.stderr and "HR_0901_UNDERWATER.BIK\" is missing" in result.stderr
        state = json.loads(result.stdout)
        assert (state["messages"], state["unbound"]) == (["finished", kept], {})


def test_seed_video_plays_a_bink_file_to_its_end(oldhaunt, corpus, tmp_path):
    video = shutil.copyfile(corpus / "video/real/nl3.bik", tmp_path / "hr_0901_underwater.bik")
    shutil.copyfile(corpus / "quantic/lua/seed_video.be32-f32-stripped.luac", tmp_path / "seed.luac")
    (tmp_path / "driver.lua").write_text(SEED_DRIVER % "default_ctx")
    facts = oldhaunt.json("info", video)
    ticks = round(facts["frames"] / facts["fps"] * 30)
    scripts = (tmp_path / "seed.luac", tmp_path / "driver.lua")
    playing = oldhaunt.play(*scripts, "--ticks", ticks - 2, "--audio-out", tmp_path / "heard.wav")
    assert (playing["video"], playing["messages"]) == (video.name, [])
    assert any(wav_samples((tmp_path / "heard.wav").read_bytes())[1])
    over = oldhaunt.play(*scripts, "--ticks", ticks + 1)
    assert (over["video"], over["messages"]) == (None, ["finished"])


@pytest.mark.parametrize("name", ["broken.bik", "../outside.bik", ""])
def test_video_that_cannot_be_played_still_calls_back(run, tmp_path, name):
    (tmp_path / "broken.bik").write_bytes(b"BIKi" + bytes(40))
    state = run(f"v = QDT.VIDEO_PLAYER_CONTROLLER.New('v', 0) v:SetFileName('{name}') v.OnFinish = print v:Play()")
    assert len(state["messages"]) == 1 and "left out" in state["log"]


def test_bink_2_is_black_for_as_long_as_it_lasts(run, corpus, tmp_path):
    (tmp_path / "new.bik").write_bytes(b"KB2g" + (corpus / "video/real/tow-menu.bik").read_bytes()[4:])
    state = run("v = QDT.VIDEO_PLAYER_CONTROLLER.New('v', 0) v:SetFileName('new.bik') v.OnFinish = print v:Play()")
    assert (state["tick"], len(state["messages"])) == (63, 1) and "Bink 2" in state["log"]


def test_nothing_outside_can_be_reached(run):
    names = "io os package debug require module dofile loadfile load loadstring newproxy string.dump".split()
    assert run(f"print({', '.join(names)})")["messages"] == ["\t".join(["nil"] * len(names))]


def test_nothing_differs_between_runs(run):
    source = """local t = {} for i = 1, 20 do t[{}] = i end
        for k, v in pairs(t) do print(k, v, math.random(100), math.random()) end
        print(print, 0 / 0, -(0 / 0), 1e30, 1 / 0, collectgarbage("count"), ("%d"):format(2 ^ 31))"""
    first = run(source)
    assert first["messages"] == run(source)["messages"] != run(source, "--seed", 2)["messages"]
    assert first["messages"][-1].split("\t")[1:] == ["nan", "nan", "1.0000000150475e+30", "inf", "0", "2147483648"]


@pytest.mark.parametrize(
    "source, limit",
    [
        ("while true do pcall(function() while true do end end) end", "50 million steps"),
        ("print(pcall(string.find, ('a'):rep(60), ('a*'):rep(30) .. 'b'))", "50 million steps"),
        ("local function f() return 1 + f() end print(pcall(f))", "200 calls deep"),
        ("local function f() coroutine.wrap(f)() end print(pcall(f))", "200 calls deep"),
        ("print(pcall(string.rep, 'xy', 2e9))", "512 MiB"),
        ("local s = 'x' print(pcall(function() while true do s = s .. s .. s .. s end end))", "512 MiB"),
    ],
)
def test_limits_cannot_be_caught(run, source, limit):
    state = run(source, status=1)
    assert limit in state["log"] and state["messages"] == []


def test_work_within_the_limits(run):
    source = "local function f(n) if n == 0 then return 0 end return 1 + f(n - 1) end print(f(198), #(''):rep(2e9), ('ab'):rep(3), ('a'):rep(-1))"
    assert run(source)["messages"] == ["198\t0\tababab\t"]


def test_error_names_file_and_line_and_the_state_is_still_written(run):
    state = run("print('before')\nnothing()", status=1)
    assert "/script.lua:2:" in state["log"] and state["messages"] == ["before"]
    assert state["log"].count("script.lua") == 1


def test_damaged_loop_is_refused(oldhaunt, corpus, tmp_path):
    chunk = bytearray((corpus / "quantic/lua/numbers.be32-f32-stripped.luac").read_bytes())
    forprep = next(at for at in range(32, len(chunk), 4) if chunk[at + 3] & 63 == 32)
    chunk[forprep + 3] = chunk[forprep + 3] & ~63 | 22
    (tmp_path / "bad.luac").write_bytes(chunk)
    assert "not paired" in oldhaunt.run("play", tmp_path / "bad.luac", "--headless", status=1).stderr


def test_source_as_editors_save_it(run):
    for saved in as_people_save("print(1)\nprint(2)\n")[:-1]:
        assert run(saved)["messages"] == ["1", "2"]


def test_unknown_methods_are_counted_and_logged_once(run):
    state = run("""local area = QDT.AREA.New("A", 1)
        for i = 1, 3 do area:Flood(i < 2 and 1 or 2) end
        area.Drain(area) QDT.AREA.Make() QDT.NO_SUCH.New("B", 2) SendEvent()
        print(area.OnFinish, area.Count, QDT.NOR_THIS, QDR.B ~= nil)""")
    assert state["unbound"] == {"AREA.Flood": 3, "AREA.Drain": 1, "AREA.Make": 1, "QDT.NO_SUCH": 1, "SendEvent": 1}
    assert state["log"].count("AREA.Flood") == 1 and state["messages"] == ["nil\tnil\tnil\ttrue"]


def test_unknown_method_stops_no_script_however_it_is_called(run):
    state = run("""#!/usr/bin/lua
        local area = QDT.AREA.New("A", 1)
        QDT.AREA._MT.Flood(area) area:GetDoor():Open()
        print(area:GetDoor().Width, (area:GetDoor()), QDT.AREA._MT.Flood)""")
    assert state["unbound"] == {"AREA.Flood": 1, "AREA.GetDoor": 3, "AREA.GetDoor().Open": 1}
    assert state["messages"] == ["nil\tnil\tnil"] and "nil\tnil\tnil\n" in state["log"]


def test_garbage_does_not_count_against_the_heap(run):
    source = "local kept = {} for i = 1, 75 do kept[i % 40] = ('x'):rep(8e6 + i) end print(#kept)"
    assert run(source)["messages"] == ["39"]


def test_constructors_and_dynamic_types(run):
    state = run("""QDT.GAME_MANAGER.New("G", 2) QDT.VECTOR.NewPlaced("V", "at", 0) QDT.ADDRESS.NewPlacedCtx("V", "c", "a", 0)
        print(NewOS("G", 4216, 2) == QDR.G, TableSize(QDR.V), QDR.V.c.a:GetType(), QDT.SEQUENCE.GetType())
        local made = CreateDynCommunicator("ALARM", 4077)
        AddDynAttribute(made, "STRING", "Words", 1) RegisterDynCommunicator(made)
        function QDT.ALARM._MT.Ring(self) print(self:GetWords()) end
        local alarm = QDT.ALARM.New("alarm", 0)
        alarm:SetWords("wake up") alarm:SetDuration(2) alarm.OnFinish = alarm.Ring alarm:Play()
        local player = QDT.SEQUENCE_CONTROLLER_PLAY.New("player", 0)
        player:SetGameplayStartAutomation(true)
        print(player:GenericGetBool(4290, 6), player:GenericGetBool(4290, 7))""")
    assert state["messages"] == ["true\t2\t4072\t4288", "true\tfalse", "wake up"]
    assert (state["tick"], state["unbound"]) == (60, {})


def test_order_of_events(run):
    state = run("""local function timer(name, seconds)
          local t = QDT.SCRIPT_TIMER.New(name, 0)
          for _, event in ipairs{"OnFinish", "OnStop", "OnKill"} do t[event] = function(it) print(it:GetName(), event) end end
          t:SetDuration(seconds) t:Play()
          return t
        end
        timer("a", 1) timer("b", 9):Stop() timer("c", 9):Kill()
        local again, left = timer("d", 2), 3
        function again.OnFinish() left = left - 1 if left > 0 then again:Play() end end""")
    assert state["messages"] == ["b\tOnStop", "b\tOnKill", "c\tOnKill", "a\tOnFinish", "a\tOnKill", "d\tOnKill"]
    assert state["tick"] == 180
