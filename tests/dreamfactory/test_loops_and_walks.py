"""What takes a step in each pass."""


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


def test_only_making_a_loop_needs_a_known_kind(game):
    source = """everything (); makeloop ("prop", "lamp", "x", 99); stoploop ("stage", "all"); pauseloop ("set", "all", true)
        show (isloop ("set", "lamp")); show (countloops ("set")); show (countloops ("prop")); makeloop ("set", "a", "x", 1)"""
    run = game.run(source, ticks=9, errors=True)
    assert run["messages"] == ["false", "0", "1"] and run.log.count("no such kind of loop: set") == 1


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
