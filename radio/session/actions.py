"""What a session can ask of the runtime. None of them may keep the loop waiting."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from radio.air import Air, Tone
from radio.heard import Example
from radio.language.grammar import Grammar
from radio.language.intent_reader import IntentReader
from radio.session.lines import Beat, Channel
from radio.session.voices import Learning


@dataclass(frozen=True)
class Play:
    ticket: int
    beat: Beat
    cover: float = 0.0  # the static that is heard if its sound is not ready in time


@dataclass(frozen=True)
class Cancel:
    ticket: int


@dataclass(frozen=True)
class Silence:
    """End every sound now, static and tones included."""


@dataclass(frozen=True)
class OffAir:
    """The room has heard the last of a speech, so the squelch closes."""


@dataclass(frozen=True)
class PlayTone:
    tone: Tone
    channel: Channel


@dataclass(frozen=True)
class SetStatic:
    level: float  # 0 to 1
    fade: float = 1.0  # seconds


@dataclass(frozen=True)
class SetAir:
    air: Air  # what the static sounds like; it makes no sound by itself


@dataclass(frozen=True)
class SetVolume:
    decibels: float
    channel: Channel


@dataclass(frozen=True)
class SetSpeed:
    speed: float  # of all speech from the next sentence on: 1.1 is a tenth quicker


@dataclass(frozen=True)
class Prepare:
    """Render ahead: what comes `soon` into memory, and the rest into the cache."""

    soon: Sequence[Beat]
    later: Sequence[Beat]
    guesses: Sequence[Beat]  # answers to commands that nobody has given yet


@dataclass(frozen=True)
class Expect:
    """What to listen for, in the form of `Listener.expect`."""

    grammar: Grammar
    paraphrases: IntentReader | None = None
    anyone: bool = False
    enrolling: bool = False


@dataclass(frozen=True)
class Know:
    """The voices that the listener is to know, and what the disk is to keep of them."""

    examples: Sequence[Example]
    learning: Learning


@dataclass(frozen=True)
class Hold:
    """Hold the microphone's sound for longer than the usual half minute. Zero ends that."""

    seconds: float


@dataclass(frozen=True)
class SetTimer:
    at: float  # in place of any other; infinity is never


@dataclass(frozen=True)
class Write:
    """Add a record to the journal. Whatever follows it waits until it is Written."""

    t: float
    record: dict[str, Any]
    durable: bool = True


@dataclass(frozen=True)
class Work:
    """Run something slow on another thread. It is answered with Done."""

    name: str
    job: Callable[[], object]


@dataclass(frozen=True)
class Rewire:
    room: str | None
    headset: str | None


@dataclass(frozen=True)
class Log:
    error: Exception


@dataclass(frozen=True)
class Report:
    """One of the events of `--json`."""

    kind: str
    fields: Mapping[str, Any]


@dataclass(frozen=True)
class Note:
    """A line for the screen. With `--json`, a `result` is left out, since a Report has it."""

    text: str
    result: bool = False


@dataclass(frozen=True)
class Panel:
    live: Sequence[str] = ()  # what can be said now
    typed: tuple[str, str] = ("", "")  # before the cursor, and after it


Sounding = (
    Play
    | Cancel
    | Silence
    | OffAir
    | PlayTone
    | SetStatic
    | SetAir
    | SetVolume
    | SetSpeed
    | Prepare
)
Shown = Report | Note | Panel
Action = Sounding | Shown | Expect | Know | Hold | SetTimer | Write | Work | Rewire | Log
