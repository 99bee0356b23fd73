"""Makes the background hiss as it is needed, so that it never repeats."""

import math
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from radio.sound.samples import RATE, Samples, band_filter, gain, spectrum, zeros

LEVEL = -38.5  # dBFS RMS before fading and crackle, which bring it to 18 dB under speech
TAPS, SIZE = 127, 2048  # the lengths of the filters and of the transform that applies them
STRETCH = SIZE - TAPS + 1  # samples made at a time
MEMORY = math.exp(-STRETCH / RATE / 4.0)  # the fading forgets itself in four seconds

_BANDS = (250, 1500), (1500, 3600), (230, 620)
_NOTCHES = np.fft.rfftfreq(SIZE, 1 / RATE).astype(np.float32) * (2 * math.pi / 1100)


class Texture(NamedTuple):
    middle: float = 0.85  # the share of each band
    treble: float = 0.52
    bass: float = 0.0
    fading: float = 2.0  # dB, standard deviation
    crackles: float = 0.9  # a second
    swirl: float = 0.0  # depth of the sliding notches that multipath reception makes


class Hiss:
    def __init__(self) -> None:
        bands = [band_filter(low, high, TAPS) for low, high in _BANDS]
        self._filters = spectrum(np.pad(bands, ((0, 0), (0, SIZE - TAPS))))
        self._history = zeros(TAPS - 1)
        self._drift = np.zeros(2)  # each band fades by itself, so the texture wanders too
        self._turn = 0.0

    def make(self, random: Generator, texture: Texture) -> Samples:
        white = random.standard_normal(STRETCH, np.float32)
        if random.random() < texture.crackles * STRETCH / RATE:
            _crackle(random, white)
        white = np.concatenate((self._history, white))
        self._history = white[STRETCH:]

        nudge = random.normal(0, math.sqrt(1 - MEMORY**2), 2)
        self._drift = (MEMORY * self._drift + nudge).clip(-2, 2)
        # The gains step by about 0.4 dB from one stretch to the next, which noise hides.
        one, other = self._drift.tolist()
        low, high = gain(LEVEL + texture.fading * one), gain(LEVEL + texture.fading * other)
        middle, treble, bass = self._filters
        shape = low * texture.middle * middle + high * texture.treble * treble
        if texture.bass:
            shape += low * texture.bass * bass
        if texture.swirl:
            self._turn = (self._turn + 0.06 * (one - other)) % (2 * math.pi)
            depth = texture.swirl / (1 + math.exp(1.5 * one))  # deepest in a fade
            shape *= 1 + depth * np.cos(_NOTCHES + self._turn)
        return np.fft.irfft(spectrum(white) * shape)[TAPS - 1 :].astype(np.float32)


def _crackle(random: Generator, white: Samples) -> None:
    """Add a few sparks, close together, to the noise."""
    spark = np.exp(-np.arange(120, dtype=np.float32) / 25)
    boost = zeros(STRETCH)
    for start in random.integers(STRETCH - len(spark), size=random.integers(1, 4)):
        # The boost is replaced, not multiplied, or two sparks at one place would make a bang.
        boost[start : start + len(spark)] = random.uniform(1.5, 3.5) * spark
    white *= 1 + boost
