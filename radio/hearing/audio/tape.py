"""Holds the last seconds of sound, in memory only."""

import weakref
from collections import deque

import numpy as np

from radio.hearing.audio.signal import FRAME
from radio.sound.samples import Samples, zeros


class Tape:
    """A rolling buffer. Sound that leaves it is also erased from every cut that was made of it.

    So nothing that holds a cut can keep the room's talk by accident. It has to make a copy.
    """

    def __init__(self, length: int, unit: int = FRAME) -> None:
        """Make an empty tape. `length`, and every place on it, is in units of `unit` samples."""
        self.length, self._unit = length, unit
        self._blocks: deque[Samples] = deque()
        self._first = self._end = 0  # the samples that are held
        self._cuts: list[tuple[int, weakref.ref[Samples]]] = []  # each with its first sample

    def add(self, block: Samples) -> None:
        if len(block):
            self._blocks.append(block)
            self._end += len(block)
        self._forget_before(self._end - self.length * self._unit)

    def erase(self) -> None:
        self._forget_before(self._end)

    def cut(self, start: int, stop: int) -> Samples:
        """Copy as much of a stretch as is still held, with silence for any part before zero."""
        start, stop = start * self._unit, stop * self._unit
        parts, place = deque[Samples](), self._end
        for block in reversed(self._blocks):
            if place <= start:
                break
            place -= len(block)
            if place < stop:
                parts.appendleft(block[max(0, start - place) : stop - place])
        silence = zeros(min(0, stop) - min(0, start))
        sound = np.concatenate([silence, *parts])
        self._cuts.append((max(start, self._first) - len(silence), weakref.ref(sound)))
        return sound

    def _forget_before(self, place: int) -> None:
        erased = self._first
        while self._first < place:
            block = self._blocks.popleft()
            count = min(len(block), place - self._first)
            self._first += count
            if count < len(block):
                self._blocks.appendleft(block[count:].copy())
        cuts, self._cuts = self._cuts, []
        for start, cut in cuts:
            if (sound := cut()) is not None:
                sound[max(0, erased - start) : max(0, self._first - start)] = 0
                if start + len(sound) > self._first:
                    self._cuts.append((start, cut))
