"""Runs an engine in its own process, where it cannot hold the GIL, hang or write to stdout."""

import os
import queue
import shutil
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

import numpy as np

from radio import paths
from radio.children import Child
from radio.errors import reason
from radio.screen_words import _
from radio.sound.samples import Samples
from radio.speaking import processing
from radio.speaking.engines import Interrupted, SynthesisRequest
from radio.speaking.engines.table import ENGINES

LOAD_TIMEOUT = 45.0  # seconds allowed
TAKE_TIMEOUT = 5.0  # seconds allowed for any take, on top of an allowance for its length
_BACKGROUND_FACTOR = 6  # background work may take this many times longer, as it has a low priority
_TICK = 0.01
_SHORTEST = 20  # letters; a shorter text takes as long
_SETTINGS = {
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    # Left to itself glibc raises this as it goes, and then keeps what long sentences have freed.
    "MALLOC_MMAP_THRESHOLD_": str(1 << 20),
    # A worker plays nothing, but the system's eSpeak would still look for a sound server. That
    # leaves files in the home and temporary folders, and may start a server.
    "PULSE_SERVER": f"unix:{os.devnull}",
}

# A worker calls this during background work, to ask whether a line is being waited for.
Demand = Callable[[], Literal["nobody", "this line", "another line"]]


class EngineFailed(Exception):
    """The engine could not load or speak. The text is the cause, as a clause."""


class Worker:
    """Starts an engine's process when it is needed. Only `close` may be called from any thread."""

    def __init__(self, name: str, model: str, threads: int = 1) -> None:
        engine = ENGINES[name]
        self._command = ("radio.speaking.engines", engine.synthesiser, model, str(threads))
        # A killed worker cannot delete its own files.
        self._scratch: Path | None = None
        if engine.needs_scratch:
            self._scratch = paths.cache() / "scratch" / os.urandom(8).hex()
        self._child: Child | None = None
        self._answers: queue.SimpleQueue[tuple[str, Any]] = queue.SimpleQueue()
        self._seconds_a_letter = engine.seconds_a_letter
        self._slowest = 7 * engine.seconds_a_letter  # that one take is believed to show
        self._lock = threading.Lock()
        self._closed = False

    @property
    def loaded(self) -> bool:
        return (child := self._child) is not None and child.process.poll() is None

    def load(self) -> None:
        if self.loaded:
            return
        self.stop()
        self._spawn()
        try:
            kind, cause = self._answers.get(timeout=LOAD_TIMEOUT)
        except queue.Empty:
            kind, cause = (
                "failed",
                _("it did not load in {seconds} seconds", seconds=format(LOAD_TIMEOUT, ".0f")),
            )
        if kind != "ready":
            self.stop()
            raise EngineFailed(cause)

    def speak(self, request: SynthesisRequest, demand: Demand | None = None) -> Samples:
        """Synthesise and trim a take. With `demand` it is background work that can be stopped."""
        usual = self._seconds_a_letter * max(len(request.text), _SHORTEST)
        allowed = TAKE_TIMEOUT + 8 * self._seconds_a_letter * len(request.text)
        longest = allowed * _BACKGROUND_FACTOR if demand else allowed
        began = time.monotonic()
        self._send((request, demand is not None, longest + TAKE_TIMEOUT))
        kind, content = self._wait(longest, allowed, usual, demand)
        if kind == "interrupted":
            raise Interrupted
        if kind == "take" and np.isfinite(content[0]).all():
            if not demand:  # background work may have spent its time waiting for a core
                took = (time.monotonic() - began) / max(len(request.text), _SHORTEST)
                self._seconds_a_letter += 0.3 * (min(took, self._slowest) - self._seconds_a_letter)
            if len(take := processing.trim(processing.resample(*content))):
                return take
        self.stop()
        raise EngineFailed(content if kind == "failed" else _("it made no sound"))

    def stop(self) -> None:
        with self._lock:
            child, self._child = self._child, None
        if child:
            child.kill()
        if self._scratch:
            shutil.rmtree(self._scratch, ignore_errors=True)

    def close(self) -> None:
        self._closed = True
        self.stop()

    def _wait(
        self, longest: float, allowed: float, usual: float, demand: Demand | None
    ) -> tuple[str, Any]:
        # Time is counted in ticks, so that a laptop's sleep does not look like a hang.
        left = longest
        while left > 0:
            with suppress(queue.Empty):
                return self._answers.get(timeout=_TICK)
            left -= _TICK
            if demand and (wanted := demand()) != "nobody":
                left, usual = min(left, allowed), usual - _TICK
                # A wanted line that is overdue is being starved, and begins again at full priority.
                if wanted == "another line" or usual < 0:
                    self._send(None)  # at every tick, in case the engine had not yet begun
        return "failed", _("it stopped answering")

    def _send(self, message: object) -> None:
        if child := self._child:
            with suppress(OSError, ValueError):  # a dead worker is reported by `_collect`
                child.send(message)

    def _spawn(self) -> None:
        settings = dict(_SETTINGS)
        with self._lock:
            if self._closed:
                raise EngineFailed(_("it is closed"))
            if self._scratch:
                with suppress(OSError):  # it must speak even when the cache cannot be written
                    self._scratch.mkdir(parents=True)
                    settings["TMPDIR"] = str(self._scratch)
            try:
                self._child = Child(*self._command, settings=settings, own_session=False)
            except OSError as error:
                raise EngineFailed(
                    _("it could not be started: {reason}", reason=reason(error))
                ) from error
            self._answers = queue.SimpleQueue()
            pipe = (self._child, self._answers)
            threading.Thread(target=_collect, args=pipe, name="voice pipe", daemon=True).start()


def _collect(child: Child, answers: queue.SimpleQueue[tuple[str, Any]]) -> None:
    for answer in child.received():
        answers.put(answer)
    answers.put(("failed", _("it crashed")))
