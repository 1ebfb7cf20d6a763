"""Extraction is safe whatever the names say and whatever goes wrong."""

import io
import resource
import struct
import zlib

from harness.files import files_under, make_zip, write_tree
from PIL import Image

AWKWARD = ["../x", "/x", "a/../../y", "..\\z", "C:\\w", "CON", "nul.txt", "same", "SAME", "bell\a\x1b[2J", "dot.", "é" * 200, "bad??"]


def png(size=(3, 2)):
    out = io.BytesIO()
    Image.new("RGBA", size, (1, 2, 3, 255)).save(out, "png")
    return out.getvalue()


def awkward_zip(folder):
    archive = make_zip(folder / "awkward.zip", {name: bytes([0, number]) for number, name in enumerate(AWKWARD)})
    archive.write_bytes(archive.read_bytes().replace(b"bad??", b"bad\xff\xfe"))
    return archive


def test_awkward_names_stay_under_the_folder(oldhaunt, tmp_path):
    archive = awkward_zip(tmp_path)
    oldhaunt.run("extract", archive, "-o", tmp_path / "deep/er/out")
    written = files_under(tmp_path / "deep/er/out")
    assert sorted(written.values()) == [bytes([0, number]) for number in range(len(AWKWARD))]
    assert len(files_under(tmp_path)) == len(written) + 1
    assert len({name.lower() for name in written}) == len(written)
    for step in (step for name in written for step in name.split("/")):
        assert min(step) >= " " and not set(step) & set('\\:*?"<>|') and step.split(".")[0].upper() not in ("CON", "NUL")


def test_awkward_names_stay_text(oldhaunt, tmp_path):
    archive = awkward_zip(tmp_path)
    assert len([entry for entry in oldhaunt.json("list", archive, "-r")["entries"] if entry["kind"] != "folder"]) == len(AWKWARD)
    assert not set(oldhaunt.run("list", archive, "-r").stdout.decode()) & set("\a\x1b")


def test_overwriting_needs_force(oldhaunt, tmp_path):
    source = write_tree(tmp_path / "in", {"a": b"\0new"})
    out = write_tree(tmp_path / "out", {"a.bin": b"old"})
    assert "--force" in oldhaunt.run("extract", source, "-o", out, status=1).stderr
    assert files_under(out) == {"a.bin": b"old"}
    oldhaunt.run("extract", source, "-o", out, "--force")
    assert files_under(out) == {"a.bin": b"\0new"}


def test_nothing_is_written_through_a_link(oldhaunt, tmp_path):
    source = write_tree(tmp_path / "in", {"sub/a": b"\0"})
    (tmp_path / "out").mkdir()
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "out/sub").symlink_to(tmp_path / "elsewhere")
    oldhaunt.run("extract", source, "-o", tmp_path / "out", "--force", status=1)
    assert files_under(tmp_path / "elsewhere") == {}


def test_it_goes_on_past_a_bad_entry(oldhaunt, tmp_path):
    source = write_tree(tmp_path / "in", {"a": png(), "sub/b": png()[:45], "sub/c": png()})
    errors = oldhaunt.run("extract", source, "-o", tmp_path / "out", "-j", 3, status=1).stderr
    assert "sub/b" in errors and "2 extracted, 1 failed" in errors
    assert set(files_under(tmp_path / "out")) == {"a.png", "sub/c.png"}
    assert Image.open(tmp_path / "out/a.png").convert("RGBA").getpixel((2, 1)) == (1, 2, 3, 255)


def test_glob_and_kind_choose(oldhaunt, tmp_path):
    source = write_tree(tmp_path / "in", {"A/one.x": png(), "A/two.x": b"\0", "b/three.y": png()})
    oldhaunt.run("extract", source, "*.X", "--kind", "picture", "--as", "rgb24", "-o", tmp_path / "out")
    assert files_under(tmp_path / "out") == {"A/one.x.rgb": b"\1\2\3" * 6}


def test_a_full_disk_leaves_no_half_file(oldhaunt, tmp_path):
    source = write_tree(tmp_path / "in", {"big": bytes(200000), "small": b"\0"})
    errors = oldhaunt.run("extract", source, "-o", tmp_path / "out", status=1,
                          preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50000, 50000))).stderr
    assert "big.bin: cannot write" in errors
    assert set(files_under(tmp_path / "out")) == {"small.bin"}
    with open("/dev/full", "wb") as full:
        assert "No space left" in oldhaunt.run("cat", source / "big", stdout=full, status=1).stderr


def test_a_huge_picture_is_refused(oldhaunt, tmp_path):
    for width, height, limit in [(20000, 1, "16384"), (10000, 10000, "64")]:
        data = bytearray(png())
        struct.pack_into(">II", data, 16, width, height)
        struct.pack_into(">I", data, 29, zlib.crc32(data[12:29]))
        (tmp_path / "huge.png").write_bytes(data)
        errors = oldhaunt.run("cat", tmp_path / "huge.png", "--as", "rgba", status=1).stderr
        assert limit in errors.replace(",", "") and "limit" in errors


def test_dds_file_with_no_pixels(oldhaunt, tmp_path):
    (tmp_path / "flat.dds").write_bytes((b"DDS " + struct.pack("<4I", 124, 0, 0, 8)).ljust(84, b"\0") + b"DXT1".ljust(44, b"\0"))
    assert "a side of 0 pixels" in oldhaunt.run("cat", tmp_path / "flat.dds", "--as", "png", status=1).stderr
