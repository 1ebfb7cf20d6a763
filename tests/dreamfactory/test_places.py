"""Sets and stages."""

import pytest
from dreamfactory.game import announce


def test_turning_and_walking(game):
    run = game.check(
        """
        currentset () @ currentscene () @ currentview () => NoneNoneNone
        currentdeg () => -1
        everything ()
        currentset () @ result () => roomroom.set
        currentscene ("right"); passes (1)
        currentview () @ numtostring (currentdeg ()) => moving32
        passes (1)
        currentview () => e
        currentscene ("strait"); currentscene ("left"); passes (2); currentscene ("strait"); passes (2)
        currentscene () @ numtostring (cameraxyz (1)) => a750
        passes (1)
        currentscene () @ currentview () => bn
        playerxyz (1) => 950
        currentdeg (120)
        currentview () => s
        currentscene ("a"); currentview ("w"); passes (1)
        roadahead ("a", "n") & not roadahead ("a", "s") => true
        starxyz ("far", 2) + scenexyz ("b", 1) => 1300
        indextoscene (countscenes ()) @ indextoview ("a", countviews ("a")) => bw
        indextopainting ("a", "n", countpaintings ("a", "n")) => door
        pointinpainting ("a", "n", "door", makepoint (50, 99)) & pointinset (0) => true
    """,
        shots=[4, 7, 100],
    )
    assert [run.shots[tick].at(5, 5) for tick in (4, 7, 100)] == [3, 11, 13]


def test_every_move_closes_and_opens_the_scene(game):
    source = 'everything (); currentscene ("left"); message ("-"); passes (2); currentscene ("strait"); currentscene ("a"); currentscene ("b")'
    said = game.says(source, scripts={"set": announce("openscene", "closescene").replace("@ me", "@ target")})
    assert said == ["openscene a", "closescene a", "-", "openscene a", "closescene a", "openscene b"]


@pytest.mark.parametrize("pace, passes", [("original", 3), ("gentle", 6), ("brisk", 2), ("instant", 1)])
def test_the_pace_of_a_walk(game, pace, passes):
    source = 'everything (); currentscene ("strait"); while currentview () = "moving"; forceupdate (); endwhile'
    run = game.run(source, events=f"0 pace {pace}")
    assert (run["scene"], run["frame"]) == ("b", passes)


def test_setparam_3_tells_whether_the_camera_moves(game):
    source = 'everything (); show (setparam (3)); currentscene ("left"); show (setparam (3) >= 0)'
    assert game.says(source, ticks=2) == ["-1", "true"]


def test_stages(game):
    run = game.check(
        """
        currentstage () @ currentflat () => NoneNone
        openstagefile ("main.stg"); clut ("stage"); gotoflat (3); passes (1)
        currentstage () @ currentflat () => main.stgthree
        indextoflat (countflats () - 1) @ numtostring (flattoindex ("three") + flattoindex ("x")) => two3
        indextobutton ("one", countbuttons ("one")) => ok
        pointinbutton ("one", "ok", makepoint (59, 300)) & not pointinbutton ("one", "ok", makepoint (60, 300)) => true
        delay (5); stagevisible (false); passes (1)
        pointinstage (0) => false
    """,
        shots=[5, 20],
    )
    assert [shot.at(5, 5) for shot in run.shots.values()] == [41, 0]
