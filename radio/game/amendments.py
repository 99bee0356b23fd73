"""Handles differences between the room and the books: roll call, leavers and house rules."""

from dataclasses import replace

from radio.game import reception
from radio.game.cues import Refusal
from radio.game.ledger import SIGNALS_A_CODE
from radio.game.state import State
from radio.game.turn import Turn

FEWEST_PLAYERS = 2


def open_roll_call(turn: Turn) -> None:
    if turn.state.step != "roll_call":
        turn.change(counted=())
    turn.order("roll_call")


def recount(turn: Turn) -> None:
    state, soldier, hand = turn.state, turn.soldier(), turn.command.signals
    ledger = state.ledger.recount(soldier, hand)
    found = max(0, len(hand) - len(state.ledger.hand(soldier)))
    counted = tuple(dict.fromkeys((*state.counted, soldier)))
    arrived = () if soldier in state.ledger.reached(state.goal) else (soldier,)
    turn.change(
        ledger=ledger,
        counted=counted,
        # Once every hand has been shown, whatever is in none of them is still in the box.
        unbooked=0 if set(counted) >= set(state.company) else max(0, state.unbooked - found),
        winners=ledger.winners(state.goal, (*state.winners, *arrived)),
    )
    if not state.traded:
        reception.promote(turn)
    turn.read_back()
    if turn.state.winners:
        turn.hint("hint_has_won", soldiers=turn.state.winners)


def leave(turn: Turn) -> None:
    state, soldier = turn.state, turn.soldier()
    if len(state.company) <= FEWEST_PLAYERS:
        turn.refuse("too_few")
    if not state.table.no_operator:  # with no operator, his cards stay out of the box
        _give_back_cards(turn, soldier)
    _seat(turn, tuple(code for code in state.company if code != soldier))
    turn.change(
        speakers=tuple(code for code in state.speakers if code != soldier),
        file=tuple(code for code in state.file if code != soldier),
        victim=None if state.victim == soldier else state.victim,
        winners=turn.state.ledger.winners(state.goal, state.winners),
    )
    # A forgotten trade cannot be placed once its Sergeant or the award has gone.
    if soldier in (state.sergeant, state.award and state.award.soldier):
        turn.change(sergeant=None)
    turn.read_back()
    turn.report("has_left", soldier=soldier)
    if state.phase == "reception" and state.deck and not turn.state.deck:
        turn.order("deck_empty")


def names_the_sergeant(turn: Turn) -> bool:
    return turn.command.soldier == turn.state.sergeant


def hand_over(turn: Turn) -> None:
    if turn.state.phase == "march":
        turn.change(sergeant=turn.state.file[0])
    else:
        reception.promote(turn)
    if turn.state.sergeant:
        turn.order("takes_over", soldier=turn.state.sergeant)


def somebody_left(turn: Turn) -> bool:
    return bool(turn.state.left)


def come_back(turn: Turn) -> None:
    state, soldier = turn.state, turn.command.soldier
    if soldier in state.company:
        turn.refuse("never_left", soldier=soldier)
    _seat(turn, tuple(code for code in state.table.codes if code in (*state.company, soldier)))
    his = {number for code, number in state.set_aside if code == soldier}
    turn.change(
        gone=tuple(number for number in state.gone if number not in his),
        set_aside=tuple(card for card in state.set_aside if card[0] != soldier),
    )
    if state.phase == "march":
        turn.change(file=(*state.file, soldier))
    turn.read_back()
    turn.report("is_back", soldier=soldier)


def call_last_transmission(turn: Turn) -> None:
    turn.change(last_transmission=True)
    turn.order("house_last_now" if turn.state.phase == "transmission" else "house_last_next")


def set_goal(turn: Turn) -> None:
    state, goal = turn.state, turn.command.number
    if not 1 <= goal <= SIGNALS_A_CODE:
        raise Refusal("goal")
    if goal > state.ledger.signals_a_code and not state.ledger.open_deck:
        turn.refuse("goal_beyond_the_kit", count=state.ledger.signals_a_code)
    turn.change(goal=goal, winners=state.ledger.winners(goal, state.winners))
    turn.order("house_goal", goal=goal)
    if turn.state.winners:
        turn.hint("hint_has_won", soldiers=turn.state.winners)


def deck_is_closed(turn: Turn) -> bool:
    return not turn.state.ledger.open_deck


def open_the_deck(turn: Turn) -> None:
    award = turn.state.award
    turn.change(
        ledger=replace(turn.state.ledger, open_deck=True),
        award=award and replace(award, before=replace(award.before, open_deck=True)),
    )
    turn.report("deck_is_open")


def _give_back_cards(turn: Turn, leaver: str) -> None:
    """Return a leaver's Signals to the box. Those with his own Code wait until he is back."""
    state = turn.state
    held = _cards_he_may_hold(state, leaver)
    returned = {number for code, number in held if code != leaver}
    turn.change(
        gone=tuple(number for number in state.gone if number not in returned),
        set_aside=(*state.set_aside, *(card for card in held if card[0] == leaver)),
    )


def _cards_he_may_hold(state: State, soldier: str) -> list[tuple[str, int]]:
    """List the Code and number of each card that he may hold, since a trade names only a Code."""
    awards = list(zip(state.won, state.drawn, strict=True))
    last_won = dict(zip(state.numbers, awards, strict=True))
    cards = []
    for number in dict.fromkeys(state.gone):
        winner, code = last_won.get(number, ("", ""))
        passed_on = state.ledger.hands.get(winner, ()).count(code) < awards.count((winner, code))
        if code in state.ledger.hand(soldier) and (winner == soldier or passed_on):
            cards.append((code, number))
    return cards


def _seat(turn: Turn, company: tuple[str, ...]) -> None:
    award = turn.state.award
    turn.change(
        ledger=turn.state.ledger.seat(company),
        award=award and replace(award, before=award.before.seat(company)),
    )
