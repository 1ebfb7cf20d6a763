"""KeeperFX's campaign .cfg, on folders laid out as it ships them."""

import shutil
import wave

import pytest
from harness.files import as_people_save, wav_samples
from keeper.front.front_end import CONTINUE, MULTIPLAYER, NEW_GAME, Walk, copy_of, difference, flags, texts
from keeper.made_level import Level

HIDDEN_WORLD = 93
CAMPAIGN = """\
; made for the tests
[common]
NAME = Salt Marsh
LEVELS_LOCATION = campgns/marsh
LAND_LOCATION   = campgns\\pictures
SINGLE_LEVELS = 00030\t10 99 20
BONUS_LEVELS = 40 0 0 0
LAND_VIEW_START = rgmap00 viframe00

[strings]
ENG = campgns/marsh/text_eng.dat
[speech]
ENG = campgns/marsh_eng

[map00030]
NAME_TEXT = Reed Bed
ENSIGN_POS = 600 500
SPEECH = hello goodbye.wav
[map00010]
NAME_TEXT = Eel Pie
LAND_VIEW = later viframe00
"""


@pytest.fixture
def file(tmp_path):
    """Levels 10 to 50, each with a Hidden World special and won on turn 61."""
    home = tmp_path / "campgns"
    home.mkdir()
    level = Level(home / "marsh")
    level.thing(1, HIDDEN_WORLD, 5, 12, 12)
    level.write("DISPLAY_OBJECTIVE(1) / DISPLAY_INFORMATION(1500) / IF(PLAYER0,GAME_TURN > 60) / WIN_GAME / ENDIF")
    for part in list(level.folder.iterdir()):
        for number in 10, 20, 30, 40, 50:
            shutil.copyfile(part, part.with_stem(f"map{number:05}"))
        part.unlink()
    (level.folder / "text_eng.dat").write_bytes(b"\0Wade in" + bytes(1499) + b"Caf\x82\0")
    (home / "salt.cfg").write_text(CAMPAIGN)
    return home / "salt.cfg"


def win(walk, order="key x"):
    return walk.do("key enter", 60).do(order, 70).do("key space", 10).do("key enter")


def names(state):
    return [(flag["level"], flag["name"]) for flag in state["flags"]]


def test_it_gives_order_names_and_secrets(oldhaunt, file):
    assert names(win(Walk(oldhaunt, file).click(NEW_GAME)).state()) == [(30, "Reed Bed"), (10, "Eel Pie")]
    walk = win(Walk(oldhaunt, file.parent / "marsh").click(NEW_GAME), "special 12 12")
    assert flags(walk.state()) == [30, 10, 40]
    assert flags(win(Walk(oldhaunt, file).click(CONTINUE)).state()) == [30, 10, 20, 40]


def test_it_is_found_inside_a_renamed_folder_however_it_was_saved(oldhaunt, file):
    folder = (file.parent / "marsh").rename(file.parent.parent / "download")
    for saved in as_people_save(CAMPAIGN):
        (folder / "Salt.CFG").write_bytes(saved)
        assert flags(Walk(oldhaunt, folder).click(NEW_GAME).state()) == [30]


def test_the_file_and_its_folder_share_a_title_and_so_their_saves(oldhaunt, file):
    for path in file, file.parent / "marsh":
        assert oldhaunt.json("detect", path)["games"][0]["title"] == "Dungeon Keeper levels: marsh"


def test_an_unreadable_name_gives_way_to_the_levels_own(oldhaunt, file):
    file.write_bytes(CAMPAIGN.replace("Reed Bed", "芦苇床").encode("gbk"))
    (file.parent / "marsh/map00030.lif").write_text("30, Rushes\n")
    assert names(Walk(oldhaunt, file).click(NEW_GAME).state()) == [(30, "Rushes")]


def test_a_level_outside_the_order_is_free_play(oldhaunt, file):
    assert "Level 50" in texts(Walk(oldhaunt, file).click(MULTIPLAYER).click((320, 100)).state())


def test_its_strings_go_before_the_games(oldhaunt, file):
    state = oldhaunt.play(file.parent / "marsh/map00020.slb", "--ticks", 1)
    assert state["messages"] == ["Wade in", "Café"]


def test_it_names_skirmish_maps(oldhaunt, file):
    home = file.parent.rename(file.parent.with_name("multiplayer"))
    (home / "marsh/map00020.lof").write_text("NAME_TEXT = Two Banks\n")
    (home / "marsh/map00040.lif").write_text("40, Ford\n")
    listed = texts(Walk(oldhaunt, home / file.name).click(MULTIPLAYER).state())
    assert listed[4:9] == ["Reed Bed", "Eel Pie", "Two Banks", "Ford", "Level 50"]


def test_it_names_the_land_view_of_each_level(oldhaunt, corpus, file):
    pictures = copy_of(corpus / "keeper/landview/kdklvpck", file.parent / "pictures")
    file.write_text(CAMPAIGN + "ENSIGN_POS = 600 500\n")

    def land_before_the_second_level():
        return Walk(oldhaunt, file).click(CONTINUE, 20).shoot().pictures()[0]

    win(Walk(oldhaunt, file).click(NEW_GAME)).state()
    first = land_before_the_second_level()
    for part in "raw", "pal":
        shutil.copyfile(corpus / f"keeper/landview/lrdvexer/rgmap00.{part}", pictures / f"later.{part}")
    assert difference(first, land_before_the_second_level()) > 10


def test_its_narration_is_heard(oldhaunt, file, tmp_path):
    def loudest():
        Walk(oldhaunt, file, "--audio-out", tmp_path / "heard.wav").click(NEW_GAME, 20).state()
        return max(wav_samples((tmp_path / "heard.wav").read_bytes())[1])

    quiet = loudest()
    (file.parent / "marsh_eng").mkdir()
    with wave.open(str(file.parent / "marsh_eng/HELLO.WAV"), "wb") as speech:
        speech.setparams((1, 2, 22050, 0, "NONE", ""))
        speech.writeframes((b"\xff\x7f" * 25 + b"\x01\x80" * 25) * 400)
    assert loudest() > quiet + 5000


def test_absent_levels_are_named(oldhaunt, file):
    shutil.rmtree(file.parent / "marsh")
    error = oldhaunt.run("play", file, "--headless", "--ticks", 1, status=1).stderr
    assert "salt.cfg: line 4: no levels are found in campgns/marsh" in error


def test_a_campaign_flag_reaches_the_next_level(oldhaunt, file):
    with open(file.parent / "marsh/map00030.txt", "a") as script:
        script.write("\nLEVEL_VERSION(1)\nSET_FLAG(PLAYER0,CAMPAIGN_FLAG3,1234)")
    (file.parent / "marsh/map00010.txt").write_text("LEVEL_VERSION(1)\nSTART_MONEY(PLAYER0,IMPORT(PLAYER0,CAMPAIGN_FLAG3))")
    state = win(Walk(oldhaunt, file).click(NEW_GAME)).do("key enter", 60).state()
    assert (state["level"], state["players"]["PLAYER0"]["MONEY"]) == (10, 1234)
