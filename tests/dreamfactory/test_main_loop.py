"""Start-up, time and input."""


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
