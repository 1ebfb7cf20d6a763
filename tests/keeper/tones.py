"""Tells which sounds were heard. In the corpus's install, sound i is a tone of 200 + 20 * (i mod 48) Hz."""

import cmath

RATE, TICK = 48000, 2400
QUIET = 30


def strengths(channel, sound):
    """Of that sound's tone in each tick."""
    span = TICK // 8
    wave = [cmath.exp(2j * cmath.pi * (200 + 20 * (sound % 48)) * 8 * i / RATE) for i in range(span)]
    return [
        abs(sum(s * w for s, w in zip(channel[at : at + span], wave))) / span for at in range(0, len(channel), span)
    ]


def loudest(channel, sounds):
    return max(max(strengths(channel, sound)) for sound in sounds)
