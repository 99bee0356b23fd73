"""Chooses who speaks: the profile's voices while they work, and a fallback when they fail."""

import platform
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from radio import models
from radio.errors import RadioError, library_cure
from radio.models.runtime import load_runtime
from radio.sound.samples import Samples
from radio.speaking import processing
from radio.speaking.cache import Cache, key_of
from radio.speaking.engines import SynthesisRequest
from radio.speaking.profiles import Profile, Voice, VoiceModel, standard_profile
from radio.speaking.speech import Speech
from radio.speaking.worker import Demand, EngineFailed, Worker

_CACHE_VERSION = 1  # raising it leaves the old entries unused
_MOST_FAILURES = 2  # failures in a row, after which an engine is not tried again
_NAMES = {"piper": "the Piper voice", "pyttsx3": "the system voice"}
_STANDS_IN = {"piper": "Another voice stands in", "pyttsx3": "The system voice stands in for Piper"}
_CURE = "install espeak-ng if this is Linux, or run `radio models get en_US-bryce-medium`"


@dataclass
class _Backend:
    worker: Worker
    fingerprint: str
    failures: int = 0


@dataclass(frozen=True)
class Rendering:
    """A line's samples before radio colour is added, and the voice that spoke it."""

    samples: Samples
    voice: Voice


class VoicePool:
    """Holds the voices' workers. Only `cached` and `close` may be called from any thread."""

    def __init__(self, profile: Profile, cache: Cache, notify: Callable[[str], None]) -> None:
        self._cache, self._notify = cache, notify
        self._backends: dict[VoiceModel, _Backend] = {}
        self._voices: dict[str, list[Voice]] = {}
        self._causes: dict[str, str] = {}
        failures, told = {}, set[VoiceModel]()
        for source in dict.fromkeys((profile.room.source, profile.headset.source)):
            try:
                self._add_backend(source)
            except RadioError as error:
                failures[source] = error
        for channel in ("room", "headset", "aid"):
            first: Voice = getattr(profile, channel)
            piper = first.source.engine == "piper"
            voices = [] if first.source in failures else [first]
            if not piper or (not voices and first.source.model in models.catalogue()):
                voices += self._fallback("piper", channel, first)
            if piper:
                voices += self._fallback("pyttsx3", channel, first)
            self._voices[channel] = voices
            if first.source in failures.keys() - told:
                told.add(first.source)
                notify(f"{_STANDS_IN[voices[0].source.engine]}: {failures[first.source]}")

    def warm_up(self) -> None:
        for voice in self._voices["room"]:
            try:
                return self._load(voice)
            except EngineFailed as failure:
                self._report(voice, failure, "room")
        return None

    def cached(self, speech: Speech, text: str) -> Rendering | None:
        """Look the line up in the current voice only, so that two do not alternate in a story."""
        voice = (self._working(speech.channel) or self._voices[speech.channel])[0]
        samples = self._cache.get(self._key(voice, _request(voice, speech, text)))
        return None if samples is None else Rendering(samples, voice)

    def speak(self, speech: Speech, text: str, demand: Demand | None = None) -> Rendering:
        for voice in self._working(speech.channel):
            backend, request = self._backends[voice.source], _request(voice, speech, text)
            key = self._key(voice, request)
            if (samples := self._cache.get(key)) is not None:
                return Rendering(samples, voice)
            try:
                self._load(voice)
                samples = backend.worker.speak(request, demand)
            except EngineFailed as failure:
                backend.failures += 1
                self._report(voice, failure, speech.channel)
                continue
            backend.failures = 0
            return Rendering(self._cache.put(key, samples), voice)
        causes = " and ".join(f"{name} failed ({cause})" for name, cause in self._causes.items())
        raise RadioError(f"No voice can speak, because {causes}; {_CURE}.")

    def close(self) -> None:
        self._notify = lambda _: None  # a worker that we kill has not failed
        for backend in self._backends.values():
            backend.worker.close()

    def _fallback(self, engine: str, channel: str, instead: Voice) -> list[Voice]:
        """The engine's standard voice, if it is installed. A fallback is not worth a download."""
        voice: Voice = getattr(standard_profile(engine), channel)
        if engine != "piper" or models.installed(voice.source.model):
            with suppress(RadioError):
                if voice.source not in self._backends:
                    self._add_backend(voice.source)
                return [replace(voice, variation=instead.variation)]
        return []

    def _add_backend(self, source: VoiceModel) -> None:
        model = source.model
        if source.engine == "piper":
            file = Path(model)
            if model in models.catalogue():
                if not models.installed(model):
                    _check_runtime()
                file = models.fetch(model) / models.find(model).files[0].name
            try:
                fingerprint = self._cache.digest(file) + self._cache.digest(Path(f"{file}.json"))
            except OSError as error:
                raise RadioError(
                    f"{error.filename} cannot be read ({error.strerror}); {_repair(source)}."
                ) from error
            model = str(file)
        else:
            fingerprint = f"{platform.system()} {platform.release()} {model}"
        self._backends[source] = _Backend(Worker(source.engine, model), fingerprint)

    def _working(self, channel: str) -> list[Voice]:
        return [
            v for v in self._voices[channel] if self._backends[v.source].failures < _MOST_FAILURES
        ]

    def _load(self, voice: Voice) -> None:
        backend = self._backends[voice.source]
        try:
            backend.worker.load()
        except EngineFailed:
            backend.failures = _MOST_FAILURES  # what did not load once will not load next time
            raise

    def _key(self, voice: Voice, request: SynthesisRequest) -> str:
        return key_of(_CACHE_VERSION, self._backends[voice.source].fingerprint, request)

    def _report(self, voice: Voice, failure: EngineFailed, channel: str) -> None:
        name = _NAMES[voice.source.engine]
        self._causes[name] = str(failure)
        others = [_NAMES[v.source.engine] for v in self._working(channel) if v is not voice]
        given_up = voice not in self._working(channel)
        message = f"T{name[1:]} failed ({failure})"
        if others:
            message += f", so {others[0]} {'takes over' if given_up else 'speaks this line'}"
        self._notify(f"{message}; {_repair(voice.source)}." if given_up else f"{message}.")


def _request(voice: Voice, speech: Speech, text: str) -> SynthesisRequest:
    speed = (voice.story if speech.pace == "story" else voice.order) * speech.speed
    # The pitch is shifted by playing the line faster, so it is spoken slower to match.
    speed = min(max(speed, 0.4), 2.5) / processing.pitch_ratio(voice.pitch)
    return SynthesisRequest(text, round(speed, 3), voice.variation, voice.speaker)


def _check_runtime() -> None:
    """Check that ONNX Runtime loads before a download. Otherwise only the worker loads it."""
    try:
        load_runtime()
    except (ImportError, OSError) as error:
        cure = library_cure(error, "reinstall the program")
        raise RadioError(f"onnxruntime cannot start here ({error}); {cure}.") from error


def _repair(source: VoiceModel) -> str:
    if source.engine == "pyttsx3":
        return "check the profile's `model`" if source.model else "on Linux, install espeak-ng"
    if source.model in models.catalogue():
        return f"if it happens again, run `radio models remove {source.model}` to fetch it anew"
    return f"check {source.model} and its .json"
