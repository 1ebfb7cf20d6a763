"""Plays a level in a real 640 by 480 window with nothing but its mouse and keys.

Orders are given in pause, so a slow machine changes only how long the game runs between two looks. A look is a quick
save, which another process reads; nothing is ever loaded into the window."""

import math

from harness.program import Program
from harness.window import wait_until
from keeper.made_level import CLAIMED, RED
from keeper.view.stage import FLOOR, MIDDLE_X, MIDDLE_Y, TILT, WALL, panel, slot

ROOM_SLOTS = {"TREASURE": 0, "LAIR": 1, "GARDEN": 2, "TRAINING": 3}
CREATE_IMP = slot(1)
IDLE, WORKING = panel(45, 205), panel(80, 205)
SUBTILE = 480 / 28
LONGEST_GAME = 30000


def middle(box):
    return (box[0] + box[2]) // 2, (box[1] + box[3]) // 2


class Player:
    """A box is left, top, right and bottom, in slabs."""

    def __init__(self, window, oldhaunt, game):
        self.window, self.game, self.saves = window, game, oldhaunt.home / "saves"
        self.reader = Program(home=oldhaunt.home.parent / "reader")
        window.key("p", *["equal"] * 6)
        self.look()

    def look(self):
        self.window.key("F5")
        save = wait_until(lambda: next(self.saves.glob("*/quick.sav"), None), "the quick save")
        self.state = self.reader.play(self.game, "--load", save, "--ticks", 0)
        save.unlink()
        self.mine = self.state["players"]["PLAYER0"]
        assert self.state["result"] != "lost" and self.state["turn"] < LONGEST_GAME, self.state["messages"]

    def wait(self, seconds=1.5):
        self.window.xdotool("key", "p", "sleep", seconds, "key", "p")
        self.look()

    def go_to(self, x, y):
        """By the parchment, which has four pixels to a slab."""
        self.window.key("m")
        self.window.click(152 + 4 * x, 72 + 4 * y)
        self.centre = x, y

    def pixel(self, x, y, height):
        """The camera faces north-east."""
        east, south = (3 * (x - self.centre[0]) / math.sqrt(2), 3 * (y - self.centre[1]) / math.sqrt(2))
        down = (south - east) * math.sin(TILT) - (height - FLOOR) * math.cos(TILT)
        return round(MIDDLE_X + (east + south) * SUBTILE), round(MIDDLE_Y + down * SUBTILE)

    def drag_over(self, box, height):
        """From the far corner, which no wall hides."""
        self.go_to(*middle(box))
        self.window.drag(*self.pixel(box[2], box[1], height), *self.pixel(box[0], box[3], height))

    def click_often(self, point, count, button=1):
        self.window.move(*point)
        self.window.xdotool("click", "--repeat", count, "--delay", 60, button)

    def put_tool_away(self):
        self.window.click(MIDDLE_X, MIDDLE_Y, button=3)

    def dig(self, *boxes):
        for box in boxes:
            self.drag_over(box, WALL)

    def create_imps(self, count, x, y):
        self.window.key("3")
        self.window.click(*CREATE_IMP)
        self.go_to(x, y)
        self.click_often((MIDDLE_X, MIDDLE_Y), count)
        self.put_tool_away()

    def is_bare(self, x, y):
        return (self.state["slabs"][y][x], self.state["owners"][y][x]) == (CLAIMED, RED)

    def build(self, room, box):
        """Waits for the imps, and for the gold."""
        slabs = [(x, y) for x in range(box[0], box[2] + 1) for y in range(box[1], box[3] + 1)]
        while not all(self.is_bare(*slab) for slab in slabs):
            self.wait()
        while self.mine[room] < len(slabs):
            self.window.key("2")
            self.window.click(*slot(ROOM_SLOTS[room]))
            self.drag_over(box, FLOOR)
            self.put_tool_away()
            self.wait(0.3)

    def drop_creatures(self, x, y):
        """As many as the hand holds, picked up on the creature tab."""
        count = min(self.mine["TOTAL_CREATURES"], 8)
        self.window.key("5")
        for heading in IDLE, WORKING:
            self.click_often(heading, count)
        self.go_to(x, y)
        self.click_often((MIDDLE_X, MIDDLE_Y), count, button=3)

    def floor_beside_a_hero(self):
        heroes = [(one["x"], one["y"]) for one in self.state["creatures"] if one["owner"] == "PLAYER_GOOD"]
        around = ((x + dx, y + dy) for x, y in heroes for dx in (0, -1, 1) for dy in (0, -1, 1))
        return next((slab for slab in around if self.is_bare(*slab)), None)

    def fight_to_the_end(self):
        while self.state["result"] == "playing":
            if place := self.floor_beside_a_hero():
                self.drop_creatures(*place)
            self.wait()


def win_dewdrop_dell(player):
    rooms = {"TREASURE": (45, 47, 48, 49), "LAIR": (41, 51, 43, 54), "GARDEN": (36, 47, 39, 49), "TRAINING": (41, 42, 43, 45)}
    player.create_imps(3, 44, 48)
    player.dig(*rooms.values(), (36, 43, 36, 46), (49, 46, 51, 48))
    for room, box in rooms.items():
        player.build(room, box)
    while player.mine["TOTAL_CREATURES"] < 4:
        player.wait()
    player.drop_creatures(43, 42)
    # The imps have fortified every wall by now, so the heroes need a way in.
    player.dig((42, 34, 42, 41))
    player.fight_to_the_end()


def win_the_made_level(player):
    rooms = {"LAIR": (41, 45, 43, 47), "GARDEN": (41, 37, 43, 39)}
    player.create_imps(3, 44, 42)
    player.dig(*rooms.values(), (45, 42, 46, 42))
    for room, box in rooms.items():
        player.build(room, box)
    while player.mine["TOTAL_CREATURES"] < 3:
        player.wait()
    player.dig((42, 33, 42, 36))
    player.drop_creatures(44, 40)
    player.fight_to_the_end()
