"""What will happen in an evening, worked out beforehand from the cards."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from random import Random
from typing import Literal

from benchmarks.dress.words import COMPANY, STUMBLES, Order, exactly, order
from radio.game import Command
from radio.game.ledger import Ledger
from radio.game.reception import GUESSES_ALLOWED
from radio.game.state import GOAL
from radio.journal.kit import Card
from radio.programmes.evening.hosted import drawing_order

Evening = Literal["operator", "away", "no-operator"]
SEED = 1  # of the game
TRANSMISSIONS = {"operator": range(16, 20), "away": range(12, 15), "no-operator": range(12, 15)}
WARM_UP = (*["over"] * 3, "out", "guessed wrong", "guessed right", "out", "over", "out")


@dataclass(frozen=True)
class Round:
    card: Card
    winner: str
    ledger: Ledger  # at its end
    sergeant: str = ""  # none, if the award ends the game
    can_trade: bool = False
    partner: str = ""
    giving: str = ""
    victim: str = ""
    guesses: tuple[str, ...] = ()
    silent: bool = False  # nobody answers the set in this Reception


@dataclass(frozen=True)
class Turn:
    """Of the operator's."""

    order: Order
    talk: float = 0.0  # the players' share of the evening before it
    expect: Literal["obeyed", "refused", "nothing", "hosted"] = "obeyed"


def rounds(evening: Evening, cards: Sequence[Card], seed: int) -> list[Round]:
    attempts = (list(_game(evening, cards, Random(f"{seed} {n}"))) for n in count())
    return next(one for one in attempts if len(one) in TRANSMISSIONS[evening])


def _game(evening: Evening, cards: Sequence[Card], rng: Random) -> Iterator[Round]:
    box = {card.number: card for card in cards}
    drawn = drawing_order(box, SEED if evening == "no-operator" else rng.randrange(10**6))
    ledger = Ledger.empty(COMPANY)
    for card in map(box.__getitem__, drawn):
        winner = rng.choice(COMPANY)
        played = Round(card, winner, ledger.award(winner, card.code))
        if not played.ledger.reached(GOAL):
            played = _reception(played, rng, hosted=evening != "operator")
        yield played
        if (ledger := played.ledger).reached(GOAL):
            return


def _reception(played: Round, rng: Random, *, hosted: bool) -> Round:
    ledger = played.ledger
    sergeant = ledger.sergeant() or ""
    others, spare = [code for code in COMPANY if code != sergeant], ledger.unattuned(sergeant)
    offers = [code for code in others if sergeant in ledger.hands[code]]
    played = replace(played, sergeant=sergeant, can_trade=bool(spare))
    if spare and offers:
        partner, giving = rng.choice(offers), rng.choice(spare)
        traded = ledger.trade(sergeant, partner, giving)
        return replace(played, ledger=traded, partner=partner, giving=giving)
    victim, guesses = rng.choice(others), [rng.choice(["guessed_right", "guessed_wrong"])]
    while (
        guesses[-1] == "guessed_wrong"
        and not ledger.attuned(victim)
        and len(guesses) < GUESSES_ALLOWED
    ):
        guesses.append(rng.choice(["guessed_right", "guessed_wrong"]))
    silent = hosted and rng.random() < 0.15
    return replace(played, victim=victim, guesses=tuple(guesses), silent=silent)


def answers(played: Round, rng: Random) -> Mapping[str, Sequence[Order]]:
    """What the Fallen tell the set in one round, by the moment at which it asks."""
    trade = Command("trade_with", played.partner) if played.partner else Command("no_trade")
    commands = {"vote": [Command("gets_it", played.winner, number=played.card.number)]}
    if played.sergeant and not played.silent:
        commands |= {"offers": [trade], "guess": [Command(verb) for verb in played.guesses]}
        if played.partner:
            commands["giving"] = [Command("answer", played.giving)]
        else:
            commands["scapegoat"] = [Command("is_it", played.victim)]
    orders = {now: [order(one, rng) for one in said] for now, said in commands.items()}
    if "scapegoat" in orders and rng.random() < 0.5:  # it asks for a Code
        [named] = orders["scapegoat"]
        orders["scapegoat"] = [replace(named, words=played.victim.title())]
    return orders


def turns(evening: Evening, game: Sequence[Round], seed: int) -> list[Turn]:
    if evening == "no-operator":
        return [Turn(exactly(""), expect="hosted")]
    rng = Random(seed)
    said = [Turn(exactly(words)) for words in (*WARM_UP, "sound off", "over")]
    for played in game:
        for turn in _operators(played, rng, away=evening == "away"):
            if turn.expect == "obeyed" and rng.random() < 0.06:
                said.append(Turn(exactly(rng.choice(STUMBLES)), turn.talk, "nothing"))
                turn = replace(turn, talk=0)
            said.append(turn)
    total = sum(turn.talk for turn in said)
    return [replace(turn, talk=turn.talk / total) for turn in said]


def _operators(played: Round, rng: Random, *, away: bool) -> Iterator[Turn]:
    def turn(talk: float, verb: str, soldier: str = "", signal: str = "") -> Turn:
        card = played.card
        command = Command(verb, soldier, signal, number=card.number * (verb == "takes"))
        return Turn(order(command, rng, card.signal.memento if card.signal else ""), talk)

    yield turn(0.5 if away else 2, "transmit")
    yield turn(1, "memento")
    slip = rng.random() < 0.2  # he names the wrong man, and mends it
    if slip:
        wrong = rng.choice([code for code in COMPANY if code != played.winner])
        yield turn(4, "takes", wrong, played.card.code)
        yield turn(0, "correction")
    yield turn(0 if slip else 4, "takes", played.winner, played.card.code)
    if not played.sergeant:
        yield turn(0.5, "out")
    elif away:
        yield turn(0.5, "going_out")
        yield Turn(exactly(""), expect="hosted")
        yield turn(1, "back")
        if played.ledger.reached(GOAL):
            yield turn(0, "out")
    elif played.partner:
        yield turn(0.5, "out")
        hands = played.ledger.hands
        unable = [c for c in COMPANY if c != played.partner and played.sergeant not in hands[c]]
        if unable and rng.random() < 0.5:
            yield Turn(exactly(f"trade with {unable[0]}"), 0.5, "refused")
        yield turn(0.5, "trade_giving", played.partner, played.giving)
    else:
        yield turn(0.5, "out")
        if played.can_trade:
            yield turn(0.5, "no_trade")
        yield turn(0.3, "is_it", played.victim)
        yield from (turn(0.5, verb) for verb in played.guesses)
