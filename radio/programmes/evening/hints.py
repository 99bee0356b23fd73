"""Chooses the screen's hints, so that none is a command that the game would refuse."""

from collections.abc import Iterator, Mapping
from itertools import product

from radio.game import Command, Game, Refusal
from radio.language.verbs import Trait
from radio.packs import Pack


def accepted(game: Game, pack: Pack, codes: tuple[str, ...]) -> Mapping[str, Command | None]:
    """For each live verb, a command that would be obeyed, if there is one.

    The `codes` are tried in their order.
    """
    found = {}
    for verb in (*game.live(), *game.implied()):
        if verb in pack.commands and verb not in Trait.SELDOM:
            commands = _candidates(verb, pack.commands[verb][0], codes)
            found[verb] = next((one for one in commands if _is_obeyed(one, game)), None)
    return found


def _candidates(verb: str, wording: str, codes: tuple[str, ...]) -> Iterator[Command]:
    if "{soldier}" not in wording:
        return iter([Command(verb)])
    # The second Code differs from the first if it can, since that shows the form best.
    pairs = product(codes, (*codes[1:], *codes[:1]))
    if "{signals}" in wording:
        return (Command(verb, pair[0], signals=pair) for pair in pairs)
    if "{signal}" in wording:
        return (Command(verb, *pair) for pair in pairs)
    return (Command(verb, soldier) for soldier in codes)


def _is_obeyed(command: Command, game: Game) -> bool:
    try:
        game.copy().play(command, lambda state: "")
    except Refusal:
        return False
    return True
