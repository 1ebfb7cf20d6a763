"""The fields of Detroit's entries, which are little-endian."""

import struct


def u32(*numbers):
    return struct.pack(f"<{len(numbers)}I", *numbers)


def text(data):
    return u32(len(data)) + data


def chunk(tag, version, body):
    return tag + u32(version) + text(body)
