"""Prepares an engine's output for playing, with trim, pitch, radio colour, level and echo."""

from contextlib import suppress
from functools import lru_cache

import numpy as np
import soxr
from numpy.typing import NDArray

from radio.sound.samples import RATE, Samples, limit, zeros
from radio.speaking.profiles import Colour

LEVEL = 0.1  # RMS: -20 dBFS
CEILING = 0.89
_KNEE = 0.6  # peaks above this are rounded off
_FRAME = RATE // 100
_TAPS = 511


def pitch_ratio(semitones: float) -> float:
    return float(2 ** (semitones / 12))


def resample(samples: Samples, rate: float) -> Samples:
    """Resample to RATE. A `rate` higher than the true one raises pitch, formants and speed."""
    return samples if rate == RATE else np.asarray(soxr.resample(samples, rate, RATE), np.float32)


def change_speed(samples: Samples, speed: float) -> Samples:
    """Make speech quicker or slower at the same pitch."""
    if speed == 1:
        return samples
    import av  # it is slow to import and seldom needed

    graph = av.filter.Graph()
    source = graph.add_abuffer(sample_rate=RATE, format="flt", layout="mono")
    graph.link_nodes(source, graph.add("atempo", str(speed)), graph.add("abuffersink")).configure()
    # The filter loses the last few hundredths of a second, so those are silence.
    padded = np.pad(samples, (0, RATE // 5))[np.newaxis]
    frame = av.AudioFrame.from_ndarray(padded, format="flt", layout="mono")
    frame.sample_rate, frame.pts = RATE, 0
    graph.push(frame)
    graph.push(None)
    blocks = []
    with suppress(av.EOFError):
        while True:
            blocks.append(graph.pull().to_ndarray()[0])
    return trim(np.concatenate(blocks, dtype=np.float32))


def trim(samples: Samples) -> Samples:
    """Drop the silence at both ends, keeping enough for a soft "h" or a last "t"."""
    power = _frame_power(samples)
    if not len(power) or power.max() < 1e-8:
        return zeros(0)
    heard = np.flatnonzero(power > power.max() * 10 ** (-40 / 10))
    return samples[max(0, heard[0] - 3) * _FRAME : (heard[-1] + 6) * _FRAME]


def tighten(samples: Samples, longest: float) -> Samples:
    """Shorten gaps to `longest` seconds. Piper can rest longer at a comma than we do at a stop."""
    keep, parts, start = round(longest / 2 * RATE), [], 0
    for first, last in _gaps(_frame_power(samples)) * _FRAME:
        if last - first > 2 * keep:
            parts.append(samples[start : first + keep])
            start = last - keep
    return np.concatenate([_ramp(part.copy()) for part in (*parts, samples[start:])])


def drop_gasp(samples: Samples) -> Samples:
    """Cut off the faint "uh" that Piper sometimes adds after a pause at the end of a line."""
    power = _frame_power(samples)
    for first, last in _gaps(power):
        waited = first > 0 and last - first >= 30 and len(power) - last < 60  # in frames
        if waited and power[last:].max(initial=0) < power.max() * 10 ** (-12 / 10):
            return samples[: (first + 6) * _FRAME]
    return samples


def finish(dry: Samples, colour: Colour | None, *, echo: bool = False) -> Samples:
    if not len(dry):
        return dry
    samples = _level(dry - dry.mean())
    if colour:
        # As in a transmitter, the sound is band-passed, overdriven, and band-passed again.
        band = _band(colour.low, colour.high)
        samples = _filter(_saturate(_level(_filter(samples, band)), colour.saturation), band)
    samples = _ramp(_level(samples))
    if echo:
        samples = _ramp(_echo(samples))
    return limit(samples, _KNEE, CEILING)


def _frame_power(samples: Samples) -> Samples:
    frames = samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME)
    return np.asarray(np.square(frames).mean(axis=1), np.float32)


def _gaps(power: Samples) -> NDArray[np.intp]:
    """The first frame of each quiet stretch, and the frame after its last."""
    quiet = np.pad(power < power.max(initial=0) * 10 ** (-33 / 10), 1)
    return np.flatnonzero(np.diff(quiet)).reshape(-1, 2)


def _level(samples: Samples) -> Samples:
    """Bring speech to LEVEL. Gaps do not count, so a line with pauses is no louder than others."""
    power = _frame_power(samples)
    if not len(power) or power.max() < 1e-12:
        return samples
    speech = power[power > power.mean() / 1000]
    return samples * np.float32(LEVEL / np.sqrt(speech.mean()))


def _saturate(samples: Samples, amount: float) -> Samples:
    drive = np.float32(10 * amount)
    return np.tanh(samples * drive) / drive if drive > 0.01 else samples


def _ramp(samples: Samples) -> Samples:
    length = min(_FRAME, len(samples) // 2)
    rise = np.sin(np.linspace(0, np.pi / 2, length, dtype=np.float32)) ** 2
    samples[:length] *= rise
    samples[len(samples) - length :] *= rise[::-1]
    return samples


def _echo(samples: Samples) -> Samples:
    """Add ever fainter, narrower repeats, which start late enough to leave the Name clear."""
    delay, repeats = int(np.clip(len(samples) * 0.9, 0.45 * RATE, 1.4 * RATE)), 5
    mixed = np.zeros(len(samples) + repeats * delay, np.float32)
    for repeat in range(repeats + 1):
        mixed[repeat * delay :][: len(samples)] += samples
        samples = _filter(samples, _band(350, 2600)) * np.float32(0.5)
    return mixed


@lru_cache(maxsize=8)
def _band(low: float, high: float) -> Samples:
    """A linear-phase band-pass with the gentle slopes of a small analogue set."""
    hertz = np.fft.rfftfreq(4096, 1 / RATE)
    gain = (hertz / low) ** 2 / np.sqrt((1 + (hertz / low) ** 4) * (1 + (hertz / high) ** 12))
    taps = np.roll(np.fft.irfft(gain), _TAPS // 2)[:_TAPS] * np.hanning(_TAPS)
    return np.asarray(taps, np.float32)


def _filter(samples: Samples, taps: Samples) -> Samples:
    """Convolve by overlap-add, so that a long recording needs no long transform."""
    size = 8192
    step, response = size - len(taps) + 1, np.fft.rfft(taps, size)
    out = np.zeros(len(samples) + size, np.float32)
    for start in range(0, len(samples), step):
        spectrum = np.fft.rfft(samples[start : start + step], size)
        out[start : start + size] += np.fft.irfft(spectrum * response)
    return out[len(taps) // 2 :][: len(samples)]
