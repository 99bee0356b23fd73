"""Estimates how much longer the game will run, by playing it out many times."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from radio.game.ledger import Ledger
from radio.game.state import BEFORE_THE_AWARD, State

# What is assumed, in minutes, until this table has shown its own pace.
CYCLE = 10.0  # a Transmission and its Reception
CLOSING = 5.0  # the Epilogue and the start of the debrief
WARM_UP = {"briefing": 20.0, "crawl": 16.0, "slap": 12.0, "march": 8.0, "rules": 4.0}
SHORT_WARM_UP = {"briefing": 12.0, "slap": 8.0, "rules": 4.0}
RECEPTION_SHARE = 0.3  # of a cycle

# Cycles are taken as log-normal. These are spreads of the logarithm, set by benchmarks/pacing.py.
BETWEEN_TABLES = 0.26
WITHIN_A_TABLE = 0.22

# A cycle of seconds was a slip of the tongue, and one far from the rest was a slip or a break.
SLIP = 0.2  # minutes
OUTLIER = 3.5  # times longer or shorter than is typical

ENDLESS = 120  # draws from an open deck, which is more than any game takes
GUESSES = 6  # tries at guessing the hands that were never entered
_BARGAINING = ("rank", "offers", "roll_call")


@dataclass(frozen=True)
class Forecast:
    """Minutes from now to the Epilogue. Four games in five end between `early` and `late`."""

    early: float
    likely: float
    late: float

    @classmethod
    def of(cls, minutes: Sequence[float]) -> "Forecast":
        tenths = statistics.quantiles(minutes, n=10)
        return cls(tenths[0], tenths[4], tenths[8])


@dataclass(frozen=True)
class Pace:
    """The distribution of a table's cycle lengths, on the scale of their logarithm."""

    mean: float
    uncertainty: float  # the uncertainty of that mean
    spread: float  # the spread of one cycle around it

    @classmethod
    def of(cls, cycles: Sequence[float]) -> "Pace":
        """Estimate the pace from a table's cycles, in minutes, which soon outweigh the defaults."""
        cycles = _played(cycles)
        if not cycles:
            return cls(math.log(CYCLE), BETWEEN_TABLES, WITHIN_A_TABLE)
        count, mean = len(cycles), statistics.fmean(cycles)
        squares = sum((cycle / mean - 1) ** 2 for cycle in cycles)
        assumed = 1 / count
        spread = math.sqrt((assumed * WITHIN_A_TABLE**2 + squares) / (assumed + count - 1))
        pull = 0.25 / count**2  # one cycle may be a fluke
        centre = (math.log(mean) + pull * math.log(CYCLE)) / (1 + pull)
        # One cycle is spent on judging the spread.
        return cls(centre, spread / math.sqrt(max(1, count - 1)), spread)

    def sample(self, count: int, rng: Random) -> list[float]:
        median = rng.gauss(self.mean, self.uncertainty) - self.spread**2 / 2
        return [math.exp(rng.gauss(median, self.spread)) for _ in range(count)]


def rest_of_game(state: State, rng: Random) -> tuple[int, bool]:
    """Simulate the rest of a game, with stories won at random and every possible trade made.

    Returns how many Mementos are still to be won, and whether the last ends the game at once.
    """
    ledger, count = _ledger(state, rng), 0
    deck, company = ledger.deck(), ledger.company
    rng.shuffle(deck)
    if ledger.open_deck:
        deck = rng.choices(company, k=ENDLESS)
    if state.last_transmission and state.step == "awarded":
        return 0, True
    if state.step == "awarded" or (state.step in _BARGAINING and not state.traded):
        ledger = _reception(ledger, rng)
    while deck and not ledger.reached(state.goal):
        ledger = ledger.award(rng.choice(company), deck.pop())
        count += 1
        if state.last_transmission or ledger.reached(state.goal):
            return count, True
        ledger = _reception(ledger, rng)
    return count, False


def minutes_left(state: State, pace: Pace, into_cycle: float, rng: Random) -> float:
    """Simulate the wait for the Epilogue, from `into_cycle` minutes after a Transmission opened."""
    if state.phase in ("epilogue", "debrief") or state.winners:
        return 0.0
    count, at_once = rest_of_game(state, rng)
    under_way = state.transmissions > 0
    # The cycle under way is one of those counted only while its Memento is still to be won.
    if under_way and state.step not in BEFORE_THE_AWARD:
        count += 1
    lengths = pace.sample(count, rng)
    if lengths:
        lengths[-1] *= 1 - (RECEPTION_SHARE if at_once else RECEPTION_SHARE / 2)
    if lengths and under_way:
        lengths[0] = max(lengths[0] - into_cycle, 0.1 * lengths[0])
    warm_up = SHORT_WARM_UP if state.table.short else WARM_UP
    return warm_up.get(state.phase, 0.0) + sum(lengths)


def is_time_for_the_last(minutes_left: float, cycle: float) -> bool:
    """Whether a slot has room for no more than one Transmission, with cycles of this length."""
    return minutes_left < 1.5 * cycle + CLOSING


def _played(cycles: Sequence[float]) -> list[float]:
    cycles = [cycle for cycle in cycles if cycle > SLIP]
    # Two cycles that disagree need a casting vote.
    typical = statistics.median(cycles if len(cycles) % 2 else [*cycles, CYCLE])
    return [cycle for cycle in cycles if 1 / OUTLIER < cycle / typical < OUTLIER]


def _ledger(state: State, rng: Random) -> Ledger:
    """The ledger, with a guess for each Memento that was given and never entered."""
    if not state.unbooked:
        return state.ledger
    deck = state.ledger.deck()
    # They are still playing, so a guess in which somebody has won is wrong.
    for tries_left in reversed(range(GUESSES)):
        ledger = state.ledger
        for signal in rng.sample(deck, min(state.unbooked, len(deck))):
            guess = _reception(ledger.award(rng.choice(ledger.company), signal), rng)
            if not guess.reached(state.goal):
                ledger = guess
            elif tries_left:
                break
        else:
            break
    return ledger


def _reception(ledger: Ledger, rng: Random) -> Ledger:
    sergeant = ledger.sergeant()
    if sergeant is None:
        return ledger
    spare = [code for code in ledger.hands[sergeant] if code != sergeant]
    offers = [one for one, hand in ledger.hands.items() if one != sergeant and sergeant in hand]
    if not spare or not offers:
        return ledger
    return ledger.trade(sergeant, rng.choice(offers), rng.choice(spare))
