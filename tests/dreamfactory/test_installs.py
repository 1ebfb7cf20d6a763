"""Discs, search paths, editions and saved games."""

import shutil

import pytest
from dreamfactory.files import bank_file, boot_file, movie_file, set_file, stage_file, troupe_file
from dreamfactory.game import LIBRARY, announce

from harness.files import make_iso, write_tree

HANDLERS = """
code idle (); forceupdate (); endcode
code keydown (key)
    switch key
    case "2"; closesetfile (); disc (2); opensetfile ("room.set")
    case "s"; savegame ("Test 1")
    case "o"; opengame ("Test 1"); message ("back with " @ key)
    case "x"; opengame ("Other 1")
    case "f"; show (frame ())
    endswitch
endcode
code disc (n)
    currentcd ("Ship" @ numtostring (n)); path (1, path (0) @ "local:"); path (2, path (0) @ "tour:")
    path (3, "ship" @ numtostring (n) @ ":data:"); path (4, ""); path (5, ""); path (7, "")
endcode
"""
SAVE, OPEN = "{0} key s;{1} key enter;", "{0} key o;{1} key enter;"


def write_discs(folder):
    boot = boot_file('code boot (); disc (1); opensetfile ("room.set"); clut ("set"); endcode' + HANDLERS, LIBRARY)
    first = {
        "DATA/BOOTFILE": boot,
        "DATA/ROOM.SET": set_file(),
        "SNEAK/BOOTFILE": boot_file(""),
        "PUZZLE/MAIN.STG": stage_file(),
    }
    return write_tree(folder / "Ship1", first), write_tree(folder / "Ship2", {"Data/Room.set": set_file(tint=10)})


def room_colour(run):
    return run.shots[99].at(5, 5)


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


def test_a_save_on_disc_2_loads_the_room_of_disc_2(game, oldhaunt, tmp_path):
    first, _ = write_discs(tmp_path)
    game.play(first, "--save", tmp_path / "ours.sav", events="10 key 2;" + SAVE.format(20, 30), ticks=50)
    (original,) = oldhaunt.home.rglob("Game 1.ti")
    assert room_colour(game.play(first, events=OPEN.format(20, 30), shots=[99])) == 20
    for save in (original, tmp_path / "ours.sav"):
        assert room_colour(game.play(first, "--load", save, shots=[99])) == 20


BUSY = """global text, number, logic; text = "caf\x8e"; number = -70000; logic = true; everything (); opentrackfile ("b.11k")
    gotoflat (3); currentscene ("b"); playtheme ("a.trk"); themevol ("a.trk", 77); soundloop ("top", true); framerate (2)
    place ("ann", "near"); actorinstance ("ann", "twin"); walkonpath ("twin", "near", "far"); walktostar ("ann", "far")
    makeloop ("prop", "cup", "ring", 60); makecricket ("top", 900, 0, 300, 0, 0); puppetparam (10, 25)"""
RING = 'code ring (); show (frame () + themevol ("a.trk") + puppetparam (10)); show (currentsound (3) @ currenttheme (2)); endcode'


def test_the_original_format_keeps_copies_and_walks_in_mid_stride(game, oldhaunt):
    straight = game.run(BUSY, HANDLERS, RING, events=SAVE.format(40, 44), ticks=200)
    (save,) = oldhaunt.home.rglob("*.ti")
    assert "walk\ttwin\tkind=3 to=far covered=64" in oldhaunt.cat(save, "text").decode()
    folder = game.write("", HANDLERS, RING + "\n" + announce("openset", "openactor", "openflat"))
    loaded = game.play(folder, "--load", save, ticks=157)
    for key in ("frame", "globals", "actors", "props", "scene", "flat", "messages"):
        assert loaded[key] == straight[key], key
    assert loaded["globals"] == {"text": "café", "number": -70000, "logic": True} and loaded["messages"] == [
        "161",
        "topa.trk",
    ]


def test_the_pass_counter_survives_in_32_bits(game, oldhaunt, tmp_path):
    folder = game.write("framerate (0); passes (70000)", HANDLERS)
    game.play(folder, "--save", tmp_path / "ours.sav", events=SAVE.format(70010, 70012), ticks=70020)
    for save in (*oldhaunt.home.rglob("*.ti"), tmp_path / "ours.sav"):
        assert 70000 < game.play(folder, "--load", save, ticks=0)["frame"] < 70020


def test_opening_closes_the_old_game_and_the_caller_carries_on(game, oldhaunt):
    folder = game.write("everything ()", HANDLERS, announce("closeset"))
    game.play(
        folder,
        events="10 key s;15 text ../My: game;16 key enter;20 key s;25 text ../My: game;26 key enter;30 key enter",
    )
    (save,) = oldhaunt.home.rglob("*.ti")
    assert save.name == "___My_ game.ti"
    shutil.move(save, folder / "OLD.TI")
    assert game.play(folder, events=OPEN.format(10, 20))["messages"] == ["closeset Post Script", "back with o"]
    refused = game.play(folder, events="10 key x;20 key enter")
    assert "another game" in refused["dialog"] and refused["set"] == "room"
    (folder / "OLD.TI").write_bytes((folder / "OLD.TI").read_bytes()[:9000])
    refused = game.play(folder, events=OPEN.format(10, 20) + "30 key enter")
    assert refused["messages"] == ["back with o"] and refused["set"] == "room" and "OLD.TI" in refused.log


def test_an_error_while_closing_does_not_stop_a_load(game):
    events = SAVE.format(10, 20) + OPEN.format(30, 40)
    run = game.run("everything ()", HANDLERS, "code closeshop (); error (); endcode", events=events, errors=True)
    assert run["messages"] == ["back with o"] and list(run["actors"]) == ["ann", "bob"]


def test_the_real_save_loads_and_writes_back_the_same(game, oldhaunt, corpus, tmp_path):
    """The game's files are stand-ins with the right names."""
    real = corpus / "dreamfactory/published/M4P0FCL.ti"
    files = {name: troupe_file(name, []) for name in ("gang.cst", "extra.cst", "house.shp", "inven.shp")}
    files |= {name: bank_file(name, {}) for name in ("inven.trk", "unilib.trk", "insddest.sfx", "sink0.trk")}
    files["lounge1c.set"] = set_file("lounge1c")
    folder = game.write("", 'code idle (); savegame ("Titanic 1.0"); quit (); endcode', files=files)
    run = game.play(folder, "--load", real, events="5 key enter")
    assert run.log == "" and run["frame"] == 20216 and run["globals"]["seldir"] == "north"

    def state(path):
        rows = oldhaunt.cat(path, "text").decode().replace("C_DRIVE:TITANIC:", "game:").splitlines()
        return [row for row in rows if row.split("\t")[0] not in ("file", "scene", "view")]

    assert state(next(oldhaunt.home.rglob("*.ti"))) == state(real)


def test_a_save_from_another_edition_drops_only_what_was_under_way(game, tmp_path):
    game.run(
        'global g; g = 5; everything (); delay (99); message ("late")', options=["--save", tmp_path / "a.sav"], ticks=9
    )
    run = game.run("global other", HANDLERS, options=["--load", tmp_path / "a.sav"], errors=True)
    assert (run["messages"], run["globals"], run["set"]) == ([], {"g": 5}, "room") and "another edition" in run.log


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


@pytest.mark.parametrize("folder", ["Ship1/Old", "Ship1/SAVE/1", ".", "SAVE/1"])
def test_old_saves_are_found_around_the_game(game, oldhaunt, tmp_path, folder):
    first, _ = write_discs(tmp_path / "discs")
    game.play(first, events="10 key 2;" + SAVE.format(20, 30), ticks=50)
    (original,) = oldhaunt.home.rglob("Game 1.ti")
    (first.parent / folder).mkdir(parents=True, exist_ok=True)
    shutil.move(original, first.parent / folder)
    assert room_colour(game.play(first, events=OPEN.format(20, 30), shots=[99])) == 20


def test_a_file_cut_short_is_named_in_a_game_and_fails_by_itself(game):
    movie = movie_file({"frames": [{}, {}, {}]})[:-64]
    run = game.run('playmovie ("cut.mov"); message ("after")', files={"cut.mov": movie}, errors=True)
    assert run["messages"] == ["after"] and "cut.mov: offset" in run.log and "cut short" in run.log
    assert "cut short" in game.play(game.folder / "game/cut.mov", status=1).log
