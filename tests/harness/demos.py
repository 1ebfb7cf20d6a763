"""The demo games, and how to start each in the thick of it."""

from harness.program import ROOT

TICKS_A_SECOND = {"keeper": 20, "dreamfactory": 60, "quantic": 30}
ENGINES = list(TICKS_A_SECOND)
STARTS = {
    "keeper": ["demo:keeper", "--level", 1],
    "dreamfactory": ["demo:dreamfactory"],
    "quantic": ["demo:quantic"],
}
RECORDINGS = {
    "keeper": ROOT / "tests/keeper/recordings/demo-1.txt",
    "dreamfactory": ROOT / "tests/dreamfactory/recordings/demo.txt",
    "quantic": ROOT / "tests/quantic/recordings/demo.txt",
}
