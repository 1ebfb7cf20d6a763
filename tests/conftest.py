"""Fixtures for the tests that drive the public commands."""

import os
import sys

import pytest
from _pytest.runner import runtestprotocol

sys.dont_write_bytecode = True

from harness.program import CORPUS, Program, missing  # noqa: E402
from harness.window import Display, GaveUp  # noqa: E402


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


def pytest_runtest_protocol(item, nextitem):
    """On a busy machine a real click can land before the screen that it was meant for. So a test in a real window that
    only gave up waiting has a second try, with a warning. A wrong result or a crash has none."""
    if "display" not in item.fixturenames:
        return None
    reports = runtestprotocol(item, log=False, nextitem=nextitem)
    failures = [report for report in reports if report.failed]
    if len(failures) == 1 and failures[0].when == "call" and GaveUp.__name__ in failures[0].longrepr.reprcrash.message:
        item.warn(pytest.PytestWarning(f"tried again: {failures[0].longrepr.reprcrash.message}"))
        reports = runtestprotocol(item, log=False, nextitem=nextitem)
    for report in reports:
        item.ihook.pytest_runtest_logreport(report=report)
    return True
