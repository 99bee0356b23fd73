"""What can happen to a session. Times are seconds on the station's clock."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from radio.session.lines import Equipment

if TYPE_CHECKING:
    from radio.hearing.heard import Embedding
    from radio.sound.samples import Samples


@dataclass(frozen=True)
class Begin:
    """The first event, and only the first."""


@dataclass(frozen=True)
class Utterance:
    start: float
    end: float
    phrase: str | None = None  # one that was expected
    guess: str | None = None  # the same, but too doubtful to act on
    level: float = 0.0  # dBFS
    sound: "Samples | None" = field(default=None, compare=False)
    voice: str | None = None  # "operator" or a Code, if it is one that is known
    withheld: str | None = None  # what `phrase` would have been in the operator's voice
    embedding: "Embedding | None" = field(default=None, compare=False, repr=False)
    loose: bool = False  # the words are his own, and not a phrase that was expected
    faint: bool = False  # it may be only the murmur of a crowd
    confidence: float = 1.0  # in the words
    parts: "tuple[Embedding, ...]" = field(default=(), compare=False, repr=False)  # while enrolling


@dataclass(frozen=True)
class Talking:
    """Somebody has started to talk or, after his Utterance, has stopped."""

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
    """How far a Play has come. "Unplayable" is a recording, in place of the other two."""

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
    """Something that should not fail has, outside the session."""

    error: Exception


Input = Utterance | Typed | Pressed
Event = (
    Begin | Input | Talking | InputEnded | DeviceChanged | Rewired
    | Playing | Written | Done | Timer | Failed
)  # fmt: skip
