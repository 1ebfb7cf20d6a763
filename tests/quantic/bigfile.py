"""Writes small BigFile sets, big-endian, with no code in common with the program's own writer."""

import struct
import zlib

MANAGER, ZONE, CONTAINER, STORYBOARD, SCENE, SEQUENCE, TEXTS = 4216, 2153, 29, 4222, 4011, 4288, 1016
EVENTS = "sound soundtrack dialogue animation shot insert fade video call place walk show".split()
ASKS = "nothing choice explore press hold mash stick".split()
LINKS = "always choice success timeout".split()
MAGIC = b"QUANTICDREAMTABINDEX"


def u32(*numbers):
    return b"".join(struct.pack(">I", number & 0xFFFFFFFF) for number in numbers)


def text(value):
    data = value.encode() if isinstance(value, str) else value
    return u32(len(data)) + data


def references(*refs):
    return ("COM_CONT", 3, u32(len(refs)) + b"".join(u32(*ref) + b"\1" + bytes(8) for ref in refs))


def script(source):
    return ("OH_SCRPT", 1, text(source))


def sized(*chunks):
    return b"".join(tag.encode() + u32(version) + text(body) for tag, version, body in chunks)


def container(members):
    """Members map (type, id) to a list of chunks."""
    frames = b""
    for chunks in members.values():
        body = u32(len(chunks)) + b"".join(tag.encode() + u32(version) + data for tag, version, data in chunks)
        frames += u32(len(body)) + b"\0" + u32(1) + b"\0" + body
    listed = u32(len(members)) + b"".join(u32(*ref) for ref in members)
    return b"QZIP\0" + sized(("DC_INFO ", 1, listed), ("DC_DATA ", 7, frames))


def segs(segments):
    packed = [zlib.compress(segment, 1)[2:-4] for segment in segments]
    table = data = b""
    for plain, stored in zip(segments, packed):
        table += struct.pack(">HHI", len(stored), len(plain) & 0xFFFF, len(data) | 1)
        data += stored + bytes(-len(stored) % 16)
    header = b"segs" + struct.pack(">HHII", 1, len(segments), sum(map(len, segments)), len(data))
    return header + table + bytes(-len(table) % 16) + data


def index(rows, version=13):
    """Rows are (type, id, offset, size, tail, volume)."""
    packed = b"".join(struct.pack(">7I", row[0], 1, *row[1:]) for row in rows)
    return MAGIC + u32(version, 65535) + b"ZEP" * 24 + u32(len(rows)) + packed


def write_set(folder, entries, stem="BigFile_WIN"):
    folder.mkdir(parents=True, exist_ok=True)
    volume, rows = MAGIC + u32(13), []
    for ref, data in entries.items():
        volume += b"-" * (-len(volume) % 2048)
        rows.append((*ref, len(volume), len(data), 0, 0))
        volume += data
    (folder / f"{stem}.dat").write_bytes(volume)
    (folder / f"{stem}.idx").write_bytes(index(rows))
    return folder / f"{stem}.idx"


def movie(name, length=0, events=(), ask=("nothing", 0, 0), links=()):
    """An event is (start, kind, text[, length]), a prompt (kind, timeout, amount), a link (kind, target[, condition])."""
    data = text(name) + u32(length, ASKS.index(ask[0]), *ask[1:], 0, 0) + text("") + u32(len(events))
    for start, kind, words, *rest in events:
        data += u32(EVENTS.index(kind), start, *(rest or [0]), 0, 0, 0, 0, 0) + text(words)
    data += u32(len(links))
    for kind, target, *rest in links:
        data += u32(LINKS.index(kind), target, 0, 0) + text(f"to {target}") + text(rest[0] if rest else "")
    return data


def sequence(*movies):
    return ("OH_SEQNC", 1, text("TEST") + u32(0, 0, len(movies)) + b"".join(movies))


def storyboard(count):
    def nested(kind, tag, version):
        return b"\1" + u32(kind, 1) + tag.encode() + u32(version)

    data = u32(0, count)
    for number in range(1, count + 1):
        data += nested(4405, "STBRDSCN", 4) + text(f"SCENE_{number}") + text("Saved") + text("") + u32(0, 1)
        data += nested(4406, "STBSCELM", 3) + u32(SCENE, number) + text("") * 2 + u32(ZONE, number) + text("")
    return ("STORYBRD", 1, data)


def write_game(folder, scenes, manager="", members=None, entries=None):
    """A game that goes through the scenes' scripts in order. `members` join the first scene's container."""
    rules = text("Test") + u32(len(scenes)) + b"".join(u32(n, n + 1) + text("") for n in range(len(scenes)))
    boot = {(STORYBOARD, 1): [storyboard(len(scenes)), ("OH_RULES", 1, rules)]}
    start = "G = QDT.GAME_MANAGER.New('G', 2) function G.OnInit() G:StartStoryboard(NewOS('', 4222, 1)) end\n"
    entries = dict(entries or {})
    entries[MANAGER, 2] = b"QZIP\0" + sized(references((ZONE, 100)), script(start + manager))
    entries[ZONE, 100] = b"QZIP\0" + sized(references((CONTAINER, 100)))
    for number, source in enumerate(scenes, 1):
        boot[ZONE, number] = [references((CONTAINER, number))]
        own = {(SCENE, number): [script(source)]}
        entries[CONTAINER, number] = container(own | (members or {}) if number == 1 else own)
    entries[CONTAINER, 100] = container(boot)
    write_set(folder, entries)
    return folder
