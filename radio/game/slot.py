"""Fits a game to the time that a table has: its goal, its deck, and whether it must be hurried.

A printed kit depends on these rules, and the same flags must always deal the same cards. So they
are plain sums that must not change. `python -m benchmarks.slots` checks them by simulation.
"""

from radio.game.ledger import SIGNALS_A_CODE
from radio.game.state import GOAL

LOWEST_GOAL = 2  # with a goal of one, the first lucky card would win
LONGEST_SLOT = 24 * 60

# All in minutes.
_OUTSIDE_PLAY = 25  # the warm-up and the Epilogue
_CYCLE = 10  # a Transmission and its Reception


def usual_minutes(fallen: int, goal: int) -> int:
    """How long a whole evening usually takes."""
    transmissions = fallen * (goal - 1) + 2
    return _OUTSIDE_PLAY + _CYCLE * transmissions


def fitting_goal(fallen: int, minutes: float, highest: int = GOAL) -> int:
    """The highest goal that usually fits the slot, or else the lowest that is worth playing to."""
    fitting = (goal for goal in range(highest + 1) if usual_minutes(fallen, goal) <= minutes)
    return max([min(LOWEST_GOAL, highest), *fitting])


def is_short(fallen: int, minutes: float | None) -> bool:
    """Whether even the lowest goal would usually overrun."""
    return minutes is not None and minutes < usual_minutes(fallen, LOWEST_GOAL)


def signals_a_code(goal: int) -> int:
    """With one to spare a game is no longer than with a full kit, and the box seldom runs out."""
    return min(goal + 1, SIGNALS_A_CODE)
