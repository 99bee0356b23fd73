"""Tells a question by its rising pitch, since a transcript may have no question mark."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from radio.sound.samples import MIC_RATE, Samples

WINDOW, HOP = 480, 160  # samples
_LOWEST, _HIGHEST = 60, 500  # Hz
_PERIODIC = 0.2  # a window that differs less than this from itself a period later is voiced
_AUDIBLE = 0.08  # the share of the loudest window's amplitude that counts
_LEAP = 2.0  # semitones between neighbouring windows, which only a misread pitch makes
_ENDING = 35  # windows, which is about the last syllable
_RISE = 3.0  # semitones


def rises(speech: Samples) -> bool:
    """Whether the voice ends well above the lowest pitch of its last syllable."""
    semitones = 12 * np.log2(pitches(speech))
    # A creak halves the pitch for a moment, so the tune is followed only through small steps.
    steps = np.diff(semitones[-_ENDING:])
    tune = np.cumsum([0.0, *steps[np.abs(steps) < _LEAP]])
    return bool(np.median(tune[-3:]) - tune.min() >= _RISE)


def pitches(speech: Samples) -> Samples:
    """The pitch in hertz of each voiced hundredth of a second."""
    length = WINDOW + MIC_RATE // _LOWEST
    frames = sliding_window_view(np.pad(speech, (0, length)), length)[::HOP]
    amplitudes = frames[:, :WINDOW].std(axis=1)
    return yin(frames[amplitudes > _AUDIBLE * amplitudes.max()], _HIGHEST)


def yin(frames: Samples, highest: int) -> Samples:
    """Find each voiced frame's pitch by YIN. A frame is WINDOW plus the longest period."""
    shortest, longest = MIC_RATE // highest, frames.shape[1] - WINDOW
    found = []
    for frame in frames:
        gaps = np.square(sliding_window_view(frame, WINDOW)[1:] - frame[:WINDOW]).sum(axis=1)
        gaps *= np.arange(1, longest + 1) / (gaps.cumsum() + 1e-12)
        dips = (gaps[shortest:-1] < _PERIODIC) & (gaps[shortest:-1] <= gaps[shortest + 1 :])
        if dips.any():
            found.append(MIC_RATE / (shortest + 1 + dips.argmax()))
    return np.array(found, np.float32)
