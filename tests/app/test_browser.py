"""The asset browser, in a real window. Its title names the chosen node."""

import shutil

import pytest
from harness.devices import Devices
from harness.files import files_under, make_zip, write_tree
from harness.window import wait_until
from PIL import Image

SELECTED = (0x5A, 0x44, 0x26)
PANE = (390, 150, 1020, 780)


def shows(window, name):
    wait_until(lambda: window.title() == f"{name} - oldhaunt", f"{name} to be chosen")


def pixels_of(window, colour):
    return dict((pixel, count) for count, pixel in window.picture().crop(PANE).getcolors(1 << 24)).get(colour, 0)


@pytest.fixture
def tree(tmp_path):
    folder = write_tree(tmp_path / "tree", {"deep/er/notes.txt": b"filler\n" * 500 + b"the needle\n", "zeros": bytes(1 << 20) + b"\xca\xfe"})
    Image.new("RGB", (10, 10), (200, 30, 90)).save(folder / "art.png")
    make_zip(folder / "box.zip", {"inside": b"\0\1"})
    return folder


def test_keys_and_mouse_move_through_the_tree(display, tree):
    window = display.start("browse", tree)
    window.key("Down", "Down", "Right", "Right")
    shows(window, "inside")
    window.key("Left", "Left", "Down")
    shows(window, "deep")
    window.click(200, 143)
    shows(window, "art.png")
    wait_until(lambda: pixels_of(window, (200, 30, 90)) == 80 * 80, "the picture")
    window.click(700, 400, button=4)
    wait_until(lambda: pixels_of(window, (200, 30, 90)) == 100 * 100, "the zoom")
    window.close()


def test_filter_find_and_go_to(display, tree):
    window = display.start(tree)
    window.type("NOTES")
    wait_until(lambda: window.key("End") or window.title() == "notes.txt - oldhaunt", "the filter")
    window.key("ctrl+f")
    window.type("Needle")
    window.key("Return")
    wait_until(lambda: pixels_of(window, SELECTED) > 400, "the marked word")
    window.key("Escape", "Escape", "End")
    shows(window, "zeros")
    window.key("ctrl+g")
    window.type("0x100001")
    window.key("Return")
    wait_until(lambda: pixels_of(window, SELECTED) > 200, "the marked byte")
    window.close()


def test_export(display, oldhaunt, tree):
    window = display.start("browse", tree)
    window.key("ctrl+e")
    wait_until(lambda: len(files_under(oldhaunt.home / "oldhaunt-export")) == 4, "the export")
    window.close()
    assert files_under(oldhaunt.home / "oldhaunt-export/tree-1")["box.zip/inside.bin"] == b"\0\1"


def test_a_dropped_file_opens(display, tree, tmp_path):
    devices = Devices(display, "browse", tree)
    devices.drop(write_tree(tmp_path / "other", {"dropped é.txt": b"words"}) / "dropped é.txt")
    shows(devices.window, "dropped é.txt")
    devices.window.close()


def test_every_view_of_every_sort_of_asset_opens(display, corpus, tmp_path):
    folder = tmp_path / "sorts"
    folder.mkdir()
    for name in ["video/made/ring.smk", "video/real/tow-menu.bik", "keeper/install/keeper02.ogg", "keeper/install/levels/MAP00001.SLB",
                 "keeper/install/data/GUI.DAT", "keeper/install/data/GUI.TAB", "dreamfactory/codec/pan.mov"]:
        shutil.copy(corpus / name, folder)
    (folder / "zz cut.smk").write_bytes((folder / "ring.smk").read_bytes()[:150])
    window = display.start("browse", folder)
    for name in sorted((path.name for path in folder.iterdir()), key=str.lower):
        window.key("Down", "space", "Tab", "Tab", "Tab", "Tab")
        shows(window, name)
    window.close()
