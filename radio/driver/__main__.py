"""Answers the program's requests until its pipe closes.

A request is a pickle of a ticket, the name of a method of `Requests`, and its arguments. The answer
is the ticket with the result or a `DriverRefusal`. A request whose ticket is None gets no answer.
"""

import os
import pickle
import sys
import threading
from functools import cache
from queue import SimpleQueue
from typing import Any

from radio.driver.messages import DriverRefusal

# These never wait for a device, so a slow or stuck request must not hold them up.
QUICK = ("played", "write", "recorded")


@cache
def _requests() -> object:
    # Importing this starts PortAudio, and a failure to start has to be answered like any other.
    from radio.driver.requests import Requests

    return Requests()


class Server:
    def __init__(self) -> None:
        # Libraries print on the standard output, so the answers get a descriptor of their own.
        self._answers = os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)
        self._lock = threading.Lock()
        self._slow: SimpleQueue[tuple[int | None, str, Any]] = SimpleQueue()

    def run(self) -> None:
        """Serve slow requests here, as WASAPI opens streams only on PortAudio's own thread."""
        threading.Thread(target=self._listen, daemon=True).start()
        while True:
            self._answer(*self._slow.get())

    def _listen(self) -> None:
        try:
            while True:
                ticket, name, arguments = request = pickle.load(sys.stdin.buffer)
                if name in QUICK:
                    self._answer(ticket, name, arguments)
                else:
                    self._slow.put(request)
        finally:
            os._exit(0)  # The program has gone, and a stuck device must not keep this alive.

    def _answer(self, ticket: int | None, name: str, arguments: Any) -> None:
        try:
            result = getattr(_requests(), name)(*arguments)
        except Exception as error:
            result = DriverRefusal(str(error))
        if ticket is not None:
            with self._lock:
                pickle.dump((ticket, result), self._answers)
                self._answers.flush()


if __name__ == "__main__":
    Server().run()
