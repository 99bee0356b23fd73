"""At a terminal, the offer of an unfinished game takes natural answers, and helps after a miss."""

from collections.abc import Sequence

from radio.game import Command, State, guidance
from radio.heard import Heard
from radio.programmes.evening.evening import state_report
from radio.programmes.set_up.answers import NEW_GAME, OLD_GAME
from radio.programmes.set_up.misses import HESITATION, is_unclear, needs_help
from radio.programmes.set_up.resume_prompt import ResumePrompt
from radio.session.events import Begin
from radio.session.programme import Await, ProgrammeEvent, Requests, Speak, View
from radio.session.script import Script


class GameChoice(ResumePrompt):
    def __init__(self, script: Script, state: State, *, today: bool, old: bool) -> None:
        """`script` is a `set_up_script`. A game that is not `old` is known by its table."""
        super().__init__(script, state, today=today)
        self._opening = self._opening if old else "set_up_other_game"
        self._misses = 0

    def verbs(self) -> Sequence[str]:
        return (OLD_GAME, NEW_GAME, *super().verbs())

    def claims(self, heard: Heard, words: str) -> bool:
        return is_unclear(heard, words, self.script.book)

    def handle(self, event: ProgrammeEvent, view: View) -> Requests:
        line, state = self.script.line, self._state
        match event:
            case _ if self.finished:
                pass
            case Begin() | Command("what_now" | "status"):
                opening = line(self._opening, count=len(state.company), goal=state.goal)
                whereabouts = self.script.say(guidance.whereabouts(state))
                yield state_report(state, offered=True)
                yield Speak([opening, whereabouts, line("offer_old_game"), line("set_up_kept")])
                yield Await(HESITATION)
            case _ if needs_help(event, view, self._misses):
                self._misses += 1
                yield Speak([line("set_up_offer_help" if self._misses % 2 else "offer_old_game")])
            case Command(verb) if verb == NEW_GAME:
                yield from super().handle(Command("deny"), view)
            case _:
                yield from super().handle(event, view)
