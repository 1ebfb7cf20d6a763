"""Cubes and sprites face the right way, shown with the corpus's install: cube 511 has a letter on each face, and a
creature has a white line for the way that it looks."""

import math
import statistics
import struct

from keeper.view.stage import MIDDLE_X, MIDDLE_Y, TILT, dungeon, pictures, with_orc
from PIL import Image, ImageOps

CLOSE = 48  # pixels to a subtile, with a view 10 subtiles high
NORTH, EAST, SOUTH, WEST, TOP = range(5)


def add_pillar(level):
    """Stored columns: floor everywhere, and two lettered cubes on the middle of slab 14, 10."""
    columns = [(), (126,), (126, 511, 511)]
    records = b"".join(struct.pack("<HBHHB8H", 1, 0, 0, 0, 0, *(c + (0,) * 8)[:8]) for c in columns)
    numbers = [-1] * 65536
    numbers[31 * 256 + 43] = -2
    level.folder.mkdir()
    (level.folder / "map00001.clm").write_bytes(struct.pack("<II", 2048, 0) + records.ljust(2048 * 24, b"\0"))
    (level.folder / "map00001.dat").write_bytes(struct.pack("<65536h", *numbers))
    (level.folder / "map00001.wib").write_bytes(bytes(65536))


def letters(oldhaunt, install):
    sheet = Image.frombytes("RGB", (256, 2176), oldhaunt.cat(install / "data/TMAPA000.DAT", "rgb24")).convert("L")
    tiles = struct.unpack_from("<5H", oldhaunt.cat(install / "data/CUBE.DAT"), 4 + 511 * 18)
    return [sheet.crop((t % 8 * 32, t // 8 * 32, t % 8 * 32 + 32, t // 8 * 32 + 32)) for t in tiles]


def best_match(picture, top, bottom, faces):
    """Which face, and whether it is the right way round."""
    box = (MIDDLE_X - CLOSE / 2, MIDDLE_Y + top * CLOSE, MIDDLE_X + CLOSE / 2, MIDDLE_Y + bottom * CLOSE)
    seen = list(picture.convert("L").resize((32, 32), box=box).getdata())
    ways = {"upright": lambda face: face, "mirrored": ImageOps.mirror, "flipped": ImageOps.flip}
    scores = {
        (side, way): statistics.correlation(seen, list(turn(face).getdata()))
        for side, face in enumerate(faces)
        for way, turn in ways.items()
    }
    return max(scores, key=scores.get)


def test_each_face_of_a_cube_looks_its_own_way(oldhaunt, corpus, tmp_path):
    install = corpus / "keeper/install"
    level = dungeon(tmp_path)
    add_pillar(level)
    script = "".join(f"{2 * i + 1} camera 14 10 {90 * i} 10\n" for i in range(4))
    shots = pictures(oldhaunt, level, script, [2, 4, 6, 8], "--data", install)
    faces = letters(oldhaunt, install)
    edge = math.sin(TILT) / 2 - 2 * math.cos(TILT)
    sides = [best_match(shot, edge, edge + math.cos(TILT), faces) for shot in shots]
    assert sides == [(side, "upright") for side in (SOUTH, WEST, NORTH, EAST)]
    assert best_match(shots[0], edge - math.sin(TILT), edge, faces) == (TOP, "upright")


def test_a_sprite_looks_where_its_creature_does(oldhaunt, corpus, tmp_path):
    east = "0 cast POWER_POSSESS 14 10\n1 steer 0 0 512\n2 pause\n2 unpossess\n"
    script = east + "4 camera 14 10 0 10\n6 camera 14 10 180 10\n"
    leans = []
    for shot in pictures(oldhaunt, with_orc(tmp_path), script, [5, 7], "--data", corpus / "keeper/install"):
        figure = shot.crop((MIDDLE_X - 60, MIDDLE_Y - 110, MIDDLE_X + 60, MIDDLE_Y + 20))
        white = [i % 120 - 60 for i, rgb in enumerate(figure.getdata()) if min(rgb) > 170]
        leans.append(statistics.mean(white))
    assert leans[0] > 3 and leans[1] < -3
