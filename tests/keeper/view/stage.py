"""A small dungeon, seen from the south in a 640 by 480 window, and where its slabs and buttons are on the screen."""

import math

from keeper.made_level import CLAIMED, IMP, ORC, RED, Level
from PIL import Image, ImageChops, ImageStat

SIZE = "640x480"
PANEL_SCALE = 1.2
MIDDLE_X, MIDDLE_Y = 404, 240
SUBTILE = 16
TILT = math.radians(52)
CAMERA = "0 camera 14 10 0 30\n"
WALL, FLOOR = 5, 1
SCRIPT = (
    "LEVEL_VERSION(1) / START_MONEY(PLAYER0,5000) / ROOM_AVAILABLE(PLAYER0,TREASURE,1,1) / MAGIC_AVAILABLE(PLAYER0,POWER_HAND,1,1) / "
    "MAGIC_AVAILABLE(PLAYER0,POWER_SLAP,1,1) / MAGIC_AVAILABLE(PLAYER0,POWER_IMP,1,1) / "
    "MAGIC_AVAILABLE(PLAYER0,POWER_POSSESS,1,1) / MAGIC_AVAILABLE(PLAYER0,POWER_SPEED,1,1) / "
)


def dungeon(folder):
    """The heart at 10, 10, and claimed floor east of it as far as 16."""
    level = Level(folder / "level")
    level.fill(CLAIMED, 13, 8, 16, 12, RED)
    return level


def with_imp(folder):
    level = dungeon(folder)
    level.creatures(IMP, RED, 13, 10)
    return level


def with_orc(folder):
    level = dungeon(folder)
    level.creatures(ORC, RED, 14, 10)
    return level


def pixel(x, y, height=FLOOR):
    """The middle of a slab, under CAMERA."""
    down = (y - 10) * 3 * math.sin(TILT) - (height - FLOOR) * math.cos(TILT)
    return round(MIDDLE_X + (x - 14) * 3 * SUBTILE), round(MIDDLE_Y + down * SUBTILE)


def panel(x, y):
    return round(x * PANEL_SCALE), round(y * PANEL_SCALE)


def tab(index):
    return panel(14 + 28 * index, 171)


def slot(index):
    return panel(22 + 32 * (index % 4), 260 + 38 * (index // 4))


def click(tick, point, button="left"):
    return f"{tick} click {point[0]} {point[1]} {button}\n"


def drag(tick, start, end, ticks=1):
    return (
        f"{tick} move {start[0]} {start[1]}\n{tick} press mouse-left\n"
        f"{tick + ticks} move {end[0]} {end[1]}\n{tick + ticks} release mouse-left\n"
    )


def orders_in(recording):
    """Without their ticks, the camera's lines and the heading."""
    lines = [line.split(" ", 1)[1] for line in recording.read_text().splitlines() if not line.startswith("#")]
    return [line for line in lines if not line.startswith("camera")]


def play(oldhaunt, level, script, ticks, *more, rules=SCRIPT, size=SIZE, **options):
    """Returns the state and the orders that were recorded."""
    recording = level.folder.parent / "recording.txt"
    arguments = (level.write(rules), "--size", size, "--ticks", ticks, "--record", recording, *more)
    return oldhaunt.play(*arguments, script=CAMERA + script, **options), orders_in(recording)


def pictures(oldhaunt, level, script, ticks, *more, **options):
    """What is on the screen before each of those ticks."""
    paths = [level.folder.parent / f"shot-{tick}.png" for tick in ticks]
    shots = "".join(f"{tick} screenshot {path}\n" for tick, path in zip(ticks, paths))
    play(oldhaunt, level, script + shots, max(ticks), *more, **options)
    return [Image.open(path).convert("RGB") for path in paths]


def around(picture, point, reach=12):
    return picture.crop((point[0] - reach, point[1] - reach, point[0] + reach, point[1] + reach))


def brightness(picture):
    return ImageStat.Stat(picture.convert("L")).mean[0]


def difference(one, other):
    return brightness(ImageChops.difference(one, other))


def set_options(oldhaunt, **options):
    oldhaunt.home.mkdir(exist_ok=True)
    (oldhaunt.home / "settings.txt").write_text(
        "".join(f"keeper.{name} = {value}\n" for name, value in options.items())
    )
