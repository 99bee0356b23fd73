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
        ledger = replace(Ledger.empty(table.codes), open_deck=table.open_deck)
        unopened = _with_signals(State(table, ledger, table.goal), table.signals_a_code)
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

    def change_kit(self, signals_a_code: int) -> None:
        """Play on with a kit of this size. No correction takes that back."""
        self.state = _with_signals(self.state, signals_a_code)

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
            before = replace(entry.before, away=entry.before.away and self.state.away)
            self.state = _with_signals(before, self.state.ledger.signals_a_code)
            told = Say("corrected", Audience.OPERATOR, {"entry": entry.command})
            if entry.before.hosted and entry.command.verb == "over":
                told = Say("corrected_step", Audience.OPERATOR)
        return [told, guidance.whereabouts(self.state)]

    def last_decision(self) -> Entry | None:
        """The entry that "correction" would take back. While he is away, none from before."""
        for entry in reversed(self.entries):
            if self.state.away and entry.command.verb == "going_out":
                break
            if not asked.decides_nothing(entry.command, entry.before):
                return entry
        return None

    def _take_back(self) -> Entry:
        if not (entry := self.last_decision()):
            raise Refusal("nothing_to_correct")
        while self.entries.pop() is not entry:
            pass
        return entry


def _with_signals(state: State, a_code: int) -> State:
    award = state.award and replace(
        state.award, before=replace(state.award.before, signals_a_code=a_code)
    )
    return replace(state, ledger=replace(state.ledger, signals_a_code=a_code), award=award)


def _work_out(
    state: State, command: Command, draw: Draw, judged: bool = False
) -> tuple[State, list[Cue], Command]:
    turn = take_turn(state, command, draw, judged=judged)
    if turn.state.step != "closed":
        now, prompted = guidance.moment(turn.state), turn.state.prompted
        turn.change(prompted={**prompted, now: prompted.get(now, 0) + 1})
    return turn.state, turn.cues, turn.command
