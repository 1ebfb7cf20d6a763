"""Includes point one way, and each outside library stays in its own folder."""

import re

from harness.program import ROOT

SOURCE = ROOT / "src"
SHARED = ["base", "system", "codec", "asset", "media", "ui", "engine"]
ENGINES = ["keeper", "dreamfactory", "quantic"]
PORTABLE = "assert ctype errno float inttypes limits math setjmp stdalign stdarg stdatomic stdbool stddef stdint stdio stdlib string"
HOMES = {
    r"SDL": ["media"],
    r"libav|libdeflate|zlib|spng": ["codec"],
    r"stb_truetype": ["codec", "ui", "dreamfactory"],
    r"lua|lauxlib": ["quantic"],
    r"(imm|emm)intrin": SHARED + ENGINES,
    r"(%s)\.h" % "|".join(PORTABLE.split()): SHARED + ENGINES + ["app"],
}


def includes(pattern, folder=SOURCE):
    found = [(path.relative_to(folder).parts, name) for path in folder.rglob("*.[ch]")
             for name in re.findall(pattern, path.read_text(), re.MULTILINE)]
    assert found
    return found


def may_include(file):
    if file[0] in SHARED:
        return SHARED[: SHARED.index(file[0]) + 1]
    if file[0] not in ENGINES:
        return SHARED + ENGINES + ["app"]
    if file[1] == "formats":
        return SHARED[:4] + [f"{file[0]}/formats"]
    if file[1] == "game":
        return SHARED[:4] + ["engine", f"{file[0]}/formats", f"{file[0]}/game"]
    return SHARED + [file[0]]


def test_each_folder_includes_only_those_above_it():
    wrong = [(file, name) for file, name in includes(r'^#include "(.+/.+)"')
             if not any(name.startswith(folder + "/") for folder in may_include(file))]
    assert wrong == []


def test_outside_libraries_stay_in_their_folders():
    wrong = [(file, name) for file, name in includes(r"^#include <(.+)>")
             if file[0] != "system" and not any(re.match(pattern, name) and file[0] in homes for pattern, homes in HOMES.items())]
    assert wrong == []


def test_demo_makers_include_no_rules():
    assert [pair for pair in includes(r'^#include "(.+)"', ROOT / "demo") if re.match(r"media/|ui/|\w+/view/", pair[1])] == []
