"""From the splash screen to the closing film, without a window."""

import random
import shutil
from pathlib import Path

import pytest
from harness.files import wav_samples
from keeper.front.front_end import CONTINUE, DEMO, HIGH_SCORES, MULTIPLAYER, NEW_GAME, OPTIONS, QUIT, Walk, copy_of, flags, texts, unpack_demo

WIN = "WIN_GAME\n"


@pytest.fixture
def easy(oldhaunt, tmp_path):
    """The demo, with every level won on its first turn."""
    folder = unpack_demo(oldhaunt, tmp_path / "easy")
    for script in folder.glob("LEVELS/*.TXT"):
        script.write_text(WIN)
    return folder


def renumber(folder, old, new):
    for part in list(folder.glob(f"MAP{old:05}.*")):
        if part.suffix != ".LOF":
            shutil.copyfile(part, folder / f"MAP{new:05}{part.suffix}")


def settings(oldhaunt):
    return next(path for path in oldhaunt.home.rglob("settings*") if path.is_file())


@pytest.mark.parametrize("ticks, screen", [(0, "splash"), (100, "movie"), (370, "loading"), (400, "menu")])
def test_start_up_runs_by_itself(oldhaunt, ticks, screen):
    assert oldhaunt.play(DEMO, "--ticks", ticks)["screen"] == screen


@pytest.mark.parametrize("keys, screen", [(1, "movie"), (2, "loading"), (3, "menu")])
def test_any_key_skips_one_screen(oldhaunt, keys, screen):
    script = "".join(f"{2 * i} {event}\n" for i, event in enumerate(["key space", "click 5 5", "key escape"][:keys]))
    assert oldhaunt.play(DEMO, "--ticks", 8, script=script)["screen"] == screen


def test_seven_buttons_stand_where_they_stood(oldhaunt):
    buttons = Walk(oldhaunt, DEMO).state()["items"][1:]
    assert [(button["x"], button["y"]) for button in buttons] == [(320, 127 + 50 * i) for i in range(7)]
    assert [button["text"] for button in buttons if not button["enabled"]] == ["Continue"]


def test_disabled_button_does_nothing_and_quit_ends_the_run(oldhaunt):
    assert Walk(oldhaunt, DEMO).click(CONTINUE).state()["screen"] == "menu"
    assert Walk(oldhaunt, DEMO).click(QUIT).wait(100).state()["tick"] < 15


def test_keys_alone_reach_a_level(oldhaunt):
    assert Walk(oldhaunt, DEMO).do("key down").do("key enter").do("key enter", 40).state()["screen"] == "level"


def test_progress_is_kept_when_the_folder_moves(oldhaunt, easy):
    walk = Walk(oldhaunt, easy).click(NEW_GAME).play_chosen_flag()
    state = walk.state()
    assert (state["screen"], state["result"], texts(state)[:2]) == ("statistics", "won", ["Victory", "Dewdrop Dell"])
    moved = easy.rename(easy.with_name("moved"))
    assert flags(Walk(oldhaunt, moved).click(CONTINUE).state()) == [1, 2]
    assert "Dewdrop Dell" in texts(Walk(oldhaunt, moved).click(HIGH_SCORES).state())
    assert flags(Walk(oldhaunt, moved).click(NEW_GAME).state()) == [1, 2]


def test_a_win_counts_when_the_game_is_closed_on_it(oldhaunt, easy):
    state = Walk(oldhaunt, easy).click(NEW_GAME).do("key enter", 60).state()
    assert (state["screen"], state["result"]) == ("level", "won")
    assert flags(Walk(oldhaunt, easy).click(CONTINUE).state()) == [1, 2]


def test_a_lost_level_opens_nothing(oldhaunt, easy):
    (easy / "LEVELS/MAP00001.TXT").write_text("LOSE_GAME\n")
    state = Walk(oldhaunt, easy).click(NEW_GAME).play_chosen_flag().do("key enter").state()
    assert (state["result"], flags(state)) == ("lost", [1])


def test_returning_player_starts_at_the_last_level_and_sees_the_closing_film(oldhaunt, easy):
    walk = Walk(oldhaunt, easy).click(MULTIPLAYER).click((485, 100))
    highsun = next(item for item in walk.state()["items"] if item["text"] == "Highsun")
    walk.click((highsun["x"], highsun["y"]), 40).do("key space", 10).do("key enter")
    assert walk.state()["screen"] == "movie"
    assert flags(walk.do("key x").state()) == [1, 2, 3, 4, 5]


def test_campaign_flags_reach_the_next_level(oldhaunt, easy):
    (easy / "LEVELS/MAP00001.TXT").write_text(
        "LEVEL_VERSION(1)\nSET_FLAG(PLAYER0,FLAG0,77)\nEXPORT_VARIABLE(PLAYER0,FLAG0,CAMPAIGN_FLAG3)\n" + WIN
    )
    (easy / "LEVELS/MAP00002.TXT").write_text("LEVEL_VERSION(1)\nSET_FLAG(PLAYER0,FLAG1,IMPORT(PLAYER0,CAMPAIGN_FLAG3))\n")
    Walk(oldhaunt, easy).click(NEW_GAME).play_chosen_flag().state()
    state = Walk(oldhaunt, easy).click(CONTINUE).do("key enter", 40).state()
    assert state["players"]["PLAYER0"]["FLAG1"] == 77


def hide_box(game, box):
    """Puts a magic box on slab 42, 46 of level 1, which is won on turn 60 and gives the player a troll."""
    things = game / "LEVELS/MAP00001.TNG"
    old = things.read_bytes()
    record = bytes([128, 127, 128, 139, 0, 1, 1, box, 5, 0, 0, 255, 255]) + bytes(8)
    things.write_bytes((int.from_bytes(old[:2], "little") + 1).to_bytes(2, "little") + old[2:] + record)
    script = "ADD_CREATURE_TO_LEVEL(PLAYER0,TROLL,PLAYER0,1,6,0)\nIF(PLAYER0,GAME_TURN > 60)\nWIN_GAME\nENDIF\n"
    things.with_suffix(".TXT").write_text(script)


def trolls(state):
    return [creature for creature in state["creatures"] if creature["kind"] == "TROLL"]


def test_transferred_creature_arrives_in_the_next_level_after_a_restart(oldhaunt, easy):
    hide_box(easy, 88)
    walk = Walk(oldhaunt, easy).click(NEW_GAME).do("key enter", 60)
    walk.do(f"transfer 42 46 {trolls(walk.state())[0]['id']}", 60).do("key space", 10).state()
    state = Walk(oldhaunt, easy).click(CONTINUE).do("key enter", 40).state()
    assert [(troll["owner"], troll["level"]) for troll in trolls(state)] == [("PLAYER0", 6)]


def test_hidden_land_box_on_level_8_raises_a_secret_flag(oldhaunt, easy):
    hide_box(easy, 93)
    for number in (8, 9, 100, 101):
        renumber(easy / "LEVELS", 1, number)
    walk = Walk(oldhaunt, easy).click(MULTIPLAYER).click((485, 100)).click((300, 140 + 5 * 26), 30)
    walk.do("special 42 46", 70).do("key space", 10).do("key enter")
    assert flags(walk.state()) == [1, 2, 3, 4, 5, 8, 9, 100]


def test_skirmish_is_played_against_the_computer(oldhaunt):
    walk = Walk(oldhaunt, DEMO).click(MULTIPLAYER)
    listed = [(item["text"], item["value"]) for item in walk.state()["items"][4:6]]
    assert listed == [("Grudge Hollow", "2 keepers"), ("Four Furnaces", "4 keepers")]
    state = walk.click((300, 140), 30).state()
    assert state["players"]["PLAYER1"]["TOTAL_IMPS"] >= 4


def test_a_long_list_scrolls_to_its_end(oldhaunt, easy):
    for number in range(200, 214):
        renumber(easy / "LEVELS", 1, number)
    walk = Walk(oldhaunt, easy).click(MULTIPLAYER).click((320, 100))
    assert "Level 213" not in texts(walk.state())
    assert "Level 213" in texts(walk.do("wheel -9").state())
    assert texts(walk.click((558, 121)).state())[4] == "Level 203"


def test_a_level_that_will_not_open_is_explained(oldhaunt, easy):
    (easy / "LEVELS/MAP00001.OWN").unlink()
    state = Walk(oldhaunt, easy).click(NEW_GAME).do("key enter", 40).state()
    assert state["page"] == "notice" and "MAP00001.OWN" in state["messages"][0].upper()


def test_a_copy_without_menu_art_still_plays(oldhaunt, easy):
    shutil.rmtree(easy / "LDATA")
    walk = Walk(oldhaunt, easy).click(NEW_GAME)
    assert "Dewdrop Dell" in texts(walk.state())
    assert walk.click((300, 140), 20).state()["screen"] == "level"


def test_damaged_art_and_progress_do_not_stop_the_menus(oldhaunt, easy):
    Walk(oldhaunt, easy).click(NEW_GAME).state()
    file = settings(oldhaunt)
    file.write_text(file.read_text().replace(".next = 0", ".next = 999").replace("= none", "= TROLL -4 x"))
    for path in [*easy.glob("LDATA/*.DAT"), *easy.glob("LDATA/*.SMK"), easy / "DATA/LEGAL.RAW", easy / "LDATA/DKMAP21.RAW"]:
        path.write_bytes(path.read_bytes()[:333])
    assert flags(Walk(oldhaunt, easy).click(CONTINUE).shoot().state()) == [1, 2, 3, 4, 5]


def test_options_switch_to_the_languages_that_the_copy_has(oldhaunt, easy):
    strings = (easy / "DATA/TEXT.DAT").read_bytes().replace(b"Options", b"Einstellungen")
    (easy / "DATA/German").mkdir()
    (easy / "DATA/German/TEXT.DAT").write_bytes(strings)
    walk = Walk(oldhaunt, easy).click(OPTIONS).do("key down").do("key left")
    state = walk.state()
    assert (texts(state)[0], state["items"][1]["value"]) == ("Einstellungen", "German")
    assert "Einstellungen" in texts(Walk(oldhaunt, easy).state())


def test_language_flag_switches_the_menus_and_the_objectives(oldhaunt, easy):
    strings = (easy / "DATA/TEXT.DAT").read_bytes().replace(b"Options", b"Einstellungen").split(b"\0")
    strings[1] = "Grabe tüchtig.".encode("cp850")
    (easy / "DATA/German").mkdir()
    (easy / "DATA/German/TEXT.DAT").write_bytes(b"\0".join(strings))
    (easy / "LEVELS/MAP00001.TXT").write_text("DISPLAY_OBJECTIVE(1,PLAYER0)\n")
    walk = Walk(oldhaunt, easy, "--language", "german")
    assert "Einstellungen" in texts(walk.state())
    assert walk.click(NEW_GAME).do("key enter", 40).state()["messages"] == ["Grabe tüchtig."]
    assert "Options" in texts(Walk(oldhaunt, easy).state())


def test_a_translated_copy_lends_its_words_to_our_own_labels(oldhaunt, easy):
    strings = (easy / "DATA/TEXT.DAT").read_bytes().split(b"\0") + [b""] * 941
    strings[357], strings[534] = b"Geschafft", b"Weiter: Zur Karte. [3.2]"
    (easy / "DATA/German").mkdir()
    for file in ("DATA/TEXT.DAT", "DATA/German/TEXT.DAT"):
        (easy / file).write_bytes(b"\0".join(strings))
    for language, words in (("english", ["Victory", "Go On"]), ("german", ["Geschafft", "Weiter"])):
        shown = texts(Walk(oldhaunt, easy, "--language", language).click(NEW_GAME).play_chosen_flag().state())
        assert [shown[0], shown[-1]] == words and "Score" in shown


def test_retail_test_map_with_no_script_is_not_offered(oldhaunt, easy):
    for number in (200, 1000):
        renumber(easy / "LEVELS", 1, number)
    (easy / "LEVELS/MAP01000.TXT").unlink()
    offered = texts(Walk(oldhaunt, easy).click(MULTIPLAYER).click((320, 100)).state())
    assert "Level 200" in offered and "Level 1000" not in offered


def test_retail_layout_offers_deeper_dungeons_as_free_play(oldhaunt, corpus):
    state = Walk(oldhaunt, corpus / "keeper/install").click(MULTIPLAYER).state()
    assert texts(state)[0] == "Free Play" and state["items"][4]["value"] == "map 80"


def test_each_folder_of_fan_levels_has_its_own_progress(oldhaunt, corpus, tmp_path):
    first = copy_of(corpus / "keeper/levels/kdklvpck", tmp_path / "first")
    (first / "map00001.txt").write_text(WIN)
    state = Walk(oldhaunt, first).click(NEW_GAME).play_chosen_flag().do("key enter").state()
    assert flags(state) == [1, 2] and state["flags"][0]["name"] == "First crawling"
    assert Walk(oldhaunt, corpus / "keeper/levels/diehard").click(CONTINUE).state()["screen"] == "menu"


def test_progress_of_the_first_release_opens(oldhaunt):
    oldhaunt.home.mkdir()
    shutil.copyfile(Path(__file__).with_name("progress-0.1.txt"), oldhaunt.home / "settings.txt")
    state = Walk(oldhaunt, DEMO).click(CONTINUE).do("key enter", 40).state()
    assert state["players"]["PLAYER0"]["CAMPAIGN_FLAG3"] == 77 and state["players"]["PLAYER1"]["TOTAL_IMPS"] >= 4
    assert [troll["level"] for troll in trolls(state) if troll["owner"] == "PLAYER0"] == [6]


def test_narrator_is_heard_in_the_land_view(oldhaunt, easy, tmp_path):
    for track in easy.glob("keeper*.wav"):
        track.unlink()
    (easy / "SOUND/SOUND.DAT").unlink()
    Walk(oldhaunt, easy, "--audio-out", tmp_path / "heard.wav").wait(10).click(NEW_GAME, 40).state()
    samples = wav_samples((tmp_path / "heard.wav").read_bytes())[1]
    second = 2 * 48000
    assert not any(samples[second // 2 : second]) and max(samples[second:]) > 3000


def test_random_input_leaves_the_menus_sound(oldhaunt, easy):
    dice = random.Random(5)
    keys = ["up", "down", "down", "left", "right", "enter", "escape", "tab", "page-down"]
    walk = Walk(oldhaunt, easy)
    for _ in range(400):
        # The lowest button quits.
        place = f"{dice.randrange(640)} {dice.randrange(400)}"
        walk.do(dice.choice([f"key {dice.choice(keys)}", f"click {place}", f"move {place}", f"wheel {dice.randint(-3, 3)}"]))
    assert walk.state()["tick"] > 200
