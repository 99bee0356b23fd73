"""Runs `radio` to its end and gives its events, and makes the files that such runs need."""

import io
import logging
import os
import re
import signal
import tempfile
import textwrap
import wave
from contextlib import ExitStack, redirect_stderr, redirect_stdout
from pathlib import Path
from unittest.mock import patch

import numpy as np

from harness.program import Run, launch, typed_bytes, untroubled
from radio import cli, paths

_PATCHED = "RADIO_TEST_PATCHED"


def radio(*arguments, typed=""):
    """Run the program in this process, which spares it the second that Python takes to start.

    `typed` is bytes, or commands with commas between them. A test of the process itself uses
    `launch` or `Session` instead.
    """
    if _PATCHED in os.environ:
        return launch(*arguments, typed=typed)
    out, err = io.StringIO(), io.StringIO()
    with ExitStack() as stack:
        keyboard = stack.enter_context(tempfile.TemporaryFile())
        keyboard.write(typed_bytes(typed))
        keyboard.seek(0)
        stack.enter_context(patch("sys.stdin", keyboard))
        stack.enter_context(redirect_stdout(out))
        stack.enter_context(redirect_stderr(err))
        _keep_process_settings(stack)
        try:
            status = cli.main(list(map(str, arguments)))
        except SystemExit as stop:
            status = stop.code
    assert "Traceback" not in err.getvalue()
    return Run(status, out.getvalue(), err.getvalue())


def _keep_process_settings(stack):
    """The program takes over signals and logging. They are given back when the stack closes."""
    stack.enter_context(patch.object(signal, "signal"))
    stack.enter_context(patch.object(logging.root, "handlers", []))
    stack.callback(logging.captureWarnings, False)
    stack.callback(logging.basicConfig, handlers=[], force=True)


def events(*arguments, typed=""):
    return untroubled(radio(*arguments, "--json", typed=typed))


def play(typed="", *flags):
    return events("play", "--typed", "--mute", *flags, typed=typed)


def write_wav(path, *parts, rate=16000):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        for part in parts:
            file.writeframes((np.clip(part, -1, 1) * 32767).astype("<i2").tobytes())
    return path


class Track:
    """A recorded output."""

    def __init__(self, path):
        with wave.open(str(path)) as file:
            self.rate = file.getframerate()
            self.samples = np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768

    def between(self, start, stop):
        part = self.samples[round(start * self.rate) : round(stop * self.rate)]
        assert len(part), "the recording is shorter than that"
        return part

    def level(self, start, stop):
        return 10 * np.log10(np.mean(self.between(start, stop) ** 2) + 1e-12)


SHORT_STORY = (
    "The cook lost his ladle in the soup. He dived in after it. "
    "We waited with our tins. He came up at last with a boot."
)
TERSE_LINES = """
built_in_stories: no
lines:
  reception_first: Now I have to go and find you.
  epilogue_evening: It is very late here.
  epilogue_own_memory: Choose one of your Signals, and tell us about it.
  epilogue_farewell: Goodbye, {soldier}.
  epilogue_closes: That is enough to find the place.
"""


def steady_voice(folder):
    """The default voice with no randomness, for tests that speak at a set time in its speech."""
    profile = (paths.shipped("voices") / "operator.yaml").read_text()
    path = Path(folder) / "steady.yaml"
    path.write_text(re.sub("variation: .*", "variation: 0", profile))
    return path


def brisk_voice(folder):
    """The system's voice at twice its pace, for tests that only wait for its speech to end."""
    path = Path(folder) / "brisk.yaml"
    path.write_text("version: 1\nengine: pyttsx3\npace: 2\n")
    return path


def patched(folder, monkeypatch, code):
    """From now on each run has a process of its own, in which this code runs first."""
    (Path(folder) / "sitecustomize.py").write_text(textwrap.dedent(code))
    monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
    monkeypatch.setenv(_PATCHED, "1")


def short_pack(folder):
    """The built-in pack with one brief story, for tests that must sit through it."""
    folder = Path(folder) / "pack"
    folder.mkdir()
    (folder / "ladle.txt").write_text(SHORT_STORY)
    return folder


def terse_pack(folder):
    """The same, with a few words in place of each long speech of a Reception and the Epilogue."""
    folder = short_pack(folder)
    (folder / "pack.yaml").write_text(TERSE_LINES)
    return folder
