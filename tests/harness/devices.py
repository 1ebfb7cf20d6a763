"""A window of the rigged program, with a virtual game pad and files to drop on it."""

import time

from harness.window import wait_until

FULL_LEAN = 32767


class Devices:
    FIRST_LINE = "button a 0"

    def __init__(self, display, *arguments, **options):
        self.script = display.folder / f"devices-{len(display.processes)}.txt"
        self.script.write_text(self.FIRST_LINE + "\n")
        self.sent = 1
        environment = {"RIG_DEVICES": self.script} | options.pop("env", {})
        self.window = display.start(*arguments, program=display.program.rigged(), env=environment, **options)
        self.send()

    def send(self, *lines):
        """Returns once they are done, or the program has ended."""
        with open(self.script, "a") as script:
            script.write("".join(line + "\n" for line in lines))
        self.sent += len(lines)
        window = self.window
        wait_until(lambda: window.log.read_text().count("rig: done") == self.sent or window.process.poll() is not None, lines, 0.01)
        assert not window.process.returncode, window.log.read_text()[-4000:]

    def set(self, button, is_down):
        """Names are SDL's: a, b, start, dpup, leftshoulder, leftstick, righttrigger..."""
        self.send(f"axis {button} {FULL_LEAN if is_down else -FULL_LEAN}" if "trigger" in button else f"button {button} {int(is_down)}")

    def press(self, *buttons):
        for button in buttons:
            self.set(button, True)
            self.set(button, False)

    def wait(self, seconds):
        time.sleep(seconds)

    def lean(self, axis, share, seconds):
        self.send(f"axis {axis} {int(share * FULL_LEAN)}")
        self.wait(seconds)
        self.send(f"axis {axis} 0")

    def drop(self, path):
        self.send(f"drop {path}")


class HeldPad(Devices):
    """The program's clock moves only when the test says, so a whole game is quick, and the same on a busy machine."""

    FIRST_LINE = "wait 0"

    def set(self, button, is_down):
        super().set(button, is_down)
        self.wait(0.05)

    def wait(self, seconds):
        """A game is not drawn meanwhile."""
        self.send(f"wait {seconds}")

    def watch(self, seconds=0.1):
        """Draws ten frames a second, as the overlay and Keeper's camera need."""
        self.send(f"watch {seconds}")

    def choose(self, *buttons):
        """Presses them in the overlay."""
        for button in buttons:
            self.press(button)
            self.watch(0.2 if button == "a" else 0.1)

    def point(self, x, y):
        self.send(f"point {x} {y}")

    def click(self, x, y, button="a"):
        self.point(x, y)
        self.press(button)

    def drag(self, x, y, to_x, to_y):
        self.point(x, y)
        self.set("a", True)
        self.point(to_x, to_y)
        self.set("a", False)
