"""Recorded orders that win levels. scripts/record-keeper makes them again after a change of rules."""

from pathlib import Path

import pytest

RECORDINGS = sorted(Path(__file__).with_name("recordings").glob("*.txt"))


@pytest.mark.parametrize("recording", RECORDINGS, ids=lambda path: path.stem)
def test_the_recording_wins(oldhaunt, request, recording):
    name, level = recording.stem.rsplit("-", 1)
    game = "demo:keeper"
    if name != "demo":
        game = request.getfixturevalue("corpus") / "keeper" / ("install" if name == "install" else f"levels/{name}")
    state = oldhaunt.play(game, "--level", level, "--input", recording, "--ticks", 60000)
    assert state["result"] == "won"
    assert state["players"]["PLAYER0"]["BATTLES_WON"] > 0 or recording.stem == "install-80"


def test_the_autoplayers_orders_replay_to_its_hash(oldhaunt, tmp_path):
    start = "demo:keeper", "--level", 3, "--ticks", 2500
    played = oldhaunt.play(*start, "--autoplay", "--record", tmp_path / "orders")
    assert oldhaunt.play(*start, "--input", tmp_path / "orders")["hash"] == played["hash"]
