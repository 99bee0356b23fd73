"""The question about an unfinished game: go on with it, or start a new one?"""

from collections.abc import Sequence

from radio.game import Command, State, guidance
from radio.heard import Heard
from radio.language.answers.phrases import NEW_GAME, OLD_GAME
from radio.packs import Pack
from radio.programmes.evening.books import state_report
from radio.programmes.set_up.asking import HESITATION, is_unclear, needs_help, set_up_script
from radio.session.events import Begin
from radio.session.programme import (
    Aside,
    Await,
    Handled,
    Programme,
    ProgrammeEvent,
    Refused,
    Requests,
    Speak,
    View,
)
from radio.session.script import Script


class GameOffer(Programme):
    taken: bool | None = None

    def __init__(
        self, pack: Pack, state: State, opening: str, call_sign: str = "", *, helpful: bool
    ) -> None:
        """`opening` is the key of the line that says which game it is.

        If it is `helpful`, it takes the set-up's natural answers and explains after a miss.
        """
        codes, self._state, self._opening, self._helpful = (
            state.table.codes,
            state,
            opening,
            helpful,
        )
        self.script = (
            set_up_script(pack, codes, call_sign) if helpful else Script(pack, codes, 0, call_sign)
        )
        self._misses = 0

    def verbs(self) -> Sequence[str]:
        natural = (OLD_GAME, NEW_GAME) if self._helpful else ()
        return (*natural, "resume", "affirm", "deny", "what_now", "status")

    def claims(self, heard: Heard, words: str) -> bool:
        return self._helpful and is_unclear(heard, words, self.script.book)

    def handle(self, event: ProgrammeEvent, view: View) -> Requests:
        line, state = self.script.line, self._state
        match event:
            case _ if self.finished:
                pass
            case Begin() | Command("what_now" | "status"):
                opening = line(self._opening, count=len(state.company), goal=state.goal)
                lines = [
                    opening,
                    self.script.say(guidance.whereabouts(state)),
                    line("offer_old_game"),
                ]
                yield state_report(state, offered=True)
                yield Speak([*lines, line("set_up_kept")] if self._helpful else lines)
                if self._helpful:
                    yield Await(HESITATION)
            case Command(verb):
                self.taken, self.finished = verb not in ("deny", NEW_GAME), True
                yield Speak([])
            case Handled():
                yield state_report(state, offered=True)
            case _ if self._helpful and needs_help(event, view, self._misses):
                self._misses += 1
                yield Speak([line("set_up_offer_help" if self._misses % 2 else "offer_old_game")])
            case Refused():
                yield Aside([line("offer_old_game")], asked=False)
