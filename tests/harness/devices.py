"""A window of the rigged program, with a virtual game pad and files to drop on it."""

import time

from harness.window import wait_until

FULL_LEAN = 32767


class Devices:
    def __init__(self, display, *arguments, **options):
        self.script = display.folder / f"devices-{len(display.processes)}.txt"
        self.script.touch()
        self.sent = 0
        environment = {"RIG_DEVICES": self.script} | options.pop("env", {})
        self.window = display.start(*arguments, program=display.program.rigged(), env=environment, **options)
        self.send("button a 0")

    def send(self, line):
        with open(self.script, "a") as script:
            script.write(line + "\n")
        self.sent += 1
        wait_until(lambda: self.window.log.read_text().count("rig: done") == self.sent, line)

    def press(self, *buttons):
        """Names are SDL's: a, b, start, dpup..."""
        for button in buttons:
            self.send(f"button {button} 1")
            self.send(f"button {button} 0")

    def lean(self, axis, share, seconds):
        self.send(f"axis {axis} {int(share * FULL_LEAN)}")
        time.sleep(seconds)
        self.send(f"axis {axis} 0")

    def drop(self, path):
        self.send(f"drop {path}")
