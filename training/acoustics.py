"""Changes a voice, and puts it through a room and a microphone. Every room is simulated."""

import numpy as np
import soxr
from numpy.random import Generator

from benchmarks.hearing.rooms import convolved
from harness import synthetic
from radio.sound.samples import MIC_RATE, Samples

_TAPS = 128  # of a filter
_BANDS = np.geomspace(80, MIC_RATE / 2, 9)  # hertz, at which a filter's gain is set


def in_another_manner(voice: Samples, draw: Generator, raised: float = 0.14) -> Samples:
    """The voice as a larger or a smaller person's, and now and then whispered or shouted.

    `raised` is the chance that it is high or shouted. Playing a voice faster raises its pitch and
    its formants together.
    """
    chances = {"usual": 0.97 - raised, "high": raised / 2, "shout": raised / 2, "whisper": 0.03}
    manner = draw.choice(list(chances), p=list(chances.values()))
    least, most = {"high": (1.15, 1.55), "shout": (1.05, 1.3)}.get(manner, (0.87, 1.13))
    voice = soxr.resample(voice, draw.uniform(least, most), 1, quality="MQ")
    if manner == "whisper":
        return synthetic.whispered(voice, draw.integers(2**32))
    if manner == "shout":  # a raised voice has little bass, and overloads the microphone
        bright = filtered(voice, np.array([-12, -12, -9, -4, 0, 3, 4, 0, -4]))
        return np.tanh(bright / np.abs(bright).max() * draw.uniform(1, 5))
    return voice


def room(draw: Generator) -> Samples:
    """A response: the direct sound, some early reflections, and a tail whose treble dies sooner."""
    ring = draw.uniform(0.2, 0.95)  # seconds in which it fades by 60 dB
    times = np.arange(round(ring * MIC_RATE)) / MIC_RATE
    noise = draw.normal(size=len(times)) * np.minimum(1, times / draw.uniform(0.005, 0.04))
    reflections = draw.integers(20, 700, draw.integers(3, 16))
    noise[reflections] += draw.normal(0, draw.uniform(2, 9), len(reflections))
    bass = np.convolve(noise, np.hanning(9) / 4, "same")
    fading = 10 ** (-3 * times / ring)
    tail = coloured(bass * fading + (noise - bass) * fading ** draw.uniform(1, 1.8), 2.5, draw)
    tail *= 10 ** (draw.uniform(-9, 9) / 20) / np.linalg.norm(tail)
    tail[0] += 1
    return tail


def through_a_microphone(sound: Samples, draw: Generator) -> Samples:
    sound = coloured(sound, draw.uniform(0, 4), draw)
    if draw.random() < 0.08:  # a Bluetooth headset sends half of the band
        sound = soxr.resample(soxr.resample(sound, 2, 1), 1, 2)
    if draw.random() < 0.06:
        sound = synthetic.with_automatic_gain(sound * (draw.uniform(0.02, 0.1) / sound.std()))
    return sound


def as_echo_residue(voice: Samples, draw: Generator) -> Samples:
    """What the canceller leaves of the set's own voice. It is narrow, and it comes and goes."""
    narrow = filtered(voice, np.array([-25, -15, -4, 0, 0, 0, 0, -5, -25]))
    echo = convolved(np.tanh(narrow / narrow.std()), room(draw))[: len(voice)]
    gains = 10 ** (draw.uniform(-15, 0, 2 + 10 * len(echo) // MIC_RATE) / 20)
    echo *= np.interp(np.linspace(0, len(gains) - 1, len(echo)), range(len(gains)), gains)
    return echo


def coloured(sound: np.ndarray, spread: float, draw: Generator) -> Samples:
    """Equalise at random. `spread` is the standard deviation of each band's gain, in decibels."""
    return filtered(sound, draw.normal(0, spread, len(_BANDS)))


def filtered(sound: np.ndarray, decibels: np.ndarray) -> Samples:
    """Give each of the bands its gain, with no delay."""
    hertz = np.fft.rfftfreq(_TAPS, 1 / MIC_RATE)
    taps = np.fft.irfft(10 ** (np.interp(hertz, _BANDS, decibels) / 20))
    taps = np.fft.fftshift(taps) * np.hanning(_TAPS + 1)[:-1]
    return np.convolve(sound, taps.astype(np.float32))[_TAPS // 2 :][: len(sound)]
