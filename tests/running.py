"""Run `radio` as its users do, and read its events."""

import os
import re
import textwrap
import wave
from pathlib import Path

import numpy as np

from harness.program import launch, untroubled
from radio import paths


def radio(*arguments, typed="", **options):
    return launch(*arguments, typed=typed, **options)


def events(*arguments, typed="", **options):
    return untroubled(radio(*arguments, "--json", typed=typed, **options))


def play(typed="", *flags, **options):
    return events("play", "--typed", "--mute", *flags, typed=typed, **options)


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


def steady_voice(folder):
    """The default voice with no randomness, for tests that speak at a set time in its speech."""
    profile = (paths.shipped("voices") / "operator.yaml").read_text()
    path = Path(folder) / "steady.yaml"
    path.write_text(re.sub("variation: .*", "variation: 0", profile))
    return path


def patched(folder, monkeypatch, code):
    """Every program that the test starts from now on runs this code first."""
    (Path(folder) / "sitecustomize.py").write_text(textwrap.dedent(code))
    monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)


def short_pack(folder):
    """The built-in pack with one brief story, for tests that must sit through it."""
    folder = Path(folder) / "pack"
    folder.mkdir()
    (folder / "ladle.txt").write_text(SHORT_STORY)
    return folder
