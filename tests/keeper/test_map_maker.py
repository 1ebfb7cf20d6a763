"""A map maker's session, in the real window."""

import json

from harness.window import wait_until
from keeper.made_level import LAVA, Level


def test_f4_reads_the_level_again_and_trace_goes_on(display, tmp_path):
    level = Level(tmp_path / "level")
    slabs = level.write("IF(PLAYER0,GAME_TURN > 2) / SET_FLAG(PLAYER0,FLAG0,1) / ENDIF")
    window = display.start("play", slabs, "--dev", "--trace", "--size", "640x480", "--state", tmp_path / "state")
    wait_until(lambda: "line 2: SET_FLAG(PLAYER0,FLAG0,1)" in window.log.read_text(), "the first script")
    level.fill(LAVA, 30, 30, 30, 30)
    level.write("REM / IF(PLAYER0,GAME_TURN > 2) / SET_FLAG(PLAYER0,FLAG0,7) / ENDIF")
    window.key("F4")
    wait_until(lambda: "turn 3: map00001.txt: line 3: SET_FLAG(PLAYER0,FLAG0,7)" in window.log.read_text(), "the second")
    window.close()
    state = json.loads((tmp_path / "state").read_text())
    assert (state["players"]["PLAYER0"]["FLAG0"], state["slabs"][30][30]) == (7, LAVA)
