"""Makes long sounds from a few curves, one short stretch at a time.

No sound holds up the output, however long it lasts. A level of 1 is as loud as the hiss.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import zip_longest

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from radio.sound.hiss import STRETCH
from radio.sound.samples import RATE, Samples, zeros

Stretches = Iterator[Samples]  # of STRETCH samples each
Values = NDArray[np.floating]
Curve = tuple[Values, Values]  # seconds, and the value at each

_CLOCK = np.arange(STRETCH) / RATE


def grid(seconds: float, rate: float = 20) -> Values:
    return np.linspace(0, seconds, round(seconds * rate) + 1)


def wander(random: Generator, time: Values, every: float) -> Values:
    """A smooth path between -1 and 1, which turns about once in `every` seconds."""
    turns = random.uniform(-1, 1, int(time[-1] / every) + 3)
    share, turn = np.modf(time / every + random.random())
    before, after = turns[turn.astype(int)], turns[turn.astype(int) + 1]
    return np.asarray(before + (after - before) * np.sin(share * np.pi / 2) ** 2)


def swell(random: Generator, time: Values, depth: float, every: float = 2.5) -> Values:
    """An envelope that rises from zero and returns to it, dipping by up to `depth` decibels."""
    edge = np.minimum(np.minimum(time, time[-1] - time) / (0.22 * time[-1]), 1)
    fading = 10 ** (-depth / 20 * ((wander(random, time, every) + 1) / 2) ** 2)
    return np.asarray(np.sin(edge * np.pi / 2) ** 2 * fading)


def along(curve: Curve) -> Stretches:
    for start in np.arange(0, curve[0][-1], STRETCH / RATE):
        yield np.interp(_CLOCK + start, *curve).astype(np.float32)


def tone(hertz: Curve, level: Curve, partials: Sequence[float] = (1,)) -> Stretches:
    scale = math.sqrt(2) / math.hypot(*partials)
    for phase, size in zip(_phases(hertz), along(level), strict=False):
        wave = zeros(STRETCH)
        for n, share in enumerate(partials, 1):
            wave += scale * share * np.sin(n * phase)
        yield size * wave


def rush(random: Generator, hertz: Curve, width: float, level: Curve) -> Stretches:
    """Noise in a band about `width` hertz wide, round a pitch that may move."""
    knots = np.linspace(0, STRETCH / RATE, math.ceil(width * STRETCH / RATE) + 1)
    noise = np.zeros((2, len(knots)))
    for phase, size in zip(_phases(hertz), along(level), strict=False):
        noise[:, 0] = noise[:, -1]
        # Uniform, so that a narrow band has no sudden peaks.
        noise[:, 1:] = random.uniform(-2.1, 2.1, (2, len(knots) - 1))
        one, other = (np.interp(_CLOCK, knots, row).astype(np.float32) for row in noise)
        yield size * (one * np.sin(phase) + other * np.cos(phase))


def steady(time: Values, value: float) -> Curve:
    return time[[0, -1]], np.array([value, value])


def together(*sounds: Stretches) -> Stretches:
    for first, *others in zip_longest(*sounds, fillvalue=zeros(STRETCH)):
        yield sum(others, first)


def _phases(hertz: Curve) -> Stretches:
    start = 0.0
    for pitch in along(hertz):
        phase = np.cumsum(pitch * (2 * math.pi / RATE), dtype=np.float32)
        phase += start
        start = float(phase[-1]) % (2 * math.pi)
        yield phase
