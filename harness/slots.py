"""Simulated games with a kit that was cut down for a slot."""

from collections import Counter
from random import Random
from typing import NamedTuple

from radio.game import Command, Game, Table, slot
from radio.game.state import CODES
from radio.kit.deal import deal_cards
from radio.packs.load import built_in_pack


class Outcomes(NamedTuple):
    table: Table
    won: float  # the share of games in which somebody reached the goal
    transmissions: list[int]  # of each game, in order of length
    wins: Counter[str]  # by Code


def outcomes(fallen: int, minutes: int, games: int, trading: float = 1.0) -> Outcomes:
    """Cards are drawn blind and won at random. `trading` is the share of possible trades made."""
    rng, goal = Random(f"{fallen} {minutes}"), slot.fitting_goal(fallen, minutes)
    table = Table(CODES[:fallen], goal, "reception", signals_a_code=slot.signals_a_code(goal))
    won, transmissions, wins = 0, [], Counter[str]()
    for seed in range(games):
        cards = deal_cards(built_in_pack(), table.codes, seed, 1, table.signals_a_code)
        state = _played(table, [card.code for card in rng.sample(cards, len(cards))], trading, rng)
        won += bool(state.ledger.reached(goal))
        transmissions.append(state.transmissions)
        wins.update(state.winners)
    return Outcomes(table, won / games, sorted(transmissions), wins)


def _played(table, box, trading, rng):
    game = Game(table, lambda state: "")
    while (state := game.state).phase != "epilogue":
        hands, sergeant = state.ledger.hands, state.sergeant or ""
        spare = [code for code in hands.get(sergeant, ()) if code != sergeant]
        offers = [one for one in hands if one != sergeant and sergeant in hands[one]]
        can_trade = state.phase == "reception" and spare and offers and not state.traded
        if state.step == "story":
            command = Command("takes", rng.choice(table.codes), box.pop())
        elif can_trade and rng.random() < trading:
            command = Command("trade_giving", rng.choice(offers), rng.choice(spare))
        else:
            command = Command("out")
        game.play(command, lambda state: "")
    return state
