"""The rows that come before the phase table's while the set runs the room.

When a wait runs out the set enters "over" itself, so a journal replays with no clock.
"""

from collections.abc import Iterator
from dataclasses import replace

from radio.game import amendments, away, contest, ending, reception, trade, warm_up
from radio.game.phases import (
    RECEPTION,
    TRADES,
    Condition,
    Row,
    close_transmission,
    row,
    to_epilogue,
)
from radio.game.turn import Turn


def _only(condition: Condition, *rows: Row) -> Iterator[Row]:
    return (replace(one, when=(condition, *one.when), live=one.live or condition) for one in rows)


def _has_no_operator(turn: Turn) -> bool:
    return turn.state.table.no_operator


def _has_no_offers(turn: Turn) -> bool:
    return not reception.offers_are_next(turn)


def _wins_by_a_clear_trade(turn: Turn) -> bool:
    return not trade.is_unclear(turn) and trade.wins_the_game(turn)


# fmt: off
HOSTED_ROWS = (
    # A Reception. A question that gets no answer books nothing.
    *_only(
        away.is_hosted,
        row("over", "offers", "waiting", away.drop_offers, when=away.offers_are_booked),
        row("over", "scapegoat", "waiting", away.drop_scapegoat),
        row("guessed_wrong", "scapegoat", "waiting", away.let_off, when=away.has_guessed_enough),
        # The Epilogue waits: for the card to be read, or for the operator.
        row(f"{TRADES} answer", RECEPTION, "waiting", trade.enter, when=_wins_by_a_clear_trade),
    ),
    *_only(
        away.is_away,
        row("over", "rank", "waiting", away.hold, when=_has_no_offers),
        row("over", "waiting", None, away.hold),
        row("back", RECEPTION, None, away.come_back),
    ),
    *_only(
        _has_no_operator,
        row("over", "march", "rules", warm_up.halt, when=warm_up.all_have_led),
        *to_epilogue("over", "story", ending.deck_is_empty),  # a leaver took the last cards
        row("over", "story", "contest", contest.name_memento),
        row("over", "contest", "turns", contest.open_turns),
        row("redraw", "contest", None, contest.name_another_memento),
        row("over pass", "turns", None, contest.end_turn, when=contest.more_will_speak),
        row("over pass", "turns", "vote", contest.end_turn),
        row("has_left", "turns", "vote", amendments.leave, when=contest.names_the_last_speaker),
        row("over", "vote", None),  # the set calls the vote again, since it never judges
        row("gets_it", "vote", "awarded", contest.award),
        row("takes", "vote", "awarded", contest.award_by_card),
        row("tie", "vote", "awarded", contest.break_tie),
        *(replace(one, do=(contest.take_message, *one.do))
          for one in close_transmission("over", "awarded")),
        row("over", "debrief", "closed", ending.sign_off),
    ),
)
# fmt: on
