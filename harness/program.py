"""Runs `radio` in a process of its own, as its users do, and reads its events."""

import json
import queue
import subprocess
import sys
import threading
import time
from dataclasses import dataclass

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


def typed_bytes(typed):
    """`typed` is bytes, or commands with commas between them."""
    return typed if isinstance(typed, bytes) else typed.replace(", ", "\n").encode()


def launch(*arguments, typed="", **options):
    """Run the program to its end. The options are those of `subprocess.run`."""
    command, data = [*RADIO, *map(str, arguments)], typed_bytes(typed)
    done = subprocess.run(command, input=data, capture_output=True, timeout=600, **options)
    run = Run(done.returncode, done.stdout.decode(), done.stderr.decode())
    assert "Traceback" not in run.err
    return run


def untroubled(run):
    """The events of a run with --json, in which nothing may have gone wrong."""
    assert run.status == 0, run.err
    assert "trouble_command" not in run.events.lines()
    return run.events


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
