"""Writes DreamFactory files. It shares no code with the demo's writers, and spells everything the plainest way."""

import re
import struct

from harness.program import ROOT


def read_keywords():
    source = (ROOT / "src/dreamfactory/formats/keywords.c").read_text()
    groups = re.findall(r"static const char \*const \w+\[\] = \{(.*?)\};", source, re.S)
    words = [re.findall(r'"([^"]+)"', group) for group in groups]
    return {word: 4000 * group + index for group, row in enumerate(words, 1) for index, word in enumerate(row, 1)}


KEYWORDS = read_keywords()


class Block(bytearray):
    order = "<"

    def put(self, offset, layout, *values):
        data = struct.pack(self.order + layout, *values)
        self.extend(bytes(max(0, offset + len(data) - len(self))))
        self[offset : offset + len(data)] = data
        return self

    def text(self, offset, text, size=16):
        return self.put(offset, f"{size}p", text.encode("latin-1"))

    def rect(self, offset, left, top, right, bottom):
        return self.put(offset, "4h", top, left, bottom, right)

    def palette(self, offset, colours=None):
        """By default an entry's red and green are the halves of its number, so that a screenshot gives it away."""
        for index in range(256):
            rgb = (colours or {}).get(index, (index % 16 * 16, index // 16 * 16, 0))
            self.put(offset + index * 8, "h3H", index, *(channel * 257 for channel in rgb))
        return self


class File:
    """Containers in the order added; None stands for a free number."""

    def __init__(self, order="<", version=4):
        self.order = order
        self.blocks = []
        self.header = self.block().put(0, "I", version << 16)

    def block(self):
        self.blocks.append(Block())
        self.blocks[-1].order = self.order
        return self.blocks[-1]

    def last(self):
        return len(self.blocks) - 1

    def script(self, source):
        """A semicolon ends a line too. Text is Latin-1, so that it can stand for any bytes."""
        block, pool = self.block(), b""
        words = re.findall(r'"[^"\n]*"|\w+|[!<>]=|\n|\S', source + "\n")
        for index, word in enumerate(words):
            if word in "\n;" or word.isdigit() or word in KEYWORDS:
                kind, value = (6, 0) if word in "\n;" else (4, int(word)) if word.isdigit() else (KEYWORDS[word], 0)
            else:
                kind, value = 3 if word[0] == '"' else 5, (len(words) + 1 - index) * 8 + len(pool)
                text = word.strip('"').encode("latin-1")
                pool += bytes([len(text)]) + text
            block.put(index * 8, "HiH", kind, value, 0)
        block.extend(bytes(8) + pool)
        return self.last()

    def frame(self, colour, width=512, height=264, depth=None):
        """One colour, or with None the picture before. `depth` is a row's runs of length and level."""
        block = self.block().put(0, "2h", height, width)
        block.extend(bytes([40]) * height if colour is None else bytes([4] + [colour] * width + [56] * (height - 1)))
        if depth:
            block.put(len(block), f"{height}H", *[height * 2] * height)
            block.extend([len(depth), *(byte for run in depth for byte in run)])
        return self.last()

    def sprite(self, colour, width=20, height=20, origin=(10, 10)):
        block = self.block().put(0, "4h", height, width, origin[1], origin[0])
        spans = bytes(byte for x in range(0, width, 63) for byte in (min(63, width - x) * 4 + 2, colour))
        for _ in range(height):
            block.put(len(block), "H", len(spans)).extend(spans)
        return self.last()

    def sound(self, ticks, level=96, rate=11025):
        """A steady level, of (level - 64) * 256."""
        samples, size = ticks * rate // 60, 512 * rate // 11025
        count = -(-samples // size)
        block = self.block().put(0, "I", 0x10000).put(0x1A, "hiiii", 1, rate, size, samples, count)
        block.put(0x2C, f"{count}I", *(0x2C + count * 4 + index * (1 + size // 64) for index in range(count)))
        block.extend(([level] + [0xFF] * (size // 64)) * count)
        return self.last()

    def sounds(self, table, offset, sounds, record, base=0):
        """Each is a name to ticks, or to a dictionary of ticks, level, rate, loops and then."""
        table.put(offset, "i", len(sounds))
        for index, (name, sound) in enumerate(sounds.items()):
            at, sound = offset + 4 + index * record, dict(sound) if isinstance(sound, dict) else {"ticks": sound}
            table.put(at, "h", 2 * sound.pop("loops", 0)).text(at + 10, name)
            if record == 42:
                table.text(at + 26, sound.pop("then", ""))
            table.put(at + 4, "i", self.sound(**sound) - base)

    def theme(self, pieces, order, loop=0, base=0):
        table, number = self.block().put(0, f"ih{len(order)}h", loop, len(order), *order), self.last()
        self.sounds(table, 0x10A, pieces, 26, base)
        return number - base

    def hotspots(self, spots, count_at, first, record, rect_at):
        table, number = self.block().put(count_at, "i", len(spots)), self.last()
        for index, (name, rect, source) in enumerate(spots):
            at = first + index * record + rect_at
            table.rect(at, *rect).put(at + 8, "i", self.script(source)).text(at + 12, name)
        return number

    def bytes(self, codes=b"LPPALPPA"):
        out = Block()
        out.order = self.order
        out.put(0, "I12x2I8x8s", 0x10000, 1024, len(self.blocks), codes).put(0x13FC, "I", 0)
        for number, block in enumerate(self.blocks):
            if block is not None:
                out.put(0x400 + number * 4, "I", len(out)).put(len(out), "2I", number, len(block))
                out.extend(block + bytes(-(len(block) + 8) % 64))
        return bytes(out.put(4, "I", len(out)))


def boot_file(boot, post="", server=""):
    file = File()
    file.header.put(0x10, "4h", 512, 264, 512, 384)
    for source in (boot, post, server):
        file.script(source)
    return file.bytes()


def bank_file(name, sounds, pieces=None, order=(), loop=0):
    file = File()
    file.header.put(0x1C, "i", file.theme(pieces or {}, order, loop)).text(0x24, name)
    table = file.block()
    file.header.put(0x20, "i", file.last())
    file.sounds(table, 4, sounds, 26)
    return file.bytes()


def put_action(block, at, names, action):
    block.put(at, "h", action.get("action", 6))
    for index, key in enumerate(("sound", "movie", "target")):
        block.text(at + names + 16 * index, action.get(key, ""))


def add_movie_frame(file, header, base, index, frame, size):
    at = 0x87C + index * 42
    header.rect(at + 4, *frame.get("changed", (0, 0, *size))).text(at + 26, frame.get("name", ""))
    header.put(at + 12, "i", file.frame(frame.get("colour", 1), *size) - base)
    logic, regions = file.block(), frame.get("regions", [])
    header.put(at + 16, "i", file.last() - base)
    put_action(logic, 0, 0x12, frame)
    logic.put(2, "iB", frame.get("hold", 0), frame.get("flags", 0)).put(0x0C, "h", frame.get("transition", 16))
    logic.put(0x42, "1024s", bytes(range(256)) * 4).put(0x442, "i", len(regions))
    for number, region in enumerate(regions):
        put_action(logic, 0x446 + number * 64, 16, region)
        logic.put(0x448 + number * 64, "B", region.get("flags", 0)).rect(0x44E + number * 64, *region["rect"])


def movie_file(*segments, order="<"):
    """A segment is a dictionary with `frames`, which are dictionaries too. A last frame ends it unless it says otherwise."""
    file, previous = File(order), None
    for segment in segments:
        header = file.block() if previous else file.header
        base, size, frames = file.last(), segment.get("size", (512, 384)), segment["frames"]
        if previous:
            previous.put(0x2C, "i", base)
        header.put(0x18, "Ii", segment.get("flags", 1), segment.get("least", 4)).put(
            0x24, "2h", *segment.get("at", (0, 0))
        )
        header.text(0x40, "one").text(0x50, "two").palette(0x6C, segment.get("colours"))
        header.put(0x870, "2h4xi", size[1], size[0], len(frames))
        table = file.block()
        header.put(0x60, "i", file.last() - base)
        file.sounds(table, 4, segment.get("sounds", {}), 42, base)
        music = segment.get("music", {})
        header.put(0x64, "i", file.theme(music, range(1, len(music) + 1), base=base))
        cues = file.block().put(0, "i", len(segment.get("cues", {})))
        header.put(0x68, "i", file.last() - base)
        for index, (tick, target) in enumerate(segment.get("cues", {}).items()):
            cues.put(4 + index * 28, "i", tick).text(16 + index * 28, target)
        for index, frame in enumerate(frames):
            add_movie_frame(file, header, base, index, {"action": 1 if index == len(frames) - 1 else 6} | frame, size)
        previous = header
    return file.bytes()


PILLAR = [(200, 20), (100, 20), (40, 2), (172, 20)]


def add_shots(file, shots, reached=0):
    table, number = file.block().put(4, "2i", len(shots), reached), file.last()
    for index, (x, angle, colour, view, road) in enumerate(shots):
        table.put(44 + index * 60, "4h2i4x2i", x, 0, 100, angle, 0, file.frame(colour, depth=PILLAR), road, view)
    return number


def set_file(name="room", scripts=None, tint=0):
    """Scenes `a` at x = 0 and `b` at x = 1000, each with views n, e, s, w, and a road each way. A sharp still's colour
    is 10 + 4 * scene + view + tint; a coarse one is 2 and a picture in motion 3. A near pillar covers x 300 to 339."""
    file, scripts = File(), scripts or {}
    file.header.text(0x70, name).put(0x80, "4h", 0, 0, 512, 264).palette(0xF2).put(0x9FA, "h", 24)
    file.header.put(0xA06, "3h", 50, 2400, 100).text(0xA0E, "a").text(0xA1E, "n")
    file.header.put(0x5C, "i", file.script(scripts.get("set", "")))
    spots = [("wall", (0, 0, 200, 100), ""), ("door", (50, 50, 100, 100), scripts.get("door", ""))]
    views = []
    for scene in "ab":
        table = file.block().text(0x20, scene).put(0x30, "i", 4)
        views.append(file.last())
        for index, view in enumerate("nesw"):
            table.put(0x3C + index * 46, "h", index * 64).text(0x52 + index * 46, view)
            table.put(0x4E + index * 46, "i", file.hotspots(spots if view == "n" else [], 0, 8, 36, 8))
    scenes = file.block()
    file.header.put(0x60, "2i", file.last(), 2)
    for index, scene in enumerate("ab"):
        x, way = index * 1000, [250, 500, 750, 1000] if index == 0 else [750, 500, 250, 0]
        road = add_shots(file, [(along, index * 128, 3, -1, 0) for along in way], views[1 - index])
        steps = [(step, -1 if step % 2 else step // 2) for step in range(8)]
        right = [(x, step * 32, 3 if view < 0 else 2, view, road * (view == index * 2)) for step, view in steps]
        left = [(x, step * 32, 3 if view < 0 else 10 + 4 * index + view + tint, view, 0) for step, view in steps[::-1]]
        references = views[index], add_shots(file, right), add_shots(file, left), file.script(scripts.get(scene, ""))
        scenes.put(index * 42 + 4, "3h4i", x, 0, 0, *references).text(index * 42 + 26, scene)
    file.block().put(0, "i4xi8x12h", 700, 3, 512, 0, 0, 0, 512, 300, 0, 300, 912, 300, 0, 400)
    stars = file.block().put(0, "i", 2).put(14, "3h", 512, 0, 0).text(20, "near").put(36, "h", file.last() - 1)
    stars.put(40, "3h", 912, 300, 0).text(46, "far").put(68, "3h", 512, 128, 0).text(74, "hidden").text(100, "j\x01nk")
    file.header.put(0x58, "i", file.last())
    return file.bytes()


def troupe_file(name, members, scripts=None, colour=130):
    """Pose `still` is `colour` + 0, 1, 2, 3 from four sides; `busy` plays the colours + 4, + 4, + 5."""
    file, scripts = File(), scripts or {}
    file.header.palette(0x24).put(0x924, "i", file.script(scripts.get(name, ""))).text(0x928, name)
    file.header.put(0x938, "i", len(members))
    poses = {"still": ([1], [(0, 64 * side) for side in range(4)]), "busy": ([1, 1, 2], [(0, 0), (1, 0)])}
    for index, member in enumerate(members):
        block, shade = file.block().text(0x2A, member).put(0x5A, "i", 2), colour + 10 * index
        file.header.put(0x93C + index * 16, "i12x", file.last())
        block.put(0x26, "i", file.script(scripts.get(member, "")))
        for number, (pose, (order, pictures)) in enumerate(poses.items()):
            table = file.block().put(0x2E, f"{len(order)}h", *order).put(0x70, "hi", len(order), len(pictures))
            block.put(0x5E + number * 32, "i", file.last()).text(0x6E + number * 32, pose)
            for place, (step, angle) in enumerate(pictures):
                table.put(0x76 + place * 44, "i4xh30x2h", file.sprite(shade + 4 * number + place), step, angle, 512)
    return file.bytes()


def stage_file(name="main.stg", scripts=None, colour=40):
    """Flat `one` is that colour, `two` is the next, and `three` is coded as unchanged from `two`."""
    file, scripts = File(), scripts or {}
    file.header.put(0x28, "2hi", 512, 384, file.script(scripts.get("stage", ""))).palette(0x38, {200: (64, 64, 64)})
    file.header.text(0x838, name).put(0x848, "i", 3)
    buttons = [("wide", (0, 300, 200, 340), ""), ("ok", (20, 300, 60, 340), scripts.get("ok", ""))]
    for index, (flat, shade) in enumerate({"one": colour, "two": colour + 1, "three": None}.items()):
        references = (
            file.script(scripts.get(flat, "")),
            file.frame(shade, 512, 384),
            file.hotspots(buttons, 0x404, 0x408, 32, 4),
        )
        file.header.put(0x84C + index * 46 + 6, "3i", *references).text(0x84C + index * 46 + 30, flat)
    return file.bytes()


def puppet_file(script="", lines=None, replies=()):
    """Colours: background 60, mouth 61 then 62 at (256, 100), change of stance 63 then 64, behind the choices 65. A
    line is a name to its text, and lasts 20 ticks; one named `lean` is in the second stance."""
    file, lines = File(), lines or {"hello": "Good evening.", "lean": "*", "aside": "*secret"}
    spoken, scripts, stances = file.block(), file.block(), file.block()
    file.header.put(0x20, "h", len(replies)).palette(0x3A).put(0x83A, "8i", *[100] * 8)
    file.header.put(0x85A, "i", file.sprite(65, 512, 120, (256, 60))).text(0x85E, "host").put(0x86E, "h", len(lines))
    spoken.put(0x16, "h", len(replies))
    for index, text in enumerate(replies):
        spoken.put(0x18 + index * 296, "i", file.sound(50)).text(0x20 + index * 296, text, 256).text(
            0x120 + index * 296, "me", 32
        )
    scripts.put(0x16, "hi", 1, file.script(script)).text(0x20, "talk", 32)
    stance, number = file.block().put(0x16 + 11 * 262, "h", 0), file.last()
    stance.put(0x16, "h4xi", 1, file.sprite(60, 512, 264, (0, 0))).put(
        0x16 + 6 * 262, "h4x2i", 2, file.sprite(61), file.sprite(62)
    )
    stances.put(0x16, "2i", number, number).put(0x26, "3h2i", 2, 100, 256, file.sprite(63), file.sprite(64)).put(
        0x26 + 6 * 262, "h", 0
    )
    animation, number = file.block(), file.last()
    for record in range(10):
        animation.put(record * 82 + 52, "3h24x", 3 <= record < 6, 100, 256)
    for index, (name, text) in enumerate(lines.items()):
        at = 0x870 + index * 312
        file.header.put(at, "h4xh2i", name == "lean", 10, file.sound(20), number).text(at + 24, text, 256).text(
            at + 280, name, 32
        )
    return file.bytes()


def program_file(name, hotspot):
    """A Windows program with one cursor: a white square with a black top row."""
    out = Block().put(0x3C, "I", 0x40).put(0x40, "4sHH12xH", b"PE", 0x14C, 1, 224).put(0x40 + 136, "I", 0x1000)
    out.put(0x40 + 248, "8s4I", b".rsrc", 0x400, 0x1000, 0x400, 0x200)
    folder = 1 << 31
    tree = Block().put(14, "H4I", 2, 1, folder | 0x20, 12, folder | 0x60)
    tree.put(0x2E, "H2I", 1, 7, folder | 0x40).put(0x4E, "H2I", 1, 0, 0xA0)
    tree.put(0x6C, "H2x2I", 1, folder | 0xC0, folder | 0x80).put(0x8E, "H2I", 1, 0, 0xB0)
    tree.put(0xA0, "I", 0x1120).put(0xB0, "I", 0x1100).put(0xC0, "H40s", len(name), name.encode("utf-16-le"))
    tree.put(0x100, "3H12xH", 0, 2, 1, 7).put(0x120, "2H3i2H", *hotspot, 40, 32, 64, 1, 1)
    tree.put(0x120 + 52, "256s", b"\xff" * 124)
    return bytes(out.put(0x200, "1024s", bytes(tree)))
