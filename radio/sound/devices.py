"""Describes a sound device, and the interface that each sound system implements."""

import logging
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, Protocol

from radio.driver.messages import Outlet
from radio.errors import RadioError
from radio.screen_words import _
from radio.sound.drafting import Feed
from radio.sound.microphone import Microphone

log = logging.getLogger(__name__)

Kind = Literal["input", "output"]


class DeviceError(Exception):
    """A device or a sound system would not do as asked. The text is the system's own reason."""


def cannot_open(name: str, flag: str, error: DeviceError) -> RadioError:
    return RadioError(
        _(
            'Cannot open "{name}" ({error}); '
            "close any program that is using it, or choose another with --{flag}.",
            name=name,
            error=error,
            flag=flag,
        )
    )


@dataclass(frozen=True)
class Device:
    name: str  # what Wiring takes and settings remember
    description: str
    kind: Kind
    default: bool
    # Whether it is an output that can be the headset. Only `list_devices` finds this out.
    private: bool = field(default=False, compare=False)


class Stream(ABC):
    """A stream whose sound is moved by a thread of its own."""

    def __init__(self, name: str, wake: threading.Event | None) -> None:
        """Start the thread, so a subclass must call this last. Setting `wake` ends its rests."""
        self.blocks = 0  # moved so far; if the count stands still, the device has stalled
        self._closing = False
        self._wake = wake or threading.Event()
        self._thread = threading.Thread(target=self._run, name=f"sound: {name}", daemon=True)
        self._thread.start()

    @property
    def failed(self) -> bool:
        return not self._thread.is_alive()

    def close(self) -> None:
        self._closing = True
        self._wake.set()
        self._thread.join()

    @abstractmethod
    def _transfer(self) -> float | None:
        """Move some sound. An output gives the seconds to rest, and an input waits by itself."""

    def _run(self) -> None:
        try:
            while not self._closing:
                if (rest := self._transfer()) and not self._closing:
                    self._wake.wait(rest)
        except DeviceError as error:
            log.info("The thread '%s' ended: %s", self._thread.name, error)


class SoundSystem(Protocol):
    def play(self, device: Device, feed: Feed, tied_to: Outlet | None) -> Stream:
        """Open an output. If `tied_to` an outlet, it plays only while it has that one."""

    def capture(self, device: Device, mic: Microphone) -> Stream: ...

    def outlet(self, device: Device) -> Outlet:
        """Where an output is sending its sound at this moment."""

    def present(self, device: Device, tied_to: Outlet | None) -> bool:
        """Whether the device is plugged in at this moment, and has any outlet it is tied to."""

    def rescan(self, release: Callable[[], None]) -> None:
        """Make devices that have come back usable.

        A system that cannot do so with streams open calls `release` first, to have them closed.
        """


@dataclass(frozen=True)
class Endpoint:
    """A device, and the sound system through which it is reached."""

    device: Device
    system: SoundSystem
    aliases: tuple[str, ...] = ()
    movable: bool = False  # the system may move its sound to another device without notice
    tied_to: Outlet | None = None  # the only outlet through which a headset may play
