"""A game from another sitting, or not the one that he asked for: go on with it, or start a new one?"""

from collections.abc import Sequence

from radio.game import Audience, Command, State, guidance
from radio.programmes.evening import state_report
from radio.session.events import Begin
from radio.session.programme import (
    Aside,
    Handled,
    Occasion,
    Programme,
    Refused,
    Requests,
    Speak,
    View,
)
from radio.session.script import Script


class ResumePrompt(Programme):
    taken: bool | None = None

    def __init__(self, script: Script, state: State, *, today: bool, other: bool = False) -> None:
        self.script, self._state = script, state
        self._opening = "earlier_game" if today else "old_game"
        if other:
            self._opening = "set_up_other_game"

    def verbs(self) -> Sequence[str]:
        return ("resume", "affirm", "deny", "what_now", "status")

    def handle(self, occasion: Occasion, view: View) -> Requests:
        line, report = self.script.line, state_report(self._state, offered=True)
        match occasion:
            case Begin() | Command("what_now" | "status"):
                whereabouts = self.script.say(guidance.whereabouts(self._state))
                table = {"count": len(self._state.company), "goal": self._state.goal}
                opening = line(self._opening, Audience.OPERATOR, **table)
                yield report
                yield Speak([opening, whereabouts, line("offer_old_game")])
            case Command(verb):
                self.taken, self.finished = verb != "deny", True
                yield Speak([])
            case Handled():
                yield report
            case Refused():
                yield Aside([line("offer_old_game")], asked=False)
