"""Chooses who speaks: the profile's voices while they work, and a fallback when they fail."""

import math
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from radio import models
from radio.errors import RadioError
from radio.screen_words import _, all_of
from radio.sound.samples import Samples
from radio.speaking import processing
from radio.speaking.cache import Cache
from radio.speaking.engines.table import ENGINES
from radio.speaking.profiles import Profile, Voice, VoiceModel, standard_profile
from radio.speaking.rendered import RenderedSpeech
from radio.speaking.requests import request_for, speech_key
from radio.speaking.speech import Part, Speech
from radio.speaking.worker import Demand, EngineFailed, Worker

_MOST_FAILURES = 2  # failures in a row, after which an engine is not tried again


@dataclass
class _Backend:
    worker: Worker
    fingerprint: str
    failures: int = 0
    spoke_at: float = -math.inf


@dataclass(frozen=True)
class Rendering:
    """A line's samples before radio colour is added, and the voice that spoke it."""

    samples: Samples
    voice: Voice


class VoicePool:
    """Holds the voices' workers. Only `cached` and `close` may be called from any thread.

    Each Speech that it is given has already been reworded for the engine.
    """

    def __init__(self, profile: Profile, cache: Cache, notify: Callable[[str], None]) -> None:
        self._cache, self._rendered = cache, RenderedSpeech()
        self._notify, self._language = notify, profile.language
        self._backends: dict[VoiceModel, _Backend] = {}
        self._causes: dict[str, str] = {}
        wanted, failures = profile.voices, {}
        for source, part in {voice.source: part for part, voice in wanted.items()}.items():
            try:
                self._add_backend(source)
            except RadioError as error:
                failures[part] = error
        self._voices = {part: self._with_fallbacks(part, voice) for part, voice in wanted.items()}
        for part, failure in failures.items():
            notify(
                _sentence(
                    _(
                        "{name} stands in: {failure}",
                        name=self._voices[part][0].source.title,
                        failure=failure,
                    )
                )
            )

    @property
    def heavy(self) -> bool:
        """Whether the room's voice is rendered ahead, so that engines are seldom needed."""
        return ENGINES[self._voices["room"][0].source.engine].heavy

    def warm_up(self) -> None:
        for voice in self._voices["room"]:
            try:
                return self._load(voice)
            except EngineFailed as failure:
                self._report(voice, failure, "room")
        return None

    def unload(self, idle: float) -> None:
        """End each worker that has not spoken for `idle` seconds. It starts again when needed."""
        for backend in self._backends.values():
            if time.monotonic() - backend.spoke_at >= idle:
                backend.worker.stop()

    def is_loaded(self, part: Part) -> bool:
        """Whether the engine that would speak this part is in memory."""
        return any(self._backends[one.source].worker.loaded for one in self._working(part)[:1])

    def cached(self, speech: Speech) -> Rendering | None:
        """Look the line up in the current voice only, so that two do not alternate in a story."""
        return self._stored(speech, (self._working(speech.part) or self._voices[speech.part])[0])

    def is_rendered(self, speech: Speech) -> bool:
        """Whether `radio render` has done the line. This is quicker than decoding it."""
        voices = self._working(speech.part)
        return bool(voices) and self._key(voices[0], replace(speech, speed=1.0)) in self._rendered

    def speak(self, speech: Speech, demand: Demand | None = None) -> Rendering:
        for voice in self._working(speech.part):
            if stored := self._stored(speech, voice):
                return stored
            backend = self._backends[voice.source]
            try:
                self._load(voice)
                samples = backend.worker.speak(request_for(voice, speech), demand)
            except EngineFailed as failure:
                backend.failures += 1
                self._report(voice, failure, speech.part)
                continue
            finally:  # a take that was interrupted will be tried again, so that counts too
                backend.spoke_at = time.monotonic()
            backend.failures = 0
            return Rendering(self._cache.put(self._key(voice, speech), samples), voice)
        causes = all_of(
            _("{name} failed ({cause})", name=name, cause=cause)
            for name, cause in self._causes.items()
        )
        raise RadioError(
            _(
                "No voice can speak, because {causes}; "
                "install espeak-ng if this is Linux, or run `radio models get en_US-bryce-medium`.",
                causes=causes,
            )
        )

    def close(self) -> None:
        self._notify = lambda notice: None  # a worker that we kill has not failed
        for backend in self._backends.values():
            backend.worker.close()

    def _stored(self, speech: Speech, voice: Voice) -> Rendering | None:
        # What was rendered ahead serves for every speed.
        samples = self._rendered.get(self._key(voice, replace(speech, speed=1.0)))
        if samples is not None:
            return Rendering(processing.change_speed(samples, speech.speed), voice)
        samples = self._cache.get(self._key(voice, speech))
        return None if samples is None else Rendering(samples, voice)

    def _with_fallbacks(self, part: Part, wanted: Voice) -> list[Voice]:
        """The voice if it could be had, and then one of each other engine that may stand in."""
        voices = {wanted.source.engine: wanted} if wanted.source in self._backends else {}
        profiles = [standard_profile(one) for one in ENGINES[wanted.source.engine].fallbacks]
        if language := self._language:  # a voice of another language is the last resort
            fitted = (profile.speaking(language) for profile in profiles)
            profiles = sorted(fitted, key=lambda profile: not profile.speaks(language))
        for voice in (profile.voices[part] for profile in profiles):
            if (engine := voice.source.engine) in voices:
                continue
            model = voice.source.model
            if model not in models.catalogue() or models.installed(model):  # never a download
                with suppress(RadioError):
                    self._add_backend(voice.source)
                    voices[engine] = replace(voice, variation=wanted.variation)
        return list(voices.values())

    def _add_backend(self, source: VoiceModel) -> None:
        if source not in self._backends:
            model, fingerprint = ENGINES[source.engine].locate(source.model, self._cache.digest)
            self._backends[source] = _Backend(Worker(source.engine, model), fingerprint)

    def _working(self, part: Part) -> list[Voice]:
        return [v for v in self._voices[part] if self._backends[v.source].failures < _MOST_FAILURES]

    def _load(self, voice: Voice) -> None:
        backend = self._backends[voice.source]
        try:
            backend.worker.load()
        except EngineFailed:
            backend.failures = _MOST_FAILURES  # what did not load once will not load next time
            raise

    def _key(self, voice: Voice, speech: Speech) -> str:
        return speech_key(self._backends[voice.source].fingerprint, voice, speech)

    def _report(self, voice: Voice, failure: EngineFailed, part: Part) -> None:
        source = voice.source
        self._causes[source.title] = str(failure)
        others = [other.source.title for other in self._working(part) if other is not voice]
        given_up = voice not in self._working(part)
        name, repair = source.title, ENGINES[source.engine].repair(source.model)
        if others and given_up:
            notice = _(
                "{name} failed ({failure}), so {other} takes over; {repair}.",
                name=name,
                failure=failure,
                other=others[0],
                repair=repair,
            )
        elif others:
            notice = _(
                "{name} failed ({failure}), so {other} speaks this line.",
                name=name,
                failure=failure,
                other=others[0],
            )
        elif given_up:
            notice = _(
                "{name} failed ({failure}); {repair}.", name=name, failure=failure, repair=repair
            )
        else:
            notice = _("{name} failed ({failure}).", name=name, failure=failure)
        self._notify(_sentence(notice))


def _sentence(text: str) -> str:
    return text[0].upper() + text[1:]
