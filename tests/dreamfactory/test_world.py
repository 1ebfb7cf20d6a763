"""Sets, actors, props, stages, loops and walks."""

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


def test_a_changed_setting_is_recorded(game, oldhaunt, tmp_path):
    oldhaunt.home.mkdir()
    (oldhaunt.home / "settings.txt").write_text("dreamfactory.pace = brisk\n")
    game.run("", options=["--record", tmp_path / "record.txt"], ticks=5)
    assert "0 pace brisk" in (tmp_path / "record.txt").read_text()


def test_the_state_of_members(game):
    game.check(
        """
        everything ()
        actorvisible ("ann") | actoris3d ("ann") => false
        actorowner ("ann") @ propview ("cup") => Nonestill
        actorscale ("ann") + actorspeed ("ann") + actorturn ("ann") + actordist ("ann") => 1019
        actordeg ("ann", 300); actorspeed ("ann", -5); propvalue ("cup", 100000); propdist ("cup", -9); propdist ("cup", 4)
        actordeg ("ann") + actorspeed ("ann") + propvalue ("cup") + propdist ("cup") => 100036
        place ("ann", "far")
        actorxyz ("ann", 2) + actordeg ("ann") => 344
        actorhide ("all", true); actorhide ("ann", true); actorhide ("ann", false)
        actorvisible ("ann") => false
        actorhide ("all", false); actorhide ("ann", false); actorhide ("ann", true)
        actorvisible ("ann") => false
        actorxyz ("bob", 1, 2, 3); propxy ("cup", 7, 8)
        actorstar ("bob") @ numtostring (propxy ("cup", 2)) => custom8
        actorinstance ("ann", "twin"); actorinstance ("bob", "twin"); actordelete ("ann")
        indextoactor (1) @ result () @ actorstar ("twin") => twinfolk.cstfar
        actorexists ("ann") | propexists ("twin") => false
        actorset ("bob", "other"); actorstar ("bob", "near"); closesetfile (); opensetfile ("other.set")
        actorxyz ("bob", 1) => 512
        castwarm ("folk.cst"); proplock ("cup", true); closecastfile (indextocast (1))
        countactors () + countcasts () + countprops () + countshops () => 3
    """
    )


def test_projection_scaling_and_depth(game):
    run = game.check(
        """
        everything (); place ("ann", "near"); actordeg ("ann", 128); actorscale ("ann", 2000); place ("bob", "hidden")
        actorxyz ("bob", 512, 90, 100); passes (1)
        actordist ("ann") => 512
        hittest (makepoint (295, 132)) => bob
        hittest (makepoint (305, 132)) @ result () => ascene
        pointinactor ("bob", makepoint (305, 132)) => true
        delay (10); actordeg ("ann", 200); actorzclip ("bob", 300); camerahi (50); passes (1); delay (10)
        actorxyz ("ann", -512, 0, 0)
        actordist ("ann") => 32000
    """,
        shots=[5, 15],
    )
    assert run.shots[5].box(130) == (236, 162, 276, 202)
    assert run.shots[5].box(142) == (291, 122, 300, 142)
    assert run.shots[15].box(131) == (236, 187, 276, 227)
    assert run.shots[15].box(142) == (291, 147, 311, 167)


def test_play_lists_wrap_and_nearer_props_cover(game):
    source = """everything (); propxy ("lamp", 50, 350); propvisible ("lamp", true); propview ("lamp", "busy"); propdist ("lamp", -2)
        propxy ("cup", 60, 350); propvisible ("cup", true); propdeg ("cup", 70); passes (9)"""
    shots = game.run(source, shots=[4, 7, 10, 13]).shots
    assert [shot.at(55, 350) for shot in shots.values()] == [164, 164, 165, 164]
    assert shots[4].at(65, 350) == 171


def test_hit_testing(game):
    game.check(
        """
        hittest (0) @ result () => None
        everything (); propxy ("cup", 70, 70); propvisible ("cup", true)
        hittest (makepoint (70, 70)) @ result () => cupprop
        hittest (makepoint (90, 90)) @ result () => doorpainting
        hittest (makepoint (150, 90)) => wall
        hittest (makepoint (30, 310)) @ result () => okbutton
        hittest (makepoint (300, 310)) @ result () => oneflat
        currentscene ("left")
        hittest (makepoint (90, 90)) => a
        setvisible (false)
        hittest (makepoint (90, 90)) => one
    """
    )


def test_only_what_changed_is_redrawn(game):
    source = """everything (); passes (1); blackscreen (); propxy ("cup", 50, 350); propvisible ("cup", true); passes (1); delay (4)
        propxy ("cup", 150, 350); currentview ("e"); passes (1); delay (4); visualeffect (plain, 0)"""
    shots = game.run(source, shots=[8, 12, 30]).shots
    points = [(5, 5), (50, 350), (150, 350), (400, 350)]
    assert [[shot.at(*point) for point in points] for shot in shots.values()] == [
        [0, 170, 0, 0],
        [11, 40, 170, 0],
        [11, 40, 170, 40],
    ]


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


def test_loops(game):
    post = 'code ring (); rung = rung @ target @ numtostring (frame ()) @ " "; endcode'
    game.check(
        """
        global rung; rung = ""; everything ()
        makeloop ("actor", "ann", "ring", 9); makeloop ("actor", "ann", "ring", 2); makeloop ("prop", "cup", "ring", 1)
        makeloop ("scene", "a", "ring", 3); makeloop ("flat", "two", "ring", 3); makeloop ("actor", "bob", "ring", 4)
        indextoloop ("actor", countloops ("actor")) => bob
        pauseloop ("flat", "all", true); pauseloop ("flat", "two", true); pauseloop ("flat", "two", false); stoploop ("actor", "bob")
        passes (5)
        rung @ "." => cup0 ann1 a2 .
        isloop ("flat", "two") & pauseloop ("flat", "two") & not isloop ("actor", "ann") => true
    """,
        post=post,
    )


WALKER = """code endturn (); told = told @ "t" @ numtostring (frame ()); endcode
    code endwalk (); told = told @ "w" @ numtostring (frame ()); endcode
    code at (); return numtostring (actorxyz ("ann", 1)) @ "," @ numtostring (actorxyz ("ann", 2)) @ " " @ actorstar ("ann"); endcode"""


def test_walks(game):
    game.check(
        """
        global told; told = ""; everything (); place ("ann", "near"); actorspeed ("ann", 100)
        turntodeg ("ann", 40); passes (3)
        told @ at () => t2512,0 near
        walktostar ("ann", "far"); passes (2)
        at () @ walkdest ("ann") => 592,60 walktostarfar
        pausewalk ("ann", true); passes (5); pausewalk ("all", false); passes (4)
        told @ at () => t2t3w13912,300 far
        actorturn ("ann", 128); walkonpath ("ann", "far", "near"); passes (6)
        at () @ numtostring (actordeg ("ann")) => 512,200 walkonpath192
        walkonpath ("ann", "resume", "far"); passes (2)
        at () => 609,224 walkonpath
        stopwalk ("ann")
        iswalk ("ann") | countwalks () > 0 => false
        walktoxyz ("ann", 0, 0, 0); actorxyz ("ann", 9, 9, 0); passes (3)
        at () @ walkdest ("ann") => 9,9 customNone
        walkonframes ("ann", "a", "n"); passes (3)
        at () @ numtostring (actorxyz ("ann", 3)) => 750,0 walkonframes0
        walkonroad ("ann", "b", "s"); passes (9)
        at () => 0,0 custom
        actorset ("ann", "other"); walktostar ("ann", "far"); passes (3)
        at () @ indextowalk (1) => 0,0 deferann
        closesetfile (); opensetfile ("other.set"); passes (12)
        at () @ actorpose ("ann") => 912,300 farstill
    """,
        post=WALKER,
    )


def test_giving_a_member_a_set_puts_it_in_the_world(game):
    game.check(
        """
        everything ()
        propis3d ("lamp") => false
        propset ("lamp", "other"); actorset ("ann", "room")
        propis3d ("lamp") & actoris3d ("ann") => true
        """
    )


def test_only_making_a_loop_needs_a_known_kind(game):
    source = """everything (); makeloop ("prop", "lamp", "x", 99); stoploop ("stage", "all"); pauseloop ("set", "all", true)
        show (isloop ("set", "lamp")); show (countloops ("set")); show (countloops ("prop")); makeloop ("set", "a", "x", 1)"""
    run = game.run(source, ticks=9, errors=True)
    assert run["messages"] == ["false", "0", "1"] and run.log.count("no such kind of loop: set") == 1


def test_setparam_3_tells_whether_the_camera_moves(game):
    source = 'everything (); show (setparam (3)); currentscene ("left"); show (setparam (3) >= 0)'
    assert game.says(source, ticks=2) == ["-1", "true"]
