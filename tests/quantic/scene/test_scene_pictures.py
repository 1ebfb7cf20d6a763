"""What a game's screenshots show."""

import struct

import pytest
from PIL import Image, ImageStat
from quantic.bigfile import u32, write_game

AREA = 4000


@pytest.mark.parametrize("scene, sky_is_blue", [("street", True), ("room", False)])
def test_a_set_is_drawn(oldhaunt, tmp_path, scene, sky_is_blue):
    """With no warning, so with every material's own program."""
    shot = tmp_path / "shot.png"
    result = oldhaunt.run("play", "demo:quantic", "--scene", scene, "--headless", "--ticks", 50, "--size", "320x180", "--screenshot", shot)
    assert result.stderr == ""
    picture = Image.open(shot).convert("RGB")
    red, _, blue = ImageStat.Stat(picture.crop((175, 0, 215, 20))).mean
    assert (blue > red) == sky_is_blue
    assert len(picture.getcolors(1 << 24)) > 10000


def area_of_fog(*colour):
    return [("OH_AREA_", 1, struct.pack(">12f", *[0] * 6, *colour, 0, 1, 0) + u32(0))]


@pytest.mark.parametrize("last_step, channel", [("", 2), ("blue:HideCatalog()", 0)])
def test_a_script_shows_and_hides_areas(oldhaunt, tmp_path, last_step, channel):
    source = f"local red, blue = NewOS('', {AREA}, 1), NewOS('', {AREA}, 2) red:ShowCatalog() blue:ShowCatalog() {last_step}"
    game = write_game(tmp_path / "game", [source], members={(AREA, 1): area_of_fog(1, 0, 0), (AREA, 2): area_of_fog(0, 0, 1)})
    oldhaunt.run("play", game, "--headless", "--ticks", 30, "--size", "320x200", "--screenshot", tmp_path / "shot.png")
    middle = Image.open(tmp_path / "shot.png").convert("RGB").getpixel((160, 100))
    assert middle[channel] > 200 and sum(middle) - middle[channel] < 10
