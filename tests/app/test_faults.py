"""What the machine does to a running game ends in a message, with nothing lost."""

import os
import re
import resource
import shutil
import subprocess
import time

import pytest
from harness.demos import ENGINES, STARTS
from harness.files import files_under, write_tree
from harness.window import wait_until

LEVEL = STARTS["keeper"]


def start_saving(oldhaunt, tmp_path, name):
    """A run that makes a quick save on every other tick."""
    script = tmp_path / f"{name}.txt"
    script.write_text("".join(f"{tick} key f5\n" for tick in range(0, 4000, 2)))
    command = [oldhaunt.path, "play", *map(str, LEVEL), "--headless", "--ticks", "4000", "--input", script]
    return subprocess.Popen(command, env=oldhaunt.environment(), stderr=subprocess.DEVNULL)


def quick_save(oldhaunt):
    return wait_until(lambda: next(oldhaunt.home.rglob("quick.sav"), None), "a quick save")


@pytest.mark.parametrize("engine", ENGINES)
def test_memory_may_run_out_at_any_point_of_a_load(oldhaunt, engine):
    errors = oldhaunt.rigged().run("play", *STARTS[engine], "--headless", "--ticks", 0, env={"RIG_STARVE": 1}).stderr
    statuses = re.findall(r"starved: status (\S+)", errors)
    assert len(statuses) > 30 and set(statuses) == {"1"}
    assert errors.count("oldhaunt: out of memory") == len(statuses)


def test_a_full_disk_keeps_the_old_save(oldhaunt, tmp_path):
    save = write_tree(tmp_path / "saves", {"a.sav": b"old"}) / "a.sav"
    errors = oldhaunt.run("play", *LEVEL, "--headless", "--ticks", 1, "--save", save, status=1,
                          preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))).stderr
    assert "a.sav: cannot write" in errors and files_under(save.parent) == {"a.sav": b"old"}


def test_a_home_that_cannot_be_written_does_not_stop_play(oldhaunt, tmp_path):
    (tmp_path / "in.txt").write_text("1 key f5\n")
    result = oldhaunt.run("play", *LEVEL, "--headless", "--ticks", 9, "--input", tmp_path / "in.txt", "--state", "-",
                          env={"OLDHAUNT_HOME": "/proc/self/nowhere"})
    assert "Not saved: /proc/self/nowhere" in result.stderr and b'"tick":9' in result.stdout.replace(b" ", b"")


def test_two_copies_killed_while_saving_leave_a_whole_save(oldhaunt, tmp_path):
    for delay in (0.1, 0.37, 0.6):
        copies = [start_saving(oldhaunt, tmp_path, name) for name in "ab"]
        save = quick_save(oldhaunt)
        time.sleep(delay)
        for copy in copies:
            copy.kill()
            copy.wait()
        assert oldhaunt.play("demo:keeper", "--load", save, "--ticks", 0)["tick"] % 2 == 0
        save.unlink()


@pytest.mark.parametrize("harm, status", [(lambda path: os.truncate(path, 20000), 1), (os.remove, 0)])
def test_a_file_cut_or_removed_during_play(oldhaunt, corpus, tmp_path, harm, status):
    movie = shutil.copyfile(corpus / "video/made/movie-320x200.smk", tmp_path / "movie.smk")
    command = [oldhaunt.path, "play", movie, "--headless", "--audio-out", "-"]
    with subprocess.Popen(command, env=oldhaunt.environment(), stdout=subprocess.PIPE, stderr=subprocess.PIPE) as player:
        player.stdout.read(4096)  # it is playing, and now waits for room in the pipe
        harm(movie)
        errors = player.communicate()[1].decode()
    assert player.returncode == status
    assert ("movie.smk: offset" in errors and "cut short" in errors) == (status == 1)
