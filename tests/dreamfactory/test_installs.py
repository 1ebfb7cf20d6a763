"""Discs, search paths, editions and damaged copies."""

import shutil

import pytest
from dreamfactory.discs import HANDLERS, room_colour, write_discs
from dreamfactory.files import bank_file, boot_file, movie_file, set_file, stage_file
from dreamfactory.game import LIBRARY

from harness.files import make_iso, write_tree


def test_each_disc_has_its_own_room(game, oldhaunt, tmp_path):
    folders = write_discs(tmp_path / "folders")
    (tmp_path / "images").mkdir()
    images = [make_iso(folder, tmp_path / f"images/{folder.name.lower()}.iso") for folder in folders]
    for paths in (
        [folders[0]],
        [folders[1]],
        [folders[0].parent],
        images,
        images[::-1],
        [images[1]],
        [images[0], folders[1]],
    ):
        run = game.play(*paths, events="50 key 2", shots=[40, 99], ticks=100)
        assert (run.shots[40].at(5, 5), room_colour(run), run.log) == (10, 20, "")
    assert [found["missing"] for found in oldhaunt.json("detect", tmp_path / "images")["games"]] == [[]]


def test_with_one_disc_play_pauses_and_names_the_other(game, oldhaunt, tmp_path):
    first, second = write_discs(tmp_path / "a/b/c")
    away = shutil.move(second, tmp_path / "elsewhere")
    assert oldhaunt.json("detect", first)["games"][0]["missing"] == ["disc 2"]
    run = game.play(first, "--save", tmp_path / "waiting.sav", events="10 key 2;50 key enter;90 key escape")
    assert "disc 2 (Ship2)" in run.log and run["set"] is None and run["tick"] == 91
    assert room_colour(game.play(first, away, "--load", tmp_path / "waiting.sav", shots=[99])) == 20
    alone = shutil.move(away, tmp_path / "a/b/c/Ship2")
    shutil.rmtree(first)
    assert "disc 1" in game.play(alone, status=1).log


@pytest.mark.parametrize("files", [{"DATA/ROOM.SET": set_file()}, {"PUPPETS1/A.PUP": b""}])
def test_an_unreadable_file_does_not_hide_a_disc(oldhaunt, tmp_path, files):
    first, second = write_discs(tmp_path / "a/b")
    shutil.rmtree(second)
    write_tree(second, {"DATA/A.TRK": b""} | files)
    assert oldhaunt.json("detect", first)["games"][0]["missing"] == []


@pytest.mark.parametrize("boot_folder", ["", "LOCAL/"])
def test_a_flat_edition_answers_every_path(game, tmp_path, boot_folder):
    first, _ = write_discs(tmp_path / "a/b")
    flat = write_tree(
        tmp_path / "c/d/store",
        {boot_folder + "BOOTFILE": (first / "DATA/BOOTFILE").read_bytes(), "LOCAL/ROOM.SET": set_file(tint=5)},
    )
    run = game.play(flat, events="50 key 2", shots=[99])
    assert (room_colour(run), run.log) == (15, "")


def test_an_installed_part_finds_its_discs(game, tmp_path):
    first, _ = write_discs(tmp_path / "games")
    files = {"BOOTFILE": (first / "DATA/BOOTFILE").read_bytes(), "LOCAL/MAIN.STG": stage_file()}
    run = game.play(write_tree(tmp_path / "games/installed", files), events="50 key 2", shots=[40, 99])
    assert (run.shots[40].at(5, 5), room_colour(run), run.log) == (10, 20, "")


def test_search_paths(game, tmp_path):
    (tmp_path / "secret.set").write_bytes(set_file())
    game.check(
        """
        path (1, "game:second:"); path (2, "game:FIRST:")
        opensetfile ("x.set")
        currentset () => second
        fileexists ("X.SET") & not fileexists ("y.set") => true
        path (1, "game:..:"); path (2, "game:../")
        fileexists ("secret.set") | fileexists ("../secret.set") => false
    """,
        files={"first/x.set": set_file("first"), "second/x.set": set_file("second")},
    )


def test_a_file_outside_the_paths_is_found_and_logged(game):
    run = game.run('path (1, "game:"); openstagefile ("x.stg")', files={"puzzle/x.stg": stage_file()}, errors=True)
    assert run["stage"] == "main.stg" and "game:puzzle:x.stg" in run.log


def test_check_lists_the_files_that_a_copy_lacks(game, oldhaunt):
    folder = game.write(
        'playmovie ("lost.mov"); opensetfile ("ROOM.SET"); opensetfile (me @ "x.set")\n// playmovie ("old.mov")'
    )
    report = oldhaunt.json("check", folder)
    assert report["faults"] == []
    assert [(w["line"], w["message"]) for w in report["warnings"]] == [
        (2, "names lost.mov, which is missing from this copy")
    ]


def test_a_damaged_file_is_logged_and_play_goes_on(game):
    run = game.run(
        'opensetfile ("room.set")',
        "code idle (); forceupdate (); endcode",
        files={"room.set": set_file()[:9000]},
        errors=True,
    )
    assert "room.set" in run.log and run["frame"] > 100


def test_a_disc_that_boots_from_its_local_folder_is_still_one_of_two(game, tmp_path):
    first, second = write_discs(tmp_path)
    (first / "LOCAL").mkdir()
    shutil.move(first / "DATA/BOOTFILE", first / "LOCAL")
    for path in (first, second, first / "LOCAL"):
        run = game.play(path, events="50 key 2", shots=[40, 99], ticks=100)
        assert (run.shots[40].at(5, 5), room_colour(run), run.log) == (10, 20, "")


def test_the_first_disc_stands_in_for_the_installed_folders(game, tmp_path):
    first, _ = write_discs(tmp_path)
    asks = 'show (fileexists ("a.trk")); show (fileexists ("bootfile"))'
    boot = boot_file(f"code boot (); disc (1); {asks}; disc (2); {asks}; endcode" + HANDLERS, LIBRARY)
    write_tree(first, {"DATA/BOOTFILE": boot, "TOUR/A.TRK": bank_file("a.trk", {})})
    assert game.play(first, ticks=9)["messages"] == ["true", "true", "true", "false"]


def test_a_file_cut_short_is_named_in_a_game_and_fails_by_itself(game):
    movie = movie_file({"frames": [{}, {}, {}]})[:-64]
    run = game.run('playmovie ("cut.mov"); message ("after")', files={"cut.mov": movie}, errors=True)
    assert run["messages"] == ["after"] and "cut.mov: offset" in run.log and "cut short" in run.log
    assert "cut short" in game.play(game.folder / "game/cut.mov", status=1).log
