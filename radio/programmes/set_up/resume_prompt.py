"""A game left from another sitting: go on with it, or start a new one?"""

from collections.abc import Sequence

from radio.game import Command, State, guidance
from radio.programmes.evening.evening import state_report
from radio.session.events import Begin
from radio.session.programme import (
    Aside,
    Handled,
    Programme,
    ProgrammeEvent,
    Refused,
    Requests,
    Speak,
    View,
)
from radio.session.script import Script


class ResumePrompt(Programme):
    taken: bool | None = None

    def __init__(self, script: Script, state: State, *, today: bool) -> None:
        self.script, self._state = script, state
        self._opening = "earlier_game" if today else "old_game"

    def verbs(self) -> Sequence[str]:
        return ("resume", "affirm", "deny", "what_now", "status")

    def handle(self, event: ProgrammeEvent, view: View) -> Requests:
        line, report = self.script.line, state_report(self._state, offered=True)
        match event:
            case Begin() | Command("what_now" | "status"):
                whereabouts = self.script.say(guidance.whereabouts(self._state))
                yield report
                yield Speak([line(self._opening), whereabouts, line("offer_old_game")])
            case Command(verb):
                self.taken, self.finished = verb != "deny", True
                yield Speak([])
            case Handled():
                yield report
            case Refused():
                yield Aside([line("offer_old_game")], asked=False)
