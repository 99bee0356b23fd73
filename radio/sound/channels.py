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

_STRETCH = 0.02  # seconds: each holds at least one cycle of the mains
_KEPT = 150  # stretches, over which the floor is found
_SURE = 50  # stretches, before which a rise may be only the device starting up
_RISE = 8.0  # times the floor, which no steady sound reaches
_MEMORY = 10.0  # seconds in which a rise is forgotten
_CLEARLY = 4.0  # times as much as another channel
_DEAD = 1e-11  # the power of less than the last bit of a 16-bit device
_SELDOM = 0.1  # seconds between looks at a microphone whose channel is known
_AHEAD = 1.5  # seconds of a file that are judged before they are mixed


class _Activity:
    def __init__(self, channels: int, rate: int) -> None:
        self._size, self._step = max(2, round(_STRETCH * rate)), max(1, rate // 8000)
        self._spare = np.zeros((0, channels), np.float32)
        self._powers = np.zeros((0, channels))
        self._remembered = np.zeros(channels)
        self.merits = np.ones(channels)

    @property
    def known(self) -> bool:
        """Something has been heard."""
        return bool(self._remembered.any())

    def add(self, *blocks: Samples) -> None:
        """A row for each instant, and a column for each channel."""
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
        if len(self._powers) >= _SURE:
            self._remembered = risen.copy()
        if risen.any():
            self.merits = risen
        elif (floor > _DEAD).any():
            # Until someone speaks the quietest is best, as loud hiss would hide his first word.
            self.merits = (floor > _DEAD) / (np.einsum("cn,cn->c", latest, latest) + _DEAD)


def _are_twins(frames: Samples) -> bool:
    """Many a microphone is one channel given twice, which is not worth judging."""
    return frames[:, 0].tobytes() == frames[:, 1].tobytes()


class ChannelPicker:
    """One channel of a microphone, since a mix could carry hum or cancel an inverted twin."""

    def __init__(self, channels: int, rate: int) -> None:
        self._activity, self._rate = _Activity(channels, rate), rate
        self._channel = 0
        self._unjudged: list[Samples] = []

    def __call__(self, frames: Samples) -> Samples:
        if frames.shape[1] == 1 or (frames.shape[1] == 2 and _are_twins(frames)):
            return frames[:, 0].copy()
        self._unjudged.append(frames.copy())  # the device will use its buffer again
        if sum(map(len, self._unjudged)) >= _SELDOM * self._rate or not self._activity.known:
            self._activity.add(*self._unjudged)
            self._unjudged, merits = [], self._activity.merits
            if merits.max() > _CLEARLY * merits[self._channel]:
                self._channel = int(merits.argmax())
        return frames[:, self._channel].copy()


def mix_down(blocks: Iterable[Samples], channels: int, rate: int) -> Iterator[Samples]:
    """A file's channels, each by its merit. So stereo music keeps both, and a dead one is free."""
    if channels == 1:
        yield from (block[:, 0] for block in blocks)
        return
    activity, waiting, held = _Activity(channels, rate), deque[Samples](), 0
    before: NDArray[np.floating] | None = None

    def mixed(block: Samples) -> Samples:
        nonlocal before
        weights = activity.merits / activity.merits.sum()
        lead = block[:, np.argmax(weights > weights.max() / _CLEARLY)]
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
