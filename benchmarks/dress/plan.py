"""What will happen in the evening, worked out with the game's own rules."""

from dataclasses import dataclass, replace
from itertools import count
from random import Random

from radio.game import Command, Game, State, Table
from radio.packs import load_pack
from radio.packs.phrasebook import Phrasebook, normal

STUMBLES = (
    "bravo takes, no, wait",
    "trade with, hang on",
    "where is my torch",
    "let me see the card",
)
PLAYERS_SAY = (
    *("And then it was over.", "Get out!", "We were out of ammo.", "I would trade anything."),
    *("Over there.", "Look out!", "Bravo, over.", "He takes it badly.", "That is my memento."),
)
ANSWERS = ("Present, and still dead, Sergeant.", "Here, Sergeant, what is left of me.")
WARM_UP = (*["over"] * 3, "out", "guessed_wrong", "guessed_right", "out", "over", "out", "over")
TRANSMISSIONS = range(16, 20)  # a long game for four


@dataclass(frozen=True)
class Turn:
    words: str
    talk: float = 0.0  # the players' share of the evening before it
    expect: str = "state"  # or "refused"; or "nothing", for a stumble


def evening(seed: int) -> tuple[list[Turn], State]:
    """The operator's turns up to the Epilogue, and the state that they must end in."""
    attempts = (_game(Random(f"{seed} {attempt}")) for attempt in count())
    turns, state = next(one for one in attempts if one[1].transmissions in TRANSMISSIONS)
    total = sum(turn.talk for turn in turns)
    return [replace(turn, talk=turn.talk / total) for turn in turns], state


def _game(rng: Random) -> tuple[list[Turn], State]:
    game, turns = Game(Table(), lambda state: ""), list[Turn]()
    codes = game.state.company
    book, deck = Phrasebook(load_pack(), codes), game.state.ledger.deck()
    rng.shuffle(deck)

    def say(talk: float, verb: str, soldier: str = "", signal: str = "") -> None:
        command = Command(verb, soldier, signal)
        if rng.random() < 0.06:
            turns.append(Turn(rng.choice(STUMBLES), talk, "nothing"))
            talk = 0
        game.play(command, lambda state: "")
        turns.append(Turn(normal(book.word(command)), talk))

    for verb in WARM_UP:
        say(0, verb)  # the players lie silent, or march
        if game.state.phase == "rules":
            turns.append(Turn("sound off"))
    while game.state.phase != "epilogue":
        say(2, "transmit")
        say(1, "memento")
        winner, signal, talk = rng.choice(codes), deck.pop(), 4
        if rng.random() < 0.2:  # he names the wrong man, and mends it
            say(talk, "takes", rng.choice([code for code in codes if code != winner]), signal)
            say(talk := 0, "correction")
        say(talk, "takes", winner, signal)
        say(0.5, "out")
        state = game.state
        if state.phase == "epilogue" or not state.sergeant:
            break
        others = [code for code in codes if code != state.sergeant]
        offers = [code for code in others if state.sergeant in state.ledger.hands[code]]
        spare = state.ledger.unattuned(state.sergeant)
        if spare and offers:
            if (unable := [code for code in others if code not in offers]) and rng.random() < 0.5:
                turns.append(Turn(f"trade with {unable[0]}", 0.5, "refused"))
            say(0.5, "trade_giving", rng.choice(offers), rng.choice(spare))
        else:
            if spare:
                say(0.5, "no_trade")
            say(0.3, "is_it", rng.choice(others))
            say(0.5, rng.choice(["guessed_right", "guessed_wrong"]))
    return turns, game.state
