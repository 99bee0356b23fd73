"""The likely length of an evening, as the bars of a small chart."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from radio.game import Game, Table
from radio.game.pacing import CLOSING, Forecast, Pace, minutes_left

GAMES = 600
BAR = 10  # minutes


@dataclass(frozen=True)
class Chart:
    forecast: Forecast  # in minutes, for the whole evening
    bars: dict[int, float]  # the height of each, as a share of the tallest, by its first minute
    in_time: float  # the share of evenings that end within the slot
    end: int  # the last minute on its axis


@lru_cache(maxsize=32)
def chart(table: Table, slot: float | None) -> Chart:
    state, rng = Game(table, lambda state: "").state, Random(0)
    lengths = sorted(minutes_left(state, Pace.of([]), 0, rng) + CLOSING for _ in range(GAMES))
    end = 60 * (int(max(lengths[-GAMES // 50], slot or 0)) // 60 + 1)
    counts = Counter(int(length) // BAR * BAR for length in lengths if length < end)
    bars = {start: count / max(counts.values()) for start, count in counts.items()}
    in_time = sum(not slot or length <= slot for length in lengths) / GAMES
    return Chart(Forecast.of(lengths), bars, in_time, end)
