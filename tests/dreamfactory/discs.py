"""A game on two discs, with keys that change the disc, save and open."""

from dreamfactory.files import boot_file, set_file, stage_file
from dreamfactory.game import LIBRARY

from harness.files import write_tree

HANDLERS = """
code idle (); forceupdate (); endcode
code keydown (key)
    switch key
    case "2"; closesetfile (); disc (2); opensetfile ("room.set")
    case "s"; savegame ("Test 1")
    case "o"; opengame ("Test 1"); message ("back with " @ key)
    case "x"; opengame ("Other 1")
    case "f"; show (frame ())
    endswitch
endcode
code disc (n)
    currentcd ("Ship" @ numtostring (n)); path (1, path (0) @ "local:"); path (2, path (0) @ "tour:")
    path (3, "ship" @ numtostring (n) @ ":data:"); path (4, ""); path (5, ""); path (7, "")
endcode
"""


def write_discs(folder):
    boot = boot_file('code boot (); disc (1); opensetfile ("room.set"); clut ("set"); endcode' + HANDLERS, LIBRARY)
    first = {
        "DATA/BOOTFILE": boot,
        "DATA/ROOM.SET": set_file(),
        "SNEAK/BOOTFILE": boot_file(""),
        "PUZZLE/MAIN.STG": stage_file(),
    }
    return write_tree(folder / "Ship1", first), write_tree(folder / "Ship2", {"Data/Room.set": set_file(tint=10)})


def room_colour(run):
    return run.shots[99].at(5, 5)
