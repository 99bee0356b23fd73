"""Lists what can be entered while the set runs the room, which is chiefly answers to it."""

from collections.abc import Mapping

from radio.game import guidance
from radio.game.commands import Command
from radio.game.state import State

_A_TRADE = ("trade_with", "trade_giving", "no_trade")
# The answers that each wait takes, besides "over", which ends any wait.
_ANSWERS: Mapping[str, tuple[str, ...]] = {
    "host_rank": _A_TRADE,  # a table that knows the game does not wait to be asked
    "host_offers": (*_A_TRADE, "answer"),
    "host_giving": ("answer", "trade_giving"),
    "host_scapegoat": ("is_it", "trade_with", "trade_giving"),  # "no trade" may have been haggling
    "host_guess": ("guessed_right", "guessed_wrong"),
    "host_contest": ("redraw",),
    "host_turns": ("pass",),
    "host_vote": ("gets_it", "tie", "takes"),
    "host_roll_call": ("holds", "holds_nothing"),
    "host_unnamed": ("wins", "answer"),
}
# The waits that follow an entry, and end by themselves.
_BY_THEMSELVES = (
    *("awarded", "message", "rank", "unbooked"),
    *("camaraderie", "mockery", "waiting", "won"),
)
# The commands that an operator would give, which a table with none must be able to.
UPKEEP = (
    *("has_left", "is_back", "roll_call", "skip_story"),
    *("goal", "last_transmission", "over_and_out", "tell"),
)
_ANYBODYS = ("avoid", "slower", "faster")


def answers(state: State) -> tuple[str, ...]:
    if state.confirming:
        return ("confirm", "cancel")
    now = guidance.moment(state)
    if now == "host_waiting" and state.outcome == "unanswered":
        return ("trade_with", "trade_giving", "over")
    return () if now in ("host_held", "host_closed") else (*_ANSWERS.get(now, ()), "over")


def allowed(state: State) -> tuple[str, ...]:
    return (*answers(state), *_ANYBODYS, *(["back"] if state.away else UPKEEP))


def decides_nothing(command: Command, before: State) -> bool:
    """Whether "correction" should reach past this entry, to the one that somebody made."""
    if not command.timed:
        return command.verb == "back"
    return guidance.moment(before).removeprefix(guidance.HOST) in _BY_THEMSELVES
