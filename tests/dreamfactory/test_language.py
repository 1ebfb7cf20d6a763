"""Values, statements, errors, messages and the builtins that need no world."""

import re

import pytest
from dreamfactory.files import KEYWORDS
from dreamfactory.game import announce


def test_values_and_expressions(game):
    game.check(
        """
        local fresh
        2 + 3 * 4 - 10 / 3 => 11
        20 - 5 - 3 => 12
        -7 / 2 => -3
        -(2 + 3) * 2 => -10
        2147483647 + 1 => -2147483648
        (-2147483647 - 1) / -1 => -2147483648
        "a" @ "b" = "AB" => true
        1 = "1" => false
        1 != true => true
        not true = false => true
        true | false & false => true
        1 < 2 = 3 >= 3 => true
        fresh = "" | fresh = false => false
        type (1) @ type ("") @ type (true) => numbertextlogic
        global calls
        false & bump () | true | bump () => true
        calls => 2
    """,
        "code bump (); calls = calls + 1; return true; endcode",
    )


def test_statements_and_variables(game):
    game.check(
        """
        global a, b, c; local total
        for n = 10 to 1 step -3; total = total + n; endfor
        n => -2
        total => 22
        for n = 5 to 4; total = 0; endfor
        n + total => 27
        total = 0; for n = 1 to 10; n = n + 1; for m = 1 to 2; total = total + 1; endfor; endfor
        total => 10
        while total > 3; if total > 6; total = total - 3; else; total = total - 1; endif; endwhile
        total => 3
        if false; if true; total = 0; else; total = 1; endif; else; total = 7; endif
        total => 7
        pick (1) @ pick (2) @ pick (3) @ pick (9) => lowlowhighnone
        // a comment, with an if in it
        a = 1; shadow (5)
        a => 1
        dumpglobal a, absent
        indextoglobal (1) @ numtostring (countglobals ()) => c2
        variable ("b", "text")
        variable ("B") => text
        twice () => 1
    """,
        """
        code pick (n); switch n; message ("dead"); case 1; case 2; switch 5; case 3; endswitch; return "low"
        case 3; return "high"; endswitch; return "none"; endcode
        code shadow (a); a = 9; dumplocal a; endcode
        code twice (); return 1; endcode
        code twice (); return 2; endcode
    """,
    )


@pytest.mark.parametrize("selector", [1, 2])
def test_a_switch_never_closed_leaves_the_next_handler_alone(game, selector):
    handlers = f'code broken (); switch {selector}; case 1; message ("case"); endcode\ncode after (); message ("after"); endcode'
    run = game.run("after (); broken (); after ()", handlers, errors=True)
    assert run["messages"] == ["after"] + ["case"] * (selector == 1) + ["after"]
    assert 'in broken: "switch" is never closed' in run.log


def test_a_malformed_script_fails_only_where_it_is_reached(game):
    run = game.run(
        'message ("a"); if false; reutrn 1 +; ) ; endif; message ("b")\nreutrn 5\nmessage ("c")',
        "code (((",
        errors=True,
    )
    assert run["messages"] == ["a", "b"]
    assert re.search(r'BOOTFILE/1: line 8: in boot: expected "=" or "\(" after "reutrn"', run.log, re.I)


ERRORS = {
    "show (1 / 0)": "division by zero",
    'show (1 + "1")': '"+" needs number, not text',
    "show (not 1)": '"not" needs logic',
    "ghost = 1": "no such variable: ghost",
    "global a_very_long_name_indeed": "over 15 characters",
    "if 1; endif": '"if" needs logic',
    'switch 1; case "a"; endswitch': '"case" needs number',
    "endwhile": '"endwhile" without "while"',
    "show (passes (0))": "wants a value",
    "return 1": "wants no value",
    "show (random (0))": "0 is not within 1",
    "show (sqrt ())": "sqrt needs more than 0 arguments",
    'delay ("x")': "argument 1 of delay must be number, not text",
    'actorvisible ("nobody", true)': "no such actor: nobody",
    'opensetfile ("absent.set")': "file not found: absent.set",
    "closestagefile ()": "no stage is open",
    'opensetfile ("room.set"); opensetfile ("room.set")': "open already",
    'for n = 1 to 33; makeloop ("actor", numtostring (n), "x", 9999); endfor': "more than 32 loops",
    'local t; t = "x"; while true; t = t @ t; endwhile': "longer than 255",
    'plugin ("x")': "no such plug-in",
    "error ()": "called error",
}


def test_an_error_abandons_every_caller_and_play_goes_on(game):
    cases = "".join(f'code case{n} (); {source}; message ("went on"); endcode\n' for n, source in enumerate(ERRORS))
    idle = "code idle (); turn = turn + 1; switch turn\n"
    idle += (
        "".join(f'case {n + 1}; case{n} (); message ("went on")\n' for n in range(len(ERRORS))) + "endswitch; endcode"
    )
    run = game.run("global turn", cases + idle, errors=True, ticks=50)
    assert run["messages"] == [] and run["globals"]["turn"] == 50
    lines = run.log.splitlines()
    assert len(lines) == len(ERRORS)
    for line, cause in zip(lines, ERRORS.values()):
        assert cause in line


def test_an_error_is_logged_once(game):
    assert len(game.run("", "code idle (); error (); endcode", errors=True).log.splitlines()) == 1


def test_errors_may_skip_only_their_statement(game):
    source = 'ghost = 1; if ghost; message ("then"); else; message ("else"); endif; while 1; endwhile; nothing (); message ("end")'
    assert game.says(source, errors=True, events="0 errors skip") == ["else", "end"]


def test_a_missing_handler_makes_its_caller_pass(game):
    run = game.run(
        "",
        'code keydown (key); nothing (); message ("no"); endcode',
        "code keydown (key); message (key); endcode",
        events="5 key x",
        errors=True,
    )
    assert run["messages"] == ["x"] and "no such handler: nothing" in run.log


@pytest.mark.parametrize(
    "source, limit",
    [
        ("while true; endwhile", "50 million steps"),
        ("boot ()", "200 calls"),
        ("show (" + "(" * 5000 + ")", "unfinished terms"),
    ],
    ids=["loop", "calls", "terms"],
)
def test_an_endless_script_ends_in_a_clear_error(game, source, limit):
    run = game.run(source, errors=True, status=1)
    assert limit in run.log and "in boot" in run.log


def test_chains(game):
    who = 'code who (); message (me @ "<" @ target); passcode; endcode'
    scripts = dict.fromkeys(
        ["door", "a", "set", "ok", "one", "stage", "ann", "folk.cst", "lamp", "things.shp", "talk"], who
    )
    sends = {
        'sendtopainting ("a", "n", "door", who ())': ["door", "a", "room"],
        'sendtoscene ("a", who ())': ["a", "room"],
        "sendtoset (who ())": ["room"],
        'sendtobutton ("one", "ok", who ())': ["ok", "one", "main.stg"],
        'sendtoflat ("one", who ())': ["one", "main.stg"],
        "sendtostage (who ())": ["main.stg"],
        'sendtoactor ("ANN", who ())': ["ann", "folk.cst"],
        'sendtocast ("folk.cst", who ())': ["folk.cst"],
        'sendtoprop ("lamp", who ())': ["lamp", "things.shp"],
        'sendtoshop ("things.shp", who ())': ["things.shp"],
        'sendtopuppet ("talk", who ())': ["talk"],
        "sendtoboot (who ())": ["Boot Script"],
        "sendtopost (who ())": [],
    }
    source = 'everything (); openpuppetfile ("host.pup");' + ";".join(sends) + "; sendtoserver (hail ())"
    said = game.says(source, who, who.replace("passcode", ""), scripts)
    chains = [chain + ["Post Script"] for chain in sends.values()]
    assert said == [f"{link}<{chain[0]}" for chain in chains for link in chain] + ["hail Server Script"]


def test_arguments_are_evaluated_by_the_sender_for_each_handler(game):
    take = "code take (n, who); show (n); show (who); passcode; endcode\n"
    scripts = {"a": take + "code up (); return down (); endcode", "set": "code down (); return target; endcode"}
    source = 'global n; everything (); sendtoscene ("a", take (bump (), me)); sendtoscene ("a", idle (bump ())); show (n); show (sendtoscenefx ("a", up ()))'
    said = game.says(source, "code bump (); n = n + 1; return n; endcode", take.replace("passcode", ""), scripts)
    assert said == ["1", "Boot Script", "2", "Boot Script", "2", "a"]


OPENING = "openset openscene closescene closeset openstage openflat closeflat closestage opencast openactor closeactor closecast openshop openprop closeprop closeshop openpuppet closepuppet".split()


def test_the_engine_announces_opening_and_shutting_down(game):
    post = announce(*OPENING).replace("@ me", "@ target")
    run = game.run(
        'everything (); gotoflat (2); gotoflat ("two"); openpuppetfile ("host.pup"); quit (); message ("on")', post=post
    )
    assert run["messages"] == (
        "openstage main.stg,openflat one,opencast folk.cst,openactor ann,openactor bob,openshop things.shp,openprop lamp,"
        "openprop cup,openset room,openscene a,closeflat one,openflat two,openpuppet talk,on,closeactor ann,closeactor bob,"
        "closecast folk.cst,closeprop lamp,closeprop cup,closeshop things.shp,closescene a,closeset room,closeflat two,"
        "closestage main.stg,closepuppet talk"
    ).split(",")
    assert run["tick"] == 1


def test_a_script_may_close_its_own_file(game):
    scripts = {"set": 'code openset (); closesetfile (); opensetfile ("other.set"); message (me); endcode'}
    run = game.run('opensetfile ("room.set")', post=announce("openscene"), scripts=scripts)
    assert run["messages"] == ["openscene Post Script", "room"] and run["set"] == "other"


def test_start_up_and_reboot(game):
    source = "show (countglobals ()); show (framerate ()); show (path (8)); show (frame ()); global g; framerate (9); passes (1); if tick () < 12; reboot (); endif"
    assert game.says(source) == ["0", "3", "game:", "0"] * 2


def test_time_is_counted_in_passes(game):
    game.check(
        """
        passes (10)
        tick () => 30
        frame () => 10
        delay (100); passes (2)
        tick () => 133
        framerate (99)
        framerate () => 60
        local start; start = tick (); while tick () < start + 50; endwhile
        tick () - start => 50
    """
    )


KEYS = "code idle (); forceupdate (); endcode\ncode keydown (key); message (key); endcode\n"


def test_input_waits_in_a_queue(game):
    handlers = (
        KEYS
        + 'code mousedown (p); show (pointx (p) * 1000 + pointy (p)); endcode\ncode keyrepeat (key); message ("again"); delay (200); endcode'
    )
    events = (
        "1 key up;2 key escape;3 press ctrl;4 key x;6 release ctrl;7 key space;8 click 12 34;200 press z;300 release z"
    )
    assert game.says("delay (50)", handlers, events=events) == ["uparrow", " ", "12034", "z", "again"]
    assert game.says("delay (50); flushevents ()", KEYS, events="1 key a;60 key b") == ["b"]
    assert len(game.says("delay (50)", KEYS, events="1 text " + "k" * 40)) == 32


def test_scripts_poll_the_mouse_and_modifiers(game):
    source = "while not button (); endwhile; show (shiftkey ()); while stilldown (); endwhile; show (tick ()); show (pointy (mouse ()))"
    assert game.says(source, events="9 press shift;10 press mouse-left;20 move 5 77;30 release mouse-left") == [
        "true",
        "30",
        "77",
    ]


def test_a_script_that_maps_w_to_the_up_arrow_walks(game):
    boot = 'code idle (); forceupdate (); endcode\ncode keydown (key); if key = "W"; key = "uparrow"; endif; sendtoscene (currentscene (), keydown (key)); endcode'
    post = 'code keydown (key); if key = "uparrow"; currentscene ("strait"); endif; endcode'
    assert game.run("everything ()", boot, post, events="10 key w")["scene"] == "b"


def test_escape_stops_a_script_that_allows_it(game):
    run = game.run("keyaborts (true); while true; forceupdate (); endwhile", events="20 press escape", errors=True)
    assert "stopped by Esc" in run.log and run["frame"] == 7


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
