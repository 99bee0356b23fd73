"""Kills a game at random moments, and counts what it has lost when it is started again."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Any

from harness.program import Events, Session, launch, untroubled
from radio import journal
from radio.game import Game, Refusal, Table
from radio.journal import shelf
from radio.language.phrasebook import Phrasebook
from radio.packs import load_pack
from radio.programmes.evening.books import state_report
from radio.programmes.evening.situation import questioned

FLAGS = ("--from", "reception", "--typed", "--mute")
BURST = 40  # commands piped in before each kill


@dataclass
class Tally:
    acknowledged: int = 0
    lost: int = 0  # acknowledged commands that were not there afterwards
    wrong: int = 0  # resumed games whose state was not that of their commands
    between: int = 0  # kills that fell after a command was saved and before it was acknowledged


def play(typed: str = "", *flags: str) -> Events:
    return untroubled(launch("play", "--typed", "--mute", *flags, "--json", typed=typed))


def endless_game(seed: int) -> Iterator[tuple[str, dict[str, Any]]]:
    """Random legal commands, each with the state after it. Corrections keep it from ending."""
    rng, game = Random(seed), Game(Table(start="reception"), lambda state: "")
    pack = load_pack()
    book = Phrasebook(pack.vocabulary, game.state.company)
    while True:
        ending = game.state.winners or game.state.deck < 4
        verbs = [verb for verb in game.live() if verb in ("takes", "out", "trade_with", "is_it")]
        verb = "correction" if ending or rng.random() < 0.2 else rng.choice(verbs)
        phrase = rng.choice(book.phrases([verb]))
        command = book.parse(phrase)
        assert command
        try:
            game.play(questioned(command, game.state, pack), lambda state: "")
        except Refusal:
            continue
        yield phrase, dict(state_report(game.state).fields)


def survive(kills: int, seed: int) -> Tally:
    rng, tally, saved = Random(seed), Tally(), 0
    script = list(islice(endless_game(seed), (kills + 1) * BURST))
    began = time.perf_counter()
    states = [play("", "--new", *FLAGS[:2]).state, *(state for _, state in script)]
    start_up = time.perf_counter() - began

    def differs(reported: dict[str, Any]) -> bool:
        return any(reported[key] != states[saved][key] for key in script[0][1])

    for _ in range(kills):
        with Session("play", *FLAGS) as game:
            game.type("\n".join(phrase for phrase, _ in script[saved : saved + BURST]))
            if rng.random() < 0.15:
                time.sleep(rng.uniform(0, start_up))
            else:
                for _ in range(rng.randint(1, BURST // 2)):
                    game.wait_for("state")
                time.sleep(rng.uniform(0, 0.004))
        reported = game.events.of("state")
        tally.wrong += bool(reported and differs(reported[0]))
        acknowledged = saved + len(reported[1:])
        tally.acknowledged += len(reported[1:])
        saved = len(journal.read(shelf.games()[-1]).played) - 1
        tally.lost += max(0, acknowledged - saved)
        tally.between += saved > acknowledged
    tally.wrong += differs(play().state)
    return tally
