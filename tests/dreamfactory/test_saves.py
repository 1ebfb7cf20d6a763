"""Saved games, in the original's format and in ours."""

import shutil

import pytest
from dreamfactory.discs import HANDLERS, room_colour, write_discs
from dreamfactory.files import bank_file, set_file, troupe_file
from dreamfactory.game import announce

SAVE, OPEN = "{0} key s;{1} key enter;", "{0} key o;{1} key enter;"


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


def test_the_real_save_loads_and_writes_back_the_same(game, oldhaunt, corpus):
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


@pytest.mark.parametrize("folder", ["Ship1/Old", "Ship1/SAVE/1", ".", "SAVE/1"])
def test_old_saves_are_found_around_the_game(game, oldhaunt, tmp_path, folder):
    first, _ = write_discs(tmp_path / "discs")
    game.play(first, events="10 key 2;" + SAVE.format(20, 30), ticks=50)
    (original,) = oldhaunt.home.rglob("Game 1.ti")
    (first.parent / folder).mkdir(parents=True, exist_ok=True)
    shutil.move(original, first.parent / folder)
    assert room_colour(game.play(first, events=OPEN.format(20, 30), shots=[99])) == 20
