"""Disc images and zip archives made by other programs, read in place."""

import random
import shutil
import struct
import subprocess
import zipfile

import pytest
from harness.files import as_people_save, make_iso, make_zip, raw_sectors, write_tree
from harness.program import tool

FILES = {
    "README.TXT": b"hello\r\n",
    "DATA/EMPTY.BIN": b"",
    "DATA/DEEP/NOISE.BIN": random.Random(1).randbytes(70001),
    **{f"MANY/F{number}.BIN": bytes([number]) * number for number in range(1, 120)},
}
CUE = """FILE "game.bin" BINARY
  TRACK 01 MODE1/2352
    INDEX 01 00:00:00
  TRACK 02 AUDIO
    INDEX 00 {0}
    INDEX 01 {1}
"""


def sizes(oldhaunt, path):
    entries = oldhaunt.json("list", path, "-r")["entries"]
    return {entry["path"]: entry["size"] for entry in entries if entry["kind"] != "folder"}


def assert_holds_the_files(oldhaunt, path):
    assert sizes(oldhaunt, path) == {name: len(contents) for name, contents in FILES.items()}
    assert oldhaunt.cat(f"{path}/data/Deep/noise.bin") == FILES["DATA/DEEP/NOISE.BIN"]


@pytest.fixture
def iso(tmp_path):
    return make_iso(write_tree(tmp_path / "tree", FILES), tmp_path / "game.iso", "--norock")


def test_plain_iso(oldhaunt, iso):
    assert_holds_the_files(oldhaunt, iso)


def test_joliet_names_win(oldhaunt, tmp_path):
    image = make_iso(write_tree(tmp_path / "tree", {"A long name, été.txt": b"x"}), tmp_path / "j.iso", "-J", "-input-charset", "utf-8")
    assert sizes(oldhaunt, image) == {"A long name, été.txt": 1}


@pytest.mark.parametrize("mode", [1, 2])
def test_raw_sectors_under_any_name(oldhaunt, iso, mode):
    iso.with_name("game.gog").write_bytes(raw_sectors(iso.read_bytes(), mode))
    assert_holds_the_files(oldhaunt, iso.with_name("game.gog"))


def test_cue_sheets_give_files_and_music(oldhaunt, iso):
    data = raw_sectors(iso.read_bytes(), 1)
    music = random.Random(2).randbytes(2352 * 20)
    iso.with_name("GAME.BIN").write_bytes(data + bytes(2352 * 5) + music)
    start = len(data) // 2352
    text = CUE.format(*(f"00:{sector // 75:02}:{sector % 75:02}" for sector in (start, start + 5)))
    sheet = iso.with_name("game.cue")
    for variant in [text.encode(), *as_people_save(text)]:
        sheet.write_bytes(variant)
        assert oldhaunt.cat(f"{sheet}/track02", "s16le") == music, variant
    assert oldhaunt.cat(f"{sheet}/readme.txt") == b"hello\r\n"
    iso.with_name("game.ins").write_bytes((f"REM {'long ' * 60}\n" + text).encode("utf-16"))
    assert oldhaunt.cat(iso.with_name("game.ins") / "readme.txt") == b"hello\r\n"
    sheet.write_text("")
    assert "names no track" in oldhaunt.run("list", sheet, status=1).stderr
    sheet.write_text(text.replace("INDEX 01 00:00:00", "INDEX 01 soon"))
    assert "line 3" in oldhaunt.run("list", sheet, status=1).stderr


@pytest.mark.parametrize("options", [[], ["-0"], ["-fz"], ["-fd"]])
def test_zip(oldhaunt, tmp_path, options):
    subprocess.run([tool("zip"), "-qr", *options, tmp_path / "a.zip", "."], cwd=write_tree(tmp_path / "tree", FILES), check=True)
    assert_holds_the_files(oldhaunt, tmp_path / "a.zip")


def test_archives_nest(oldhaunt, iso, tmp_path):
    make_zip(write_tree(tmp_path / "outer", {"x": b""}) / "inner.zip", {"game.gog": raw_sectors(iso.read_bytes(), 2)})
    assert_holds_the_files(oldhaunt, f"{make_iso(tmp_path / 'outer', tmp_path / 'outer.iso')}/inner.zip/game.gog")


def test_nesting_stops_at_eight(oldhaunt, tmp_path):
    contents = b"core"
    for _ in range(10):
        contents = make_zip(tmp_path / "a", {"a": contents}).read_bytes()
    assert oldhaunt.json("info", str(tmp_path) + "/a" * 8)["kind"] == "archive"
    assert "8 deep" in oldhaunt.run("cat", str(tmp_path) + "/a" * 11, status=1).stderr


def test_a_member_that_claims_too_much_is_refused(oldhaunt, tmp_path):
    data = bytearray(make_zip(tmp_path / "a.zip", {"big": bytes(1000)}).read_bytes())
    struct.pack_into("<I", data, data.index(b"PK\1\2") + 24, 0x7FFFFFFF)
    (tmp_path / "a.zip").write_bytes(data)
    assert "a.zip/big" in oldhaunt.run("cat", tmp_path / "a.zip/big", status=1).stderr


def test_an_altered_member_is_a_fault_with_an_offset(oldhaunt, tmp_path):
    archive = make_zip(tmp_path / "a.zip", {"one": b"\1" * 100, "two": b"\2" * 100}, zipfile.ZIP_STORED)
    archive.write_bytes(archive.read_bytes().replace(b"\1" * 100, b"\1" * 99 + b"\3"))
    (fault,) = oldhaunt.json("check", archive, status=1)["faults"]
    assert fault["path"].endswith("one") and "offset" in fault["message"]


def test_a_cut_image_gives_an_offset(oldhaunt, iso):
    data = iso.read_bytes()
    iso.write_bytes(data[: data.index(FILES["DATA/DEEP/NOISE.BIN"][:64]) + 100])
    assert "offset 0x" in oldhaunt.run("cat", f"{iso}/DATA/DEEP/NOISE.BIN", status=1).stderr


def test_a_cycle_of_links_is_a_fault(oldhaunt, tmp_path):
    (write_tree(tmp_path / "tree", {"a/b": b""}) / "a/up").symlink_to("..")
    assert "cycle" in oldhaunt.json("check", tmp_path / "tree", status=1)["faults"][0]["message"]


def test_a_game_plays_the_same_from_every_container(oldhaunt, corpus, tmp_path):
    folder = tmp_path / "disc"
    shutil.copytree(corpus / "keeper/install", folder / "Games/Bullfrog/Keeper")
    image = make_iso(folder, tmp_path / "game.iso", "-J")
    (tmp_path / "game.gog").write_bytes(raw_sectors(image.read_bytes(), 2))
    subprocess.run([tool("zip"), "-qr1", tmp_path / "game.zip", "."], cwd=folder, check=True)
    paths = [folder, image, tmp_path / "game.gog", tmp_path / "game.zip"]
    assert len({oldhaunt.play(path, "--level", 1, "--ticks", 300)["hash"] for path in paths}) == 1
    assert [oldhaunt.json("detect", path)["games"][0]["engine"] for path in paths] == ["keeper"] * 4


def test_altered_image_in_a_zip_fails_its_checksum(oldhaunt, iso, tmp_path):
    archive = make_zip(tmp_path / "game.zip", {"game.iso": iso.read_bytes()}, zipfile.ZIP_STORED)
    oldhaunt.run("check", archive)
    archive.write_bytes(archive.read_bytes().replace(b"hello", b"jello"))
    assert b"checksum" in oldhaunt.run("check", archive, status=1).stdout
    assert "checksum" in oldhaunt.run("extract", archive, "-o", tmp_path / "out", status=1).stderr


def test_image_cut_before_its_volume(oldhaunt, iso):
    iso.write_bytes(iso.read_bytes()[:20000])
    assert "offset 0x8000: no ISO 9660 volume" in oldhaunt.run("list", iso, status=1).stderr
