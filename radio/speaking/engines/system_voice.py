"""Speaks with the operating system's own voice, through pyttsx3."""

import sys
import tempfile
import threading
from pathlib import Path
from typing import Any

import numpy as np
import pyttsx3
from numpy.typing import NDArray

from radio.sound.audiofile import read_audio
from radio.speaking.engines import SynthesisRequest

_WORDS_A_MINUTE = 175  # at speed 1
_RATE = 22050
_ESPEAK = sys.platform not in ("win32", "darwin")


class SystemEngine:
    any_thread = False  # macOS speaks only from the main thread

    def __init__(self, name: str, threads: int) -> None:
        self._idle = threading.Event()
        self._error: Exception | None = None
        self._engine = self._start()
        self._voice = self._find(name) if name else None

    def speak(self, request: SynthesisRequest) -> tuple[NDArray[np.float32], int]:
        if not _ESPEAK:
            # The other drivers are good for one run each. eSpeak's cannot be started twice.
            self._engine = self._start()
        self._error = None
        self._idle.set()
        with tempfile.TemporaryDirectory(prefix="radio-voice-") as folder:
            file = Path(folder) / "take.wav"  # AIFF on macOS, which read_audio sees for itself
            if self._voice:
                self._engine.setProperty("voice", self._voice)
            self._engine.setProperty("rate", round(_WORDS_A_MINUTE * request.speed))
            self._engine.save_to_file(request.text, str(file))
            self._engine.runAndWait()
            self._idle.wait()  # with eSpeak, runAndWait returns before the file is written
            if self._error:
                raise self._error
            return np.concatenate(list(read_audio(file, _RATE))), _RATE

    def interrupt(self) -> None:
        """Do nothing, since a take is finished too soon to be worth interrupting."""

    def _start(self) -> Any:
        engine = pyttsx3.Engine()
        if _ESPEAK:
            # Every run begins with a stop. If eSpeak is still taking in the rate, that stop is
            # put off, and now and then empties the take instead.
            engine.proxy._driver.stop = lambda: None
        engine.connect("started-utterance", lambda **_: self._idle.clear())
        engine.connect("finished-utterance", lambda **_: self._idle.set())
        engine.connect("error", self._failed)
        return engine

    def _failed(self, exception: Exception, **_: object) -> None:
        self._error = exception
        self._idle.set()

    def _find(self, name: str) -> str:
        wanted, voices = name.casefold(), self._engine.getProperty("voices")
        exact = [v for v in voices if wanted in _names(v)]
        partial = [v for v in voices if wanted in str(v.name).casefold()]
        if len(wanted) == 2:  # "it" means "it_IT", and is no part of "British"
            regional = f"{wanted}_", f"{wanted}-"
            partial = [v for v in voices if any(one.startswith(regional) for one in _names(v))]
        if not exact + partial:
            raise LookupError(f"this system has no voice called {name}")
        return str((exact + partial)[0].id)


def _names(voice: Any) -> list[str]:
    return [str(name).casefold() for name in (voice.id, voice.name, *(voice.languages or ()))]
