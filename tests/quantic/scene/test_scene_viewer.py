"""The scene viewer in a real window, in the browser and over the game."""

from harness.window import wait_until
from PIL import Image, ImageChops, ImageStat

NORA = "demo:quantic/Resources/BigFile_WIN.idx/29/10/CHARACTER/Nora"
SELECTED_ROW, BONE = (0x5A, 0x44, 0x26), (0x7F, 0xE3, 0xFF)
PICTURE = (660, 120, 1260, 700)
NEXT_CLIP, PLAY, TIMELINE = (532, 772), (590, 772), 772
STREET = "demo:quantic/Resources/BigFile_WIN.idx/29/11/AREA/1"
ACCENT = (0xF0, 0xA6, 0x48)


def changes(window, box, before):
    wait_until(lambda: ImageChops.difference(window.picture().crop(box), before.crop(box)).getbbox(), "the picture to change")


def bones_box(window, box=PICTURE):
    """Where the skeleton is drawn within the box, or None."""
    picture = window.picture().convert("RGB").crop(box)
    red, green, blue = ImageChops.difference(picture, Image.new("RGB", picture.size, BONE)).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda miss: 255 * (miss < 32)).getbbox()


def shows_bones(window):
    return bones_box(window, (0, 0, 1280, 800)) is not None


def chosen_rows(window, x, top, bottom):
    column = window.picture()
    return [y for y in range(top, bottom) if column.getpixel((x, y)) == SELECTED_ROW]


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


def test_the_camera_turns_slides_zooms_and_flies(display):
    window = display.start("browse", NORA)
    left, top, right, bottom = wait_until(lambda: bones_box(window), "the skeleton")

    def skeleton_is(test, what):
        return wait_until(lambda: (box := bones_box(window)) and test(*box) and box, what)

    window.drag(930, 300, 700, 300)
    side_on = skeleton_is(lambda x0, y0, x1, y1: x1 - x0 < (right - left) / 2, "her side")
    window.drag(700, 300, 800, 300, button=3)
    skeleton_is(lambda x0, y0, x1, y1: abs((x0 + x1 - side_on[0] - side_on[2]) / 2 - 100) < 4, "her to follow the pointer")
    window.xdotool("click", "--repeat", 3, 5)
    far = skeleton_is(lambda x0, y0, x1, y1: abs((y1 - y0) / (bottom - top) - 0.85**3) < 0.03, "three steps back")
    window.key("d")
    skeleton_is(lambda x0, y0, x1, y1: x0 < far[0] - 30, "a step to the right")
    window.close()


def test_a_clip_is_scrubbed(display):
    window = display.start("browse", NORA)
    wait_until(lambda: shows_bones(window), "the skeleton")
    window.click(*NEXT_CLIP)
    wait_until(lambda: window.picture().getpixel((650, TIMELINE)) == ACCENT, "the first clip to play")

    def scrub(start, end):
        window.drag(start, TIMELINE, end, TIMELINE)
        window.move(end, 60)
        wait_until(lambda: (shown := window.picture()).getpixel((end - 14, TIMELINE)) == ACCENT != shown.getpixel((end + 14, TIMELINE)), "the knob")
        return window.picture().crop(PICTURE).tobytes()

    early, late, early_again = scrub(1000, 750), scrub(750, 1100), scrub(1100, 750)
    assert early == early_again != late
    window.close()


def test_an_area_opens_at_its_first_shot(display):
    window = display.start("browse", STREET)
    clock, bricks = (920, 210, 960, 250), (700, 560, 780, 580)

    def shows_the_title_shot():
        picture = window.picture()
        red, _, blue = ImageStat.Stat(picture.crop(bricks)).mean
        return red > 2 * blue and min(ImageStat.Stat(picture.crop(clock)).mean) > 170

    wait_until(shows_the_title_shot, "the shop's clock above the brick wall")
    window.close()


def test_another_shape_of_a_texture_is_a_link(display, corpus):
    window = display.start("browse", corpus / "quantic/made/mini/Resources/BigFile_WIN.idx/29/2/2137/700")
    wait_until(lambda: window.picture().getpixel((1050, 733)) != (0, 0, 0) and "700" in window.title(), "the texture")
    wait_until(lambda: window.click(1130, 650) or "-DXT" in window.title(), "another shape")
    window.close()


def test_it_opens_over_the_game_where_a_click_chooses_a_node(display):
    window = display.start("play", "demo:quantic", "--scene", "room", "--size", "640x360")
    wait_until(lambda: window.picture().getpixel((320, 60)) != (0, 0, 0), "the room")
    window.key("F3")
    wait_until(lambda: shows_bones(window), "the skeletons")
    assert not chosen_rows(window, 10, 0, 300)
    window.click(300, 20)
    wait_until(lambda: chosen_rows(window, 10, 0, 300), "the row of what was clicked")
    window.key("F3")
    wait_until(lambda: not shows_bones(window) and not chosen_rows(window, 10, 0, 300), "the viewer to close")
    window.close()
