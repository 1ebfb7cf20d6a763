"""Puppets: their speech, and the choices that they offer."""

import struct

from dreamfactory.files import puppet_file, stage_file

TALK = 'openpuppetfile ("host.pup"); clut ("puppet");'
ASK = 'puppetclear (); puppetbevel ("Yes", 7); puppetbevel ("No", 8); show (puppetevent (-1)); show (tick ());'


def test_speech_moves_the_lips_and_shows_subtitles(game):
    source = (
        TALK
        + 'puppetparam (7, 1); puppetspeak ("good evening."); puppetspeak ("aside"); puppetspeak ("lean"); show (tick ()); puppetspeak ("Unknown"); show (tick ())'
    )
    run = game.run(source, shots=[2, 8, 14, 25, 41, 43, 70])
    assert [run.shots[tick].at(256, 100) for tick in (2, 8, 14, 41, 43)] == [61, 62, 61, 63, 64]
    assert {(0, 0, 0), (255, 255, 255)} <= run.shots[8].colours(0, 224, 512, 264) and run.shots[25].at(5, 230) == 60
    assert run["messages"] == ["64", "124"] and run.shots[70].at(5, 230) == 0


def test_a_puppet_may_stand_in_front_of_the_room(game):
    shot = game.run("everything (); puppetgrab (true);" + TALK + "passes (1)", shots=[9]).shots[9]
    assert [shot.at(5, 5), shot.at(256, 100), shot.at(5, 300)] == [10, 61, 65]


def test_choices(game):
    run = game.run(
        TALK + ASK,
        events="5 click 9 350;8 move 9 270;9 press mouse-left;10 move 9 300;11 release mouse-left;20 click 9 300",
        shots=[30],
    )
    assert run["messages"] == ["8", "21"] and run.shots[30].box(251) == (0, 288, 512, 312)
    assert game.says(TALK + ASK, events="5 key escape") == ["-1", "5"]
    assert game.says(TALK + ASK, events="5 key 1", files={"host.pup": puppet_file(replies=["Yes"])}) == ["7", "55"]
    assert game.says(TALK + "show (puppetevent (40)); show (tick ())") == ["-2", "40"]
    assert "more than 5 choices" in game.run(TALK + 'for n = 1 to 6; puppetbevel ("x", n); endfor', errors=True).log


def test_escape_skips_speech_until_the_next_choice_and_a_click_replays_it(game):
    source = TALK + 'puppetspeak ("hello"); puppetspeak ("hello"); show (tick ());' + ASK
    assert game.says(source, events="3 click 9 9;5 key escape;10 click 9 9;12 click 9 270") == ["5", "7", "50"]


def test_idle_lines_play_while_waiting(game):
    files = {"host.pup": puppet_file(lines={"idle 1": "Hum"})}
    assert game.run(TALK + ASK, files=files, shots=[108]).shots[108].at(256, 100) == 62
    assert (
        game.run("puppetparam (8, 1);" + TALK + "passes (1);" + ASK, files=files, shots=[111]).shots[111].at(256, 100)
        == 61
    )


def test_puppet_settings(game):
    game.check(
        """
        puppetparam (3) + puppetparam (5) => 1138
        openpuppetfile ("host.pup"); puppetbase ("lean"); puppetvisible (false)
        currentpuppet () @ result () @ indextopuppet (countpuppets ()) => hosthost.puptalk
        puppetvisible () => false
        puppetbevel ("a", 1); puppetbevel ("b", 2); puppetscramble ()
        countbevels () => 2
        closepuppetfile ()
        currentpuppet () @ puppetbase () => Nonelean
    """
    )


def test_the_room_is_grabbed_as_the_puppet_is_drawn(game):
    files = {"host.pup": puppet_file('code openpuppet (); puppetgrab (true); puppetparam (2, 255); endcode')}
    source = 'openstagefile ("main.stg"); openpuppetfile ("host.pup"); forceupdate (); clut ("puppet")'
    stage = stage_file()
    tinted = stage.replace(struct.pack("<h3H", 40, 128 * 257, 32 * 257, 0), struct.pack("<h3H", 40, 0, 0, 64 * 257))
    assert game.run(source, files=files | {"main.stg": tinted}, shots=[9], ticks=10).shots[9].rgb(9, 9) == (0, 0, 104)


def test_a_reply_is_found_by_name_and_no_line_by_an_empty_one(game):
    files = {"host.pup": puppet_file(lines={"hello": ""}, replies=["Indeed."])}
    source = """openpuppetfile ("host.pup"); puppetspeak (""); show (tick ())
        puppetbevel ("me", 7); show (puppetevent (-1)); show (tick ())"""
    assert game.says(source, files=files, events="100 key 1") == ["60", "7", "150"]
