"""Runs the program as a user's script would."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("OLDHAUNT_BUILD", ROOT / "build-dev"))
CORPUS = Path(os.environ.get("OLDHAUNT_CORPUS", ROOT.parent / "shared" / "corpus"))
SANITIZER_STATUS = 99


def missing(what):
    """Skips the test with a notice, or fails it where everything must be present."""
    if os.environ.get("OLDHAUNT_REQUIRE_ALL"):
        pytest.fail(f"{what} is absent")
    pytest.skip(f"{what} is absent")


def tool(name):
    """The path of an outside program that the test needs."""
    return shutil.which(name) or missing(name)


class Program:
    def __init__(self, home=None, path=BUILD / "oldhaunt"):
        self.path = path
        self.home = home

    def environment(self, extra=None):
        desktop = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_CURRENT_DESKTOP", "OLDHAUNT_HOME")
        variables = {name: value for name, value in os.environ.items() if name not in desktop}
        variables["ASAN_OPTIONS"] = variables["UBSAN_OPTIONS"] = f"exitcode={SANITIZER_STATUS}"
        variables["SDL_AUDIODRIVER"] = "dummy"
        if self.home:
            variables["OLDHAUNT_HOME"] = str(self.home)
        return variables | {name: str(value) for name, value in (extra or {}).items()}

    def run(self, *arguments, status=0, env=None, timeout=300, **options):
        """Checks the exit status (any of ours if None). The result's stdout is bytes and its stderr text."""
        command = [self.path, *(a if isinstance(a, bytes) else str(a) for a in arguments)]
        options.setdefault("stdout", subprocess.PIPE)
        result = subprocess.run(command, stderr=subprocess.PIPE, env=self.environment(env), timeout=timeout, **options)
        result.stderr = result.stderr.decode(errors="replace")
        assert result.returncode in ((0, 1, 2) if status is None else (status,)), (result.returncode, result.stderr)
        return result

    def json(self, *arguments, **options):
        return json.loads(self.run(*arguments, "--json", **options).stdout.decode())

    def settings(self):
        """The text of the settings file, which may not be written yet."""
        file = self.home / "settings.txt"
        return file.read_text() if file.exists() else ""

    def rigged(self):
        """The build that tests/rig describes."""
        return Program(self.home, BUILD / "oldhaunt-rigged")

    def cat(self, path, form="bytes", *more):
        return self.run("cat", path, "--as", form, *more).stdout

    def play(self, *arguments, script=None, **options):
        """Plays headless, with `script` as the input file, and returns the state."""
        if script is not None:
            file = self.home.parent / "input.txt"
            file.write_text(script)
            arguments += ("--input", file)
        return json.loads(self.run("play", *arguments, "--headless", "--state", "-", **options).stdout.decode())
