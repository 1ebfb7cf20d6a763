"""Starting with no command: the game beside the program, the launcher and the overlay, by mouse, keys and pad."""

import json
import shutil
import subprocess

import pytest
from harness.demos import STARTS
from harness.devices import Devices, HeldPad
from harness.files import write_tree
from harness.program import Program
from harness.window import wait_until

LAUNCHER = "oldhaunt"
FIRST_CARD_PLAY = (70, 395)


def title_of(oldhaunt, path):
    return oldhaunt.json("detect", path)["games"][0]["title"] + " - oldhaunt"


def shows(window, title):
    wait_until(lambda: window.title() == title, title)


@pytest.fixture
def install(corpus, tmp_path):
    return shutil.copytree(corpus / "keeper/install", tmp_path / "elsewhere/Dungeon Keeper é", copy_function=shutil.copyfile)


def test_the_game_beside_the_program_comes_before_the_current_folder(oldhaunt, install, tmp_path):
    state = ["--headless", "--ticks", 0, "--state", "-"]
    assert json.loads(oldhaunt.run(*state, cwd=install).stdout)["engine"] == "keeper"
    install.chmod(0o755)
    beside = Program(oldhaunt.home, shutil.copy(oldhaunt.path, install))
    assert json.loads(beside.run(*state, cwd=tmp_path).stdout)["engine"] == "keeper"
    assert "no game beside the program" in oldhaunt.run(*state, cwd=tmp_path, status=1).stderr


@pytest.mark.parametrize("listing", [".local/share/Steam/steamapps/libraryfolders.vdf", ".config/heroic/gog_store/installed.json", None])
def test_stores_are_searched(oldhaunt, display, install, tmp_path, listing):
    home = oldhaunt.home
    store = home / ".wine/drive_c/GOG Games" if not listing else tmp_path / "library/steamapps/common"
    store.parent.mkdir(parents=True)
    install.parent.rename(store)
    if listing:
        text = json.dumps({"path": str(tmp_path / "library"), "install_path": str(store / install.name)}, ensure_ascii=False)
        write_tree(home, {listing: text.encode()})
    window = display.start(cwd=tmp_path)
    title = title_of(oldhaunt, store)
    wait_until(lambda: window.click(*FIRST_CARD_PLAY) or window.title() != LAUNCHER, "a game to start")
    assert window.title() == title
    window.close()


def test_a_dropped_game_is_remembered(oldhaunt, display, install, tmp_path):
    devices = Devices(display, cwd=tmp_path)
    devices.drop(write_tree(tmp_path / "papers", {"a.txt": b"no game"}))
    wait_until(lambda: "No game was found in papers" in devices.window.log.read_text(), "the advice")
    devices.drop(install)
    wait_until(lambda: f"game.1 = {install}" in oldhaunt.settings(), "the setting")
    devices.window.close()


def test_by_pad_alone_into_a_game_and_out_of_the_program(oldhaunt, display, tmp_path):
    pad = HeldPad(display, "--size", "1280x800", cwd=tmp_path)
    pad.choose("dpdown", "a")
    shows(pad.window, title_of(oldhaunt, "demo:keeper"))
    pad.choose("start", *["dpdown"] * 7, "a")
    shows(pad.window, LAUNCHER)
    pad.click(1228, 52)
    pad.window.wait()


def test_the_overlay_saves_and_the_launcher_continues(oldhaunt, display, tmp_path):
    window = display.start("play", *STARTS["keeper"], "--size", "1280x800")
    window.key("F1")
    window.click(750, 205)
    wait_until(lambda: list(oldhaunt.home.rglob("2*.sav")), "a save")
    window.click(345, 293)
    window.click(800, 205)
    wait_until(lambda: "volume = " in oldhaunt.settings(), "the volume")
    window.close()

    window = display.start("--size", "1280x800", "--state", tmp_path / "state.json", cwd=tmp_path)
    window.click(*FIRST_CARD_PLAY)
    shows(window, title_of(oldhaunt, "demo:keeper"))
    window.close()
    assert json.loads((tmp_path / "state.json").read_text())["screen"] == "level"


def test_started_from_a_desktop_an_error_goes_to_a_dialog_and_the_log(oldhaunt, display, tmp_path):
    window = display.start(tmp_path / "absent.iso", env={"XDG_CURRENT_DESKTOP": "any"}, stdin=subprocess.DEVNULL)
    shows(window, "Error - oldhaunt")
    wait_until(lambda: window.key("Return") or window.process.poll() is not None, "the dialog to close")
    assert window.process.returncode == 1 and "absent.iso: no such file" in (oldhaunt.home / "log.txt").read_text()
