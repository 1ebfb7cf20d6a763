"""Tables of text: export, overrides and `pack`."""

import shutil

import pytest
from harness.files import as_people_save, files_under
from quantic.bigfile import TEXTS, sized, text, u32, write_set

HEADER = "language\tkey_hex\ttext\n"
LONG = "Ünd so weiter, 𝄞 " * 6000


@pytest.fixture
def table(tmp_path):
    def write(contents, folder=tmp_path / "overrides"):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "lines.tsv").write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        return folder

    return write


def menu(oldhaunt, *options):
    return oldhaunt.play("demo:quantic", "--ticks", 3, *options, script="1 skip")["choices"][:2]


def test_export(oldhaunt, corpus):
    text = oldhaunt.cat(corpus / "quantic/made/mini/Resources/BigFile_WIN.idx/29/257/1016/600", "text")
    assert text == (corpus / "quantic/made/mini.text.tsv").read_bytes()


def test_override_replaces_a_line_or_adds_a_language(oldhaunt, table):
    folder = table(f"{HEADER}ENG\tMENU_BEGIN\t{LONG}\nCYM\tMENU_LOAD\tLlwytho\n")
    assert menu(oldhaunt, "--data", folder) == [LONG, "Load"]
    assert menu(oldhaunt, "--data", folder, "--language", "cym") == ["Begin", "Llwytho"]


@pytest.mark.parametrize(
    "text, early, late",
    [("All in one", "All in one", "All in one"), ("{S}A{B}Bb{B}Cc", "A", "Cc"), ("{*2}B{*TC:0|900}A", "A", "B"),
     ("{*1-2}A{*TC:9000|9900}B", "A", "A")],
)
def test_override_with_other_pages_than_its_voice(oldhaunt, table, text, early, late):
    options = ("--scene", "street", "--data", table(f"{HEADER}ENG\tARRIVE\t{text}\n"))
    assert [oldhaunt.play("demo:quantic", *options, "--ticks", t)["subtitle"] for t in (65, 150)] == [early, late]


def test_players_own_override_folder(oldhaunt, table):
    table(f"{HEADER}ENG\tMENU_BEGIN\tGo\n", oldhaunt.home / "saves/quantic-the-lamp-at-number-nine/overrides")
    assert menu(oldhaunt) == ["Go", "Load"]


def test_table_as_people_save_it(oldhaunt, table):
    plain = f"{HEADER}ENG\tMENU_BEGIN\tDÉBUT\n"
    others = [plain.encode("cp1252"), '"Text"\t"Key_Hex"\t"Language"\n\t\t\n"DÉBUT"\t"MENU_BEGIN"\t"eng"\n'.encode()]
    others += [f"My translation\n\n{HEADER}{plain}", "sep=;\nLanguage;Key Hex;Text\n;;\nEnglish;MENU_BEGIN;DÉBUT;\n",
               'note,text,language,key_hex\n"one, ""two""",DÉBUT,ENG,MENU_BEGIN']
    for saved in as_people_save(plain) + others:
        assert menu(oldhaunt, "--data", table(saved))[0].strip() == "DÉBUT", saved


def test_row_that_names_no_line_is_warned_of(oldhaunt, table):
    folder = table(f"{HEADER}FRE\tMENU_BEGIN\tAllez\nCYM\tMENU_LOAD\tLlwytho\nENG\tMENU_BEGUN\tGo\n")
    log = oldhaunt.run("play", "demo:quantic", "--headless", "--ticks", 0, "--data", folder).stderr
    assert log.count("warning") == 1 and "line 4: this game has no line" in log


def test_odd_language_is_warned_of(oldhaunt, table):
    folder = table(f"{HEADER}ENG.\tMENU_BEGIN\tGo\n")
    assert 'line 2: "ENG." is taken' in oldhaunt.run("play", "demo:quantic", "--headless", "--ticks", 0, "--data", folder).stderr


def test_extracted_table_that_has_lost_its_first_row(oldhaunt, tmp_path):
    (tmp_path / "LOCALIZATION_CONTAINER").mkdir()
    (tmp_path / "LOCALIZATION_CONTAINER/1.txt").write_text("ENG\tMENU_BEGIN\t2\t-\tGo\n")
    assert "first row" in oldhaunt.run("play", "demo:quantic", "--headless", "--ticks", 1, "--data", tmp_path, status=1).stderr


def test_quoted_field_may_hold_tabs_and_lines(oldhaunt, table):
    folder = table(f'{HEADER}ENG\tMENU_BEGIN\t"a\t""b""\nc"\nENG\tMENU_LOAD\t"Now," she said\n')
    assert menu(oldhaunt, "--data", folder) == ['a\t"b"\nc', '"Now," she said']


@pytest.mark.parametrize("contents, cause", [
    ("language\tkey\n", "line 1: the first row"),
    (HEADER + "ENG\n", "line 2: a row needs"),
    ("language,key,text\n\nENG,A,Yes, please\n", "line 3: the row has too many columns"),
])
def test_bad_table(oldhaunt, table, contents, cause):
    assert cause in oldhaunt.run("play", "demo:quantic", "--headless", "--ticks", 1, "--data", table(contents), status=1).stderr


@pytest.mark.parametrize(
    "index, texts, key",
    [
        ("mini/Resources/BigFile_WIN.idx", "29/257/1016/600", "9fb6688a"),
        ("mini/Resources/BigFile_WIN.idm", "29/257/1016/600", "8002b92a"),
        ("beyond/BigFile_PC.idx", "29/7/1016/2", "TEST_K1"),
        ("beyond/BigFile_PC.idx", "1016/1", "TEST_OK"),
    ],
)
def test_pack_changes_the_text_and_nothing_else(oldhaunt, corpus, table, tmp_path, index, texts, key):
    original = corpus / "quantic/made" / index
    before = oldhaunt.cat(original / texts, "text").decode().splitlines()
    folder = table(f"language\t{before[0].split()[1]}\ttext\nENG\t{key}\t{LONG}\nCYM\t{key}\tNewydd\nENG\tabsent\t-\n")
    assert "line 4" in oldhaunt.run("pack", original, folder, "-o", tmp_path / "out").stderr
    indexes = list((tmp_path / "out").glob("*.id?"))
    assert len(indexes) == (2 if "mini" in index else 1)
    for packed in indexes:
        after = oldhaunt.cat(packed / texts, "text").decode().splitlines()
        assert [line.split("\t")[4] for line in after if line.startswith(("ENG\t" + key, "CYM\t" + key))] == [LONG, "Newydd"]
        assert {line for line in before if not line.startswith("ENG\t" + key)} <= set(after)
        assert oldhaunt.json("check", packed)["faults"] == []
    assert "--force" in oldhaunt.run("pack", original, folder, "-o", tmp_path / "out", status=1).stderr


def test_pack_knows_a_language_by_any_spelling_and_adds_a_line_that_it_lacks(oldhaunt, table, tmp_path):
    def language(code, *keys):
        rows = b"".join(u32(key, 0, 1, 2, 0, 0, 0) for key in keys)
        return b"\2" + text(code) + u32(len(keys)) + rows + text("x".encode("utf-16-be"))

    texts = sized(("LOCALIZ_", 5, b"\1" + u32(2) + language("FRA", 1) + language("ENG", 1, 2)))
    index = write_set(tmp_path / "game", {(TEXTS, 1): texts})
    oldhaunt.run("pack", index, table(f"{HEADER}French\t1\tun\nFRE\t2\tdeux\n"), "-o", tmp_path / "out")
    rows = [row.split("\t") for row in oldhaunt.cat(tmp_path / "out" / index.name / "1016/1", "text").decode().splitlines()]
    assert [(row[0], row[4]) for row in rows[1:]] == [("FRA", "un"), ("FRA", "deux"), ("ENG", "x"), ("ENG", "x")]


def test_extracted_edited_and_packed_demo_plays(oldhaunt, tmp_path):
    (tmp_path / "demo.zip").write_bytes(oldhaunt.cat("demo:quantic"))
    shutil.unpack_archive(tmp_path / "demo.zip", tmp_path / "game")
    index = tmp_path / "game/Resources/BigFile_WIN.idx"
    oldhaunt.run("extract", index, "--kind", "text", "-o", tmp_path / "text")
    (file,) = (tmp_path / "text").rglob("LOCALIZATION_CONTAINER/*")
    file.write_text(file.read_text().replace("\tBegin\n", "\tOnward\n"))
    before = files_under(tmp_path / "game")
    assert "own folder" in oldhaunt.run("pack", index, tmp_path / "text", "-o", index.parent, "--force", status=1).stderr
    oldhaunt.run("pack", index, tmp_path / "text", "-o", tmp_path / "out")
    assert files_under(tmp_path / "game") == before
    assert oldhaunt.play(tmp_path / "out", "--ticks", 3)["choices"][0] == "Onward"


def test_pack_with_no_matching_line_writes_nothing(oldhaunt, table, tmp_path):
    result = oldhaunt.run("pack", "demo:quantic/Resources/BigFile_WIN.idx", table(HEADER + "ENG\t1\tx\n"), "-o", tmp_path / "out", status=1)
    assert "none of the lines" in result.stderr and not (tmp_path / "out").exists()
