"""Runs the page's long jobs on threads, so that each can show a progress bar and be stopped."""

import logging
import time
from collections.abc import Callable
from itertools import count
from threading import Thread

from radio import faults
from radio.errors import RadioError, advice
from radio.screen_words import _

_TO_STOP = 10.0  # seconds that a job is given to finish its sentence, when the page closes


class _Stopped(Exception):
    pass


class Job:
    def __init__(self, number: int, work: Callable[["Job"], None]) -> None:
        self.number = number
        self.title, self.share = _("Starting"), 0.0
        self.notice = ""  # a fault, or anything else that he should know
        self.audio = b""  # what it has made, if that is a sound
        self.finished = self.stopping = False
        self._began = time.monotonic()
        self.thread = Thread(target=self._run, args=(work,), name="page job", daemon=True)

    @property
    def running(self) -> bool:
        return self.thread.is_alive()

    @property
    def minutes_left(self) -> int:
        spent = (time.monotonic() - self._began) / 60
        return round(spent * (1 - self.share) / self.share) if self.share > 0.01 else 0

    def begin(self, title: str) -> None:
        """Start the bar again, for the next part of the work."""
        self.title, self._began = title, time.monotonic()
        self.advance(0.0)

    def advance(self, share: float) -> None:
        """The work calls this often, since it is also where the work is stopped."""
        self.share = share
        if self.stopping:
            raise _Stopped

    def notify(self, notice: str) -> None:
        self.notice = advice(notice)

    def _run(self, work: Callable[["Job"], None]) -> None:
        try:
            work(self)
            self.finished = True
        except _Stopped:
            pass
        except RadioError as error:
            self.notify(str(error))
        except Exception as error:
            logging.getLogger(__name__).exception("A job of the page failed")
            self.notify(
                _(
                    "Something went wrong ({error}); the details are in {file}.",
                    error=error,
                    file=faults.path(),
                )
            )


class Jobs:
    def __init__(self) -> None:
        self.latest: dict[str, Job] = {}  # of each kind
        self._numbers = count(1)

    def start(self, kind: str, work: Callable[[Job], None]) -> None:
        """It takes the place of any job of the same kind."""
        self.stop(kind)
        job = Job(next(self._numbers), work)
        job.thread.start()
        self.latest[kind] = job

    def stop(self, kind: str) -> None:
        if job := self.latest.get(kind):
            job.stopping = True

    def is_running(self, kind: str) -> bool:
        return kind in self.latest and self.latest[kind].running

    def close(self) -> None:
        """A game must not share the processor with them. What they have done so far is kept."""
        for kind in self.latest:
            self.stop(kind)
        for job in self.latest.values():
            job.thread.join(_TO_STOP)
