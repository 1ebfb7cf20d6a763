"""Turns Ogg Vorbis into Wwise's form of it, with a library that has its codebooks in another order."""

import struct


class Bits:
    def __init__(self, data=b""):
        self.value, self.size = int.from_bytes(data, "little"), 8 * len(data)

    def take(self, count):
        taken = self.value & (1 << count) - 1
        self.value, self.size = self.value >> count, self.size - count
        return taken

    def put(self, value, count):
        self.value, self.size = self.value | value << self.size, self.size + count
        return value

    def bytes(self):
        return self.value.to_bytes((self.size + 7) // 8, "little")


def packets_of(ogg):
    packets, at = [b""], 0
    while at < len(ogg):
        sizes = ogg[at + 27 : at + 27 + ogg[at + 26]]
        at += 27 + len(sizes)
        for size in sizes:
            packets[-1] += ogg[at : at + size]
            at += size
            packets += [b""] * (size < 255)
    return packets[:-1]


def pack_codebook(setup):
    book = Bits()

    def move(bits, to=None):
        return book.put(setup.take(bits), to or bits)

    assert setup.take(24) == 0x564342
    dimensions, entries = move(16, 4), move(24, 14)
    if move(1):
        move(5)
        left = entries
        while left:
            left -= move(left.bit_length())
    else:
        book.put(6, 3)
        is_sparse = move(1)
        for _ in range(entries):
            if not is_sparse or move(1):
                move(5, 6)
    if move(4, 1):
        move(64)
        value_bits = move(4) + 1
        move(1)
        move(value_bits * int(entries ** (1 / dimensions) + 1e-6))
    return book.bytes()


def pack_setup(setup, channels):
    """Gives the packet, the codebooks, and for each mode whether its block is long."""
    out = Bits()

    def move(bits, to=None):
        return out.put(setup.take(bits), bits if to is None else to)

    books = [pack_codebook(setup) for _ in range(move(8) + 1)]
    for number in reversed(range(len(books))):
        out.put(number, 10)
    setup.take(22)
    for _ in range(move(6) + 1):
        setup.take(16)
        partitions, dimensions = [move(4) for _ in range(move(5))], []
        for _ in range(max(partitions) + 1):
            dimensions.append(move(3) + 1)
            subclasses = move(2)
            move(8 * bool(subclasses) + (8 << subclasses))
        move(2)
        move(move(4) * sum(dimensions[kind] for kind in partitions))
    for _ in range(move(6) + 1):
        move(16, 2), move(72)
        classes = move(6) + 1
        move(8)
        move(8 * sum(move(3).bit_count() + (move(1) and move(5).bit_count()) for _ in range(classes)))
    for _ in range(move(6) + 1):
        setup.take(16)
        assert not move(1)
        move(move(1) and (move(8) + 1) * 2 * (channels - 1).bit_length())
        move(26)
    modes = [(move(1), setup.take(32), move(8))[0] for _ in range(move(6) + 1)]
    return out.bytes(), books[::-1], modes


def from_ogg(ogg, frames):
    """Gives the RIFF file and the library."""
    identity, _, setup, *sound = packets_of(ogg)
    channels, rate = struct.unpack_from("<BI", identity, 11)
    setup, books, modes = pack_setup(Bits(setup[7:]), channels)
    data = b"seek" + struct.pack("<H", len(setup)) + setup
    header = struct.pack("<HHI16xI12xII16xBB", 0xFFFF, channels, rate, frames, 4, len(data), identity[28] & 15, identity[28] >> 4)
    for packet in map(Bits, sound):
        packet.take(1)
        mode, short = packet.take(1), Bits()
        packet.take(2 * modes[mode])
        short.put(mode, 1), short.put(packet.value, packet.size)
        data += struct.pack("<H", len(short.bytes())) + short.bytes()
    starts = [sum(map(len, books[:count])) for count in range(len(books) + 1)]
    return riff(header, data), b"".join(books) + struct.pack(f"<{len(starts)}I", *starts)


def riff(header, data):
    body = b"WAVEfmt " + struct.pack("<I", len(header)) + header + b"data" + struct.pack("<I", len(data)) + data
    return b"RIFF" + struct.pack("<I", len(body)) + body
