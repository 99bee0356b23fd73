"""The short sounds: four tones, the tuning sweep, the squelch and the set dying."""

from functools import cache
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from radio.air import Tone
from radio.sound.samples import RATE, Samples, band_filter, gain, soften

Effect = Literal["sweep", "squelch_open", "squelch_close", "set_dies"]

_Wave = NDArray[np.floating]


def _along(seconds: float, *points: tuple[float, float]) -> _Wave:
    """A line through (seconds, value) points, one value a sample."""
    times, values = zip(*points, strict=True)
    return np.asarray(np.interp(np.arange(round(seconds * RATE)) / RATE, times, values))


def _tone(hertz: _Wave, reediness: float = 0.0) -> _Wave:
    phase = 2 * np.pi * np.cumsum(hertz) / RATE
    return np.asarray(np.sin(phase) + reediness * (np.sin(2 * phase) + np.sin(3 * phase) / 2))


def _note(seconds: float, start: float, end: float, reediness: float = 0.0) -> _Wave:
    tone = _tone(_along(seconds, (0, start), (seconds, end)), reediness)
    return soften(tone * _along(seconds, (0, 1), (seconds, 0.6)), 0.008)


def _rest(seconds: float) -> _Wave:
    return np.zeros(round(seconds * RATE))


def _hiss(seconds: float, low: float, high: float) -> _Wave:
    white = np.random.default_rng(round(low + high)).standard_normal(round(seconds * RATE))
    return np.convolve(white, band_filter(low, high), "same")


# The tones differ in count, pitch and direction at once, so that no one of these has to be
# judged. All lie above 300 Hz, where a small speaker still sounds.
def _accepted() -> _Wave:
    """One high pip."""
    return _note(0.07, 1320, 1320)


def _refused() -> _Wave:
    """Two low reedy notes, falling."""
    return np.concatenate((_note(0.11, 415, 415, 0.5), _rest(0.04), _note(0.17, 311, 311, 0.5)))


def _say_again() -> _Wave:
    """One note that rises like a question, and swells so that the rise is what is heard."""
    return _note(0.22, 940, 560)[::-1]


def _trouble() -> _Wave:
    """A slow high-low warble, three times."""
    return np.tile(np.concatenate((_note(0.12, 988, 988, 0.2), _note(0.12, 740, 740, 0.2))), 3)


def _sweep() -> _Wave:
    """A dial turned past two stations and on to a third, whose carrier quietens the hiss."""
    length = 2.0
    sound = 0.45 * _hiss(length, 300, 1300) * _along(length, (0, 1), (0.6, 0.3), (1.2, 1), (2, 0.1))
    sound += 0.35 * _hiss(length, 1300, 3400) * _along(length, (0, 0.3), (0.7, 1), (1.7, 0.1))
    dial = _along(length, (0, 0), (0.5, 2.6), (1.0, 6.0), (1.4, 8.0), (1.8, 8.9), (2, 9.0))
    for station, strength in ((1.7, 0.6), (4.9, 0.8), (9.1, 1.0)):
        # A carrier whistles at its distance from the dial, and fades outside the passband.
        distance = np.minimum(np.abs(dial - station), 3.0)
        sound += strength * _tone(1100 * distance + 120) * np.cos(distance * np.pi / 6) ** 4
    return sound * _along(length, (0, 0), (0.15, 1), (1.6, 1), (2, 0))


def _squelch_open() -> _Wave:
    burst = _hiss(0.07, 500, 3200) * _along(0.07, (0, 1), (0.02, 0.8), (0.07, 0))
    return np.concatenate((burst, _rest(0.04)))


def _squelch_close() -> _Wave:
    """The hiss between the carrier dropping and the gate shutting."""
    burst = _hiss(0.15, 700, 3600) * _along(0.15, (0, 0.4), (0.02, 1), (0.13, 0.9), (0.15, 0))
    return np.concatenate((_rest(0.04), soften(burst)))


def _knock(seconds: float, at: float, ring: float, *hertz: float) -> _Wave:
    """Metal struck `at` some time, whose modes die away in about `ring` seconds."""
    time = np.maximum(np.arange(round(seconds * RATE)) / RATE - at, 0)
    modes = np.sin(2 * np.pi * np.outer(hertz, time)).mean(axis=0)
    return np.asarray(modes * np.exp(-5 * time / ring))


def _set_dies() -> _Wave:
    """A switch clicks, then hum, hiss and a whistle sink as the valves drain, and metal cools."""
    length, off = 3.4, 0.35
    time = np.arange(round(length * RATE)) / RATE
    charge = np.exp(-np.maximum(time - off, 0) / 0.7)
    alive = charge * _along(length, (0, 0), (0.25, 0.6), (0.8, 1), (1.5, 1), (2.3, 0))
    # A small speaker has nothing at the hum's own pitch, so its overtones carry it.
    hum = sum(_tone(n * (72 + 28 * charge)) * charge ** (n / 6) / n for n in range(2, 9))
    whistle = _tone(190 + 1500 * charge**1.3) * _along(length, (off, 0), (off + 0.12, 1))
    hiss = _hiss(length, 250, 1100) + _hiss(length, 1100, 3400) * charge**2
    sound = alive * (0.7 * hum + 0.5 * whistle + 0.25 * hiss)
    sound += 2.4 * _knock(length, off - 0.03, 0.02, 1150, 1930, 3100)
    sound += 3.0 * _knock(length, off, 0.06, 210, 470, 830, 1710, 2650)
    sound += 0.9 * _knock(length, 2.5, 0.05, 2210, 3470, 4630)
    return np.asarray(sound + 0.55 * _knock(length, 3.15, 0.05, 2040, 3290, 4410))


# Each sound has its level in dBFS RMS. Speech is at -20.
_SOUNDS = {
    "accepted": (_accepted, -26),
    "refused": (_refused, -24),
    "say_again": (_say_again, -26),
    "trouble": (_trouble, -24),
    "sweep": (_sweep, -27),
    "squelch_open": (_squelch_open, -33),
    "squelch_close": (_squelch_close, -31),
    "set_dies": (_set_dies, -35),
}


@cache
def sound_of(name: Tone | Effect) -> Samples:
    make, level = _SOUNDS[name]
    wave = make()
    return soften(wave * gain(level) / np.sqrt(np.mean(wave**2)))
