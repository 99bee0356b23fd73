"""The phase table. The live phrases, "what now" and the diagram in the docs derive from it.

Of the rows for one verb at one step, the first whose `when` holds is taken. Saved games replay
through this table, so forbid with `live` or `Turn.refuse`, and never by taking a row away.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from radio.game import (
    amendments,
    away,
    ending,
    reception,
    storytelling,
    trade,
    transmission,
    warm_up,
)
from radio.game.state import PHASES
from radio.game.turn import Turn

Move = Callable[[Turn], None]
Condition = Callable[[Turn], bool]
Names = tuple[str, ...]


@dataclass(frozen=True)
class Row:
    verbs: Names
    at: Names
    to: str | None  # None stays at the same step
    do: tuple[Move, ...]
    when: tuple[Condition, ...] = ()
    live: Condition | None = None  # the verb is not listened for unless this holds


def row(
    verbs: str,
    at: str | Names,
    to: str | None,
    *do: Move,
    when: Condition | tuple[Condition, ...] = (),
    live: Condition | None = None,
) -> Row:
    steps = tuple(at.split()) if isinstance(at, str) else at
    conditions = when if isinstance(when, tuple) else (when,)
    return Row(tuple(verbs.split()), at=steps, to=to, do=do, when=conditions, live=live)


RECEPTION, TRANSMISSION = PHASES["reception"], PHASES["transmission"]
PLAY = RECEPTION + TRANSMISSION
BEFORE_THE_END = ("briefing", "crawl", "slap", "march", "rules", *PLAY)
TRADES = "trade_with trade_giving"


def _after(actions: tuple[Move, ...], condition: Condition) -> Condition:
    """Whether `condition` will hold once the actions are done."""

    def holds(turn: Turn) -> bool:
        trial = replace(turn, cues=[])
        for action in actions:
            action(trial)
        return condition(trial)

    return holds


def to_epilogue(
    verbs: str, at: str | Names, *when: Condition, live: Condition | None = None
) -> Iterator[Row]:
    unknown = (*when, ending.winner_is_unknown)
    yield row(verbs, at, "unnamed", ending.ask_for_winner, when=unknown, live=live)
    yield row(verbs, at, "epilogue", ending.open_epilogue, when=when, live=live)


def _to_rank(
    verbs: str, at: str | Names, *do: Move, when: tuple[Condition, ...] = ()
) -> Iterator[Row]:
    """The rows that lead to rank, or straight to the scapegoat if the Sergeant cannot trade."""
    stuck = _after(do, reception.ranking_soldier_cannot_trade)
    yield row(verbs, at, "scapegoat", *do, when=(*when, stuck))
    yield row(verbs, at, "rank", *do, when=when)


def _go_out_after_an_award() -> Iterator[Row]:
    for one in _to_rank("going_out", "awarded", transmission.close, reception.open_reception):
        yield replace(one, do=(*one.do, away.hand_over), live=away.reception_is_next)


def _close_reception(verbs: str, at: str | Names) -> Iterator[Row]:
    yield from to_epilogue(verbs, at, ending.was_last_reception)
    yield from _to_rank(verbs, at, reception.open_reception, when=(ending.deck_is_empty,))
    yield row(verbs, at, "story", transmission.open_transmission)


def close_transmission(verbs: str, at: str | Names) -> Iterator[Row]:
    yield row(verbs, at, "unnamed", ending.ask_for_winner, when=ending.last_award_is_missing)
    yield from to_epilogue(verbs, at, ending.was_last_transmission)
    yield from _to_rank(verbs, at, transmission.close, reception.open_reception)


def _close_with_no_award() -> Iterator[Row]:
    verb, at = "nobody", "story contest"
    for one in (
        *to_epilogue(verb, at, ending.was_last_transmission),
        *_to_rank(verb, at, reception.open_reception),
    ):
        yield replace(one, live=transmission.has_asked_who_got_it)


def _trade(verbs: str, live: Condition | None = None) -> Iterator[Row]:
    yield row(verbs, RECEPTION, "offers", trade.ask_which, when=trade.is_unclear, live=live)
    won = (trade.enter, ending.open_epilogue)
    yield row(verbs, RECEPTION, "epilogue", *won, when=trade.wins_the_game, live=live)
    yield row(verbs, RECEPTION, "waiting", trade.enter, live=live)


def _late_trade(verbs: str, live: Condition) -> Iterator[Row]:
    yield row(verbs, TRANSMISSION, None, trade.ask_which, when=trade.is_unclear, live=live)
    yield row(verbs, TRANSMISSION, None, trade.enter_late, live=live)


# How a game starts at each phase. These verbs are never spoken.
OPENINGS = (
    row("briefing", "start", "briefing", warm_up.brief),
    row("crawl", "start", "crawl", warm_up.open_crawl),
    row("slap", "start", "slap", warm_up.open_slap),
    row("march", "start", "march", warm_up.open_march),
    row("rules", "start", "rules", warm_up.explain_rules),
    row("reception", "start", "rank", reception.open_reception),
    row("transmission", "start", "story", transmission.open_transmission),
    row("epilogue", "start", "unnamed", ending.ask_for_winner),
    row("debrief", "start", "debrief", ending.open_debrief),
)

# fmt: off
ROWS = (
    # The warm-up. A short slot keeps only Slap the Soldier, which the rules need.
    row("over out", "briefing", "slap", warm_up.open_slap, when=warm_up.slot_is_short),
    row("over out", "slap", "rules", warm_up.halt, when=warm_up.slot_is_short),
    row("over out", "briefing", "crawl", warm_up.open_crawl),
    row("over", "crawl", None, warm_up.single_out, when=warm_up.somebody_crawls),
    row("down", "crawl", None, warm_up.point_at),
    row("over out", "crawl", "slap", warm_up.open_slap),
    row("is_it", "slap", None, warm_up.name_it),
    row("guessed_right", "slap", None, warm_up.slapper_caught),
    row("guessed_wrong", "slap", None, warm_up.slapper_missed),
    row("over out", "slap", "march", warm_up.open_march),
    row("over", "march", None, warm_up.last_to_front),
    row("is_sergeant", "march", None, warm_up.put_in_front),
    row("out", "march", "rules", warm_up.halt),
    row("over out", "rules", "rank", reception.open_reception),

    # A Reception. Every step is optional, since the operator may be in the other room.
    row("over", "rank", "offers", reception.order_offers, when=reception.offers_are_next),
    row("over", "offers", "waiting", reception.leave_them_to_it),
    *_close_reception("over", "rank scapegoat waiting"),
    *_close_reception("transmit out", RECEPTION),
    row("trade", RECEPTION, "offers", reception.order_offers),
    *_trade(TRADES),
    *_trade("answer", live=trade.awaits_answer),
    row("no_trade", RECEPTION, "scapegoat", reception.no_trade),
    row("is_it", RECEPTION, "scapegoat", reception.name_scapegoat),
    row("guessed_right", "scapegoat", "waiting", reception.guessed_right),
    row("guessed_wrong", "scapegoat", "waiting", reception.mock,
        when=reception.victim_holds_attuned),
    row("guessed_wrong", "scapegoat", None, reception.another_round),
    row("is_sergeant", RECEPTION, "scapegoat", reception.appoint,
        when=reception.named_soldier_cannot_trade),
    row("is_sergeant", RECEPTION, "rank", reception.appoint),

    # The operator hands the room to the set. `hosted_phases` has what it does there.
    row("going_out", "rules", "rank", reception.open_reception, away.hand_over),
    row("going_out", "rank", None, reception.announce_rank, away.hand_over),
    row("going_out", "offers", None, reception.order_offers, away.hand_over),
    row("going_out", "scapegoat", None, reception.call_scapegoat, away.hand_over),
    row("going_out", "waiting", None, away.hand_over),
    *_go_out_after_an_award(),

    # Roll call.
    row("roll_call", RECEPTION, "roll_call", amendments.open_roll_call),
    row("holds holds_nothing", "roll_call", None, amendments.recount),
    *to_epilogue("over", "roll_call", ending.somebody_won),
    row("over", "roll_call", "waiting", when=trade.is_made),
    *_to_rank("over", "roll_call", reception.call_rank),

    # A Transmission. "Over" is not live in the contest, where the operator talks in character.
    row("memento over", "story", "contest", transmission.show_memento),
    row("takes", TRANSMISSION, "awarded", transmission.award),
    row("skip_story", "story contest", "story", transmission.skip_story),
    row("redraw", "contest", None, transmission.put_back),
    *close_transmission("over", "awarded"),
    row("out", "story contest", None, transmission.ask_who_got_it, when=transmission.is_questioned),
    *_close_with_no_award(),
    *close_transmission("out", TRANSMISSION),
    *_late_trade(TRADES, live=trade.may_be_forgotten),
    *_late_trade("answer", live=trade.awaits_answer),

    # Changes to the company and the rules.
    *_to_rank("has_left", "rank offers scapegoat", amendments.leave, reception.call_rank,
        when=(amendments.names_the_sergeant,)),
    row("has_left", "march waiting roll_call", None, amendments.leave, amendments.hand_over,
        when=amendments.names_the_sergeant),
    row("has_left", BEFORE_THE_END, None, amendments.leave),
    row("is_back", BEFORE_THE_END, None, amendments.come_back, live=amendments.somebody_left),
    row("last_transmission", PLAY, None, amendments.call_last_transmission),
    row("goal", BEFORE_THE_END, None, amendments.set_goal),
    row("open_deck", PLAY, None, amendments.open_the_deck, live=amendments.deck_is_closed),

    # What the table asks of the storyteller. In a drill, "faster" is said to the soldiers.
    row("avoid", "story contest", "story", storytelling.avoid, transmission.skip_story,
        when=storytelling.skips_the_story),
    row("avoid", BEFORE_THE_END, None, storytelling.avoid),
    row("tell", ("briefing", "rules", *PLAY), None, storytelling.choose_story),
    row("slower faster", ("briefing", "rules", *PLAY), None, storytelling.change_speed),

    # The end.
    row("over_and_out", (*BEFORE_THE_END, "unnamed", "epilogue"), None, ending.ask_to_confirm),
    row("over_and_out out", "debrief", None, ending.ask_to_confirm),
    *to_epilogue("confirm", BEFORE_THE_END, live=ending.is_confirming),
    row("wins", BEFORE_THE_END, "epilogue", ending.name_winner, live=ending.is_confirming),
    row("wins answer", "unnamed", "epilogue", ending.name_winner),
    row("over", "unnamed", "epilogue", ending.open_nameless_epilogue),
    row("wins", "epilogue", None, ending.name_winner),
    row("over", "epilogue", "debrief", ending.open_debrief),
    row("out", "unnamed epilogue", "debrief", ending.open_debrief),
    row("confirm", "unnamed epilogue", "debrief", ending.open_debrief, live=ending.is_confirming),
    row("confirm", "debrief", "closed", ending.sign_off, live=ending.is_confirming),
    row("cancel", (*BEFORE_THE_END, "unnamed", "epilogue", "debrief"), None, ending.carry_on,
        live=ending.is_confirming),
)
# fmt: on
