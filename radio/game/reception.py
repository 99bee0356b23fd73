"""The moves of a Reception: rank, the offers and the scapegoat. The trade is in `trade`."""

from radio.game.state import State
from radio.game.turn import Turn

GUESSES_ALLOWED = 3  # wrong guesses before the operator is told that he may move on


def open_reception(turn: Turn) -> None:
    turn.change(traded_with="", outcome="", held=False, victim=None, wrong_guesses=0)
    state = turn.state
    turn.order("reception_opens" if state.transmissions else "reception_first")
    if not state.deck:
        turn.order("deck_empty")
    call_rank(turn)


def promote(turn: Turn) -> None:
    """Choose the Sergeant by the ledger, if it can be believed. A promoted scapegoat is let off."""
    state = turn.state
    sergeant = state.ledger.sergeant() if state.keeps_books else None
    turn.change(sergeant=sergeant, victim=None if state.victim == sergeant else state.victim)


def call_rank(turn: Turn) -> None:
    promote(turn)
    announce_rank(turn)


def announce_rank(turn: Turn) -> None:
    state = turn.state
    if sergeant := state.sergeant:
        turn.order("promotion", soldier=sergeant)
        _first_duty(turn, sergeant)
    elif state.unbooked:
        turn.order("rank_unbooked")
    elif state.transmissions:
        turn.order("rank_nobody")


def appoint(turn: Turn) -> None:
    if turn.state.traded:
        turn.refuse("already_traded")
    turn.change(sergeant=turn.soldier(), victim=None, wrong_guesses=0)
    turn.order("promotion", soldier=turn.soldier())
    _first_duty(turn, turn.soldier())


def ranking_soldier_cannot_trade(turn: Turn) -> bool:
    return _cannot_trade(turn.state, turn.state.ledger.sergeant())


def named_soldier_cannot_trade(turn: Turn) -> bool:
    return _cannot_trade(turn.state, turn.soldier())


def has_ranks(turn: Turn) -> bool:
    """Whether anyone may hold a Signal. It is false only when it is certain that nobody does."""
    return bool(turn.state.sergeant or turn.state.unbooked)


def offers_are_next(turn: Turn) -> bool:
    state = turn.state
    return has_ranks(turn) and not state.winners and not _cannot_trade(state, state.sergeant)


def order_offers(turn: Turn) -> None:
    _check_undecided(turn)
    sergeant = turn.state.sergeant
    if sergeant and _cannot_trade(turn.state, sergeant):
        turn.refuse("nothing_to_give", soldier=sergeant)
    turn.order("offers")


def leave_them_to_it(turn: Turn) -> None:
    turn.change(outcome="unbooked")
    turn.order("either_outcome")


def no_trade(turn: Turn) -> None:
    _check_undecided(turn)
    turn.read_back(privately=True)
    call_scapegoat(turn)


def name_scapegoat(turn: Turn) -> None:
    _check_undecided(turn)
    state, victim = turn.state, turn.soldier()
    if victim == state.sergeant:
        turn.refuse("sergeant_scapegoat", soldier=victim)
    turn.order("scapegoat_named", soldier=victim)
    if victim == state.victim:
        return  # named again for another round, so his wrong guesses still count
    # Naming another before any guess mends a slip; it is not a second scapegoat.
    slip = state.victim and state.step == "scapegoat" and not state.wrong_guesses
    earlier = state.scapegoats[:-1] if slip else state.scapegoats
    turn.change(victim=victim, wrong_guesses=0, scapegoats=(*earlier, victim))
    if turn.state.scapegoats[-5:].count(victim) >= 3:
        turn.hint("hint_picked_on", soldier=victim, count=turn.state.scapegoats.count(victim))


def guessed_right(turn: Turn) -> None:
    turn.change(outcome="right")
    turn.order("scapegoat_right")


def victim_holds_attuned(turn: Turn) -> bool:
    victim = turn.state.victim
    return victim is not None and turn.state.ledger.attuned(victim) > 0


def mock(turn: Turn) -> None:
    turn.change(outcome="mocked")
    turn.order("scapegoat_mocked", soldier=turn.state.victim or "")


def another_round(turn: Turn) -> None:
    turn.change(wrong_guesses=turn.state.wrong_guesses + 1)
    known = turn.state.victim and turn.state.keeps_books
    turn.order("scapegoat_again" if known else "scapegoat_wrong_unbooked")
    if turn.state.wrong_guesses >= GUESSES_ALLOWED:
        turn.hint("hint_move_on", count=turn.state.wrong_guesses)


def _cannot_trade(state: State, sergeant: str | None) -> bool:
    return sergeant is not None and state.keeps_books and not state.ledger.unattuned(sergeant)


def _first_duty(turn: Turn, sergeant: str) -> None:
    if _cannot_trade(turn.state, sergeant):
        turn.order("nothing_to_offer")
        call_scapegoat(turn)
    else:
        turn.order("hold_up")


def call_scapegoat(turn: Turn) -> None:
    if turn.state.victim:
        turn.order("scapegoat_named", soldier=turn.state.victim)
    else:
        turn.order("scapegoat")


def _check_undecided(turn: Turn) -> None:
    if turn.state.traded:
        turn.refuse("already_traded")
    if not has_ranks(turn):
        turn.refuse("no_sergeant")
