"""Actors and props: their state, and how they are drawn and hit."""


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


def test_giving_a_member_a_set_puts_it_in_the_world(game):
    game.check(
        """
        everything ()
        propis3d ("lamp") => false
        propset ("lamp", "other"); actorset ("ann", "room")
        propis3d ("lamp") & actoris3d ("ann") => true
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
