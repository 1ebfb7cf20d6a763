"""Movies: their time, regions, calls, cues and transitions."""

import pytest
from dreamfactory.files import movie_file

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
