"""Holds the last few seconds of some signals, addressed by sample since the start."""

import numpy as np

from radio.hearing.audio.signal import FRAME, frames
from radio.sound.samples import Samples

KEPT = frames(4) * FRAME


class SignalHistory:
    def __init__(self, rows: int) -> None:
        self._held = np.zeros((rows, 2 * KEPT + FRAME), np.float32)
        self._first = -KEPT  # silence comes before the start
        self.stop = 0

    def add(self, block: Samples) -> None:
        """Append a block, which has one row for each signal and is no longer than KEPT."""
        count, place = block.shape[-1], self.stop - self._first
        if place + count > 2 * KEPT:
            self._held[:, :KEPT] = self._held[:, place - KEPT : place]
            self._held[:, KEPT:] = 0
            self._first, place = self.stop - KEPT, KEPT
        self._held[:, place : place + count] = block
        self.stop += count

    def skip(self, count: int) -> None:
        """Let time pass in a silence. What is held is taken to be that much more recent."""
        self._first += count
        self.stop += count

    def erase(self) -> None:
        self._held[:] = 0

    def cut(self, start: int, stop: int) -> Samples:
        """Return a view that is valid until the next `add`. The frame to come reads as silence."""
        return self._held[:, start - self._first : stop - self._first]
