"""Writes the recordings again by playing the demo: python3 tests/quantic/record_demo.py build/oldhaunt"""

import json
import subprocess
import sys
from pathlib import Path

ANSWERS = {
    "demo.txt": ["Begin", "The window", "The door", "Apologise", "The little watch", "The stopped clock", "Stay", "Quit"],
    "leaving.txt": ["Begin", "The door", "Accuse", "The lamp", "The stopped clock", "Catch the train", "Quit"],
}
# Each is (ticks after the prompt was seen, order).
ACTIONS = {
    "press": [(0, "action 1"), (3, "action 0")],
    "hold": [(0, "action 1"), (70, "action 0")],
    "mash": [(tick, f"action {1 - tick // 3 % 2}") for tick in range(0, 48, 3)],
    "stick": [(0, "steer 100 0"), (10, "steer 0 0")],
}
# An answer comes this long after its prompt, so that a recording outlives small changes of timing.
PATIENCE = 50


def record(program, path, answers):
    tick, lines = 0, [f"# demo:quantic, seed 1: {', '.join(answers)}"]
    while True:
        path.write_text("\n".join(lines) + "\n")
        command = [program, "play", "demo:quantic", "--headless", "--state", "-", "--input", path, "--ticks", str(tick)]
        state = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
        if state["tick"] < tick:
            return
        if state["prompt"]:
            tick += PATIENCE
            steps = ACTIONS.get(state["prompt"]) or [(0, f"choose {state['choices'].index(answers.pop(0)) + 1}")]
            lines += [f"{tick + delay} {order}" for delay, order in steps]
            tick += steps[-1][0]
        tick += 20


if __name__ == "__main__":
    for name, choices in ANSWERS.items():
        record(sys.argv[1], Path(__file__).parent / "recordings" / name, choices)
