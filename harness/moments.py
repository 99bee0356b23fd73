"""The live phrases at each step of a game."""

from collections.abc import Iterator, Sequence

from radio.game import Command, Game, Table
from radio.language.phrasebook import Phrasebook, game_verbs
from radio.language.verbs import Trait
from radio.packs import Pack


def phrases_by_moment(pack: Pack, codes: Sequence[str]) -> dict[str, list[str]]:
    book = Phrasebook(pack.vocabulary, codes)
    return {name: book.phrases(live_verbs(game)) for name, game in tour(codes)}


def live_verbs(game):
    return (*game_verbs(game), *Trait.CONTROL)


def tour(codes: Sequence[str]) -> Iterator[tuple[str, Game]]:
    game = Game(Table(tuple(codes)), lambda state: "")
    takes = Command("takes", codes[0], codes[1])
    commands = [
        *map(Command, ["out"] * 6),
        takes,
        *map(Command, ["out", "trade", "no_trade", "guessed_right", "roll_call", "transmit"]),
        Command("memento"),
        takes,
        *map(Command, ["over_and_out", "confirm", "out", "out"]),
    ]
    for command in commands:
        yield "confirming" if game.state.confirming else game.state.step, game
        game.play(command, lambda state: "")
