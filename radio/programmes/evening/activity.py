"""The one thing that an evening is waiting on at any time.

    activity        waits for                              begins when
    WithOperator    the operator's next command            no other applies
    SoundOff        each player to answer to his Code      the March halts, or he says "sound off"
    ReadingCard     a winner to read his card              a trade wins the game
    Hosted          the players' answer, or a yes or no    the set runs the room

Every speech of the game begins a new activity. SoundOff and ReadingCard hold back the rest of that
speech, and give way to WithOperator when they end.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from radio.game import Command
from radio.heard import Heard
from radio.programmes.evening.books import Books
from radio.programmes.evening.narrator import Narrator
from radio.programmes.questions.answering import Questions
from radio.session.hosting import Hosting
from radio.session.programme import ProgrammeEvent, Requests, View


@dataclass(frozen=True)
class Stage:
    """The parts of the evening that an activity may use."""

    books: Books
    narrator: Narrator
    questions: Questions
    obey: Callable[[Command, View], Requests]  # in the usual way, whatever the activity
    wait_on: Callable[["Activity"], None]


class Activity:
    """By itself it waits for nobody, which suits the demo."""

    def __init__(self, stage: Stage) -> None:
        self._stage, self._books, self._script = stage, stage.books, stage.narrator.script

    def verbs(self, usual: Sequence[str]) -> Sequence[str]:
        """The verbs that are live, given the `usual` ones for this step of the game."""
        return usual

    def hosting(self) -> Hosting | None:
        return None

    def claims(self, heard: Heard, words: str) -> bool:
        return False

    def obey(self, command: Command, view: View) -> Requests:
        return self._stage.obey(command, view)

    def notice(self, event: ProgrammeEvent, view: View) -> Requests:
        """React to an event, after the evening has dealt with it."""
        yield from ()
