"""The stories that a simulated table is told, and whether they make a good evening."""

from collections.abc import Sequence
from random import Random

from radio.game import Command, Game, Table
from radio.game.state import CODES
from radio.packs import Pack, Story
from radio.packs.draw import StoryDraw


def evening(
    pack: Pack, seed: int, fallen: int = 4, goal: int = 4, heard: dict[str, int] | None = None
) -> list[Story]:
    """What is told to a table whose contests are won at random, and that trades when it can."""
    rng, draw = Random(seed), StoryDraw(pack, seed, heard or {})
    game = Game(Table(CODES[:fallen], goal, "reception"), draw)
    while game.state.phase == "reception" and game.state.deck:
        game.play(Command("transmit"), draw)
        ledger = game.state.ledger
        game.play(Command("takes", rng.choice(ledger.company), rng.choice(ledger.deck())), draw)
        game.play(Command("out"), draw)
        ledger, sergeant = game.state.ledger, game.state.sergeant
        if game.state.phase == "reception" and sergeant and (spare := ledger.unattuned(sergeant)):
            offers = [c for c, hand in ledger.hands.items() if c != sergeant and sergeant in hand]
            if offers:
                game.play(Command("trade_giving", rng.choice(offers), rng.choice(spare)), draw)
    return [pack.stories[key] for key in game.state.told]


def well_shaped(told: Sequence[Story]) -> bool:
    weights = [story.weight for story in told]
    mixed = weights.count(3) >= 2 and 2 <= weights.count(1) <= len(weights) / 2
    return mixed and sum(weights[-3:]) > sum(weights[:3])


def runs_three(told: Sequence[Story]) -> bool:
    return any(len({one.weight for one in told[n : n + 3]}) == 1 for n in range(len(told) - 2))
