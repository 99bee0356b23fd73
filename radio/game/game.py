"""A game: its present state, and the entries that "correction" can take back."""

from copy import copy
from dataclasses import dataclass, replace

from radio.game import asked, guidance
from radio.game.commands import Command
from radio.game.cues import Audience, Cue, Refusal, Say
from radio.game.implied import implied_step, implying
from radio.game.ledger import Ledger
from radio.game.machine import live_verbs, take_turn
from radio.game.state import State, Table
from radio.game.turn import Draw

_TRADE_TALK = ("trade", "trade_with", "answer")


@dataclass(frozen=True)
class Entry:
    command: Command
    before: State
    after: State
    t: float  # seconds into the evening; the game only carries it


class Game:
    def __init__(self, table: Table, draw: Draw) -> None:
        unopened = State(table, Ledger.empty(table.codes, open_deck=table.open_deck), table.goal)
        self.state, self.opening, _ = _work_out(unopened, Command(table.start), draw)
        self.entries: list[Entry] = []
        self.first = self.state
        self._live: tuple[State | None, tuple[str, ...]] = None, ()

    def live(self) -> tuple[str, ...]:
        """The verbs that make sense now. They are asked for often, so the answer is kept."""
        if self._live[0] is not self.state:
            self._live = self.state, (*live_verbs(self.state), "correction")
        return self._live[1]

    def implied(self) -> tuple[str, ...]:
        """What is obeyed too, by first taking the step that leads to it."""
        return implying(self.state)

    def copy(self) -> "Game":
        """To try a command on, or to think about while this one moves on."""
        other = copy(self)
        other.entries = list(self.entries)
        return other

    def play(
        self, command: Command, draw: Draw, t: float = 0.0, *, judged: bool = False
    ) -> list[Cue]:
        """Obey a command, or raise Refusal and change nothing.

        One that was `judged` when it was given is not held to the rules again.
        """
        if command.verb == "correction":
            return self._correct()
        state, lead = self.state, list[Cue]()
        if command.verb in self.implied():
            step = take_turn(state, Command(implied_step(state)), draw, judged=judged)
            state, lead = step.state, step.cues
        if command.verb not in live_verbs(state, judged=judged):
            raise Refusal("not_now")
        before = replace(self.state, confirming=False)
        self.state, cues, entered = _work_out(state, command, draw, judged)
        cues = lead + cues
        if self.state.confirming or command.verb == "cancel":
            return cues  # a question, not an entry
        if entered.verb == "trade_giving":
            while self.entries and self.entries[-1].command.verb in _TRADE_TALK:
                before = self.entries.pop().before
        elif entered.verb == "confirm":
            entered = Command("over_and_out")  # "I have taken back: confirm" would tell him nothing
        self.entries.append(Entry(entered, before, self.state, t))
        return cues

    def _correct(self) -> list[Cue]:
        if self.state.confirming:
            undone, self.state = Command("over_and_out"), replace(self.state, confirming=False)
            told = Say("corrected", Audience.OPERATOR, {"entry": undone})
        else:
            entry = self._take_back()
            # A man who has come back stays back.
            self.state = replace(entry.before, away=entry.before.away and self.state.away)
            told = Say("corrected", Audience.OPERATOR, {"entry": entry.command})
            if entry.before.hosted and entry.command.verb == "over":
                told = Say("corrected_step", Audience.OPERATOR)
        return [told, guidance.whereabouts(self.state)]

    def _take_back(self) -> Entry:
        """While he is away, nothing from before he went."""
        for place, entry in reversed(list(enumerate(self.entries))):
            if self.state.away and entry.command.verb == "going_out":
                break
            if not asked.decides_nothing(entry.command, entry.before):
                del self.entries[place:]
                return entry
        raise Refusal("nothing_to_correct")


def _work_out(
    state: State, command: Command, draw: Draw, judged: bool = False
) -> tuple[State, list[Cue], Command]:
    turn = take_turn(state, command, draw, judged=judged)
    if turn.state.step != "closed":
        now, prompted = guidance.moment(turn.state), turn.state.prompted
        turn.change(prompted={**prompted, now: prompted.get(now, 0) + 1})
    return turn.state, turn.cues, turn.command
