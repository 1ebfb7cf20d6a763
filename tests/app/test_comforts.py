"""What the play loop does for every game in a window."""

import json
import os
import zipfile
from io import BytesIO

import pytest
from harness.devices import HeldPad
from harness.window import wait_until

GAME = ["play", "demo:dreamfactory", "--size", "1280x800"]


def shows_notice(pad):
    """A notice's panel lies at the foot of the window."""
    return pad.window.picture().getpixel((640, 766)) == (0x1E, 0x1B, 0x26)


def test_the_game_pauses_while_another_window_has_the_focus(display, tmp_path):
    pad = HeldPad(display, *GAME, "--state", tmp_path / "state.json")
    pad.watch(1)
    assert not shows_notice(pad)
    pad.window.lose_focus()
    wait_until(lambda: pad.watch() or shows_notice(pad), "the word Paused")
    pad.wait(100)
    pad.window.close()
    assert 60 <= json.loads((tmp_path / "state.json").read_text())["tick"] < 50 * 60


def test_a_key_is_rebound_in_the_overlay(oldhaunt, display, tmp_path):
    pad = HeldPad(display, *GAME, "--record", tmp_path / "record.txt")
    settings = oldhaunt.home / "settings.txt"
    pad.window.key("F1", "Down", "Down", "Down", "Down", "Return", "Right", "Right", "Return", "j")
    wait_until(lambda: pad.watch() or settings.exists(), "the setting")
    name, _ = settings.read_text().split(" = j\n")
    pad.choose("b")
    pad.window.key("j")
    pad.watch(0.5)
    pad.window.close()
    assert f"press {name.split('.')[-1]}\n" in (tmp_path / "record.txt").read_text()


@pytest.mark.parametrize("engine", ["dreamfactory", "quantic"])
def test_a_file_cut_short_during_play_is_told_in_the_window(oldhaunt, display, tmp_path, engine):
    folder = tmp_path / "game"
    zipfile.ZipFile(BytesIO(oldhaunt.cat(f"demo:{engine}", "stored"))).extractall(folder)
    pad = HeldPad(display, "play", folder, "--size", "1280x800")
    pad.wait(6)
    pad.lean("leftx", 0.5, 0.1)
    for file in folder.rglob("*.*"):
        os.truncate(file, 100)
    pad.press("a")
    pad.wait(3)
    wait_until(lambda: pad.watch() or shows_notice(pad), "the notice")
    pad.window.close()
    assert "cut short" in pad.window.log.read_text()


def test_an_error_in_a_window_leaves_an_autosave(oldhaunt, display, tmp_path):
    (tmp_path / "in.txt").write_text(f"700 screenshot {tmp_path}/absent/a.png\n")
    pad = HeldPad(display, *GAME, "--input", tmp_path / "in.txt")
    with pytest.raises(AssertionError, match="a.png: cannot write"):
        pad.wait(20)
    (save,) = oldhaunt.home.rglob("auto-1.sav")
    assert str(save) in pad.window.log.read_text()
    assert oldhaunt.play("demo:dreamfactory", "--load", save, "--ticks", 0)["tick"] == 600
