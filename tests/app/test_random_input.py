"""Random keys and clicks break nothing and hoard no memory. OLDHAUNT_RANDOM_MINUTES lengthens the run."""

import json
import os
import random
import subprocess

import pytest
from harness.demos import ENGINES, STARTS, TICKS_A_SECOND

MINUTES = int(os.environ.get("OLDHAUNT_RANDOM_MINUTES", 4))
KEYS = [*"abcdefghijklmnopqrstuvwxyz0123456789", *"up down left right space enter tab escape delete shift ctrl".split() * 3]


def random_events(engine, ticks, chance):
    width, height = (512, 384) if engine == "dreamfactory" else (1280, 720)
    for tick in range(0, ticks, TICKS_A_SECOND[engine] // 5):
        point = f"{chance.randrange(-5, width + 5)} {chance.randrange(-5, height + 5)}"
        button = chance.choice(["mouse-left", "mouse-right", chance.choice(KEYS)])
        choices = [f"click {point}"] * 4 + [f"click {point} right", f"move {point}", f"wheel {chance.randint(-3, 3)}", "text é",
                                            f"press {button}", f"release {button}", *[f"key {chance.choice(KEYS)}"] * 3]
        yield f"{tick} {chance.choice(choices)}\n"


def play_randomly(oldhaunt, tmp_path, engine, ticks, chance):
    """The ticks that ran and the peak memory in KiB. The sanitizer holds back little, so as not to hide the program's own."""
    script, state = tmp_path / "random.txt", tmp_path / "state.json"
    script.write_text("".join(random_events(engine, ticks, chance)))
    command = [oldhaunt.path, "play", *STARTS[engine], "--headless", "--input", script, "--audio-out", "/dev/null",
               "--ticks", ticks, "--state", state]
    with open(tmp_path / "errors", "wb") as errors:
        environment = oldhaunt.environment({"ASAN_OPTIONS": "exitcode=99:quarantine_size_mb=4"})
        player = subprocess.Popen([str(word) for word in command], env=environment, stderr=errors)
        _, status, usage = os.wait4(player.pid, 0)
    assert status == 0, (tmp_path / "errors").read_text()[-4000:]
    return json.loads(state.read_text())["tick"], usage.ru_maxrss


@pytest.mark.parametrize("engine", ENGINES)
def test_random_input(oldhaunt, tmp_path, engine):
    chance = random.Random(os.environ.get("OLDHAUNT_RANDOM_SEED", "1"))
    minute = 60 * TICKS_A_SECOND[engine]
    _, first_minute = play_randomly(oldhaunt, tmp_path, engine, minute, chance)
    left = MINUTES * minute
    while left > 0:  # a click on Quit ends a run early
        ran, peak = play_randomly(oldhaunt, tmp_path, engine, left, chance)
        assert peak < first_minute + 64 * 1024
        left -= max(ran, 1)
