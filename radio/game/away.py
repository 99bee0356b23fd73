"""Lets the set run a Reception while the operator is out, and tells him of it on his return."""

from radio.game import reception
from radio.game.turn import Turn


def is_away(turn: Turn) -> bool:
    return turn.state.away


def is_hosted(turn: Turn) -> bool:
    return turn.state.hosted


def reception_is_next(turn: Turn) -> bool:
    return not (turn.state.winners or turn.state.last_transmission)


def hand_over(turn: Turn) -> None:
    """Hand the room to the set. The operator's lines come first, since he is leaving."""
    state, for_the_room = turn.state, turn.cues[:]
    turn.cues.clear()
    if state.message_from:
        turn.report("away_message", soldier=state.message_from)
    turn.report("away_leaving")
    turn.order("away_opens")
    turn.cues += for_the_room
    turn.change(away=True, held=False, message_from="")


def hold(turn: Turn) -> None:
    turn.change(held=True)
    turn.order("away_holds")


def offers_are_booked(turn: Turn) -> bool:
    return bool(turn.state.sergeant and turn.state.keeps_books)


def drop_offers(turn: Turn) -> None:
    turn.change(outcome="unanswered")
    turn.order("offers_unanswered")


def drop_scapegoat(turn: Turn) -> None:
    turn.order("scapegoat_unanswered")


def has_guessed_enough(turn: Turn) -> bool:
    last = turn.state.wrong_guesses + 1 >= reception.GUESSES_ALLOWED
    return last and not reception.victim_holds_attuned(turn)


def let_off(turn: Turn) -> None:
    turn.order("scapegoat_let_off")


def come_back(turn: Turn) -> None:
    turn.change(away=False, held=False)
    _tell_of_the_trade(turn)
    _tell_what_followed(turn)


def _tell_of_the_trade(turn: Turn) -> None:
    state = turn.state
    if not (sergeant := state.sergeant):
        turn.report("account_unbooked" if state.unbooked else "account_no_sergeant")
    elif state.traded:
        turn.report("account_trade", soldier=sergeant, partner=state.traded_with)
    elif state.step in ("rank", "offers") or state.outcome in ("unanswered", "unbooked"):
        turn.report("account_no_answer", soldier=sergeant)
    else:
        turn.report("account_no_trade", soldier=sergeant)


def _tell_what_followed(turn: Turn) -> None:
    state = turn.state
    if state.winners:
        turn.report("account_won", soldiers=state.winners)
    elif state.traded:
        turn.report("account_camaraderie")
    elif state.victim and state.outcome in ("right", "mocked"):
        turn.report(
            "account_right" if state.outcome == "right" else "account_mocked", soldier=state.victim
        )
    elif state.victim:
        turn.report("account_scapegoat", soldier=state.victim)
    elif state.sergeant and state.step != "waiting":
        turn.report("account_unfinished")
    else:
        turn.report("account_waited")
