"""The files of an install, through the public commands."""

import re
import shutil
import subprocess
import zipfile

import pytest
from harness.files import make_iso, raw_sectors
from harness.program import ROOT, tool
from keeper.front.front_end import copy_of


@pytest.fixture
def install(corpus):
    return corpus / "keeper" / "install"


@pytest.fixture
def copy(install, tmp_path):
    """An install that a test may change."""
    return copy_of(install, tmp_path / "Dungeon Keeper (é)")


def retail_names(corpus):
    lines = (corpus / "keeper" / "retail-files.tsv").read_text().splitlines()
    return [line.split("\t")[0].upper() for line in lines if "\t" in line]


def test_nothing_in_the_corpus_is_a_fault(oldhaunt, corpus):
    report = oldhaunt.json("check", corpus / "keeper")
    assert report["faults"] == [] and report["checked"] > 10000


@pytest.mark.parametrize(
    "picture, palette",
    [
        ("data/LEGAL.RAW", "data/LEGAL.PAL"),
        ("data/NOCD.RAW", "data/NOCD.PAL"),
        ("data/LOADING.RAW", "data/LOADING.PAL"),
        ("data/FRONTEND.RAW", "data/FRONTEND.PAL"),
        ("data/GMAPHI.RAW", "data/PALETTE.DAT"),
        ("data/SLAB0-1.DAT", "data/PALETTE.DAT"),
        ("data/TMAPA001.DAT", "data/PALETTE.DAT"),
        ("data/GUI2-0-1.DAT/29", "data/PALETTE.DAT"),
        ("data/FONT2-1.DAT/34", "data/PALETTE.DAT"),
        ("data/CREATURE.JTY/5322", "data/PALETTE.DAT"),
        ("ldata/LOADING.RAW", "ldata/LOADING.PAL"),
        ("ldata/TORTURE.RAW", "ldata/TORTURE.PAL"),
        ("ldata/FRONT.RAW", "ldata/FRONT.PAL"),
        ("ldata/FRONTBIT.DAT/2", "ldata/FRONT.PAL"),
        ("ldata/FRONTFT3.DAT/34", "ldata/FRONT.PAL"),
        ("ldata/DKMAP21.RAW", "ldata/DKMAP21.PAL"),
        ("ldata/DKWIND02.DAT", "ldata/DKMAP02.PAL"),
        ("ldata/DKFLAG00.DAT/10", "ldata/DKMAP00.PAL"),
        ("ldata/NETFONT.DAT/34", "ldata/DKMAP00.PAL"),
        ("../landview/dzjr10lv/viframe00.dat", "../landview/dzjr10lv/rgmap00.pal"),
    ],
)
def test_each_picture_has_its_palette(oldhaunt, install, picture, palette):
    wide = bytes(min(value, 63) << 2 | min(value, 63) >> 4 for value in oldhaunt.cat((install / palette).resolve()))
    path = (install / picture).resolve()
    indices, rgba = oldhaunt.cat(path, "indexed"), oldhaunt.cat(path, "rgba")
    drawn = [i for i in range(0, len(indices), 1 + len(indices) // 5000) if rgba[4 * i + 3]]
    assert drawn and all(rgba[4 * i : 4 * i + 3] == wide[3 * indices[i] :][:3] for i in drawn)


def test_every_picture_and_sound_extracts(oldhaunt, install, tmp_path):
    out = tmp_path / "out"
    oldhaunt.run("extract", install, "-o", out)
    for entry in oldhaunt.json("list", install, "-r")["entries"]:
        extension = {"picture": ".png", "sound": ".wav"}.get(entry["kind"])
        assert not (extension and entry["size"]) or (out / (entry["path"] + extension)).is_file(), entry
    samples = ["data/LEGAL.RAW.png", "data/GUI.DAT/12.png", "SOUND/SOUND.DAT/75.wav", "SOUND/ATLAS/GOOD01.WAV.wav"]
    for sample in samples:
        probe = subprocess.run([tool("ffprobe"), "-v", "warning", out / sample], capture_output=True)
        assert (probe.returncode, probe.stderr) == (0, b"")


def test_info_counts_a_levels_contents(oldhaunt, install):
    info = oldhaunt.json("info", install / "LEVELS/map00001.slb")
    assert (info["kind"], info["width"], info["action_points"]) == ("level", 85, 1)
    assert info["things"] == {"1": 7, "5": 4, "7": 1} and info["slabs"]["26"] == 9


def test_strings_use_the_fonts_letters(oldhaunt, tmp_path):
    (tmp_path / "TEXT.DAT").write_bytes(b"Gr\x94\xe1e\0\0\xfd\xa2\xf4\xf0\0")
    assert oldhaunt.cat(tmp_path / "TEXT.DAT", "text").decode() == "Größe\n\nŻółć\n"


def test_every_file_that_the_engine_names_is_in_a_retail_copy(corpus):
    names = retail_names(corpus)
    source = "".join(file.read_text() for file in (ROOT / "src" / "keeper").rglob("*.c"))
    asked = set(re.findall(r'"((?:L?DATA|SOUND|LEVELS)/[^" *]+)"', source)) - {"SOUND/SPEECH", "SOUND/ATLAS"}
    asked.remove("LEVELS/MAP01000.TXT")  # its absence is what marks the retail test map
    assert len(asked) > 30
    for name in asked:
        pattern = re.sub(r"%\d*[ds]", ".+", re.escape(name))
        assert any(re.fullmatch(pattern + r"(\.DAT|\.RAW)?", retail, re.I) for retail in names), name


def detected(oldhaunt, path):
    [game] = oldhaunt.json("detect", path)["games"]
    assert game["engine"] == "keeper"
    return game


def first_message(oldhaunt, *arguments):
    return oldhaunt.play(*arguments, "--level", 1, "--ticks", 50)["messages"][0]


def move_to_disc(copy, disc, *folders):
    (disc / "KEEPER").mkdir(parents=True)
    for folder in folders:
        (copy / folder).rename(disc / "KEEPER" / folder.upper())


def wrap_in_sectors(iso, image):
    image.write_bytes(raw_sectors(iso.read_bytes(), 1))
    return image


def test_every_edition_plays_the_same_game(oldhaunt, install, copy, tmp_path):
    def outcome(*paths):
        return oldhaunt.play(*paths, "--level", 1, "--ticks", 200, "--autoplay")["hash"]

    expected = outcome(install)
    assert detected(oldhaunt, install)["missing"] == []

    origin = shutil.copytree(copy, tmp_path / "origin" / "DATA").parent
    with zipfile.ZipFile(tmp_path / "game.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for file in copy.rglob("*"):
            archive.write(file, file.relative_to(tmp_path))
    whole = make_iso(shutil.copytree(copy, tmp_path / "whole" / "KEEPER").parent, tmp_path / "cd.iso")
    for edition in origin, tmp_path / "game.zip", whole, wrap_in_sectors(whole, tmp_path / "cd.bin"):
        assert outcome(edition) == expected, edition

    move_to_disc(copy, tmp_path / "disc", "ldata", "levels")
    assert "LDATA/FRONT.RAW" in detected(oldhaunt, copy)["missing"]
    assert outcome(copy, tmp_path / "disc") == expected
    make_iso(tmp_path / "disc", copy / "keeper.iso")
    assert outcome(copy) == expected


def test_another_language_comes_from_gogs_image(oldhaunt, copy, tmp_path):
    english = first_message(oldhaunt, copy)
    german = tmp_path / "disc" / "KEEPER" / "DATA" / "German"
    german.mkdir(parents=True)
    (german / "TEXT.DAT").write_bytes(b"Grabe sch\x94n\0" * 941)
    (german.parents[1] / "KEEPER.EXE").write_bytes(b"MZ")
    wrap_in_sectors(make_iso(tmp_path / "disc", tmp_path / "disc.iso"), copy / "game.gog")
    assert first_message(oldhaunt, copy, "--language", "German") == "Grabe schön"
    assert first_message(oldhaunt, copy) == english != "Grabe schön"


def test_deeper_dungeons_reads_its_own_text(oldhaunt, copy):
    (copy / "data" / "DD1TEXT.DAT").write_bytes(b"Deeper\0" * 941)
    [script] = (f for f in (copy / "levels").iterdir() if f.name.lower() == "map00080.txt")
    script.write_text("DISPLAY_OBJECTIVE(1,PLAYER0)")
    assert oldhaunt.play(copy, "--level", 80, "--ticks", 50)["messages"][0] == "Deeper"
    assert first_message(oldhaunt, copy) != "Deeper"


@pytest.mark.parametrize("part", ["slb", "own", "clm"])
def test_a_cut_part_of_a_level_is_named(oldhaunt, copy, part):
    [file] = (f for f in (copy / "levels").iterdir() if f.name.lower() == f"map00001.{part}")
    file.write_bytes(file.read_bytes()[:100])
    error = oldhaunt.run("play", copy, "--level", 1, "--headless", "--ticks", 1, status=1).stderr
    assert f"{file.name}: offset" in error


def test_a_missing_part_of_a_level_is_named(oldhaunt, copy):
    [file] = (f for f in (copy / "levels").iterdir() if f.name.lower() == "map00001.tng")
    file.unlink()
    error = oldhaunt.run("play", copy, "--level", 1, "--headless", "--ticks", 1, status=1).stderr
    assert "map00001.tng" in error.lower()
