"""The units that hearing works in, and measurements of a stretch of sound."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from radio.sound.samples import MIC_RATE, Samples

FRAME = 512  # samples: the voice detector's step, 32 ms
HOP = 160  # samples between the columns of a spectrogram
WHISPER = 0.3  # the voicing under which a sound has no pitch
_WINDOW = np.hanning(401)[:400].astype(np.float32)
_HERTZ = np.fft.rfftfreq(FRAME, 1 / MIC_RATE)
_SPEECH_BAND = slice(_HERTZ.searchsorted(150, "right"), _HERTZ.searchsorted(7000))
_TAPER = np.minimum(1, 2 * np.hanning(FRAME))


def frames(seconds: float) -> int:
    return round(seconds * MIC_RATE / FRAME)


def seconds(frames: int) -> float:
    return round(frames * FRAME / MIC_RATE, 3)


def decibels(power: float) -> float:
    return float(10 * np.log10(power + 1e-12))


def loudness(framed: NDArray[np.floating]) -> NDArray[np.floating]:
    """The dBFS of each frame, without hum or rumble."""
    power = np.square(np.abs(np.fft.rfft(framed * _TAPER)[..., _SPEECH_BAND])).sum(axis=-1)
    return np.asarray(10 * np.log10(power * (3 / FRAME**2) + 1e-12))


def level(samples: Samples) -> float:
    """The dBFS of the louder half of the sound, so that pauses do not count."""
    power = np.sort(np.square(_cut(samples, FRAME, FRAME)).mean(axis=1))
    return decibels(power[len(power) // 2 :].mean())


def voicing(samples: Samples) -> float:
    """How periodic the louder part is: near 1 for a voice, far lower for a whisper."""
    windows = _cut(samples, 640, 320)
    power = np.square(windows).sum(axis=1)
    spectra = np.abs(np.fft.rfft(windows[power >= np.median(power)] * np.hanning(640), 1024))
    # The spectra are flattened, or a whisper's sharp resonances would pass for a pitch.
    shape = sliding_window_view(np.pad(spectra, ((0, 0), (12, 12)), "reflect"), 25, axis=1)
    flat = np.square(spectra / (shape.mean(axis=2) + 1e-9))[:, :128]
    echoes = np.fft.irfft(flat - flat.mean(axis=1, keepdims=True), 1024) * 1024 / 2
    return float(np.median(echoes[:, 40:230].max(axis=1) / (flat.sum(axis=1) + 1e-9)))


def log_mel(samples: Samples, bands: int = 80) -> Samples:
    """Whisper's spectrogram, bands by time, in powers of ten."""
    windows = _cut(np.pad(samples, 200), 400, HOP)[: max(1, len(samples) // HOP)]
    power = np.square(np.abs(np.fft.rfft(windows * _WINDOW))).astype(np.float32)
    # Not `@`, which would wake a BLAS thread on every core.
    banded = np.einsum("bf,tf->bt", _mel_filters(bands), power)
    return np.asarray(np.log10(banded + 1e-20), np.float32)


def _cut(samples: Samples, size: int, step: int) -> Samples:
    return sliding_window_view(np.pad(samples, (0, max(0, size - len(samples)))), size)[::step]


@cache
def _mel_filters(bands: int) -> Samples:
    """Triangles of equal area on Slaney's scale: linear to 1 kHz (mel 15), then logarithmic."""
    growth = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(MIC_RATE / 2000) / growth, bands + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp(growth * (mels - 15)))
    hertz = np.fft.rfftfreq(400, 1 / MIC_RATE)
    triangles = [np.interp(hertz, edges[n : n + 3], [0, 1, 0]) for n in range(bands)]
    return np.asarray(triangles * (2 / (edges[2:] - edges[:-2]))[:, None], np.float32)
