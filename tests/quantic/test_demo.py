"""demo:quantic from its splash to both endings."""

import shutil

import pytest
from harness.files import wav_samples
from harness.program import ROOT
from quantic import bigfile

DEMO = "demo:quantic"
HERE = ROOT / "tests/quantic"
ENDINGS = {"demo.txt": "Ending: the lamp stays lit.", "leaving.txt": "Ending: the last train."}


def every(step, order, end=9000):
    return "".join(f"{tick} {order}\n" for tick in range(step, end, step))


def test_boot_shows_the_splash_and_then_the_menu(oldhaunt):
    assert oldhaunt.play(DEMO, "--ticks", 0)["video"] == "SPLASH.SMK"
    menu = oldhaunt.play(DEMO, "--ticks", 120)
    assert (menu["video"], menu["prompt"], menu["choices"][0]) == (None, "menu", "Begin")


def test_setting_starts_the_trade_show_storyboard(oldhaunt):
    assert oldhaunt.play(DEMO, "--ticks", 130, script="120 choose 1")["scene"] == "_0101_STREET"
    oldhaunt.home.mkdir(exist_ok=True)
    (oldhaunt.home / "settings.txt").write_text("quantic.storyboard = trade-show\n")
    assert oldhaunt.play(DEMO, "--ticks", 130, script="120 choose 1")["scene"] == "_0102_ROOM"


@pytest.mark.parametrize("recording", ENDINGS)
def test_endings_also_across_a_checkpoint(oldhaunt, tmp_path, recording):
    inputs = ("--input", HERE / "recordings" / recording)
    whole = oldhaunt.play(DEMO, *inputs)
    assert whole["messages"][-1] == ENDINGS[recording] and whole["unbound"] == {}
    assert oldhaunt.play(DEMO, *inputs, "--ticks", 2000, "--save", tmp_path / "a.sav")["scene"] == "_0102_ROOM"
    assert oldhaunt.play(DEMO, *inputs, "--load", tmp_path / "a.sav") == whole


def test_sample_save_still_opens(oldhaunt):
    state = oldhaunt.play(DEMO, "--load", HERE / "saves/room-1.sav", "--ticks", 40, script=every(2, "skip"))
    assert state["scene"] == "_0102_ROOM" and "Nora apologises." in state["messages"]
    assert "The little watch" in state["choices"]


def test_pause_and_skip_leave_the_same_state_as_watching(oldhaunt):
    """Each run takes the second choice as soon as it is offered, lets the other prompts time out, and so quits."""

    def finish(*more):
        lines = (every(1, "choose 2") + "".join(more)).splitlines()
        script = "\n".join(sorted(lines, key=lambda line: int(line.split()[0])))
        return oldhaunt.play(DEMO, "--scene", "street", script=script)

    watched, skipped, paused = finish(), finish(every(7, "skip")), finish(every(500, "pause", 2001))
    assert watched["messages"][-1] == "Ending: the last train."
    assert watched | {"tick": 0} == skipped | {"tick": 0} == paused | {"tick": 0}
    assert skipped["tick"] * 2 < watched["tick"] == paused["tick"] - 1000


def test_recording_of_keys_replays(oldhaunt, tmp_path):
    keys = "5 key space\n20 key enter\n30 key tab\n40 press up\n400 release up\n410 key p\n420 key p\n"
    played = oldhaunt.play(DEMO, "--ticks", 600, "--record", tmp_path / "r.txt", script=keys)
    assert "steer 0 -100" in (tmp_path / "r.txt").read_text()
    assert oldhaunt.play(DEMO, "--ticks", 600, "--input", tmp_path / "r.txt") == played


@pytest.mark.parametrize("key", ["space", "pad-a"])
def test_action_button_leads_to_the_nearest_place(oldhaunt, key):
    assert oldhaunt.play(DEMO, "--scene", "street", "--ticks", 9, script=f"1 skip\n5 key {key}")["movie"] == "window"


def test_six_distinct_channels(oldhaunt, tmp_path):
    heard = oldhaunt.play(DEMO, "--scene", "street", "--ticks", 150, "--audio-out", tmp_path / "a.wav")
    channels, samples = wav_samples((tmp_path / "a.wav").read_bytes())
    assert channels == 6
    assert len({samples[channel::6].tobytes() for channel in range(6)}) == 6
    assert all(max(samples[channel::6]) > 200 for channel in range(6))
    assert heard == oldhaunt.play(DEMO, "--scene", "street", "--ticks", 150)


def test_voice_comes_from_where_its_speaker_stands(oldhaunt, tmp_path):
    """Elias calls from behind the door, which is a little left of the middle in that shot."""
    oldhaunt.home.mkdir(exist_ok=True)
    (oldhaunt.home / "settings.txt").write_text("volume.music = 0\n")
    script = "1 skip\n5 choose 1\n7 skip\n"
    state = oldhaunt.play(DEMO, "--scene", "street", "--ticks", 240, "--channels", 2, "--audio-out", tmp_path / "a.wav", script=script)
    assert state["subtitle"].startswith("Who is out there")
    _, samples = wav_samples((tmp_path / "a.wav").read_bytes())
    left, right = (sum(map(abs, samples[-96000 + side :: 2])) for side in (0, 1))
    assert left > 1.02 * right > 0


def test_soundtrack_loops_without_a_click(oldhaunt):
    samples = memoryview(oldhaunt.cat(f"{DEMO}/Resources/BigFile_WIN.idx/SOUND_DATA/2", "s16le")).cast("h")
    assert len(samples) == 16 * 32000 * 6
    for channel in range(4):
        wave = samples[channel::6]
        assert abs(wave[0] - wave[-1]) <= max(abs(a - b) for a, b in zip(wave[:3000], wave[1:])) + 64


@pytest.mark.parametrize(
    "language, pages",
    [("ENG", ["Ten years.", "And he still"]), ("french", ["Dix ans.", "Et il"]), ("GER", ["Zehn Jahre.", "Und er"]), ("KOR", ["Ten", "And"])],
)
def test_timed_subtitles(oldhaunt, language, pages):
    shown = [oldhaunt.play(DEMO, "--scene", "street", "--language", language, "--ticks", t)["subtitle"] for t in (50, 70, 130)]
    assert shown[0] is None and shown[1].startswith(pages[0]) and shown[2].startswith(pages[1])


def test_decompiled_scripts_play_the_same(oldhaunt, tmp_path):
    """A further set's entries come before the members of containers, and so stand in for the compiled scenes."""
    game = tmp_path / "game"
    (tmp_path / "demo.zip").write_bytes(oldhaunt.cat(DEMO))
    shutil.unpack_archive(tmp_path / "demo.zip", game)
    sources = {}
    for entry in oldhaunt.json("list", game / "Resources/BigFile_WIN.idx", "*/SCENE/*", "-r", "--kind", "script")["entries"]:
        path = game / "Resources/BigFile_WIN.idx" / entry["path"]
        assert oldhaunt.cat(path).startswith(b"\x1bLuaQ\0\0\4\4\4\4")
        source = oldhaunt.cat(path, "text") + b"\nQDT.SCENE.Decompiled()"
        sources[bigfile.SCENE, int(path.parent.name)] = bigfile.sized(bigfile.script(source))
    assert len(sources) == 5
    bigfile.write_set(game / "Resources/GameData", sources, "GameData_WIN")
    for recording in ENDINGS:
        inputs = ("--input", HERE / "recordings" / recording)
        state = oldhaunt.play(game, *inputs)
        assert state["unbound"] == {"SCENE.Decompiled": 4}
        assert state | {"unbound": {}} == oldhaunt.play(DEMO, *inputs)
