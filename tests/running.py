"""Run `radio` as its users do, and read its events."""

import json
import os
import queue
import re
import subprocess
import sys
import textwrap
import threading
import time
import wave
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from radio import paths

RADIO = (sys.executable, "-m", "radio")
# Seconds. One wait may span several sentences, which are slow to render when every core is busy.
PATIENCE = 180


class Events(list):
    def of(self, kind):
        return [event for event in self if event["event"] == kind]

    def texts(self, kind):
        return [event["text"] for event in self.of(kind)]

    def said(self, channel=None):
        return " ".join(e["text"] for e in self.of("said") if channel in (None, e["channel"]))

    def lines(self, channel=None):
        return [e["line"] for e in self.of("said") if channel in (None, e["channel"])]

    def after(self, text):
        """Whatever followed the last time that this was heard."""
        heard = [n for n, e in enumerate(self) if e["event"] == "heard" and e["text"] == text]
        return Events(self[heard[-1] + 1 :])

    @property
    def state(self):
        return self.of("state")[-1]


@dataclass
class Run:
    status: int
    out: str
    err: str

    @property
    def events(self):
        return Events(map(json.loads, self.out.splitlines()))


def radio(*arguments, typed="", **options):
    """`typed` is bytes, or commands with commas between them."""
    data = typed if isinstance(typed, bytes) else typed.replace(", ", "\n").encode()
    command = [*RADIO, *map(str, arguments)]
    done = subprocess.run(command, input=data, capture_output=True, timeout=600, **options)
    run = Run(done.returncode, done.stdout.decode(), done.stderr.decode())
    assert "Traceback" not in run.err
    return run


def events(*arguments, typed="", **options):
    run = radio(*arguments, "--json", typed=typed, **options)
    assert run.status == 0, run.err
    assert "trouble_command" not in run.events.lines()
    return run.events


def play(typed="", *flags, **options):
    return events("play", "--typed", "--mute", *flags, typed=typed, **options)


class Session:
    """A running program. Commands are typed one at a time, and events are waited for."""

    def __init__(self, *arguments, **options):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        self.process = subprocess.Popen(
            [*RADIO, *map(str, arguments), "--json"], **pipes, **options
        )
        self.events, self._new = Events(), queue.Queue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()
        for pipe in (self.process.stdin, self.process.stdout, self.process.stderr):
            pipe.close()

    def type(self, command):
        self.process.stdin.write(f"{command}\n".encode())
        self.process.stdin.flush()

    def wait_for(self, kind, patience=PATIENCE, **fields):
        """The next such event that has not been passed already."""
        deadline = time.monotonic() + patience
        while True:
            try:
                event = self._new.get(timeout=max(0, deadline - time.monotonic()))
            except queue.Empty:
                raise TimeoutError(f"No {kind} {fields} after {self.events[-5:]}") from None
            assert event, f"It ended: {self.process.stderr.read().decode()}"
            if event["event"] == kind and fields.items() <= event.items():
                return event

    def kill(self):
        self.process.kill()
        self.process.wait(PATIENCE)
        self._reader.join(PATIENCE)

    def _read(self):
        for line in self.process.stdout:
            if line.endswith(b"\n"):
                self.events.append(event := json.loads(line))
                self._new.put(event)
        self._new.put(None)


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
