"""Describes a sound device, and the interface that each sound system implements."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, Protocol

from radio.driver.messages import Outlet
from radio.errors import RadioError
from radio.sound.samples import Samples

Kind = Literal["input", "output"]


class DeviceError(Exception):
    """A device or a sound system would not do as asked. The text is the system's own reason."""


def cannot_open(name: str, flag: str, error: DeviceError) -> RadioError:
    return RadioError(
        f'Cannot open "{name}" ({error}); close any program that is using it, or choose another '
        f"with --{flag}."
    )


@dataclass(frozen=True)
class Device:
    name: str  # what Wiring takes and settings remember
    description: str
    kind: Kind
    default: bool
    # Whether it is an output that can be the headset. Only `list_devices` finds this out.
    private: bool = field(default=False, compare=False)


class Source(Protocol):
    """Where an output stream gets its sound. Called on the stream's thread."""

    changed: threading.Event  # set when there is something new to play

    @property
    def idle(self) -> bool:
        """Whether the sound will stay as it is until `changed` is set."""

    def pull_draft(self, count: int, queued: int) -> Samples:
        """Return the next `count` samples at RATE, to follow `queued` that are not yet played."""

    def take_back(self, most: int) -> int:
        """Make all but the last `most` samples final, and return how many are to be replaced."""

    def ran_dry(self) -> None: ...


class Sink(Protocol):
    """Where an input stream puts its sound. Called on the stream's thread."""

    def push(self, frames: Samples, rate: int) -> None:
        """Take one row a frame and one column a channel. They are good only during the call."""

    def unneeded(self) -> float:
        """For how many seconds nobody will come for the sound, so it may wait at the device."""

    def skipped(self) -> None:
        """Note that the next frames do not follow on from the last."""

    def muted(self) -> None:
        """Note that the system says the device is muted."""


class Stream(Protocol):
    blocks: int  # blocks moved so far; if the count stands still, the device has stalled

    @property
    def failed(self) -> bool: ...

    def close(self) -> None: ...


class SoundSystem(Protocol):
    def play(self, device: Device, source: Source) -> Stream: ...

    def capture(self, device: Device, sink: Sink) -> Stream: ...

    def outlet(self, device: Device) -> Outlet:
        """Where an output is sending its sound at this moment."""

    def tie(self, device: Device, outlet: Outlet) -> None:
        """Let the output play, and count as present, only while it has this outlet."""

    def present(self, device: Device) -> bool:
        """Whether the device is plugged in at this moment."""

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
