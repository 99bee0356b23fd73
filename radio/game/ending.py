"""The Epilogue and the debrief, and the ways that a game comes to them."""

from collections.abc import Iterable

from radio.game.commands import Command
from radio.game.cues import Cue, LastDay, Name, Remember, Say, Sound
from radio.game.turn import Turn


def somebody_won(turn: Turn) -> bool:
    return bool(turn.state.winners)


def was_last_transmission(turn: Turn) -> bool:
    return somebody_won(turn) or turn.state.last_transmission


def was_last_reception(turn: Turn) -> bool:
    return somebody_won(turn) or (deck_is_empty(turn) and not turn.state.traded)


def deck_is_empty(turn: Turn) -> bool:
    return not turn.state.deck


def winner_is_unknown(turn: Turn) -> bool:
    state = turn.state
    return not state.winners and not (state.keeps_books and state.ledger.leader())


def last_award_is_missing(turn: Turn) -> bool:
    """It might have changed the leader, and a wrong Name cannot be unsaid."""
    state = turn.state
    return state.last_transmission and not state.award and not state.winners


def is_confirming(turn: Turn) -> bool:
    return turn.state.confirming


def ask_to_confirm(turn: Turn) -> None:
    turn.change(confirming=True)
    if turn.state.phase in ("reception", "transmission") and not winner_is_unknown(turn):
        turn.hint("hint_would_win", soldiers=_winners(turn))


def carry_on(turn: Turn) -> None:
    turn.report("cancelled")


def ask_for_winner(turn: Turn) -> None:
    _close_the_last_day(turn)
    turn.order("epilogue_unnamed")


def name_winner(turn: Turn) -> None:
    # Once one has been named, another winner is the other half of a double win.
    named = turn.state.winners if turn.state.step == "epilogue" else ()
    turn.change(winners=tuple(dict.fromkeys((*named, turn.soldier())))[-2:])
    turn.command = Command("wins", turn.soldier())  # even if he said only the Code
    if turn.state.phase != "epilogue":
        _close_the_last_day(turn)
    # It begins again for both, since the first man's Name may not have been reached.
    _epilogue(turn, turn.state.winners)


def open_epilogue(turn: Turn) -> None:
    turn.change(winners=_winners(turn))
    _close_the_last_day(turn)
    _explain_a_tie(turn)
    _epilogue(turn, turn.state.winners)


def open_nameless_epilogue(turn: Turn) -> None:
    turn.order("epilogue_farewell_all", soldiers=turn.state.company)
    _switch_off(turn, [Say("epilogue_own_name")])


def open_debrief(turn: Turn) -> None:
    turn.order("debrief")
    scapegoats = [code for code in turn.state.scapegoats if code in turn.state.company]
    if scapegoats:
        most = max(map(scapegoats.count, scapegoats))
        worst_off = tuple(c for c in turn.state.table.codes if scapegoats.count(c) == most)
        turn.order("debrief_scapegoat", soldiers=worst_off)
    turn.order("debrief_closes")


def sign_off(turn: Turn) -> None:
    turn.order("sign_off")


def _winners(turn: Turn) -> tuple[str, ...]:
    leader = turn.state.ledger.leader()
    return turn.state.winners or ((leader,) if leader else ())


def _explain_a_tie(turn: Turn) -> None:
    """Say why one man wins, if others hold as many Attuned Signals as he does."""
    ledger, winner = turn.state.ledger, turn.state.ledger.leader()
    if not winner or turn.state.winners != (winner,):
        return
    level = tuple(one for one in ledger.company if ledger.attuned(one) == ledger.attuned(winner))
    sizes = [len(ledger.hand(one)) for one in level]
    if len(level) > 1:
        key = "epilogue_tie_to_most" if sizes.count(max(sizes)) == 1 else "epilogue_tie_to_latest"
        turn.order(key, soldiers=level, soldier=winner)


def _epilogue(turn: Turn, winners: tuple[str, ...]) -> None:
    turn.order("epilogue_opens" if len(winners) == 1 else "epilogue_opens_two", soldiers=winners)
    turn.cues.extend(map(Remember, winners))
    if others := [soldier for soldier in turn.state.company if soldier not in winners]:
        turn.order("epilogue_farewells")
    for soldier in others:
        turn.order("epilogue_farewell", soldier=soldier)
    _switch_off(turn, map(Name, winners))


def _close_the_last_day(turn: Turn) -> None:
    turn.cues.append(LastDay(turn.state.heard, turn.state.avoided))


def _switch_off(turn: Turn, names: Iterable[Cue]) -> None:
    turn.order("epilogue_before_name")
    turn.cues += [Sound("static_dies"), *names]
    turn.order("epilogue_closes")
    turn.cues.append(Sound("set_dies"))
