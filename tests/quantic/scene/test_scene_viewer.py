"""The scene viewer in a real window, in the browser and over the game."""

from harness.window import wait_until
from PIL import ImageChops

NORA = "demo:quantic/Resources/BigFile_WIN.idx/29/10/CHARACTER/Nora"
SELECTED_ROW, BONE = (0x5A, 0x44, 0x26), (0x7F, 0xE3, 0xFF)
PICTURE = (660, 120, 1260, 700)
PLAY = (590, 772)


def changes(window, box, before):
    wait_until(lambda: ImageChops.difference(window.picture().crop(box), before.crop(box)).getbbox(), "the picture to change")


def shows_bones(window):
    colours = window.picture().getcolors(1 << 24)
    return sum(count for count, colour in colours if all(abs(a - b) < 32 for a, b in zip(colour, BONE))) > 100


def test_tree_and_picture_choose_each_other_and_clips_play(display):
    window = display.start("browse", NORA)
    wait_until(lambda: shows_bones(window), "the skeleton")
    suitcase, its_row, beret, beret_row = (1020, 530), (600, 382), (953, 160), (600, 278)
    plain = window.picture()
    window.click(*suitcase)
    wait_until(lambda: window.picture().getpixel(its_row) == SELECTED_ROW, "the case's row")
    assert window.picture().getpixel(suitcase)[0] > plain.getpixel(suitcase)[0] + 20
    window.click(*beret_row)
    wait_until(lambda: window.picture().getpixel(beret)[0] > plain.getpixel(beret)[0] + 20, "the beret's glow")

    still = window.picture()
    window.click(*PLAY)
    changes(window, PICTURE, still)
    window.close()


def test_it_opens_over_the_game(display):
    window = display.start("play", "demo:quantic", "--scene", "room", "--size", "640x360")
    wait_until(lambda: window.picture().getpixel((320, 60)) != (0, 0, 0), "the room")
    window.key("F3")
    wait_until(lambda: shows_bones(window), "the skeletons")
    window.key("F3")
    wait_until(lambda: not shows_bones(window), "the viewer to close")
    window.close()
