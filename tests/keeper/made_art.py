"""Writes sprite banks in the retail format, for art that neither the demo nor the corpus has."""

import struct


def write_bank(stem, sprites):
    """Each sprite is the width, height and palette index of a plain rectangle. They get the ids from 1."""
    table, pixels = bytes(6), struct.pack("<H", len(sprites) + 1)
    for width, height, ink in sprites:
        table += struct.pack("<IBB", len(pixels), width, height)
        pixels += bytes([width, *[ink] * width, 0]) * height + b"\x80"
    stem.with_suffix(".TAB").write_bytes(table)
    stem.with_suffix(".DAT").write_bytes(pixels)


def write_palette(path, colour_of):
    path.write_bytes(b"".join(bytes(colour_of(ink)) for ink in range(256)))
