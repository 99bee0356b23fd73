"""Renders speech on threads: urgent lines first, then the lines that may be wanted soon."""

import threading
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Future, InvalidStateError
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from queue import SimpleQueue
from types import MappingProxyType
from typing import Literal, Self

from radio import paths
from radio.errors import RadioError
from radio.screen_words import _
from radio.sound.samples import RATE, Samples, gain, zeros
from radio.speaking import processing
from radio.speaking.cache import Cache
from radio.speaking.engines import Interrupted
from radio.speaking.pool import Rendering, VoicePool
from radio.speaking.profiles import Profile, load_profile
from radio.speaking.recording import read_recording
from radio.speaking.requests import reworded
from radio.speaking.speech import BadRecording, Speech
from radio.text.pronunciation import Pronunciation

IDLE = 30.0  # seconds with nothing to synthesise, after which a heavy voice gives its memory back
_LONGEST_GAP = {"order": 0.3, "story": 0.45}  # seconds, inside a sentence
_SOFTLY = gain(-5)
_REMEMBERED = 1024  # wordings; the listener asks for the current one at every tick


@dataclass(frozen=True)
class _Job:
    speech: Speech  # as it was reworded for the engine
    future: Future[Samples]


@dataclass(frozen=True)
class _Ahead:
    speech: Speech  # as it was written
    loads: bool  # whether it is worth loading an engine for


def open_renderer(
    voice: str | None = None,
    pronounce: Mapping[str, str] = MappingProxyType({}),
    language: str = "en",
    *,
    steady: bool = False,
) -> "Renderer":
    """Start a renderer. This waits for a download, if one is needed, but not for the model to load.

    `steady` turns Piper's randomness off, so that a line is the same samples every time.
    """
    profile = load_profile(voice)
    if steady:
        voices = {part: replace(one, variation=0.0) for part, one in profile.voices.items()}
        profile = replace(profile, voices=voices)
    return Renderer(profile, pronounce, language)


class Renderer:
    """Turns each Speech into samples, for any thread. `render`, `prepare` and `notices` never wait.

    One thread synthesises, so the voice never takes two cores. Another serves the cache, and each
    recording has its own, so that neither waits for a model or for the other.
    """

    def __init__(
        self,
        profile: Profile,
        pronounce: Mapping[str, str],
        language: str = "en",
        *,
        cache: Path | None = None,
    ) -> None:
        self.profile = profile
        self.squelch = profile.colour is not None and profile.colour.squelch
        self._spoken = lru_cache(_REMEMBERED)(Pronunciation(pronounce, language).spoken)
        self._changed = threading.Condition()
        self._notices: list[str] = []
        self._undone: set[Future[Samples]] = set()
        self._asked: SimpleQueue[tuple[Speech, Future[Samples]] | None] = SimpleQueue()
        self._urgent: deque[_Job] = deque()  # the first stays here while it is rendered
        self._ahead: deque[_Ahead] = deque()
        self._closed = False
        store = Cache(cache or paths.cache() / "speech", self._notify)
        self._pool = VoicePool(profile.speaking(language), store, self._notify)
        self._thread = threading.Thread(target=self._work, name="voice", daemon=True)
        self._thread.start()
        threading.Thread(target=self._look_up, name="voice cache", daemon=True).start()

    def render(self, speech: Speech) -> Future[Samples]:
        """Start rendering mono samples at RATE. The future can be cancelled until it is done.

        It fails with BadRecording if the speech has a recording that cannot be played.
        """
        future: Future[Samples] = Future()
        with self._changed:
            if self._closed:
                future.set_exception(RadioError("The voice has been closed."))
                return future
            self._undone.add(future)
        future.add_done_callback(self._forget)
        if speech.recording:
            job = (speech, speech.recording, future)
            threading.Thread(target=self._decode, args=job, name="recording", daemon=True).start()
        else:
            self._asked.put((speech, future))
        return future

    def prepare(self, speeches: Iterable[Speech], guesses: Iterable[Speech] = ()) -> None:
        """Replace the list of lines to render into the cache when nothing is urgent.

        The `guesses` may never be wanted, so they are not worth the memory of loading an engine.
        A story is, because it is nearly sure to come and would keep the room waiting longest.
        """
        ahead = deque(_Ahead(one, loads=True) for one in speeches if not one.recording)
        ahead.extend(_Ahead(one, one.pace == "story") for one in guesses if not one.recording)
        with self._changed:
            self._ahead = ahead
            self._changed.notify()

    def both_wordings(self, text: str) -> str:
        """Join the text as written and as pronounced, since either may sound like a command."""
        said = self._spoken(text)
        return text if _letters(said) == _letters(text) else f"{text}. {said}"

    def notices(self) -> list[str]:
        with self._changed:
            notices, self._notices = self._notices, []
        return notices

    def close(self) -> None:
        """End the workers and cancel whatever is not yet done."""
        with self._changed:
            self._closed = True
            waiting = list(self._undone)
            self._changed.notify()
        self._asked.put(None)
        for future in waiting:
            future.cancel()
        self._pool.close()
        if threading.current_thread() is not self._thread:
            self._thread.join(timeout=1)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _notify(self, notice: str) -> None:
        with self._changed:
            if notice not in self._notices:
                self._notices.append(notice)

    def _forget(self, future: Future[Samples]) -> None:
        with self._changed:
            self._undone.discard(future)

    def _look_up(self) -> None:
        for written, future in iter(self._asked.get, None):
            with _failing(future):
                if not (speech := reworded(written, self._spoken)).text:
                    future.set_result(zeros(0))
                elif rendering := self._pool.cached(speech):
                    future.set_result(self._voiced(speech, rendering))
                else:
                    with self._changed:
                        self._urgent.append(_Job(speech, future))
                        self._changed.notify()

    def _decode(self, speech: Speech, recording: Path, future: Future[Samples]) -> None:
        with _failing(future):
            try:
                samples = self._finished(speech, read_recording(recording))
            except Exception as error:  # whatever the decoder's trouble, the voice can stand in
                raise BadRecording(
                    _("The voice stands in for a recording: {error}", error=error)
                ) from error
            future.set_result(samples)

    def _work(self) -> None:
        if not self._pool.heavy:
            self._pool.warm_up()
        while True:
            with self._changed:
                idle = IDLE if self._pool.heavy else None
                self._changed.wait_for(lambda: self._closed or self._urgent or self._ahead, idle)
                if self._closed:
                    return
                ahead = self._ahead
                job = self._urgent[0] if self._urgent else ahead.popleft() if ahead else None
            match job:
                case _Job():
                    self._serve(job)
                case _Ahead():
                    self._render_in_background(job, ahead)
            if self._pool.heavy:
                self._pool.unload(IDLE)

    def _serve(self, request: _Job) -> None:
        with _failing(request.future):
            if not request.future.cancelled():
                rendering = self._pool.speak(request.speech)
                request.future.set_result(self._voiced(request.speech, rendering))
        with self._changed:
            self._urgent.popleft()

    def _render_in_background(self, job: _Ahead, source: deque[_Ahead]) -> None:
        if not (job.loads or self._pool.is_loaded(job.speech.part)):
            return
        try:
            speech = reworded(job.speech, self._spoken)
            if speech.text and not self._pool.is_rendered(speech):
                self._pool.speak(speech, lambda: self._demand(speech))
        except Interrupted:
            source.appendleft(job)  # this has no effect if the list has been replaced since
        except Exception:  # it will fail again, and be reported, if the line is ever wanted
            return

    def _demand(self, speech: Speech) -> Literal["nobody", "this line", "another line"]:
        with self._changed:
            wanted = [r.speech for r in self._urgent if not r.future.cancelled()]
        if not wanted:
            return "nobody"
        return "this line" if wanted[0] == speech else "another line"

    def _voiced(self, speech: Speech, rendering: Rendering) -> Samples:
        rate = RATE * processing.pitch_ratio(rendering.voice.pitch)
        dry = processing.resample(processing.drop_gasp(rendering.samples), rate)
        return self._finished(speech, processing.tighten(dry, _LONGEST_GAP[speech.pace]))

    def _finished(self, speech: Speech, dry: Samples) -> Samples:
        colour = self.profile.colour if speech.channel == "room" else None
        samples = processing.finish(dry, colour, echo=speech.echo)
        return samples * _SOFTLY if speech.channel == "aid" else samples


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))


@contextmanager
def _failing(future: Future[Samples]) -> Iterator[None]:
    """Pass any error to whoever waits on the future, unless it has been cancelled meanwhile."""
    try:
        yield
    except Exception as error:
        with suppress(InvalidStateError):
            future.set_exception(error)
