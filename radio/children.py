"""Runs one of this program's modules as a process, and exchanges pickles with it over pipes."""

import os
import pickle
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any


class Child:
    def __init__(self, *command: str, settings: Mapping[str, str], own_session: bool) -> None:
        """Start a module with its arguments, and with `settings` added to its environment."""
        # -P keeps the current folder off the import path; our own folder goes on it instead.
        folders = [str(Path(__file__).parents[1]), os.environ.get("PYTHONPATH", "")]
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # engines print, and ALSA complains of devices that it tries
            env={**os.environ, **settings, "PYTHONPATH": os.pathsep.join(filter(None, folders))},
            # A group or session of its own keeps Ctrl-C from it, as the program may still need it.
            start_new_session=own_session,
            process_group=None if own_session else 0,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        assert self.process.stdin and self.process.stdout
        self._requests, self._answers = self.process.stdin, self.process.stdout

    def send(self, message: object) -> None:
        """Send a message. This raises OSError or ValueError once the process has ended."""
        self._requests.write(pickle.dumps(message))
        self._requests.flush()

    def received(self) -> Iterator[Any]:
        """Yield each of its messages, until it ends."""
        with self._answers, suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                yield pickle.load(self._answers)

    def kill(self) -> None:
        self.process.kill()
        with suppress(OSError):  # a message may be half sent
            self._requests.close()
        self.process.wait()
