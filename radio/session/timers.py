"""The two waits that a programme can ask for. Neither runs while the set speaks or is stopped."""

import math

from radio.session.programme import Elapsed, Quiet


class Timers:
    def __init__(self) -> None:
        self.quiet_since = math.inf  # of the set
        self.talking = self.input_ended = False
        self._awaited: tuple[float, float] | None = None  # since when, and for how long
        self._counted_from, self._left = 0.0, math.inf

    @property
    def awaiting(self) -> bool:
        return self._awaited is not None

    @property
    def due(self) -> float:
        return min(self._quiet_due(), self._countdown_due())

    def await_quiet(self, now: float, seconds: float) -> None:
        self._awaited = now, seconds

    def count_down(self, now: float, seconds: float) -> None:
        self._counted_from, self._left = now, seconds

    def run(self, now: float, *, on: bool) -> None:
        if not on and self.quiet_since < math.inf:
            self.count_down(now, self._countdown_due() - now)
        self.quiet_since = min(self.quiet_since, now) if on else math.inf

    def expired(self, now: float) -> Quiet | Elapsed | None:
        """The next wait that has run out. The programme may answer it by setting both anew."""
        if now >= self._quiet_due():
            self._awaited = None
            return Quiet()
        if now >= self._countdown_due():
            self._left = math.inf
            return Elapsed()
        return None

    def _quiet_due(self) -> float:
        if not self._awaited or self.input_ended:
            return self.quiet_since if self._awaited else math.inf
        since, seconds = self._awaited
        return math.inf if self.talking else max(since, self.quiet_since) + seconds

    def _countdown_due(self) -> float:
        return max(self._counted_from, self.quiet_since) + self._left
