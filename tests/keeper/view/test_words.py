"""The mentor's captions, and advice."""

from keeper.front.front_end import unpack_demo
from keeper.made_level import HEROES, PATH, RED, WALL
from keeper.view.stage import SCRIPT, click, difference, dungeon, pictures, play, with_imp

PAY_DAY, JOKE, AVATAR = 90, 91, 107
CAPTION, GO_THERE = (300, 8, 500, 30), (610, 425)


def test_a_scripts_speech_has_a_caption_in_the_copys_language(oldhaunt, tmp_path):
    game = unpack_demo(oldhaunt, tmp_path / "game")
    (game / "DATA/German").mkdir()
    (game / "DATA/German/TEXT.DAT").write_bytes(b"\0" * 666 + b"Zahltag\0")

    def caption(speech, language):
        rules = SCRIPT + f"PLAY_MESSAGE(PLAYER0,SPEECH,{speech})"
        return pictures(oldhaunt, with_imp(tmp_path), "", [3], "--data", game, "--language", language, rules=rules)[0].crop(CAPTION)

    assert difference(caption(PAY_DAY, "en"), caption(PAY_DAY, "de")) > 1
    assert difference(caption(AVATAR, "de"), caption(JOKE, "de")) > 1


def test_the_player_is_told_of_heroes_who_cannot_get_in(oldhaunt, tmp_path):
    rules = SCRIPT + "ADD_TUNNELLER_TO_LEVEL(PLAYER_GOOD,-1,DUNGEON_HEART,0,1,0)"
    level = dungeon(tmp_path)
    level.fill(WALL, 7, 7, 17, 13, RED)
    level.heart(RED, 10, 10)
    level.fill(PATH, 10, 17, 10, 17, HEROES)
    level.gate(1, 10, 17)
    state, _ = play(oldhaunt, level, click(950, GO_THERE), 960, rules=rules)
    assert state["camera"]["y"] == 13 and any(one["kind"] == "TUNNELLER" for one in state["creatures"])


def test_armageddon_counts_down(oldhaunt, tmp_path):
    rules = SCRIPT + "START_MONEY(PLAYER0,90000) / MAGIC_AVAILABLE(PLAYER0,POWER_ARMAGEDDON,1,1)"
    before, after = pictures(oldhaunt, with_imp(tmp_path), "3 cast POWER_ARMAGEDDON 14 10\n", [2, 6], rules=rules)
    assert [picture.crop(CAPTION).getextrema()[0][1] > 240 > picture.crop(CAPTION).getextrema()[1][1] for picture in (before, after)] == [False, True]
