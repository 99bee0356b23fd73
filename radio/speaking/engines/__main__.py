"""The worker process: `python -m radio.speaking.engines CLASS MODEL THREADS`.

Pickled messages arrive on standard input: (SynthesisRequest, background, seconds allowed), or None
to interrupt. Loading, and then each request, gets one answer on standard output: ("ready", None),
("take", (samples, rate)), ("interrupted", None) or ("failed", cause).
"""

import faulthandler
import os
import pickle
import pkgutil
import queue
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, BinaryIO

from radio.speaking.engines import Interrupted, Synthesiser, SynthesisRequest

_LOAD_TIMEOUT = 120  # seconds; the parent gives up sooner, so this is only for an orphan


class _Server:
    def __init__(self, answers: BinaryIO) -> None:
        self._answers = answers
        self._requests: queue.SimpleQueue[tuple[SynthesisRequest, bool, float]] = (
            queue.SimpleQueue()
        )
        self._engine: Synthesiser | None = None

    def listen(self) -> None:
        """Read requests, and exit when the pipe closes, as it does however the parent ends."""
        try:
            while True:
                if (message := pickle.load(sys.stdin.buffer)) is not None:
                    self._requests.put(message)
                elif self._engine:
                    self._engine.interrupt()
        finally:
            os._exit(0)

    def serve(self, synthesiser: str, model: str, threads: str) -> None:
        # An engine stuck with the GIL would stop `listen` too. This watchdog needs no GIL.
        faulthandler.dump_traceback_later(_LOAD_TIMEOUT, exit=True)
        try:
            engine = self._engine = pkgutil.resolve_name(synthesiser)(model, int(threads))
        except Exception as error:
            self._answer("failed", _cause(error))
            return
        self._answer("ready", None)
        # A thread's priority cannot be raised again, so background work gets a thread of its own.
        low_priority = ThreadPoolExecutor(1, initializer=_lower_priority)
        while True:
            request, background, seconds = self._requests.get()
            faulthandler.dump_traceback_later(seconds, exit=True)
            try:
                if background and engine.any_thread:
                    self._answer("take", low_priority.submit(engine.speak, request).result())
                else:
                    self._answer("take", engine.speak(request))
            except Interrupted:
                self._answer("interrupted", None)
            except Exception as error:
                self._answer("failed", _cause(error))

    def _answer(self, kind: str, content: Any) -> None:
        faulthandler.cancel_dump_traceback_later()
        pickle.dump((kind, content), self._answers)
        self._answers.flush()


def _lower_priority() -> None:
    with suppress(OSError):
        if sys.platform == "win32":
            import ctypes

            kernel = ctypes.windll.kernel32
            kernel.SetThreadPriority(ctypes.c_void_p(-2), -1)  # this thread; below normal
        else:
            os.nice(10)  # this thread alone on Linux, the whole worker on macOS


def _cause(error: Exception) -> str:
    return " ".join(str(error).split())[:160].rstrip(".") or type(error).__name__


def main() -> None:
    # Engines print. Answers keep the real pipe, and standard output joins the discarded errors.
    server = _Server(os.fdopen(os.dup(1), "wb"))
    os.dup2(2, 1)
    threading.Thread(target=server.listen, daemon=True).start()
    try:
        server.serve(*sys.argv[1:])
    finally:
        os._exit(1)  # an orderly exit would wait for the thread that holds standard input


if __name__ == "__main__":
    main()
