"""dist/oldhaunt.exe under Wine. `scripts/package windows` builds it."""

import json
import os
import re
import shutil
import subprocess

import pytest
from harness.demos import ENGINES, RECORDINGS, STARTS
from harness.files import files_under, wav_samples
from harness.program import ROOT, Program, missing, tool
from harness.window import wait_until

EXECUTABLE = ROOT / "dist/oldhaunt.exe"
PART_OF_WINDOWS = set("advapi32 bcrypt gdi32 imm32 kernel32 msvcrt ole32 oleaut32 setupapi shell32 user32 version winmm".split())


@pytest.fixture(scope="module")
def wine(tmp_path_factory):
    """Makes a Program of a Windows executable."""
    if not EXECUTABLE.exists():
        missing(EXECUTABLE)
    folder = tmp_path_factory.mktemp("wine")
    variables = {"WINEPREFIX": str(folder / "prefix"), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml=", "LC_ALL": "C.UTF-8"}

    def program(executable=EXECUTABLE):
        script = folder / f"run-{len(os.listdir(folder))}"
        assignments = " ".join(f"{name}='{value}'" for name, value in variables.items())
        script.write_text(f"#!/bin/sh\n{assignments} exec {tool('wine')} '{executable}' \"$@\"\n")
        script.chmod(0o755)
        return Program(folder / "home", script)

    def shut_down():
        subprocess.run([tool("wineserver"), "-k"], env=os.environ | variables)
        subprocess.run([tool("wineserver"), "-w"], env=os.environ | variables)

    program.shut_down = shut_down
    subprocess.run([program().path, "--version"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    yield program
    shut_down()
    shutil.rmtree(folder, ignore_errors=True)


@pytest.fixture
def linux(tmp_path):
    return Program(tmp_path / "home", ROOT / "build/oldhaunt")


def test_it_is_one_small_windowed_file(wine):
    headers = subprocess.check_output([tool("x86_64-w64-mingw32-objdump"), "-p", EXECUTABLE], text=True)
    assert {name.lower() for name in re.findall(r"DLL Name: (\w+)\.dll", headers, re.IGNORECASE)} <= PART_OF_WINDOWS
    assert "(Windows GUI)" in headers and "Resource Directory" in headers
    assert EXECUTABLE.stat().st_size < 20_000_000
    assert b"===== FFmpeg =====" in wine().run("--licenses").stdout


@pytest.mark.parametrize("engine", ENGINES)
def test_recordings_give_the_same_state(wine, linux, engine):
    arguments = [*STARTS[engine], "--input", RECORDINGS[engine], "--ticks", 40000]
    assert wine().play(*arguments) == linux.play(*arguments)


@pytest.mark.parametrize("engine", ENGINES)
def test_a_save_moves_both_ways(wine, linux, tmp_path, engine):
    save = tmp_path / "Spielstände 保存.sav"
    for writer, reader in [(linux, wine()), (wine(), linux)]:
        writer.play(*STARTS[engine], "--input", RECORDINGS[engine], "--ticks", 1500, "--save", save)
        assert reader.play(f"demo:{engine}", "--load", save, "--ticks", 50) == writer.play(f"demo:{engine}", "--load", save, "--ticks", 50)


def test_output_is_binary_and_movies_export(wine, linux, corpus, tmp_path):
    for name, form in [("made/ring.smk", "rgb24"), ("real/tow-menu.bik", "yuv420p")]:
        assert wine().cat(corpus / "video" / name, form) == linux.cat(corpus / "video" / name, form)
    wine().run("extract", corpus / "video/real/nl3.bik", "-o", tmp_path / "выход")
    streams = subprocess.check_output([tool("ffprobe"), "-v", "error", "-of", "json", "-show_streams", tmp_path / "выход/nl3.bik.mkv"])
    assert [stream["codec_name"] for stream in json.loads(streams)["streams"]] == ["ffv1", "pcm_s16le"]


def test_dropped_into_a_game_folder(wine, linux, corpus, display, tmp_path):
    folder = shutil.copytree(corpus / "keeper/install", tmp_path / "Jeux vidéo 游戏", copy_function=shutil.copyfile)
    folder.chmod(0o755)
    program = wine(shutil.copy(EXECUTABLE, folder))
    before = files_under(folder).keys()

    program.run("--headless", "--level", 80, "--ticks", 40, "--audio-out", tmp_path / "heard.wav", cwd=tmp_path)
    for track in folder.glob("*.ogg"):
        track.rename(tmp_path / track.name)
    program.run("--headless", "--level", 80, "--ticks", 40, "--audio-out", tmp_path / "no-music.wav", cwd=tmp_path)
    with_music, without = (wav_samples((tmp_path / name).read_bytes())[1] for name in ("heard.wav", "no-music.wav"))
    assert max(abs(a - b) for a, b in zip(with_music, without)) > 500

    wine.shut_down()  # a Wine that was started with no display keeps to that
    window = display.start(program=program, cwd=tmp_path)
    title = linux.json("detect", folder)["games"][0]["title"]
    wait_until(lambda: window.title() == f"{title} - oldhaunt" and len(window.picture().getcolors(1 << 24)) > 20, "the game")
    assert files_under(folder).keys() <= before
