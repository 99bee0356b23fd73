"""Pairs what the room was sent with what the microphone hears, for an echo canceller."""

import threading
import time
from collections.abc import Callable
from statistics import median_low

import numpy as np

from radio.sound.resample import Resampler
from radio.sound.samples import MIC_RATE, RATE, Samples, zeros

WINDOW = MIC_RATE  # samples over which the backlog is judged
LATE, EARLY = MIC_RATE // 80, MIC_RATE // 20  # samples of error that are left alone
MOST = 5 * MIC_RATE  # backlog kept while the microphone takes none


class EchoReference:
    """A queue that the room fills and the microphone empties.

    No sound is heard before it is played, so the reference is ahead of the echo as long as this
    queue is no longer than the output's own. A dropout or drifting clocks part the two, and then
    the queue is cut or padded. Otherwise the delay is left steady, as a canceller needs.
    What the microphone has heard and not yet handed over is reckoned by our own clock, as drivers
    give wrong timestamps.
    """

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._taken = 0.0  # when the microphone last took samples
        self._lock = threading.Lock()
        self._convert = Resampler(RATE, MIC_RATE, crossings=8, memory=RATE)
        self._backlog = zeros(0)
        self._owed = 0  # samples to skip: the microphone has had what they replace
        self._errors: list[int] = []
        self._judged = 0
        self._flowing = self._aligned = False

    def put(self, played: Samples, queued: int) -> None:
        """Add sound that the room will play after `queued` samples, at RATE, that are waiting."""
        block = self._convert(played)
        with self._lock:
            unfetched = round((self._clock() - self._taken) * MIC_RATE) if self._flowing else 0
            due = queued * MIC_RATE // RATE + min(unfetched, MOST) - LATE
            self._align(len(self._backlog) - self._owed - max(0, due))
            self._backlog = np.concatenate((self._backlog, block[self._owed :]))[-MOST:]
            self._owed = max(0, self._owed - len(block))

    def take_back(self, count: int) -> None:
        """Remove the last `count` samples that were put, since they will not be played."""
        undone = self._convert.take_back(count)
        with self._lock:
            left = len(self._backlog) - self._owed - undone
            self._backlog, self._owed = self._backlog[: max(0, left)], max(0, -left)

    def restart(self) -> None:
        """Align the two again, because the microphone has skipped."""
        with self._lock:
            self._flowing = self._aligned = False

    def take(self, count: int) -> Samples:
        with self._lock:
            self._flowing, self._taken = True, self._clock()
            self._judged += count
            taken, self._backlog = self._backlog[:count], self._backlog[count:]
        if len(taken) == count:
            return taken
        return np.concatenate((taken, zeros(count - len(taken))))

    def _align(self, error: int) -> None:
        if not self._aligned:
            self._shift(error)
            self._aligned, self._errors, self._judged = self._flowing, [], 0
            return
        # One late thread makes one large error, so only the usual error counts.
        self._errors.append(error)
        if self._judged >= WINDOW:
            usual = median_low(self._errors)
            if not -EARLY <= usual <= LATE:
                self._shift(usual)
            self._errors, self._judged = [], 0

    def _shift(self, error: int) -> None:
        self._backlog = np.concatenate((zeros(max(0, -error)), self._backlog[max(0, error) :]))
