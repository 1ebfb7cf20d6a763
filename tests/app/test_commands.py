"""Usage, exit statuses and JSON, which scripts depend on."""

import os
import subprocess

import pytest
from harness.files import write_tree
from harness.program import ROOT

COMMANDS = ["play", "detect", "list", "info", "cat", "extract", "check", "browse"]


def test_version_help_and_licenses(oldhaunt):
    assert oldhaunt.run("--version").stdout.startswith(b"oldhaunt 0.")
    assert b"GNU GENERAL PUBLIC LICENSE" in oldhaunt.run("--licenses").stdout
    overview = oldhaunt.run("--help").stdout.decode()
    for command in COMMANDS:
        assert f"  {command} " in overview
        assert oldhaunt.run(command, "--help").stdout.startswith(f"Usage: oldhaunt {command}".encode())


@pytest.mark.parametrize("words", [
    ["lsit", "."], ["--what"], ["list"], ["info", ".", "more"], ["list", ".", "--kind", "odd"], ["cat", ".", "--as", "odd"],
    ["extract", "."], ["play", ".", "--ticks", "-1"], ["play", ".", "--size", "big"], ["play", ".", "--seed"],
])
def test_wrong_usage_is_status_2(oldhaunt, words):
    result = oldhaunt.run(*words, status=2)
    assert result.stdout == b"" and "--help" in result.stderr


@pytest.mark.parametrize("command", ["detect", "list", "info", "check"])
def test_failure_is_json_too(oldhaunt, tmp_path, command):
    error = oldhaunt.json(command, tmp_path / "absent", status=1)["error"]
    assert error["path"] == str(tmp_path / "absent") and "no such file" in error["message"]


def test_list_and_paths_ignore_case_but_prefer_it(oldhaunt, tmp_path):
    folder = write_tree(tmp_path / "odd [name] é", {"Sub/a.txt": b"lower", "Sub/A.TXT": b"upper!", "b": b"\0"})
    assert oldhaunt.json("list", folder, "*.TXT", "-r")["entries"] == [
        {"path": "Sub/A.TXT", "kind": "text", "size": 6},
        {"path": "Sub/a.txt", "kind": "text", "size": 5},
    ]
    assert oldhaunt.cat(folder / "SUB/a.txt") == b"lower" and oldhaunt.cat(folder / "sub/A.TXT") == b"upper!"


def test_detect_finds_nothing_in_an_empty_folder(oldhaunt, tmp_path):
    assert oldhaunt.json("detect", tmp_path, status=1) == {"games": []}


def test_a_named_pipe_does_not_hang(oldhaunt, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert "not an ordinary file" in oldhaunt.run("cat", tmp_path / "pipe", status=1).stderr


@pytest.mark.parametrize("words", [[], ["demo:keeper"], ["browse", "."]])
def test_without_a_display_it_says_so(oldhaunt, tmp_path, words):
    assert "--headless" in oldhaunt.run(*words, status=1, cwd=tmp_path).stderr


def test_an_installer_is_opened_by_innoextract(oldhaunt, tmp_path):
    installer = write_tree(tmp_path, {"setup.exe": b"MZ" + bytes(500) + b"Inno Setup Setup Data (5.5.0)"}) / "setup.exe"
    tools = write_tree(tmp_path / "tools", {"innoextract": b'#!/bin/sh\necho inside > "$4/game.txt"\n'})
    assert "needs innoextract" in oldhaunt.run("list", installer, status=1, env={"PATH": tmp_path}).stderr
    (tools / "innoextract").chmod(0o755)
    assert [entry["path"] for entry in oldhaunt.json("list", installer, env={"PATH": tools})["entries"]] == ["game.txt"]


def test_bash_completes_commands_and_options(oldhaunt):
    def complete(*words):
        script = f'. packaging/completion.bash; COMP_WORDS=("$@"); COMP_CWORD={len(words)}; _oldhaunt "$1"; echo "${{COMPREPLY[*]}}"'
        return subprocess.run(["bash", "-c", script, "-", oldhaunt.path, *words], cwd=ROOT, capture_output=True, text=True).stdout.split()

    assert complete("ex") == ["extract"]
    assert complete("extract", "--o") == ["--output"]
