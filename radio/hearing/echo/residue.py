"""Estimates how loud the echo that the filter leaves may be, and turns it down.

In each band the residue is predicted from the echo that was removed. A band that holds much more
than that holds a talker, and is left alone.
"""

import numpy as np

from radio.hearing.audio.signal import FRAME, frames, loudness
from radio.sound.samples import Samples, rise, spectrum

NO_ECHO = -120.0  # dBFS
# A talker begins at _ONSET dB over the prediction, and goes on at _MARGIN for _HOLD frames.
_ONSET, _MARGIN, _HOLD = 12.0, 4.0, frames(0.3)
_EXCESS = 1.2  # this many times the predicted power is taken out of a band
_FLOOR = 0.08  # this share of a band's power is always kept
_SEEN = 0.01  # the least weight of a band in judging whether someone talks
_LOST = 2  # frames that are put down to the echo once its path has failed
_MEMORY = frames(4)
_OUTLIER = 10.0  # times the prediction, above which a band teaches no more
_TALKING = 0.1  # how much a frame with a talker counts in learning
_RINGS = np.array([0.5, 0.85], np.float32)[:, None]  # how much of the echo lingers for a frame

_EDGES = np.array([5, 9, 13, 17, 21, 26, 32, 39, 47, 57, 69, 84, 102, 124, 150, 184, 224])  # bins
_BANDS = len(_EDGES) - 1
_CENTRES = (_EDGES[1:] + _EDGES[:-1] - 1) / 2
_BINS = np.arange(FRAME + 1) / 2  # of a transform that is twice as long
_TAPER = np.minimum(1, 2 * np.hanning(FRAME)).astype(np.float32)
_SIDE = FRAME // 2
_BLEND = rise(96)
_CAUSES = 6


def _banded(framed: Samples) -> Samples:
    power = np.square(np.abs(spectrum(framed * _TAPER)[..., : _EDGES[-1]]))
    return np.asarray(np.add.reduceat(power, _EDGES[:-1], axis=-1) * np.float32(3 / FRAME**2))


class Residue:
    def __init__(self) -> None:
        # A row for each cause of what is left. The first is the room's own noise.
        self._weights = np.zeros((_CAUSES, _BANDS), np.float32)
        self._weights[:] = np.array([1e-6, 0.2, 0.1, 0.01, 2e-3, 1e-3])[:, None]
        self._least = self._weights * np.float32(1e-3)
        self._least[0] = 1e-13
        self._causes = np.zeros((_MEMORY, _CAUSES, _BANDS), np.float32)
        self._left = np.zeros((_MEMORY, _BANDS), np.float32)
        self._counts = np.zeros((_MEMORY, 1), np.float32)
        self._frames = 0
        self._ringing = np.zeros((len(_RINGS), _BANDS), np.float32)
        self._peak = 1e-12
        self._before = np.zeros(_SIDE, np.float32)
        self._cut = np.zeros(FRAME + 1, np.float32)
        self._leak = 1.0
        self._lost = self._held = 0

    def steady(self, mic: Samples, echo: Samples) -> tuple[Samples, list[float]]:
        """Subtract the echo from frames of steady static, whose residue joins the background."""
        rest = mic - echo
        self._before, self._cut = rest[-1, -_SIDE:], np.zeros(FRAME + 1, np.float32)
        power = np.einsum("ij,ij->i", echo, echo) * (self._leak / FRAME)
        return rest, (10 * np.log10(power + 1e-13) + _MARGIN).tolist()

    def remove(self, mic: Samples, echo: Samples) -> tuple[Samples, float]:
        """Return one frame without its echo, and the dBFS under which the rest is only residue."""
        rest = mic - echo
        heard, removed, left = _banded(np.stack([mic, echo, rest])) + np.float32(1e-14)
        before, taken, after = float(heard.sum()), float(removed.sum()), float(left.sum())
        # The wrong echo adds its power to the frame, where the right one takes as much away.
        wrong = taken > before / 4 and after > before + taken / 3
        self._lost = _LOST if wrong else max(0, self._lost - 1)
        if after > 2 * before:
            rest, left = mic, heard
        # There cannot have been much more echo than there was sound.
        causes = self._causes_of(removed * min(1.0, 4 * before / taken))
        parts = self._weights * causes
        noise, residue = parts[0], parts[1:].sum(axis=0)
        self._leak = float(residue.sum()) / taken
        kept = np.maximum(1 - _EXCESS * residue / left, noise / (noise + residue))
        seen = np.maximum(kept, _SEEN) ** 2
        above = 10 * np.log10((seen * left).sum() / (seen * residue).sum() + 1e-12)
        self._held = _HOLD if above > _ONSET and not self._lost else max(0, self._held - 1)
        above -= _MARGIN if self._held else _ONSET
        talker = (seen * left).sum() > 4 * (seen * (residue + noise)).sum()
        self._learn(causes, left, _TALKING if talker or self._lost else 1.0)
        clean = self._turn_down(rest, np.sqrt(np.maximum(kept, _FLOOR)))
        if self._lost:
            above = min(above, -1.0)
        return clean, max(NO_ECHO, float(loudness(clean) - above))

    def _causes_of(self, removed: Samples) -> Samples:
        total = float(removed.sum())
        self._peak = max(total, 0.998 * self._peak)
        causes = np.empty((_CAUSES, _BANDS), np.float32)
        self._ringing = np.maximum(removed, self._ringing * _RINGS)
        lately = float(self._ringing[0].sum())
        causes[0], causes[1], causes[2:4] = 1, removed, self._ringing
        # Distortion spreads over the bands, and grows faster than the sound.
        causes[4], causes[5] = lately, lately**2 / self._peak
        return causes

    def _learn(self, causes: Samples, left: Samples, count: float) -> None:
        """Take one step towards the weights that best explain the last few seconds, as ratios."""
        place, self._frames = self._frames % _MEMORY, self._frames + 1
        self._causes[place], self._left[place], self._counts[place] = causes, left, count
        predicted = np.einsum("tcb,cb->tb", self._causes, self._weights) + np.float32(1e-14)
        share = self._counts / predicted
        ratio = np.minimum(self._left / predicted, _OUTLIER)
        found, expected = np.einsum("tcb,ktb->kcb", self._causes, np.stack([share * ratio, share]))
        # What has hardly been seen keeps its weight.
        change = (self._weights * found + 0.2) / (self._weights * expected + 0.2)
        self._weights = np.maximum(self._weights * change, self._least)

    def _turn_down(self, rest: Samples, gains: Samples) -> Samples:
        """Apply the bands' gains with no delay, using a mirror image for the sound to come."""
        around = np.concatenate([self._before, rest, 2 * rest[-1] - rest[-2 : -_SIDE - 2 : -1]])
        cut = np.interp(_BINS, _CENTRES, 1 - gains).astype(np.float32)
        old, new = np.fft.irfft(spectrum(around) * np.stack([self._cut, cut]))[:, _SIDE:-_SIDE]
        self._before, self._cut = rest[-_SIDE:], cut
        new[: len(_BLEND)] += (old - new)[: len(_BLEND)] * _BLEND[::-1]
        return np.asarray(rest - new, np.float32)
