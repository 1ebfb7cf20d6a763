"""Copies of the game to walk through, and ways to read what is on the screen."""

import io
import shutil
import zipfile

from PIL import Image, ImageChops, ImageStat

DEMO = "demo:keeper"
NEW_GAME, CONTINUE, LOAD, MULTIPLAYER, OPTIONS, HIGH_SCORES, QUIT = ((320, 127 + 50 * i) for i in range(7))
# A key for each of the splash, the intro and the loading screen. On the main menu it does nothing.
TO_MENU = "0 key x\n1 key x\n2 key x\n"


def unpack_demo(oldhaunt, folder):
    zipfile.ZipFile(io.BytesIO(oldhaunt.cat(DEMO, "stored"))).extractall(folder)
    return folder


def copy_of(source, folder):
    shutil.copytree(source, folder, copy_function=shutil.copyfile)
    for path in [folder, *folder.rglob("*")]:
        path.chmod(0o755)
    return folder


class Walk:
    """An input file being written, a step at a time."""

    def __init__(self, oldhaunt, game, *options, size="640x480"):
        self.oldhaunt = oldhaunt
        self.arguments = (game, "--size", size, *options)
        self.script = TO_MENU
        self.tick = 10
        self.shots = []

    def do(self, event, wait=2):
        self.script += f"{self.tick} {event}\n"
        self.tick += wait
        return self

    def click(self, place, wait=2):
        return self.do(f"click {place[0]} {place[1]}", wait)

    def wait(self, ticks):
        self.tick += ticks
        return self

    def shoot(self, wait=0):
        self.shots.append(self.oldhaunt.home.parent / f"shot-{len(self.shots)}.png")
        return self.do(f"screenshot {self.shots[-1]}", wait)

    def play_chosen_flag(self):
        """Through a level that is decided at once, as far as its statistics."""
        return self.do("key enter", 60).do("key space", 10)

    def state(self):
        return self.oldhaunt.play(*self.arguments, "--ticks", self.tick + 1, script=self.script)

    def pictures(self):
        self.state()
        return [Image.open(path).convert("RGB") for path in self.shots]


def stored_picture(oldhaunt, path):
    return Image.open(io.BytesIO(oldhaunt.cat(path, "png"))).convert("RGBA")


def difference(a, b, mask=None):
    """The mean, in levels of 255."""
    return sum(ImageStat.Stat(ImageChops.difference(a.convert("RGB"), b.convert("RGB")), mask).mean) / 3


def texts(state):
    return [item["text"] for item in state["items"]]


def flags(state):
    return [flag["level"] for flag in state["flags"]]
