"""Movies, conversations, sound, palettes and text."""

import os
import struct

import pytest
from dreamfactory.files import movie_file, puppet_file, stage_file
from dreamfactory.game import SHOWN

from harness.files import wav_samples
from harness.program import missing

PLAY = 'playmovie ("a.mov"); show (tick ()); show (actionframe (1)); show (actionframe (2))'
LEFT, RIGHT = (0, 0, 100, 100), (100, 0, 200, 100)


def movie(*frames, **segment):
    return movie_file({"frames": frames} | segment)


def test_a_movie_keeps_time_across_segments(game):
    first = {"frames": [{"colour": 5}, {"colour": 6, "hold": 20}, {"colour": 7}], "size": (64, 32), "at": (10, 60)}
    second = {
        "frames": [{"colour": 8, "sound": "s", "flags": 1, "name": "two"}, {"colour": 9, "changed": (0, 0, 9, 9)}],
        "sounds": {"s": 30},
    }
    run = game.run(PLAY, files={"a.mov": movie_file(first, second)}, shots=[4, 5, 25, 99])
    assert run["messages"] == ["54", "false", "true"]
    assert run.shots[4].box(5) == (10, 60, 74, 92) and run.shots[5].at(10, 60) == 6 and run.shots[25].at(0, 0) == 8
    assert run.shots[99].box(9) == (0, 0, 9, 9)


def test_regions_wait_for_a_click(game):
    regions = [{"rect": LEFT, "action": 2, "target": "one", "flags": 1}, {"rect": RIGHT, "action": 1}]
    files = {"a.mov": movie({"regions": regions}, {"name": "one"}, at=(0, 60))}
    assert game.run(PLAY, files=files, events="9 click 50 20")["movie"] == "a.mov"
    assert game.says(PLAY, files=files, events="50 click 150 70") == ["50", "false", "false"]
    dragged_out = "20 move 50 70;21 press mouse-left;25 move 300 300;26 release mouse-left;50 click 50 70"
    assert game.says(PLAY, files=files, events=dragged_out) == ["51", "true", "false"]


def test_a_frame_flagged_not_to_wait_cycles_by_itself(game):
    cycle = {"regions": [{"rect": LEFT, "action": 1}], "flags": 4}
    files = {"a.mov": movie(cycle | {"colour": 5, "name": "top"}, cycle | {"colour": 6, "action": 2, "target": "top"})}
    run = game.run(PLAY, files=files, events="30 click 5 5", shots=[2, 6, 10, 14])
    assert [shot.at(0, 0) for shot in run.shots.values()] == [5, 6, 5, 6] and run["messages"][0] == "32"


def test_three_impatient_clicks_play_a_close_up_once(game):
    handlers = (
        'code idle (); forceupdate (); endcode\ncode mousedown (p); playmovie ("a.mov"); message ("seen"); endcode'
    )
    assert game.says(
        "", handlers, files={"a.mov": movie({"hold": 40}, {})}, events="10 click 5 5;12 click 5 5;30 click 5 5"
    ) == ["seen"]


def test_movies_chain_call_and_return(game):
    files = {
        "a.mov": movie(
            {"action": 4, "movie": "b.mov", "target": "one"},
            {"name": "two"},
            {"name": "one", "action": 3, "movie": "c.mov"},
        ),
        "b.mov": movie({"hold": 10}, {"action": 5}),
        "c.mov": movie({"hold": 20}, {}),
    }
    assert game.says(PLAY, files=files) == ["30", "true", "false"]
    assert game.says(PLAY, files=files, events="5 key escape") == ["5", "false", "false"]
    assert game.play(game.folder / "game/a.mov")["tick"] == 31


@pytest.mark.parametrize(
    "frame, cause",
    [
        ({"action": 2, "target": "x"}, "no such frame"),
        ({"action": 7}, "off the end"),
        ({"action": 5}, "no movie called it"),
        ({"action": 4, "movie": "a.mov", "target": "one", "name": "one"}, "too many calls"),
    ],
)
def test_a_faulty_movie_ends_and_its_script_goes_on(game, frame, cause):
    run = game.run(PLAY, files={"a.mov": movie(frame)}, errors=True)
    assert cause in run.log and len(run["messages"]) == 3


def test_cues_and_sounds_interrupt_a_wait(game):
    wait = {"regions": [{"rect": LEFT}]}
    frames = [wait, wait | {"name": "one", "sound": "s"}, {"name": "two"}]
    files = {"a.mov": movie(*frames, cues={25: "one"}, sounds={"s": {"ticks": 30, "then": "two"}}, flags=0)}
    assert game.says(PLAY, files=files, events="5 key escape") == ["55", "true", "true"]


def test_a_movie_that_never_waits_is_stopped(game):
    run = game.run(PLAY, files={"a.mov": movie({"action": 3, "movie": "a.mov"}, size=(8, 8))}, errors=True, status=1)
    assert "steps without waiting" in run.log


def test_movie_transitions_end_on_the_new_frame(game):
    frames = [{"colour": 20 + number, "transition": number, "hold": 6} for number in range(23)] + [{}]
    ticks = [6 * number + offset for number in range(23) for offset in (3, 6)]
    shots = game.run(PLAY, files={"a.mov": movie(*frames, size=(64, 48))}, shots=ticks).shots
    for number in range(23):
        assert len(shots[6 * number + 3].colours(0, 0, 64, 48)) == (1 if number in (16, 17, 18) else 2), number
        assert shots[6 * number + 6].at(63, 47) == (0 if number == 17 else 20 + number)


def heard(game, source, *ticks, **keywords):
    """The left and right sample at each tick, in 256ths."""
    path = game.folder / "heard.wav"
    game.run(source, options=["--audio-out", path], ticks=max(ticks) + 5, **keywords)
    samples = wav_samples(path.read_bytes())[1]
    return [(round(samples[tick * 1600] / 256), round(samples[tick * 1600 + 1] / 256)) for tick in ticks]


def test_a_movie_with_music_takes_the_theme_channel(game):
    files = {"a.mov": movie({"hold": 20}, {}), "b.mov": movie({"hold": 20}, {}, music={"m": {"ticks": 9, "level": 70}})}
    source = 'opentrackfile ("a.trk"); playtheme ("a.trk"); playmovie ("a.mov"); playmovie ("b.mov")'
    assert heard(game, source, 10, 35, 50, files=files) == [(16, 16), (6, 6), (0, 0)]


def test_a_theme_loops_and_follows_its_volume(game):
    source = 'opentrackfile ("a.trk"); playtheme ("a.trk"); delay (100); themevol ("a.trk", 128); themepan ("a.trk", 64); delay (20); closetrackfile ("a.trk")'
    assert heard(game, source, 15, 45, 75, 110, 130) == [(16, 16), (32, 32), (32, 32), (16, 8), (0, 0)]


def test_effects_take_channels_by_priority(game):
    game.check(
        """
        opentrackfile ("a.trk"); opentrackfile ("b.11k")
        indextotrack (counttracks ()) @ indextosound ("b.trk", countsounds ("b.trk")) => b.trktop
        singlesound ("mid"); singlesound ("mid")
        playing () => None mid
        singlesound ("high"); singlesound ("low")
        playing () @ currentsound (3) => high midhigh
        delay (20); multiplesound ("high"); singlesound ("mid"); delay (15)
        playing () => high None
        dualsound ("mid")
        playing () => high mid
        bothsound ("low"); haltsound (1); voicesound ("top")
        playing () @ currentvoice () => None lowtop
        local start; start = tick (); while not (sounddone () & voicedone ()); endwhile
        tick () - start => 30
        soundloop ("top", true); singlesound ("top"); delay (100); soundvol ("top", 999); soundpan ("top", 3)
        currentsound (2) @ numtostring (soundvol ("top") + soundpan ("top") + soundrate ("top")) => top11283
        soundrate () => 22050
        soundloop ("top", false); delay (20)
        sounddone () => true
        playtheme ("a.trk"); playtheme ("b.trk"); wavevolume (4)
        currenttheme (1) @ currenttheme (2) @ numtostring (wavevolume ()) => pa.trk4
        halttheme ()
        currenttheme (2) => None
    """,
        'code playing (); return currentsound (1) @ " " @ currentsound (2); endcode',
    )


def test_a_bank_also_answers_to_the_name_of_its_file(game):
    game.check("""
        opentrackfile ("b.11k")
        countsounds ("B.11K") => 2
        closetrackfile ("b.11k")
        counttracks () => 0
    """)


def test_crickets(game):
    game.check(
        """
        everything (); soundloop ("low", true); soundloop ("mid", true); soundloop ("high", true)
        makecricket ("low", -50, 100, 400, 0, 0); makecricket ("mid", -50, -200, 400, 0, 0); makecricket ("high", 250, 0, 400, 0, 0)
        passes (1)
        soundvol ("low") * 1000 + soundpan ("low") => 192255
        soundvol ("mid") * 1000 + soundpan ("mid") => 128000
        currentsound (1) @ currentsound (2) => lowmid
        currentscene ("b"); passes (1)
        sounddone () => true
        stopcricket ("all"); soundloop ("low", false); makecricket ("low", 950, 0, 99, 3, -1); passes (2)
        iscricket ("low") & sounddone () => true
        passes (1)
        currentsound (3) @ numtostring (countcrickets ()) => low0
        haltsound (3); makecricket ("low", 950, 0, 99, 4, 0); passes (4)
        sounddone () => true
        passes (1)
        currentsound (3) @ indextocricket (1) => lowlow
        closetrackfile ("a.trk")
        countcrickets () => 0
    """
    )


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


def test_palette_value_64_shows_as_104(game):
    files = {"a.mov": movie({"colour": 9}, colours={9: (64, 0, 255)})}
    assert game.run(PLAY, files=files, shots=[9]).shots[9].rgb(0, 0) == (104, 0, 255)
    assert game.run(PLAY, files=files, events="1 key f3", shots=[9]).shots[9].rgb(0, 0) == (108, 0, 255)


def test_fades_and_mixed_palettes(game):
    source = 'everything (); passes (1); screentoblack ("set", 4); delay (3); blacktoscreen ("set", 4); delay (3); mixclut ("set", "black", 10, 10, 128)'
    shots = game.run(source, shots=[4, 5, 8, 11, 15, 30]).shots
    assert [shot.rgb(0, 0)[0] for shot in shots.values()] == [SHOWN[value] for value in (120, 80, 0, 40, 160, 80)]
    assert shots[30].at(0, 300) == 40


REVEALED = {
    "wipedown": (0, 0, 512, 194),
    "wipeleft": (254, 0, 512, 384),
    "scrollup": (0, 190, 512, 384),
    "scrollright": (0, 0, 258, 384),
    "turnright": (254, 0, 512, 384),
    "turnup": (0, 0, 512, 194),
    "barndooropen": (126, 0, 386, 384),
    "irisopen": (126, 94, 386, 290),
    "nodraw": None,
    "plain": (0, 0, 512, 384),
}


def test_visual_effects_half_way(game):
    source = 'openstagefile ("main.stg"); clut ("stage");'
    source += "".join(
        f"delay (10); blackscreen (); visualeffect ({name}, 4); delay (10 - calcmod (tick (), 10));"
        for name in REVEALED
    )
    shots = game.run(source, shots=range(12, 20 * len(REVEALED), 20)).shots
    assert dict(zip(REVEALED, (shot.box(40) for shot in shots.values()))) == REVEALED


def written(game, text, *options):
    source = f"""openstagefile ("main.stg"); clut ("stage"); passes (1); message ("{text}")
        show (stringwidth ("{text}", 0, 20)); drawstring ("{text}", makepoint (10, 50), 0, 20); passes (5)"""
    run = game.run(source, files={"main.stg": stage_file(colour=170)}, shots=[30], options=options, errors=True)
    return run, run.shots[30].box(0)


def test_text_is_black_on_its_baseline_and_stays(game):
    run, (left, top, right, bottom) = written(game, "HELL")
    assert (
        run["messages"] == ["HELL", "49"] and 10 <= left < 14 and 33 <= top <= 37 and 55 < right <= 60 and bottom == 50
    )


@pytest.mark.parametrize(
    "text, encoding", [("Привет, мир", "cp1251"), ("こんにちは世界", "shift_jis"), ("Schöne Grüße", "mac_roman")]
)
def test_text_in_each_encoding_displays(game, text, encoding):
    if encoding == "shift_jis" and not os.path.exists("/usr/share/fonts/truetype/fonts-japanese-gothic.ttf"):
        missing("a Japanese font")
    run, box = written(game, text.encode(encoding).decode("latin-1"))
    assert run.log == "" and run["messages"][0] == text
    assert abs(box[2] - 10 - int(run["messages"][1])) < 5
    glyphs = {run.shots[30].image.crop((x, 30, x + 20, 55)).tobytes() for x in range(10, 110, 20)}
    assert len(glyphs) == 5


def test_the_language_settles_a_doubtful_encoding(game):
    assert written(game, "\xdf", "--language", "ru")[0]["messages"][0] == "Я"


@pytest.mark.parametrize("ground", ["", 'openstagefile ("main.stg"); clut ("stage"); passes (1)'])
def test_text_on_a_dark_ground_is_white(game, ground):
    run = game.run(ground + '; drawstring ("HELL", makepoint (10, 50), 0, 20)', shots=[9], ticks=10)
    assert (255, 255, 255) in run.shots[9].colours(10, 30, 60, 50)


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
