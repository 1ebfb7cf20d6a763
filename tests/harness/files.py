"""Makes the files that tests feed to the program."""

import struct
import subprocess
import zipfile

from harness.program import tool

SECTOR = 2048


def write_tree(folder, files):
    for name, contents in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents)
    return folder


def files_under(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def make_iso(folder, image, *options):
    subprocess.run([tool("xorriso"), "-as", "mkisofs", "-quiet", *options, "-o", image, folder], check=True, capture_output=True)
    return image


def raw_sectors(iso, mode):
    """2,352 bytes a sector, with zeros in place of the error codes."""
    sectors = []
    for number, start in enumerate(range(0, len(iso), SECTOR), 150):
        address = bytes(int(str(part), 16) for part in (number // 4500, number // 75 % 60, number % 75))
        subheader = b"\0\0\x08\0" * 2 if mode == 2 else b""
        sector = b"\0" + b"\xff" * 10 + b"\0" + address + bytes([mode]) + subheader + iso[start : start + SECTOR]
        sectors.append(sector.ljust(2352, b"\0"))
    return b"".join(sectors)


def make_zip(path, files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, contents in files.items():
            archive.writestr(zipfile.ZipInfo(name), contents, method)
    return path


def ffmpeg(file, *options):
    """What FFmpeg decodes from the file."""
    return subprocess.run([tool("ffmpeg"), "-v", "error", "-i", file, *options, "-"], check=True, capture_output=True).stdout


def wav_samples(file):
    """The channel count and the interleaved 16-bit samples."""
    channels = struct.unpack_from("<H", file, file.index(b"fmt ") + 10)[0]
    return channels, memoryview(file[file.index(b"data") + 8 :]).cast("h")


def as_people_save(text):
    """The same text as editors leave it."""
    windows = text.replace("\n", "\r\n")
    return [
        windows.encode(),
        text.replace("\n", "\r").encode(),
        b"\xef\xbb\xbf" + windows.encode(),
        b"\xff\xfe" + windows.encode("utf-16-le"),
        b"\xfe\xff" + text.encode("utf-16-be"),
        text.rstrip("\n").encode(),
        ("\n\n" + text.replace("\n", "  \t\n\n  ")).encode(),
        text.upper().encode(),
    ]
