"""Renders speech before the evening, with every core, and tells whether that has been done."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import cache

from radio import paths
from radio.errors import RadioError
from radio.speaking.cache import Cache
from radio.speaking.engines import SynthesisRequest
from radio.speaking.engines.table import ENGINES
from radio.speaking.profiles import Profile, VoiceModel
from radio.speaking.rendered import RenderedSpeech
from radio.speaking.requests import request_for, reworded, speech_key
from radio.speaking.speech import Speech
from radio.speaking.worker import EngineFailed, Worker
from radio.text.pronunciation import Pronunciation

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
        self._profile, self._spoken = profile, cache(pronunciation.spoken)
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

    def render(self, jobs: Sequence[RenderJob]) -> Iterator[RenderJob]:
        """Do the jobs in order, and yield each one when its speech is safely stored.

        One sentence that fails does not hold up the rest, but two in a row mean a broken engine.
        """
        fault, last_failed = None, False
        with ExitStack() as stack:

            @cache
            def worker(source: VoiceModel) -> Worker:
                started = Worker(source.engine, self._locate(source).model, threads=_cores())
                return stack.enter_context(closing(started))

            for job in jobs:
                try:
                    worker(job.source).load()
                    samples = worker(job.source).speak(job.request)
                except EngineFailed as failure:
                    fault = fault or _explain(job, failure)
                    if last_failed:
                        break
                    last_failed = True
                else:
                    last_failed = False
                    self._rendered.put(job.key, samples)
                    yield job
        if fault:
            raise fault


def _explain(job: RenderJob, failure: EngineFailed) -> RadioError:
    repair = ENGINES[job.source.engine].repair(job.source.model)
    return RadioError(
        f'The rendering is not complete, since {job.source.title} failed at "{job.request.text}" '
        f"({failure}); run `radio render` again to go on, and {repair}."
    )


def _cores() -> int:
    """The cores that this process may use, which in a container is fewer than the machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
