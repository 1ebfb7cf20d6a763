"""Settings as people edit them, and the settings and recordings that earlier releases wrote."""

import pytest
from harness.demos import ENGINES, STARTS
from harness.devices import HeldPad
from harness.files import as_people_save, write_tree
from harness.program import ROOT
from harness.window import wait_until

RELEASED = ROOT / "tests/app/released-0.1"


def hear(oldhaunt, settings):
    """The sound of a demo's first second, and the warnings."""
    write_tree(oldhaunt.home, {"settings.txt": settings})
    result = oldhaunt.run("play", "demo:dreamfactory", "--headless", "--ticks", 60, "--audio-out", "-")
    return result.stdout, result.stderr


def test_settings_as_people_save_and_type_them(oldhaunt):
    expected = hear(oldhaunt, b"volume = 50\n")
    assert expected != hear(oldhaunt, b"")
    typed = ["volume=50 # half", "volume = 50%", "volume = 50.0", "volume = '50'", 'volume = "50" ; half', "volume\u00a0=\u00a050"]
    for settings in as_people_save("# mine\nvolume = 50\n") + [text.encode() for text in typed]:
        assert hear(oldhaunt, settings) == expected, settings


@pytest.mark.parametrize("line, cause", [
    ("volume = loud", 'volume must be a whole number from 0 to 100, not "loud"'), ("volume = 0,5", 'not "0,5"'), ("volume = 150", 'not "150"'),
    ("speakers = 7.1", "speakers must be stereo or 5.1"), ("volume: 50", 'expected "name = value"'),
])
def test_a_wrong_setting_is_named_once(oldhaunt, line, cause):
    (warning,) = hear(oldhaunt, f"\n{line}\n".encode())[1].splitlines()
    assert "settings.txt: line 2: " in warning and cause in warning


def test_released_settings_still_count(oldhaunt):
    released = (RELEASED / "settings.txt").read_bytes()
    assert hear(oldhaunt, released) == hear(oldhaunt, b"volume = 60\nvolume.music = 50\ndreamfactory.pace = gentle\n") != hear(oldhaunt, b"")


def test_a_released_binding_still_counts_and_a_rewrite_loses_nothing(oldhaunt, display, tmp_path):
    kept = write_tree(tmp_path, {"kept.txt": (RELEASED / "settings.txt").read_bytes()}) / "kept.txt"
    oldhaunt.home.mkdir()
    (oldhaunt.home / "settings.txt").symlink_to(kept)
    pad = HeldPad(display, "play", "demo:dreamfactory", "--record", tmp_path / "record.txt")
    pad.window.key("j", "Left", "alt+Return")
    wait_until(lambda: "full-screen" in kept.read_text(), "the setting")
    pad.window.close()
    assert (tmp_path / "record.txt").read_text().count("press left") == 1
    assert kept.read_text() == (RELEASED / "settings.txt").read_text() + "full-screen = yes\n"


@pytest.mark.parametrize("engine", ENGINES)
def test_released_recordings_still_play_whole(oldhaunt, tmp_path, engine):
    lines = (RELEASED / f"{engine}.txt").read_text().splitlines()
    last_tick = int(lines[-1].split()[0])
    oldhaunt.play(*STARTS[engine], "--input", RELEASED / f"{engine}.txt", "--ticks", last_tick + 1, "--record", tmp_path / "again.txt")
    assert (tmp_path / "again.txt").read_text().splitlines() == lines
