"""The launcher, the dialogs and every demo from start to end, by a virtual game pad alone at 1280x800."""

import json
import math
import re

import pytest
from harness.demos import RECORDINGS, STARTS, TICKS_A_SECOND
from harness.devices import HeldPad
from harness.files import write_tree

PLAY_BUTTONS = {"keeper": (60, 395), "dreamfactory": (476, 395), "quantic": (892, 395)}


@pytest.fixture
def start(display, tmp_path):
    def start(*arguments):
        outputs = ["--state", tmp_path / "state.json", "--record", tmp_path / "record.txt"]
        return HeldPad(display, *arguments, "--size", "1280x800", *outputs, cwd=tmp_path)

    return start


def final_state(pad):
    pad.window.close()
    return json.loads((pad.script.parent / "state.json").read_text())


def recorded(pad):
    """Each line's words, without its tick."""
    return [line.split()[1:] for line in (pad.script.parent / "record.txt").read_text().splitlines()[1:]]


def from_launcher(start, engine, *options):
    pad = start(*options)
    pad.click(*PLAY_BUTTONS[engine])
    return pad


def follow_recording(pad, engine, actions):
    """Does each line of the demo's recording by pad. Pointing takes time, so it falls behind, but is never early."""
    last = 0
    for line in RECORDINGS[engine].read_text().splitlines():
        if not line.startswith("#"):
            tick, verb, *words = line.split()
            pad.wait((int(tick) - last) / TICKS_A_SECOND[engine])
            last = int(tick)
            actions[verb](*(int(word) if word.lstrip("-").isdigit() else word for word in words))
    pad.wait(10)


def told_by_recording(oldhaunt, engine):
    return oldhaunt.play(*STARTS[engine], "--input", RECORDINGS[engine], "--ticks", 40000)["messages"]


def test_dreamfactory_to_its_end(oldhaunt, start):
    pad = from_launcher(start, "dreamfactory")
    follow_recording(pad, "dreamfactory", {
        "click": lambda x, y: pad.click(round(640 + (x + 0.5 - 256) * 800 / 384), round((y + 0.5) * 800 / 384)),
        "key": lambda name: pad.press({"space": "x", "escape": "b"}.get(name, f"dp{name}")),
    })
    assert pad.window.title() == "oldhaunt"
    assert final_state(pad)["messages"] == told_by_recording(oldhaunt, "dreamfactory")


def test_quantic_to_an_ending(oldhaunt, start):
    pad = from_launcher(start, "quantic", "--trace")

    def is_exploring():
        return re.findall(r"-- movie (\w+)", pad.window.log.read_text())[-1] == "explore"

    def choose(number):
        if not is_exploring():
            pad.press(*["dpdown"] * (number - 1), "a")
        for _ in range(100):  # the places lie one behind the other
            if is_exploring():
                pad.lean("lefty", -1, 0.2)

    follow_recording(pad, "quantic", {
        "choose": choose,
        "action": lambda is_down: pad.set("a", is_down),
        "steer": lambda x, y: pad.send(f"axis leftx {x * 327}", f"axis lefty {y * 327}"),
    })
    assert pad.window.title() == "oldhaunt"
    assert final_state(pad)["messages"] == told_by_recording(oldhaunt, "quantic")


def slab(x, y, height):
    """Where that slab of the first level is, seen from as far as the camera goes; `height` is in subtiles."""
    scale, tilt, across, down = 800 / 56, math.radians(52), (x - 42) + (y - 48), (y - 48) - (x - 42)
    return round(780 + across * 3 * scale / math.sqrt(2)), round(400 + (down * 3 * math.sin(tilt) / math.sqrt(2) - height * math.cos(tilt)) * scale)


def drag_over(pad, left, top, right, bottom, height):
    pad.drag(*slab(left, top, height), *slab(right, bottom, height))


def panel_tab(index):
    return 28 + 56 * index, 342


def panel_slot(index):
    return 44 + 64 * (index % 4), 520 + 76 * (index // 4)


def zoom_out(pad):
    pad.set("lefttrigger", True)
    pad.watch(0.9)
    pad.set("lefttrigger", False)
    pad.watch(0.5)


def test_keeper_through_the_menus_to_winning_level_1(oldhaunt, start):
    rooms = {0: (41, 52, 43, 55), 1: (35, 46, 38, 49), 2: (41, 42, 43, 44), 3: (45, 52, 48, 55)}
    passages = [(42, 51, 42, 51), (39, 48, 39, 48), (42, 45, 42, 45), (44, 53, 44, 53), (37, 42, 40, 42), (45, 48, 45, 48), (46, 46, 52, 49)]
    pad = from_launcher(start, "keeper")
    for _ in ("splash", "intro", "loading"):
        pad.wait(0.5)
        pad.press("b")
    pad.wait(2)
    pad.press("dpdown", "a")
    pad.wait(1)
    pad.press("rightshoulder", "a")
    pad.wait(4)
    zoom_out(pad)
    for box in [*rooms.values(), *passages]:
        drag_over(pad, *box, height=4)
    for slot, box in rooms.items():
        pad.wait(100)
        pad.click(*panel_slot(slot))
        drag_over(pad, *box, height=0)
        pad.press("b")
    pad.wait(200)
    drag_over(pad, 42, 41, 42, 41, height=4)  # the heroes now stand before this fortified wall
    for _ in range(40):  # X closes a message, and goes on from a victory
        if ".next = 1" not in oldhaunt.settings():
            pad.wait(30)
            pad.press("x")
    state = final_state(pad)
    assert (state["screen"], state["result"]) == ("statistics", "won")


def test_keeper_hand_spells_and_possession(start):
    pad = start("play", *STARTS["keeper"])

    def make_imp():
        pad.click(*panel_slot(1))
        pad.click(*slab(43, 46, 0))
        pad.press("b")
        pad.point(*slab(43, 46, 0.7))

    def with_shift(button):
        pad.set("leftstick", True)
        pad.press(button)
        pad.set("leftstick", False)

    zoom_out(pad)
    pad.press("rightstick")
    pad.click(*panel_tab(2))
    make_imp()
    pad.press("b", "a", "b")
    make_imp()
    with_shift("a")
    pad.press("rightstick")
    pad.wait(1)
    pad.lean("leftx", 1, 0.3)
    pad.lean("righty", -1, 0.5)
    with_shift("a")
    pad.press("righttrigger", "a", "b")
    final_state(pad)
    orders = recorded(pad)
    assert [words[0] for words in orders if words[0] not in ("steer", "attack")] == "pause cast slap grab drop cast cast resume unpossess".split()
    steering = [words for words in orders if words[0] == "steer"]
    assert len({words[3] for words in steering}) > 1 and "100" in {words[1] for words in steering}
    assert ["attack", "2"] in orders and ["attack", "1", "1"] in orders


def test_the_overlay_saves_sets_loads_and_takes_a_picture(oldhaunt, display, tmp_path):
    pad = HeldPad(display, "play", "demo:dreamfactory", "--size", "1280x800", "--state", tmp_path / "state.json")
    pad.choose("start", "dpright", "a")
    assert len(list(oldhaunt.home.rglob("2*.sav"))) == 1
    pad.choose("dpleft", "dpdown", "dpdown", "a", "dpup", "dpup", "dpright")
    pad.set("dpleft", True)
    pad.watch(0.8)
    pad.set("dpleft", False)
    assert 60 <= int(re.search(r"volume = (\d+)", oldhaunt.settings())[1]) <= 85
    pad.choose("b")
    pad.wait(20)
    pad.choose("start", "dpright", "dpdown", "a")
    pad.choose("start", *["dpdown"] * 5, "a")
    assert len(list(oldhaunt.home.glob("screenshots/*.png"))) == 1
    assert final_state(pad)["tick"] < 10 * TICKS_A_SECOND["dreamfactory"]


def test_a_control_with_no_button_is_reached_through_the_overlay(start):
    pad = start("play", "demo:dreamfactory")
    pad.choose("start", "dpdown", "dpdown", "dpdown", "a", "dpright", "a")
    final_state(pad)
    assert [words[0] for words in recorded(pad) if words[0] != "move"] == ["press", "release"]


def test_a_game_is_added_through_the_launchers_dialog(oldhaunt, start):
    write_tree(oldhaunt.home, {f"a{number:02}/note.txt": b"" for number in range(14)})
    (oldhaunt.home / "game.zip").write_bytes(oldhaunt.cat("demo:dreamfactory", "stored"))
    pad = start()
    pad.choose("dpdown", "dpdown", "a", "dpdown", "dpdown")
    pad.send("axis righty 32767", "watch 0.3", "axis righty 0")
    pad.click(640, 584)
    pad.watch()
    assert f"game.1 = {oldhaunt.home}/game.zip" in oldhaunt.settings()


def test_typing_on_the_screens_keyboard(start):
    pad = start("play", "demo:quantic", "--scene", "_0101_STREET", "--trace")
    pad.press("back")
    pad.wait(0.2)
    pad.press("x", "a", "x", "dpdown", "dpright", "dpright", "dpright", "a", *["dpleft"] * 5, "a", "a", "b", "a")
    pad.wait(0.2)
    assert "scene _0102_ROOM" in pad.window.log.read_text()
