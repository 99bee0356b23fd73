"""One wait as it goes on: when there is a pause, when to nudge, and when to move on."""

from math import inf
from typing import Literal

from radio.programmes.evening.waits import Wait
from radio.session.programme import Await, Countdown

PAUSE = 1.0  # seconds after talk, by which a speaker has finished
GRACE = 25.0  # after the nudge for a long speech
LAST_BREATH = 10.0  # after that, for him to come to a pause
REMINDERS = 2  # in a wait that never runs out

Verdict = Literal["pause", "silent", "long", "lapsed"] | None


class Patience:
    def __init__(self, wait: Wait, *, listening: bool) -> None:
        """With no microphone `listening`, silence says nothing, and only the limit counts."""
        self.wait, self._quiet = wait, wait.quiet if listening else inf
        self.spoken = False
        self._pausing = self._warned = self._closing = False
        self._nudges = 0

    def start(self) -> tuple[Await, Countdown]:
        return Await(self._quiet), Countdown(self.wait.limit)

    def heard(self, ago: float) -> Await:
        """Somebody stopped talking so many seconds ago."""
        self.spoken, self._pausing, self._nudges = True, True, 0
        return Await(max(0.0, PAUSE - ago))

    def quiet(self) -> tuple[Verdict, Await]:
        wait, again = self.wait, Await(self._quiet)
        if self._closing:
            return "lapsed", again
        if self._pausing:
            self._pausing = False
            return "pause", Await(self._quiet - PAUSE)
        endless = wait.nudges and wait.limit == inf
        if wait.nudges and self._nudges < (REMINDERS if endless else 1):
            self._nudges += 1
            return "silent", again
        return (None, Await(inf)) if endless else ("lapsed", again)

    def elapsed(self) -> tuple[Verdict, tuple[Await | Countdown, ...]]:
        if self.wait.nudges and not self._warned:
            self._warned = True
            return "long", (Countdown(GRACE),)
        if self._closing or self._quiet == inf:
            return "lapsed", ()
        self._closing = True
        return None, (Await(PAUSE if self._pausing else 0.0), Countdown(LAST_BREATH))
