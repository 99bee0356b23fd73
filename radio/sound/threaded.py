"""A stream whose sound is moved by a thread of its own, on either sound system."""

import logging
import threading
from abc import ABC, abstractmethod

from radio.sound.devices import DeviceError

log = logging.getLogger(__name__)


class ThreadedStream(ABC):
    def __init__(self, name: str) -> None:
        """Start the thread. A subclass must therefore call this last."""
        self.blocks = 0
        self._closing = False
        self._thread = threading.Thread(target=self._run, name=f"sound: {name}", daemon=True)
        self._thread.start()

    @property
    def failed(self) -> bool:
        return not self._thread.is_alive()

    def close(self) -> None:
        self._closing = True
        self._thread.join()

    @abstractmethod
    def _transfer(self) -> None:
        """Move some sound, and wait a while for the next."""

    def _run(self) -> None:
        try:
            while not self._closing:
                self._transfer()
        except DeviceError as error:
            log.info("The thread '%s' ended: %s", self._thread.name, error)
