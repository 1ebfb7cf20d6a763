"""Detroit's textures. The coded tiles are libjpeg's scans, and the blocks are decoded again by Pillow."""

import io
import random
import struct
import zlib

import pytest
from PIL import Image, ImageChops
from quantic import bigfile
from quantic.detroit import chunk, u32

TEXTURE, PIXELS, FINER_PIXELS = 2137, 2229, 2230
WIDTH, HEIGHT = 48, 32


def segs(data):
    packed = zlib.compress(data)
    return b"segs" + struct.pack("<HHIIHHI", 1, 1, len(data), len(packed), len(packed), len(data), 1) + bytes(8) + packed


def write(folder, gpu_format, *levels):
    """Each level is what one entry holds, or None for an entry that the game lacks. Returns the texture's path."""
    refs = [(FINER_PIXELS if number else PIXELS, 70 + number) for number in range(len(levels))]
    body = struct.pack("<BHHHB", gpu_format, WIDTH, HEIGHT, 1, 6).ljust(84, b"\0") + bytes(4) + u32(*[16] * 6)
    body = u32(1) + b"FILETEXT" + u32(24) + body + b"".join(u32(*ref, 0) for ref in refs)
    frames = u32(len(body)) + b"\0" + u32(1, 0) + body
    entries = {(29, 1): b"QZIP\0" + chunk(b"DC_INFO ", 3, u32(0, 1, TEXTURE, 5)) + chunk(b"DC_DATA ", 23, frames)}
    for ref, level in zip(refs, levels):
        if level is not None:
            tag = b"ETF_RAW_" if ref[0] == PIXELS else b"ETF_RAWL"
            entries[ref] = b"QZIP\0" + chunk(tag, 1, u32(len(level)) + bytes(7) + level)
    return bigfile.write_set(folder, entries, "BigFile_PC") / "29/1/2137/5"


def packet(coding, pieces, quality=0, width=WIDTH, height=HEIGHT):
    """A piece is its count of tiles, its bytes and its unpacked size."""
    rows = data = b""
    start = (52 + 16 * len(pieces) + 15) // 16 * 16
    for tiles, stored, size in pieces:
        rows += u32(tiles, len(stored), size, start + len(data))
        data += stored + bytes(-len(stored) % 16)
    header = struct.pack("<5H", 16, coding, quality, width, height).ljust(40, b"\0") + u32(len(pieces), 0, 0)
    return (header + rows).ljust(start, b"\0") + data


def noise(seed, low, high, size=(WIDTH, HEIGHT)):
    numbers = random.Random(seed)
    return Image.frombytes("L", size, bytes(numbers.randint(low, high) for _ in range(size[0] * size[1])))


def scan(image, quality):
    """The coded blocks of the image as a JPEG, and what libjpeg decodes them to, before its shift by 128."""
    file = io.BytesIO()
    image.save(file, "JPEG", quality=quality, subsampling=2 if image.mode == "YCbCr" else 0)
    data = file.getvalue()
    start = data.index(b"\xff\xda") + 2
    decoded = Image.open(file)
    decoded.draft(image.mode, image.size)
    return data[start + data[start + 1] : -2].replace(b"\xff\0", b"\xff"), decoded.point(lambda value: value - 128)


def picture(oldhaunt, path):
    return Image.frombytes("RGBA", (WIDTH, HEIGHT), oldhaunt.cat(path, "rgba"))


def worst_difference(one, other):
    return max(ImageChops.difference(one.convert("RGBA"), other.convert("RGBA")).tobytes())


@pytest.mark.parametrize("quality", [20, 75, 100])
def test_grey_tiles_in_two_pieces(oldhaunt, tmp_path, quality):
    halves = [scan(noise(seed, 128, 255, (WIDTH, HEIGHT // 2)), quality) for seed in (1, 2)]
    smaller = packet(21, [], width=8, height=8)
    path = write(tmp_path, 18, segs(packet(21, [(12, coded, 0) for coded, _ in halves], quality)), smaller)
    ours = picture(oldhaunt, path).point(lambda value: min(value, 127)).convert("RGB")
    for top, (_, theirs) in zip((0, HEIGHT // 2), halves):
        assert worst_difference(ours.crop((0, top, WIDTH, top + HEIGHT // 2)), theirs) <= 1


def test_colour_tiles_are_brightness_orange_and_green(oldhaunt, tmp_path):
    small = (WIDTH // 2, HEIGHT // 2)
    planes = [noise(3, 190, 250)] + [noise(seed, 100, 156, small).resize((WIDTH, HEIGHT), Image.NEAREST) for seed in (4, 5)]
    coded, _ = scan(Image.merge("YCbCr", planes), 100)
    ours = picture(oldhaunt, write(tmp_path, 5, None, packet(7, [(6, coded, 0)], 100)))
    samples = zip(*[[value - 128 for value in plane.tobytes()] for plane in planes])
    expected = bytes(value for y, o, g in samples for value in (y + o - g, y + g, y - o - g))
    assert worst_difference(ours, Image.frombytes("RGB", ours.size, expected)) <= 3


@pytest.mark.parametrize(
    "gpu_format, mode, decoder, size",
    [(5, "RGBA", ("bcn", 1), 768), (7, "RGBA", ("bcn", 3), 1536), (18, "L", ("bcn", 4), 768), (19, "RGB", ("bcn", 5), 1536)]
    + [(0, "RGBA", ("raw", "BGRA"), 6144), (11, "L", ("raw", "L"), 1536)],
)
def test_the_gpus_own_bytes_plain_or_in_a_packet(oldhaunt, tmp_path, gpu_format, mode, decoder, size):
    data = random.Random(gpu_format).randbytes(size)
    expected = Image.frombytes(mode, (WIDTH, HEIGHT), data, *decoder)
    pieces = [(0, data[:100], 100), (0, zlib.compress(data[100:]), size - 100)]
    for level in (segs(data), packet(255, pieces)):
        assert worst_difference(picture(oldhaunt, write(tmp_path, gpu_format, level, data[:64])), expected) == 0


@pytest.mark.parametrize("levels", [[None], [packet(99, [])]])
def test_without_pixels_that_can_be_read_it_still_tells_its_size(oldhaunt, tmp_path, levels):
    path = write(tmp_path, 5, *levels)
    info = oldhaunt.json("info", path)
    assert (info["kind"], info["width"], info["height"], info["levels"], info["faces"]) == ("data", WIDTH, HEIGHT, 6, 1)
    assert info["pixel_entries"] == "ENGINE_TEXTURE_FILE_RAW/70"
    assert info["one_source_only"] == "FILETEXT version 24"
    assert oldhaunt.json("check", path)["faults"] == []


@pytest.mark.parametrize(
    "level, message",
    [
        (packet(21, [(24, b"\xff" * 40, 0)]), "offset 0x50: the tiles of piece 0 are damaged"),
        (packet(21, [(1, b"\x28", 0)]), "holds 1 of its 24 tiles"),
        (packet(255, [(0, b"not deflate", 768)]), "piece 0 is damaged"),
        (packet(255, [(0, b"short", 5)]), "too short for 48x32 in DXT1"),
    ],
)
def test_damage_is_named(oldhaunt, tmp_path, level, message):
    assert message in oldhaunt.run("cat", write(tmp_path, 5, level), "--as", "png", status=1).stderr
