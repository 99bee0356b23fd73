"""How long the set waits at each moment, on the players or on the operator."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import inf
from random import Random

from radio.game import State, guidance
from radio.game.pacing import CLOSING
from radio.game.progress import progress

TURN, ACTING, QUESTIONS = 90.0, 150.0, 60.0  # seconds, when there is time to spare
FIXED = 270.0  # seconds of a cycle that cannot be cut: the story, fetching, the vote and the rank
SHORTEST = 1 / 3  # of what can


@dataclass(frozen=True)
class Wait:
    limit: float  # seconds, talk or no talk
    quiet: float = inf  # seconds of silence that end it sooner
    nudges: bool = False  # before either
    performing: bool = False  # their talk is in character, and only an exact phrase counts
    stretches: bool = False  # with the slot
    uneven: float = 0.0  # the share by which its limit varies


QUESTION = Wait(60, 15, nudges=True)
PROPOSAL, BREATH = Wait(30, 12), Wait(1)
_WAITS: Mapping[str, Wait] = {
    "briefing": Wait(210, nudges=True),
    "crawl": Wait(16, uneven=0.55, performing=True),
    "crawl_done": Wait(5, performing=True),
    "slap": Wait(100, uneven=0.2, performing=True, stretches=True),
    "march": Wait(13, uneven=0.6, performing=True),
    "rules": Wait(120, 20, nudges=True),
    "whisper": Wait(45, uneven=0.2, performing=True, stretches=True),
    "rank": Wait(8, performing=True),
    "unbooked": Wait(30, performing=True),
    "offers": replace(QUESTION, limit=75),
    "giving": QUESTION,
    "scapegoat": QUESTION,
    "guess": Wait(75, 30, nudges=True),
    "camaraderie": Wait(ACTING, 40, performing=True, stretches=True),
    "mockery": Wait(75, 25, performing=True, stretches=True),
    "waiting": Wait(18, uneven=0.2, performing=True),
    "won": Wait(40, performing=True),
    "held": Wait(inf, performing=True),
    "roll_call": Wait(180, 30, nudges=True),
    "story": Wait(QUESTIONS, 10, stretches=True),
    "contest": Wait(60, 20, nudges=True),
    "turns": Wait(TURN, 10, nudges=True, performing=True, stretches=True),
    "vote": Wait(inf, 15, nudges=True),  # the one wait that never runs out
    "message": Wait(120, 40, nudges=True, performing=True),
    "awarded": Wait(6),
    "unnamed": QUESTION,
    "epilogue": Wait(20, performing=True),
    "debrief": Wait(inf, 240, performing=True),
    "closed": Wait(inf),
}

# Seconds of the operator's silence that are a hesitation. A moment that is in neither table has a
# silence of its own: reading the sheets, the end of the Epilogue, the debrief.
_HIS_TURN = {
    **dict.fromkeys(("confirm", "confirm_close", "giving", "missing_award"), 12.0),
    **dict.fromkeys(("awarded", "won", "crawl_done"), 15.0),
    **dict.fromkeys(("rank", "offers", "scapegoat", "roll_call", "unbooked", "unnamed"), 20.0),
}
# Here the players are talking, and only a microphone can tell that they have finished.
_THEIR_TURN = {
    **dict.fromkeys(("rules", "story"), 20.0),
    **dict.fromkeys(("slap", "guess"), 30.0),
    **dict.fromkeys(("contest", "crawl", "march"), 45.0),
    **dict.fromkeys(("whisper", "waiting", "more_trades", "last_reception"), 60.0),
    "message": 90.0,  # a card is read in silence, and the answer is whispered
}


def hesitation(state: State, *, listening: bool) -> float | None:
    """The seconds of silence after which the operator is reminded what to say, if he ever is."""
    now = guidance.moment(state)
    if now == "confirm_close" and state.phase == "epilogue":
        return None
    return _HIS_TURN.get(now) or (_THEIR_TURN.get(now) if listening else None)


def moment(state: State) -> str:
    return guidance.moment(state).removeprefix(guidance.HOST)


def usual_wait(state: State) -> Wait:
    return _WAITS.get(moment(state), QUESTION)


def wait_for(state: State, minutes_left: float | None, seed: int) -> Wait:
    """The wait at this moment. Its luck comes from the seed, so a restart changes nothing."""
    wait, now = usual_wait(state), guidance.moment(state)
    luck = Random(f"{seed} {now} {state.prompted.get(now)}").uniform(-1, 1)
    share = leisure(state, minutes_left) if wait.stretches else 1.0
    return replace(wait, limit=wait.limit * share * (1 + wait.uneven * luck))


def leisure(state: State, minutes_left: float | None) -> float:
    """The share of their full length that the slot leaves for turns, questions and acting."""
    if minutes_left is None:
        return 1.0
    a_cycle = 60 * (minutes_left - CLOSING) / (progress(state).left + 1)
    full = TURN * len(state.company) + ACTING + QUESTIONS
    return min(1.0, max(SHORTEST, (a_cycle - FIXED) / full))
