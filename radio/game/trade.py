"""Enters a trade, whether in one breath or by question and answer, and on time or late."""

from dataclasses import dataclass, replace

from radio.game.commands import Command
from radio.game.cues import Refusal
from radio.game.ledger import Ledger
from radio.game.turn import Turn


@dataclass(frozen=True)
class Deal:
    sergeant: str
    partner: str
    giving: str | None  # None while it is unclear
    before: Ledger

    def check(self, *, operator_away: bool) -> None:
        """Raise Refusal unless the two soldiers hold the Signals that they would exchange."""
        sergeant, partner, giving = self.sergeant, self.partner, self.giving
        holds_no = "holds_no_away" if operator_away else "holds_no"
        if partner == sergeant:
            raise Refusal("trade_with_himself", soldier=partner)
        if sergeant not in self.before.hand(partner):
            raise Refusal(holds_no, soldier=partner, signal=sergeant)
        if not self.before.unattuned(sergeant):
            raise Refusal("nothing_to_give", soldier=sergeant)
        if giving == sergeant:
            raise Refusal("giving_attuned", soldier=sergeant)
        if giving and giving not in self.before.hand(sergeant):
            raise Refusal(holds_no, soldier=sergeant, signal=giving)

    def after(self) -> Ledger:
        if self.giving is None:
            return self.before
        return self.before.trade(self.sergeant, self.partner, self.giving)


def deal(turn: Turn) -> Deal:
    """The trade that the command describes. It is never guessed from what people hold."""
    state, command = turn.state, turn.command
    if state.traded:
        turn.refuse("already_traded")
    if not state.sergeant:
        raise Refusal("no_books" if state.unbooked else "no_sergeant")
    partner, giving = command.soldier, command.signal or None
    if command.verb == "answer" and state.partner:
        partner, giving = state.partner, command.soldier
    before = state.award.before if state.award else state.ledger
    if not state.keeps_books and state.sergeant not in before.hand(partner):
        turn.refuse("no_books")  # he may well hold one
    choices = before.unattuned(state.sergeant)
    if giving is None and len(choices) == 1:
        giving = choices[0]
    proposed = Deal(state.sergeant, partner, giving, before)
    proposed.check(operator_away=state.away)
    return proposed


def is_unclear(turn: Turn) -> bool:
    return deal(turn).giving is None


def wins_the_game(turn: Turn) -> bool:
    return bool(deal(turn).after().reached(turn.state.goal))


def is_made(turn: Turn) -> bool:
    return turn.state.traded


def awaits_answer(turn: Turn) -> bool:
    return turn.state.partner is not None or turn.state.step == "offers"


def may_be_forgotten(turn: Turn) -> bool:
    return turn.state.sergeant is not None and not turn.state.traded


def ask_which(turn: Turn) -> None:
    turn.change(partner=deal(turn).partner)


def enter(turn: Turn) -> None:
    made = _book(turn)
    turn.order("trade_made", soldier=made.sergeant, partner=made.partner)
    if made.giving == made.partner:
        turn.order("trade_both_attuned", soldier=made.partner)
    turn.order("trade_reading" if turn.state.winners else "camaraderie")


def enter_late(turn: Turn) -> None:
    _book(turn)
    if turn.state.winners:
        turn.hint("hint_has_won", soldiers=turn.state.winners)


def _book(turn: Turn) -> Deal:
    state, made = turn.state, deal(turn)
    ledger = made.after()
    before = made.before.reached(state.goal)
    first = tuple(code for code in ledger.reached(state.goal) if code not in before)
    # A forgotten trade came before anything that has happened since; any other comes after.
    first = (first or state.winners) if state.phase == "transmission" else (state.winners or first)
    if state.award:
        turn.change(award=replace(state.award, before=ledger))
        ledger = ledger.award(state.award.soldier, state.award.signal)
    winners = ledger.winners(state.goal, first)
    turn.change(ledger=ledger, traded_with=made.partner, partner=None, winners=winners)
    # However it was entered, it is read back and corrected as one whole trade.
    turn.command = Command("trade_giving", made.partner, made.giving or "")
    # The fiction names the two traders, unless the trade is entered late.
    tell = turn.report if state.phase == "transmission" else turn.hint
    tell("trade_read_back", soldier=made.sergeant, partner=made.partner, signal=made.giving or "")
    return made
