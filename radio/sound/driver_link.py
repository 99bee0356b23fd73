"""Starts the process in `radio/driver/`, and carries requests to it from any thread."""

import threading
from contextlib import suppress
from itertools import count
from queue import Empty, SimpleQueue
from typing import Any

from radio.children import Child
from radio.driver.messages import DriverRefusal
from radio.errors import reason
from radio.screen_words import _
from radio.sound.devices import DeviceError

# Seconds to wait for an answer. They are counted one by one, so that a pause of this whole program
# is not blamed on the driver.
TIMEOUT = 20


class Driver:
    def __init__(self) -> None:
        try:
            self._child = Child("radio.driver", settings={}, own_session=True)
        except OSError as error:
            raise DeviceError(
                _("the sound process will not start: {reason}", reason=reason(error))
            ) from error
        self._sending = threading.Lock()
        self._tickets = count()
        self._waiting: dict[int, SimpleQueue[Any]] = {}
        self.ended = False
        threading.Thread(target=self._collect, name="sound pipe", daemon=True).start()

    def ask(self, request: str, *arguments: object) -> Any:
        """Call a method of `radio.driver.requests.Requests`, and wait for its result."""
        ticket = next(self._tickets)
        self._waiting[ticket] = answers = SimpleQueue[Any]()
        try:
            self._send(ticket, request, arguments)
            for _second in range(TIMEOUT):
                with suppress(Empty):
                    if isinstance(answer := answers.get(timeout=1), DriverRefusal):
                        raise DeviceError(_translated(str(answer)))
                    return answer
        finally:
            del self._waiting[ticket]
        self.close()  # It is stuck, and this frees its devices for the next.
        raise DeviceError(_("the sound process does not answer"))

    def tell(self, request: str, *arguments: object) -> None:
        """Call a method of `radio.driver.requests.Requests` without waiting for it."""
        self._send(None, request, arguments)

    def close(self) -> None:
        self.ended = True
        self._child.kill()

    def _send(self, *message: object) -> None:
        if self.ended:
            raise DeviceError(_ended())
        try:
            with self._sending:
                self._child.send(message)
        except (OSError, ValueError) as error:
            raise DeviceError(_ended()) from error

    def _collect(self) -> None:
        for ticket, answer in self._child.received():
            if answers := self._waiting.get(ticket):
                answers.put(answer)
        self.ended = True
        for answers in list(self._waiting.values()):
            answers.put(DriverRefusal(_ended()))


def _ended() -> str:
    return _("the sound process has ended")


def _translated(refusal: str) -> str:
    """The driver's process has no translations, so its own reasons are translated here."""
    return {
        "it is busy": _("it is busy"),
        "it does not say which card it is on": _("it does not say which card it is on"),
        "the device has stopped": _("the device has stopped"),
        "its sound would go somewhere else": _("its sound would go somewhere else"),
    }.get(refusal, refusal)
