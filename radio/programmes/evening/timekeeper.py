"""Whether the game will fit its slot, and what would make it. Advice only: it changes nothing."""

import math
from dataclasses import astuple, replace
from itertools import pairwise
from random import Random

from radio.game import Audience, Command, Game, Say, State
from radio.game.pacing import CLOSING, Forecast, Pace, is_time_for_the_last, minutes_left
from radio.game.slot import LOWEST_GOAL

GAMES = 400
SHORTER = 0.8  # of a cycle, which is what cutting the contests short can bring
BETWEEN_WARNINGS = 20.0  # minutes


def cycles(game: Game) -> tuple[list[float], float | None]:
    """The lengths of the finished cycles, and when the present one opened, in minutes."""
    opened = [0.0] * game.first.transmissions
    opened += [e.t / 60 for e in game.entries if e.after.transmissions > e.before.transmissions]
    return [b - a for a, b in pairwise(opened)], opened[-1] if opened else None


def _needed(forecast: Forecast) -> int:
    return 5 * round((forecast.likely + CLOSING) / 5 + 0.49)


class Timekeeper:
    def __init__(self, slot: float | None, seed: int) -> None:
        self._slot, self._rng = slot, Random(seed)
        self._warned: float | None = None

    def time_check(self, game: Game, now: float) -> list[Say]:
        """The answer to "time check". `now` is in minutes since the game began, here and below."""
        return [replace(cue, to=Audience.OPERATOR) for cue in self._outlook(game, now)]

    def _outlook(self, game: Game, now: float) -> list[Say]:
        state = game.state
        elapsed = _hint("time_elapsed", minutes=round(now)) if now >= 2 else _hint("time_begun")
        lines = [elapsed]
        if state.phase in ("epilogue", "debrief"):
            return lines
        if state.winners:
            return [*lines, Say("hint_has_won", Audience.PRIVATE, {"soldiers": state.winners})]
        forecast = self.forecast(game, state, now)
        lines += _told(forecast, state)
        if self._slot is None:
            return lines
        if self._fits(forecast, now):
            return [*lines, _hint("time_fits", minutes=round(self._slot - now))]
        return [*lines, self._shortfall(now), *self._remedy(game, forecast, now)]

    def at_the_start(self, game: Game) -> list[Say]:
        state = game.state
        if self._slot is None:
            return []
        forecast = self.forecast(game, state, 0.0)
        if self._fits(forecast, 0.0):
            return []
        self._warned = 0.0
        needed = _needed(forecast)
        short = _hint("time_cannot_fit", goal=state.goal, minutes=needed, slot=round(self._slot))
        return [short, *_assumed(state), *self._remedy(game, forecast, 0.0)]

    def watch(self, game: Game, now: float) -> list[Say]:
        """A warning if the slot is at risk, unless he has just had one."""
        state = game.state
        recently = self._warned is not None and now - self._warned < BETWEEN_WARNINGS
        if self._slot is None or recently or state.last_transmission or state.winners:
            return []
        if state.table.short:  # the clock will end it, so there is nothing for him to do
            return []
        forecast = self.forecast(game, state, now)
        if self._fits(forecast, now):
            return []
        self._warned = now
        remedy = self._remedy(game, forecast, now)
        return [self._shortfall(now), *_told(forecast, state), *remedy]

    def house_rule(self, game: Game, now: float) -> Command | None:
        """The rule to offer a table with no operator, if shorter turns will not be enough."""
        state = game.state
        if self._slot is None or state.last_transmission or state.winners:
            return None
        if self.is_nearly_up(game, now):
            return None if state.table.short else Command("last_transmission")
        fits = self._fits(self.forecast(game, state, now), now, SHORTER)
        return None if fits else self._lower_goal(game, now)

    def is_nearly_up(self, game: Game, now: float) -> bool:
        """Whether the slot has room for no more than one Transmission, at this table's pace."""
        cycle = math.exp(Pace.of(cycles(game)[0]).mean)
        return self._slot is not None and is_time_for_the_last(self._slot - now, cycle)

    def forecast(self, game: Game, state: State, now: float) -> Forecast:
        lengths, opened = cycles(game)
        into_cycle = 0.0 if opened is None else now - opened
        pace = Pace.of(lengths)
        return Forecast.of([minutes_left(state, pace, into_cycle, self._rng) for _ in range(GAMES)])

    def _remedy(self, game: Game, forecast: Forecast, now: float) -> list[Say]:
        state = game.state
        if state.last_transmission or state.winners:
            return []
        if self._fits(forecast, now, SHORTER):
            return [_hint("remedy_contests")]
        if command := self._lower_goal(game, now):
            return [Say("remedy_goal", Audience.PRIVATE, {"command": command})]
        if state.table.short:
            return [_hint("remedy_clock")]
        # "Last transmission" cannot be said in the warm-up. He will be told when it can.
        return [_hint("remedy_last")] if "last_transmission" in game.live() else []

    def _lower_goal(self, game: Game, now: float) -> Command | None:
        """The highest lower goal that fits the slot, of those that nobody has reached."""
        state = game.state
        reached = max(map(state.ledger.attuned, state.company))
        for goal in range(state.goal - 1, max(reached, LOWEST_GOAL - 1), -1):
            if self._fits(self.forecast(game, replace(state, goal=goal), now), now):
                return Command("goal", number=goal)
        return None

    def _fits(self, forecast: Forecast, now: float, share: float = 1.0) -> bool:
        return self._slot is None or now + share * forecast.likely + CLOSING <= self._slot

    def _shortfall(self, now: float) -> Say:
        left = round((self._slot or 0) - now)
        return _hint("time_short", minutes=left) if left > 1 else _hint("time_up")


def _told(forecast: Forecast, state: State) -> list[Say]:
    """The forecast in words. It is never under two minutes, so no language needs a singular."""
    early, likely, late = (max(2, round(wait)) for wait in astuple(forecast))
    return [_hint("time_forecast", minutes=likely, early=early, late=late), *_assumed(state)]


def _assumed(state: State) -> list[Say]:
    return [_hint("time_open_deck")] if state.ledger.open_deck else []


def _hint(key: str, **values: int) -> Say:
    return Say(key, Audience.PRIVATE, values)
