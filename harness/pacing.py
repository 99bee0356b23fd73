"""Simulated tables that play through the real game, each at a pace of its own."""

import copy
import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random

from radio.game import Command, Game, State, Table
from radio.game.pacing import Forecast
from radio.game.state import CODES, GOAL
from radio.programmes.evening.timekeeper import Timekeeper


@dataclass(frozen=True)
class Habits:
    minutes: float  # the mean of a Transmission and its Reception
    unevenness: float  # their standard deviation, as a share of that
    reception: float = 0.3  # its share of the cycle
    books: bool = True
    interval: float = 0.0  # minutes of rest, in the third cycle


TABLES = {
    "usual": Habits(10, 0.25),
    "clockwork": Habits(10, 0.0),
    "brisk": Habits(6, 0.15, reception=0.2),
    "slow": Habits(15, 0.25, reception=0.4),
    "erratic": Habits(10, 0.45),
    "takes a break": Habits(8, 0.2, interval=30),
    "no books": Habits(10, 0.25, books=False),
}
# When the forecast is made: after so many Transmissions have opened, and at which step.
POINTS = {
    "start": (0, "reception"),
    "after 2": (2, "reception"),
    "after 4": (4, "reception"),
    "during 7": (7, "contest"),
    "after 11": (11, "reception"),
}
RETIMINGS = 4  # of each ending


def play(
    game: Game, rng: Random, until: Callable[[State], bool] = lambda state: False
) -> list[Command]:
    """Stories are won at random, and whoever holds the Sergeant's Code offers it."""
    said = []
    while game.state.phase != "epilogue" and not until(game.state):
        said.append(_next_command(game.state, rng))
        game.play(said[-1], _any_story)
    return said


@dataclass
class Clock:
    """When a table with these habits would say each command."""

    habits: Habits
    rng: Random
    now: float = 0.0  # minutes
    opened: float = 0.0
    cycle: float = 0.0
    transmissions: int = 0

    def time(self, command: Command) -> float:
        habits, told = self.habits, 1 - self.habits.reception
        share = {"memento": told / 2, "trade_giving": (1 + told) / 2, "transmit": 1.0}
        self.now = max(self.now, self.opened + self.cycle * share.get(command.verb, told))
        if command.verb == "transmit":
            self.now += habits.interval * (self.transmissions == 3)
            self.opened, self.transmissions = self.now, self.transmissions + 1
            # Gamma, where the forecast assumes log-normal: it is not marking its own model.
            shape = habits.unevenness and habits.unevenness**-2
            self.cycle = habits.minutes * (self.rng.gammavariate(shape, 1 / shape) if shape else 1)
        return self.now


def lengths(fallen: int, goal: int, games: int, rng: Random) -> tuple[int, ...]:
    """The 5th, 50th and 95th percentiles of a game's Transmissions."""
    counts = []
    for _ in range(games):
        play(game := _new_game(fallen, goal), rng)
        counts.append(game.state.transmissions)
    cuts = statistics.quantiles(counts, n=20)
    return tuple(round(cuts[place]) for place in (0, 9, 18))


def coverage(
    point: str, tables: Sequence[str], forecasts: int, endings: int, rng: Random
) -> dict[str, float]:
    """For each table, the share of true endings inside the interval, with 3 to 6 Fallen in turn.

    A forecast costs far more than a game, so each is held against several endings.
    """
    inside = dict.fromkeys(tables, 0)
    for count in range(forecasts):
        past, futures = _cards(point, 3 + count % 4, endings, rng)
        for name in tables:
            clock, game = Clock(TABLES[name], rng), _new_game(3 + count % 4)
            for command in past:
                now = clock.time(command)
                if clock.habits.books or command.verb not in ("takes", "trade_giving"):
                    game.play(command, _any_story, now * 60)
            forecast = _forecast(game, clock.now, rng)
            for future in futures * RETIMINGS:
                wait = max(map(replace(clock).time, future)) - clock.now
                inside[name] += forecast.early <= wait <= forecast.late
    return {name: hits / (forecasts * endings * RETIMINGS) for name, hits in inside.items()}


def _new_game(fallen: int, goal: int = GOAL) -> Game:
    return Game(Table(CODES[:fallen], goal, "reception"), _any_story)


def _next_command(state: State, rng: Random) -> Command:
    if state.step == "story":
        return Command("memento")
    if state.step == "contest":
        return Command("takes", rng.choice(state.company), rng.choice(state.ledger.deck()))
    if state.step == "awarded":
        return Command("out")
    hands, sergeant = state.ledger.hands, state.sergeant or ""
    spare = [code for code in hands.get(sergeant, ()) if code != sergeant]
    offers = [one for one in hands if one != sergeant and sergeant in hands[one]]
    if spare and offers and not state.traded:
        return Command("trade_giving", rng.choice(offers), rng.choice(spare))
    return Command("transmit")


def _cards(
    point: str, fallen: int, endings: int, rng: Random
) -> tuple[list[Command], list[list[Command]]]:
    """A game up to that point, and several ways for it to go on."""
    opened, where = POINTS[point]

    def arrived(state: State) -> bool:
        return state.transmissions == opened and where in (state.phase, state.step)

    while True:
        past = play(game := _new_game(fallen), rng, arrived)
        if game.state.phase != "epilogue":
            return past, [play(_fork(game), rng) for _ in range(endings)]


def _fork(game: Game) -> Game:
    twin = copy.copy(game)
    twin.entries = list(game.entries)
    return twin


def _forecast(game: Game, now: float, rng: Random) -> Forecast:
    return Timekeeper(None, rng.randrange(10**9)).forecast(game, game.state, now)


def _any_story(told: object) -> str:
    return ""
