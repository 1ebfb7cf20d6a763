"""The builtins that need no world."""

import re

from dreamfactory.files import KEYWORDS


def test_numbers_text_and_the_machine(game):
    game.check(
        """
        sqrt (99) => 9
        calcmod (-7, 3) => -1
        makepoint (1, 2) => 65538
        pointy (makepoint (3, -4)) => -4
        calcdeg (0, makepoint (0, 50)) => 64
        calcdeg (0, makepoint (-50, -50)) => 160
        calcdeg (0, 0) => 0
        calcdist (makepoint (1, 1), makepoint (4, 5)) => 5
        calcvectx (32, 1000) => 707
        calcvecty (192, 1000) => -1000
        calcturn (250, 40, 16) => 11
        calcturn (5, 200, 16) => 244
        calcturn (10, 20, 16) => 20
        stringtonum ("-12ab") + stringtonum ("x") => -12
        stringlength ("four") => 4
        substring ("hello", "LO") => 4
        substring ("hello", "") => -1
        findword ("a,,c", ",", 3) @ findword ("a,,c", ",", 2) @ findword ("a", ",", 2) => c
        findword ("abc", "", 2) => b
        putword ("a,b,c", ",", 2, "XY") => a,XY,c
        putword ("a,b", ",", 3, "x") =>
        putword ("ac", "", 2, "b") @ putword ("d", "", 2, "e") => abcde
        result ("kept")
        result () => kept
        setscript ()
        result () =>
        heapsize () >= 12000000 => true
        machinetype () => win
        pluginexists ("x") | networkon () | menuvisible () => false
        setparam (2, 5)
        setparam (2) + stageparam (2) => 6
        local low, high; low = 9; for n = 1 to 200; high = random (3); if high < low; low = high; endif; endfor
        low => 1
        stringwidth ("Wireless", 0, 100) => 383
    """
    )


def test_every_keyword_of_version_4_is_known(game):
    """Called with no arguments, each may complain of anything but being no command or value."""
    calls = []
    for name, number in KEYWORDS.items():
        waits = name in ("quit", "reboot", "puppetevent")
        calls += [f"{name} ()"] * (12000 < number < 20000 and not waits) + [f"x = {name} ()"] * (16000 < number < 24000)
        calls += [f"visualeffect ({name}, 1)"] * (number > 24000)
    run = game.run("local x\n" + "\n".join(calls) + '\nmessage ("all")', events="0 errors skip", errors=True)
    assert len(KEYWORDS) == 29 + 13 + 110 + 56 + 121 + 21 and run["messages"] == ["all"]
    assert not re.search(r'expected a (value|statement), not "\w|needs the name of an effect', run.log)


def test_trace_logs_messages_and_calls(game):
    log = game.run("passes (1)", options=["--trace"], ticks=4, errors=True).log
    assert "Post Script: passes (1)" in log and "forceupdate ()" in log


def test_dialogs(game):
    source = 'notedialog ("Mind"); show (questiondialog ("Sure?")); show (questiondialog ("Sure?")); show (textdialog ("Name", "Al")); show (textdialog ("Name", "Al")); notedialog ("End")'
    run = game.run(
        source, events="5 key enter;10 key enter;15 key escape;20 text Bob;21 key backspace;23 key enter;30 key escape"
    )
    assert run["messages"] == ["true", "false", "Bo", ""] and run["dialog"] == "End"


def test_asking_after_what_is_not_open_leaves_the_result(game):
    game.check('result ("kept")\ncurrentset () @ currentpuppet () @ result () => NoneNonekept')
