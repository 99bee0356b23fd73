"""What can happen to a session. Times are seconds on the station's clock."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from radio.heard import Heard
from radio.session.lines import Equipment


@dataclass(frozen=True)
class Begin:
    """The session has started. This is always its first event."""


@dataclass(frozen=True)
class Talking:
    """Somebody has started to talk, or has stopped and been Heard."""

    on: bool


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Pressed:
    key: str  # a character, or a name such as "left" or "c-m"


@dataclass(frozen=True)
class InputEnded:
    """Nothing more can be heard or typed."""


@dataclass(frozen=True)
class DeviceChanged:
    device: Literal["mic", "room", "headset"]
    what: Literal["lost", "silent", "back"]


@dataclass(frozen=True)
class Rewired:
    equipment: Equipment
    fault: str = ""  # why the outputs are still the ones that they were


@dataclass(frozen=True)
class Playing:
    """A Play has started or ended, or its recording has turned out to be unplayable."""

    ticket: int
    what: Literal["started", "ended", "unplayable"]
    seconds: float = 0.0  # that the words will last, when they have started


@dataclass(frozen=True)
class Written:
    count: int  # of Writes that have been dealt with
    failure: str | None = None  # why they are not all on disk


@dataclass(frozen=True)
class Done:
    name: str  # of the Work
    result: Callable[[], Any]  # raises whatever the job raised


@dataclass(frozen=True)
class Timer:
    """The time of the last SetTimer has come."""


@dataclass(frozen=True)
class Failed:
    """Something outside the session, such as the listener, has raised an unexpected error."""

    error: Exception


Input = Heard | Typed | Pressed
Event = (
    Begin | Input | Talking | InputEnded | DeviceChanged | Rewired
    | Playing | Written | Done | Timer | Failed
)  # fmt: skip
