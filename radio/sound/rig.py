"""The game's interface to its microphone and outputs, whether they are devices or files."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Self

from radio.sound.mixer import Mixer
from radio.sound.samples import Samples

Role = Literal["mic", "room", "headset"]

TICK = 0.02  # seconds


@dataclass(frozen=True)
class Wiring:
    mic: str | None = None  # None is the system's default
    room: str | None = None  # None is the system's default
    headset: str | None = None  # None is no headset
    listen: Path | None = None  # a file in place of the microphone
    record: Path | None = None  # a folder in place of the outputs
    mute: bool = False
    use_mic: bool = True


@dataclass(frozen=True)
class Notice:
    """Says that a device is lost, silent or back. A silent microphone is still listened to."""

    device: Role
    what: Literal["lost", "silent", "back"]


@dataclass(frozen=True)
class Tick:
    mic: Samples  # at MIC_RATE; may be empty
    played: Samples | None  # the room's sound over the same span, never later than its echo
    notices: tuple[Notice, ...] = ()
    ended: bool = False  # the file in place of the microphone is used up


class Rig(ABC):
    realtime: bool  # False when `now` is audio time
    has_mic: bool
    mic_name: str | None = None  # of the real microphone, as Wiring takes it; None for a file
    room: Mixer | None
    headset: Mixer | None

    @property
    @abstractmethod
    def now(self) -> float:
        """Seconds since opening."""

    @property
    def underruns(self) -> int:
        """How often an output ran dry in the middle of a sound."""
        return 0

    def working(self, device: Role) -> bool:
        return bool({"mic": self.has_mic, "room": self.room, "headset": self.headset}[device])

    @abstractmethod
    def tick(self, hold: bool = False) -> Tick:
        """Let one or two TICKs pass, and give all that was heard since the last call.

        `hold` keeps a file from running ahead of real outputs, and otherwise does nothing.
        """

    def doze(self) -> None:  # noqa: B027 - only a live microphone has any use for it
        """Sleep while sound gathers in a quiet spell, as waking costs more than listening."""

    @abstractmethod
    def close(self) -> None: ...

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()
