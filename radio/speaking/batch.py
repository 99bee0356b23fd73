"""Renders speech before the evening, with every core, and tells whether that has been done."""

import os
import sys
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import cache
from itertools import product
from queue import LifoQueue

from radio import paths
from radio.errors import RadioError
from radio.screen_words import _
from radio.speaking.cache import Cache
from radio.speaking.engines import SynthesisRequest
from radio.speaking.engines.table import ENGINES
from radio.speaking.profiles import Profile, VoiceModel
from radio.speaking.rendered import RenderedSpeech
from radio.speaking.requests import request_for, reworded, speech_key
from radio.speaking.speech import Speech
from radio.speaking.worker import EngineFailed, Worker
from radio.text.pronunciation import Pronunciation

_MOST_WORKERS = 4  # each of Kokoro's needs 600 MB, and far more for a long sentence
_SILENCE = 8  # letters that take as long to synthesise as the silence around a sentence


@dataclass(frozen=True)
class RenderJob:
    """One sentence in one voice."""

    key: str
    source: VoiceModel
    request: SynthesisRequest

    @property
    def cost(self) -> float:
        """How long it takes to synthesise, compared with other jobs."""
        return ENGINES[self.source.engine].seconds_a_letter * (len(self.request.text) + _SILENCE)


class BatchRenderer:
    """Works in the profile's own voices. Unlike a game, it lets no other stand in for them."""

    def __init__(self, profile: Profile, pronunciation: Pronunciation) -> None:
        self._rendered = RenderedSpeech()
        digest = Cache(paths.cache() / "speech", notify=lambda _: None).digest
        self._profile = profile.speaking(pronunciation.language)
        self._spoken = cache(pronunciation.spoken)
        self._locate = cache(lambda source: ENGINES[source.engine].locate(source.model, digest))

    def jobs(self, speeches: Iterable[Speech]) -> list[RenderJob]:
        """The distinct jobs that these need, in order. This fetches any model that is missing."""
        jobs = {}
        for speech in (reworded(one, self._spoken) for one in speeches if not one.recording):
            if speech.text:
                voice = self._profile.voices[speech.part]
                key = speech_key(self._locate(voice.source).fingerprint, voice, speech)
                jobs[key] = RenderJob(key, voice.source, request_for(voice, speech))
        return list(jobs.values())

    def missing(self, jobs: Iterable[RenderJob]) -> list[RenderJob]:
        return [job for job in jobs if job.key not in self._rendered]

    def render(self, jobs: Sequence[RenderJob], stored: Callable[[RenderJob], None]) -> None:
        """Do the jobs, the first ones first, and call `stored` as each is safely on disk.

        One sentence that fails does not hold up the rest, but two in a row mean a broken engine.
        """
        count, threads = _workers_and_threads()
        fault, last_failed = None, False
        with ThreadPoolExecutor(count) as pool, ExitStack() as stack:
            idle = {job.source: LifoQueue[Worker]() for job in jobs}
            for source, _place in product(idle, range(count)):
                worker = Worker(source.engine, self._locate(source).model, threads)
                idle[source].put(stack.enter_context(closing(worker)))
            stack.callback(pool.shutdown, wait=False, cancel_futures=True)
            failures = pool.map(lambda job: self._do(job, idle[job.source]), jobs)
            for job, failure in zip(jobs, failures, strict=True):
                if failure:
                    fault = fault or _explain(job, failure)
                else:
                    stored(job)
                if failure and last_failed:
                    break
                last_failed = bool(failure)
        if fault:
            raise fault

    def _do(self, job: RenderJob, idle: LifoQueue[Worker]) -> EngineFailed | None:
        worker = idle.get()
        try:
            worker.load()
            self._rendered.put(job.key, worker.speak(job.request))
        except EngineFailed as failure:
            return failure
        finally:
            idle.put(worker)
        return None


def _explain(job: RenderJob, failure: EngineFailed) -> RadioError:
    repair = ENGINES[job.source.engine].repair(job.source.model)
    return RadioError(
        _(
            'The rendering is not complete, since {name} failed at "{words}" ({failure}); '
            "run `radio render` again to go on, and {repair}.",
            name=job.source.title,
            words=job.request.text,
            failure=failure,
            repair=repair,
        )
    )


def _workers_and_threads() -> tuple[int, int]:
    """How to share out the cores. More workers are quicker, but more threads need no memory."""
    cores = os.cpu_count() or 1
    if sys.platform == "linux":  # in a container, a process may have fewer than the machine
        cores = len(os.sched_getaffinity(0))
    workers = cores if cores < 4 else min(cores // 2, _MOST_WORKERS)
    return workers, -(-cores // workers)
