"""The real window, by keyboard, mouse and pad."""

import json

from harness.devices import HeldPad
from harness.window import wait_until

SMALL = ("--size", "640x360")


def keep_doing(window, action, until):
    """The game may not be ready for the first try."""
    wait_until(lambda: action() or until in window.log.read_text(), until)


def test_keyboard_and_mouse_play_and_the_recording_replays(oldhaunt, display, tmp_path):
    window = display.start("play", "demo:quantic", *SMALL, "--trace", "--record", tmp_path / "r.txt", "--state", tmp_path / "s.json")
    window.wait_for_log("Menu:Play")
    keep_doing(window, lambda: window.click(80, 190), "movie arrive")
    keep_doing(window, lambda: window.key("Tab"), "movie explore")
    window.xdotool("keydown", "w")
    window.wait_for_log("movie window")
    window.xdotool("keyup", "w")
    window.close()
    played = json.loads((tmp_path / "s.json").read_text())
    assert oldhaunt.play("demo:quantic", "--input", tmp_path / "r.txt", "--ticks", played["tick"]) == played


def test_pad_alone_starts_a_scene_from_the_list(display):
    pad = HeldPad(display, "play", "demo:quantic", *SMALL, "--trace")
    keep_doing(pad.window, lambda: pad.wait(1), "Menu:Play")
    pad.press("dpdown", "dpdown", "a")
    keep_doing(pad.window, lambda: pad.wait(0.2), "ShowSceneList")
    pad.press("dpdown", "dpdown", "a")
    keep_doing(pad.window, lambda: pad.wait(0.2), "scene _0102_ROOM")
    keep_doing(pad.window, lambda: pad.press("b", "a"), "movie clock")
    pad.window.close()


def test_retail_copy_opens_its_lists_beside_the_browser(display, corpus):
    window = display.start("play", corpus / "quantic/made/ps3", "--size", "1280x720", "--trace")
    playing = wait_until(lambda: "PS3" in window.title() and window.title(), "the game's title")
    wait_until(lambda: len(window.picture().crop((800, 220, 1260, 400)).getcolors(1 << 20)) > 50, "the GameManager's script")
    window.click(600, 187)
    window.type("porch")
    window.key("Return", "F4")
    wait_until(lambda: window.title() != playing, "the browser in the whole window")
    assert "scene _0101_PORCH" not in window.log.read_text(), "the keys were the browser's"
    window.click(40, 26)
    wait_until(lambda: window.title() == playing, "the way back")
    keep_doing(window, lambda: window.click(100, 218), "scene _0102_KITCHEN")
    window.close()
