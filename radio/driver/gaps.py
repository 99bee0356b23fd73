"""Finds lost sound by the clock, because WASAPI never reports any."""

import math

WINDOW = 0.25  # seconds in which at least one block is sure to come on time
LOST = 0.04  # seconds; drifting clocks and a coarse timer account for less


class GapFinder:
    """Compares the sound that an input has given with the time that has passed.

    Blocks that were only held up come in a rush and catch up with the clock. After a loss, even
    the promptest block is later than it used to be.
    """

    def __init__(self) -> None:
        self._received = 0.0  # seconds of sound
        self._window_end = -math.inf
        self._least = self._least_before = math.inf  # lags, in this window and in the last

    def found(self, seconds: float, now: float) -> bool:
        """Note that a block of this length came at `now`. Return True shortly after each gap."""
        self._received += seconds
        gap = False
        if now >= self._window_end:
            gap = self._least - self._least_before > LOST
            self._least_before, self._least = self._least, math.inf
            self._window_end = now + WINDOW
        self._least = min(self._least, now - self._received)
        return gap
