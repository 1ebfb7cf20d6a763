"""What the front end draws, compared with the stored art."""

import pytest
from keeper.front.front_end import DEMO, NEW_GAME, OPTIONS, Walk, copy_of, difference, stored_picture
from PIL import Image, ImageChops, ImageFilter


@pytest.fixture(params=["demo", "install"])
def game(request):
    return DEMO if request.param == "demo" else request.getfixturevalue("corpus") / "keeper/install"


def solid(picture):
    """Where it is opaque, less its edges."""
    return picture.getchannel("A").filter(ImageFilter.MinFilter(3))


def test_button_under_the_pointer_goes_through_its_five_steps_and_back(oldhaunt, game):
    walk = Walk(oldhaunt, game).shoot().do(f"move 480 {OPTIONS[1]}", 0)
    for _ in range(9):
        walk.shoot(2)
    ends = {first: stored_picture(oldhaunt, f"{game}/LDATA/FRONTBIT.DAT/{first}").crop((0, 0, 70, 46)) for first in (2, 5, 8, 11, 14)}

    def step_shown(picture):
        left_end = picture.crop((134, 304, 204, 350))
        misses = {first: difference(left_end, end, solid(end)) for first, end in ends.items()}
        assert min(misses.values()) < 12
        return min(misses, key=misses.get)

    assert [step_shown(picture) for picture in walk.pictures()] == [14, 2, 5, 8, 11, 14, 11, 8, 5, 2]


def land_view(land, frame, x, y, size=(640, 480)):
    """The layers, each at that share of its spare room."""
    view = Image.new("RGBA", size)
    for layer in (land, frame):
        left, top = round(x * (layer.width - size[0])), round(y * (layer.height - size[1]))
        view.alpha_composite(layer.crop((left, top, left + size[0], top + size[1])))
    return view


def above_caption(picture):
    return picture.crop((0, 0, picture.width, picture.height * 3 // 4))


def layers(oldhaunt, game):
    return (stored_picture(oldhaunt, f"{game}/LDATA/{name}") for name in ("DKMAP00.RAW", "DKWIND00.DAT"))


def test_frame_scrolls_half_as_far_as_the_map(oldhaunt, game):
    walk = Walk(oldhaunt, game).click(NEW_GAME).do("press left", 0).do("press up", 60).shoot()
    walk.do("release left", 0).do("release up", 0).do("press right", 15).do("release right", 20).shoot()
    corner, along = walk.pictures()
    flag = walk.state()["flags"][0]
    scrolled = (380 if game == DEMO else 808) - flag["x"]
    land, frame = layers(oldhaunt, game)
    assert 200 < scrolled < 400
    assert difference(above_caption(corner), above_caption(land_view(land, frame, 0, 0))) < 1

    def miss(frame_x):
        expected = land.crop((scrolled, 0, scrolled + 640, 480))
        expected.alpha_composite(frame.crop((frame_x, 0, frame_x + 640, 480)))
        return difference(above_caption(along), above_caption(expected))

    assert abs(min(range(0, 321, 2), key=miss) - scrolled / 2) <= 2


def test_flag_waves_and_lights_under_the_pointer(oldhaunt, game):
    walk = Walk(oldhaunt, game).click(NEW_GAME).do("move 100 240", 10)
    flag = walk.state()["flags"][0]
    walk.shoot(4).shoot(12).shoot().do(f"move {flag['x'] + 12} {flag['y'] + 28}", 0).shoot()
    first, waved, again, lit = (p.crop((flag["x"] - 15, flag["y"] - 31, flag["x"] + 11, flag["y"] + 20)) for p in walk.pictures())
    assert difference(first, again) == 0 and difference(first, waved) > 0 and difference(again, lit) > 0


@pytest.mark.parametrize("width, height", [(640, 480), (1920, 1080), (3440, 1440)])
def test_screens_are_right_at_each_size(oldhaunt, game, width, height):
    scale = height / 480
    left = round((width - 640 * scale) / 2)
    walk = Walk(oldhaunt, game, size=f"{width}x{height}").shoot().click((width // 2, round(NEW_GAME[1] * scale)))
    menu, far_corner = walk.do(f"move {width - 1} {height - 1}", 80).shoot().pictures()

    backdrop = stored_picture(oldhaunt, f"{game}/LDATA/FRONT.RAW")
    on_retail_screen = menu.crop((left, 0, width - left, height)).resize((640, 480), Image.BOX)
    for strip in ((0, 0, 130, 480), (510, 0, 640, 480)):
        assert difference(on_retail_screen.crop(strip), backdrop.crop(strip)) < 6
    assert difference(on_retail_screen.crop((134, 104, 505, 450)), backdrop.crop((134, 104, 505, 450))) > 10

    view = (min(round(width / scale), 880), min(480, round(height * 880 / width)))
    expected = land_view(*layers(oldhaunt, game), 1, 1, view)
    assert difference(above_caption(far_corner.resize(view, Image.BOX)), above_caption(expected)) < 8


def test_fan_campaign_shows_its_own_land(oldhaunt, corpus, tmp_path):
    levels = copy_of(corpus / "keeper/levels/kdklvpck", tmp_path / "pack")
    own = copy_of(corpus / "keeper/landview/kdklvpck", tmp_path / "pack_lnd")
    (corner,) = Walk(oldhaunt, levels).click(NEW_GAME).do("press left", 0).do("press up", 60).shoot().pictures()
    land, frame = (stored_picture(oldhaunt, own / name) for name in ("rgmap00.raw", "viframe00.dat"))
    assert difference(corner, land_view(land, frame, 0, 0)) < 1


def test_splash_fades_in_and_out(oldhaunt):
    walk = Walk(oldhaunt, DEMO)
    walk.script, walk.tick = "", 2
    dawn, full, dusk = walk.shoot(28).shoot(27).shoot().pictures()
    assert difference(full, stored_picture(oldhaunt, f"{DEMO}/DATA/LEGAL.RAW")) < 1
    for dim in (dawn, dusk):
        assert ImageChops.subtract(dim, full).getbbox() is None and dim.getbbox() and difference(dim, full) > 5
