"""Random keys and clicks break nothing and hoard no memory. OLDHAUNT_RANDOM_MINUTES lengthens the run."""

import os
import random
import subprocess

import pytest
from harness.demos import ENGINES, STARTS, TICKS_A_SECOND

MINUTES = int(os.environ.get("OLDHAUNT_RANDOM_MINUTES", 4))
KEYS = [*"abcdefghijklmnopqrstuvwxyz0123456789", *"up down left right space enter tab escape delete shift ctrl".split() * 3]


def random_events(engine, minutes):
    chance = random.Random(os.environ.get("OLDHAUNT_RANDOM_SEED", "1"))
    width, height = (512, 384) if engine == "dreamfactory" else (1280, 720)
    for tick in range(0, minutes * 60 * TICKS_A_SECOND[engine], TICKS_A_SECOND[engine] // 5):
        point = f"{chance.randrange(-5, width + 5)} {chance.randrange(-5, height + 5)}"
        button = chance.choice(["mouse-left", "mouse-right", chance.choice(KEYS)])
        choices = [f"click {point}"] * 4 + [f"click {point} right", f"move {point}", f"wheel {chance.randint(-3, 3)}", "text é",
                                            f"press {button}", f"release {button}", *[f"key {chance.choice(KEYS)}"] * 3]
        yield f"{tick} {chance.choice(choices)}\n"


def peak_memory(oldhaunt, tmp_path, engine, minutes):
    """In KiB. The sanitizer is told to hold back little freed memory, so that it does not hide the program's own."""
    script = tmp_path / "random.txt"
    script.write_text("".join(random_events(engine, minutes)))
    command = [oldhaunt.path, "play", *STARTS[engine], "--headless", "--input", script, "--audio-out", "/dev/null",
               "--ticks", minutes * 60 * TICKS_A_SECOND[engine]]
    with open(tmp_path / "errors", "wb") as errors:
        environment = oldhaunt.environment({"ASAN_OPTIONS": "exitcode=99:quarantine_size_mb=4"})
        player = subprocess.Popen([str(word) for word in command], env=environment, stderr=errors)
        _, status, usage = os.wait4(player.pid, 0)
    assert status == 0, (tmp_path / "errors").read_text()[-4000:]
    return usage.ru_maxrss


@pytest.mark.parametrize("engine", ENGINES)
def test_random_input(oldhaunt, tmp_path, engine):
    assert peak_memory(oldhaunt, tmp_path, engine, MINUTES) < peak_memory(oldhaunt, tmp_path, engine, 1) + 64 * 1024
