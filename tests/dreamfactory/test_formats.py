"""The asset tree's rows, on the corpus and on files of the kinds that it lacks."""

import hashlib

from dreamfactory.files import File, bank_file, movie_file

from harness.files import ffmpeg, files_under

FORMS = {"frame": ("indexed", "depth"), "sprite": ("indexed", "mask"), "audio": ("s16le",), "script": ("text",)}


def rows_of(path):
    return [line.split("\t") for line in path.read_text().splitlines() if not line.startswith("#")]


def test_every_expected_value(oldhaunt, corpus, tmp_path):
    folder = corpus / "dreamfactory"
    rows = rows_of(folder / "expected.tsv")
    digests = {}
    for form, kind in (("indexed", "picture"), ("s16le", "sound"), ("text", "script")):
        oldhaunt.run("extract", folder, "-o", tmp_path / form, "--as", form, "--kind", kind)
        for name, contents in files_under(tmp_path / form).items():
            digests[name.rsplit(".", 1)[0], form] = hashlib.sha256(contents).hexdigest()
    for name, kind, container, size, first, second, *_ in rows:
        if kind == "file":
            counts = dict(part.split("=") for part in size.split(","))
            info = oldhaunt.json("info", folder / name)
            assert [info[key] for key in ("size", "containers", "free")] == [
                int(counts[key]) for key in ("bytes", "containers", "free")
            ]
            continue
        assert digests[f"{name}/{container}", FORMS[kind][0]] == first, (name, container)
        if second != "-":
            assert hashlib.sha256(oldhaunt.cat(folder / name / container, FORMS[kind][1])).hexdigest() == second, (
                name,
                container,
            )
    assert len(rows) > 200


def test_a_picture_is_decoded_after_those_before_it(oldhaunt, corpus):
    row = [row for row in rows_of(corpus / "dreamfactory/expected.tsv") if row[0] == "codec/opcodes.mov"][-1]
    assert hashlib.sha256(oldhaunt.cat(corpus / "dreamfactory" / row[0] / row[2], "indexed")).hexdigest() == row[4]


def test_the_real_save_reads_as_a_file(oldhaunt, corpus):
    text = oldhaunt.cat(corpus / "dreamfactory/published/M4P0FCL.ti", "text").decode()
    assert [line.split("\t") for line in text.splitlines()] == rows_of(corpus / "dreamfactory/expected-save.tsv")
    info = oldhaunt.json("info", corpus / "dreamfactory/published/M4P0FCL.ti")
    assert (info["type"], info["creator"]) == ("RTDO", "DFRT")


def test_the_corpus_checks_clean(oldhaunt, corpus):
    report = oldhaunt.json("check", corpus / "dreamfactory/mini")
    assert report["faults"] == report["warnings"] == []


SEGMENTS = [
    {
        "frames": [{"colour": 5, "hold": 30, "sound": "s"}, {"colour": 6, "regions": [{"rect": (0, 0, 9, 9)}]}],
        "size": (64, 48),
        "sounds": {"s": {"ticks": 20, "level": 74}},
        "music": {"m": {"ticks": 9, "level": 70, "rate": 22050}},
    },
    {"frames": [{"colour": 7, "hold": 30}], "size": (64, 48)},
]


def test_both_byte_orders_read_alike(oldhaunt, tmp_path):
    for name, order in (("little.mov", "<"), ("big.mov", ">")):
        (tmp_path / name).write_bytes(movie_file(*SEGMENTS, order=order))
    assert oldhaunt.json("info", tmp_path / "big.mov")["byte_order"] == "big-endian"
    assert oldhaunt.cat(tmp_path / "big.mov", "indexed") == b"".join(bytes([colour]) * 64 * 48 for colour in (5, 6, 7))
    assert oldhaunt.cat(tmp_path / "big.mov", "s16le") == oldhaunt.cat(tmp_path / "little.mov", "s16le")


def test_a_movie_exports_with_mixed_sound(oldhaunt, tmp_path):
    (tmp_path / "a.mov").write_bytes(movie_file(*SEGMENTS))
    (tmp_path / "a.mkv").write_bytes(oldhaunt.cat(tmp_path / "a.mov", "mkv"))
    samples = memoryview(ffmpeg(tmp_path / "a.mkv", "-f", "s16le")).cast("h")
    assert (len(samples), samples[1000], samples[30000]) == (2 * 22050, 16 * 256, 6 * 256)


def test_a_theme_exports_in_play_order(oldhaunt, tmp_path):
    pieces = {"a": {"ticks": 12, "level": 65}, "b": {"ticks": 12, "level": 66, "rate": 22050}}
    (tmp_path / "a.trk").write_bytes(bank_file("a", {}, pieces, [2, 9, 1, 2]))
    samples = memoryview(oldhaunt.cat(tmp_path / "a.trk/1", "s16le")).cast("h")
    assert len(samples) == 3 * 4410 and list(samples[2000::4410]) == [512, 256, 512]


def test_blocks_thumbnails_and_strays_are_listed(oldhaunt, tmp_path):
    (tmp_path / "a.mov").write_bytes(movie_file(SEGMENTS[0]))
    assert [entry["size"] for entry in oldhaunt.json("list", tmp_path / "a.mov/2")["entries"]] == [9] * 8
    assert [entry["kind"] for entry in oldhaunt.json("list", tmp_path / "a.mov/7")["entries"]] == ["picture"]
    assert "inferred" in oldhaunt.json("info", tmp_path / "a.mov/7/0")["note"]
    assert oldhaunt.cat(tmp_path / "a.mov/7/0", "indexed") == bytes(range(256)) * 4
    assert {"2/7", "7/0"} <= {entry["path"] for entry in oldhaunt.json("list", tmp_path / "a.mov", "-r")["entries"]}
    oldhaunt.run("extract", tmp_path / "a.mov", "-o", tmp_path / "out")
    assert {name for name in files_under(tmp_path / "out") if name[0] in "27"} == {"2.wav", "7.bin", "7/0.png"}
    file = File()
    file.blocks.append(None)
    file.sprite(9), file.sound(5), file.script("code stray (); endcode")
    (tmp_path / "strays").write_bytes(file.bytes())
    listed = [(entry["path"], entry["kind"]) for entry in oldhaunt.json("list", tmp_path / "strays")["entries"]]
    assert listed == [("0", "data"), ("2", "picture"), ("3", "sound"), ("4", "script")]


def test_version_1_lists_and_extracts(oldhaunt, tmp_path):
    movie, room, bank = (File(version=1) for _ in range(3))
    movie.header.put(0x18, "h", 1).put(0x22, "2hi", 8, 16, 3).palette(0x3E).put(
        0x8C2 + 0x1C, "i48x", movie.frame(5, 16, 8)
    )
    room.header.palette(0x50)
    room.frame(6, 16, 8), room.script("code x (); makecricket (); endcode")
    bank.header.put(0x1A, "h", 1).put(0x1E, "h", bank.sound(6)).text(0x9E, "bank").text(0xBA, "shot", 24)
    (tmp_path / "dust").mkdir()
    for name, file in (("A.MOV", movie), ("B.SET", room), ("C.SND", bank)):
        (tmp_path / "dust" / name).write_bytes(file.bytes())
    oldhaunt.run("extract", tmp_path / "dust", "-o", tmp_path / "out")
    files = files_under(tmp_path / "out")
    assert {"A.MOV.mkv", "B.SET/1.png", "C.SND/1.wav"} <= set(files) and b"makeball ()" in files["B.SET/2.txt"]
    assert oldhaunt.play(tmp_path / "dust/A.MOV")["movie"] is None


def test_version_5_is_refused_by_name(oldhaunt, tmp_path):
    (tmp_path / "a.move").write_bytes(File(version=5).bytes(b"EVOMEM5D"))
    assert "version 5 (RedJack)" in oldhaunt.run("list", tmp_path / "a.move", status=1).stderr


def test_a_file_cut_short_is_a_fault_and_still_lists(oldhaunt, tmp_path):
    (tmp_path / "a.mov").write_bytes(movie_file(*SEGMENTS)[:-700])
    assert "cut short" in oldhaunt.json("check", tmp_path / "a.mov", status=1)["faults"][0]["message"]
    assert len(oldhaunt.json("list", tmp_path / "a.mov")["entries"]) > 5


def labels(oldhaunt, path):
    return {entry["path"]: (entry["kind"], entry.get("name")) for entry in oldhaunt.json("list", path)["entries"]}


def test_the_outlines_of_version_1_name_its_containers(oldhaunt, tmp_path):
    room, stage, puppet = (File(version=1) for _ in range(3))
    moves = room.block()
    room.header.put(8, "i", 2).put(0x1E, "h", 1).put(0x26, "2h", 1, 1).palette(0x50)
    room.header.text(0x850 + 12, "porch").put(0x850 + 28, "i", room.script("code x (); endcode"))
    for index, colour in enumerate((6, 7)):
        moves.put(index * 28 + 6, "3h12xi", 2, 3, 1 + index, room.frame(colour, 16, 8))
        room.frame(None, 16, 8)
    stage.header.palette(36).put(2100, "3i4x", 1, 0, stage.frame(9, 16, 8)).text(2104 + 12, "desk")
    stage.header.put(2104 + 8, "i", stage.hotspots([("ok", (0, 0, 9, 9), "")], 0, 4, 32, 4))
    puppet.block(), puppet.block().put(0x16, "h", 0)
    puppet.block().put(0x16 + 262, "h4xi", 1, puppet.sprite(3)).put(0x16 + 11 * 262, "h", 0)
    puppet.header.palette(0x3A).put(0x86E, "h8xi", 1, puppet.sound(6)).text(0x870 + 280, "howdy", 32)
    for name, file in (("A.SET", room), ("B.FLT", stage), ("C.PUP", puppet)):
        (tmp_path / name).write_bytes(file.bytes())
    found = labels(oldhaunt, tmp_path / "A.SET")
    assert [found[name] for name in "246"] == [("script", "porch"), ("picture", "to 2,3 north"), ("picture", "to 2,3 south")]
    assert oldhaunt.cat(tmp_path / "A.SET/6", "indexed") == b"\7" * 128
    assert {("picture", "desk"), ("script", "ok")} <= set(labels(oldhaunt, tmp_path / "B.FLT").values())
    assert {("picture", "body"), ("sound", "howdy")} <= set(labels(oldhaunt, tmp_path / "C.PUP").values())


def test_a_movie_of_version_1_has_its_sounds(oldhaunt, tmp_path):
    movie = File(version=1)
    movie.header.put(0x18, "h", 1).put(0x22, "2hi", 8, 16, 3).palette(0x3E).put(0x8C2 + 6, "h", 1)
    movie.header.put(0x8C2 + 0x1C, "2hi44x", movie.frame(5, 16, 8), 77, -movie.sound(60, level=65))
    (tmp_path / "A.MOV").write_bytes(movie.bytes())
    assert oldhaunt.cat(tmp_path / "A.MOV", "s16le") == b"\0\1" * 11025


def test_two_colours_of_a_version_1_movie_leave_the_screen(game, oldhaunt, tmp_path):
    movie = File(version=1)
    movie.header.put(0x18, "h", 3).put(0x22, "2hi", 8, 16, 10).palette(0x3E)
    for index, colour in enumerate((5, 255, 0)):
        movie.header.put(0x8C2 + index * 80 + 0x1C, "i48x", movie.frame(colour, 16, 8))
    (tmp_path / "A.MOV").write_bytes(movie.bytes())
    assert oldhaunt.cat(tmp_path / "A.MOV", "indexed") == bytes([5]) * 3 * 128
    assert game.play(tmp_path / "A.MOV", shots=[15]).shots[15].at(3, 3) == 5
