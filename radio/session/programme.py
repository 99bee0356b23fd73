"""What a session runs: a game, a lesson, a sound check. It answers events with requests."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from radio.game import Command
from radio.heard import Heard
from radio.language.places import Situation
from radio.session.actions import (
    Hold,
    Note,
    Report,
    Rewire,
    SetAir,
    SetSpeed,
    SetStatic,
    Work,
    Write,
)
from radio.session.admission.case import Outcome
from radio.session.events import Begin, Done, Rewired, Typed
from radio.session.hosting import Hosting
from radio.session.lines import Beat, Equipment, Line
from radio.session.output import Knobs
from radio.session.script import Script
from radio.session.voices import Voices

ECHO = 0.5  # seconds after the set's speech in which a sound may still be its own


@dataclass(frozen=True)
class Utterance:
    """Something has been heard, and admission has decided about it. A command comes next."""

    heard: Heard
    words: str = ""  # of the command that it sounds like, without the call sign
    outcome: Outcome = Outcome.IGNORE

    @property
    def obeyed(self) -> bool:
        return self.outcome is Outcome.OBEY

    @property
    def ignored(self) -> bool:
        return self.outcome is Outcome.IGNORE

    @property
    def passed_on(self) -> bool:
        """Whether it was left to the programme, because the programme `claims` it."""
        return self.outcome is Outcome.PASS_ON


@dataclass(frozen=True)
class Handled:
    """The session has obeyed a command by itself, such as "louder" or "cut cut"."""

    command: Command
    knobs: Knobs


@dataclass(frozen=True)
class Refused:
    command: Command


@dataclass(frozen=True)
class Reached:
    beat: Beat | None  # that has started; None when the script has run out


@dataclass(frozen=True)
class Quiet:
    """The quiet that was Awaited has passed, or the input has ended."""


@dataclass(frozen=True)
class Elapsed:
    """The Countdown has run out."""


@dataclass(frozen=True)
class Speak:
    """Drop whatever is unsaid, and say this. "Say again" gives `again`, if that differs."""

    lines: Sequence[Line]
    again: Sequence[Line] = ()


@dataclass(frozen=True)
class Aside:
    """Say this ahead of the script: at once if he `asked`, or else after the sentence."""

    lines: Sequence[Line]
    asked: bool = True


@dataclass(frozen=True)
class Offer:
    """Put this question, and obey the command if the answer is yes."""

    question: Line
    command: Command


@dataclass(frozen=True)
class Acknowledge:
    """Sound the blip, for an answer that the programme has read for itself."""


@dataclass(frozen=True)
class Foresee:
    beats: Sequence[Beat]  # that may be wanted next, the likeliest first


@dataclass(frozen=True)
class Await:
    """Ask for one Quiet. The wait starts again after the machine's speech, and after a stop."""

    seconds: float


@dataclass(frozen=True)
class Countdown:
    """Ask for one Elapsed. It runs while people talk, and pauses for the set and for a stop."""

    seconds: float


@dataclass(frozen=True)
class View:
    """How things stand when an event is handled."""

    now: float
    equipment: Equipment
    quiet_since: float  # infinity while the machine is speaking or stopped
    script_done: bool
    input_ended: bool
    listening: bool = False  # a microphone is working

    def is_from_the_table(self, heard: Heard) -> bool:
        """Whether somebody nearby said it, so that it is neither a murmur nor the set's echo."""
        return heard.end >= self.quiet_since + ECHO and not heard.faint


# A Command is one of the programme's `verbs`: it is obeyed, or Refusal is raised.
# What is Typed comes only if it is no command, or if the programme `takes_line`.
ProgrammeEvent = (
    Begin | Command | Handled | Refused | Utterance | Typed
    | Reached | Quiet | Elapsed | Done | Rewired
)  # fmt: skip
Request = (
    Speak | Aside | Offer | Acknowledge | Foresee | Await | Countdown
    | SetStatic | SetAir | SetSpeed | Hold | Write | Work | Rewire | Report | Note
)  # fmt: skip
Requests = Iterator[Request]


class Programme(ABC):
    script: Script
    finished = False  # the session ends once the last line has been said
    voices: Voices | None = None  # with none, every voice is obeyed

    def claims(self, heard: Heard, words: str) -> bool:
        """Whether these words answer the programme, although they sound like a command."""
        return False

    def takes_line(self, typed: str, verb: str) -> bool:
        """Whether it wants this line as it was typed, in place of the command `verb`, if any."""
        return False

    def is_enrolling(self) -> bool:
        """Whether a player's voice is to be learnt from what is said now."""
        return False

    def is_attended(self) -> bool:
        """Whether an operator is in charge of the set."""
        return True

    def hosting(self) -> Hosting | None:
        """What it listens for while it runs the room; None while an operator is in charge."""
        return None

    def situation(self) -> Situation:
        """What the operator's own wordings depend on, apart from the verbs."""
        return Situation()

    def likeliest(self) -> Sequence[str]:
        """The verbs to suggest to an operator who is stuck, the best first."""
        return self.verbs()

    @abstractmethod
    def verbs(self) -> Sequence[str]:
        """The verbs that it can obey now. Those that work the set are otherwise the session's."""

    @abstractmethod
    def handle(self, event: ProgrammeEvent, view: View) -> Requests:
        """Deal with one event. No other comes until every request has been taken."""
