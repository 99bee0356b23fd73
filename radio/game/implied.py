"""Finds the steps that the operator need not say, because his next command implies them.

A verb is listed only where it was never obeyed by itself, so no saved game changes its meaning.
"""

from collections.abc import Mapping

from radio.game.state import State

_A_RECEPTION = ("trade", "no_trade", "is_it", "roll_call", "transmit")
_IMPLIED: Mapping[str, tuple[str, ...]] = {
    "briefing": ("down",),
    "crawl": ("is_it", "guessed_right", "guessed_wrong"),
    "slap": ("is_sergeant",),
    "rules": ("transmit",),
}


def implied_step(state: State) -> str:
    return "back" if state.away else "out"


def implying(state: State) -> tuple[str, ...]:
    """The verbs that imply `implied_step` in this state."""
    if state.hosted:
        return ("transmit",) if state.away else ()
    if state.confirming or state.partner or (state.step == "crawl" and state.file):
        return ()
    if state.step == "awarded" or state.award_asked:
        # After the last award comes the Epilogue, which must not begin on a slip of the tongue.
        is_last = state.winners or state.last_transmission or not state.deck
        return () if is_last else _A_RECEPTION
    if state.table.short and state.step != "rules":  # the drills that they belong to are left out
        return ()
    return _IMPLIED.get(state.step, ())
