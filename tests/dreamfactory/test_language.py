"""Values, statements and errors."""

import re

import pytest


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
