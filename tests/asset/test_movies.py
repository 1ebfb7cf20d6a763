"""Smacker and Bink against FFmpeg's results, and the movie player."""

import hashlib
import shutil
from fractions import Fraction

import pytest
from harness.files import ffmpeg, wav_samples
from PIL import Image


def sha256(data):
    return hashlib.sha256(data).hexdigest()


@pytest.fixture
def video(corpus):
    return corpus / "video"


def test_every_hash_matches(oldhaunt, video):
    rows = [line.split("\t") for line in (video / "expected.tsv").read_text().splitlines() if not line.startswith("#")]
    assert len(rows) > 20
    for name, sort, width, height, frames, rate, _, _, pictures, sounds in rows:
        info = oldhaunt.json("info", video / name)
        assert (info["kind"], info["width"], info["height"], info["frames"]) == ("movie", int(width), int(height), int(frames))
        assert info["fps"] == pytest.approx(float(Fraction(rate)))
        assert sha256(oldhaunt.cat(video / name, "rgb24" if sort.startswith("SMK") else "yuv420p")) == pictures, name
        for track, sound in enumerate([] if sounds == "-" else sounds.split(",")):
            assert sha256(oldhaunt.cat(video / name, "s16le", "--track", track)) == sound, (name, track)


@pytest.mark.parametrize("name, form", [("made/sound-s16-stereo.smk", "rgb24"), ("real/tow-menu.bik", "yuv420p")])
def test_matroska_is_lossless(oldhaunt, video, tmp_path, name, form):
    oldhaunt.run("extract", video / name, "-o", tmp_path / "out")
    (movie,) = (tmp_path / "out").iterdir()
    assert movie.suffix == ".mkv"
    pictures = ffmpeg(movie, "-map", "0:v", "-fps_mode", "passthrough", "-pix_fmt", form, "-f", "rawvideo")
    assert pictures == oldhaunt.cat(video / name, form)
    if form == "rgb24":
        assert ffmpeg(movie, "-map", "0:a", "-f", "s16le") == oldhaunt.cat(video / name, "s16le")


def test_bink_sound_matches_ffmpeg(oldhaunt, video):
    ours = memoryview(oldhaunt.cat(video / "real/nl3.bik", "s16le")).cast("h")
    theirs = memoryview(ffmpeg(video / "real/nl3.bik", "-map", "0:a", "-f", "s16le")).cast("h")
    assert len(ours) == len(theirs) and max(abs(a - b) for a, b in zip(ours, theirs)) <= 1


def test_movies_are_known_by_content(oldhaunt, video, tmp_path):
    shutil.copy(video / "made/ring.smk", tmp_path / "a.bik")
    shutil.copy(video / "real/tow-menu.bik", tmp_path / "b.txt")
    assert [entry["kind"] for entry in oldhaunt.json("list", tmp_path)["entries"]] == ["movie", "movie"]


def test_bink_2_is_named_extracted_unchanged_and_heard(oldhaunt, video, tmp_path):
    data = b"KB2a" + (video / "real/nl3.bik").read_bytes()[4:]
    (tmp_path / "new.bk2").write_bytes(data)
    assert "Bink 2" in oldhaunt.json("info", tmp_path / "new.bk2")["format"]
    oldhaunt.run("extract", tmp_path / "new.bk2", "-o", tmp_path / "out")
    assert [path.read_bytes() for path in (tmp_path / "out").iterdir()] == [data]
    oldhaunt.play(tmp_path / "new.bk2", "--audio-out", tmp_path / "heard.wav")
    assert max(wav_samples((tmp_path / "heard.wav").read_bytes())[1]) > 1000


def test_without_ffmpeg_the_package_is_named_and_smacker_plays(oldhaunt, video, tmp_path):
    for major in range(57, 64):
        (tmp_path / f"libavformat.so.{major}").write_text("not a library")
    hidden = {"LD_LIBRARY_PATH": tmp_path}
    assert "package libavformat" in oldhaunt.run("cat", video / "real/nl3.bik", "--as", "yuv420p", status=1, env=hidden).stderr
    assert oldhaunt.play(video / "made/ring.smk", env=hidden)["ended"]


def test_a_cut_movie_gives_an_offset(oldhaunt, video, tmp_path):
    (tmp_path / "cut.smk").write_bytes((video / "made/movie-320x200.smk").read_bytes()[:200000])
    assert "cut.smk: offset 0x" in oldhaunt.run("cat", tmp_path / "cut.smk", "--as", "indexed", status=1).stderr


def test_a_huge_frame_is_refused(oldhaunt, video, tmp_path):
    data = bytearray((video / "made/palette-tiny.smk").read_bytes())
    data[4:12] = (5000).to_bytes(4, "little") * 2
    (tmp_path / "huge.smk").write_bytes(data)
    assert "4096" in oldhaunt.run("info", tmp_path / "huge.smk", status=1).stderr.replace(",", "")


def test_sound_lasts_as_long_as_the_pictures(oldhaunt, video, tmp_path):
    state = oldhaunt.play(video / "made/movie-320x200.smk", "--audio-out", tmp_path / "heard.wav")
    channels, samples = wav_samples((tmp_path / "heard.wav").read_bytes())
    assert state["ended"] and state["tick"] == pytest.approx(360, abs=2)
    assert len(samples) / channels / 48000 == pytest.approx(6, abs=0.05) and max(samples[-9600:]) > 500


def test_pause_seek_and_skip(oldhaunt, video):
    movie = video / "made/movie-320x200.smk"
    assert oldhaunt.play(movie, "--ticks", 200, script="60 key space\n")["seconds"] == 1
    assert oldhaunt.play(movie, "--ticks", 30, script="0 key right\n")["seconds"] == 5.5
    assert oldhaunt.play(movie, script="10 key escape\n")["tick"] == 11


def test_a_half_height_movie_is_shown_at_twice_its_height(oldhaunt, video, tmp_path):
    oldhaunt.play(video / "made/half-height-2.smk", "--ticks", 1, "--size", "640x640", "--screenshot", tmp_path / "shot.png")
    left, top, right, bottom = Image.open(tmp_path / "shot.png").convert("RGB").getbbox()
    assert (right - left, bottom - top) == (640, 480)
