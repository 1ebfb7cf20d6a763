"""Writes small levels in the retail format, for tests of scripts and computer keepers."""

import struct

SIDE = 85
ROCK, GOLD, EARTH, WALL, PATH, CLAIMED, LAVA, WATER, PORTAL, PRISON, HEART = 0, 1, 2, 4, 10, 11, 12, 13, 14, 20, 26
RED, BLUE, HEROES, NOBODY = 0, 1, 4, 5
THIEF, IMP, ORC = 12, 23, 30


def position(slab):
    return slab * 768 + 384


class Level:
    """Earth inside a ring of rock, with red's heart at 10, 10."""

    def __init__(self, folder):
        self.folder = folder
        self.slabs = [[(ROCK, NOBODY)] * SIDE for _ in range(SIDE)]
        self.things = []
        self.points = []
        self.fill(EARTH, 1, 1, SIDE - 2, SIDE - 2)
        self.heart(RED, 10, 10)

    def fill(self, kind, left, top, right, bottom, owner=NOBODY):
        for y in range(top, bottom + 1):
            self.slabs[y][left : right + 1] = [(kind, owner)] * (right + 1 - left)

    def thing(self, sort, model, owner, x, y, value=0):
        self.things.append(struct.pack("<3H3B2H2B6x", position(x), position(y), 256, sort, model, owner, 0, 0xFFFF, 0, value))

    def heart(self, owner, x, y):
        self.fill(CLAIMED, x - 2, y - 2, x + 2, y + 2, owner)
        self.fill(HEART, x - 1, y - 1, x + 1, y + 1, owner)
        self.thing(1, 5, owner, x, y)

    def creatures(self, kind, owner, x, y, count=1, level=1):
        for _ in range(count):
            self.thing(5, kind, owner, x, y, level - 1)

    def gate(self, number, x, y):
        self.thing(1, 49, HEROES, x, y, number)

    def point(self, number, x, y, radius=512):
        self.points.append(struct.pack("<4H", position(x), position(y), radius, number))

    def write(self, script):
        """Returns the path of the .slb file. A script that is text may have ` / ` between its lines."""
        rows = (bytes(row[min(x // 3, SIDE - 1)][1] for x in range(256)) for row in self.slabs)
        owners = b"".join(row * 3 for row in rows)
        parts = {
            "slb": b"".join(struct.pack("<H", kind) for row in self.slabs for kind, _ in row),
            "own": owners + owners[-256:],
            "tng": struct.pack("<H", len(self.things)) + b"".join(self.things),
            "apt": struct.pack("<I", len(self.points)) + b"".join(self.points),
            "txt": script if isinstance(script, bytes) else script.replace(" / ", "\n").encode(),
        }
        self.folder.mkdir(exist_ok=True)
        for extension, contents in parts.items():
            (self.folder / f"map00001.{extension}").write_bytes(contents)
        return self.folder / "map00001.slb"
