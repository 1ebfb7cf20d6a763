"""Playing in a real window, with real keys and clicks."""

import json
import shutil

from dreamfactory.discs import write_discs
from dreamfactory.files import program_file
from dreamfactory.game import SHOWN

from harness.devices import Devices
from harness.window import wait_until

SIZE = ["--size", "1024x768"]


def test_the_walk_through_the_small_game(display, corpus, oldhaunt, tmp_path):
    folder, record, state = corpus / "dreamfactory/mini", tmp_path / "record.txt", tmp_path / "state.json"
    window = display.start("play", folder, *SIZE, "--trace", "--record", record, "--state", state)
    wait_until(lambda: window.click(200, 300) or "chose left" in window.log.read_text(), "the movie's choice")
    for count, key in enumerate(["Right", "Left", "Up", "Right", "Right", "Up", "Right", "Right"], 2):
        window.key(key)
        window.wait_for_log('message ("scene', count)
        if count == 2:
            window.click(300, 160)
            window.wait_for_log('message ("picture")')
    window.click(568, 324)
    window.wait_for_log("puppetevent")
    window.click(200, 550)
    window.wait_for_log("endturn")
    window.click(100, 640)
    window.wait_for_log("openflat main 2")
    window.close()
    played = json.loads(state.read_text())
    assert played["messages"][-4:] == ["scene1 view4", "scene1 view1", "101", "openflat main 2"]
    assert oldhaunt.play(folder, "--input", record, "--ticks", played["tick"]) == played


def test_a_movie_just_plays(display, corpus):
    display.start(corpus / "dreamfactory/codec/pan.mov").wait()


def test_cursors_come_from_the_original_program(display, game):
    source = 'openstagefile ("main.stg"); clut ("stage"); forceupdate (); cursor ("touch")'
    window = display.start("play", game.write(source, files={"TI.EXE": program_file("CURS.TOUCH", (4, 6))}), *SIZE)
    window.move(200, 200)

    def square():
        picture = window.picture()
        return [picture.getpixel((x, x - 4)) == (255, 255, 255) for x in (189, 197, 252, 259)] == [
            False,
            True,
            True,
            False,
        ]

    wait_until(square, "the cursor")


def test_a_game_is_saved_and_opened_with_a_pad_alone(display, game, oldhaunt):
    handlers = 'code keydown (key); if key = "leftarrow"; savegame ("T"); else; opengame ("T"); endif; message ("done"); endcode'
    pad = Devices(display, "play", game.write("everything ()", handlers), *SIZE, "--trace")
    for count, (button, command) in enumerate([("leftshoulder", "savegame"), ("dpright", "opengame")], 1):
        pad.press(button)
        pad.window.wait_for_log(command)
        pad.press("y")
        pad.window.wait_for_log('message ("done")', count)
    assert [path.name for path in oldhaunt.home.rglob("*.ti")] == [
        "Game 1.ti"
    ] and "warning" not in pad.window.log.read_text()


def test_ctrl_keys_reach_the_game_past_the_overlay(display, game, oldhaunt):
    handlers = 'code menuselect (item); if item = "quit"; quit (); endif; endcode'
    window = display.start("play", game.write("everything (); forceupdate ()", handlers), *SIZE)
    wait_until(lambda: window.picture().getpixel((9, 600))[:2] == (163, 66), "the stage")
    window.key("ctrl+F1", "ctrl+F5")
    wait_until(lambda: window.picture().getpixel((9, 600))[:2] == (166, 75), "a brighter stage")
    window.key("ctrl+q")
    window.wait()
    assert not list(oldhaunt.home.rglob("quick*"))


def test_play_goes_on_when_the_missing_disc_is_put_in_place(display, tmp_path):
    first, second = write_discs(tmp_path / "a/b/c")
    away = shutil.move(second, tmp_path / "elsewhere")
    window = display.start("play", first / "DATA/BOOTFILE", *SIZE)
    wait_until(lambda: window.picture().getpixel((9, 9)) == (SHOWN[160], 0, 0), "the first disc's room")
    window.key("2")
    window.wait_for_log("needs disc 2")
    shutil.move(away, second)
    window.key("Return")
    wait_until(lambda: window.picture().getpixel((9, 9)) == (SHOWN[64], SHOWN[16], 0), "the second disc's room")


def test_the_hex_view_swaps_words(display, tmp_path):
    def open_bytes(contents):
        (tmp_path / "codes").write_bytes(contents * 64)
        return display.start("browse", tmp_path / "codes")

    def letters(window):
        return window.picture().crop((440, 155, 1010, 400))

    plain = open_bytes(b"\0\1APPL\2\3")
    wait_until(lambda: (0x9C, 0xD8, 0xB0) in set(letters(plain).getdata()), "the bytes")
    wanted = letters(plain)
    plain.close()
    swapped = open_bytes(b"PA\1\0\3\2LP")
    wait_until(lambda: (0x9C, 0xD8, 0xB0) in set(letters(swapped).getdata()), "the bytes")
    assert letters(swapped) != wanted
    swapped.click(970, 128)
    wait_until(lambda: letters(swapped) == wanted, "the words the right way round")
