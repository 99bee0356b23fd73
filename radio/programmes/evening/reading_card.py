"""Waiting for a soldier to read the card that has won him the game, before the Epilogue begins."""

from collections.abc import Sequence

from radio.game import Command
from radio.programmes.evening.activity import Activity, Stage
from radio.session.lines import Line
from radio.session.programme import Aside, ProgrammeEvent, Reached, Requests, Speak, View

INVITATION = "trade_reading"  # the key of the line that tells him to read it
TIME_TO_READ = Line(silence=45.0)  # seconds after that line: a slow reader, by a torch


class ReadingCard(Activity):
    def __init__(self, stage: Stage, speech: Speak, afterwards: Activity) -> None:
        super().__init__(stage)
        self._whole, self._afterwards = speech.again or speech.lines, afterwards
        at = [line.key for line in speech.lines].index(INVITATION)
        self._first, self._invitation = speech.lines[:at], speech.lines[at]
        self._epilogue = speech.lines[at + 1 :]

    def open(self) -> Requests:
        self._stage.wait_on(self)
        first = [*self._first, *self._script.optional("when_read"), self._invitation]
        yield Speak([*first, TIME_TO_READ, *self._epilogue], self._whole)

    def verbs(self, usual: Sequence[str]) -> Sequence[str]:
        return self._afterwards.verbs(usual)

    def obey(self, command: Command, view: View) -> Requests:
        if command.verb == "over":
            self._stage.wait_on(self._afterwards)
            yield Speak(self._epilogue, self._whole)
        elif command.verb == "what_now" and (lines := self._script.optional("when_read")):
            yield Aside(lines)
        else:
            yield from self._afterwards.obey(command, view)

    def notice(self, event: ProgrammeEvent, view: View) -> Requests:
        if isinstance(event, Reached) and (not event.beat or event.beat.line in self._epilogue):
            self._stage.wait_on(self._afterwards)
        yield from ()
