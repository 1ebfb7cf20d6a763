"""Input files, recordings and saves, which the play loop gives to every engine."""

import pytest
from harness.demos import ENGINES, RECORDINGS, STARTS
from harness.files import as_people_save, files_under
from harness.program import Program

LEVEL = STARTS["keeper"]
ORDERS = "# a note\n0 key left\n2 click 600 300 right\n3 cast POWER_IMP 40 40\n5 dig 30 30 50 50\n"


@pytest.mark.parametrize("line, cause", [
    ("soon key up", "starts with its tick"), ("5", "verb must follow"), ("5 fly 1", "fly"), ("5 key nokey", "name of a key"),
    ("5 click 1", "number is missing"), ("5 wheel 1 2", "more than"), ("5 dig one two", "one"),
])
def test_a_malformed_line_is_an_error_before_play(oldhaunt, tmp_path, line, cause):
    (tmp_path / "in.txt").write_text(f"0 key up\n\n{line}\n")
    errors = oldhaunt.run("play", *LEVEL, "--headless", "--input", tmp_path / "in.txt", "--ticks", 1, status=1).stderr
    assert "in.txt: line 3: " in errors and cause in errors


def test_input_files_as_people_save_them(oldhaunt, tmp_path):
    expected = oldhaunt.play(*LEVEL, "--ticks", 10, script=ORDERS)["hash"]
    assert expected != oldhaunt.play(*LEVEL, "--ticks", 10)["hash"]
    for variant in as_people_save(ORDERS):
        (tmp_path / "in.txt").write_bytes(variant)
        assert oldhaunt.play(*LEVEL, "--ticks", 10, "--input", tmp_path / "in.txt")["hash"] == expected, variant


@pytest.mark.parametrize("engine", ENGINES)
def test_a_recording_of_a_recording_plays_the_same(oldhaunt, tmp_path, engine):
    first = oldhaunt.play(*STARTS[engine], "--input", RECORDINGS[engine], "--ticks", 1500, "--record", tmp_path / "again.txt")
    assert oldhaunt.play(*STARTS[engine], "--input", tmp_path / "again.txt", "--ticks", 1500) == first


def test_quick_save_and_quick_load(oldhaunt):
    assert oldhaunt.play(*LEVEL, "--ticks", 30, script="20 key f5\n")["tick"] == 30
    assert [name for name in files_under(oldhaunt.home) if name.endswith("quick.sav")]
    loaded = oldhaunt.play(*LEVEL, "--ticks", 5, script="0 key f9\n")
    assert loaded["hash"] == oldhaunt.play(*LEVEL, "--ticks", 25)["hash"]


def test_a_headless_run_writes_no_user_folder(tmp_path):
    Program().run("play", *LEVEL, "--headless", "--ticks", 5, env={"HOME": tmp_path, "XDG_DATA_HOME": tmp_path, "XDG_CONFIG_HOME": tmp_path})
    assert files_under(tmp_path) == {}


def test_a_damaged_or_foreign_save_is_refused_and_left(oldhaunt, tmp_path):
    save = tmp_path / "a.sav"
    oldhaunt.play(*LEVEL, "--ticks", 5, "--save", save)
    assert "keeper engine" in oldhaunt.run("play", "demo:quantic", "--headless", "--load", save, status=1).stderr
    damaged = save.read_bytes()[:-40] + bytes(40)
    save.write_bytes(damaged)
    assert "a.sav: offset" in oldhaunt.run("play", "demo:keeper", "--headless", "--load", save, status=1).stderr
    assert save.read_bytes() == damaged
