"""The work that the session has accepted and not yet finished, in the order that it came."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from radio.session.programme import Request, Requests


class _Job(NamedTuple):
    requests: Requests
    asked: bool = False  # somebody said, typed or pressed it, and so a stop overrides it
    words: str = ""  # of the command, if it is one that is to be obeyed


class Backlog:
    def __init__(self) -> None:
        self._jobs: deque[_Job] = deque()

    def __bool__(self) -> bool:
        return bool(self._jobs)

    @property
    def first_was_asked(self) -> bool:
        return self._jobs[0].asked

    def add(self, requests: Requests) -> None:
        """Add a job that is done even if a stop comes first."""
        self._jobs.append(_Job(requests))

    def add_asked(self, requests: Requests, words: str = "") -> None:
        """Add the answer to something that a person said, typed or pressed."""
        self._jobs.append(_Job(requests, True, words))

    def drop_asked(self, refuse: Callable[[str], Requests], *, keep_first: bool) -> None:
        """Drop the jobs that people asked for, and have `refuse` answer each dropped command."""
        waiting, self._jobs = self._jobs, deque()
        for place, job in enumerate(waiting):
            if not job.asked or (keep_first and not place):
                self._jobs.append(job)
            elif job.words:
                self.add(refuse(job.words))

    def next_request(self) -> Request | None:
        """Run the first job up to its next request. If it has no more, remove it and give None."""
        request = next(self._jobs[0].requests, None)
        if request is None:
            self._jobs.popleft()
        return request
