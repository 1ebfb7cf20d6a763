"""A small game to try scripts in, played through the public command."""

import json

from dreamfactory.files import bank_file, boot_file, puppet_file, set_file, stage_file, troupe_file
from PIL import Image

from harness.files import write_tree

LIBRARY = """
code show (value)
    switch type (value)
    case "number"; message (numtostring (value))
    case "text"; message (value)
    case "logic"; if value; message ("true"); else; message ("false"); endif
    endswitch
endcode
code passes (count); for n = 1 to count; forceupdate (); endfor; endcode
code everything ()
    opentrackfile ("a.trk"); openstagefile ("main.stg"); opencastfile ("folk.cst"); openshopfile ("things.shp")
    opensetfile ("room.set"); clut ("set")
endcode
code place (actor, star); actorset (actor, "room"); actorstar (actor, star); actorvisible (actor, true); endcode
"""
SHOWN = [round(255 * (value / 255) ** 0.65) for value in range(256)]


def announce(*messages, then=""):
    """Handlers that log their name and owner."""
    return "".join(f'code {name} (); message ("{name} " @ me); {then}; endcode\n' for name in messages)


def data_files(scripts=None):
    scripts = scripts or {}
    return {
        "room.set": set_file("room", scripts),
        "other.set": set_file("other", tint=10),
        "main.stg": stage_file("main.stg", scripts),
        "folk.cst": troupe_file("folk.cst", ["ann", "bob"], scripts),
        "things.shp": troupe_file("things.shp", ["lamp", "cup"], scripts, 160),
        "host.pup": puppet_file(scripts.get("talk", "")),
        "a.trk": bank_file(
            "a.trk", {"low": 30, "mid": 30, "high": 30}, {"p": {"ticks": 30, "level": 80}, "q": 30}, [1, 2], 1
        ),
        "b.11k": bank_file("b.trk", {"low": 10, "top": 30}),
    }


class Picture:
    def __init__(self, path):
        self.image = Image.open(path).convert("RGB")

    def rgb(self, x, y):
        return self.image.getpixel((x, y))

    def at(self, x, y):
        """The palette index, under the files' usual palette."""
        red, green, blue = self.rgb(x, y)
        return 255 if blue == 255 else SHOWN[::16].index(green) * 16 + SHOWN[::16].index(red)

    def box(self, index):
        """Left, top, right and bottom of all that has that index; or None."""
        wanted = (SHOWN[index % 16 * 16], SHOWN[index // 16 * 16], 0)
        mask = Image.new("1", self.image.size)
        mask.putdata([pixel == wanted for pixel in self.image.getdata()])
        return mask.getbbox()

    def colours(self, *box):
        return {colour for _, colour in self.image.crop(box).getcolors(1 << 16)}


class Run(dict):
    """The state, with the log, and pictures by tick."""


class Game:
    def __init__(self, program, folder):
        self.program = program
        self.folder = folder

    def write(self, boot, handlers="", post="", scripts=None, files=None):
        boot = boot_file(f"code boot ()\n{boot}\nendcode\n{handlers}", post + "\n" + LIBRARY, announce("hail"))
        return write_tree(self.folder / "game", data_files(scripts) | {"BOOTFILE": boot} | (files or {}))

    def play(self, *arguments, ticks=600, events="", shots=(), status=0):
        lines = [line.strip() for line in events.split(";") if line.strip()]
        lines += [f"{tick} screenshot {self.folder}/{tick}.png" for tick in shots]
        script = self.folder / "events.txt"
        script.write_text("\n".join(sorted(lines, key=lambda line: int(line.split()[0]))) + "\n")
        options = ["--headless", "--ticks", ticks, "--input", script, "--state", "-"]
        result = self.program.run("play", *arguments, *options, status=status)
        run = Run(json.loads(result.stdout or "{}"))
        run.log = result.stderr
        run.shots = {tick: Picture(self.folder / f"{tick}.png") for tick in shots}
        return run

    def run(self, boot, handlers="", post="", scripts=None, files=None, options=(), errors=False, **keywords):
        """Unless `errors` are expected, nothing may be logged."""
        run = self.play(self.write(boot, handlers, post, scripts, files), *options, **keywords)
        assert errors or run.log == "", run.log
        return run

    def says(self, boot, *arguments, **keywords):
        return self.run(boot, *arguments, **keywords)["messages"]

    def check(self, steps, *arguments, **keywords):
        """A step is a line of statements, or `EXPRESSION => its value`."""
        lines = [line.strip().split(" =>") for line in steps.strip().splitlines()]
        source = "\n".join(f"show ({line[0]})" if line[1:] else line[0] for line in lines)
        run = self.run(source, *arguments, **keywords)
        asked = [line for line in lines if line[1:]]
        assert list(zip((line[0] for line in asked), run["messages"])) == [(line[0], line[1].strip()) for line in asked]
        assert len(run["messages"]) == len(asked)
        return run
