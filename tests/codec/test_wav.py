"""Each coding of WAV, and MP3 and Vorbis, against FFmpeg's own files and results."""

import subprocess

import pytest
from harness.files import ffmpeg
from harness.program import tool


@pytest.mark.parametrize("codec, name, margin", [
    ("pcm_u8", "a.wav", 0), ("pcm_s16le", "a.wav", 0), ("pcm_s24le", "a.wav", 1), ("pcm_f32le", "a.wav", 1),
    ("adpcm_ms", "a.wav", 0), ("libvorbis", "a.ogg", 1), ("libmp3lame", "a.mp3", 1),
])
def test_samples_match(oldhaunt, tmp_path, codec, name, margin):
    tones = "aevalsrc=sin(2000*t)/2|sin(900*t)/3:d=0.5:s=22050"
    subprocess.run([tool("ffmpeg"), "-v", "error", "-f", "lavfi", "-i", tones, "-c", codec, tmp_path / name], check=True)
    theirs = memoryview(ffmpeg(tmp_path / name, "-f", "s16le")).cast("h")
    ours = memoryview(oldhaunt.cat(tmp_path / name, "s16le")).cast("h")
    assert len(ours) >= 2 * 11000 and max(abs(a - b) for a, b in zip(ours, theirs, strict=True)) <= margin
    info = oldhaunt.json("info", tmp_path / name)
    assert (info["rate"], info["channels"], info["samples"]) == (22050, 2, len(ours) // 2)
