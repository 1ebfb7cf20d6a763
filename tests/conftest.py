"""Fixtures for the tests that drive the public commands."""

import os
import sys

import pytest

sys.dont_write_bytecode = True

from harness.program import CORPUS, Program, missing  # noqa: E402
from harness.window import Display  # noqa: E402


@pytest.fixture
def oldhaunt(tmp_path):
    """The program, with a home of its own."""
    return Program(home=tmp_path / "home")


@pytest.fixture(scope="session")
def corpus():
    """The folder of files that other people wrote."""
    if not os.path.isdir(CORPUS):
        missing(f"the corpus ({CORPUS})")
    return CORPUS


@pytest.fixture
def display(oldhaunt, tmp_path):
    """An X server of its own: `window = display.start("play", ...)`."""
    with Display(oldhaunt, tmp_path) as server:
        yield server
