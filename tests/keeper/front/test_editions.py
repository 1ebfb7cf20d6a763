"""Where each edition keeps its music, speech and rules, and a copy with every name that GOG's has."""

import io
import math
import re
import shutil
import struct
import wave

import pytest
from harness.files import files_under, make_iso, raw_sectors, wav_samples, write_tree
from keeper.front.front_end import CONTINUE, MULTIPLAYER, NEW_GAME, OPTIONS, Walk, copy_of, flags, texts
from keeper.tones import QUIET, loudest

# The tones of the corpus's sounds 40 and 45, which nothing here plays.
TONES = {40: 1000, 45: 1100}
CUE = 'FILE "{}" BINARY\n TRACK 01 MODE1/2352\n  INDEX 01 00:00:00\n'


@pytest.fixture
def copy(corpus, tmp_path):
    return copy_of(corpus / "keeper/install", tmp_path / "game")


def tone(hertz, rate, channels):
    """One second."""
    return b"".join(struct.pack("<h", int(12000 * math.sin(math.tau * hertz * i / rate))) * channels for i in range(rate))


def pcm_wav(hertz):
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, 22050, 0, "NONE", ""))
        sound.writeframes(tone(hertz, 22050, 1))
    return file.getvalue()


def tones_in(wav):
    left = wav_samples(wav.read_bytes())[1][0::16]
    return [sound for sound in TONES if loudest(left, [sound]) > 10 * QUIET]


def write_cd(folder, sheet):
    """Track 2, the land view's, and track 3, level 1's, each have a tone."""
    data = raw_sectors(make_iso(folder, sheet.with_suffix(".tmp")).read_bytes(), 1)
    sheet.with_suffix(".bin").write_bytes(data + b"".join(tone(hertz, 44100, 2) for hertz in TONES.values()))
    text = CUE.format(sheet.with_suffix(".bin").name)
    for track in 2, 3:
        at = len(data) // 2352 + 75 * (track - 2)
        text += f" TRACK {track:02} AUDIO\n  INDEX 01 {at // 4500:02}:{at // 75 % 60:02}:{at % 75:02}\n"
    sheet.write_text(text)
    return sheet


@pytest.mark.parametrize("is_installed", [False, True])
def test_music_comes_from_the_discs_tracks(oldhaunt, copy, tmp_path, is_installed):
    for track in copy.glob("*.ogg"):
        track.unlink()
    paths = [write_cd(shutil.copytree(copy, tmp_path / "disc/KEEPER").parent, tmp_path / "cd.cue")]
    if is_installed:
        shutil.rmtree(copy / "ldata")
        shutil.rmtree(copy / "levels")
        paths.insert(0, copy)
    heard = tmp_path / "heard.wav"
    Walk(oldhaunt, *paths, "--audio-out", heard).wait(10).state()
    assert tones_in(heard) == [40]
    oldhaunt.play(*paths, "--level", 1, "--ticks", 20, "--audio-out", heard)
    assert tones_in(heard) == [45]


def test_gogs_music_is_its_ogg_files(oldhaunt, copy, tmp_path):
    shutil.rmtree(copy / "SOUND")
    oldhaunt.play(copy, "--level", 1, "--ticks", 20, "--audio-out", tmp_path / "heard.wav")
    assert max(wav_samples((tmp_path / "heard.wav").read_bytes())[1]) > 300


def test_the_options_switch_both_speeches_to_those_in_gogs_image(oldhaunt, copy, tmp_path):
    """The German narrator is PCM, and only German has a mentor."""
    german = {
        "KEEPER/DATA/German/TEXT.DAT": b"Wort\0" * 941,
        "KEEPER/SOUND/SPEECH/German/SPEECH.DAT": (copy / "SOUND/SPEECH.DAT").read_bytes(),
        "KEEPER/SOUND/ATLAS/German/GOOD01.WAV": pcm_wav(TONES[45]),
        "KEEPER/KEEPER.EXE": b"MZ",
    }
    (copy / "game.gog").write_bytes(raw_sectors(make_iso(write_tree(tmp_path / "disc", german), tmp_path / "d.iso").read_bytes(), 1))
    (copy / "GAME.INST").write_text(CUE.format("game.gog"))
    (copy / "levels/MAP00001.TXT").write_text("LEVEL_VERSION(1)\nPLAY_MESSAGE(PLAYER0,SPEECH,40)")
    for file in [*copy.glob("*.ogg"), copy / "SOUND/SOUND.DAT"]:
        file.unlink()
    (copy / "SOUND/ATLAS/GOOD01.WAV").write_bytes(pcm_wav(300))
    (copy / "SOUND/SPEECH.DAT").write_bytes(b"")
    heard = tmp_path / "heard.wav"
    for clicks, tones in (0, []), (1, [40, 45]):
        walk = Walk(oldhaunt, copy, "--audio-out", heard).click(OPTIONS)
        for _ in range(clicks * 2):
            walk.click((530, 140))
        walk.do("key escape").click(NEW_GAME, 15).do("key enter", 40).state()
        assert tones_in(heard) == tones


def test_deeper_dungeons_has_its_own_rules(oldhaunt, copy):
    sheet = copy / "data/DD1CREAT.TXT"
    sheet.write_bytes(re.sub(rb"(CREATURE_IMP\t(?:[^\t]*\t){5})\d+", rb"\g<1>1234", sheet.read_bytes()))
    healths = [oldhaunt.play(copy, "--level", level, "--ticks", 0)["creatures"][0]["health"] for level in (80, 1)]
    assert healths[0] == 1234 != healths[1]


@pytest.fixture
def gog(corpus, tmp_path):
    """The corpus's files under retail's own spelling. Every level is its level 80, and what it lacks is zeros."""
    ours = {name.upper(): data for name, data in files_under(corpus / "keeper/install").items()}
    ours["LEVELS/MAP00080.TXT"] = b"WIN_GAME"
    for line in (corpus / "keeper/retail-files.tsv").read_text().splitlines()[3:]:
        name, size, _ = line.split("\t")
        stand_in = re.sub(r"(DKMAP|DKWIND)\d+", r"\g<1>00", re.sub(r"MAP\d{5}", "MAP00080", name.upper()))
        write_tree(tmp_path / "gog", {name: ours.get(stand_in, bytes(min(int(size), 999)))})
    return tmp_path / "gog"


def test_a_copy_with_every_retail_name_lacks_nothing_and_offers_retails_levels(oldhaunt, gog):
    def listed(tab):
        """The first level and the last."""
        walk = Walk(oldhaunt, gog).click(MULTIPLAYER).click((155 + 165 * tab, 100))
        return [item["value"] for item in (walk.state()["items"][4], walk.click((558, 385)).state()["items"][13])]

    assert oldhaunt.json("detect", gog)["games"][0]["missing"] == []
    assert [listed(tab) for tab in range(3)] == [["map 50", "map 150"], ["map 80", "map 97"], ["map 1", "map 20"]]
    assert "Victory" in texts(Walk(oldhaunt, gog).click(NEW_GAME).play_chosen_flag().state())
    assert flags(Walk(oldhaunt, gog).click(CONTINUE).state()) == [1, 2]
