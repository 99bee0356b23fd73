"""Tell the channels that carry a voice from those that carry hum, hiss or nothing.

Loudness is no guide, as an unused input may hum louder than anyone speaks. What counts is how far
a channel rises above its own floor.
"""

import math
from collections import deque
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from radio.sound.samples import Samples

_STRETCH = 0.02  # seconds in a stretch, which holds at least one cycle of mains hum
_KEPT = 150  # stretches over which the noise floor is found
_STARTUP = 50  # stretches before which a rise may be only the device starting up
_RISE = 8.0  # times the floor, which no steady sound reaches
_MEMORY = 10.0  # seconds in which a rise is forgotten
_PREFERENCE = 4.0  # one channel must score this many times another to be preferred
_DEAD = 1e-11  # the power of less than the last bit of a 16-bit device
_RECHECK = 0.1  # seconds between looks at a microphone whose channel is known
_AHEAD = 1.5  # seconds of a file that are judged before they are mixed


class _Activity:
    def __init__(self, channels: int, rate: int) -> None:
        self._size, self._step = max(2, round(_STRETCH * rate)), max(1, rate // 8000)
        self._spare = np.zeros((0, channels), np.float32)
        self._powers = np.zeros((0, channels))
        self._remembered = np.zeros(channels)
        self.scores = np.ones(channels)

    @property
    def known(self) -> bool:
        """Whether any channel has risen above its floor."""
        return bool(self._remembered.any())

    def add(self, *blocks: Samples) -> None:
        """Score more sound, which has a row for each instant and a column for each channel."""
        frames = np.concatenate([self._spare, *blocks])
        count = max(0, len(frames) - self._step) // self._size
        whole = count * self._size
        self._spare = frames[whole:]
        if not count:
            return
        self._remembered *= math.exp(-count * _STRETCH / _MEMORY)
        rows = frames.T.copy()
        # Differences have no offset, and little hum.
        slopes = rows[:, self._step : self._step + whole] - rows[:, :whole]
        slopes = slopes.reshape(len(rows), count, self._size)
        powers = np.einsum("csn,csn->sc", slopes, slopes) / self._size
        powers = powers[powers.max(axis=1) > _DEAD]
        if len(powers):
            self._powers = np.concatenate([self._powers, powers])[-_KEPT:]
            self._judge(rows)

    def _judge(self, latest: Samples) -> None:
        low = len(self._powers) // 5
        floor = np.partition(self._powers, low, axis=0)[low]
        risen = np.maximum(self._powers - _RISE * np.maximum(floor, _DEAD), 0).sum(axis=0)
        risen = np.maximum(risen, self._remembered)
        if len(self._powers) >= _STARTUP:
            self._remembered = risen.copy()
        if risen.any():
            self.scores = risen
        elif (floor > _DEAD).any():
            # Until someone speaks the quietest is best, as loud hiss would hide his first word.
            self.scores = (floor > _DEAD) / (np.einsum("cn,cn->c", latest, latest) + _DEAD)


def _are_twins(frames: Samples) -> bool:
    """Whether both channels are the same, as on many microphones, so that neither is better."""
    return frames[:, 0].tobytes() == frames[:, 1].tobytes()


class ChannelPicker:
    """Picks one channel of a microphone, since a mix could carry hum or cancel an inverted twin."""

    def __init__(self, channels: int, rate: int) -> None:
        self._activity, self._rate = _Activity(channels, rate), rate
        self._channel = 0
        self._unjudged: list[Samples] = []

    def __call__(self, frames: Samples) -> Samples:
        if frames.shape[1] == 1 or (frames.shape[1] == 2 and _are_twins(frames)):
            return frames[:, 0].copy()
        self._unjudged.append(frames.copy())  # the device will use its buffer again
        if sum(map(len, self._unjudged)) >= _RECHECK * self._rate or not self._activity.known:
            self._activity.add(*self._unjudged)
            self._unjudged, scores = [], self._activity.scores
            if scores.max() > _PREFERENCE * scores[self._channel]:
                self._channel = int(scores.argmax())
        return frames[:, self._channel].copy()


def mix_down(blocks: Iterable[Samples], channels: int, rate: int) -> Iterator[Samples]:
    """Mix a file's channels by their scores, which keeps stereo and drops a dead channel."""
    if channels == 1:
        yield from (block[:, 0] for block in blocks)
        return
    activity, waiting, held = _Activity(channels, rate), deque[Samples](), 0
    before: NDArray[np.floating] | None = None

    def mixed(block: Samples) -> Samples:
        nonlocal before
        weights = activity.scores / activity.scores.sum()
        lead = block[:, np.argmax(weights > weights.max() / _PREFERENCE)]
        # A channel wired in reverse would cancel its twin.
        weights *= np.where(lead @ block < -0.9 * np.square(block).sum(axis=0), -1, 1)
        start, before = weights if before is None else before, weights
        slide = np.linspace(1, 0, len(block), endpoint=False)  # a step would click
        return np.asarray(block @ weights + slide * (block @ (start - weights)), np.float32)

    for block in blocks:
        activity.add(block)
        waiting.append(block)
        held += len(block)
        while held > _AHEAD * rate + len(waiting[0]):
            held -= len(waiting[0])
            yield mixed(waiting.popleft())
    yield from map(mixed, waiting)
