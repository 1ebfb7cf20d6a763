"""The demo covers what retail levels ask for, in files that other programs read too."""

import io
import struct
import zipfile

import pytest
from harness.files import ffmpeg
from harness.program import Program

DEMO = "demo:keeper"
CREATURE_BASES = [424, 402, 380, 204, 358, 226, 160, 336, 314, 292, 270, 248, 24, 752, 730, 708, 686, 664, 642, 622, 600, 578,
                  554, 532, 510, 488, 0, 468, 446, 182]
OBJECTS = [46, 98, 100, 102, 104, 106, 108, 112, 114, 124, 126, 128, 130, *range(132, 160, 2), 774, 776, 777, *range(780, 785), 786, 789,
           791, 793, 795, 796, 797, 798, 799, 800, 801, 804, 806, 808, 810, 818, 819, 820, 844, 845, 846, 861, 868, *range(892, 897), 901,
           905, 908, 921, 922, 924, 927, 928, 930, 934, *range(936, 941), *range(946, 960, 2), 962]
EFFECTS = [*range(1, 40), 42, 43, 44, 45, 47, 49, 51, 55, *range(58, 76), 77, 78, 79, 83, 85, 86, *range(88, 94), *range(100, 157),
           158, 159, 160, 176, 180, *range(182, 186), 189, 190]
VOICES = [first + cry for first in range(332, 809, 17) for cry in range(16)]


@pytest.fixture(scope="module")
def files():
    return zipfile.ZipFile(io.BytesIO(Program().cat(DEMO, "stored")))


def first_pictures(files):
    """The stored bytes of each animation's first picture; none where it is empty."""
    table, pixels = files.read("DATA/CREATURE.TAB"), files.read("DATA/CREATURE.JTY")
    record, pictures = 0, []
    while table[16 * record + 9]:
        offset, width, height, _, _, views, frames = struct.unpack_from("<I6B", table, 16 * record)
        pictures.append(pixels[offset : offset + width * height])
        record += frames * (5 if views else 1)
    return pictures


def test_every_file_decodes_and_no_script_has_a_warning(oldhaunt):
    report = oldhaunt.json("check", DEMO)
    assert (report["faults"], report["warnings"]) == ([], [])
    assert oldhaunt.json("detect", DEMO)["games"][0]["missing"] == []


def test_every_creature_action_and_object_has_a_picture(files):
    pictures = first_pictures(files)
    assert len(pictures) == 982
    wanted = OBJECTS + [base + step for base in CREATURE_BASES for step in range(20)]
    assert [animation for animation in wanted if not pictures[animation]] == []
    assert len({pictures[base] for base in CREATURE_BASES}) == 30


def test_every_retail_cube_has_all_its_faces(files):
    cubes = files.read("DATA/CUBE.DAT")
    assert [cube for cube in range(1, 445) if 0 in struct.unpack_from("<6H", cubes, 4 + 18 * cube)] == []


@pytest.mark.parametrize("bank, wanted", [("SOUND", EFFECTS + VOICES), ("SPEECH", range(1, 110))])
def test_every_sound_id_is_there(oldhaunt, bank, wanted):
    entries = oldhaunt.json("list", f"{DEMO}/SOUND/{bank}.DAT")["entries"]
    assert set(wanted) <= {int(entry["path"]) for entry in entries if entry["size"] > 300}


def test_ffmpeg_hears_the_same_narration(oldhaunt, files, tmp_path):
    ours = oldhaunt.cat(f"{DEMO}/SOUND/ATLAS/BAD01.WAV", "s16le")
    assert any(ours) and ffmpeg(files.extract("SOUND/ATLAS/BAD01.WAV", tmp_path), "-f", "s16le").startswith(ours)


def test_ffmpeg_sees_the_same_closing_film(oldhaunt, files, tmp_path):
    theirs = ffmpeg(files.extract("LDATA/OUTROMIX.SMK", tmp_path), "-f", "rawvideo", "-pix_fmt", "rgb24")
    same = theirs == oldhaunt.cat(f"{DEMO}/LDATA/OUTROMIX.SMK", "rgb24")
    assert same and any(theirs)
