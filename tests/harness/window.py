"""A real window under Xvfb, driven by real key and mouse events."""

import os
import subprocess
import time

from PIL import ImageGrab

from harness.program import tool

PATIENCE = 90


class GaveUp(AssertionError):
    pass


def wait_until(condition, what="the condition", pause=0.1):
    """Polls until the condition gives something true, and returns that."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise GaveUp(f"gave up waiting for {what}")
        time.sleep(pause)
    return result


class Window:
    """Points are relative to the window."""

    def __init__(self, process, display, log):
        self.process = process
        self.display = display
        self.log = log
        self.id = wait_until(self._find, "the window")
        self.xdotool("windowmove", self.id, 0, 0, "windowfocus", self.id)

    def _find(self):
        assert self.process.poll() is None, self.log.read_text()
        found = self.xdotool("search", "--onlyvisible", "--name", "oldhaunt").split()
        return found and found[0]

    def xdotool(self, *arguments):
        command = [tool("xdotool"), *map(str, arguments)]
        return subprocess.run(command, env={"DISPLAY": self.display}, capture_output=True, text=True).stdout

    def key(self, *names):
        """Names are X's: `Return`, `Escape`, `ctrl+f`."""
        self.xdotool("key", "--delay", 60, *names)

    def type(self, text):
        self.xdotool("type", "--delay", 40, text)

    def move(self, x, y):
        self.xdotool("mousemove", "--window", self.id, x, y)

    def click(self, x, y, button=1):
        self.drag(x, y, x, y, button)

    def drag(self, x, y, to_x, to_y, button=1):
        self.move(x, y)
        self.xdotool("sleep", 0.1, "mousedown", button, "sleep", 0.1)
        self.move(to_x, to_y)
        self.xdotool("mouseup", button)

    def lose_focus(self):
        self.xdotool("windowfocus", self.xdotool("search", "--maxdepth", 0, "--name", "").split()[0])

    def title(self):
        return self.xdotool("getwindowname", self.id).strip()

    def picture(self):
        """The whole screen, with the window at its top left."""
        return ImageGrab.grab(xdisplay=self.display)

    def wait_for_log(self, text, count=1):
        wait_until(lambda: self.log.read_text().count(text) >= count, text)

    def wait(self):
        """Waits for the program to end by itself, and checks that it ended well."""
        assert self.process.wait(PATIENCE) == 0, self.log.read_text()

    def close(self):
        """Asks the program to quit, as the close button does; --state and --record are then written."""
        self.process.terminate()
        self.wait()


class Display:
    def __init__(self, program, folder):
        self.program = program
        self.folder = folder
        self.processes = []

    def __enter__(self):
        reading, writing = os.pipe()
        command = [tool("Xvfb"), "-displayfd", str(writing), "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"]
        self.server = subprocess.Popen(command, pass_fds=[writing], stderr=subprocess.DEVNULL)
        os.close(writing)
        with os.fdopen(reading) as pipe:
            self.name = ":" + pipe.readline().strip()
        return self

    def start(self, *arguments, env=None, program=None, **options):
        log = self.folder / f"window-{len(self.processes)}.log"
        variables = self.program.environment({"DISPLAY": self.name} | (env or {}))
        with open(log, "wb") as output:
            command = [(program or self.program).path, *map(str, arguments)]
            self.processes.append(subprocess.Popen(command, env=variables, stdout=output, stderr=output, **options))
        return Window(self.processes[-1], self.name, log)

    def __exit__(self, *exception):
        crashed = [number for number, process in enumerate(self.processes) if process.poll() not in (None, 0, 1, 2)]
        for process in self.processes:
            process.kill()
            process.wait()
        self.server.terminate()
        self.server.wait()
        assert not crashed, (self.folder / f"window-{crashed[0]}.log").read_text()[-4000:]
