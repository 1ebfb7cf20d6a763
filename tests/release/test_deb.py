"""The Debian package holds a whole program. `scripts/package deb` builds it."""

import subprocess

from harness.demos import ENGINES
from harness.files import files_under
from harness.program import ROOT, Program, missing, tool


def test_the_package_plays_by_itself(tmp_path):
    package = next((ROOT / "dist").glob("*.deb"), None) or missing("dist/*.deb")
    subprocess.run([tool("dpkg-deb"), "-x", package, tmp_path / "root"], check=True)
    assert set(files_under(tmp_path / "root/usr/share")) >= {
        "man/man6/oldhaunt.6.gz", "applications/oldhaunt.desktop", "icons/hicolor/256x256/apps/oldhaunt.png",
        "bash-completion/completions/oldhaunt", "doc/oldhaunt/copyright",
    }
    program = Program(tmp_path / "home", tmp_path / "root/usr/bin/oldhaunt")
    assert str(ROOT).encode() not in program.path.read_bytes()
    for engine in ENGINES:
        assert program.play(f"demo:{engine}", "--ticks", 20, cwd=tmp_path)["engine"] == engine
