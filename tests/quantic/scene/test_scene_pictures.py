"""The demo's sets, drawn with no warning, so with every material's own program."""

import pytest
from PIL import Image, ImageStat


@pytest.mark.parametrize("scene, sky_is_blue", [("street", True), ("room", False)])
def test_a_set_is_drawn(oldhaunt, tmp_path, scene, sky_is_blue):
    shot = tmp_path / "shot.png"
    result = oldhaunt.run("play", "demo:quantic", "--scene", scene, "--headless", "--ticks", 50, "--size", "320x180", "--screenshot", shot)
    assert result.stderr == ""
    picture = Image.open(shot).convert("RGB")
    red, _, blue = ImageStat.Stat(picture.crop((175, 0, 215, 20))).mean
    assert (blue > red) == sky_is_blue
    assert len(picture.getcolors(1 << 24)) > 10000
