#!/usr/bin/env python3
"""Makes the MP3 files in demo/quantic/sound again. Needs espeak-ng, and ffmpeg with libmp3lame.

The build has no MP3 encoder, so the results are committed. Run this after changing a spoken line.
"""

import math
import random
import subprocess
from array import array
from pathlib import Path

DEMO = Path(__file__).resolve().parents[1] / "demo" / "quantic"
RATE = 32000
TICKS = 30
LOOP_SECONDS = 16
VOICES = {"nora": ["-v", "en-gb-x-rp+f3", "-s", "150", "-p", "52"], "elias": ["-v", "en-gb-x-rp+m3", "-s", "132", "-p", "28"]}

Wave = list[float]


def encode(name: str, channels: list[Wave], kilobits: int, rate: int = RATE) -> None:
    samples = array("f", (sample for frame in zip(*channels) for sample in frame))
    source = f"-f f32le -ar {RATE} -ac {len(channels)} -i -"
    target = f"-ar {rate} -b:a {kilobits}k -write_xing 0 -id3v2_version 0 -fflags +bitexact"
    command = ["ffmpeg", "-v", "error", "-y", *source.split(), *target.split(), str(DEMO / "sound" / f"{name}.mp3")]
    subprocess.run(command, input=samples.tobytes(), check=True)


def speak(voice: str, words: str) -> Wave:
    wav = subprocess.run(["espeak-ng", "--stdout", *VOICES[voice], words], capture_output=True, check=True).stdout
    command = f"ffmpeg -v error -i - -af lowpass=5200,volume=0.85 -f f32le -ar {RATE} -".split()
    return list(array("f", subprocess.run(command, input=wav, capture_output=True, check=True).stdout))


def loudness(wave: Wave) -> str:
    """A digit for each tick, from which the lips are moved."""
    size = RATE // TICKS
    levels = [math.sqrt(sum(x * x for x in wave[at : at + size]) / size) for at in range(0, len(wave), size)]
    return "".join(str(round(9 * level / max(levels))) for level in levels)


def record_lines() -> None:
    rows = []
    for line in (DEMO / "story" / "lines.tsv").read_text(encoding="utf-8").splitlines()[1:]:
        key, voice, english = line.split("\t")[:3]
        if voice in VOICES:
            wave: Wave = []
            page_ends = []
            for page in english.split("|"):
                wave += speak(voice, page) + [0.0] * (RATE // 5)
                page_ends.append(str(len(wave) * 1000 // RATE))
            encode(key.lower(), [wave], 24, rate=22050)
            rows.append("\t".join([key, loudness(wave), *page_ends]) + "\n")
    (DEMO / "sound" / "timing.tsv").write_text("".join(rows))


def silence(seconds: float) -> Wave:
    return [0.0] * int(seconds * RATE)


def ring(wave: Wave, start: float, pitch: float, volume: float, life: float) -> None:
    """Adds a dying sine, which wraps round the end so that a loop has no seam."""
    for i in range(int(life * 5 * RATE)):
        time = i / RATE
        level = volume * min(1, time / 0.004) * math.exp(-time / life)
        wave[(int(start * RATE) + i) % len(wave)] += level * math.sin(math.tau * pitch * time)


def strike(wave: Wave, start: float, note: int, volume: float) -> None:
    pitch = 440 * 2 ** ((note - 69) / 12)
    for partial, share in enumerate([1, 0.35, 0.12], 1):
        ring(wave, start, pitch * partial, volume * share, 0.9 / partial)


def rain(seed: int, brightness: float, volume: float) -> Wave:
    chance = random.Random(seed)
    wave = silence(LOOP_SECONDS)
    level = 0.0
    for i in range(len(wave)):
        level += brightness * (chance.uniform(-1, 1) - level)
        wave[i] = level * volume * (1 + 0.2 * math.sin(math.tau * 2 * i / len(wave) + seed))
    for _ in range(int(900 * brightness)):
        ring(wave, chance.uniform(0, LOOP_SECONDS), chance.uniform(900, 3800), chance.uniform(0.004, 0.03), 0.004)
    return wave


def encode_loop(name: str, channels: list[Wave], kilobits: int) -> None:
    """A second more than the loop, of which the game leaves out half at each end."""
    encode(name, [wave + wave[:RATE] for wave in channels], kilobits)


def record_music() -> None:
    chords = [(45, 57, 64, 69), (41, 57, 60, 65), (48, 55, 64, 67), (40, 56, 59, 64)]
    tune = [(0, 76), (1.5, 74), (2, 72), (4, 72), (5.5, 69), (8, 67), (9, 72), (10, 76), (12, 74), (13.5, 71)]
    left, right, centre, bass = (silence(LOOP_SECONDS) for _ in range(4))
    for bar, chord in enumerate(chords):
        ring(bass, 0.5 + bar * 4, 440 * 2 ** ((chord[0] - 81) / 12), 0.2, 1.5)
        for beat, step in enumerate([0, 1, 2, 3, 2, 1]):
            near, far = (left, right) if beat % 2 == 0 else (right, left)
            strike(near, 0.5 + bar * 4 + beat * 0.5, chord[step], 0.11)
            strike(far, 0.68 + bar * 4 + beat * 0.5, chord[step], 0.05)
    for start, note in tune:
        strike(centre, 0.5 + start, note, 0.1)
    encode_loop("theme-front", [left, right], 32)
    encode_loop("theme-centre", [centre, bass], 32)
    encode_loop("rain-outside", [rain(1, 0.35, 0.13), rain(2, 0.35, 0.13)], 48)
    encode_loop("rain-inside", [rain(3, 0.04, 0.17), rain(4, 0.04, 0.17)], 32)


def knocks(seconds: float, times: list[float], pitches: list[float], volume: float, life: float) -> Wave:
    wave = silence(seconds)
    for number, start in enumerate(times):
        for pitch in pitches:
            ring(wave, start, pitch * (1 - 0.08 * (number % 2)), volume, life)
    return wave


def record_effects() -> None:
    encode("knock", [knocks(1.2, [0.05, 0.33, 0.6], [118, 197, 331, 610], 0.2, 0.03)], 32)
    encode("shop-bell", [knocks(2, [0.05, 0.16, 0.3], [1870, 2640, 4130], 0.07, 0.25)], 32)
    encode("ratchet", [knocks(1.6, [0.05 + i * 0.09 for i in range(15)], [1450, 2900, 4300], 0.1, 0.005)], 32)
    encode("chime", [knocks(5, [0.05], [196, 392, 466, 588, 784], 0.11, 0.95)], 32)
    encode_loop("ticking", [knocks(2, [0.7, 1.7], [820, 1730, 2610], 0.14, 0.008)], 32)


if __name__ == "__main__":
    (DEMO / "sound").mkdir(exist_ok=True)
    record_lines()
    record_music()
    record_effects()
