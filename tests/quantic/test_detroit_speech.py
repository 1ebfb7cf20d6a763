"""A line, its communicator and its Wwise recording, little-endian as in Detroit."""

import struct
import subprocess

import pytest
from harness.files import wav_samples
from harness.program import tool
from quantic import bigfile, wwise
from quantic.detroit import chunk, text, u32

LIBRARY = "packed_codebooks_aoTuV_603.bin"


def write_game(folder, riff):
    def communicator(*ref):
        return chunk(b"COM_CONT", 6, u32(1, *ref) + b"\1") + chunk(b"LOADCONT", 2, b"")

    lines = u32(1) + text(b"HELLO") + text("{S}Hello".encode("utf-16-le")) + u32(1, 1) + text(b"HELLO") + b"\1\1" + u32(4091, 2)
    recording = text(b"1") + struct.pack("<f", 1) + text(b"HELLO_ENG") + text(riff) + struct.pack("<4I2f", 1, 16, 48000, 1, 0.25, 1)
    entries = {
        (1016, 1): communicator(4091, 2) + chunk(b"LOCALIZ_", 6, u32(1) + b"\1" + text(b"ENG") + lines),
        (4091, 2): communicator(1033, 3) + chunk(b"HEADER__", 8, bytes(8)),
        (1033, 3): b"QZIP\0" + chunk(b"CSNDDATA", 0, recording),
    }
    return bigfile.write_set(folder, entries, "BigFile_PC")


def test_pcm(oldhaunt, tmp_path):
    samples = bytes(range(200))
    index = write_game(tmp_path, wwise.riff(struct.pack("<HHIIHHHHI", 0xFFFE, 1, 48000, 96000, 2, 16, 6, 0, 4), samples))
    assert oldhaunt.cat(index / "4091/2", "s16le") == oldhaunt.cat(index / "1033/3", "s16le") == samples
    facts = oldhaunt.json("info", index / "1033/3")
    assert (facts["recording"], facts["subtitle_times"]) == ("HELLO_ENG", "0.25 1")
    assert facts["one_source_only"] == "CSNDDATA version 0"
    assert oldhaunt.json("info", index / "4091/2")["one_source_only"] == "HEADER__ version 8"


@pytest.mark.parametrize("channels", [1, 2])
def test_vorbis_is_heard_once_its_codebooks_are_there(oldhaunt, tmp_path, channels):
    clicks = "aevalsrc=sin(2000*t)/4+lt(mod(t\\,0.2)\\,0.002)/2:s=48000:d=1"
    subprocess.run([tool("ffmpeg"), "-v", "error", "-f", "lavfi", "-i", clicks, "-ac", str(channels), "-c:a", "libvorbis", tmp_path / "a.ogg"], check=True)
    riff, library = wwise.from_ogg((tmp_path / "a.ogg").read_bytes(), 47000)
    index = write_game(tmp_path / "game", riff)
    assert LIBRARY in oldhaunt.json("info", index / "4091/2")["note"]
    assert oldhaunt.json("check", index)["unknown_kinds"] == {"Wwise sound that cannot be decoded": 2}

    index.with_name(LIBRARY).write_bytes(library)
    assert oldhaunt.cat(index / "4091/2", "s16le") == oldhaunt.cat(tmp_path / "a.ogg", "s16le")[: 47000 * 2 * channels]
    assert oldhaunt.json("check", index)["unknown"] == 0
    oldhaunt.play(index.parent, "--ticks", 9, "--audio-out", tmp_path / "a.wav", script="1 key enter")
    assert max(wav_samples((tmp_path / "a.wav").read_bytes())[1]) > 1000
    index.with_name(LIBRARY).write_bytes(library[:-9])
    assert "codebook" in oldhaunt.json("info", index / "1033/3")["note"]
