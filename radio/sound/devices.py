"""What a sound device is, and what a sound system must do with one."""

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
    def in_lull(self) -> bool:
        """Nothing will happen until `changed` is set."""

    def pull_draft(self, count: int, queued: int) -> Samples:
        """The next `count` samples at RATE, to follow `queued` that are not yet played."""

    def take_back(self, most: int) -> int:
        """How many of the last samples the next are to replace. All but `most` are now settled."""

    def ran_dry(self) -> None: ...


class Sink(Protocol):
    """Where an input stream puts its sound. Called on the stream's thread."""

    def push(self, frames: Samples, rate: int) -> None:
        """Take one row a frame and one column a channel. They are good only during the call."""

    def unneeded(self) -> float:
        """For how many seconds nobody will come for the sound, so it may wait at the device."""

    def skipped(self) -> None:
        """The next frames do not follow on from the last."""

    def muted(self) -> None:
        """The system says that the device is muted."""


class Stream(Protocol):
    blocks: int  # moved so far: a count that stands still is a stalled device

    @property
    def failed(self) -> bool: ...

    def close(self) -> None: ...


class SoundSystem(Protocol):
    def play(self, device: Device, source: Source) -> Stream: ...

    def capture(self, device: Device, sink: Sink) -> Stream: ...

    def outlet(self, device: Device) -> Outlet:
        """Where an output is sending its sound at this moment."""

    def tie(self, device: Device, outlet: Outlet) -> None:
        """From now on, that output plays and is present only while it has this outlet."""

    def present(self, device: Device) -> bool:
        """Whether the device is plugged in at this moment."""

    def rescan(self, release: Callable[[], None]) -> None:
        """Make devices that have come back usable.

        A system that cannot do so with streams open calls `release` first, to have them closed.
        """


@dataclass(frozen=True)
class Endpoint:
    """A device, and the way to it."""

    device: Device
    system: SoundSystem
    aliases: tuple[str, ...] = ()
    wanders: bool = False  # its sound may be sent to some other device without a word
