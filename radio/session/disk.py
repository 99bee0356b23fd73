"""What the session knows of the journal: whether to wait for it, and when to warn of it."""

import math

from radio.screen_words import _
from radio.session.events import Written

STALLED = 5.0  # seconds after which a disk that has not answered counts as failed
BETWEEN_WARNINGS = 600.0  # for a disk that comes and goes; the screen is told every time


class Disk:
    def __init__(self) -> None:
        self.due = math.inf  # when the wait for a write will be given up
        self.failure: str | None = None
        self._sent = 0
        self._stalled = False
        self._warned = -math.inf

    @property
    def waiting(self) -> bool:
        return self.due < math.inf

    def sent(self, now: float) -> None:
        self._sent += 1
        self.due = math.inf if self._stalled else now + STALLED

    def written(self, event: Written) -> None:
        if event.count == self._sent:
            self.due, self.failure, self._stalled = math.inf, event.failure, False

    def check(self, now: float) -> None:
        if now >= self.due:
            self.due, self.failure, self._stalled = math.inf, _("the disk does not answer"), True

    def warn_aloud(self, now: float) -> bool:
        if aloud := now - self._warned >= BETWEEN_WARNINGS:
            self._warned = now
        return aloud
