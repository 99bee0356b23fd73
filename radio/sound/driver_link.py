"""Starts the process in `radio/driver/`, and carries requests to it from any thread."""

import os
import pickle
import subprocess
import sys
import threading
from contextlib import suppress
from itertools import count
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import IO, Any

import radio
from radio.driver.messages import DriverRefusal
from radio.sound.devices import DeviceError

# Seconds to wait for an answer. They are counted one by one, so that a pause of this whole program
# is not blamed on the driver.
TIMEOUT = 20
_ENDED = "the sound process has ended"


class Driver:
    def __init__(self) -> None:
        folders = [str(Path(radio.__file__).parents[1]), os.environ.get("PYTHONPATH", "")]
        try:
            # It has a process group of its own, so that Ctrl+C leaves the program to close it.
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", "radio.driver"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,  # ALSA complains of every device that it tries in vain
                env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, folders))},
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        except OSError as error:
            raise DeviceError(f"the sound process will not start: {error.strerror}") from error
        assert self._process.stdin
        self._requests = self._process.stdin
        self._sending = threading.Lock()
        self._tickets = count()
        self._waiting: dict[int, SimpleQueue[Any]] = {}
        self.ended = False
        answers = (self._process.stdout,)
        threading.Thread(target=self._collect, args=answers, name="sound pipe", daemon=True).start()

    def ask(self, request: str, *arguments: object) -> Any:
        """Call a method of `radio.driver.requests.Requests`, and wait for its result."""
        ticket = next(self._tickets)
        self._waiting[ticket] = answers = SimpleQueue[Any]()
        try:
            self._send(ticket, request, arguments)
            for _ in range(TIMEOUT):
                with suppress(Empty):
                    if isinstance(answer := answers.get(timeout=1), DriverRefusal):
                        raise DeviceError(str(answer))
                    return answer
        finally:
            del self._waiting[ticket]
        self.close()  # It is stuck, and this frees its devices for the next.
        raise DeviceError("the sound process does not answer")

    def tell(self, request: str, *arguments: object) -> None:
        """Call a method of `radio.driver.requests.Requests` without waiting for it."""
        self._send(None, request, arguments)

    def close(self) -> None:
        self.ended = True
        self._process.kill()
        with suppress(OSError):  # a request may be half sent
            self._requests.close()
        self._process.wait()

    def _send(self, *message: object) -> None:
        if self.ended:
            raise DeviceError(_ENDED)
        try:
            with self._sending:
                self._requests.write(pickle.dumps(message))
                self._requests.flush()
        except (OSError, ValueError) as error:
            raise DeviceError(_ENDED) from error

    def _collect(self, pipe: IO[bytes]) -> None:
        with pipe, suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                ticket, answer = pickle.load(pipe)
                if answers := self._waiting.get(ticket):
                    answers.put(answer)
        self.ended = True
        for answers in list(self._waiting.values()):
            answers.put(DriverRefusal(_ENDED))
