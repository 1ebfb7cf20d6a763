"""BigFile sets through list, info, cat and check."""

import csv
import hashlib
import json
import os
import random
import shutil
import subprocess

import pytest
from harness.files import wav_samples
from quantic import bigfile


@pytest.fixture
def made(corpus):
    return corpus / "quantic/made"


def copy(source, target):
    shutil.copytree(source, target, copy_function=shutil.copyfile)
    for folder in [target, *target.rglob("*/")]:
        folder.chmod(0o755)
    return target


def peak_memory(oldhaunt, *arguments):
    """In MiB. The sanitizer's store of freed memory is turned off, so that it counts what is held."""
    environment = oldhaunt.environment({"ASAN_OPTIONS": "quarantine_size_mb=0"})
    process = subprocess.Popen([oldhaunt.path, *arguments], stdout=subprocess.DEVNULL, env=environment)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return usage.ru_maxrss / 1024


def test_every_expected_value(oldhaunt, corpus):
    lines = [line for line in (corpus / "quantic/expected.tsv").read_text().splitlines() if line[0] != "#"]
    member = None
    for row in csv.DictReader(lines, delimiter="\t"):
        file = corpus / "quantic" / row["file"]
        path, form = f"{file}/{row['type']}/{row['id']}", ["bytes"]
        if row["kind"] == "dds":
            continue
        if row["kind"] == "segs":
            path = file
        elif row["kind"] == "object":
            path = member = f"{file}/29/{row['note'].split(':')[1]}/{row['type']}/{row['id']}"
        elif row["kind"] == "part":
            path = f"{member}/{row['note'].split()[1]}"
        elif row["kind"] == "mp3":
            form = ["mp3", "--track", row["note"].split()[1] if "stream" in row["note"] else 0]
        data = oldhaunt.cat(path, *form)
        assert (len(data), hashlib.sha256(data).hexdigest()) == (int(row["unpacked_size"]), row["sha256"]), row
        assert len(oldhaunt.cat(path, "stored")) == int(row["stored_size"]), row


def test_both_indexes_give_the_stored_entries_and_their_names(oldhaunt, made):
    for row in csv.DictReader((made / "mini.entries.tsv").read_text().splitlines(), delimiter="\t"):
        for index in (row["index"], row["index"].replace(".idx", ".idm")):
            stored = oldhaunt.cat(f"{made}/mini/{index}/{row['type']}/{row['id']}", "stored")
            assert hashlib.sha256(stored).hexdigest() == row["sha256_of_stored_bytes"]
        assert row["name"] in oldhaunt.run("list", f"{made}/mini/{row['index']}/{row['type']}").stdout.decode()


def described_objects(made, name):
    """The path of each object of a .contents.txt file, with its lines."""
    sets = {"mini": "mini/Resources/BigFile_WIN.idx", "ps3": "ps3/BigFile_PS3.idm"}
    objects = {}
    for line in (made / f"{name}.contents.txt").read_text().splitlines():
        if not line.startswith(" "):
            ref, *holder = line.replace(":", "/").split(" in container ")
            index = "mini/Resources/LanguageData/O-LanguageData_WIN.idx" if line == "4091:500" else sets.get(name)
            path = f"{made}/{index or name + '/BigFile_PC.idx'}/{f'29/{holder[0]}/' if holder else ''}{ref}"
        else:
            objects.setdefault(path, []).append(line.strip())
    return objects


@pytest.mark.parametrize("name", ["mini", "ps3", "beyond", "detroit"])
def test_described_contents(oldhaunt, made, name):
    for path, lines in described_objects(made, name).items():
        words = {line.split()[0] for line in lines}
        facts = oldhaunt.json("info", path) if words & {"references", "blocks", "streams"} else {}
        text = oldhaunt.cat(path, "text").decode() if words & {"text", "scene"} else ""
        for line in lines:
            first, *rest = line.split()
            if first == "references":
                assert [target.split("/")[-1] for target in facts["references"]] == [ref.split(":")[1] for ref in rest]
            elif first == "text":
                assert "\t".join(rest[:4] + [line.split('"', 1)[1][:-1]]) in text.splitlines()
            elif "sha256" in rest and "script" in rest:
                assert hashlib.sha256(oldhaunt.cat(f"{path}/script-0")).hexdigest() == rest[-1]
            elif first in ("element", "scene") or "zone" in rest:
                assert line in text
            elif first == "blocks":
                assert (facts["blocks"], facts["silent_blocks"]) == (int(rest[0]), int(rest[2] != "none"))
            elif first == "subtitle":
                assert facts["subtitle_times"].split() == rest[3:]
            elif first == "streams":
                assert (facts["streams"], facts["channels"]) == (3, 6)


def test_type_names(oldhaunt, corpus, tmp_path):
    rows = [line.split("\t") for line in (corpus / "quantic/observed/type-names.tsv").read_text().splitlines()]
    names = {int(row[0]): row[2] for row in rows if row[0].isdigit()} | {77777: "77777"}
    (tmp_path / "BigFile_WIN.idx").write_bytes(bigfile.index([(number, 1, 2048, 9, 0, 0) for number in names]))
    listed = {entry["path"] for entry in oldhaunt.json("list", tmp_path / "BigFile_WIN.idx")["entries"]}
    assert len(listed) == len(names) and "77777" in listed
    assert len(listed - set(names.values())) < 20, "only a name that two numbers share is spelt otherwise"


def test_speech_is_one_stream_with_its_silent_second_in_place(oldhaunt, made):
    path = f"{made}/mini/Resources/LanguageData/O-LanguageData_WIN.idx/4091/500"
    _, samples = wav_samples(oldhaunt.cat(path, "wav"))
    facts = oldhaunt.json("info", path)
    second = facts["rate"] * facts["channels"]
    assert not any(samples[:second]) and any(samples[second : 2 * second])
    _, joined = wav_samples(oldhaunt.cat(made / "mini.voice.mp3", "wav"))
    assert samples[second:].tobytes() == joined.tobytes()


def test_check_tallies_unknown_chunks(oldhaunt, made):
    report = oldhaunt.run("check", made / "ps3").stdout.decode()
    assert "LOADZONE version 0 (3)" in report and "0 faults" in report
    assert "our own" not in report
    own = oldhaunt.json("check", "demo:quantic/Resources/BigFile_WIN.idx/29/22")
    assert (own["unknown"], own["own_layouts"]) == (0, {"OH_SCRPT version 1": 1, "OH_SEQNC version 1": 1})


def test_check_tallies_once_what_two_indexes_lead_to(oldhaunt, made):
    once = {"FILETEXT version 0": 1, "STREAMAB version 1": 1}
    assert oldhaunt.json("check", made / "mini")["unknown_kinds"] == once
    assert oldhaunt.json("check", made / "mini/Resources/BigFile_WIN.idm")["unknown_kinds"] == {"FILETEXT version 0": 1}


def test_frame_seen_in_a_retail_container(oldhaunt, corpus, tmp_path):
    seen = bytes.fromhex((corpus / "quantic/observed/ps3-texture-frame.hex").read_text())
    entry = bigfile.sized(("DC_INFO ", 1, bigfile.u32(1, 7, 1))) + seen + b"FILETEXT".ljust(151, b"\0")
    (tmp_path / "container").write_bytes(entry)
    parts = oldhaunt.json("list", tmp_path / "container/7/1")["entries"]
    assert [part["size"] for part in parts] == [0x18769, 0x68C2, 0x242D]


def test_info_says_whose_layout_each_chunk_has(oldhaunt):
    chunks = oldhaunt.json("info", "demo:quantic/Resources/BigFile_WIN.idx/29/1/STORYBOARD/1")["chunks"]
    assert "STORYBRD version 1 (retail)" in chunks and "OH_RULES version 1 (our own layout)" in chunks


def test_cut_or_missing_volume(oldhaunt, made, tmp_path):
    game = copy(made / "ps3", tmp_path / "game")
    os.truncate(game / "BigFile_PS3.d01", 9000)
    assert "cut short" in oldhaunt.run("cat", game / "BigFile_PS3.idm/1010/77", status=1).stderr
    (game / "BigFile_PS3.d01").unlink()
    assert "BigFile_PS3.d01 is missing" in oldhaunt.run("cat", game / "BigFile_PS3.idm/1010/77", status=1).stderr
    assert oldhaunt.json("detect", game)["games"][0]["missing"] == ["BigFile_PS3.d01"]


def test_encrypted_index_is_named_and_its_volumes_are_scanned(oldhaunt, made, tmp_path):
    game = copy(made / "ps3", tmp_path / "game")
    (game / "BigFile_PS3.idm").unlink()
    (game / "BigFile_PS3.sdat").write_bytes(b"NPD\0" + bytes(range(256)))
    listing = oldhaunt.run("list", game / "BigFile_PS3.sdat", "-r")
    assert "encrypted" in listing.stderr and "SCENE/80" in listing.stdout.decode()
    assert oldhaunt.json("check", game)["unknown_kinds"]["LOADZONE version 0"] == 3
    played = oldhaunt.run("play", game, "--headless", "--scene", "_0101_PORCH", "--ticks", 2, "--state", "-")
    assert json.loads(played.stdout)["scene"] == "_0101_PORCH"
    assert played.stderr.count("were scanned") == 1
    for volume in game.glob("*.d??"):
        volume.unlink()
    assert "does not decrypt" in oldhaunt.run("list", game / "BigFile_PS3.sdat", status=1).stderr


@pytest.mark.parametrize("contents", [b"", b"QUANTICDREAM", bytes(range(256))])
def test_index_without_its_signature(oldhaunt, tmp_path, contents):
    (tmp_path / "BigFile_PS3.idm").write_bytes(contents)
    assert "damaged or encrypted" in oldhaunt.run("list", tmp_path / "BigFile_PS3.idm", status=1).stderr
    assert b"damaged or encrypted" in oldhaunt.run("check", tmp_path, status=1).stdout


def test_object_with_scripts_extracts_whole(oldhaunt, made, tmp_path):
    index = made / "ps3/BigFile_PS3.idm"
    oldhaunt.run("extract", index, "--as", "bytes", "-o", tmp_path)
    for path in ("GAME_MANAGER/2", "DATA_CONTAINER/40/SCENE/81"):
        assert (tmp_path / f"{path}.bin").read_bytes() == oldhaunt.cat(index / path)


def test_unknown_version(oldhaunt, tmp_path):
    (tmp_path / "BigFile_PC.idx").write_bytes(bigfile.index([], version=21))
    assert "unknown index version 21" in oldhaunt.run("list", tmp_path / "BigFile_PC.idx", status=1).stderr
    assert "unknown index version 21" in oldhaunt.run("play", tmp_path, "--headless", status=1).stderr


def test_offset_near_4_gib(oldhaunt, tmp_path):
    offset = 2**32 - 2048
    (tmp_path / "BigFile_WIN.idx").write_bytes(bigfile.index([(7, 1, offset, 9, 0, 3)]))
    with open(tmp_path / "BigFile_WIN.d03", "wb") as volume:
        volume.seek(offset)
        volume.write(b"QZIP\0last")
    assert oldhaunt.cat(tmp_path / "bigfile_win.IDX/7/1") == b"last"


def test_fahrenheit_index(oldhaunt, tmp_path):
    def little(*numbers):
        return b"".join(number.to_bytes(4, "little") for number in numbers)

    rows = little(85, 2, 2094, 1, 32, 29, 1, 48) + little(5, 2048, 3, 0) + little(6, 0, 4, 1)
    (tmp_path / "BigFile_PC.idm").write_bytes(b"QUANTICDREAMTABIDMEM" + rows)
    (tmp_path / "BigFile_PC.dat").write_bytes(bytes(2048) + b"one")
    (tmp_path / "BigFile_PC.d01").write_bytes(b"four")
    assert [oldhaunt.cat(tmp_path / "BigFile_PC.idm" / path) for path in ("2094/5", "29/6")] == [b"one", b"four"]
    assert oldhaunt.json("detect", tmp_path)["games"][0]["title"] == "Fahrenheit"


def test_huge_index_lists_without_its_volumes(oldhaunt, tmp_path):
    rows = [(2002 if n % 2 else 4091, n * 7919 % 1000003, 2048 * n, 100, 0, n % 9) for n in range(500000)]
    (tmp_path / "BigFile_WIN.idx").write_bytes(bigfile.index(rows))
    assert oldhaunt.json("info", tmp_path / "BigFile_WIN.idx")["entries"] == 500000
    assert oldhaunt.run("list", tmp_path / "BigFile_WIN.idx/4091").stdout.count(b"\n") == 250000


def test_small_entries_are_right_in_any_order_and_keep_their_names(oldhaunt, tmp_path):
    ids = random.Random(1).sample(range(2**32), 150)
    ids[:100] = sorted(ids[:100])
    index = bigfile.write_set(tmp_path, {(7, id): f"entry {id}".encode().ljust(id % 3000) for id in ids})
    named = b"".join(bigfile.u32(7, 1, id) + bigfile.text(f"NAME_{id}\0") + bytes(24) for id in ids)
    index.with_suffix(".dbg").write_bytes(bigfile.MAGIC + bigfile.u32(13, len(ids)) + named)
    listed = oldhaunt.json("list", index / "7")["entries"]
    assert [(entry["path"], entry["name"]) for entry in listed] == [(str(id), f"NAME_{id}") for id in sorted(ids)]
    oldhaunt.run("extract", index / "7", "-j", 1, "-o", tmp_path / "out")
    assert all((tmp_path / f"out/{id}.bin").read_text().strip() == f"entry {id}" for id in ids)


def test_missing_volume_does_not_flood_a_list(oldhaunt, tmp_path):
    (tmp_path / "BigFile_WIN.idx").write_bytes(bigfile.index([(29, n, 2048 * n, 41, 0, 0) for n in range(1000)]))
    result = oldhaunt.run("list", tmp_path / "BigFile_WIN.idx", "-r", status=1)
    assert result.stdout.count(b"\n") == 1001 and result.stderr.count("is missing") == 100 and "900 more" in result.stderr


def test_script_answers_to_its_number_too(oldhaunt, made):
    scene = made / "ps3/BigFile_PS3.idm/29/40/SCENE/81"
    assert oldhaunt.cat(scene / "0") == oldhaunt.cat(scene / "script-0")
    oldhaunt.run("cat", scene / "1", status=1)


def test_streaming_keeps_memory_flat(oldhaunt, tmp_path):
    peaks = []
    for count in (256, 4096):
        (tmp_path / "long.segs").write_bytes(bigfile.segs([bytes(65536)] * count))
        peaks.append(peak_memory(oldhaunt, "cat", tmp_path / "long.segs"))
    assert peaks[1] < peaks[0] + 16
