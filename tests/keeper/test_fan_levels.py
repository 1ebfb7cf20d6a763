"""The fan-made levels of the corpus, played by the computer while the rules' invariants are checked."""

import pytest
from harness.program import BUILD, Program


def soak(*arguments):
    """The rows of the table, by level."""
    table = Program(path=BUILD / "bench-soak").run(*arguments, timeout=900).stdout.decode()
    rows = [[cell.strip(" *") for cell in line.split("|")[1:-1]] for line in table.splitlines() if line.startswith("| ")]
    return {row[0]: row[1:] for row in rows[1:]}


def test_every_level_and_its_packed_copy_run_5000_turns(corpus):
    plain = soak("--turns", 5000, corpus / "keeper" / "levels")
    packed = soak("--turns", 5000, corpus / "keeper" / "levels-packed")
    assert len(plain) >= 74 and len(packed) >= 12
    assert packed == {level: plain[level] for level in packed}


@pytest.mark.parametrize("campaign, number", [("kdklvpck", 1), ("diehard", 1), ("lrdvexer", 2)])
def test_the_computer_wins(corpus, campaign, number):
    [row] = soak(corpus / "keeper" / "levels" / campaign / f"map{number:05}.slb").values()
    assert row[0] == "won"
