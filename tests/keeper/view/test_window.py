"""A level in the real window, with real keys and buttons."""

import json

import pytest
from harness.devices import Devices
from harness.window import wait_until
from keeper.made_level import EARTH, LAVA
from keeper.view.stage import (
    CAMERA,
    SCRIPT,
    SIZE,
    WALL,
    around,
    brightness,
    difference,
    orders_in,
    pixel,
    set_options,
    slot,
    with_imp,
)


def test_a_player_digs_and_builds_and_the_recording_replays(oldhaunt, display, tmp_path):
    level = with_imp(tmp_path).write(SCRIPT)
    start, recording, state = (tmp_path / name for name in ("start.txt", "recording.txt", "state.json"))
    start.write_text(CAMERA)
    window = display.start("play", level, "--size", SIZE, "--input", start, "--record", recording, "--state", state)
    wait_until(lambda: brightness(around(window.picture(), slot(0))) > 30, "the panel")
    window.click(*slot(0))
    window.drag(*pixel(13, 8), *pixel(15, 9))
    window.click(*pixel(14, 11), button=3)
    wall = pixel(17, 10, WALL)
    before = around(window.picture(), wall, 6)
    window.drag(*pixel(17, 9, WALL), *pixel(17, 11, WALL))
    window.move(300, 60)
    wait_until(lambda: difference(around(window.picture(), wall, 6), before) > 20, "the tag")
    window.key("equal", "equal", "equal", "equal")
    wait_until(lambda: difference(around(window.picture(), wall, 6), before) < 20, "the imp to dig")
    window.close()

    played = json.loads(state.read_text())
    assert orders_in(recording) == ["build TREASURE 13 8 15 9", "dig 17 9 17 11"]
    assert played["players"]["PLAYER0"]["TREASURE"] == 6 and played["slabs"][10][17] != EARTH
    assert oldhaunt.play(level, "--input", recording, "--ticks", played["tick"])["hash"] == played["hash"]


@pytest.mark.parametrize("confined", ["on", "off"])
def test_the_pointer_is_kept_in_the_window_until_the_overlay_opens(oldhaunt, display, tmp_path, confined):
    def leaves_window():
        window.move(320, 240)
        window.xdotool("mousemove_relative", 900, 0)
        return int(window.xdotool("getmouselocation").split()[0].removeprefix("x:")) >= 640

    set_options(oldhaunt, confine_pointer=confined, edge_scrolling="off")
    window = display.start("play", with_imp(tmp_path).write(SCRIPT), "--size", SIZE)
    wait_until(lambda: brightness(around(window.picture(), slot(0))) > 30, "the panel")
    wait_until(lambda: leaves_window() == (confined == "off"), "the pointer")
    window.key("F1")
    wait_until(leaves_window, "the pointer to be let go")
    window.key("Escape")
    wait_until(lambda: leaves_window() == (confined == "off"), "the pointer again")
    window.close()


def test_a_pad_points_tags_turns_and_opens_the_map(display, tmp_path):
    level = with_imp(tmp_path).write(SCRIPT)
    start, recording, state = (tmp_path / name for name in ("start.txt", "recording.txt", "state.json"))
    start.write_text("0 camera 40 40 0 30\n")
    pad = Devices(
        display, "play", level, "--size", "1280x800", "--input", start, "--record", recording, "--state", state
    )
    pad.window.move(700, 400)
    pad.send("button a 1")
    pad.lean("leftx", 1, 0.6)
    pad.send("button a 0")
    pad.send("button rightshoulder 1")
    pad.lean("righty", 1, 0.6)
    pad.send("button rightshoulder 0")
    pad.press("y")
    wait_until(lambda: brightness(around(pad.window.picture(), (640, 60))) > 80, "the parchment")
    pad.window.close()
    verb, left, _, right, _ = orders_in(recording)[0].split()
    camera = json.loads(state.read_text())["camera"]
    assert verb == "dig" and int(right) > int(left)
    assert camera["degrees"] > 0 and (camera["x"], camera["y"]) != (40, 40)


def test_a_map_maker_reloads_from_disk_and_survives_a_broken_file(display, tmp_path):
    level, state = with_imp(tmp_path), tmp_path / "state.json"
    slabs = level.write(SCRIPT)
    (tmp_path / "start.txt").write_text(CAMERA)
    window = display.start("play", slabs, "--dev", "--size", SIZE, "--input", tmp_path / "start.txt", "--state", state)
    wait_until(lambda: brightness(around(window.picture(), slot(0))) > 30, "the panel")
    slabs.write_bytes(b"cut")
    window.key("F4")
    wait_until(lambda: "map00001.slb" in window.log.read_text(), "the refusal")
    level.fill(LAVA, 15, 8, 16, 10)
    level.write("START_MONEY(PLAYER0,123)")
    window.key("F4")
    wait_until(lambda: brightness(around(window.picture(), pixel(16, 9, 0))) > 120, "the lava")
    window.close()
    assert json.loads(state.read_text())["players"]["PLAYER0"]["MONEY"] == 123


def test_the_mouse_zooms_turns_possesses_and_looks(display, tmp_path):
    start, recording, state = (tmp_path / name for name in ("start.txt", "recording.txt", "state.json"))
    start.write_text(CAMERA + "0 pause\n")
    level = with_imp(tmp_path).write(SCRIPT)
    window = display.start("play", level, "--size", SIZE, "--input", start, "--record", recording, "--state", state)

    def view_changes(*command):
        before = around(window.picture(), (404, 380), 90)
        window.xdotool(*command)
        wait_until(lambda: difference(around(window.picture(), (404, 380), 90), before) > 8, command)

    wait_until(lambda: brightness(around(window.picture(), slot(0))) > 30, "the panel")
    x, y = pixel(13, 10)
    window.move(x, y - 6)
    view_changes("keydown", "shift", "click", 1, "keyup", "shift", "key", "p")
    view_changes("mousemove_relative", "--", -300, 0)
    view_changes("click", 3)
    window.move(400, 240)
    view_changes("click", 4, "click", 4, "mousedown", 2, "mousemove_relative", 100, 0, "mouseup", 2)
    window.close()
    orders = [order.split() for order in orders_in(recording)]
    camera = json.loads(state.read_text())["camera"]
    assert ["unpossess"] in orders and any(order[0] == "steer" for order in orders)
    assert camera["subtiles"] == 22 and camera["degrees"] > 30
